//! Boxes that are taller than wide.

use ninefold::{Geometry, Grid, Puzzle, Request, Variant};

use crate::support::{Folder, pipe, run};

const TALL_6: &str = "112233112233112233445566445566445566";

fn generated(boxes: &str, variant: &str) -> Vec<Puzzle> {
    let request = Request::new("tall").with([("boxes", boxes), ("variant", variant)]).unwrap();
    request.generator().unwrap().iter().take(3).map(Result::unwrap).collect()
}

/// The same puzzle with rows for columns, on the usual boxes. Its rules name only single cells.
fn transposed(puzzle: &Puzzle) -> Puzzle {
    let (tall, digits) = (puzzle.clues().geometry(), puzzle.clues().digits());
    let swap = |word: &str| match word.trim_end_matches(';').as_bytes() {
        [b'r', row, b'c', column] => {
            format!("r{}c{}{}", char::from(*column), char::from(*row), &word[4..])
        }
        _ => word.to_owned(),
    };
    let (size, variant) = (tall.size(), tall.variant());
    let rules = Vec::from_iter(tall.constraints().split(' ').map(swap)).join(" ");
    let wide = if rules.is_empty() {
        Geometry::new(size, variant)
    } else {
        Geometry::new(size, Variant::Classic).unwrap().with_constraints(variant, &rules)
    };
    let digits = Vec::from_iter((0..size * size).map(|at| digits[at % size * size + at / size]));
    Puzzle::new(Grid::from_digits(&digits, &wide.unwrap()).unwrap()).unwrap()
}

#[test]
fn a_tall_puzzle_is_its_wide_twin_in_disguise() {
    for (boxes, variant) in
        [("3x2", "classic"), ("3x2", "x"), ("4x2", "classic"), ("3x2", "killer"), ("3x2", "thermo")]
    {
        for tall in generated(boxes, variant) {
            let wide = transposed(&tall);
            let (rows, columns) = tall.clues().geometry().box_shape().unwrap();
            assert_eq!(format!("{rows}x{columns}"), boxes);
            assert_eq!(tall.canonical(), wide.canonical());
            assert_eq!(tall.grade(), wide.grade());
            if tall.clues().geometry().constraints().is_empty() {
                assert_eq!(tall.rate().unwrap().se, wide.rate().unwrap().se);
            }
        }
    }
}

#[test]
fn steps_name_the_boxes_of_the_tall_grid() {
    let mut boxes_named = 0;
    for step in generated("3x2", "classic").iter().flat_map(|puzzle| puzzle.explain().unwrap()) {
        if let Some(number) = step.text.strip_prefix("In box ") {
            for cell in &step.cells {
                let index = cell.row * 6 + cell.column;
                let is_in_box = number[..1] == TALL_6[index..=index];
                // A direct step also names the cell that it fills, in another box.
                assert!(is_in_box || step.technique.name().starts_with("direct-"), "{step}");
            }
            boxes_named += 1;
        }
    }
    assert!(boxes_named > 10);
}

#[test]
fn serde_keeps_the_boxes() {
    for variant in ["classic", "x", "killer"] {
        let grid = generated("3x2", variant)[0].clues().clone();
        let saved = serde_json::to_value(&grid).unwrap();
        assert_eq!(saved["geometry"]["regions"], TALL_6);
        let loaded: Grid = serde_json::from_value(saved).unwrap();
        assert_eq!((loaded.geometry().box_shape(), &loaded), (Some((3, 2)), &grid));
    }
}

#[test]
fn a_usual_shape_only_gives_the_size() {
    let made = |option| run(&format!("generate -n 3 --seed 1 {option}")).exits(0).out;
    assert_eq!(made("--boxes 2x3"), made("--size 6"));
    assert_eq!(made("--boxes 3x2 --size 6"), made("--boxes 3x2"));
}

#[test]
fn sets_state_the_regions() {
    let made = run("generate --seed 1 --boxes 3x2").exits(0);
    assert_eq!([made.column("variant"), made.column("regions")], [["classic"], [TALL_6]]);
    for format in ["lines", "sdm"] {
        let line = run(&format!("generate --seed 1 --boxes 3x2 --variant x --format {format}")).out;
        assert_eq!(line[36..], format!(" x {TALL_6}\n"));
    }
    run("generate --boxes 3x2 --format opensudoku").exits(2).says("only classic 9x9");

    let folder = Folder::new();
    folder.run("generate --seed 1 --boxes 4x2 -o tall.csv").exits(0);
    let manifest = folder.json("tall.csv.manifest.json");
    assert!(manifest["command"].as_str().unwrap().contains("--boxes 4x2"), "{manifest}");
}

#[test]
fn options_that_conflict_are_refused() {
    for (options, cause) in [
        ("--boxes 3x2 --size 9", "a grid of size 6, and the size is 9"),
        ("--boxes 3x2 --variant jigsaw", "not boxes of 3x2"),
        ("--boxes 3x3 --variant samurai", "cannot be chosen"),
        ("--boxes 2x6", "not a shape of box"),
        ("--boxes tall", "rows by columns"),
        ("--boxes 3x2 --pattern ################", "the pattern is 4x4"),
    ] {
        run(&format!("generate {options}")).exits(2).says(cause);
    }
}

#[test]
fn a_pattern_is_judged_by_the_tall_boxes() {
    // Rows 2 and 3 share their boxes only if those are three rows high.
    let pattern = format!("######{}{}", ".".repeat(12), "#".repeat(18));
    run(&format!("generate --boxes 3x2 --pattern {pattern}")).exits(2).says("rows 2 and 3");
    let pattern = "##.#..".repeat(3) + &"..#.##".repeat(3);
    let made = run(&format!("generate --seed 1 --boxes 3x2 --pattern {pattern}")).exits(0);
    assert_eq!(made.column("puzzle")[0].replace(|c: char| c != '.', "#"), pattern);
}

#[test]
fn sets_read_back() {
    for options in ["--boxes 3x2", "--boxes 4x2 --variant x", "--boxes 3x2 --variant killer"] {
        let generate = |format| run(&format!("generate -n 2 --seed 1 {options} --format {format}"));
        let made = generate("csv");
        for format in ["csv", "jsonl", "lines"] {
            let solved = pipe("solve", generate(format).out).exits(0);
            for column in ["solution", "variant", "regions"] {
                assert_eq!(solved.column(column), made.column(column), "{options} {format}");
            }
        }
    }
}
