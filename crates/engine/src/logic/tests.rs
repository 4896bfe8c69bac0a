use std::collections::BTreeSet;

use super::ladder::Rung;
use super::*;
use crate::random::Key;
use crate::testing::{disguise, puzzles, puzzles_of_every_geometry};

pub(super) fn assert_sound(puzzle: &Puzzle, step: &Step) {
    let is_true = |mark: &Mark| puzzle.solution().get(mark.cell) == Some(mark.digit);
    assert!(
        step.place.iter().all(is_true) && !step.remove.iter().any(is_true),
        "{:?}: {step:?}",
        puzzle.clues()
    );
    assert!(
        step.place.len() + step.remove.len() > 0
            && !step.cells.is_empty()
            && !step.text.contains('{')
    );
    assert!(step.technique.ratings().contains(&step.rating), "{step:?}");
    // Where a chain's assumption is true, so is all that follows from it.
    for chain in &step.chains {
        let agrees = |link: &Link| is_true(&link.mark) == link.holds;
        assert!(
            chain.iter().enumerate().all(|(i, link)| link.follows.iter().all(|&j| j < i)
                && link.follows.is_empty() == (i == 0))
        );
        assert!(
            chain[1..]
                .iter()
                .all(|link| agrees(link) || !link.follows.iter().all(|&j| agrees(&chain[j]))),
            "{step:?}"
        );
    }
}

/// Each technique is tried wherever singles are stuck, also where an easier one would come first.
#[test]
fn every_technique_occurs_and_none_contradicts_the_solution_on_any_geometry() {
    let mut seen = BTreeSet::new();
    let examples = examples().into_iter().map(|(_, _, puzzle)| puzzle);
    for puzzle in puzzles("sound", 40)
        .into_iter()
        .chain(examples)
        .chain(puzzles_of_every_geometry("sound", 2))
    {
        let oriented = Oriented::of(&puzzle, puzzle.clues().layout());
        let narrator = Logic::new().narrator(&oriented, puzzle.clues().layout());
        let mut board =
            Candidates::new(oriented.puzzle.clues().layout(), &oriented.puzzle.clues().marks());
        let mut budget = Budget(100_000);
        for _ in 0..if board.layout.size > 9 { 25 } else { 100 } {
            let mut first = None;
            for rung in Rung::ALL
                .iter()
                .filter(|rung| {
                    rung.easiest() < Rating(90) || !seen.contains(&Technique::NestedChains)
                })
                .copied()
                .collect::<Vec<_>>()
            {
                let Ok(Some(found)) = rung.find(&board, board.empty, &mut budget) else { continue };
                assert_sound(&puzzle, &narrator.step(&found, &board));
                seen.insert(found.technique);
                if matches!(
                    first.get_or_insert(found).technique,
                    Technique::FullHouse | Technique::HiddenSingle | Technique::NakedSingle
                ) {
                    break;
                }
            }
            let Some(step) = first else { break };
            step.remove.iter().for_each(|&candidate| board.remove(candidate));
            step.place.into_iter().for_each(|candidate| board.place(candidate));
        }
    }
    assert_eq!(
        Technique::ALL
            .iter()
            .filter(|technique| !technique.needs_constraints() && !seen.contains(technique))
            .collect::<Vec<_>>(),
        [&Technique::Bug; 0]
    );
}

/// Puzzles made with `--technique`.
pub(super) fn examples() -> Vec<(Technique, Rating, Puzzle)> {
    let rows = include_str!("../../../../tests/data/techniques.csv")
        .lines()
        .skip(1)
        .map(|line| line.split(',').collect::<Vec<_>>());
    rows.map(|row| (row[0].parse().unwrap(), row[1].parse().unwrap(), row[2].parse().unwrap()))
        .collect()
}

#[test]
fn a_disguise_is_explained_in_its_own_terms_with_the_same_rating() {
    let mut random = Key::of("examples").stream(0);
    for (technique, rating, original) in examples() {
        let puzzle = disguise(&original, &mut random);
        let rated = puzzle.rate().unwrap();
        assert_eq!((rated.technique, rated.se), (Some(technique), rating));
        assert_eq!(rated, original.rate().unwrap());
        assert!(rated.se_diamond <= rated.se_pearl && rated.se_pearl <= rated.se);

        let steps = puzzle.explain().unwrap();
        assert_eq!(steps.iter().map(|step| step.rating).max(), Some(rating));
        let mut position = Position::new(puzzle.clues().clone());
        for step in &steps {
            assert_sound(&puzzle, step);
            assert!(
                step.remove.iter().all(|mark| position.candidates(mark.cell).contains(&mark.digit))
            );
            position.apply(step);
        }
        assert_eq!(position.entries(), puzzle.solution());
    }
}

#[test]
fn a_spent_budget_gives_no_rating() {
    let (_, rating, puzzle) =
        examples().into_iter().find(|example| example.0 == Technique::DynamicChains).unwrap();
    let unsolved = Logic::new().budget(100).rate(&puzzle).unwrap_err();
    assert!(unsolved.out_of_budget && unsolved.reached < rating);
}

#[test]
fn following_hints_solves_a_puzzle_with_or_without_pencil_marks() {
    for (_, _, puzzle) in examples().into_iter().step_by(5) {
        for pencilled in [false, true] {
            let mut board = Position::new(puzzle.clues().clone());
            while let Hint::Step { step, then, .. } = puzzle.hint(&board).unwrap() {
                [step].iter().chain(&then).for_each(|step| board.apply(step));
                if !pencilled {
                    assert!(then.iter().rev().skip(1).all(|step| step.place.is_empty()));
                    board = Position::new(board.entries().clone());
                }
            }
            assert_eq!(board.entries(), puzzle.solution());
        }
    }
}

#[test]
fn ratings_read_and_print_in_tenths() {
    assert_eq!(
        ["7.2", "11", "1.25", "-1", "7."]
            .map(|text| text.parse().ok().map(|r: Rating| r.to_string())),
        [Some("7.2".into()), Some("11.0".into()), None, None, None]
    );
}

#[test]
fn a_digit_is_settled_exactly_where_every_spot_is_on_a_template() {
    fn on_templates(
        layout: &crate::grid::Layout,
        spots: &[u8],
        chosen: &mut Vec<u8>,
        found: &mut BTreeSet<u8>,
        all: &[u8],
    ) {
        let holds = |cells: &[u8], unit: &crate::cells::UnitCells| {
            cells.iter().filter(|cell| unit.cells.contains(cell)).count()
        };
        if layout.units.iter().all(|unit| holds(chosen, unit) == holds(all, unit).min(1)) {
            found.extend(chosen.iter());
        }
        for (i, &cell) in spots
            .iter()
            .enumerate()
            .filter(|(_, cell)| !chosen.iter().any(|c| layout.peers(*c).contains(cell)))
            .collect::<Vec<_>>()
        {
            chosen.push(cell);
            on_templates(layout, &spots[i + 1..], chosen, found, all);
            chosen.pop();
        }
    }
    let mut answers = BTreeSet::new();
    for puzzle in puzzles_of_every_geometry("templates", 2)
        .iter()
        .filter(|puzzle| puzzle.clues().layout().size <= 9)
    {
        let board = Candidates::new(puzzle.clues().layout(), &puzzle.clues().marks());
        for digit in board.layout.digits().iter().filter(|&digit| board.spots(digit).len() < 22) {
            let (spots, mut found) =
                (board.spots(digit).iter().collect::<Vec<_>>(), BTreeSet::new());
            on_templates(board.layout, &spots, &mut Vec::new(), &mut found, &spots);
            assert_eq!(board.is_settled(digit), found.len() == spots.len());
            answers.insert(board.is_settled(digit));
        }
    }
    assert_eq!(answers.len(), 2);
}

#[test]
fn a_corrected_entry_leaves_no_trace() {
    let mut board = Position::new("1..4....2..3.3.2".parse().unwrap());
    [3, 2]
        .into_iter()
        .for_each(|digit| board.place(Mark { cell: crate::Cell { row: 0, column: 1 }, digit }));
    assert_eq!(board, Position::new("12.4....2..3.3.2".parse().unwrap()));
}

/// Hands over each board of a solve, with the step that the ladder takes on it.
pub(super) fn for_each_board(puzzle: &Puzzle, mut visit: impl FnMut(&Candidates, &Deduction)) {
    let mut board = Candidates::new(puzzle.clues().layout(), &puzzle.clues().marks());
    let mut ladder = ladder::Ladder::up_to(Rating(85));
    while !board.empty.is_empty()
        && let Ok(Some(step)) = ladder.next_step(&mut board, &mut Budget(u64::MAX))
    {
        visit(&board, &step);
        step.remove.iter().for_each(|&candidate| board.remove(candidate));
        step.place.into_iter().for_each(|candidate| board.place(candidate));
    }
}

#[test]
fn keeping_to_what_has_changed_misses_no_step() {
    let all = puzzles("changed", 150).into_iter().chain(puzzles_of_every_geometry("changed", 2));
    for puzzle in all.filter(|puzzle| puzzle.clues().layout().size <= 9) {
        for_each_board(&puzzle, |board, step| {
            let find = |rung: &Rung| rung.find(board, board.empty, &mut Budget(u64::MAX)).unwrap();
            let plain = Rung::ALL.iter().find_map(find).unwrap();
            assert_eq!(format!("{step:?}"), format!("{plain:?}"));
        });
    }
}
