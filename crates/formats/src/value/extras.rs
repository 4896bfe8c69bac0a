//! What a setter gives with a puzzle, beside its clues and rules.
#![cfg_attr(not(feature = "sets"), allow(dead_code))]

/// Texts that go back into a link or an f-puzzles object. Any may be empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Extras {
    pub title: String,
    pub author: String,
    /// The rules in the setter's own words.
    pub ruleset: String,
    /// A JSON object of the f-puzzles drawings that ninefold would not make itself.
    pub drawings: String,
}

impl Extras {
    /// The columns that hold these texts.
    pub const NAMES: [&str; 4] = ["title", "author", "ruleset", "drawings"];

    /// From a text for each of the [`NAMES`](Self::NAMES).
    pub fn new(texts: [&str; 4]) -> Self {
        let [title, author, ruleset, drawings] = texts.map(str::to_owned);
        Self { title, author, ruleset, drawings }
    }

    pub fn texts(&self) -> [&str; 4] {
        [&self.title, &self.author, &self.ruleset, &self.drawings]
    }
}
