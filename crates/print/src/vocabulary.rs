//! The words of printed pages, for a program that shows puzzles in the same languages.

use engine::internal::kinds;
use engine::{Geometry, Language, Level, Variant};

use super::{Symbols, Words};

/// What things are called in one language. The translations are model-made.
#[derive(Clone, Debug)]
pub struct Vocabulary(Words);

impl Vocabulary {
    /// Those of this language.
    pub fn new(language: Language) -> Self {
        let mut words = Words::default();
        words.language = language;
        Self(words)
    }

    /// Such as "Hard".
    pub fn level(&self, level: Level) -> &str {
        self.0.get(level.name())
    }

    /// Such as "Little killer".
    pub fn variant(&self, variant: Variant) -> &str {
        self.0.get(variant.name())
    }

    /// Each [kind of constraint](engine::Constraint::kind) with its noun, such as "thermometer".
    pub fn constraints(&self) -> Vec<(&'static str, &'static str)> {
        let messages = self.0.language.steps();
        Vec::from_iter(kinds::ALL.iter().map(|kind| (kind.name, kind.noun_in(messages))))
    }

    /// As [`Geometry::how_to_play`].
    pub fn how_to_play(&self, geometry: &Geometry) -> Vec<String> {
        let digits = Symbols::default();
        [self.0.task(geometry, &digits), self.0.instructions(&geometry.sketch(), &digits)].concat()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn english_is_the_engines_and_other_languages_are_their_own() {
        let geometry =
            Geometry::default().with_constraints(Variant::Custom, "white r1c1 r1c2").unwrap();
        let [english, german] = [Language::English, Language::German].map(Vocabulary::new);
        assert_eq!(english.how_to_play(&geometry), geometry.how_to_play());
        assert_eq!(german.how_to_play(&geometry)[2], "Nicht alle Punkte sind eingezeichnet.");
        assert!(german.constraints().contains(&("cage", "Käfig")));
        assert_eq!(
            (german.level(Level::Hard), german.variant(Variant::Arrow)),
            ("Schwer", "Pfeil")
        );
    }
}
