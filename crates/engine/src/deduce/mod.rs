//! What follows from a puzzle's constraints. The grade and the steps share all of it.
//!
//! A [`Finder`] looks over a [`Sheet`] for [`Move`]s. The grade makes all that it finds at once, as
//! a [`wave`]. The steps choose one at a time. What a wave removes is part of the recipe.

mod facts;
mod finders;
mod moves;
mod sheet;
mod subsets;
mod trials;

pub(crate) use facts::{Facts, KnownSum};
pub(crate) use finders::{ANY, Finder, Sums};
pub(crate) use moves::Move;
pub(crate) use sheet::{Clash, Sheet};
pub(crate) use trials::failures;

use crate::cells::{Candidate, CellSet, DigitSet, Options};

/// Makes every move that the finders see around the `changed` cells. All are found on the sheet as
/// it was, so their order never matters.
pub(crate) fn wave(
    facts: &Facts,
    finders: &[Finder],
    changed: CellSet,
    sheet: &mut Sheet,
) -> Result<(), Clash> {
    let seen = *sheet;
    let mut make = |found: Move| found.apply(facts, &seen, sheet);
    finders.iter().try_for_each(|finder| finder.find(facts, &seen, changed, &mut make))
}

/// The wave of all hidden and naked singles, on a sheet that allows this solution.
pub(crate) fn fill_singles(facts: &Facts, solution: &[u8], changed: CellSet, sheet: &mut Sheet) {
    // For each cell, the digits that one of its units has at most once.
    let mut lone = Options::default();
    for (_, unit) in facts.units().filter(|(_, unit)| unit.set.meets(changed)) {
        let (_, twice) = sheet.marks.once_and_twice(&unit.cells);
        unit.cells.iter().for_each(|&cell| lone[cell] |= DigitSet(!twice.0));
    }
    let is_single = |cell| sheet.marks[cell].meets(lone[cell]) | !sheet.marks[cell].has_several();
    let singles = sheet.empty.those(is_single);
    sheet.fill(facts, singles, solution);
}

/// The sheet after placing a candidate and making up to so many waves. Each has all singles, all
/// moves of the puzzle's own rules, and those of innies or outies with up to so many empty cells.
pub(crate) fn assume(
    facts: &Facts,
    start: &Sheet,
    candidate: Candidate,
    waves: usize,
    innies: usize,
) -> Result<Sheet, Clash> {
    let mut sheet = Sheet { changed: CellSet::EMPTY, ..*start };
    sheet.place(facts, candidate)?;
    follow_changes(facts, sheet, waves, innies)
}

/// Makes up to so many waves of the kind that [`assume`] describes, starting from the changed cells.
pub(crate) fn follow_changes(
    facts: &Facts,
    mut sheet: Sheet,
    waves: usize,
    innies: usize,
) -> Result<Sheet, Clash> {
    let finders = [
        Finder::HiddenSingles,
        Finder::NakedSingles,
        Finder::Relations,
        Finder::Sums(Sums::Own, (0, ANY)),
        Finder::Machines((0, ANY)),
        Finder::Sums(Sums::OnOneSide(ANY), (0, innies)),
    ];
    let finders = &finders[..finders.len() - usize::from(innies == 0)];
    for _ in 0..waves {
        match sheet.take_changed() {
            changed if changed.is_empty() => break,
            changed => wave(facts, finders, changed, &mut sheet)?,
        }
    }
    Ok(sheet)
}
