//! The flags that say which puzzles to make: one for each of the library's settings.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgMatches, Command};
use ninefold::{Pattern, Request, Setting, SettingError};

use super::input::read_small_file;

/// A longer list of values would crowd the help.
const MOST_CHOICES_SHOWN: usize = 20;

pub struct RequestArgs {
    /// The seed is settled later, since a resumed run remembers its own.
    pub unseeded: Request,
    /// Whether a rating was asked for, which adds its columns.
    pub is_rated: bool,
    pub pattern_file: Option<PathBuf>,
}

/// A setting's text, and the file that it came from.
#[derive(Clone)]
struct Given {
    text: String,
    file: Option<PathBuf>,
}

fn settings() -> impl Iterator<Item = &'static Setting> {
    Request::SETTINGS.iter().filter(|setting| setting.name != "seed")
}

fn flag(setting: &'static Setting) -> Arg {
    use clap::builder::TypedValueParser;
    let Setting { name, value_name, help, choices, .. } = *setting;
    let flag = Arg::new(name).long(name).value_name(value_name).help(help);
    if setting.is_switch() {
        let on = move |text: &str| checked(name, text);
        Arg::new(name)
            .long(name)
            .help(help)
            .num_args(0)
            .default_missing_value("true")
            .value_parser(on)
    } else if name == "pattern" {
        flag.value_name("FILE|PATTERN").allow_hyphen_values(true).value_parser(pattern)
    } else if choices.is_empty() {
        flag.value_parser(move |text: &str| checked(name, text))
    } else {
        flag.value_parser(PossibleValuesParser::new(choices).map(|text| Given { text, file: None }))
            .ignore_case(true)
            .hide_possible_values(choices.len() > MOST_CHOICES_SHOWN)
    }
}

fn checked(name: &str, text: &str) -> Result<Given> {
    match Request::new("").with([(name, text)]) {
        Ok(_) => Ok(Given { text: text.into(), file: None }),
        Err(SettingError::Value { cause, .. }) => Err(anyhow!(cause)),
        Err(error) => Err(error.into()),
    }
}

fn pattern(argument: &str) -> Result<Given> {
    if !Path::new(argument).exists() && is_picture(argument) {
        return checked("pattern", argument);
    }
    let picture = read_small_file(argument.as_ref()).map_err(|error| anyhow!("{error:#}"))?;
    Ok(Given { text: picture.parse::<Pattern>()?.to_string(), file: Some(argument.into()) })
}

/// Any character can mark a clue, so a missing file's name could pass for a pattern. A picture marks
/// its clues with one symbol, or with the digits of a puzzle.
fn is_picture(text: &str) -> bool {
    let is_frame_or_blank = |c: char| c.is_whitespace() || ".0_-·|+".contains(c);
    let marks: BTreeSet<char> = text.chars().filter(|&c| !is_frame_or_blank(c)).collect();
    marks.len() <= 1 || marks.iter().all(|c| matches!(c, '1'..='9' | 'A'..='P'))
}

impl clap::Args for RequestArgs {
    fn augment_args(command: Command) -> Command {
        command.next_help_heading("Which puzzles").args(settings().map(flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for RequestArgs {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = |name: &str| matches.get_one::<Given>(name);
        let texts =
            settings().filter_map(|setting| Some((setting.name, &*given(setting.name)?.text)));
        let invalid = |error| clap::Error::raw(clap::error::ErrorKind::InvalidValue, error);
        Ok(Self {
            unseeded: Request::new("").with(texts).map_err(invalid)?,
            is_rated: given("se").or(given("technique")).is_some(),
            pattern_file: given("pattern").and_then(|pattern| pattern.file.clone()),
        })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|args| *self = args)
    }
}
