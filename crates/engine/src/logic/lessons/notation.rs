//! The words and signs that steps and lessons use.

use std::sync::OnceLock;

use crate::messages::Language;

/// A word or a sign that steps and lessons use, with its meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Term {
    /// The word, or an example of the sign.
    pub term: &'static str,
    /// What it means.
    pub meaning: &'static str,
    /// Lines to show under the meaning, in a fixed-width font. Most terms have none.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "str::is_empty"))]
    pub figure: &'static str,
}

const BOXES: &str = "\
+---+---+---+
| 1 | 2 | 3 |
+---+---+---+
| 4 | 5 | 6 |
+---+---+---+
| 7 | 8 | 9 |
+---+---+---+";

const CHAIN: &str = "\
r1c8=7 -> r1c3<>7 -> r3c3=7 (last place in box 1)
r1c8=7 & r3c3=7 -> r5c5=7 (last place in row 5)";

impl Term {
    /// Every term, in the order to read them.
    pub const ALL: &'static [Self] = &[
        Self::new(
            "r7c8",
            "The cell in row 7 and column 8. Rows count from the top, and columns from the left.",
        ),
        Self {
            figure: BOXES,
            ..Self::new(
                "box 9",
                "The box at the bottom right. Boxes are numbered in reading order.",
            )
        },
        Self::new(
            "unit",
            "A row, a column or a box. Each unit holds every digit once. A line is a row or a column.",
        ),
        Self::new(
            "candidate",
            "A digit that a cell may still hold. Pencil marks show the candidates. The places of a digit are the cells that have it as a candidate.",
        ),
        Self::new(
            "sees",
            "Two cells see each other if they share a unit, or if another rule makes them differ. They cannot hold equal digits.",
        ),
        Self::new(
            "strong link",
            "A unit in which a digit has just two places. If one of them does not hold the digit, the other does.",
        ),
        Self {
            figure: CHAIN,
            ..Self::new(
                "chain",
                "An assumption and what follows from it, read from left to right. r1c8=7 says that r1c8 is 7, and r1c3<>7 that r1c3 is not 7. An arrow means \"so\". A result that needs several earlier ones has them joined by &. Brackets give the reason.",
            )
        },
        Self::new(
            "rating",
            "How hard a step is on the Sudoku Explainer scale, from 1.0 to about 12.",
        ),
    ];

    /// The same in this language.
    pub fn all_in(language: Language) -> &'static [Self] {
        static TRANSLATED: [OnceLock<Vec<Term>>; Language::ALL.len()] =
            [const { OnceLock::new() }; _];
        let translated = |(number, english): (usize, &Self)| {
            let text = |part: &str, english: &'static str| {
                let (messages, key) = (language.lessons(), format!("term-{number}{part}"));
                if messages.has(&key) { messages.say(&key, &[]).leak() } else { english }
            };
            let Self { term, meaning, figure } = *english;
            Self {
                term: text("", term),
                meaning: text(".meaning", meaning),
                figure: text(".figure", figure),
            }
        };
        TRANSLATED[language as usize].get_or_init(|| (1..).zip(Self::ALL).map(translated).collect())
    }

    const fn new(term: &'static str, meaning: &'static str) -> Self {
        Self { term, meaning, figure: "" }
    }
}
