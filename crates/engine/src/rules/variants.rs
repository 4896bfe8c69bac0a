//! What a variant's name says of a puzzle's rules, and the name that fits some rules.

use super::{Kind, Rule, kinds};
use crate::cells::{Family, Variant};

impl Family {
    /// The kinds of rule that its puzzles may have.
    pub(crate) fn kinds(self) -> &'static [&'static Kind] {
        use kinds::*;
        match self {
            Self::Cages | Self::Windows => const { &[&CAGE] },
            Self::Parity => const { &[&ODD, &EVEN] },
            Self::Signs => const { &[&LESS] },
            Self::Dots => const { &[&WHITE, &BLACK, &ALL_WHITE, &ALL_BLACK] },
            Self::WhiteDots => const { &[&WHITE, &ALL_WHITE] },
            Self::Xv => const { &[&X, &V, &ALL_XV] },
            Self::Thermometers => const { &[&THERMO] },
            Self::Arrows => const { &[&ARROW] },
            Self::Knights => const { &[&ANTI_KNIGHT] },
            Self::Kings => const { &[&ANTI_KING] },
            Self::Marks => const { &[&MARKS] },
            Self::LittleKillers => const { &[&SUM] },
            Self::Sandwiches => const { &[&SANDWICH] },
            Self::XSums => const { &[&X_SUM] },
            Self::Skyscrapers => const { &[&SKYSCRAPER] },
            Self::Renbans => const { &[&RENBAN] },
            Self::Whispers => const { &[&WHISPER] },
            Self::RegionSums => const { &[&REGION_SUM] },
            Self::Palindromes => const { &[&PALINDROME] },
            Self::Betweens => const { &[&BETWEEN] },
            Self::Zippers => const { &[&ZIPPER] },
            Self::Entropics => const { &[&ENTROPIC] },
            Self::Quads => const { &[&QUAD] },
        }
    }

    /// Whether its puzzles of this size may have the rule.
    fn allows(self, rule: &Rule, size: usize) -> bool {
        self.kinds().contains(&rule.kind)
            && match self {
                Self::LittleKillers => kinds::is_whole_diagonal(rule, size),
                // A small grid needs a smaller gap.
                Self::Whispers => true,
                _ => !rule.is_unusual(),
            }
    }

    /// The rules that all its puzzles of this size have.
    fn fixed_rules(self, size: usize) -> Vec<Rule> {
        let window = |corner: u8| {
            Rule::new(&kinds::CAGE, [0, 1, 2, 9, 10, 11, 18, 19, 20].map(|cell| corner + cell))
        };
        match self {
            Self::Windows if size == 9 => [10, 14, 46, 50].map(window).into(),
            Self::Knights => vec![Rule::new(&kinds::ANTI_KNIGHT, [])],
            Self::Kings => vec![Rule::new(&kinds::ANTI_KING, [])],
            _ => Vec::new(),
        }
    }
}

/// The rules that a variant's name alone gives, if there are any.
#[doc(hidden)]
pub fn implied_by(variant: Variant, size: usize) -> Option<Vec<Rule>> {
    if variant == Variant::X {
        return Some(
            [&kinds::DIAGONAL_UP, &kinds::DIAGONAL_DOWN].map(|it| Rule::new(it, [])).into(),
        );
    }
    let fixed = variant.families().iter().flat_map(|family| family.fixed_rules(size));
    Some(Vec::from_iter(fixed)).filter(|rules| !rules.is_empty())
}

/// Whether the variant's name alone gives all of these rules.
#[doc(hidden)]
pub fn are_implied(list: &[Rule], variant: Variant, size: usize) -> bool {
    let implied = implied_by(variant, size).unwrap_or_default();
    list.iter().all(|rule| rule.is_among(&implied))
}

/// The most specific variant that has these rules and implies no others.
#[doc(hidden)]
pub fn name_for(list: &[Rule], size: usize) -> Variant {
    let windows = implied_by(Variant::Windoku, size);
    if windows.is_some_and(|windows| windows.iter().all(|window| window.is_among(list)))
        && are_implied(list, Variant::Windoku, size)
    {
        return Variant::Windoku;
    }
    let fits = |variant: &&Variant| {
        let is_allowed = |rule: &Rule| variant.families().iter().any(|it| it.allows(rule, size));
        variant.has_constraints() && list.iter().all(is_allowed)
    };
    // Only the rule that all white dots are given tells a consecutive puzzle from a kropki.
    let has_all_white = list.iter().any(|rule| rule.kind == &kinds::ALL_WHITE);
    match Variant::ALL.iter().find(fits) {
        Some(Variant::Killer) if list.iter().all(|rule| rule.number.is_none()) => Variant::Custom,
        Some(Variant::Kropki) if has_all_white && fits(&&Variant::Consecutive) => {
            Variant::Consecutive
        }
        variant => variant.copied().unwrap_or(Variant::Custom),
    }
}
