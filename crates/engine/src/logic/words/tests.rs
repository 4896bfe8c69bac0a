//! The sentences are read back, and held against the board that they speak of.

use super::telling::MOST_STATEMENTS;
use crate::logic::tests::examples;
use crate::testing::puzzles;
use crate::{Cell, Logic, Mark, Position, Puzzle, Step, Technique};

/// From `generate --seed words --se 9.0..9.1`.
const HARD: [&str; 2] = [
    "34...9.......8..4...13.2.7...7.1...45...3..17......2..2...9......5.......39.74..8",
    ".7.6..2..5..........479.3.635....7..4..23...9.8........1..54......8..........14.7",
];

type Claim = (Mark, bool);

/// Each step of some solves, with the board before it.
fn for_each_step(logic: Logic, mut visit: impl FnMut(&Step, &Position)) {
    let examples = examples().into_iter().map(|(_, _, puzzle)| puzzle);
    let is_classic = |puzzle: &Puzzle| puzzle.clues().geometry().is_classic_9x9();
    let hard = HARD.map(|text| text.parse::<Puzzle>().unwrap());
    for puzzle in puzzles("words", 150).into_iter().chain(examples.filter(is_classic)).chain(hard) {
        let mut board = Position::new(puzzle.clues().clone());
        let visit = |step: Step| {
            visit(&step, &board);
            board.apply(&step);
            true
        };
        logic.explain(&puzzle, visit).unwrap();
    }
}

fn cell(text: &str) -> Cell {
    let number = |at: usize| usize::from(text.as_bytes()[at] - b'1');
    Cell { row: number(1), column: number(3) }
}

/// `r1c2 is not 3`, `r1c2<>3` or `r1c2=3`, perhaps with a cause in brackets.
fn claim(text: &str) -> Claim {
    let text = text.split(" (").next().unwrap().trim().trim_end_matches(['.', ':']);
    let digit = text.bytes().last().unwrap() - b'0';
    (Mark { cell: cell(text), digit }, !text.contains("<>") && !text.contains("not"))
}

/// Whether one step of plain logic leads from the premises to the result.
fn follows(board: &Position, premises: &[Claim], (mark, holds): Claim) -> bool {
    let geometry = board.entries().geometry();
    let is_out = |own: Mark| {
        let denies = |&(other, holds): &Claim| match holds {
            true if other.cell == own.cell => other.digit != own.digit,
            true => {
                other.digit == own.digit && geometry.peers(own.cell).any(|peer| peer == other.cell)
            }
            false => other == own,
        };
        !board.candidates(own.cell).contains(&own.digit) || premises.iter().any(denies)
    };
    let is_naked = || (1..=9).all(|digit| digit == mark.digit || is_out(Mark { digit, ..mark }));
    let is_hidden = |cells: &[Cell]| {
        cells.contains(&mark.cell)
            && cells.iter().all(|&cell| cell == mark.cell || is_out(Mark { cell, ..mark }))
    };
    if holds {
        is_naked() || geometry.units().any(|unit| is_hidden(&Vec::from_iter(unit.cells())))
    } else {
        is_out(mark)
    }
}

#[test]
fn every_so_and_every_arrow_follows_from_what_it_cites() {
    let (mut sentences, mut joins) = (0, 0);
    for_each_step(Logic::new().whole_proofs(true), |step, board| {
        let mut known: Vec<Claim> = Vec::new();
        for line in step.text.lines().filter(|_| !step.chains.is_empty()) {
            let line = match line.strip_prefix("If ") {
                Some(rest) => {
                    known = vec![claim(rest.split(',').next().unwrap())];
                    sentences += usize::from(rest.contains(", so "));
                    rest.replace(", then ", " -> ").replace(", so ", " -> ")
                }
                None => line.to_owned(),
            };
            let parts: Vec<&str> = line.split(" -> ").collect();
            for pair in parts.windows(2) {
                let premises: Vec<Claim> = pair[0].split(" & ").map(claim).collect();
                joins += usize::from(premises.len() > 1);
                assert!(premises.iter().all(|premise| known.contains(premise)), "{line} in {step}");
                assert!(
                    pair[1].contains("(by ") || follows(board, &premises, claim(pair[1])),
                    "{line} in {step}"
                );
                known.push(claim(pair[1]));
            }
        }
    });
    assert!(sentences > 10 && joins > 10, "{sentences} {joins}");
}

#[test]
fn a_single_names_digits_that_are_on_the_board_and_leave_it_no_choice() {
    let mut explained = 0;
    for_each_step(Logic::new(), |step, board| {
        if !matches!(step.technique, Technique::HiddenSingle | Technique::NakedSingle) {
            return;
        }
        assert!(
            step.blockers.iter().all(|mark| board.entries().get(mark.cell) == Some(mark.digit))
        );
        if !step.text.contains("already ruled out") {
            let mut bare = Position::new(crate::Grid::empty(board.entries().geometry()));
            for &filled in step.area.iter().filter(|&&cell| board.entries().get(cell).is_some()) {
                bare.remove(Mark { cell: filled, digit: step.place[0].digit });
            }
            let blockers: Vec<Claim> = step.blockers.iter().map(|&mark| (mark, true)).collect();
            assert!(follows(&bare, &blockers, (step.place[0], true)), "{step}");
            explained += 1;
        }
    });
    assert!(explained > 1000);
}

#[test]
fn a_wing_names_its_pivot_and_pincers_with_their_candidates() {
    let mut wings = 0;
    for_each_step(Logic::new(), |step, board| {
        if !step.technique.name().ends_with("yz-wing") && step.technique != Technique::XyWing {
            return;
        }
        assert!(step.text.contains("pivot") && step.text.contains("pincer"), "{step}");
        for &cell in &step.cells {
            let marks: String = board.candidates(cell).iter().map(u8::to_string).collect();
            assert!(step.text.contains(&format!("{cell} ({marks})")), "{step}");
        }
        wings += 1;
    });
    assert!(wings > 20);
}

#[test]
fn a_long_proof_is_summed_up_unless_the_whole_is_asked_for() {
    let text = "....9..3..8.1....5..9..6...8...1......24..6....7..9...7.4...2...9..8....3...5...4";
    let puzzle: Puzzle = text.parse().unwrap();
    let [short, whole] = [false, true].map(|whole| {
        let mut first = None;
        let keep = |step: Step| first.insert(step).chains.concat().len() <= MOST_STATEMENTS;
        Logic::new().whole_proofs(whole).explain(&puzzle, keep).unwrap();
        first.unwrap()
    });
    assert!(short.is_summary && !whole.is_summary && short.chains == whole.chains);
    assert!(short.text.len() < 600 && whole.text.len() > 2 * short.text.len(), "{short}");
}
