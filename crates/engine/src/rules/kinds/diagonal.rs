//! The two long diagonals. As a piece, each is a cage, which can be turned like any other.

use super::CAGE;
use crate::cells::Cell;
use crate::rules::renaming::Turn;
use crate::rules::{FPuzzles, Kind, Pen, Rule, Shape};

pub static DIAGONAL_UP: Kind = Kind {
    name: "diagonal-up",
    noun: "rising diagonal",
    sentence: "No digit repeats on a marked diagonal.",
    meaning: "No digit repeats on the diagonal from the bottom left to the top right.",
    fpuzzles: FPuzzles::Switch("diagonal+"),
    compile: |_, compiler| compiler.group(&up(compiler.size())),
    pieces: |_, size| vec![Rule::new(&CAGE, up(size))],
    turn,
    rename: |rule, _| Some(rule),
    draw: |_, pen| draw(up(pen.size), pen),
    ..Kind::USUAL
};

pub static DIAGONAL_DOWN: Kind = Kind {
    name: "diagonal-down",
    noun: "falling diagonal",
    sentence: "No digit repeats on a marked diagonal.",
    meaning: "No digit repeats on the diagonal from the top left to the bottom right.",
    fpuzzles: FPuzzles::Switch("diagonal-"),
    compile: |_, compiler| compiler.group(&down(compiler.size())),
    pieces: |_, size| vec![Rule::new(&CAGE, down(size))],
    turn,
    rename: |rule, _| Some(rule),
    draw: |_, pen| draw(down(pen.size), pen),
    ..Kind::USUAL
};

/// The diagonals swap if the falling one no longer falls.
fn turn(rule: Rule, turn: &Turn) -> Option<Rule> {
    let stays = turn.right[0] + turn.down[0] == turn.right[1] + turn.down[1];
    let kind = if stays == (*rule.kind == DIAGONAL_UP) { &DIAGONAL_UP } else { &DIAGONAL_DOWN };
    Some(Rule { kind, ..rule })
}

fn up(size: usize) -> Vec<u8> {
    (0..size).map(|row| (row * size + size - 1 - row) as u8).collect()
}

fn down(size: usize) -> Vec<u8> {
    (0..size).map(|row| (row * size + row) as u8).collect()
}

fn draw(cells: Vec<u8>, pen: &mut Pen) {
    let cells = cells.into_iter().map(|cell| Cell::at(cell.into(), pen.size)).collect();
    pen.draw(Shape::Diagonal { cells });
}
