//! The moves of a puzzle with constraints. Each function reads one position and strikes candidates
//! from a copy, so that all moves of a wave are made at once and their order never matters.

use std::cell::OnceCell;
use std::ops::RangeInclusive;

use super::{After, Sheet};
use crate::cells::{Candidate, CellSet, DigitSet, Layout, Marks};
use crate::grid::Grid;
use crate::rules::{Derived, Rules, Side, Sum};

/// The most cells of a sum by the rule of 45.
const MOST_DERIVED_CELLS: usize = 6;

type Count = RangeInclusive<usize>;

/// The moves of one puzzle. Each looks only at what touches the `changed` cells.
pub(crate) struct Moves<'a> {
    base: &'a Layout,
    rules: &'a Rules,
    /// The groups that are as large as the grid.
    own_units: Vec<(CellSet, Vec<u8>)>,
    /// Most solves never need the sums of longer stretches, which take longer to find.
    of_one_unit: OnceCell<Vec<Derived>>,
    derived: OnceCell<Vec<Derived>>,
}

impl<'a> Moves<'a> {
    pub fn new(base: &'a Layout, rules: &'a Rules) -> Self {
        let own_units =
            rules.units().map(|unit| (unit.cells, unit.cells.iter().collect())).collect();
        Self { base, rules, own_units, of_one_unit: OnceCell::new(), derived: OnceCell::new() }
    }

    /// The sheet that the clues and the masks give.
    pub fn start(&self, clues: &Grid) -> Sheet {
        let cells = self.base.cell_count();
        let mut after =
            After::new(&Sheet { marks: Marks::default(), empty: CellSet::first(cells) });
        after.sheet.marks.0[..cells].fill(self.base.digits());
        for mask in &self.rules.masks {
            after.keep(mask.cell, mask.digits);
        }
        for cell in self.base.cells().filter(|&cell| clues.digit(cell) != 0) {
            after.fill(cell, DigitSet::of(clues.digit(cell)), self.peers(cell) & after.sheet.empty);
        }
        after.sheet
    }

    /// Naked singles, and hidden ones in every unit.
    pub fn singles(&self, sheet: &Sheet, changed: CellSet, after: &mut After) {
        let mut due = CellSet::EMPTY;
        for cell in (changed & sheet.empty).iter().filter(|&cell| !sheet.marks[cell].has_several())
        {
            due.insert(cell);
        }
        for (set, cells) in self.units().filter(|(set, _)| set.meets(changed)) {
            let (once, twice) = sheet.marks.once_and_twice(cells);
            after.is_broken |= once != self.base.digits();
            for cell in (set & sheet.empty).iter().filter(|_| once != twice) {
                let hidden = sheet.marks[cell] - twice;
                if !hidden.is_empty() {
                    after.is_broken |= hidden.has_several();
                    after.keep(cell, hidden);
                    due.insert(cell);
                }
            }
        }
        for cell in due.iter() {
            after.fill(cell, after.sheet.marks[cell], self.peers(cell) & sheet.empty);
        }
    }

    /// The puzzle's own relations and sums that have so many empty cells.
    pub fn rules(&self, sheet: &Sheet, changed: CellSet, empty: &Count, after: &mut After) {
        let relations = if *empty.start() <= 2 { &self.rules.relations[..] } else { &[] };
        for relation in
            relations.iter().filter(|it| it.cells.iter().any(|&cell| changed.contains(cell)))
        {
            for (cell, kept) in relation.cells.into_iter().zip(relation.narrow(&sheet.marks)) {
                after.keep(cell, kept);
            }
        }
        for sum in self.rules.sums.iter().filter(|sum| is_due(sum, sheet, changed, empty)) {
            self.narrow(sum, sheet, after);
        }
    }

    /// The sums of the rule of 45 that have so many empty cells, all inside a stretch of up to
    /// `units` units, or all outside it.
    pub fn innies(
        &self,
        sheet: &Sheet,
        changed: CellSet,
        empty: &Count,
        units: usize,
        after: &mut After,
    ) {
        let all = match units {
            1 => self
                .of_one_unit
                .get_or_init(|| self.rules.derive_within(self.base, MOST_DERIVED_CELLS, 1)),
            _ => self.derived(),
        };
        for derived in all.iter().take_while(|derived| derived.units <= units) {
            if is_due(&derived.sum, sheet, changed, empty) && !is_difference(derived, sheet) {
                self.narrow(&derived.sum, sheet, after);
            }
        }
    }

    /// Those whose empty cells lie on both sides.
    pub fn differences(&self, sheet: &Sheet, changed: CellSet, empty: &Count, after: &mut After) {
        for derived in self.derived().iter().filter(|derived| is_difference(derived, sheet)) {
            if is_due(&derived.sum, sheet, changed, empty) {
                self.narrow(&derived.sum, sheet, after);
            }
        }
    }

    /// Whether assuming the candidate breaks something within so many rounds. A round makes all
    /// singles, all moves of the puzzle's rules, and those of innies with up to so many empty cells.
    pub fn refute(
        &self,
        sheet: &Sheet,
        candidate: Candidate,
        rounds: usize,
        innies: usize,
    ) -> bool {
        self.assume(sheet, candidate, rounds, innies).is_none()
    }

    /// The sheet after those rounds, unless something breaks.
    pub fn assume(
        &self,
        sheet: &Sheet,
        (cell, digit): Candidate,
        rounds: usize,
        innies: usize,
    ) -> Option<Sheet> {
        let mut after = After::new(sheet);
        after.fill(cell, DigitSet::of(digit), self.peers(cell) & sheet.empty);
        for _ in 0..rounds {
            if after.is_broken || after.changed.is_empty() {
                break;
            }
            let (sheet, changed) = (after.sheet.clone(), std::mem::take(&mut after.changed));
            self.singles(&sheet, changed, &mut after);
            if !after.is_broken {
                self.rules(&sheet, changed, &(0..=Sum::MOST_CELLS), &mut after);
            }
            if !after.is_broken && innies > 0 {
                self.innies(&sheet, changed, &(0..=innies), usize::MAX, &mut after);
            }
        }
        (!after.is_broken).then_some(after.sheet)
    }

    /// If a unit or a cage must hold a digit, that digit is removed from every cell that sees all its
    /// places there.
    pub fn locked(&self, sheet: &Sheet, changed: CellSet, after: &mut After) {
        for (set, _) in self.units().filter(|(set, _)| set.meets(changed)) {
            self.lock(sheet, set & sheet.empty, self.base.digits(), after);
        }
        self.lock_sums(sheet, changed, self.rules.sums.iter(), &(2..=Sum::MOST_CELLS), after);
    }

    /// The same for a digit that so many innies or outies must hold.
    pub fn locked_by_innies(
        &self,
        sheet: &Sheet,
        changed: CellSet,
        empty: &Count,
        after: &mut After,
    ) {
        self.lock_sums(
            sheet,
            changed,
            self.derived().iter().map(|derived| &derived.sum),
            empty,
            after,
        );
    }

    /// Naked and hidden subsets of every size in units, and naked ones in smaller groups.
    ///
    /// Say that digit `a` leads to `b` where the cell whose answer is `a` has the candidate `b`. If
    /// all that `b` leads to are answers in the group, they fill as many cells as they are. So `b`
    /// goes from every other cell. Any solution finds the same subsets.
    pub fn subsets(&self, sheet: &Sheet, changed: CellSet, solution: &Grid, after: &mut After) {
        let groups = self
            .base
            .units
            .iter()
            .map(|unit| unit.set)
            .chain(self.rules.groups.iter().map(|group| group.cells));
        for cells in groups.filter(|cells| cells.meets(changed)).map(|cells| cells & sheet.empty) {
            if cells.len() < 3 {
                continue;
            }
            let answers: DigitSet = cells.iter().map(|cell| solution.digit(cell)).collect();
            let mut leads = [DigitSet::EMPTY; 17];
            for cell in cells.iter() {
                leads[usize::from(solution.digit(cell))] = sheet.marks[cell];
            }
            for via in answers.iter() {
                let onward = leads[usize::from(via)];
                for digits in
                    leads[..=self.base.size].iter_mut().filter(|digits| digits.contains(via))
                {
                    *digits |= onward;
                }
            }
            for subset in answers.iter().map(|digit| leads[usize::from(digit)]) {
                if subset != answers && (subset - answers).is_empty() {
                    let others =
                        cells.iter().filter(|&cell| !subset.contains(solution.digit(cell)));
                    after.strike(others.collect(), subset);
                }
            }
        }
    }

    fn units(&self) -> impl Iterator<Item = (CellSet, &[u8])> {
        let own = self.own_units.iter().map(|(set, cells)| (*set, &cells[..]));
        self.base.units.iter().map(|unit| (unit.set, &unit.cells[..])).chain(own)
    }

    #[inline]
    fn peers(&self, cell: u8) -> CellSet {
        self.rules.peers[usize::from(cell)]
    }

    /// Those of the smallest stretches come first.
    fn derived(&self) -> &[Derived] {
        self.derived.get_or_init(|| self.rules.derive(self.base, MOST_DERIVED_CELLS))
    }

    #[inline]
    fn narrow(&self, sum: &Sum, sheet: &Sheet, after: &mut After) {
        let required = sum.narrow(&sheet.marks, self.rules, |cell, kept| after.keep(cell, kept));
        after.is_broken |= required.is_none();
    }

    fn lock_sums<'s>(
        &self,
        sheet: &Sheet,
        changed: CellSet,
        sums: impl Iterator<Item = &'s Sum>,
        empty: &Count,
        after: &mut After,
    ) {
        for sum in sums.filter(|sum| is_due(sum, sheet, changed, empty)) {
            if let Some(required) = sum.narrow(&sheet.marks, self.rules, |_, _| ()) {
                self.lock(sheet, sum.cells & sheet.empty, required, after);
            }
        }
    }

    /// Each of the digits that is a candidate in these cells must be in one of them.
    fn lock(&self, sheet: &Sheet, cells: CellSet, digits: DigitSet, after: &mut After) {
        let (mut seeing, mut present) = ([sheet.empty; 17], DigitSet::EMPTY);
        for cell in cells.iter().filter(|_| !digits.is_empty()) {
            present |= sheet.marks[cell] & digits;
            for digit in (sheet.marks[cell] & digits).iter() {
                seeing[usize::from(digit)] &= self.peers(cell);
            }
        }
        for digit in present.iter() {
            after.strike(seeing[usize::from(digit)] - cells, DigitSet::of(digit));
        }
    }
}

#[inline]
fn is_due(sum: &Sum, sheet: &Sheet, changed: CellSet, empty: &Count) -> bool {
    sum.cells.meets(changed) && empty.contains(&(sum.cells & sheet.empty).len())
}

#[inline]
fn is_difference(derived: &Derived, sheet: &Sheet) -> bool {
    let empty = derived.sum.cells & sheet.empty;
    derived.side == Side::Both
        && empty.meets(derived.stretch)
        && !(empty - derived.stretch).is_empty()
}
