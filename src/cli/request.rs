//! The flags that say which puzzles to make: one for each of the library's settings.

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::path::Path;

use anyhow::{Result, anyhow};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, Command};
use ninefold::read::Options;
use ninefold::{Pattern, Request, Setting, Variant};

use super::flags::{Configured, Given};
use super::input::{self, read_small_file};
use super::progress::say;

impl Configured for Request {
    const TABLE: &[Setting<Self>] = Self::SETTINGS;

    /// The seed is settled later, since a resumed run remembers its own.
    fn unset() -> Self {
        Self::new("")
    }

    fn adjusted(name: &str, usual: Arg) -> Option<Arg> {
        let flag = usual.help_heading("Which puzzles");
        match name {
            "seed" => None,
            "pattern" => Some(
                flag.value_name("FILE|PATTERN").allow_hyphen_values(true).value_parser(pattern),
            ),
            "draft" => Some(flag.value_name("FILE|LINK|PUZZLE").value_parser(draft)),
            "variant" => Some(flag.value_parser(Variants)),
            _ => Some(flag),
        }
    }
}

/// Takes names joined by `+`, and still lists the single ones for the help and for completion.
#[derive(Clone)]
struct Variants;

impl TypedValueParser for Variants {
    type Value = Given;

    fn parse_ref(
        &self,
        command: &Command,
        flag: Option<&Arg>,
        text: &OsStr,
    ) -> Result<Given, clap::Error> {
        let (text, one_name) = (text.to_string_lossy(), PossibleValuesParser::new(Variant::NAMES));
        for name in text.split('+') {
            one_name.parse_ref(command, flag, name.trim().as_ref())?;
        }
        Ok(Given { text: text.into(), file: None })
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue>>> {
        Some(Box::new(Variant::NAMES.iter().map(PossibleValue::new)))
    }
}

/// Reads `--draft`: a file or a puzzle, or the text of the library's `draft` setting, which manifests record.
fn draft(argument: &str) -> Result<Given> {
    let is_spelled =
        argument.split_once('/').is_some_and(|(clues, _)| input::resembles_puzzle(clues));
    if is_spelled && !Path::new(argument).exists() {
        drop(Request::new("").with([("draft", argument)])?);
        return Ok(Given { text: argument.into(), file: None });
    }
    let paths = [argument.into()];
    let draft = input::open(&paths, Options::new())?.draft()?;
    draft.warning.inspect(|warning| say(&format!("warning: {warning}")));
    Ok(Given { text: draft.grid.as_draft_setting(), file: Some(argument.into()) })
}

fn pattern(argument: &str) -> Result<Given> {
    if !Path::new(argument).exists() && is_picture(argument) {
        return Ok(Given { text: argument.parse::<Pattern>()?.to_string(), file: None });
    }
    let picture = read_small_file(argument.as_ref()).map_err(|error| anyhow!("{error:#}"))?;
    Ok(Given { text: picture.parse::<Pattern>()?.to_string(), file: Some(argument.into()) })
}

/// Whether the text is a drawn pattern, which marks its clues with one symbol or with a puzzle's
/// digits. Any character can mark a clue, so without this test a missing file's name could pass for a
/// pattern.
fn is_picture(text: &str) -> bool {
    let is_frame_or_blank = |c: char| c.is_whitespace() || ".0_-·|+".contains(c);
    let marks: BTreeSet<char> = text.chars().filter(|&c| !is_frame_or_blank(c)).collect();
    marks.len() <= 1 || marks.iter().all(|c| matches!(c, '1'..='9' | 'A'..='P'))
}
