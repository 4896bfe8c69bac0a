//! Cells that hold the same digits: palindromes and clones. The pieces of both are clones of one cell.

use crate::cells::Cell;
use crate::rules::rule::Cells;
use crate::rules::{Compiler, FPuzzles, Kind, LineStyle, Pen, Rule, Shape};

pub static PALINDROME: Kind = Kind {
    name: "palindrome",
    noun: "palindrome",
    sentence: "A plain grey line (palindrome) reads the same from both ends.",
    meaning: "The digits read the same from both ends.",
    fpuzzles: FPuzzles::Line("palindrome", None),
    cells: Cells::LINE,
    compile,
    pieces,
    rename: |rule, _| Some(rule),
    draw: |_, pen| pen.line(LineStyle::Plain),
    ..Kind::USUAL
};

pub static CLONE: Kind = Kind {
    name: "clone",
    noun: "clone",
    sentence: "Shaded areas with the same letter (clones) hold the same digits in the same places.",
    meaning: "The second half of the cells repeats the digits of the first half, in the same \
              order.",
    // Its pieces are pairs, whose order does not matter.
    cells: Cells { ordered: 0, ..Cells::LINE },
    compile: |rule, compiler| match rule.cells.len() % 2 {
        0 => compile(rule, compiler),
        _ => Err("its cells must make two equal halves".into()),
    },
    pieces,
    rename: |rule, _| Some(rule),
    draw: draw_clone,
    ..Kind::USUAL
};

/// Each two different cells that hold one digit.
fn pairs(rule: &Rule) -> Vec<[u8; 2]> {
    let (cells, half) = (&rule.cells, rule.cells.len() / 2);
    let twin = |at: usize| if *rule.kind == CLONE { half + at } else { cells.len() - 1 - at };
    (0..half).map(|at| [cells[at], cells[twin(at)]]).filter(|[a, b]| a != b).collect()
}

fn compile(rule: &Rule, compiler: &mut Compiler) -> Result<(), String> {
    compiler.relate(pairs(rule), |a, b| a == b);
    Ok(())
}

fn pieces(rule: &Rule, _: usize) -> Vec<Rule> {
    pairs(rule).into_iter().map(|pair| Rule::new(&CLONE, pair)).collect()
}

/// Each clone takes the next letter. But clones of single cells share a letter if they share a cell.
fn draw_clone(_: &Rule, pen: &mut Pen) {
    let letters = pen.drawn.iter().filter_map(|shape| match shape {
        Shape::Clones { cells, letter } => Some((&cells[..], *letter)),
        _ => None,
    });
    let is_linked = |cells: &[Cell]| {
        cells.len() == 2 && pen.cells.len() == 2 && cells.iter().any(|it| pen.cells.contains(it))
    };
    let shared = letters.clone().find(|(cells, _)| is_linked(cells)).map(|(_, letter)| letter);
    let unused = || ('a'..).find(|&new| letters.clone().all(|(_, letter)| letter != new));
    let letter = shared.or_else(unused).expect("there are more characters than rules");
    pen.draw(Shape::Clones { cells: pen.cells.clone(), letter });
}
