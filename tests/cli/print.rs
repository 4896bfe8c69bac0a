//! Books and pictures, read back from their bytes.

use crate::pdf::{Page, Printed, read};
use crate::support::*;

/// The symbols inside a square, each of which must be centred in its cell.
fn grid_in(characters: &[Printed], [left, top, right, bottom]: [f64; 4], size: usize) -> String {
    let (cell, mut symbols) = ((right - left) / size as f64, vec!['.'; size * size]);
    for printed in
        characters.iter().filter(|c| (left..right).contains(&c.x) && (top..bottom).contains(&c.y))
    {
        let (across, down) =
            ((printed.x - left) / cell, (printed.y - 0.365 * printed.size - top) / cell);
        assert!(
            (across.fract() - 0.5).abs() < 0.01 && (down.fract() - 0.5).abs() < 0.01,
            "{printed:?}"
        );
        symbols[down as usize * size + across as usize] = printed.symbol;
    }
    symbols.into_iter().collect()
}

impl Page {
    /// Each grid has a path of thin lines and then one of thick ones.
    pub fn grids(&self, size: usize) -> Vec<String> {
        self.strokes.chunks(2).map(|paths| grid_in(&self.characters, paths[1].1, size)).collect()
    }

    pub fn text(&self) -> String {
        self.characters.iter().map(|printed| printed.symbol).collect()
    }
}

pub fn print(options: &str, set: &str) -> Vec<Page> {
    let folder = Folder::new();
    finish(&mut folder.command(&format!("print -o a.pdf {options}")), set).exits(0);
    read(&folder.read("a.pdf"))
}

#[test]
fn every_geometry_and_layout_prints_its_puzzles_and_answers() {
    for (size, variant, layout) in [
        (9, "classic", "--paper 6x9 --per-page 2"),
        (9, "x", "--paper letter --per-page 6"),
        (7, "jigsaw", "--paper 148x210mm --per-page 4"),
        (4, "classic", "--paper 11x8.5 --per-page 6"),
        (16, "classic", "--per-page 1 --large-print"),
    ] {
        let set =
            run(&format!("generate --seed 1 -n 7 --level easy --size {size} --variant {variant}"));
        let printed: Vec<String> =
            print(layout, &set.out).iter().flat_map(|page| page.grids(size)).collect();
        assert_eq!(printed, [set.column("puzzle"), set.column("solution")].concat(), "{layout}");
    }
}

#[test]
fn a_book_meets_the_rules_of_print_on_demand() {
    for (count, gutter) in [(25, 0.375), (290, 0.625)] {
        let pages = print(
            "--book --paper 6x9 --per-page 1 --title Зима",
            &run(&format!("generate --seed 1 -n {count}")).out,
        );
        assert!(pages.len().is_multiple_of(2) && pages[0].text().starts_with("Зима"));
        for (number, page) in (1..).zip(&pages) {
            let (left, right) =
                if number % 2 == 1 { (gutter * 72.0, 18.0) } else { (18.0, gutter * 72.0) };
            let inside = |x: f64, y: f64| {
                (left..page.width - right).contains(&x) && (18.0..page.height - 18.0).contains(&y)
            };
            assert!(page.characters.iter().all(|c| c.size >= 7.0 && inside(c.x, c.y)));
            assert!(
                page.strokes
                    .iter()
                    .all(|&(width, [l, t, r, b])| width >= 0.75 && inside(l, t) && inside(r, b))
            );
        }
        assert!(pages[6].text().contains("Puzzle 5") && pages[6].text().ends_with('7'));
        assert!(pages[2 + count].text().contains("5page 7"));
    }
}

#[test]
fn options_change_what_they_say() {
    let set = run("generate --seed 1 --level hard=1,easy=1");
    let pages = print("--sort --no-answers", &set.out);
    assert_eq!(
        (pages.len(), pages[0].grids(9)),
        (1, set.column("puzzle").into_iter().rev().collect())
    );
    assert!(
        print("--large-print --book", &set.out)
            .iter()
            .flat_map(|page| &page.characters)
            .all(|c| c.size >= 16.0)
    );
    let long = "Ωμέγα-".repeat(40);
    let page = print(&format!("--paper a5 --title {long}"), &set.out).remove(0);
    assert!(
        page.text().starts_with(&long)
            && page.characters.iter().all(|c| (30.0..page.width - 30.0).contains(&c.x))
    );
    assert_eq!(pipe("print", &set.out).out, pipe("print --threads 1", &set.out).out);
}

#[test]
fn large_print_is_larger() {
    let set = run("generate --seed 1 -n 2").out;
    let sizes = |options: &str| {
        let page = print(options, &set).into_iter().find(|page| page.text().contains("Puzzle 1"));
        let Page { strokes, characters, .. } = page.unwrap();
        let digit = characters.iter().map(|c| c.size).fold(0.0, f64::max);
        (strokes[1].1[2] - strokes[1].1[0], digit)
    };
    for layout in [
        "--paper letter",
        "--paper letter --per-page 2 --book",
        "--paper 6x9 --per-page 2",
        "--per-page 1",
    ] {
        let (usual, large) = (sizes(layout), sizes(&format!("{layout} --large-print")));
        assert!(large.0 > usual.0 && large.1 > usual.1 * 1.15, "{layout}: {usual:?} {large:?}");
    }
}

#[test]
fn worksheets_have_a_name_an_instruction_and_a_key_for_each_sheet() {
    let set = run("generate --seed 1 -n 10 --size 6").out;
    let sheets = print("--worksheet --per-page 4 --no-answers", &set);
    assert_eq!(sheets.len(), 3);
    assert!(
        sheets[2].text().starts_with("NameDatePut 1 to 6") && sheets[2].text().ends_with("Sheet 3")
    );
    let keys = print("--worksheet --per-page 4 --answers-only --language de", &set);
    assert!(keys[0].text().starts_with("LösungenBlatt 1Blatt 2Blatt 3"), "{}", keys[0].text());
    assert_eq!((keys.len(), keys[0].grids(6)), (1, pipe("solve", &set).column("solution")));
}

#[test]
fn captions_and_numbers_follow_their_puzzles() {
    let set = run("generate --seed 1 --level hard=1,easy=1").column("puzzle");
    let file = format!("day,puzzle\nMonday,{}\nTuesday,{}\n", set[0], set[1]);
    let text = print("--caption Day --first-number 41 --sort", &file)[0].text();
    assert!(text.starts_with("41TuesdayEasy") && text.contains("42MondayHard"), "{text}");
    let dated = file.replace("Monday", "2027-01-04 00:00:00.000 +00:00");
    assert!(print("--caption day", &dated)[0].text().starts_with("12027-01-04Hard"));
    pipe("print --caption date", &file).exits(2).says("choose from day, puzzle");
    pipe("print --caption day", file.replace("Monday", &"Mo ".repeat(99)))
        .exits(2)
        .says("wider than");
}

#[test]
fn what_cannot_be_printed_well_is_refused() {
    let folder = Folder::new();
    folder.write("set.txt", format!("{TEXTBOOK}\n"));
    folder.write("bad.txt", format!("{TEXTBOOK}\n{}\n", ".".repeat(81)));
    folder.run("print bad.txt -o a.pdf").exits(1).says("bad.txt:2: several solutions");
    folder
        .run("print set.txt -o a.pdf --paper a5 --per-page 6 --large-print")
        .exits(2)
        .says("--per-page ");
    folder.run("print set.txt -o a.pdf --title 数独").exits(2).says("U+6570");
    folder.run("print set.txt -o a.pdf --font set.txt").exits(2).says("set.txt: the font");
    folder.run("print set.txt -o a.pdf --paper 148x210").exits(2).says("148x210mm");
    folder.write("answers.txt", format!("{TEXTBOOK}\n{TEXTBOOK_SOLUTION}\n"));
    folder.run("print answers.txt -o a.pdf").exits(1).says("answers.txt:2: the grid has no blanks");
    folder.run("print set.txt -o a.JPG").exits(2).says(".pdf, .svg or .png");
    for book in ["", "--book"] {
        let title = "W".repeat(400);
        folder
            .run(&format!(
                "print set.txt -o a.pdf --paper 4x6 --large-print {book} --title {title}"
            ))
            .exits(2)
            .says("the title does not fit");
    }
    assert!(!folder.path("a.pdf").exists());
    folder.run("print set.txt -o a.pdf --book").exits(0).says("at least 24");
}

#[test]
fn each_puzzle_gets_an_svg() {
    let (folder, set) = (Folder::new(), run("generate --seed 1 -n 2 --size 6"));
    finish(&mut folder.command("print --answers --title <a&b> -o grids/"), &set.out).exits(0);
    for (name, expected) in
        [("2", &set.column("puzzle")[1]), ("1-answer", &set.column("solution")[0])]
    {
        let svg = String::from_utf8(folder.read(&format!("grids/puzzle-{name}.svg"))).unwrap();
        let printed = |line: &str| {
            let number = |index: usize| line.split('"').nth(index).unwrap().parse().unwrap();
            Printed {
                symbol: line.trim_end_matches("</text>").chars().last().unwrap(),
                x: number(1),
                y: number(3),
                size: number(5),
                brightness: 0.0,
            }
        };
        let characters: Vec<Printed> =
            svg.lines().filter(|line| line.starts_with("<text")).map(printed).collect();
        assert_eq!(&grid_in(&characters, [1.35, 1.35, 214.65, 214.65], 6), expected);
        assert!(svg.contains("<title>&lt;a&amp;b&gt;"));
    }
    finish(&mut folder.command("print -o grids"), &set.out).exits(2).says("--force");
    folder.run(&format!("print {TEXTBOOK} -o one.svg")).exits(0);
    assert!(folder.path("one.svg").exists());
}

/// One of each shape, all true of the textbook puzzle.
const SHAPES: &str = "cage 14 r1c1 r1c2 r2c1; thermo r1c3 r1c4 r1c5; arrow r1c7 r1c8 r2c9; \
    white r2c1 r2c2; black r2c3 r2c4; x r3c1 r3c2; v r4c8 r4c9; less r5c2 r5c3; \
    renban r3c7 r3c8 r3c9; whisper r6c1 r6c2; odd r9c1; even r9c2; marks 269 r9c4; \
    sum 17 r8c1 r8c2 r8c3; sum 6 r8c1 r9c2; cage r4c4 r4c5 r4c6 r5c4 r5c5 r5c6 r6c4 r6c5 r6c6";

fn textbook_with(constraints: &str) -> String {
    format!("variant,constraints,puzzle\ncustom,{constraints},{TEXTBOOK}\n")
}

#[test]
fn rules_are_printed_legibly_and_those_not_drawn_stand_under_the_puzzle() {
    let set = textbook_with(&format!("{SHAPES}; less r1c1 r9c9"));
    let pages = print("--book", &set);
    for page in &pages {
        assert!(page.characters.iter().all(|c| c.size >= 7.0));
        assert!(page.strokes.iter().all(|&(width, _)| width >= 0.75));
    }
    let [rules, puzzle, answer] = [1, 2, 3].map(|index| pages[index].text().replace(' ', ""));
    assert!(rules.contains("risefromitsbulb") && rules.contains("Eachshadedarea"));
    for words in ["14", "269", "r1c1<r9c9"] {
        assert!(puzzle.contains(words), "{words}: {puzzle}");
    }
    assert!(answer.contains("17614") && !answer.contains("17614269") && !answer.contains("bulb"));
}

#[test]
fn shared_rules_are_told_once_and_the_others_in_one_order_and_no_wider_than_the_grid() {
    let rows = [
        "white r2c1 r2c2; cage 8 r1c1 r1c2; odd r9c1",
        "odd r9c1; cage 8 r1c1 r1c2; white r2c1 r2c2",
    ];
    let set =
        textbook_with(&[&rows[..], &["odd r9c1"]].concat().join(&format!(",{TEXTBOOK}\ncustom,")));
    let page = print("--per-page 4", &set).remove(0);
    let text = page.text().replace(' ', "");
    assert_eq!(text.matches("anodddigit").count(), 1, "{text}");
    assert_eq!(text.matches("initscorner.Digitsjoined").count(), 2, "{text}");
    let grids = page.strokes.iter().map(|it| it.1).filter(|it| it[2] - it[0] > 150.0);
    let [left, top, right, bottom] =
        grids.min_by(|a, b| (a[0] + a[1]).total_cmp(&(b[0] + b[1]))).unwrap();
    let under = page.characters.iter().filter(|it| it.size < 9.0 && it.x < page.width / 2.0);
    let under =
        Vec::from_iter(under.filter(|it| (bottom..bottom + (bottom - top) / 3.0).contains(&it.y)));
    assert!(under.len() > 100 && under.iter().all(|it| (left..right).contains(&it.x)));
}

#[test]
fn each_board_of_a_mixed_set_has_its_own_layout() {
    let made = |request: &str| {
        run(&format!("generate --seed 1 --level easy {request} --format lines")).out
    };
    let set =
        ["-n 3", "--size 25", "-n 2 --size 6", "--size 16", "-n 8 --start 3"].map(made).concat();
    let pages = print("", &set);
    let counts = Vec::from_iter(pages.iter().map(|page| page.strokes.len() / 2));
    assert_eq!(counts[..9], [2, 1, 1, 2, 2, 2, 2, 2, 1]);
    assert!(counts[9..].iter().sum::<usize>() == 15 && counts.len() <= 11, "{counts:?}");
    let answers = String::from_iter(pages[9..].iter().map(Page::text));
    assert!(answers.contains("Puzzle 4page 3") && answers.contains("Puzzle 15page 9"), "{answers}");
    for page in &pages {
        let grids = Vec::from_iter(page.strokes.chunks(2).map(|paths| paths[1].1));
        for (index, [left, top, right, bottom]) in grids.iter().enumerate() {
            let is_apart =
                |it: &[f64; 4]| it[0] > *right || it[2] < *left || it[1] > *bottom || it[3] < *top;
            assert!(
                grids[..index].iter().all(is_apart) && *right < page.width && *bottom < page.height
            );
        }
    }
}

#[test]
fn a_level_can_be_renamed_or_hidden() {
    let set = run("generate --seed 1 --level easy=1,hard=1 --variant x").out;
    let text = |names: &str| print(&format!("--level-names {names}"), &set)[0].text();
    assert!(text("easy=Green").contains("X · Green") && text("easy=Green").contains("X · Hard"));
    assert_eq!(text("Starter").matches("X · Starter").count(), 2);
    assert!(!text("none").contains(['·', 'E', 'H']));
    pipe("print --level-names easy=Green,hard", &set).exits(2).says("is not like easy=Green");
    pipe("print --level-names simple=Green", &set).exits(2).says("easy, medium");
}

#[test]
fn sums_need_room() {
    let (folder, set) = (Folder::new(), textbook_with("cage 8 r1c1 r1c2"));
    assert_eq!(print("--book --paper 6x9 --no-answers --per-page 2", &set).len(), 4);
    finish(&mut folder.command("print -o a.pdf --paper 6x9 --per-page 4"), &set)
        .exits(2)
        .says("--paper 6x9 --per-page 2");
    let pages = print("--large-print", &set);
    assert!(pages.iter().flat_map(|page| &page.characters).all(|c| c.size >= 16.0));
}

#[test]
fn an_svg_shows_the_words_that_its_drawing_needs() {
    for (constraints, times_told) in [("white r2c1 r2c2", 1), ("white r1c1 r1c3", 2)] {
        let folder = Folder::new();
        finish(&mut folder.command("print -o a.svg"), textbook_with(constraints)).exits(0);
        let svg = String::from_utf8(folder.read("a.svg")).unwrap();
        assert!(svg.contains("<desc>Digits joined by a white dot differ by 1."));
        assert_eq!(svg.matches("Digits joined").count(), times_told, "{svg}");
    }
}

#[test]
fn a_drawing_with_rules_is_not_read_as_a_classic_puzzle() {
    for constraints in [SHAPES, "less r1c1 r9c9"] {
        let drawing = pipe("solve --format grid", textbook_with(constraints)).out;
        assert_eq!(drawing.matches("Extra rules:").count(), 1, "{drawing}");
        assert!(!drawing.contains(constraints) && !drawing.trim_end().contains("\n\n"));
        let far_down = format!("{TEXTBOOK}\n").repeat(3000) + &drawing;
        for input in [drawing, far_down] {
            pipe("solve", &input).exits(2).says("cannot be read from a drawing");
        }
    }
}
