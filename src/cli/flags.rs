//! A flag for each setting in one of the library's tables.

use std::path::PathBuf;

use anyhow::{Result, anyhow};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, Command};
use ninefold::{Setting, SettingError};

/// A longer list of values would crowd the help.
const MOST_CHOICES_SHOWN: usize = 40;

/// Something that a table of settings describes.
pub trait Configured: Sized + 'static {
    const TABLE: &[Setting<Self>];

    /// With every setting at its default.
    fn unset() -> Self;

    /// The flag of a setting, where it differs from the usual one, or nothing where there is none.
    fn adjusted(name: &str, usual: Arg) -> Option<Arg>;
}

/// A setting's text, and the file that it came from.
#[derive(Clone)]
pub struct Given {
    pub text: String,
    pub file: Option<PathBuf>,
}

pub struct Flags<T> {
    pub value: T,
    given: Vec<(&'static str, Given)>,
}

impl<T> Flags<T> {
    /// What the flag of this setting gave, if it was there.
    pub fn get(&self, name: &str) -> Option<&Given> {
        self.given.iter().find(|(known, _)| *known == name).map(|(_, given)| given)
    }

    pub fn has(&self, name: &str) -> bool {
        self.get(name).is_some()
    }
}

/// The text, if the setting takes it.
fn checked<T: Configured>(setting: &Setting<T>, text: &str) -> Result<Given> {
    match setting.apply(T::unset(), text) {
        Ok(_) => Ok(Given { text: text.into(), file: None }),
        Err(SettingError::Value { cause, .. }) => Err(anyhow!(cause)),
        Err(error) => Err(error.into()),
    }
}

fn flag<T: Configured>(setting: &'static Setting<T>) -> Option<Arg> {
    let Setting { name, value_name, help, choices, .. } = *setting;
    let flag = Arg::new(name).long(name.replace('_', "-")).help(help);
    let flag = flag.value_parser(move |text: &str| checked(setting, text));
    let usual = if setting.is_switch() {
        flag.num_args(0).default_missing_value("true")
    } else if choices.is_empty() {
        flag.value_name(value_name)
    } else {
        flag.value_parser(PossibleValuesParser::new(choices).map(|text| Given { text, file: None }))
            .value_name(value_name)
            .ignore_case(true)
            .hide_possible_values(choices.len() > MOST_CHOICES_SHOWN)
    };
    T::adjusted(name, usual)
}

impl<T: Configured> clap::Args for Flags<T> {
    fn augment_args(command: Command) -> Command {
        command.args(T::TABLE.iter().filter_map(flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<T: Configured> clap::FromArgMatches for Flags<T> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let invalid = |error| clap::Error::raw(clap::error::ErrorKind::InvalidValue, error);
        let mut flags = Self { value: T::unset(), given: Vec::new() };
        for setting in T::TABLE {
            let Some(flag) = flag(setting) else { continue };
            let id = flag.get_id().as_str();
            // A switch that is left out has a value too, from clap's default.
            let is_typed = matches.value_source(id) == Some(ValueSource::CommandLine);
            let Some(given) = matches.get_one::<Given>(id).filter(|_| is_typed) else { continue };
            flags.value = setting.apply(flags.value, &given.text).map_err(invalid)?;
            flags.given.push((setting.name, given.clone()));
        }
        Ok(flags)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}
