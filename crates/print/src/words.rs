//! The words on a page, in each language.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::OnceLock;

use engine::internal::{Sketch, digits_in, phrases, say, symbol};
use engine::{Geometry, Language, Level, Variant};

type Glossary = BTreeMap<String, String>;

fn file(language: Language) -> &'static str {
    match language {
        Language::German => include_str!("languages/de.toml"),
        Language::French => include_str!("languages/fr.toml"),
        Language::Spanish => include_str!("languages/es.toml"),
        Language::Italian => include_str!("languages/it.toml"),
        Language::Portuguese => include_str!("languages/pt.toml"),
        Language::Dutch => include_str!("languages/nl.toml"),
        _ => include_str!("languages/en.toml"),
    }
}

/// The language's file, with the words that the engine has.
fn glossary(language: Language) -> &'static Glossary {
    const COUNT: usize = Language::ALL.len();
    static GLOSSARIES: [OnceLock<Glossary>; COUNT] = [const { OnceLock::new() }; COUNT];
    GLOSSARIES[language as usize].get_or_init(|| {
        let mut glossary: Glossary = toml::from_str(file(language)).expect("the tests read it");
        let boards = phrases::OF_BOARDS.iter().map(|&(key, text)| (key.into(), text));
        let rules = phrases::of_constraints().into_iter().map(|(key, text)| (rule_key(&key), text));
        for (key, english) in boards.chain(rules) {
            if language == Language::English {
                glossary.insert(key, english.into());
            } else if language.steps().has(&key) {
                let text = say!(language.steps(), &key, number = "{number}");
                glossary.insert(key, text);
            }
        }
        glossary
    })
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
        let known = glossary(Language::English);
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
        self.replaced.get(key).unwrap_or_else(|| &glossary(self.language)[key])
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
            glossary(language).iter().map(|(key, text)| (key, placeholders(text))).collect()
        };
        for &language in Language::ALL {
            assert_eq!(outline(language), outline(Language::English), "{language}");
        }
        let english = glossary(Language::English);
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
