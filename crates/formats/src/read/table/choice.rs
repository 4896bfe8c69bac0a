//! Which column holds the puzzles, and what the columns are called.

use crate::exchange;
use crate::read::board::alphabet::{has_blanks, is_grid};
use crate::read::board::likeness::{holds_cells, is_full, resembles_grid};
use crate::read::board::{samurai, symbols_in};
use crate::read::error::{PuzzleColumns, ReadError, Result};
use crate::read::named;
use crate::read::row::Row;
use crate::read::shapes::{Ground, Hint, Shapes};
use crate::read::wanted::Wanted;

/// Likeliest first.
pub const PUZZLE_NAMES: [&str; 11] = [
    "puzzle",
    "puzzles",
    "quizzes",
    "quiz",
    "question",
    "questions",
    "sudoku",
    "problem",
    "board",
    "grid",
    "data",
];
pub const SOLUTION_NAMES: [&str; 5] = ["solution", "solutions", "answer", "answers", "solved"];
/// Columns that look like grids, and are neither puzzles nor solutions.
pub const DERIVED_NAMES: [&str; 2] = ["regions", "canonical"];

pub fn is_one_of(name: &str, names: &[&str]) -> bool {
    names.iter().any(|known| known.eq_ignore_ascii_case(name))
}

/// Whether grids under this name go with a puzzle, and are not puzzles themselves.
pub fn is_companion(name: &str) -> bool {
    is_one_of(name, &SOLUTION_NAMES) || is_one_of(name, &DERIVED_NAMES)
}

/// Whether a column of this name states a part of the puzzle, or its solution.
pub fn has_meaning(name: &str) -> bool {
    is_companion(name)
        || is_one_of(name, &PUZZLE_NAMES)
        || is_one_of(name, &["variant", "constraints"])
}

/// Whether a cell holds a puzzle, sound or damaged.
pub fn holds_puzzle(cell: &str) -> bool {
    resembles_grid(&symbols_in(cell)) || cell.len() > 12 && exchange::is_known(cell)
}

/// Whether a cell holds a puzzle, or cages or regions for a whole board.
pub fn holds_board(cell: &str) -> bool {
    holds_puzzle(cell) || Shapes::of_text("", cell).divide_board()
}

/// Chooses the puzzle column: the one that is asked for, or one with a usual name that holds
/// puzzles, or the only one that holds puzzles. Where cages are all there is, it is past the last.
pub fn puzzle_column(names: &[String], rows: &[Row], wanted: Wanted) -> Result<usize> {
    let Some(answer) = names.iter().position(|name| wanted.is_answer(name)) else {
        return choose(names, rows, wanted.puzzle);
    };
    let refusal =
        |cause: &str| ReadError::new(format!("{:?} holds the answers, {cause}", names[answer]));
    if wanted.puzzle.is_some() {
        let column = choose(names, rows, wanted.puzzle)?;
        return if column == answer {
            Err(refusal("so it cannot hold the puzzles"))
        } else {
            Ok(column)
        };
    }
    let others = Vec::from_iter((0..names.len()).filter(|&column| column != answer));
    if others.is_empty() {
        return Err(refusal("and there is no column of puzzles"));
    }
    let names = Vec::from_iter(others.iter().map(|&column| names[column].clone()));
    let without = |row: &Row| Row::of(row.line, others.iter().map(|&column| row.exact(column)));
    let column = choose(&names, &Vec::from_iter(rows.iter().map(without)), None)?;
    Ok(others.get(column).copied().unwrap_or(others.len() + 1))
}

fn choose(names: &[String], rows: &[Row], wanted: Option<&str>) -> Result<usize> {
    let named =
        |name: &str| names.iter().position(|column| column.eq_ignore_ascii_case(name.trim()));
    if let Some(wanted) = wanted {
        let numbered = wanted
            .parse()
            .ok()
            .filter(|number| (1..=names.len()).contains(number))
            .map(|number: usize| number - 1);
        return named(wanted).or(numbered).ok_or_else(|| {
            ReadError::new(format!(
                "there is no column {wanted:?}: the columns are {}",
                names.join(", ")
            ))
        });
    }
    let holds =
        |column: usize, test: &dyn Fn(&str) -> bool| rows.iter().any(|row| test(row.cell(column)));
    // A map of cages or regions can look just like a puzzle.
    let divides_board = |column: usize| {
        let mut filled = rows.iter().filter(|row| !row.cell(column).is_empty()).take(3);
        filled.any(|row| Shapes::of_text(&names[column], &row.exact(column)).divide_board())
    };
    let maps = Vec::from_iter((0..names.len()).filter(|&column| divides_board(column)));
    let usual =
        || PUZZLE_NAMES.iter().filter_map(|name| named(name)).filter(|it| !maps.contains(it));
    if let Some(column) = usual().find(|&column| holds(column, &holds_puzzle)) {
        return Ok(column);
    }
    let with = |test: &dyn Fn(&str) -> bool| {
        Vec::from_iter((0..names.len()).filter(|&column| {
            !is_companion(&names[column]) && !maps.contains(&column) && holds(column, test)
        }))
    };
    let is_open = |symbols: &str| is_grid(symbols) && has_blanks(symbols);
    match with(&|cell| is_open(&symbols_in(cell)))[..] {
        [] if rows.iter().take(20).any(|row| is_all_cages(names, row)) => return Ok(names.len()),
        [] => {}
        [column] => return Ok(column),
        [a, b, c, d, e]
            if samurai::order(&[a, b, c, d, e].map(|it| symbols_in(rows[0].cell(it))))
                .is_some() =>
        {
            return Ok(a);
        }
        [a, b, ..] => {
            let cause = format!("both {:?} and {:?} hold puzzles", names[a], names[b]);
            return Err(ReadError::of_columns(PuzzleColumns::Unclear, cause));
        }
    }
    let is_solved = |cell: &str| is_full(&symbols_in(cell));
    let unsolved =
        with(&|cell| (holds_puzzle(cell) || named::clues(cell).is_some()) && !is_solved(cell));
    let solved = with(&is_solved)
        .into_iter()
        .chain((0..names.len()).filter(|&column| holds(column, &is_solved)));
    // A prompt may spell out its puzzle in any way, so a few digits among words are enough.
    let is_prompt = |cell: &str| {
        let digits = cell.matches(|symbol: char| symbol.is_ascii_digit()).count();
        cell.split_whitespace().count() > 2 && digits >= 4 && cell.len() > 32
    };
    let buried = with(&|cell| (holds_cells(cell) || is_prompt(cell)) && !is_solved(cell));
    let cause = match (usual().chain(unsolved).next(), solved.into_iter().next(), buried.first()) {
        (Some(column), ..) | (None, Some(column), None) => return Ok(column),
        (None, Some(solved), Some(&buried)) => {
            let cause = format!(
                "{:?} holds solved grids, and any puzzles in {:?} stand among other text",
                names[solved], names[buried]
            );
            return Err(ReadError::of_columns(PuzzleColumns::Unclear, cause));
        }
        (None, None, _) => match (0..names.len())
            .find(|&column| holds(column, &|cell| is_grid(&symbols_in(cell))))
        {
            Some(column) => return Ok(column),
            None => format!("no column holds puzzles: the columns are {}", names.join(", ")),
        },
    };
    Err(ReadError::of_columns(PuzzleColumns::NoneFound, cause))
}

/// Whether the row's cages cover a board, and it has no grid of clues, not even a damaged one.
fn is_all_cages(names: &[String], row: &Row) -> bool {
    let mut shapes = Shapes::default();
    for (column, name) in names.iter().enumerate() {
        shapes.add(column, Hint::of(name), &row.exact(column));
    }
    let Some(size) = shapes.caged_size() else { return false };
    let clues = &vec![false; size * size];
    let stating = shapes.readings(Ground { size, extent: size, clues }).map(|it| it.columns);
    let is_clues = |column: usize| {
        let cell = row.cell(column);
        !is_companion(&names[column]) && holds_puzzle(cell) && !is_full(&symbols_in(cell))
    };
    stating.is_ok_and(|stating| (0..names.len()).all(|it| stating.contains(&it) || !is_clues(it)))
}

/// Gives every column a name of its own.
pub fn distinct_names<'a>(names: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut all: Vec<String> = Vec::new();
    let mut taken = std::collections::HashSet::new();
    for (number, name) in (1..).zip(names) {
        let mut name = if name.is_empty() { format!("column_{number}") } else { name.to_owned() };
        while !taken.insert(name.to_lowercase()) {
            name = format!("{name}_{number}");
        }
        all.push(name);
    }
    all
}
