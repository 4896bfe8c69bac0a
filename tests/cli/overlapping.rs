//! Every board of several grids through the readers, the writers and the commands.

use ninefold::{Geometry, Variant};

use crate::large::{bare_rows, board, numbers, parted, read};
use crate::support::{Folder, pipe, run};

fn shapes() -> impl Iterator<Item = Variant> {
    Variant::ALL.iter().copied().filter(|variant| variant.is_overlapping())
}

#[test]
fn no_two_shapes_have_as_many_cells() {
    let counts = shapes().map(|shape| Geometry::new(9, shape).unwrap().cells().len());
    assert_eq!(Vec::from_iter(counts), [369, 153, 225, 144, 189, 288, 333, 576]);
}

#[test]
fn a_shape_is_told_by_its_length_or_its_rows() {
    for shape in shapes() {
        let grid = board(9, shape).puzzle;
        let mut spellings = vec![format!("{grid:#}"), format!("{grid} {shape}")];
        // A butterfly has the length and the rows of a 12x12.
        if shape != Variant::Butterfly {
            spellings.extend([
                grid.to_string(),
                format!("{:?}", grid.digits()),
                format!("{:?}", numbers(&grid)),
                format!("{:?}", bare_rows(&grid)),
                bare_rows(&grid).join("\n"),
                parted(&grid, " "),
            ]);
        }
        for text in spellings {
            assert_eq!(read(&text), [Ok(grid.clone())], "{shape}: {text}");
        }
    }
}

#[test]
fn a_picture_with_a_row_missing_is_refused_for_that() {
    for (shape, cause) in
        [(Variant::Twin, "14 rows, not 15"), (Variant::Gattai8, "20 rows, not 21")]
    {
        let text = bare_rows(&board(9, shape).puzzle)[1..].join("\n") + "\n";
        let [Err(fault)] = &read(&text)[..] else { panic!("{shape}: {:?}", read(&text)) };
        assert!(fault.contains(cause), "{shape}: {fault}");
    }
}

#[test]
fn what_is_written_reads_back_with_its_grade() {
    for shape in shapes() {
        let words = format!("generate --seed 1 --variant {shape} --level medium");
        let made = run(&words).exits(0);
        for way in [
            "",
            "--format jsonl",
            "--format lines",
            "--format grid --columns puzzle",
            "--columns puzzle,variant,regions",
        ] {
            let written = run(&format!("{words} {way}")).exits(0).out;
            let graded = pipe("grade --columns puzzle,effort,variant", written).exits(0);
            for column in ["puzzle", "effort", "variant"] {
                assert_eq!(graded.column(column), made.column(column), "{shape} {way}");
            }
        }
    }
}

#[test]
fn a_butterfly_keeps_its_name_where_only_an_option_gave_it() {
    let line = board(9, Variant::Butterfly).puzzle.to_string();
    let solved = pipe("solve --variant butterfly --format lines", &line).exits(0);
    assert!(solved.out.trim().ends_with(" butterfly"), "{}", solved.out);
    pipe("solve", &line).exits(1).says("the clues fit a butterfly");
    let ruled = format!("puzzle,variant,constraints\n{line},butterfly,odd r1c1\n");
    pipe("solve", ruled).exits(1).says("single grids");
    pipe("solve --variant twin", line).exits(1).says("a twin has 153");
}

#[test]
fn disguises_are_seen_through() {
    for shape in shapes() {
        let set = run(&format!("generate -n 2 --seed 1 --variant {shape} --level easy")).exits(0);
        let copies = pipe("disguise --seed 1 --copies 6", set.out).exits(0);
        assert_eq!(std::collections::BTreeSet::from_iter(copies.column("puzzle")).len(), 12);
        assert_eq!(pipe("dedupe", copies.out).exits(0).column("puzzle").len(), 2, "{shape}");
    }
}

#[cfg(feature = "print")]
#[test]
fn a_picture_is_as_high_as_its_board_needs() {
    let folder = Folder::new();
    folder.write("wide.txt", board(9, Variant::Gattai8).puzzle.to_string());
    folder.run("print wide.txt -o wide.svg").exits(0);
    let svg = String::from_utf8(folder.read("wide.svg")).unwrap();
    assert!(svg.contains(r#"width="1188pt" height="759."#), "{}", &svg[..200]);
    folder.run("print wide.txt --paper a5 -o wide.pdf").exits(2).says("gattai-8 grids");
}
