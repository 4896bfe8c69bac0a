//! Each shortcut against the search without it.

use std::collections::BTreeSet;

use super::hops::{Hops, Links};
use super::spreader::Spreader;
use super::*;
use crate::logic::tests::for_each_board;
use crate::solve::Puzzle;
use crate::testing::{puzzles, puzzles_of_every_geometry};

/// It has more candidates than one batch, and needs nested chains.
const HARD: &str =
    "98.7..6..7...5......4..8.7.4....9.3...83..2....3.1.....4...7.8....6....2...5..1..";

fn told(proofs: Proofs<u8>) -> Vec<String> {
    let tell = |proof: proof::Proof<u8>| {
        format!("{:?} {} {:?}", proof.deduction, proof.length, proof.relies_on)
    };
    proofs.into_sorted().map(tell).collect()
}

/// Graphs where chains are needed, each in the frame of the first of its solve, and afresh.
fn for_each_graph(mut visit: impl FnMut(&Graph<u8>, &Graph<u8>)) {
    let (mut batches, others) = (BTreeSet::new(), puzzles_of_every_geometry("reach", 1));
    for puzzle in puzzles("reach", 80).into_iter().chain(others) {
        let layout = puzzle.clues().layout();
        let first = Graph::new(Candidates::new(layout, &puzzle.clues().marks()));
        let mut left = 6;
        for_each_board(&puzzle, |board, step| {
            if step.rating >= Rating(40) && left > 0 {
                let board = Candidates::new(layout, &board.marks);
                visit(&first.narrowed(board.clone()), &Graph::new(board));
                batches.insert(first.batches().min(2));
                left -= 1;
            }
        });
    }
    assert_eq!(batches.len(), 2);
}

#[test]
fn simple_chains_are_those_of_a_search_from_every_candidate() {
    let mut kinds = BTreeSet::new();
    for_each_graph(|narrowed, fresh| {
        for count in [|_: &Graph<u8>| 1, |graph: &Graph<u8>| graph.candidates.len()] {
            let mut quick = Proofs::for_each_of(count(narrowed));
            simple::search(narrowed, &mut quick);
            let mut plain = Proofs::for_each_of(count(fresh));
            for links in [Links::X, Links::Y, Links::Mixed] {
                let hops = Hops::new(fresh, links, |_| true);
                simple::search_from(&hops, &fresh.all(), &(0..=u16::MAX), &mut plain);
            }
            assert_eq!(told(quick), told(plain));
        }
        let step = Method::Simple.find(&fresh.board, &mut Budget(u64::MAX)).unwrap();
        kinds.extend(step.map(|step| step.technique));
    });
    assert!(kinds.contains(&Technique::MixedCycle) && kinds.contains(&Technique::ForcingChain));
}

#[test]
fn no_slot_whose_branches_agree_is_passed_over() {
    for_each_graph(|graph, _| {
        let (notebook, budget) = (&mut Notebook::default(), &mut Budget(0));
        let mut spreader = Spreader::new(graph, Method::Multiple);
        let kept = graph.reach().slots_that_agree(graph);
        for slot in (0..graph.slots.len() as u16).filter(|slot| !kept.contains(slot)) {
            let spread = |number: u16| spreader.spread(number * 2 + 1, notebook, budget).unwrap();
            let branches = Vec::from_iter(graph.left_in(slot).map(spread));
            let [first, _, ..] = &branches[..] else { continue };
            for node in first.consequences() {
                let is_common = branches.iter().all(|branch| branch.node_of(node.claim).is_some());
                assert!(!is_common || graph.in_cell(node.claim / 2) < 2);
            }
        }
    });
}

#[test]
fn memory_changes_neither_a_step_nor_its_charge() {
    let puzzle: Puzzle = HARD.parse().unwrap();
    let mut board = Candidates::new(puzzle.clues().layout(), &puzzle.clues().marks());
    let mut memory = Memory::default();
    for limit in [u64::MAX, 100_000, u64::MAX] {
        for method in [Method::Multiple, Method::Dynamic(1), Method::Dynamic(3), Method::Dynamic(5)]
        {
            let limit = if method == Method::Dynamic(5) { limit.min(50_000) } else { limit };
            let (mut charged, mut plainly_charged) = (Budget(limit), Budget(limit));
            let step = method.find_next(&board, &mut memory, &mut charged);
            let (graph, mut proofs) = (Graph::new(board.clone()), Proofs::one());
            let plain = method
                .search(&graph, &mut proofs, &mut Notebook::full(), &mut plainly_charged)
                .map(|()| proofs.into_sorted().next().map(|proof| proof.deduction));
            assert_eq!(format!("{step:?} {charged:?}"), format!("{plain:?} {plainly_charged:?}"));
        }
        let is_wrong = |&(cell, digit): &(u8, u8)| puzzle.solution().digit(cell) != digit;
        let wrong = board.within((board.empty, board.layout.digits())).find(is_wrong);
        board.remove(wrong.unwrap());
    }
}
