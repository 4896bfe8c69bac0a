//! What players are told about rules, by key, so that a page can say it in another language.

use super::{Kind, LineStyle, Rule, Shape, Sign, kinds};
use crate::cells::{Cell, symbol};

/// What to put in each kind of board. A name in braces stands for a value.
pub const OF_BOARDS: &[(&str, &str)] = &[
    ("digits", "1 to {last}"),
    ("digits-and-letters", "1 to 9 and A to {last}"),
    ("task", "Put {digits} once in every row, column and box."),
    ("task-x", "Put {digits} once in every row, column, box and marked diagonal."),
    ("task-jigsaw", "Put {digits} once in every row, column and area with heavy lines."),
    ("task-samurai", "Put {digits} once in every row, column and box of each 9x9 grid."),
    (
        "how-samurai",
        "A samurai is five 9x9 grids that share their corner boxes. Each grid has its own rows and columns.",
    ),
    (
        "how-overlapping",
        "Each 9x9 square in a heavy frame is one grid, with its own rows and columns. The grids share boxes.",
    ),
];

/// Every phrase about constraints that is not a kind's own sentence.
const OTHERS: &[(&str, &str)] = &[
    ("window", "Each shaded area holds every digit once."),
    ("cage-without-sum", "No digit repeats in a cage that has no number."),
    (
        "outside",
        "A number outside the grid is the sum of the diagonal that it points along, where digits may repeat.",
    ),
    ("some-dots", "Not all dots are given."),
    ("some-white", "Not all white dots are given."),
    ("some-black", "Not all black dots are given."),
    ("some-xv", "Not all X and V signs are given."),
    ("letters", "A stands for 10, B for 11, and so on."),
    ("undrawn", "Not drawn (r is the row, c the column): {list}."),
    ("undrawn-cage", "a cage of {sum} on {cells}"),
    ("undrawn-cage-without-sum", "a cage on {cells}"),
    ("undrawn-window", "a shaded area on {cells}"),
    ("undrawn-odd", "a grey circle on {cells}"),
    ("undrawn-even", "a grey square on {cells}"),
    ("undrawn-marks", "the small digits {digits} in {cells}"),
    ("undrawn-white", "a white dot between {first} and {rest}"),
    ("undrawn-black", "a black dot between {first} and {rest}"),
    ("undrawn-x", "an X between {first} and {rest}"),
    ("undrawn-v", "a V between {first} and {rest}"),
    ("undrawn-less", "{first} < {rest}"),
    ("undrawn-thermo", "a thermometer from {first} along {rest}"),
    ("undrawn-arrow", "an arrow from {first} along {rest}"),
    ("undrawn-renban", "a hollow line on {cells}"),
    ("undrawn-whisper", "a zigzag on {cells}"),
    ("undrawn-sum", "a dotted line of {sum} on {cells}"),
    ("undrawn-diagonal", "a marked diagonal from {first}"),
    ("undrawn-outside", "{sum} outside the grid, pointing along {cells}"),
];

/// Each key about constraints, with its English. The key of a kind's sentence is the kind's name.
pub fn of_constraints() -> impl Iterator<Item = (&'static str, &'static str)> {
    kinds::ALL.iter().map(|kind| (kind.name, kind.sentence)).chain(OTHERS.iter().copied())
}

pub fn english(key: &str) -> &'static str {
    let mut all = of_constraints().chain(OF_BOARDS.iter().copied());
    all.find(|(known, _)| *known == key).expect("every key has a phrase").1
}

/// Puts each value in place of its name in braces. Braces within a value stay as they are.
pub fn filled(phrase: &str, values: &[(&str, &str)]) -> String {
    let mut pieces = phrase.split('{');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let value_and_rest = piece.split_once('}').and_then(|(name, rest)| {
            Some([values.iter().find(|(known, _)| *known == name)?.1, rest])
        });
        text.extend(value_and_rest.unwrap_or(["{", piece]));
    }
    text
}

/// The keys of the sentences that say which signs may be missing. Many players take a missing dot
/// as a clue, and would find no solution.
pub fn on_missing_signs(list: &[Rule]) -> impl Iterator<Item = &'static str> {
    use kinds::{ALL_BLACK, ALL_WHITE, ALL_XV, BLACK, V, WHITE, X};
    let has = |kind: &Kind| list.iter().any(|rule| rule.kind == kind);
    let dots = match (has(&ALL_WHITE), has(&ALL_BLACK)) {
        (false, false) => (has(&WHITE) || has(&BLACK)).then_some("some-dots"),
        (false, true) => has(&WHITE).then_some("some-white"),
        (true, false) => has(&BLACK).then_some("some-black"),
        (true, true) => None,
    };
    dots.into_iter().chain(((has(&X) || has(&V)) && !has(&ALL_XV)).then_some("some-xv"))
}

impl Shape {
    /// For a shape that cannot be drawn: "a cage of 17 on r1c1 r5c5".
    pub(super) fn in_words<'a>(&self, say: impl Fn(&str) -> &'a str) -> String {
        let (key, sum) = match self {
            Self::Cage { sum: None, .. } => ("cage-without-sum", None),
            Self::Cage { sum, .. } => ("cage", *sum),
            Self::Shading { .. } => ("window", None),
            Self::Circle { .. } => ("odd", None),
            Self::Square { .. } => ("even", None),
            Self::Digits { .. } => ("marks", None),
            Self::Sign { sign, .. } => match sign {
                Sign::WhiteDot => ("white", None),
                Sign::BlackDot => ("black", None),
                Sign::X => ("x", None),
                Sign::V => ("v", None),
                Sign::Less => ("less", None),
            },
            Self::Line { style, sum, .. } => match style {
                LineStyle::Thermometer => ("thermo", None),
                LineStyle::Arrow => ("arrow", None),
                LineStyle::Hollow => ("renban", None),
                LineStyle::Zigzag => ("whisper", None),
                LineStyle::Dotted => ("sum", *sum),
            },
            Self::Diagonal { .. } => ("diagonal", None),
            Self::Outside { sum, .. } => ("outside", Some(*sum)),
        };
        let digits: String = match self {
            Self::Digits { digits, .. } => digits.iter().copied().map(symbol).collect(),
            _ => String::new(),
        };
        let names: Vec<String> = self.cells().iter().map(Cell::to_string).collect();
        let values: [(&str, &str); 5] = [
            ("cells", &names.join(" ")),
            ("first", &names[0]),
            ("rest", &names[1..].join(" ")),
            ("sum", &sum.unwrap_or_default().to_string()),
            ("digits", &digits),
        ];
        filled(say(&format!("undrawn-{key}")), &values)
    }
}
