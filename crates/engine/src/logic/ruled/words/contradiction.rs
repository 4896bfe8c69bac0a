//! A contradiction, told from its assumption to its clash.

use super::names;
use super::{Argument, Teller};
use crate::deduce::{Clash, Move, Sheet};
use crate::grid::{Candidate, CellSet, DigitSet, symbol};
use crate::logic::candidates::Block;
use crate::logic::ruled::prune;
use crate::logic::ruled::reasons::{Reason, clashes, has_refutation};
use crate::logic::words::list;
use crate::logic::words::rules::group_name;
use crate::logic::{Link, Technique};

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
                    clauses.push(format!("{} ({})", list(states, "and"), self.cause(next)));
                }
            }
            if clash.is_some() {
                break;
            }
        }
        let clash = clash.expect("the moves refute the candidate");
        let (ending, clash_cells) = self.clash(&sheet, clash, last_placed, last_cause);
        let assumption = format!("If {} is {}", self.cell(assumed.0), symbol(assumed.1));
        let is_summary = !self.whole_proofs && clauses.len() > MOST_CLAUSES;
        let proof = match clauses.len() {
            0 => format!("{assumption}, then {ending}."),
            1 => format!("{assumption}, then {}. But then {ending}.", clauses[0]),
            count if is_summary => {
                format!("{assumption}, {count} further results follow, until {ending}.")
            }
            _ => format!(
                "{assumption}, each of these follows from those above it:\n  {}\nBut then {ending}.",
                clauses.join("\n  ")
            ),
        };
        let text = format!("Test the {} in {}.\n{proof}", symbol(assumed.1), self.cell(assumed.0));
        let linked = chain.links.iter().filter_map(|link| facts.layout.index(link.mark.cell));
        let cells = clash_cells | linked.collect();
        let technique = if has_refutation(&moves) {
            Technique::NestedContradiction
        } else {
            Technique::Contradiction
        };
        let (harder_by, chains) = (clauses.len(), vec![chain.links]);
        Argument { harder_by, chains, is_summary, ..Argument::new(technique, text, cells) }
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
            format!("{} is {}", self.cell(cell), names::digits(kept, "or"))
        } else {
            format!("{} is not {}", self.cell(cell), names::digits(lost, "or"))
        }
    }

    fn cause(&self, made: &Reason) -> String {
        let only = match *made {
            Reason::Move(only) => only,
            Reason::Bundle(index) => return self.bundle_name(index),
            Reason::Pattern(_) => return "by a pattern".into(),
            Reason::Refute(..) => return "by contradiction".into(),
        };
        match only {
            Move::NakedSingle(_) => "its last candidate".into(),
            Move::HiddenSingle { unit, .. } => format!("its last place in {}", self.unit(unit)),
            Move::Confined { unit, digit } => {
                format!("the places of {} in {}", symbol(digit), self.unit(unit))
            }
            Move::NakedSubset { among, cells } => {
                format!(
                    "the naked subset {} in {}",
                    self.cells(cells, "and"),
                    self.whole_units(among)
                )
            }
            Move::HiddenSubset { unit, digits } => {
                format!("the places of {} in {}", names::digits(digits, "and"), self.unit(unit))
            }
            Move::GroupSubset { group, cells } => format!(
                "the naked subset {} of {}",
                self.cells(cells, "and"),
                group_name(self.facts.rules, group)
            ),
            Move::Sum(index) => self.sum_name(index),
            Move::Required(index) => format!("needed for {}", self.sum_name(index)),
            Move::Machine(index) => self.machine_name(index),
            Move::RequiredByMachine(index) => format!("needed for {}", self.machine_name(index)),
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
                    Some(cause) => format!("{name} has no candidate left ({cause})"),
                    None => format!("{} and {name} are both {digit}", self.cell(placed)),
                };
                (text, CellSet::of(cell))
            }
            Clash::NoPlace { unit, digit } => (
                format!("{} has no place in {}", symbol(digit), self.unit(unit)),
                self.facts.unit(unit).set,
            ),
            Clash::BrokenSum(index) => {
                let (known, name) = (&self.facts.sum(index), self.sum_name(index));
                let text = match known.derived {
                    Some(_) => format!("no candidates can make {name}"),
                    None => format!("{name} cannot be made"),
                };
                (text, known.sum.cells)
            }
            Clash::BrokenMachine(index) => (
                format!("no digits fit {}", self.machine_name(index)),
                self.facts.machines[index].cells,
            ),
        }
    }
}
