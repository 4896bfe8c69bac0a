//! The words on a page, in each language.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::OnceLock;

use engine::internal::{Sketch, digits_in, phrases, say, symbol};
use engine::{Geometry, Language, Level, Variant};

use super::error::PrintError;
use super::symbols::{Set, Symbols};
use super::wrap::on_one_line;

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

    /// Renames the levels. The text is `none`, one name for all, or a list such as `easy=Green,hard=Red`.
    pub fn rename_levels(&mut self, text: &str) -> Result<(), PrintError> {
        let mut names = Vec::new();
        match text.trim() {
            "none" => names.extend(Level::ALL.iter().map(|&level| (level, ""))),
            name if !name.contains('=') => {
                names.extend(Level::ALL.iter().map(|&level| (level, name)))
            }
            list => {
                for item in list.split(',') {
                    let malformed = || PrintError::LevelName(item.trim().into());
                    let (level, name) = item.split_once('=').ok_or_else(malformed)?;
                    names.push((level.trim().parse().map_err(|_| malformed())?, name));
                }
            }
        }
        self.replaced
            .extend(names.iter().map(|(level, name)| (level.name().into(), on_one_line(name))));
        Ok(())
    }

    /// "Jigsaw". There is none for classic puzzles, or for those with mixed rules.
    pub fn kind(&self, variant: Variant) -> &str {
        if matches!(variant, Variant::Classic | Variant::Custom) {
            ""
        } else {
            self.get(variant.name())
        }
    }

    /// "Hard", or "Jigsaw · Hard".
    pub fn description(&self, variant: Variant, level: Level) -> String {
        dotted(&[self.kind(variant), self.get(level.name())])
    }

    /// The description of one puzzle, after its digits if they run into letters: "1–9, A–G · Hard".
    pub fn label(&self, geometry: &Geometry, level: Level, symbols: &Symbols) -> String {
        let digits = match (geometry.size(), &symbols.0) {
            (size @ 10.., Set::Digits) => format!("1–9, A–{}", symbol(size as u8)),
            _ => String::new(),
        };
        dotted(&[&digits, &self.description(geometry.variant(), level)])
    }

    /// "Easy to Hard", for at least one puzzle.
    pub fn range(&self, levels: impl Iterator<Item = Level> + Clone) -> String {
        let [easiest, hardest] = [levels.clone().min(), levels.max()]
            .map(|level| self.get(level.expect("there is a puzzle").name()));
        match easiest == hardest {
            true => easiest.into(),
            false if easiest.is_empty() || hardest.is_empty() => String::new(),
            false => self.filled("level-range", &[("easiest", easiest), ("hardest", hardest)]),
        }
    }

    /// "60 puzzles".
    pub fn puzzles(&self, count: usize) -> String {
        match count {
            1 => self.get("one-puzzle").into(),
            count => self.filled("puzzles", &[("count", &count.to_string())]),
        }
    }

    /// "60 puzzles · Easy to Hard", for at least one puzzle.
    pub fn summary(&self, levels: impl Iterator<Item = Level> + Clone) -> String {
        dotted(&[&self.puzzles(levels.clone().count()), &self.range(levels)])
    }

    /// "1 to 6", "W, X, Y, Z" or "each colour".
    pub fn digits(&self, size: usize, symbols: &Symbols) -> String {
        match &symbols.0 {
            Set::Digits => digits_in(size, |key| self.get(key)),
            Set::Numbers => self.filled("digits", &[("last", &size.to_string())]),
            Set::Letters(letters) => {
                Vec::from_iter(letters[..size].iter().map(char::to_string)).join(", ")
            }
            Set::Colours => self.get("each-colour").into(),
            Set::Shapes | Set::Pictures(_) => self.get("each-symbol").into(),
        }
    }

    pub(super) fn task(&self, geometry: &Geometry, symbols: &Symbols) -> Vec<String> {
        let digits = self.digits(geometry.size(), symbols);
        geometry.task_in(|key| if key.starts_with("digits") { &digits } else { self.get(key) })
    }

    pub(super) fn instructions(&self, sketch: &Sketch, symbols: &Symbols) -> Vec<String> {
        let mut sentences = sketch.instructions_in(|key| self.get(&rule_key(key)));
        if symbols.0 != Set::Digits {
            sentences.retain(|sentence| sentence != self.get(&rule_key("letters")));
        }
        sentences
    }
}

/// Those of the texts that are not empty, with dots between them.
pub(crate) fn dotted(texts: &[&str]) -> String {
    Vec::from_iter(texts.iter().copied().filter(|text| !text.is_empty())).join(" · ")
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
