//! The names of the techniques, and ratings on the Sudoku Explainer scale.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::named_enum;

/// A rating on the Sudoku Explainer scale, such as 7.2. It serialises as that number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(pub(crate) u16);

impl Rating {
    /// 72 gives 7.2.
    pub const fn from_tenths(tenths: u16) -> Self {
        Self(tenths)
    }

    /// 72 for 7.2.
    pub const fn tenths(self) -> u16 {
        self.0
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}.{}", self.0 / 10, self.0 % 10))
    }
}

/// Text that is not a [`Rating`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a rating is a number with at most one decimal, such as 7.2")]
#[non_exhaustive]
pub struct ParseRatingError;

impl FromStr for Rating {
    type Err = ParseRatingError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (whole, tenth) = text.trim().split_once('.').unwrap_or((text.trim(), "0"));
        match (whole.parse::<u8>(), tenth.parse::<u8>()) {
            (Ok(whole), Ok(digit)) if tenth.len() == 1 => {
                Ok(Self(u16::from(whole) * 10 + u16::from(digit)))
            }
            _ => Err(ParseRatingError),
        }
    }
}

macro_rules! techniques {
    ($($value:ident = $name:literal, $low:literal..=$high:literal, $doc:literal;)*) => {
        named_enum! {
            /// A kind of deduction. Its [`lesson`](Self::lesson) describes each.
            pub enum Technique ("technique") {
                $(#[doc = $doc] $value = $name,)*
            }
        }

        impl Technique {
            /// The ratings that its steps can have. A chain's rating grows with its length, in
            /// principle without end.
            pub const fn ratings(self) -> RangeInclusive<Rating> {
                match self {
                    $(Self::$value => Rating($low)..=Rating($high),)*
                }
            }
        }
    };
}

techniques! {
    FullHouse = "full-house", 10..=10, "The last empty cell of a unit.";
    HiddenSingle = "hidden-single", 12..=15, "A digit has one place in a unit.";
    DirectPointing = "direct-pointing", 17..=17, "Pointing that leaves a hidden single.";
    DirectClaiming = "direct-claiming", 19..=19, "Claiming that leaves a hidden single.";
    DirectHiddenPair = "direct-hidden-pair", 20..=20, "A hidden pair that leaves a hidden single.";
    NakedSingle = "naked-single", 23..=23, "A cell has one candidate.";
    DirectHiddenTriple = "direct-hidden-triple", 25..=25, "A hidden triple that leaves a hidden single.";
    Pointing = "pointing", 26..=26, "A box confines a digit to one line.";
    Claiming = "claiming", 28..=28, "A line confines a digit to one box.";
    NakedPair = "naked-pair", 30..=30, "Two cells of a unit have two digits between them.";
    XWing = "x-wing", 32..=32, "Two lines confine a digit to two crossing lines.";
    HiddenPair = "hidden-pair", 34..=34, "Two digits of a unit have two places between them.";
    NakedTriple = "naked-triple", 36..=36, "Three cells of a unit have three digits between them.";
    Swordfish = "swordfish", 38..=38, "Three lines confine a digit to three crossing lines.";
    HiddenTriple = "hidden-triple", 40..=40, "Three digits of a unit have three places between them.";
    Skyscraper = "skyscraper", 40..=40, "Two joined strong links in parallel lines.";
    Kite = "kite", 41..=41, "Two joined strong links in crossing lines.";
    TurbotFish = "turbot-fish", 41..=41, "Two joined strong links, at least one in a box.";
    GroupedStrongLinks = "grouped-strong-links", 43..=43, "Two joined strong links with a group of cells as an end.";
    XyWing = "xy-wing", 42..=42, "Three cells with two candidates each force a digit into one of two.";
    XyzWing = "xyz-wing", 44..=44, "The same, where the middle cell has all three digits.";
    UniqueRectangle = "unique-rectangle", 45..=48, "Four cells must not be left with two digits that could swap.";
    UniqueLoop = "unique-loop", 46..=53, "The same with six cells or more.";
    NakedQuad = "naked-quad", 50..=50, "Four cells of a unit have four digits between them.";
    Jellyfish = "jellyfish", 52..=52, "Four lines confine a digit to four crossing lines.";
    HiddenQuad = "hidden-quad", 54..=54, "Four digits of a unit have four places between them.";
    ThreeStrongLinks = "three-strong-links", 54..=57, "Three joined strong links of one digit.";
    WxyzWing = "wxyz-wing", 55..=56, "A wing of four cells.";
    Bug = "bug", 56..=62, "The grid must not be left with two candidates everywhere.";
    FourStrongLinks = "four-strong-links", 58..=61, "Four joined strong links of one digit.";
    VwxyzWing = "vwxyz-wing", 62..=64, "A wing of five cells.";
    AlignedPairExclusion = "aligned-pair-exclusion", 62..=62, "No filling of two cells that uses a candidate is possible.";
    UvwxyzWing = "uvwxyz-wing", 66..=66, "A wing of six cells.";
    XCycle = "x-cycle", 65..=90, "A loop of implications on one digit.";
    YCycle = "y-cycle", 65..=90, "A loop of implications through cells with two candidates.";
    XChain = "x-chain", 66..=91, "A chain on one digit from a candidate to its own denial.";
    MixedCycle = "mixed-cycle", 70..=95, "Any other loop of implications.";
    ForcingChain = "forcing-chain", 70..=95, "Any other chain from a candidate to its own denial.";
    TuvwxyzWing = "tuvwxyz-wing", 75..=75, "A wing of seven cells.";
    AlignedTripleExclusion = "aligned-triple-exclusion", 75..=75, "No filling of three cells that uses a candidate is possible.";
    Nishio = "nishio", 75..=100, "An assumption fails on its own digit alone.";
    CellChains = "cell-chains", 80..=105, "Every candidate of a cell leads to the same result.";
    UnitChains = "unit-chains", 80..=105, "Every place of a digit in a unit leads to the same result.";
    DynamicChains = "dynamic-chains", 85..=110, "Chains that build on their own eliminations.";
    DynamicChainsPlus = "dynamic-chains-plus", 90..=115, "The same, with locked candidates, pairs and X-wings inside.";
    NestedChains = "nested-chains", 95..=140, "The same, with other chains inside.";
    LastOfSum = "last-of-sum", 11..=11, "The last empty cell of a cage, an arrow or another sum.";
    RelatedPair = "related-pair", 24..=24, "A dot, a sign or the lack of one limits a cell by its neighbour.";
    RelatedLine = "related-line", 25..=39, "A thermometer, another line or a run of signs limits its cells.";
    CageCombination = "cage-combination", 25..=28, "Only some sets of digits make a cage's total.";
    SumLimit = "sum-limit", 25..=28, "Only some candidates can make an arrow, or a sum whose digits may repeat.";
    ClueLimit = "clue-limit", 25..=32, "Only some candidates fit a sandwich or another outside clue, a quadruple, or a between or lockout line.";
    CommonPeer = "common-peer", 28..=28, "A cell sees all the places of a digit in a unit.";
    RequiredDigit = "required-digit", 29..=58, "A cell sees all the places of a digit that a sum or a line must hold.";
    Innies = "innies", 24..=53, "Whole units, less the cages inside them, leave cells with a known sum.";
    Outies = "outies", 24..=53, "The cages that cover whole units stick out by a known sum.";
    InniesAndOuties = "innies-and-outies", 25..=54, "Some innies and some outies differ by a known amount.";
    Leftovers = "leftovers", 35..=35, "In a jigsaw, what some regions leave over of some lines equals what sticks out.";
    Polarity = "polarity", 38..=38, "Low and high digits take turns on a whisper line, and a unit has few of each.";
    LeastAndGreatest = "least-and-greatest", 38..=38, "The least that one side of a sum can be is near the most that the other can.";
    LargeSubset = "large-subset", 55..=55, "A naked or hidden subset of five cells or more.";
    Contradiction = "contradiction", 85..=94, "A candidate leads, through the rules, to a clash.";
    NestedContradiction = "nested-contradiction", 95..=140, "The same, with other contradictions inside.";
}

impl Technique {
    /// Whether only puzzles with [constraints](crate::Geometry::constraints) use it. Large subsets
    /// also serve 25x25, and leftovers the hints of any jigsaw. Its ratings then only order the steps:
    /// Sudoku Explainer has no such technique.
    pub const fn needs_constraints(self) -> bool {
        self as u8 > Self::NestedChains as u8
    }
}
