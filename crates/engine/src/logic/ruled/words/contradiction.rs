//! A contradiction, told from its assumption to its clash.

use super::{Argument, Teller};
use crate::deduce::{Clash, Move, Sheet};
use crate::grid::{Candidate, CellSet, DigitSet, symbol};
use crate::logic::candidates::Block;
use crate::logic::ruled::prune;
use crate::logic::ruled::reasons::{Reason, clashes, has_refutation};
use crate::logic::{Link, Technique};
use crate::say;

/// The text of a proof with more results than this only sums it up.
const MOST_CLAUSES: usize = 20;

/// The links so far, each with the candidates that it took away.
#[derive(Default)]
struct Chain {
    links: Vec<Link>,
    removed: Vec<Vec<Candidate>>,
}

impl Chain {
    /// The links that took any of these candidates away, or else the assumption.
    fn causes(&self, (cells, digits): Block) -> Vec<usize> {
        let is_read = |&(cell, digit): &Candidate| cells.contains(cell) && digits.contains(digit);
        let causes: Vec<usize> =
            (0..self.links.len()).filter(|&link| self.removed[link].iter().any(is_read)).collect();
        if causes.is_empty() && !self.links.is_empty() { vec![0] } else { causes }
    }

    fn push(&mut self, link: Link, removed: Vec<Candidate>) {
        self.links.push(link);
        self.removed.push(removed);
    }
}

impl Teller<'_> {
    pub(super) fn contradiction(
        &self,
        start: &Sheet,
        assumed: Candidate,
        moves: &[Reason],
    ) -> Argument {
        let (facts, all_cells) = (self.facts, self.facts.all_cells());
        let moves = prune::for_clash(facts, *start, assumed, moves);
        let (mut sheet, mut chain, mut clauses) = (*start, Chain::default(), Vec::new());
        let mut clash = sheet.place(facts, assumed).err();
        let link = Link { mark: self.mark(assumed), holds: true, follows: Vec::new() };
        chain.push(link, start.lost_in(&sheet, all_cells).collect());
        // The cells that have been said to hold one digit.
        let mut settled = CellSet::EMPTY;
        let (mut last_placed, mut last_cause) = (assumed.0, None);
        for (index, next) in moves.iter().enumerate() {
            let (before, follows) = (sheet, chain.causes(next.reads(facts)));
            clash = next.apply(facts, &mut sheet).err();
            if let Some(cell) = (before.empty - sheet.empty).only() {
                last_placed = cell;
                let link = Link {
                    mark: self.mark((cell, sheet.marks[cell].first())),
                    holds: true,
                    follows,
                };
                chain.push(link, before.lost_in(&sheet, all_cells).collect());
                if !settled.contains(cell) {
                    clauses.push(format!(
                        "{} ({})",
                        self.state(&before, &sheet, cell),
                        self.cause(next)
                    ));
                }
            } else if clash.is_some() {
                last_cause = Some(self.cause(next));
            } else {
                let changed = self.undo_needless(&before, &mut sheet, &moves[index + 1..]);
                for lost in before.lost_in(&sheet, changed) {
                    let link =
                        Link { mark: self.mark(lost), holds: false, follows: follows.clone() };
                    chain.push(link, vec![lost]);
                }
                settled |=
                    changed.iter().filter(|&cell| !sheet.marks[cell].has_several()).collect();
                let states: Vec<String> =
                    changed.iter().map(|cell| self.state(&before, &sheet, cell)).collect();
                if !states.is_empty() {
                    clauses.push(format!("{} ({})", self.messages.list(states), self.cause(next)));
                }
            }
            if clash.is_some() {
                break;
            }
        }
        let clash = clash.expect("the moves refute the candidate");
        let (ending, clash_cells) = self.clash(&sheet, clash, last_placed, last_cause);
        let (messages, count) = (self.messages, clauses.len());
        let is_summary = !self.whole_proofs && count > MOST_CLAUSES;
        let frame = |key, results: &str| {
            let assumed = self.assumption(assumed);
            say!(
                messages,
                key,
                assumed = assumed,
                result = results,
                count = count,
                clash = &ending[..]
            )
        };
        let proof = match count {
            0 => frame("clash-at-once", ""),
            1 => frame("clash-after-one", &clauses[0]),
            _ if is_summary => frame("clash-summary", ""),
            _ => format!(
                "{}\n  {}\n{}",
                frame("clash-list", ""),
                clauses.join("\n  "),
                frame("clash-list-end", "")
            ),
        };
        let text = format!("{}\n{proof}", self.test_of(assumed));
        let linked = chain.links.iter().filter_map(|link| facts.layout.index(link.mark.cell));
        let cells = clash_cells | linked.collect();
        let technique = if has_refutation(&moves) {
            Technique::NestedContradiction
        } else {
            Technique::Contradiction
        };
        let (harder_by, chains) = (count / 2, vec![chain.links]);
        Argument { harder_by, chains, is_summary, ..Argument::new(technique, text, cells) }
    }

    pub(super) fn test_of(&self, (cell, digit): Candidate) -> String {
        say!(self.messages, "test-candidate", digit = symbol(digit), cell = self.cell(cell))
    }

    pub(super) fn assumption(&self, (cell, digit): Candidate) -> String {
        self.statement("cells-are", CellSet::of(cell), DigitSet::of(digit))
    }

    /// Puts back each candidate whose removal the rest of the proof does without. Gives the cells
    /// that still differ.
    fn undo_needless(&self, before: &Sheet, after: &mut Sheet, rest: &[Reason]) -> CellSet {
        let lost: Vec<Candidate> = before.lost_in(after, before.empty).collect();
        let mut changed = CellSet::EMPTY;
        for (cell, digit) in lost {
            after.marks[cell] |= DigitSet::of(digit);
            if !clashes(self.facts, *after, rest) {
                after.marks[cell] -= DigitSet::of(digit);
                changed.insert(cell);
            }
        }
        changed
    }

    /// "r1c1 is 3 or 4" or "r1c1 is not 5", whichever names fewer digits.
    fn state(&self, before: &Sheet, after: &Sheet, cell: u8) -> String {
        let (kept, lost) = (after.marks[cell], before.marks[cell] - after.marks[cell]);
        if kept.len() <= lost.len().max(1) {
            self.statement("cells-are", CellSet::of(cell), kept)
        } else {
            self.statement("cells-are-not", CellSet::of(cell), lost)
        }
    }

    pub(super) fn cause(&self, made: &Reason) -> String {
        let messages = self.messages;
        let only = match *made {
            Reason::Move(only) => only,
            Reason::Bundle(index) => return self.bundle_name(index),
            Reason::Refute(..) => return say!(messages, "by-contradiction"),
            _ => return say!(messages, "by-pattern"),
        };
        let places = |unit, digits| {
            say!(messages, "places-of", digits = self.digits(digits), unit = self.unit(unit))
        };
        match only {
            Move::NakedSingle(_) => say!(messages, "its-last-candidate"),
            Move::HiddenSingle { unit, .. } => {
                say!(messages, "its-last-place", unit = self.unit(unit))
            }
            Move::Confined { unit, digit } => places(unit, DigitSet::of(digit)),
            Move::HiddenSubset { unit, digits } => places(unit, digits),
            Move::NakedSubset { among, cells } => {
                say!(
                    messages,
                    "subset-in",
                    cells = self.cells(cells),
                    unit = self.whole_units(among)
                )
            }
            Move::GroupSubset { group, cells } => {
                say!(
                    messages,
                    "subset-of",
                    cells = self.cells(cells),
                    rule = self.names().group(group)
                )
            }
            Move::Sum(index) => self.sum_name(index),
            Move::Required(index) => say!(messages, "needed-for", rule = self.sum_name(index)),
            Move::Machine(index) => self.machine_name(index),
            Move::RequiredByMachine(index) => {
                say!(messages, "needed-for", rule = self.machine_name(index))
            }
            Move::Partners { .. } => unreachable!("steps take relations in bundles"),
        }
    }

    /// `cause` is the move that met the clash, unless it was met in filling the cell `placed`.
    fn clash(
        &self,
        sheet: &Sheet,
        clash: Clash,
        placed: u8,
        cause: Option<String>,
    ) -> (String, CellSet) {
        match clash {
            Clash::NoCandidate(cell) => {
                let (name, digit) = (self.cell(cell), symbol(sheet.marks[placed].first()));
                let text = match cause {
                    Some(cause) => say!(self.messages, "no-candidate", cell = name, cause = cause),
                    None => say!(
                        self.messages,
                        "both-are",
                        first = self.cell(placed),
                        second = name,
                        digit = digit
                    ),
                };
                (text, CellSet::of(cell))
            }
            Clash::NoPlace { unit, digit } => (
                say!(self.messages, "no-place", digit = symbol(digit), unit = self.unit(unit)),
                self.facts.unit(unit).set,
            ),
            Clash::BrokenSum(index) => {
                let (known, name) = (&self.facts.sum(index), self.sum_name(index));
                let text = match known.derived {
                    Some(_) => say!(self.messages, "no-candidates-make", sum = name),
                    None => say!(self.messages, "cannot-be-made", rule = name),
                };
                (text, known.sum.cells)
            }
            Clash::BrokenMachine(index) => (
                say!(self.messages, "no-digits-fit", rule = self.machine_name(index)),
                self.facts.machines[index].cells,
            ),
        }
    }
}
