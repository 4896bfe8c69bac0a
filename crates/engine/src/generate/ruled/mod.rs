//! Making puzzles with constraints.
//!
//! The grade's own solve steers every search, and proves uniqueness by finishing. The fast solver is
//! only asked questions whose answer does not depend on how it searches, so it can be retuned freely.

mod cages;
mod designed;
mod dig;
mod fill;
mod killer;
mod maker;
mod sukaku;
mod swaps;
#[cfg(test)]
mod tests;

pub(super) use maker::Maker;
#[cfg(feature = "completion")]
pub(super) use maker::TRIALS_COST;

use super::GenerateError;
use super::families::Method;
use super::ledger::{Ledger, Nearest};
use super::search::Exclusion;
use crate::solve::Puzzle;

/// The puzzle of one stream.
pub(super) fn make(
    ledger: Ledger,
    stream: u64,
    excluded: Option<&Exclusion>,
) -> Result<Puzzle, GenerateError> {
    let mut maker = Maker::new(ledger, stream);
    while !maker.ledger.is_spent() {
        let made = match maker.plan.variant.families().first().and_then(|family| family.method()) {
            _ if maker.plan.is_designed => maker.designed(),
            Some(Method::Cutting) => maker.killer(),
            Some(Method::Marking) => maker.sukaku(),
            _ => maker.dug(),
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
