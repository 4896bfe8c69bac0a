//! Files damaged at random: every intact puzzle still comes out, and no loss is silent.

use ninefold::read::Options;
use ninefold::{Grid, Puzzle, Request};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::block;

/// The text above the puzzles, that of each, and the text under them.
type Layout = (&'static str, fn(usize, &str) -> String, &'static str);

fn framed(puzzle: &str) -> String {
    format!("{:#}\n", puzzle.parse::<Grid>().unwrap())
}

fn wide(puzzle: &str) -> String {
    block(puzzle, "0", ",").trim().replace('\n', ",") + "\n"
}

const LAYOUTS: [Layout; 14] = [
    ("", |_, puzzle| format!("{puzzle}\n"), ""),
    ("My puzzles\n", |n, puzzle| format!("{n}: {puzzle} easy\n"), ""),
    ("id,puzzle,by\n", |n, puzzle| format!("{n},{puzzle},me\n"), ""),
    ("", |n, puzzle| format!("{n};{puzzle}\n"), ""),
    ("", |_, puzzle| wide(puzzle), ""),
    ("", |_, puzzle| block(puzzle, ".", "") + "\n", ""),
    ("", |n, puzzle| format!("Grid {n}\n{}", block(puzzle, "0", "")), ""),
    ("", |_, puzzle| block(puzzle, ".", " "), ""),
    ("", |_, puzzle| framed(puzzle), ""),
    ("", |_, puzzle| block(puzzle, "0", ",") + ",,,,,,,,\n", ""),
    ("", |n, puzzle| format!("{{\"id\": {n}, \"puzzle\": \"{puzzle}\"}}\n"), ""),
    ("[\n", |n, puzzle| format!(" {{\"id\": {n}, \"puzzle\": \"{puzzle}\"}},\n"), "]\n"),
    ("[\n", |n, puzzle| format!(" {{\n  \"id\": {n},\n  \"puzzle\": \"{puzzle}\"\n }},\n"), "]\n"),
    ("<opensudoku>\n", |_, puzzle| format!("<game data=\"{puzzle}\"/>\n"), "</opensudoku>\n"),
];

/// Spoils one line that has cells in it.
fn damage(text: &str, random: &mut ChaCha8Rng) -> String {
    let mut lines: Vec<String> = text.split_inclusive('\n').map(String::from).collect();
    let is_data = |line: &String| line.matches(['.', '0', '·']).count() > 2;
    let with_cells = Vec::from_iter((0..lines.len()).filter(|&line| is_data(&lines[line])));
    let line = &mut lines[*with_cells.choose(random).unwrap()];
    let places = Vec::from_iter(line.trim_end().char_indices().map(|(at, _)| at));
    let at = *places.choose(random).unwrap();
    match random.random_range(0..7) {
        0 => drop(line.remove(at)),
        1 => line.insert(at, *['%', '"', ',', ' ', '.', 'q'].choose(random).unwrap()),
        2 => line.insert(at, '\n'),
        3 => line.replace_range(at.max(places[places.len() / 2]).., "\n"),
        4 => *line = line.replace(['.', '0', '·'], "%"),
        5 => *line = line.repeat(2),
        _ if text.lines().count() > 8 => line.clear(),
        _ => line.insert_str(0, "<<<<<<< mine\n"),
    }
    lines.concat()
}

/// The grids that were read, and whether the command would exit with 0.
fn read(text: &str) -> (Vec<String>, bool) {
    let Ok(reader) = Options::new().open(text.as_bytes()) else { return (Vec::new(), false) };
    let grids: Vec<Option<Grid>> = reader.map(|entry| entry.ok()?.grid.ok()).collect();
    let is_proper =
        |grid: &Option<Grid>| grid.clone().is_some_and(|grid| Puzzle::new(grid).is_ok());
    (grids.iter().flatten().map(Grid::to_string).collect(), grids.iter().all(is_proper))
}

#[test]
fn damage_stays_local_and_is_never_silent() {
    let generator = Request::new(1).generator().unwrap();
    let all =
        Vec::from_iter((0..60).map(|index| generator.puzzle(index).unwrap().clues().to_string()));
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for (above, each, under) in LAYOUTS.into_iter().cycle().take(100 * LAYOUTS.len()) {
        let puzzles = Vec::from_iter(all.sample(&mut random, 6).cloned());
        let mut parts =
            Vec::from_iter(puzzles.iter().enumerate().map(|(n, puzzle)| each(n + 1, puzzle)));
        assert_eq!(read(&format!("{above}{}{under}", parts.concat())), (puzzles.clone(), true));

        let is_seamless = parts[0].lines().count() == 9;
        let spoiled = random.random_range(0..parts.len());
        parts[spoiled] = damage(&parts[spoiled], &mut random);
        let text = format!("{above}{}{under}", parts.concat());
        let (found, is_clean) = read(&text);
        for (position, puzzle) in puzzles.iter().enumerate() {
            // With nothing between blocks, a row more or less leaves a neighbour's edge in doubt.
            let reach = usize::from(is_seamless && parts[spoiled].lines().count() != 9);
            let may_be_lost = position.abs_diff(spoiled) <= reach && !is_clean;
            assert!(
                found.contains(puzzle) || may_be_lost,
                "puzzle {position} is lost from\n{text}"
            );
        }
    }
}

#[test]
fn a_file_that_is_cut_short_keeps_its_whole_puzzles() {
    let generator = Request::new(2).generator().unwrap();
    let puzzles =
        Vec::from_iter((0..4).map(|index| generator.puzzle(index).unwrap().clues().to_string()));
    for (above, each, _) in LAYOUTS {
        let parts =
            Vec::from_iter(puzzles.iter().enumerate().map(|(n, puzzle)| each(n + 1, puzzle)));
        let last = &parts[3];
        for (length, _) in last.char_indices().filter(|&(at, _)| at > last.len() / 4).step_by(3) {
            let text = format!("{above}{}{}", parts[..3].concat(), &last[..length]);
            let (found, is_clean) = read(&text);
            assert!(found.starts_with(&puzzles[..3]), "{text}");
            assert!(found == puzzles || !is_clean, "the cut is not noticed in\n{text}");
        }
    }
}

#[test]
fn a_long_run_of_blocks_is_cut_as_a_short_one_is() {
    let generator = Request::new(3).generator().unwrap();
    let puzzles =
        Vec::from_iter((0..200).map(|index| generator.puzzle(index).unwrap().clues().to_string()));
    for (_, each, _) in &LAYOUTS[5..10] {
        let text: String = puzzles.iter().enumerate().map(|(n, puzzle)| each(n, puzzle)).collect();
        assert_eq!(read(&text), (puzzles.clone(), true));
    }
}
