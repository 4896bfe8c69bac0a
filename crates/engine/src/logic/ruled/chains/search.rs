//! Finding the short chains of a sheet.

use std::rc::Rc;

use super::{Cases, Chains, Hop, single};
use crate::cells::bits;
use crate::deduce::{ANY, Finder, Sheet, Sums};
use crate::grid::{Candidate, CellSet};
use crate::logic::chains::{Budget, OutOfBudget};
use crate::logic::ruled::context::Context;
use crate::logic::ruled::reasons::Reason;
use crate::logic::ruled::rungs::Rung;
use crate::logic::ruled::trials::tightness;
use crate::sorting::Sort;

/// The most hops in one chain, and in a whole proof.
const LONGEST: usize = 5;
const MOST_HOPS: usize = 10;
const MOST_CASES: usize = 4;
/// A search gives this many of the best proofs.
const MOST_FOUND: usize = 40;

/// The moves that may follow a candidate in a hop.
const LINKS: [Rung; 6] = [
    Rung::Bundles,
    Rung::Of(Finder::Sums(Sums::Own, (1, ANY))),
    Rung::Of(Finder::Machines((1, ANY))),
    Rung::Of(Finder::Sums(Sums::Derived, (1, 2))),
    Rung::Of(Finder::Required(Sums::Own, (2, ANY))),
    Rung::Of(Finder::RequiredByMachines),
];

/// A bit for each candidate.
type Set = Vec<u64>;

fn has(set: &Set, candidate: usize) -> bool {
    set[candidate / 64] >> (candidate % 64) & 1 == 1
}

fn merge(set: &mut Set, other: &Set, by: fn(u64, u64) -> u64) {
    set.iter_mut().zip(other).for_each(|(own, &other)| *own = by(*own, other));
}

/// A hop, with the candidates that it rules out and those that it makes singles.
struct Edge {
    hop: Hop,
    removes: Set,
    forces: Vec<usize>,
}

/// The hops from each candidate. A candidate's number is its index in `candidates`.
struct Graph {
    candidates: Vec<Candidate>,
    edges: Vec<Vec<Edge>>,
    /// For one hop, two and so on, what each candidate rules out within so many.
    removes: Vec<Vec<Set>>,
}

/// The proofs of a sheet on which the rungs find nothing, the best last.
pub(in crate::logic::ruled) fn search(
    facts: &Context,
    sheet: &Sheet,
    budget: &mut Budget,
) -> Result<Vec<Reason>, OutOfBudget> {
    let graph = Graph::new(facts, sheet, budget)?;
    let cells = sheet.empty.iter().map(Cases::Cell);
    let places = facts.units().flat_map(|(unit, _)| {
        facts.base.digits().iter().map(move |digit| Cases::Unit(unit, digit))
    });
    let numbered = |cases: Cases| {
        let all = cases.candidates(facts, sheet);
        (2..=MOST_CASES)
            .contains(&all.len())
            .then(|| (cases, all.into_iter().map(|it| graph.number(it)).collect()))
    };
    let own = (0..graph.candidates.len()).map(|start| (Cases::Own, vec![start]));
    let tightness = Vec::from_iter(graph.candidates.iter().map(|&it| tightness(facts, sheet, it)));
    let mut found = Vec::new();
    for (cases, starts) in cells.chain(places).filter_map(numbered).chain(own) {
        let ranked = graph.victims(&starts).into_iter().filter_map(|victim| {
            let hops =
                starts.iter().map(|&start| graph.hops(start, victim)).sum::<Option<usize>>()?;
            (hops <= MOST_HOPS).then(|| (hops + 2 * tightness[victim], victim))
        });
        if let Some((rank, victim)) = ranked.min() {
            found.push((rank, cases, starts, victim));
        }
    }
    found.order_by_key(|&(rank, ..)| rank);
    let proof = |(_, cases, starts, victim): &(usize, Cases, Vec<usize>, usize)| {
        let branches = starts.iter().map(|&start| graph.branch(start, *victim)).collect();
        Reason::Chains(Rc::new(Chains { cases: *cases, branches }))
    };
    Ok(found.iter().take(MOST_FOUND).rev().map(proof).collect())
}

impl Graph {
    fn new(facts: &Context, sheet: &Sheet, budget: &mut Budget) -> Result<Self, OutOfBudget> {
        let of_cell = |cell: u8| sheet.marks[cell].iter().map(move |digit| (cell, digit));
        let candidates = Vec::from_iter(sheet.empty.iter().flat_map(of_cell));
        let mut graph = Self { candidates, edges: Vec::new(), removes: Vec::new() };
        let edges = graph
            .candidates
            .iter()
            .map(|&candidate| graph.edges_of(facts, sheet, candidate, budget));
        graph.edges = edges.collect::<Result<_, _>>()?;
        for _ in 0..LONGEST {
            let within = |edges: &Vec<Edge>| {
                let mut all = graph.empty_set();
                for edge in edges {
                    let further = graph
                        .removes
                        .last()
                        .into_iter()
                        .flat_map(|shorter| edge.forces.iter().map(|&next| &shorter[next]));
                    further
                        .chain([&edge.removes])
                        .for_each(|more| merge(&mut all, more, |a, b| a | b));
                }
                all
            };
            let next = graph.edges.iter().map(within).collect();
            graph.removes.push(next);
        }
        Ok(graph)
    }

    fn empty_set(&self) -> Set {
        vec![0; self.candidates.len().div_ceil(64)]
    }

    fn number(&self, candidate: Candidate) -> usize {
        self.candidates.binary_search(&candidate).expect("it is a candidate")
    }

    /// The hop with no rule, and then each whose rule removes more.
    fn edges_of(
        &self,
        facts: &Context,
        sheet: &Sheet,
        candidate: Candidate,
        budget: &mut Budget,
    ) -> Result<Vec<Edge>, OutOfBudget> {
        let plain = Hop { candidate, rule: None };
        let Some(placed) = plain.after(facts, sheet) else { return Ok(Vec::new()) };
        let (mut edges, mut rules) =
            (vec![self.edge(facts, plain, [sheet, sheet, &placed])], Vec::new());
        LINKS.iter().for_each(|link| link.list(facts, &placed, placed.changed, &mut rules));
        budget.spend(facts.work * (1 + rules.len() as u64))?;
        for rule in rules {
            let mut after = Sheet { changed: CellSet::EMPTY, ..placed };
            if rule.narrow(facts, &mut after).is_ok() && !after.changed.is_empty() {
                edges.push(self.edge(
                    facts,
                    Hop { candidate, rule: Some(rule) },
                    [sheet, &placed, &after],
                ));
            }
        }
        Ok(edges)
    }

    /// It lists only the singles that are new since `before`.
    fn edge(&self, facts: &Context, hop: Hop, [start, before, after]: [&Sheet; 3]) -> Edge {
        let (mut removes, mut forces) = (self.empty_set(), Vec::new());
        for lost in start.lost_in(after, start.empty).map(|lost| self.number(lost)) {
            removes[lost / 64] |= 1 << (lost % 64);
        }
        for (cell, digit) in before.lost_in(after, after.changed) {
            let units = facts.units().filter(|(_, unit)| unit.set.contains(cell));
            let hidden =
                units.filter_map(|(_, unit)| Some((after.places(unit.set, digit).only()?, digit)));
            let singles = hidden.chain([(cell, after.marks[cell].first())]);
            let is_new =
                |&it: &Candidate| after.empty.contains(it.0) && single(facts, after, it).is_some();
            forces.extend(singles.filter(is_new).map(|it| self.number(it)));
        }
        Edge { hop, removes, forces }
    }

    /// The candidates that chains from every one of the starts rule out. A single start can only
    /// have itself as a victim, and several cannot have any of themselves.
    fn victims(&self, starts: &[usize]) -> Vec<usize> {
        let longest = &self.removes[LONGEST - 1];
        let mut common = longest[starts[0]].clone();
        starts.iter().for_each(|&start| merge(&mut common, &longest[start], |a, b| a & b));
        let all = common
            .iter()
            .enumerate()
            .flat_map(|(word, &set)| bits(set).map(move |bit| 64 * word + bit));
        all.filter(|victim| starts.contains(victim) == (starts.len() == 1)).collect()
    }

    fn hops(&self, start: usize, victim: usize) -> Option<usize> {
        Some(1 + self.removes.iter().position(|within| has(&within[start], victim))?)
    }

    /// A shortest chain from the start to the victim's removal.
    fn branch(&self, start: usize, victim: usize) -> Vec<Hop> {
        let (edges, hops) = (&self.edges[start], self.hops(start, victim));
        if let Some(last) = edges.iter().find(|edge| has(&edge.removes, victim)) {
            return vec![last.hop.clone()];
        }
        let mut onward =
            edges.iter().flat_map(|edge| edge.forces.iter().map(move |&next| (edge, next)));
        let is_nearer =
            |&(_, next): &(&Edge, usize)| self.hops(next, victim).map(|it| it + 1) == hops;
        let (edge, next) = onward.find(is_nearer).expect("the victim is within reach");
        [vec![edge.hop.clone()], self.branch(next, victim)].concat()
    }
}
