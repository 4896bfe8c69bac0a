//! No puzzle passes from one set to another unseen.

use crate::support::*;

#[test]
fn an_excluded_disguise_is_not_made_again() {
    for board in ["--size 6", "--boxes 4x2 --variant x", "--variant windoku", "--variant sukaku"] {
        let (folder, words) = (Folder::new(), format!("generate -n 3 --seed 1 {board}"));
        folder.run(&format!("{words} -o a.csv")).exits(0);
        folder.run("disguise a.csv --seed 1 --copies 2 -o b.csv").exits(0);
        for by in ["puzzle", "solution"] {
            folder.run(&format!("overlap a.csv b.csv --by {by}")).exits(1).says("found 6 in");
            folder.run(&format!("{words} --exclude b.csv --exclude-by {by} -o {by}.csv")).exits(0);
            folder.run(&format!("overlap a.csv {by}.csv --by {by}")).exits(0);
        }
    }
}

#[test]
fn a_set_to_exclude_may_be_classic_or_of_the_requested_board() {
    let folder = Folder::new();
    folder.run("generate -n 3 --seed 1 -o classic.txt").exits(0);
    for board in ["--variant killer", "--variant x", "--variant jigsaw", "--boxes 3x2"] {
        let words =
            format!("generate --seed 1 {board} --exclude classic.txt --exclude-by solution");
        assert_eq!(folder.run(&words).exits(0).column("puzzle").len(), 1);
    }
    let bare = run("generate --seed 1 --variant x").column("puzzle");
    folder.write("bare.txt", &bare[0]);
    let other =
        folder.run("generate --seed 1 --variant x --exclude bare.txt --exclude classic.txt");
    assert_ne!(other.exits(0).column("puzzle"), bare);
}

#[test]
fn a_row_that_cannot_be_compared_stops_the_search_for_leaks() {
    let folder = Folder::new();
    folder.write("good.txt", TEXTBOOK);
    folder.write("book.toml", "exclude = ['bad.txt']\n[[section]]\ngenerate = { seed = 1 }");
    for bad in [".".repeat(81), "1".repeat(81), TEXTBOOK[1..].into()] {
        folder.write("bad.txt", format!("{TEXTBOOK}\n{bad}\n"));
        for words in
            ["overlap good.txt bad.txt", "overlap bad.txt good.txt", "generate --exclude bad.txt"]
        {
            folder.run(words).exits(2).says("bad.txt:2 is not a proper puzzle");
        }
        if cfg!(feature = "print") {
            folder.run("book book.toml -o a.pdf").exits(1).says("bad.txt:2 is not a proper puzzle");
        }
    }
}

#[test]
fn an_exclusion_that_leaves_nothing_is_named() {
    let folder = Folder::new();
    folder.run("generate --size 4 -n 300 --seed 1 -o all.csv").exits(0);
    let words = "generate --size 4 --seed 2 --exclude all.csv";
    folder.run(&format!("{words} --exclude-by solution")).exits(2).says("few different 4x4 grids");
    folder.run("generate --size 4 --clues 16 -n 50 --seed 1 -o all.csv --force").exits(0);
    folder
        .run(&format!("{words} --clues 16"))
        .exits(1)
        .says("all that this request gives are excluded");
}
