//! What one line of free text is: a puzzle, a row of one, a rule, a comment or words.

use super::symbols::{
    SIZES, fits, has_blanks, is_frame, is_grid, is_mostly_cells, resembles_grid, unframed,
};
use crate::grid::digit_of;

/// What qqwing prints beside a puzzle.
const QQWING_LINES: [&str; 8] = [
    "Number of ",
    "Difficulty: ",
    "Time: ",
    "The solution ",
    "There is ",
    "There are ",
    "Puzzle has ",
    "Puzzle is ",
];

#[derive(Debug, PartialEq)]
pub(super) enum Shape {
    Empty,
    /// A comment, a code fence, or a generator's statistics.
    Remark,
    /// A drawn line. If it has no corners, it could also be a row of so many blanks.
    Rule(Option<String>),
    /// Grids written out in full, and the other words of the line.
    Grids(Vec<String>, Vec<String>),
    /// The symbols of what may be one row.
    Row(String),
    /// What was meant as a whole grid.
    Broken(String),
    Words,
}

/// `small_lines` says that 16 symbols are a 4x4 grid, not a row of a 16x16.
pub(super) fn shape(line: &str, small_lines: bool) -> Shape {
    let line = line.trim_matches(|c: char| c.is_whitespace() || c == '\x1A');
    let is_numbered = line.strip_prefix('#').is_some_and(|rest| {
        rest.split_once(' ')
            .is_some_and(|(number, _)| number.len() < 10 && number.parse::<u32>().is_ok())
    });
    let is_instruction =
        line.split_once(". Round: ").is_some_and(|(number, _)| number.parse::<u32>().is_ok());
    let is_timing = line.ends_with(" seconds.")
        && [" generated in ", " solved in "].iter().any(|words| line.contains(words));
    if line.is_empty() {
        return Shape::Empty;
    } else if line.starts_with('#') && !is_numbered
        || is_instruction
        || is_timing
        || ["//", "```"].iter().any(|start| line.starts_with(start))
        || QQWING_LINES.iter().any(|start| line.starts_with(start)) && !has_grid(line)
    {
        return Shape::Remark;
    }
    // A mark before the puzzle is part of its label, as in "Puzzle #12".
    let comment = [" #", "\t#", " //"]
        .iter()
        .flat_map(|mark| line.match_indices(mark).take(4))
        .map(|(at, _)| at);
    let code = &line[..comment
        .filter(|&at| has_grid(&line[..at]) || !has_grid(&line[at..]))
        .min()
        .unwrap_or(line.len())];
    let bare = unframed(code);
    let is_drawn = |c: char| "-+=*_~.".contains(c);
    if bare.chars().all(is_drawn)
        && (bare.is_empty() || bare.contains(['-', '=', '_', '~', '+', '*']))
    {
        let uniform = bare.chars().all(|c| bare.starts_with(c) && digit_of(c).is_some());
        return Shape::Rule(Some(bare).filter(|bare| uniform && SIZES.contains(&bare.len())));
    }

    let words: Vec<&str> = code
        .split(|c: char| c.is_whitespace() || ",;|\"'".contains(c))
        .filter(|word| !word.is_empty())
        .flat_map(|word| {
            let is_joined = word.split([':', '=']).filter(|part| is_grid(part)).count() > 1;
            word.split(move |c| is_joined && ":=".contains(c))
        })
        .collect();
    let symbols = |word: &str| {
        word.rsplit([':', '='])
            .find(|part| !part.is_empty())
            .unwrap_or("")
            .trim_matches(is_frame)
            .to_owned()
    };
    let is_whole = |text: &str| is_grid(text) && (text.len() > 16 || small_lines);
    let longest = words
        .iter()
        .map(|word| symbols(word))
        .filter(|text| is_whole(text) || resembles_grid(text) && text.len() != 16)
        .max_by_key(|text| (has_blanks(text), text.len()));
    match longest {
        Some(best) if is_whole(&best) => {
            // A full grid beside a puzzle is its solution or its regions.
            let is_puzzle = |text: &str| {
                is_whole(text) && text.len() == best.len() && (text == best || has_blanks(text))
            };
            let (grids, others): (Vec<&str>, Vec<&str>) =
                words.into_iter().partition(|word| is_puzzle(&symbols(word)));
            let amount = if has_blanks(&best) { grids.len() } else { 1 };
            Shape::Grids(
                grids.into_iter().map(symbols).take(amount).collect(),
                others.into_iter().map(str::to_owned).collect(),
            )
        }
        _ if is_grid(&bare) && bare.len() > 16 => Shape::Grids(vec![bare], Vec::new()),
        Some(broken) => Shape::Broken(broken),
        None if is_mostly_cells(&bare, 20) => Shape::Broken(bare),
        None if is_date(code) => Shape::Words,
        None if is_mostly_cells(&bare, 3) || bare.len() >= 11 && fits(&bare, 16) => {
            Shape::Row(bare)
        }
        None => Shape::Words,
    }
}

fn is_date(text: &str) -> bool {
    ['-', '.', '/'].into_iter().any(|mark| {
        let parts: Vec<&str> = text.trim().split(mark).collect();
        let lengths: Vec<usize> = parts.iter().map(|part| part.len()).collect();
        matches!(lengths[..], [4, 2, 2] | [2, 2, 4])
            && parts.iter().all(|part| part.parse::<u32>().is_ok())
    })
}

fn has_grid(text: &str) -> bool {
    text.split(is_frame).any(resembles_grid)
}
