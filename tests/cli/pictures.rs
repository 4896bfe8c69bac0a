//! PNG, and SVG for layout programs.

use crate::support::*;

#[test]
fn a_png_has_its_resolution_and_its_clues() {
    let folder = Folder::new();
    folder.run(&format!("print {TEXTBOOK} --dpi 100 --transparent -o a.png")).exits(0);
    let mut reader =
        png::Decoder::new(std::io::Cursor::new(folder.read("a.png"))).read_info().unwrap();
    assert_eq!((reader.info().size(), reader.info().pixel_dims.unwrap().xppu), ((450, 450), 3937));
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    for (cell, symbol) in TEXTBOOK.chars().enumerate() {
        let inner = |start: usize| start * 50 + 10..start * 50 + 40;
        let is_inked = |y: usize| inner(cell % 9).any(|x| pixels[(y * 450 + x) * 2 + 1] > 0);
        assert_eq!(inner(cell / 9).any(is_inked), symbol != '.', "{cell}");
    }
    folder.run(&format!("print {TEXTBOOK} --dpi 4800 -o b.png")).exits(2).says("lower --dpi");
}

#[test]
fn an_outlined_svg_needs_no_font_and_can_be_clear() {
    let folder = Folder::new();
    let words = "--outline --transparent --answers-only --first-number 7 -o grids/";
    folder.run(&format!("print {TEXTBOOK} {words}")).exits(0);
    let svg = String::from_utf8(folder.read("grids/puzzle-7-answer.svg")).unwrap();
    assert!(!svg.contains("<text") && !svg.contains("font") && !svg.contains("<rect"));
    assert!(svg.matches('Z').count() >= 81 && !folder.path("grids/puzzle-7.svg").exists());
}

#[test]
fn a_flag_without_effect_is_a_warning() {
    let folder = Folder::new();
    for (flag, name) in [
        ("--answers", "a.pdf"),
        ("--dpi 90", "a.svg"),
        ("--paper a5", "b.svg"),
        ("--outline", "a.png"),
    ] {
        let said = format!("warning: {} has no effect", flag.split(' ').next().unwrap());
        folder.run(&format!("print {TEXTBOOK} {flag} -o {name}")).exits(0).says(&said);
    }
    let done = folder.run(&format!("print {TEXTBOOK} --answers --dpi 50 -o grids/")).exits(0);
    assert!(!done.err.contains("warning") && folder.path("grids/puzzle-1-answer.png").exists());
}

#[test]
fn no_picture_of_an_earlier_set_stays_beside_a_new_one() {
    let folder = Folder::new();
    let print = |count: usize, options: &str| {
        let set = run(&format!("generate --seed {count} -n {count} --size 6")).out;
        finish(&mut folder.command(&format!("print -o ./ {options}")), &set)
    };
    folder.write("puzzle-notes.svg", "mine");
    print(10, "--answers").exits(0);
    print(2, "").exits(2).says("earlier set").says("--force");
    print(2, "--force").exits(0).says("removed 20 pictures");
    print(1, "--first-number 3").exits(0);
    print(2, "--answers-only").exits(0);
    let names =
        ["1-answer", "1", "2-answer", "2", "3", "notes"].map(|it| format!("puzzle-{it}.svg"));
    assert_eq!(folder.names(), names);
}

#[test]
fn replacing_pictures_removes_their_old_answers_and_nothing_else() {
    let folder = Folder::new();
    folder.write("day-2027.svg", "mine");
    folder.write("day-2.svg", "mine");
    let print =
        |options: &str| folder.run(&format!("print {TEXTBOOK} -o day.svg {options}")).exits(0);
    for naming in ["", "--dates 2027-01-01"] {
        print(&format!("{naming} --answers"));
        print(&format!("{naming} --force")).says("removed 1 picture");
    }
    assert_eq!(folder.names(), ["day-2.svg", "day-2027-01-01.svg", "day-2027.svg", "day.svg"]);
}
