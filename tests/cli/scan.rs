//! Commands that are given a picture.

use crate::support::*;

#[test]
fn a_picture_is_a_file_like_any_other() {
    let folder = Folder::new();
    folder.run(&format!("print {TEXTBOOK} --dpi 60 -o a.png")).exits(0);
    assert_eq!(folder.run("solve a.png").exits(0).column("solution"), [TEXTBOOK_SOLUTION]);
    assert_eq!(pipe("grade", folder.read("a.png")).exits(0).out, pipe("grade", TEXTBOOK).out);
    assert_eq!(folder.run("hint a.png").exits(0).out, run(&format!("hint {TEXTBOOK}")).out);
}

#[test]
fn a_picture_can_be_the_players_board() {
    let (folder, board) = (Folder::new(), TEXTBOOK.replacen('.', "4", 1));
    folder.run(&format!("print {board} --dpi 60 -o board.png")).exits(0);
    let told = folder.run(&format!("hint {TEXTBOOK} --board board.png")).exits(0).says(&board);
    assert_eq!(told.out, run(&format!("hint {TEXTBOOK} --board {board}")).out);
}

#[test]
fn a_picture_that_gives_no_puzzle_says_why() {
    let folder = Folder::new();
    folder.run("generate --seed 1 --variant x -o x.csv").exits(0);
    folder.run("print x.csv --dpi 60 -o x.png").exits(0);
    let graded = folder.run("grade x.png").exits(1).says("x.png:1: ").says("shading");
    assert_eq!(graded.column("status"), ["unreadable"]);
    folder.write("cut.png", &folder.read("x.png")[..500]);
    folder.run("grade cut.png").exits(2).says("cut.png").says("the picture is damaged");
    folder.write("phone.heic", b"\0\0\0\x18ftypheic\0\0\0\0");
    folder.run("grade phone.heic").exits(2).says("save it as JPEG");
}
