//! Which column holds the puzzles, and what is kept of the others.

use super::OTHER;
use crate::support::*;

#[test]
fn columns_that_only_look_familiar() {
    for place in ["Europe", "North America East"] {
        let read = pipe("grade", format!("puzzle,regions\n{TEXTBOOK},{place}\n")).exits(0);
        assert_eq!(read.column("regions"), [place]);
    }
}

#[test]
fn a_large_board_with_other_regions_than_its_boxes_is_refused() {
    for (flags, variant) in [("--variant samurai", "samurai"), ("--size 25", "classic")] {
        let made = run(&format!("generate --seed 1 --level easy {flags}"));
        let puzzle = made.column("puzzle").remove(0);
        let solve = |regions: &str| {
            let text = format!("puzzle,variant,regions\n{puzzle},{variant},{regions}\n");
            pipe("solve", text)
        };
        let stripes: String = "123".chars().cycle().take(puzzle.len()).collect();
        solve(&stripes).exits(1).says(":2: the regions are not boxes");
        let grid: ninefold::Grid = puzzle.parse().unwrap();
        for harmless in ["Europe", &grid.geometry().regions()] {
            assert!(!solve(harmless).exits(0).err.contains("warning"), "{harmless}");
        }
    }
}

#[test]
fn other_columns_are_kept() {
    let header = |run: Run| run.exits(0).out.lines().next().unwrap().to_owned();
    let foreign = format!("id,quizzes,Level\n7,{TEXTBOOK},3 stars\n");
    assert_eq!(header(pipe("grade", &foreign)), "puzzle,clues,effort,level,status,id,input_Level");
    assert_eq!(
        pipe("grade --columns id,level,input_level", &foreign).out,
        "id,level,input_level\n7,easy,3 stars\n"
    );
    let own = run("generate --seed 1 --start 5 --level easy").out;
    let refreshed = pipe("grade", own.replace("easy", "stale")).out;
    assert_eq!(
        refreshed,
        own.replace("level\n", "level,status\n").replace("easy\n", "easy,unique\n")
    );

    let folder = Folder::new();
    folder.write("a.csv", &foreign);
    folder.write("b.txt", format!("abc {OTHER} 2.6"));
    let both = folder.run(&format!("solve{}", " a.csv b.txt".repeat(10))).exits(0);
    assert_eq!(
        (both.column("id"), both.column("label")),
        (
            ["7", ""].repeat(10).into_iter().map(String::from).collect(),
            ["", "abc 2.6"].repeat(10).into_iter().map(String::from).collect()
        )
    );
}

#[test]
fn text_stays_text() {
    let read =
        pipe("solve", format!("=x,puzzle\n=1+1,{TEXTBOOK}\n-3.5,{TEXTBOOK}\n@a,\x1B[2J\u{9B}\n"))
            .exits(1);
    assert_eq!(read.column("'=x"), ["'=1+1", "-3.5", "'@a"]);
    assert!(!read.err.contains(['\x1B', '\u{9B}']));
    assert!(
        !pipe("solve --format grid", format!("a,puzzle\n\x1B[2J,{TEXTBOOK}\n"))
            .out
            .contains('\x1B')
    );
}

#[test]
fn two_columns_of_puzzles_need_a_choice() {
    let text = format!("a,b\n{TEXTBOOK},{OTHER}\n");
    pipe("solve", &text).exits(2).says("--puzzle-column");
    assert_eq!(pipe("solve --puzzle-column B", &text).exits(0).column("puzzle"), [OTHER]);
    pipe("solve --puzzle-column c", &text).exits(2).says("the columns are a, b");
    assert_eq!(pipe("solve --from text", &text).exits(0).column("puzzle"), [TEXTBOOK, OTHER]);
}
