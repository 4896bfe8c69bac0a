//! Digging many grids, each by the solver for its board.

use super::{Dig, Puzzle, lanes};
use crate::simd::Backend;

/// Finishes the digs. Many at once are faster than one at a time.
pub(crate) fn dig_all(digs: Vec<Dig>) -> Vec<Puzzle> {
    dig_all_on(Backend::best(), digs)
}

pub(super) fn dig_all_on(backend: Backend, mut digs: Vec<Dig>) -> Vec<Puzzle> {
    let classic = |dig: &&mut Dig| dig.solution().layout().is_classic_9x9();
    lanes::dig::dig(backend, digs.iter_mut().filter(classic));
    digs.iter_mut().filter(|dig| !classic(dig)).for_each(Dig::run_general);
    digs.into_iter().map(Dig::finish).collect()
}
