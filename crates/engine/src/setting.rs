//! Options by name, as text. Flags, keywords, manifests and book files all go through tables of these.

use crate::sorting::Sort;

/// Why a text is no value of an option.
pub(crate) type Fault = Box<dyn std::error::Error>;

/// One option of a `T`, such as a request or a printer, for a program that lets its users name options.
#[derive(Debug)]
pub struct Setting<T> {
    /// Its name.
    pub name: &'static str,
    /// What its value is, in one word.
    pub value_name: &'static str,
    /// What it does, in one line.
    pub help: &'static str,
    /// The values that it takes, where they can be listed.
    pub choices: &'static [&'static str],
    /// Its text, or nothing at the default. Only a request is ever written back.
    pub(crate) get: fn(&T) -> Option<String>,
    pub(crate) set: fn(T, &str) -> Result<T, Fault>,
}

/// Why a name and a value set no option.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SettingError {
    /// No option has this name.
    #[error("there is no option {name:?}: choose from {}", names.join(", "))]
    #[non_exhaustive]
    Unknown {
        /// The name that was given.
        name: String,
        /// The names that there are.
        names: Vec<&'static str>,
    },
    /// The option does not take this value.
    #[error("{name}: {cause}")]
    #[non_exhaustive]
    Value {
        /// The option.
        name: &'static str,
        /// What is wrong with the value.
        cause: String,
    },
}

/// The choices of an option that is on or off.
#[doc(hidden)]
pub const SWITCH: &[&str] = &["true", "false"];

/// The value of such an option.
#[doc(hidden)]
pub fn is_on(text: &str) -> Result<bool, std::str::ParseBoolError> {
    text.trim().to_ascii_lowercase().parse()
}

impl<T> Setting<T> {
    #[doc(hidden)]
    pub const fn new(
        [name, value_name, help]: [&'static str; 3],
        choices: &'static [&'static str],
        set: fn(T, &str) -> Result<T, Fault>,
    ) -> Self {
        Self { name, value_name, help, choices, get: |_| None, set }
    }

    /// Whether it is only on or off, so that a flag for it needs no value.
    pub fn is_switch(&self) -> bool {
        self.choices == SWITCH
    }

    /// Sets the option from its text.
    pub fn apply(&self, to: T, text: &str) -> Result<T, SettingError> {
        let name = self.name;
        (self.set)(to, text).map_err(|fault| SettingError::Value { name, cause: fault.to_string() })
    }

    pub(crate) fn position(table: &[Self], name: &str) -> Result<usize, SettingError> {
        let names = || table.iter().map(|setting| setting.name);
        let unknown = || SettingError::Unknown { name: name.into(), names: names().collect() };
        names().position(|known| known == name).ok_or_else(unknown)
    }

    /// Sets named options in the order of their table.
    #[doc(hidden)]
    pub fn apply_all<'a>(
        table: &[Self],
        to: T,
        settings: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<T, SettingError> {
        let mut found = Vec::new();
        for (name, text) in settings {
            found.push((Self::position(table, name)?, text));
        }
        found.order_by_key(|&(position, _)| position);
        found.into_iter().try_fold(to, |to, (position, text)| table[position].apply(to, text))
    }
}
