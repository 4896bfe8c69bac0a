//! Letters, numbers, shapes, colours and pictures in place of digits.

use crate::pdf::{Page, read};
use crate::print::print;
use crate::support::*;

/// A PNG of one colour.
pub fn patch(colour: [u8; 3], (width, height): (u32, u32)) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgb);
    let pixels = colour.repeat((width * height) as usize);
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
    file
}

/// The first grid of a page, from what is drawn at some places. `name` gives the digit of each.
fn drawn_grid<T>(
    page: &Page,
    size: usize,
    drawn: &[(T, [f64; 4])],
    name: impl Fn(&T) -> char,
) -> String {
    let [left, top, right, bottom] = page.strokes[1].1;
    let (cell, mut symbols) = ((right - left) / size as f64, vec!['.'; size * size]);
    for (mark, bounds) in drawn {
        let (x, y) = ((bounds[0] + bounds[2]) / 2.0, (bounds[1] + bounds[3]) / 2.0);
        if (left..right).contains(&x) && (top..bottom).contains(&y) {
            symbols[((y - top) / cell) as usize * size + ((x - left) / cell) as usize] = name(mark);
        }
    }
    symbols.into_iter().collect()
}

#[test]
fn letters_stand_for_the_digits_in_puzzles_answers_and_sentences() {
    let set = run("generate --seed 1 -n 3 --size 4");
    let pages = print("--symbols WÖRD --worksheet", &set.out);
    let letter = |it: char| {
        it.to_digit(10).and_then(|it| "WÖRD".chars().nth(it as usize - 1)).unwrap_or('.')
    };
    let grids = [set.column("puzzle"), set.column("solution")].concat();
    let expected =
        Vec::from_iter(grids.iter().map(|grid| String::from_iter(grid.chars().map(letter))));
    let mut printed = Vec::new();
    for (number, mut page) in pages.into_iter().enumerate() {
        if number < 2 {
            assert!(page.text().contains("Put W, Ö, R, D once") && page.text().contains("WÖRD"));
            // These are the lines for the name and the date.
            page.strokes.drain(..2);
        }
        printed.extend(page.grids(4));
    }
    assert_eq!(printed, expected);
}

#[test]
fn numbers_run_past_nine_even_with_sums() {
    let set = run("generate --seed 1 --size 12 --variant killer --level easy").out;
    let text = |options| String::from_iter(print(options, &set).iter().map(Page::text));
    assert!(text("").contains("A stands for 10") && text("").contains("1–9, A–C"));
    let numbered = text("--symbols numbers --worksheet");
    assert!(numbered.contains("Put 1 to 12") && !numbered.contains(['B', 'C']), "{numbered}");
}

#[test]
fn each_digit_has_its_own_colour_and_its_own_shape() {
    let pages = print("--symbols colours", TEXTBOOK);
    let key = Vec::from_iter(pages[0].fills[30..].iter().map(|fill| &fill.0));
    let digit = |colour: &Vec<f64>| {
        char::from(b'1' + key.iter().position(|&it| it == colour).unwrap() as u8)
    };
    let grids = Vec::from_iter(pages.iter().map(|page| drawn_grid(page, 9, &page.fills, digit)));
    assert_eq!(grids, [TEXTBOOK, TEXTBOOK_SOLUTION]);

    let folder = Folder::new();
    folder.run(&format!("print {TEXTBOOK} --symbols shapes -o a.svg")).exits(0);
    let svg = String::from_utf8(folder.read("a.svg")).unwrap();
    let outline = |line: &str| {
        (line.matches('L').count(), line.matches('C').count(), line.contains("stroke"))
    };
    let shapes = Vec::from_iter(svg.lines().filter(|line| line.contains('Z')).map(outline));
    let (clues, key) = shapes.split_at(30);
    let digits = TEXTBOOK.chars().filter_map(|it| it.to_digit(10));
    assert_eq!(clues, Vec::from_iter(digits.map(|digit| key[digit as usize - 1])));
    assert!(key.len() == 9 && !svg.contains("<text"));
}

#[test]
fn a_folder_gives_its_pictures_in_the_order_of_their_names() {
    let (folder, puzzle) = (Folder::new(), "1..4....2..3.3.2");
    std::fs::create_dir(folder.path("cats")).unwrap();
    for (name, red) in [("d.png", 4), ("a.PNG", 1), ("c.png", 3), ("b.png", 2), ("e.png", 5)] {
        folder.write(&format!("cats/{name}"), patch([red, 200, 0], (30, 20)));
    }
    folder.write("cats/._a.png", "macOS");
    folder.write("cats/Thumbs.db", "Windows");
    folder.run(&format!("print {puzzle} --symbols cats -o a.pdf")).exits(0);
    let grid =
        |page: &Page| drawn_grid(page, 4, &page.images, |pixels| char::from(b'0' + pixels[0]));
    assert_eq!(
        Vec::from_iter(read(&folder.read("a.pdf")).iter().map(grid)),
        [puzzle, "1234342121434312"]
    );

    folder.run(&format!("print {puzzle} --symbols cats --dpi 20 -o a.png")).exits(0);
    let mut reader =
        png::Decoder::new(std::io::Cursor::new(folder.read("a.png"))).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    assert_eq!(pixels.as_chunks().0[5 * 40 + 34], [4, 200, 0, 255]);

    folder
        .run(&format!("print {puzzle} --symbols cats -o cats/b.png --force"))
        .exits(2)
        .says("also an input");
    folder.run(&format!("print {TEXTBOOK} --symbols cats -o b.pdf")).exits(2).says("5 pictures");
    folder.write("cats/e.png", folder.read("cats/b.png"));
    folder
        .run(&format!("print {puzzle} --symbols cats -o b.pdf"))
        .exits(2)
        .says("the same picture");
    folder.write("cats/e.png", "no picture");
    folder
        .run(&format!("print {puzzle} --symbols cats -o b.pdf"))
        .exits(2)
        .says("e.png: this is not");
    folder
        .run(&format!("print {puzzle} --symbols dogs/ -o b.pdf"))
        .exits(2)
        .says("cannot read the folder");
}

#[test]
fn symbols_are_refused_exactly_where_a_rule_needs_digits() {
    let folder = Folder::new();
    for variant in
        ninefold::Variant::ALL.iter().filter(|it| it.has_constraints() && it.name() != "custom")
    {
        let size = if variant.name() == "windoku" { 9 } else { 6 };
        let set =
            run(&format!("generate --seed 1 --level easy --size {size} --variant {variant}")).out;
        let done = finish(&mut folder.command("print --symbols shapes --force -o a.svg"), set);
        match variant.name() {
            "windoku" | "anti-knight" | "anti-king" | "sukaku" | "palindrome" => done.exits(0),
            "quad" => done.exits(2).says("lists digits"),
            _ => done.exits(2).says("needs arithmetic"),
        };
    }
    for (symbols, cause) in
        [("shape", "5 letters"), ("Test", "comes twice"), ("AB", "4 to 25 letters")]
    {
        pipe(&format!("print --symbols {symbols}"), "1..4....2..3.3.2").exits(2).says(cause);
    }
}

#[test]
fn the_strip_has_one_piece_for_each_blank_and_each_fits_a_cell() {
    let set = run("generate --seed 1 -n 2 --size 4");
    let page = print("--cut-outs --no-answers", &set.out).remove(0);
    let pairs = set
        .column("puzzle")
        .concat()
        .into_bytes()
        .into_iter()
        .zip(set.column("solution").concat().into_bytes());
    let mut missing = Vec::from_iter(pairs.filter(|it| it.0 == b'.').map(|it| char::from(it.1)));
    missing.sort();
    let ([left, _, right, bottom], [_, top, _, end]) = (page.strokes[3].1, page.strokes[4].1);
    let pieces = Vec::from_iter(page.characters.iter().filter(|it| (top..end).contains(&it.y)));
    assert_eq!(Vec::from_iter(pieces.iter().map(|it| it.symbol)), missing);
    let share = (pieces[1].x - pieces[0].x) / ((right - left) / 4.0);
    assert!(bottom < top && (0.85..1.0).contains(&share), "{share}");
}

#[test]
fn a_section_has_its_own_symbols() {
    let (folder, section) = (Folder::new(), "[[section]]\ngenerate = { seed = 1, size = 4 }\n");
    folder.write("a.toml", format!("symbols = 'WXYZ'\n{section}{section}symbols = 'colours'\n"));
    folder.run("book a.toml -o a.pdf").exits(0).says("black ink");
    let pages = read(&folder.read("a.pdf"));
    let page = |name: &str| pages.iter().find(|page| page.text().contains(name)).unwrap();
    assert!(page("Puzzle 1").text().contains("WXYZ") && page("Puzzle 1").fills.is_empty());
    assert!(!page("Puzzle 2").text().contains('W') && page("Puzzle 2").fills.len() >= 8);
    assert!(page("This example uses").text().contains("uses W, X, Y, Z."));
}
