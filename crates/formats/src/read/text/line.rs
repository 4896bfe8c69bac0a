//! One line of free text: its comment, the puzzles that are written out on it, and their labels.

use engine::Variant;
use engine::internal::{Board, implied_by};

use crate::exchange;
use crate::read::board::alphabet::{has_blanks, is_blank, is_cell, is_grid};
use crate::read::board::board_in;
use crate::read::board::likeness::{
    holds_cells, is_full, is_mostly_cells, resembles_grid, resembles_open_grid,
};
use crate::read::board::words::{is_bar, is_frame, unframed};
use crate::read::named;
use crate::read::shapes::Shapes;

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

/// What ninefold calls the grids that it lists under a drawing. They belong to that puzzle.
const FACTS: [&str; 4] = ["regions", "canonical", "link", "input_solution"];

/// The puzzles on a line, sound or damaged, and what else it says.
#[derive(Default)]
pub struct Found<'a> {
    pub puzzles: Vec<String>,
    pub words: Vec<&'a str>,
    pub variant: &'a str,
    pub regions: &'a str,
}

/// Forums put `[code]` and `[/code]` around a grid, often on its own lines. Mail quotes it with `>`,
/// and a web page keeps its columns with spaces that do not break.
pub fn remove_markup(line: &mut String) {
    if line.starts_with('>') {
        *line = line.trim_start_matches(['>', ' ']).into();
    }
    if line.contains('\u{A0}') {
        *line = line.replace('\u{A0}', " ");
    }
    if line.contains('[') {
        for tag in ["[code]", "[/code]", "[CODE]", "[/CODE]"] {
            *line = line.replace(tag, "");
        }
    }
}

/// Whether the line is a comment, a code fence, or a generator's statistics.
pub fn is_remark(line: &str) -> bool {
    let line = line.trim();
    let is_number = |text: &str| text.len() < 10 && text.parse::<u32>().is_ok();
    let is_comment = |rest: &str| {
        let is_numbered = rest.split_once(' ').is_some_and(|(number, _)| is_number(number));
        let has_hashes_for_blanks = rest.trim_start_matches('#').contains('#')
            && rest.chars().all(|c| c == '#' || c.is_ascii_digit());
        !is_numbered && !has_hashes_for_blanks
    };
    line.strip_prefix('#').is_some_and(is_comment)
        || ["//", "```", "\x1A"].iter().any(|start| line.starts_with(start))
        || line.split_once(". Round: ").is_some_and(|(number, _)| is_number(number))
        || line.ends_with(" seconds.")
            && [" generated in ", " solved in "].iter().any(|words| line.contains(words))
        || QQWING_LINES.iter().any(|start| line.starts_with(start)) && !has_grid(line)
}

/// The line without a trailing `#` or `//` comment. A `#` before the puzzle is part of its label, as
/// in "Puzzle #12", and one between bars tags a cell.
pub fn without_comment(line: &str) -> &str {
    let line = line.trim_end_matches(|c: char| c.is_whitespace() || c == '\x1A');
    let marks = [" #", "\t#", " //"].iter().flat_map(|mark| line.match_indices(mark).take(4));
    let is_comment =
        |&at: &usize| has_grid(&line[..at]) || !has_grid(&line[at..]) && !line.ends_with(is_bar);
    &line[..marks.map(|(at, _)| at).filter(is_comment).min().unwrap_or(line.len())]
}

fn has_grid(text: &str) -> bool {
    text.split(is_frame).any(resembles_grid) || text.split(' ').any(exchange::is_known)
}

/// Nothing, if the line is only words.
pub fn puzzles_on(line: &str) -> Option<Found<'_>> {
    let line = line.trim();
    let only = |puzzle: String| Found { puzzles: vec![puzzle], ..Found::default() };
    if is_grid(line) && line.contains(char::is_alphanumeric) {
        return Some(only(line.into()));
    } else if lists_facts(line) {
        return None;
    } else if let Some(clues) = named::hodoku(line) {
        return Some(only(clues));
    } else if let Some(found) = exchanged(line) {
        return Some(found);
    }
    let found = among_words(line);
    if found.puzzles.iter().any(|puzzle| is_grid(puzzle)) {
        return Some(found);
    }
    let whole = board_in(line);
    if is_grid(&whole.symbols) {
        return Some(only(if whole.is_bare() { whole.symbols.into_owned() } else { line.into() }));
    } else if !found.puzzles.is_empty() {
        return Some(found);
    }
    let symbols = unframed(line);
    if is_mostly_cells(&symbols, 20) && symbols.contains(char::is_alphanumeric) {
        return Some(only(if line.contains("   ") { line.into() } else { symbols }));
    }
    holds_cells(&found.words.join(" ")).then(|| only(line.into()))
}

/// Whether the line is like `index 0, variant jigsaw, regions …`, which ninefold writes under a drawing.
fn lists_facts(line: &str) -> bool {
    let is_fact = |part: &str| part.split_once(' ').is_some_and(|(name, _)| FACTS.contains(&name));
    line.contains(", ")
        && line.split(", ").any(is_fact)
        && line.split(", ").all(|part| is_fact(part) || !has_grid(part))
}

/// A link with rules, or a killer. Mail programs turn the `+` of a link into a space.
fn exchanged(line: &str) -> Option<Found<'_>> {
    let (mut known, mut words): (Vec<&str>, Vec<&str>) =
        line.split_whitespace().map(without_link_markup).partition(|word| exchange::is_known(word));
    let first = *known.first()?;
    if !words.is_empty() && line.starts_with(first) && exchange::import(first).is_err() {
        (known, words) = (vec![line], Vec::new());
    }
    Some(Found {
        puzzles: known.into_iter().map(str::to_owned).collect(),
        words,
        ..Found::default()
    })
}

/// The address in `[url=…]text[/url]`, `[text](…)` or `<…>`.
fn without_link_markup(word: &str) -> &str {
    let mut parts = word.split(['[', ']', '(', ')', '<', '>', '"', '`']);
    let address = word.contains("://").then(|| parts.find(|part| part.contains("://"))).flatten();
    address.map_or(word, |address| address.trim_start_matches("url="))
}

/// Whether the word is the start of a puzzle that has this solution.
fn is_start_of(word: &str, solution: &str) -> bool {
    let agrees = |(symbol, digit): (char, char)| symbol == digit || is_cell(symbol, 0);
    (9..solution.len()).contains(&word.len())
        && has_blanks(word)
        && word.contains(|symbol| !is_cell(symbol, 0))
        && word.chars().zip(solution.chars()).all(agrees)
}

/// Takes the variant and the regions from the words of a line. Any other name, such as "killer", is
/// only a label, since it tells no rule.
fn take_rules<'a>(words: &mut Vec<&'a str>) -> (&'a str, &'a str) {
    let has_own_rules = |word: &&str| {
        word.parse().is_ok_and(|it: Variant| it.has_constraints() && implied_by(it, 9).is_some())
    };
    let is_map = |word: &&str| Shapes::of_text("", word).divide_board();
    let regions = match words[..] {
        [_, .., "jigsaw", _] => words.pop(),
        [_, _, ..] if words.iter().filter(|word| is_grid(word) || is_map(word)).count() > 1 => {
            words.iter().position(is_map).map(|position| words.remove(position))
        }
        _ => None,
    };
    let names_board = |name: &str| {
        let mut boards = words.iter().filter_map(|word| Board::overlapping_with(word.len()));
        boards.any(|board| board.variant.name() == name)
    };
    let variant = match words[..] {
        [_, .., "x" | "classic"] => words.pop(),
        [_, .., "jigsaw"] if regions.is_some() => words.pop(),
        [_, .., last] if names_board(last) => words.pop(),
        _ => words.iter().position(has_own_rules).map(|position| words.remove(position)),
    };
    (variant.unwrap_or_default(), regions.unwrap_or_default())
}

/// The puzzles that are each one word. Beside the longest, a number of another length is a label.
fn among_words(line: &str) -> Found<'_> {
    let parted = line
        .split(|c: char| c.is_whitespace() || ",;|\"'".contains(c))
        .filter(|word| !word.is_empty());
    let mut words: Vec<&str> = Vec::new();
    for word in parted {
        // Names before a puzzle, as in `puzzle=…`, are no part of its label.
        let parts = word.split([':', '=']).filter(|part| !part.is_empty());
        let mut parts =
            parts.skip_while(|part| !resembles_grid(part.trim_matches(is_frame))).peekable();
        match parts.peek() {
            Some(_) if named::link(word).is_none() => words.extend(parts),
            _ => words.push(word),
        }
    }
    let (variant, regions) = take_rules(&mut words);

    let symbols =
        |word: &&str| named::link(word).unwrap_or_else(|| word.trim_matches(is_frame).to_owned());
    let candidates: Vec<String> = words.iter().map(symbols).collect();
    let is_candidate = |symbols: &&String| {
        resembles_grid(symbols) && (is_grid(symbols) || symbols.contains(char::is_alphanumeric))
    };
    // A full grid beside a puzzle is its solution.
    let best = candidates.iter().filter(is_candidate).max_by_key(|symbols| {
        (resembles_open_grid(symbols) || is_grid(symbols) && !is_full(symbols), symbols.len())
    });
    let Some(best) = best else { return Found { words, ..Found::default() } };
    let cut_short = candidates.iter().find(|word| is_full(best) && is_start_of(word, best));
    let best = cut_short.unwrap_or(best);
    let is_puzzle = |symbols: &String| {
        let is_near = symbols.len().abs_diff(best.len()) <= best.len() / 4;
        let is_dotted = symbols.matches(is_blank).count() * 3 >= symbols.len();
        std::ptr::eq(symbols, best) || resembles_open_grid(symbols) && (is_near || is_dotted)
    };
    let labels = words.iter().zip(&candidates).filter(|(_, symbols)| !is_puzzle(symbols));
    Found {
        words: labels.map(|(word, _)| *word).collect(),
        puzzles: candidates.iter().filter(|symbols| is_puzzle(symbols)).cloned().collect(),
        variant,
        regions,
    }
}
