//! Making puzzles with constraints.
//!
//! The grade's own solve steers every search, and proves uniqueness by finishing. The fast solver is
//! only asked questions whose answer does not depend on how it searches, so it can be retuned freely.

mod cages;
mod dig;
mod families;
mod fill;
mod killer;
mod maker;
mod marks;
mod paths;
mod sukaku;
mod swaps;
#[cfg(test)]
mod tests;

use families::Method;
use maker::Maker;

use super::GenerateError;
use super::ledger::{Ledger, Nearest};
use super::search::Exclusion;
use crate::grid::Variant;
use crate::solve::Puzzle;

/// The sizes at which all of a variant's families are generated.
pub(super) fn sizes(variant: Variant) -> Vec<usize> {
    let has = |size: &usize| variant.families().iter().all(|it| it.generator().0.contains(size));
    (4..=16).filter(has).collect()
}

pub(super) fn has_no_clues(variant: Variant) -> bool {
    matches!(leading_method(variant), Method::Cutting | Method::Marking)
}

/// The first family leads the search.
fn leading_method(variant: Variant) -> Method {
    variant.families()[0].generator().1
}

/// The puzzle of one stream.
pub(super) fn make(
    ledger: Ledger,
    stream: u64,
    excluded: Option<&Exclusion>,
) -> Result<Puzzle, GenerateError> {
    let mut maker = Maker::new(ledger, stream);
    while !maker.ledger.is_spent() {
        let made = match leading_method(maker.plan.variant) {
            Method::Cutting => maker.killer(),
            Method::Marking => maker.sukaku(),
            Method::Fixed | Method::Fitted(_) => maker.dug(),
        };
        match made {
            Some(puzzle) if excluded.is_some_and(|excluded| excluded(&puzzle)) => {
                maker.ledger.note(0, || Nearest::Excluded);
            }
            Some(puzzle) => return Ok(puzzle),
            None => {}
        }
    }
    Err(maker.ledger.failure())
}
