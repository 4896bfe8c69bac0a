//! What a variant's name says of a puzzle's rules, and the name that fits some rules.

use super::{Kind, Rule, kinds};
use crate::cells::Variant;

/// The kinds of rule that each variant may have. The first that fits a puzzle names it.
static FAMILIES: [(Variant, &[&Kind]); 11] = [
    (Variant::Killer, &[&kinds::CAGE]),
    (Variant::OddEven, &[&kinds::ODD, &kinds::EVEN]),
    (Variant::GreaterThan, &[&kinds::LESS]),
    (Variant::Consecutive, &[&kinds::WHITE, &kinds::ALL_WHITE]),
    (Variant::Kropki, &[&kinds::WHITE, &kinds::BLACK, &kinds::ALL_WHITE, &kinds::ALL_BLACK]),
    (Variant::Xv, &[&kinds::X, &kinds::V, &kinds::ALL_XV]),
    (Variant::Thermo, &[&kinds::THERMO]),
    (Variant::Arrow, &[&kinds::ARROW]),
    (Variant::AntiKnight, &[&kinds::ANTI_KNIGHT]),
    (Variant::AntiKing, &[&kinds::ANTI_KING]),
    (Variant::Sukaku, &[&kinds::MARKS]),
];

/// The rules that a variant's name alone gives, where all its puzzles have the same.
pub(crate) fn implied_by(variant: Variant, size: usize) -> Option<Vec<Rule>> {
    let window = |corner: u8| {
        Rule::new(&kinds::CAGE, [0, 1, 2, 9, 10, 11, 18, 19, 20].map(|cell| corner + cell))
    };
    let on_whole_grid = |kind| Rule::new(kind, []);
    match variant {
        Variant::X => Some([&kinds::DIAGONAL_UP, &kinds::DIAGONAL_DOWN].map(on_whole_grid).into()),
        Variant::Windoku if size == 9 => Some([10, 14, 46, 50].map(window).into()),
        Variant::AntiKnight => Some(vec![on_whole_grid(&kinds::ANTI_KNIGHT)]),
        Variant::AntiKing => Some(vec![on_whole_grid(&kinds::ANTI_KING)]),
        _ => None,
    }
}

/// Whether the variant's name alone gives all of these rules.
pub(crate) fn are_implied(list: &[Rule], variant: Variant, size: usize) -> bool {
    let implied = implied_by(variant, size).unwrap_or_default();
    list.iter().all(|rule| rule.is_among(&implied))
}

/// The most specific variant that has these rules and implies no others.
pub(crate) fn name_for(list: &[Rule], size: usize) -> Variant {
    let windows = implied_by(Variant::Windoku, size);
    if windows.is_some_and(|windows| windows.iter().all(|window| window.is_among(list)))
        && are_implied(list, Variant::Windoku, size)
    {
        return Variant::Windoku;
    }
    let fits = |kinds: &[&Kind]| list.iter().all(|rule| kinds.contains(&rule.kind));
    match FAMILIES.iter().find(|(_, kinds)| fits(kinds)).map(|(variant, _)| *variant) {
        Some(Variant::Killer) if list.iter().all(|rule| rule.number.is_none()) => Variant::Custom,
        Some(Variant::Consecutive) if fits(&[&kinds::WHITE]) => Variant::Kropki,
        variant => variant.unwrap_or(Variant::Custom),
    }
}
