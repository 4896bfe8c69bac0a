//! Cropped PDFs, names from a column, captions, and blocks with an earlier answer.

use crate::pdf::{Page, read};
use crate::support::*;

fn only_page(folder: &Folder, name: &str) -> Page {
    let [page] = read(&folder.read(name)).try_into().ok().expect("one page");
    page
}

#[test]
fn a_cropped_pdf_is_as_large_as_its_grid() {
    let folder = Folder::new();
    for (width, points) in [("80", 226.77), ("8cm", 226.77), ("3in", 216.0)] {
        folder.run(&format!("print {TEXTBOOK} --width {width} -o a.pdf --force")).exits(0);
        let page = only_page(&folder, "a.pdf");
        let (line, [left, top, right, bottom]) = page.strokes[1];
        let edges = [
            left - line / 2.0,
            top - line / 2.0,
            right + line / 2.0 - points,
            bottom + line / 2.0 - points,
        ];
        assert!(
            edges
                .iter()
                .chain(&[page.width - points, page.height - points])
                .all(|it| it.abs() < 0.02)
        );
        assert_eq!(page.grids(9), [TEXTBOOK]);
    }
    folder.run(&format!("print {TEXTBOOK} --width 20mm -o b.pdf")).exits(2).says("needs 33 mm");
    folder.run(&format!("print {TEXTBOOK} --width 33mm -o b.pdf")).exits(0);
    folder
        .run(&format!("print {TEXTBOOK} --width NaN -o c.pdf"))
        .exits(2)
        .says("from 10 to 1500 mm");
    folder.run(&format!("print {TEXTBOOK} --crop")).exits(2).says("need files");
}

#[test]
fn each_day_has_its_puzzle_and_the_answer_of_the_day_before() {
    let (folder, set) = (Folder::new(), run("generate --seed 1 -n 3 --level easy"));
    let words =
        "print --dates 2028-02-28 --previous-answer --width 80mm --crop --title Daily -o year";
    finish(&mut folder.command(words), &set.out).exits(0);
    let (puzzles, solutions) = (set.column("puzzle"), set.column("solution"));
    let pages =
        ["02-28", "02-29", "03-01"].map(|day| only_page(&folder, &format!("year/2028-{day}.pdf")));
    assert_eq!(pages[0].grids(9), puzzles[..1]);
    for day in 1..3 {
        assert_eq!(pages[day].grids(9), [&*puzzles[day], &solutions[day - 1]]);
        assert_eq!((pages[day].width, pages[day].height), (pages[0].width, pages[0].height));
    }
    let is_legible =
        |it: &crate::pdf::Printed| it.size >= 7.0 && (0.0..pages[1].height).contains(&it.y);
    assert!(
        pages[1].text().contains("Daily2028-02-29Easy")
            && pages[1].characters.iter().all(is_legible)
    );
    pipe("print --dates 2027-02-29", &set.out).exits(2).says("such as 2027-01-31");
}

#[test]
fn a_name_from_a_column_stays_in_its_folder_and_is_used_once() {
    let folder = Folder::new();
    let print = |names: &[&str]| {
        let rows = String::from_iter(names.iter().map(|name| format!("{name},<b>,{TEXTBOOK}\n")));
        let words = "print --name day --caption note --answers -o ./";
        finish(&mut folder.command(words), format!("day,note,puzzle\n{rows}"))
    };
    print(&["Monday", "monday"]).exits(2).says(":3: the name").says(":2");
    print(&["a", "a-answer"]).exits(2).says("too like");
    print(&["a", ".."]).exits(2).says(":3: the row has no name");
    assert!(folder.names().is_empty());
    print(&["../1/2/2027", "2027-01-04 00:00:00"]).exits(0);
    let names = ["-1-2-2027-answer", "-1-2-2027", "2027-01-04-answer", "2027-01-04"];
    assert_eq!(folder.names(), names.map(|name| format!("{name}.svg")));
    assert!(
        String::from_utf8(folder.read("2027-01-04.svg")).unwrap().contains(">&lt;b&gt;</text>")
    );
    print(&["2027-01-04"]).exits(2).says("--force");
}
