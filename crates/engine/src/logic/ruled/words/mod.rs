//! From moves to steps, in the words that solvers use.

mod chains;
mod clusters;
mod contradiction;
mod machines;
mod names;
mod premises;
mod relations;
mod singles;
mod subsets;
mod sums;

use super::context::Context;
use super::reasons::Reason;
use crate::canon::Oriented;
use crate::deduce::{Move, Sheet};
use crate::grid::{Candidate, CellSet, DigitSet, symbol};
use crate::logic::candidates::Candidates;
use crate::logic::words::{Narrator, group_by_value};
use crate::logic::{Link, Logic, Mark, Rating, Step, Technique};
use crate::messages::Messages;
use crate::say;
use crate::solve::Puzzle;

pub(super) struct Teller<'a> {
    facts: &'a Context<'a>,
    /// The puzzle as its own oriented form, because a [`Narrator`] needs one.
    unturned: Oriented,
    whole_proofs: bool,
    messages: &'static Messages,
}

/// A step without its result.
struct Argument {
    technique: Technique,
    /// Tenths above the technique's lowest rating.
    harder_by: usize,
    text: String,
    cells: CellSet,
    chains: Vec<Vec<Link>>,
    area: CellSet,
    blockers: Vec<Mark>,
    rule: Option<usize>,
    is_summary: bool,
}

impl Argument {
    fn new(technique: Technique, text: String, cells: CellSet) -> Self {
        let (chains, area, blockers, rule) = Default::default();
        Self {
            technique,
            harder_by: 0,
            text,
            cells,
            chains,
            area,
            blockers,
            rule,
            is_summary: false,
        }
    }
}

impl<'a> Teller<'a> {
    pub fn new(facts: &'a Context<'a>, puzzle: &Puzzle, logic: Logic) -> Self {
        let unturned = Oriented::unturned(puzzle, facts.layout);
        Self { facts, unturned, whole_proofs: logic.whole_proofs, messages: logic.messages() }
    }

    /// What puts the classic patterns into words.
    pub fn narrator(&self) -> Narrator<'_, u8> {
        Narrator {
            oriented: &self.unturned,
            layout: self.facts.layout,
            whole_proofs: self.whole_proofs,
            messages: self.messages,
        }
    }

    /// Makes the first of the moves, and takes it off. It must change the sheet.
    pub fn next_step(&self, sheet: &mut Sheet, moves: &mut &[Reason]) -> Step {
        let (before, layout) = (*sheet, self.facts.layout);
        let first = moves.split_off_first().expect("a move is left");
        let changed = first.apply(self.facts, sheet).expect("the marks allow the solution");
        // A rule that leaves a cell one candidate may as well place it.
        let mut is_merged = false;
        if let [Reason::Move(Move::NakedSingle(cell))] = **moves
            && first.is_of_rule()
        {
            let digit = sheet.marks[cell].first();
            (*sheet, *moves, is_merged) = (before, &[], true);
            sheet.place(self.facts, (cell, digit)).expect("the marks allow the solution");
        }
        let placed = (before.empty - sheet.empty).only();
        let argument = match *first {
            Reason::Move(only) => self.of_move(only, &before, sheet, changed),
            Reason::Bundle(index) => self.bundle(index, changed),
            Reason::Refute(candidate, ref moves) => self.contradiction(&before, candidate, moves),
            Reason::Fillings(index) => self.fillings(&before, index),
            Reason::MustHold(index) => self.must_hold(&before, index),
            Reason::Polarity(count) => self.polarity(&before, count),
            Reason::Bounds(index) => self.bounds(&before, index),
            Reason::Chains(ref chains) => self.chains(&before, sheet, chains),
            Reason::Pattern(_) | Reason::Leftovers(_) => {
                let board = Candidates::new(layout, &before.open_marks());
                let found =
                    first.deduction(self.facts, &board).expect("the move changed the sheet");
                return self.narrator().located_step(&found, &board);
            }
        };
        let result = match placed {
            Some(cell) => {
                let (key, digit) =
                    (if is_merged { "place-last" } else { "place" }, sheet.marks[cell].first());
                say!(self.messages, key, digit = symbol(digit), cell = self.cell(cell))
            }
            None => self.removal(&before, sheet, changed),
        };
        let result =
            self.with_premises(result, first, &before, sheet, placed.map_or(changed, CellSet::of));
        let lost = before.lost_in(sheet, changed).filter(|_| placed.is_none());
        let ratings = argument.technique.ratings();
        Step {
            technique: argument.technique,
            rating: Rating(ratings.start().0 + argument.harder_by as u16).min(*ratings.end()),
            text: format!("{} {result}", argument.text),
            place: Vec::from_iter(placed.map(|cell| self.mark((cell, sheet.marks[cell].first())))),
            remove: lost.map(|candidate| self.mark(candidate)).collect(),
            cells: argument.cells.iter().map(|cell| layout.locate(cell)).collect(),
            chains: argument.chains,
            area: argument.area.iter().map(|cell| layout.locate(cell)).collect(),
            blockers: argument.blockers,
            rule: argument.rule,
            is_summary: argument.is_summary,
        }
    }

    fn of_move(&self, only: Move, before: &Sheet, after: &Sheet, changed: CellSet) -> Argument {
        match only {
            Move::NakedSingle(cell) => self.naked_single(before, cell),
            Move::HiddenSingle { unit, digit } => self.hidden_single(before, unit, digit),
            Move::Confined { unit, digit } => self.confined(before, unit, digit, changed),
            Move::NakedSubset { among, cells } => self.naked_subset(before, among, cells),
            Move::HiddenSubset { unit, digits } => self.hidden_subset(before, unit, digits),
            Move::GroupSubset { group, cells } => self.group_subset(before, group, cells),
            Move::Sum(index) => self.sum(before, index),
            Move::Required(index) => self.required(before, after, index),
            Move::Machine(index) => self.machine(before, index),
            Move::RequiredByMachine(index) => self.required_by_machine(before, after, index),
            Move::Partners { .. } => unreachable!("steps take relations in bundles"),
        }
    }

    fn mark(&self, (cell, digit): Candidate) -> Mark {
        Mark { cell: self.facts.layout.locate(cell), digit }
    }

    /// Names what is removed or what is kept, whichever is less.
    fn removal(&self, before: &Sheet, after: &Sheet, changed: CellSet) -> String {
        let kept: usize = changed.iter().map(|cell| after.marks[cell].len()).sum();
        let names_kept = kept < before.lost_in(after, changed).count();
        let [whole, part] =
            if names_kept { ["keep", "keep-clause"] } else { ["remove", "remove-clause"] };
        let named = |cell: u8| match names_kept {
            true => after.marks[cell],
            false => before.marks[cell] - after.marks[cell],
        };
        let clause = |(cells, digits): (Vec<u8>, DigitSet)| {
            self.statement(part, cells.into_iter().collect(), digits)
        };
        let groups = group_by_value(changed.iter().map(|cell| (cell, named(cell))));
        say!(
            self.messages,
            whole,
            clauses = Vec::from_iter(groups.into_iter().map(clause)).join("; ")
        )
    }
}
