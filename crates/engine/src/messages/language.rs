//! The languages, and their files.

use std::sync::OnceLock;

use super::Messages;
use crate::named_enum;

named_enum! {
    /// The language of hints, steps, lessons and printed pages. The translations are model-made, and no native
    /// speaker has checked them.
    #[derive(Default)]
    pub enum Language ("language") {
        /// English.
        #[default]
        English = "en",
        /// German.
        German = "de",
        /// French.
        French = "fr",
        /// Spanish.
        Spanish = "es",
        /// Italian.
        Italian = "it",
        /// Portuguese.
        Portuguese = "pt",
        /// Dutch.
        Dutch = "nl",
    }
}

type Parsed = [OnceLock<Messages>; Language::ALL.len()];

/// One file of each language, in their order.
macro_rules! files {
    ($name:literal) => {
        files!($name, "en", "de", "fr", "es", "it", "pt", "nl")
    };
    ($name:literal, $($code:literal),*) => {
        [$(include_str!(concat!($code, "/", $name))),*]
    };
}

impl Language {
    /// The messages of hints and steps.
    #[doc(hidden)]
    pub fn steps(self) -> &'static Messages {
        static PARSED: Parsed = [const { OnceLock::new() }; _];
        match self {
            Self::English => Messages::english(),
            _ => self.parsed(&PARSED, files!("steps.ftl")),
        }
    }

    #[doc(hidden)]
    pub fn lessons(self) -> &'static Messages {
        static PARSED: Parsed = [const { OnceLock::new() }; _];
        self.parsed(&PARSED, files!("lessons.ftl"))
    }

    fn parsed(
        self,
        parsed: &'static Parsed,
        files: [&'static str; Self::ALL.len()],
    ) -> &'static Messages {
        let parse = || Messages::parse(files[self as usize]).expect("a test reads it");
        parsed[self as usize].get_or_init(parse)
    }
}
