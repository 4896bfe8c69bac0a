//! What the names above a value suggest. The shape decides what a value is. A name only settles what
//! the shape leaves open, such as whether `[3, 4]` are cells, or a sum is a cage's or an arrow's.

use engine::Variant;

const CAGES: &[&str] = &["cage", "killer"];
const REGIONS: &[&str] = &["region", "area", "jigsaw"];
const CELLS: &[&str] = &["cell", "square", "indice", "coord", "coordinate", "position"];
const SUMS: &[&str] = &["sum", "total"];
/// Names of other rules. Cells under such a name are never read as a cage, which would give the
/// puzzle a rule that it does not have.
const OTHER_RULES: &[&str] = &[
    "arrow",
    "between",
    "consecutive",
    "difference",
    "dot",
    "entropic",
    "even",
    "greater",
    "inequalitie",
    "inequality",
    "kropki",
    "less",
    "line",
    "little",
    "lockout",
    "modular",
    "odd",
    "palindrome",
    "parity",
    "product",
    "quad",
    "quadruple",
    "ratio",
    "renban",
    "sandwich",
    "skyscraper",
    "thermo",
    "thermometer",
    "whisper",
    "xsum",
    "xv",
    "zipper",
];
/// A name with one of these is a figure about some rules, and states none.
const FIGURES: &[&str] = &["count", "length", "num", "per", "size"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hint {
    pub cages: bool,
    pub regions: bool,
    pub other_rule: bool,
    /// The last name is `constraints`, so text under it may be rules.
    pub constraints: bool,
    pub cells: bool,
    pub sums: bool,
    /// The variant that the last name turns on, if its value is true.
    pub switch: Option<Variant>,
}

impl Hint {
    pub fn of(name: &str) -> Self {
        Self::default().and(name)
    }

    /// The hint for a value under one more name.
    pub fn and(self, name: &str) -> Self {
        let words = words(name);
        let has = |known: &[&str]| {
            let is_known = |word: &str| known.contains(&word);
            words.iter().any(|word| is_known(word) || word.strip_suffix('s').is_some_and(is_known))
        };
        if has(FIGURES) {
            return Self::default();
        }
        let switch = words.iter().filter(|word| !["is", "has"].contains(&word.as_str()));
        Self {
            cages: self.cages || has(CAGES),
            regions: self.regions || has(REGIONS),
            other_rule: self.other_rule || has(OTHER_RULES),
            constraints: words == ["constraints"],
            cells: has(CELLS),
            sums: has(SUMS),
            switch: match switch.map(String::as_str).collect::<String>().as_str() {
                "diagonal" | "diagonals" => Some(Variant::X),
                "windoku" => Some(Variant::Windoku),
                "antiknight" => Some(Variant::AntiKnight),
                "antiking" => Some(Variant::AntiKing),
                _ => None,
            },
        }
    }

    pub fn names_rule(self) -> bool {
        self.cages || self.regions || self.other_rule
    }
}

/// The words of `cage_map`, `cageMap` or `Cage map`, in lower case.
fn words(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    for (before, letter) in " ".chars().chain(name.chars()).zip(name.chars().take(64)) {
        if before.is_lowercase() && letter.is_uppercase() {
            spaced.push(' ');
        }
        spaced.push(if letter.is_alphabetic() { letter.to_ascii_lowercase() } else { ' ' });
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}
