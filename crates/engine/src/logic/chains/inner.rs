//! Patterns and chains used inside a dynamic chain, once its plain implications have run dry.

use std::cell::LazyCell;
use std::rc::Rc;

use super::graph::Graph;
use super::memory::{Finding, Findings, Notebook};
use super::proof::{Proof, Proofs};
use super::spread::{Inference, Spread};
use super::{Budget, Method, OutOfBudget};
use crate::cells::{CellIndex, UnitSet};
use crate::grid::{DigitSet, Marks};
use crate::logic::Technique;
use crate::logic::candidates::Candidates;
use crate::logic::locks::{self, Lock};

#[derive(Clone, Copy)]
enum Tool {
    LockedCandidates,
    HiddenPairs,
    NakedPairs,
    XWings,
    Chains(Method),
}

impl Tool {
    /// The tools that a level may use, in order, each with its index in the notes.
    fn of_level(level: u8) -> impl Iterator<Item = (usize, Self)> {
        use Tool::*;
        let patterns = [LockedCandidates, HiddenPairs, NakedPairs, XWings].into_iter().enumerate();
        let chains = [
            matches!(level, 2 | 3).then_some((4, Chains(Method::Simple))),
            (level == 3).then_some((5, Chains(Method::Multiple))),
            level
                .checked_sub(4)
                .map(|inner| (6 + usize::from(inner), Chains(Method::Dynamic(inner)))),
        ];
        patterns.chain(chains.into_iter().flatten())
    }
}

/// Adds all the eliminations of the first technique that has any, and tells whether one had.
pub(super) fn infer<C: CellIndex>(
    graph: &Graph<C>,
    level: u8,
    spread: &mut Spread<C>,
    notebook: &mut Notebook<C>,
    budget: &mut Budget,
) -> Result<bool, OutOfBudget> {
    let layout = graph.board.layout;
    let work = if Candidates::<C>::IS_LARGE { layout.cell_count() * layout.size / 64 } else { 4 };
    budget.spend(work as u64)?;
    let mut marks = graph.board.marks;
    for node in &spread.nodes {
        let (cell, digit) = graph.candidate(node.claim / 2);
        marks[cell] -= DigitSet::of(if node.claim & 1 == 0 { digit } else { 0 });
    }
    let notes = notebook.about(&graph.board, &marks);
    let board = LazyCell::new(|| graph.board.narrowed(&marks));
    let inner = LazyCell::new(|| graph.narrowed(board.clone()));

    for (place, tool) in Tool::of_level(level) {
        // Noted findings are used only if the budget covers their work. Otherwise the search runs
        // again, so that it stops exactly where it would without notes.
        let findings = match notes[place].get() {
            Some(findings) if budget.spend(findings.work).is_ok() => findings,
            _ => {
                let findings = match tool {
                    Tool::Chains(method) => chains(&inner, method, notebook, budget)?,
                    _ => patterns(&board, tool),
                };
                notebook.weigh(&findings);
                notes[place].get_or_init(|| findings)
            }
        };
        let known = spread.nodes.len();
        findings.list.iter().for_each(|finding| add(graph, &marks, spread, finding));
        if spread.nodes.len() > known {
            return Ok(true);
        }
    }
    Ok(false)
}

fn patterns<C: CellIndex>(board: &Candidates<C>, tool: Tool) -> Findings<C> {
    let (mut list, every_unit) = (Vec::new(), C::Units::below(board.layout.units.len()));
    let visit = &mut |lock: Lock<C>| {
        if board.has_any(lock.barred) {
            list.push(Rc::new(Finding {
                technique: lock.technique,
                length: 0,
                relies_on: vec![lock.absent],
                denied: board.within(lock.barred).collect(),
            }));
        }
        None::<()>
    };
    match tool {
        Tool::LockedCandidates => [Technique::Pointing, Technique::Claiming]
            .into_iter()
            .find_map(|kind| locks::locked_candidates(board, kind, visit)),
        Tool::HiddenPairs => locks::subsets(board, every_unit, true, 2, 5, visit),
        Tool::NakedPairs => locks::subsets(board, every_unit, false, 2, 4, visit),
        _ => locks::fish(board, 2, visit),
    };
    Findings { list, work: 0 }
}

fn chains<C: CellIndex>(
    graph: &Graph<C>,
    method: Method,
    notebook: &mut Notebook<C>,
    budget: &mut Budget,
) -> Result<Findings<C>, OutOfBudget> {
    let (mut proofs, before) = (Proofs::untold_for_each_of(graph.candidates.len()), budget.0);
    method.search(graph, &mut proofs, notebook, budget)?;
    let finding = |Proof { deduction, length, relies_on }: Proof<C>| {
        let mut denied = deduction.remove;
        if let Some((cell, digit)) = deduction.place {
            let others = graph.board.marks[cell] - DigitSet::of(digit);
            denied.extend(others.iter().map(|other| (cell, other)));
        }
        Rc::new(Finding { technique: deduction.technique, length, relies_on, denied })
    };
    Ok(Findings { list: proofs.into_sorted().map(finding).collect(), work: before - budget.0 })
}

/// A finding counts only if it depends on something that the assumption removed.
fn add<C: CellIndex>(
    graph: &Graph<C>,
    now: &Marks<C>,
    spread: &mut Spread<C>,
    finding: &Rc<Finding<C>>,
) {
    let denied = finding.denied.iter().map(|&candidate| graph.number(candidate));
    if !denied.clone().any(|number| spread.is_news(number * 2)) {
        return;
    }
    let mut parents = Vec::with_capacity(16);
    let mut add_parent = |candidate| parents.extend(spread.node_of(graph.number(candidate) * 2));
    for &(cells, digits) in &finding.relies_on {
        if let Some(cell) = cells.only() {
            let removed = (graph.board.marks[cell] - now[cell]) & digits;
            removed.iter().for_each(|digit| add_parent((cell, digit)));
        } else {
            let absent = graph.board.within((cells, digits));
            absent.filter(|&(cell, digit)| !now[cell].contains(digit)).for_each(&mut add_parent);
        }
    }
    if !parents.is_empty() {
        spread.add_inferred(denied, Inference { finding: Rc::clone(finding), parents });
    }
}
