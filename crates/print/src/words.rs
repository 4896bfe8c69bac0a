//! The words on a page, in each language.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::OnceLock;

use engine::internal::{Sketch, digits_in, named_enum, phrases, symbol};
use engine::{Geometry, Level, Variant};

named_enum! {
    /// The language of the words that are printed. The translations are model-made, and no native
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

type Glossary = BTreeMap<String, String>;

impl Language {
    fn file(self) -> &'static str {
        match self {
            Self::English => include_str!("languages/en.toml"),
            Self::German => include_str!("languages/de.toml"),
            Self::French => include_str!("languages/fr.toml"),
            Self::Spanish => include_str!("languages/es.toml"),
            Self::Italian => include_str!("languages/it.toml"),
            Self::Portuguese => include_str!("languages/pt.toml"),
            Self::Dutch => include_str!("languages/nl.toml"),
        }
    }

    fn glossary(self) -> &'static Glossary {
        const COUNT: usize = Language::ALL.len();
        static GLOSSARIES: [OnceLock<Glossary>; COUNT] = [const { OnceLock::new() }; COUNT];
        GLOSSARIES[self as usize].get_or_init(|| {
            let mut glossary: Glossary = toml::from_str(self.file()).expect("the tests read it");
            if self == Self::English {
                let boards = phrases::OF_BOARDS.iter().map(|&(key, text)| (key.into(), text));
                let rules =
                    phrases::of_constraints().into_iter().map(|(key, text)| (rule_key(&key), text));
                glossary.extend(boards.chain(rules).map(|(key, text)| (key, text.into())));
            }
            glossary
        })
    }
}

fn rule_key(key: &str) -> String {
    format!("rule-{key}")
}

/// The names in braces.
fn placeholders(text: &str) -> BTreeSet<&str> {
    text.split('{').skip(1).filter_map(|piece| Some(piece.split_once('}')?.0)).collect()
}

/// A language, with any words that the user has replaced.
#[derive(Clone, Debug, Default)]
pub(crate) struct Words {
    pub language: Language,
    replaced: Glossary,
}

impl Words {
    /// Uses this text for the key, or says why it cannot.
    pub fn replace(&mut self, key: &str, text: &str) -> Result<(), String> {
        let known = Language::English.glossary();
        let Some(english) = known.get(key) else {
            let keys: Vec<&str> = known.keys().map(String::as_str).collect();
            return Err(format!("there is no word {key:?}: choose from {}", keys.join(", ")));
        };
        if placeholders(text) != placeholders(english) {
            return Err(format!("{key} must have the same names in braces as {english:?}"));
        }
        self.replaced.insert(key.into(), text.into());
        Ok(())
    }

    pub(super) fn is_replaced(&self, key: &str) -> bool {
        self.replaced.contains_key(key)
    }

    pub fn get(&self, key: &str) -> &str {
        self.replaced.get(key).unwrap_or_else(|| &self.language.glossary()[key])
    }

    pub fn filled(&self, key: &str, values: &[(&str, &str)]) -> String {
        phrases::filled(self.get(key), values)
    }

    /// "Puzzle 7", "page 12".
    pub fn numbered(&self, key: &str, number: impl ToString) -> String {
        self.filled(key, &[("number", &number.to_string())])
    }

    /// "Hard", or "Jigsaw · Hard".
    pub fn description(&self, variant: Variant, level: Level) -> String {
        match variant {
            Variant::Classic | Variant::Custom => self.get(level.name()).into(),
            _ => format!("{} · {}", self.get(variant.name()), self.get(level.name())),
        }
    }

    /// The description of one puzzle, after its symbols if it has letters: "1–9, A–G · Hard".
    pub fn label(&self, geometry: &Geometry, level: Level) -> String {
        let description = self.description(geometry.variant(), level);
        match geometry.size() {
            ..=9 => description,
            size => format!("1–9, A–{} · {description}", symbol(size as u8)),
        }
    }

    /// "60 puzzles · Easy to Hard", for at least one puzzle.
    pub fn summary(&self, levels: impl Iterator<Item = Level> + Clone) -> String {
        let count = match levels.clone().count() {
            1 => self.get("one-puzzle").into(),
            count => self.filled("puzzles", &[("count", &count.to_string())]),
        };
        let [easiest, hardest] = [levels.clone().min(), levels.max()]
            .map(|level| self.get(level.expect("there is a puzzle").name()));
        let range = match easiest == hardest {
            true => easiest.into(),
            false => self.filled("level-range", &[("easiest", easiest), ("hardest", hardest)]),
        };
        format!("{count} · {range}")
    }

    /// "1 to 6".
    pub fn digits(&self, size: usize) -> String {
        digits_in(size, |key| self.get(key))
    }

    pub(super) fn task(&self, geometry: &Geometry) -> Vec<String> {
        geometry.task_in(|key| self.get(key))
    }

    pub(super) fn instructions(&self, sketch: &Sketch) -> Vec<String> {
        sketch.instructions_in(|key| self.get(&rule_key(key)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_language_has_every_word_with_the_same_placeholders() {
        let outline = |language: Language| -> Vec<_> {
            language.glossary().iter().map(|(key, text)| (key, placeholders(text))).collect()
        };
        for &language in Language::ALL {
            assert_eq!(outline(language), outline(Language::English), "{language}");
        }
        let english = Language::English.glossary();
        assert!(Variant::NAMES.iter().chain(Level::NAMES).all(|&name| english.contains_key(name)));
    }

    #[test]
    fn a_replacement_keeps_its_placeholders_and_values_stay_text() {
        let mut words = Words::default();
        assert!(words.replace("puzzle", "Grid").unwrap_err().contains("{number}"));
        assert!(words.replace("puzle", "Grid").unwrap_err().contains("no word \"puzle\""));
        words.replace("puzzle", "{ No. {number}").unwrap();
        assert_eq!(words.numbered("puzzle", "{number}"), "{ No. {number}");
    }
}
