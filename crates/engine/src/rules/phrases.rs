//! What players are told about rules, by key, so that a page can say it in another language.

use super::{Frame, Kind, LineStyle, Rule, Shape, Sign, kinds};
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
    ("undrawn-region-sum", "a wide dashed line on {cells}"),
    ("undrawn-palindrome", "a plain grey line on {cells}"),
    ("undrawn-zipper", "a line with cross strokes on {cells}"),
    ("undrawn-between", "a plain line between two circles on {cells}"),
    ("undrawn-lockout", "a line between two diamonds on {cells}"),
    ("undrawn-double-arrow", "a line with two arrowheads on {cells}"),
    ("undrawn-entropic", "a line with triangles on {cells}"),
    ("undrawn-modular", "a line with small squares on {cells}"),
    ("undrawn-oval", "an arrow from an oval on {first} along {rest}"),
    ("undrawn-quad", "a small circle with {digits} for {cells}"),
    ("undrawn-clone", "clones on {first} and on {rest}"),
    ("undrawn-sandwich", "a plain {sum} beside {cells}"),
    ("undrawn-x-sum", "{sum} in a circle before {cells}"),
    ("undrawn-skyscraper", "{sum} in a square before {cells}"),
    ("undrawn-numbered-room", "{sum} in a diamond before {cells}"),
    ("undrawn-index-column", "a sideways double arrow in {cells}"),
    ("undrawn-index-row", "an upright double arrow in {cells}"),
    ("undrawn-marked", "{shape}, marked {number}"),
];

/// What follows a kind's name in the key of its sentence for an unusual number.
pub(super) const NUMBERED: &str = "-numbered";

/// Each key about constraints, with its English. The key of a kind's sentence is the kind's name.
pub fn of_constraints() -> Vec<(String, &'static str)> {
    let mut all = Vec::from_iter(OTHERS.iter().map(|&(key, phrase)| (key.to_owned(), phrase)));
    for kind in kinds::ALL {
        all.push((kind.name.into(), kind.sentence));
        if !kind.numbered.is_empty() {
            all.push((format!("{}{NUMBERED}", kind.name), kind.numbered));
        }
    }
    all
}

pub fn english(key: &str) -> &'static str {
    let name = key.strip_suffix(NUMBERED).unwrap_or(key);
    match kinds::ALL.iter().find(|kind| kind.name == name) {
        Some(kind) if name == key => kind.sentence,
        Some(kind) => kind.numbered,
        None => {
            let mut others = OTHERS.iter().chain(OF_BOARDS);
            others.find(|(known, _)| *known == key).expect("every key has a phrase").1
        }
    }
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
    let has_usual = |kind: &Kind| list.iter().any(|rule| rule.kind == kind && !rule.is_unusual());
    let dots = match (has_usual(&ALL_WHITE), has_usual(&ALL_BLACK)) {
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
        let cells = self.cells();
        let (number, digits, first_part) = match self {
            Self::Cage { sum, .. } | Self::Line { sum, .. } | Self::Sign { number: sum, .. } => {
                (*sum, &[][..], 1)
            }
            Self::Outside { sum, .. } | Self::Margin { number: sum, .. } => {
                (Some(*sum), &[][..], 1)
            }
            Self::Digits { digits, .. } | Self::Corner { digits, .. } => (None, &digits[..], 1),
            Self::Oval { length, .. } => (None, &[][..], *length),
            Self::Clones { .. } => (None, &[][..], cells.len() / 2),
            _ => (None, &[][..], 1),
        };
        let names: Vec<String> = cells.iter().map(Cell::to_string).collect();
        let all = match self {
            Self::Margin { .. } => format!("{}-{}", names[0], names[names.len() - 1]),
            _ => names.join(" "),
        };
        let values: [(&str, &str); 5] = [
            ("cells", &all),
            ("first", &names[..first_part].join(" ")),
            ("rest", &names[first_part..].join(" ")),
            ("sum", &number.unwrap_or_default().to_string()),
            ("digits", &String::from_iter(digits.iter().copied().map(symbol))),
        ];
        let phrase = say(&format!("undrawn-{}", self.key()));
        let words = filled(phrase, &values);
        match number.filter(|_| !phrase.contains("{sum}")) {
            Some(_) => filled(say("undrawn-marked"), &[("shape", &words), ("number", values[3].1)]),
            None => words,
        }
    }

    /// What follows `undrawn-` in the key of its phrase.
    fn key(&self) -> &'static str {
        match self {
            Self::Cage { sum: None, .. } => "cage-without-sum",
            Self::Cage { .. } => "cage",
            Self::Shading { .. } => "window",
            Self::Circle { .. } => "odd",
            Self::Square { .. } => "even",
            Self::Digits { .. } => "marks",
            Self::Sign { sign, .. } => match sign {
                Sign::WhiteDot => "white",
                Sign::BlackDot => "black",
                Sign::X => "x",
                Sign::V => "v",
                Sign::Less => "less",
            },
            Self::Line { style, .. } => match style {
                LineStyle::Thermometer => "thermo",
                LineStyle::Arrow => "arrow",
                LineStyle::Hollow => "renban",
                LineStyle::Zigzag => "whisper",
                LineStyle::Dotted => "sum",
                LineStyle::Plain => "palindrome",
                LineStyle::Dashed => "region-sum",
                LineStyle::Zipper => "zipper",
                LineStyle::Between => "between",
                LineStyle::DoubleArrow => "double-arrow",
                LineStyle::Lockout => "lockout",
                LineStyle::Triangles => "entropic",
                LineStyle::Squares => "modular",
            },
            Self::Diagonal { .. } => "diagonal",
            Self::Outside { .. } => "outside",
            Self::Margin { frame, .. } => match frame {
                Frame::None => "sandwich",
                Frame::Circle => "x-sum",
                Frame::Square => "skyscraper",
                Frame::Diamond => "numbered-room",
            },
            Self::Oval { .. } => "oval",
            Self::Corner { .. } => "quad",
            Self::Clones { .. } => "clone",
            Self::Pointer { across: true, .. } => "index-column",
            Self::Pointer { .. } => "index-row",
        }
    }
}
