//! Whole books from a book file.

use std::collections::HashSet;

use ninefold::print::Language;
use ninefold::{Puzzle, Variant};

use crate::pdf::{Page, has_metadata, read};
use crate::support::*;

const EASY: &str = "[[section]]\ngenerate = { seed = 1, level = \"easy=4\" }\n";

fn book(folder: &Folder, name: &str, text: &str) -> Vec<Page> {
    folder.write(name, text);
    folder.run(&format!("book {name} -o a.pdf --force")).exits(0);
    read(&folder.read("a.pdf"))
}

/// The puzzles of a book without rules or answers, whose grids have only the two paths of lines.
fn puzzles(pages: &[Page], size: usize) -> Vec<Puzzle> {
    let with_grids = pages.iter().skip(1).filter(|page| page.strokes.len() > 1);
    with_grids.flat_map(|page| page.grids(size)).map(|grid| grid.parse().unwrap()).collect()
}

/// How many are left when 4x4 puzzles that are turned, reflected or relabelled count as one.
fn different(puzzles: &[Puzzle]) -> usize {
    let form = |puzzle: &Puzzle| {
        let turned = |way: usize| {
            let source = |cell: usize| {
                let (row, column) =
                    ((cell / 4) ^ ((way & 1) * 3), (cell % 4) ^ ((way / 2 % 2) * 3));
                if way < 4 { row * 4 + column } else { column * 4 + row }
            };
            let name =
                |digit| (0..4).position(|at| puzzle.solution().digits()[source(at)] == digit);
            Vec::from_iter((0..16).map(|cell| name(puzzle.clues().digits()[source(cell)])))
        };
        (0..8).map(turned).min()
    };
    puzzles.iter().map(form).collect::<HashSet<_>>().len()
}

#[test]
fn the_sample_book_is_ready_to_print_and_its_contents_are_true() {
    let (folder, sample) = (Folder::new(), project_file("examples/book.toml"));
    let pages = book(&folder, "a.toml", &std::fs::read_to_string(sample).unwrap());
    let first = folder.read("a.pdf");
    assert!(
        !folder.run("book a.toml -o a.pdf --force --threads 1").exits(0).err.contains("warning")
    );
    assert!(first == folder.read("a.pdf") && pages.len().is_multiple_of(2));
    for page in &pages {
        assert!(page.characters.iter().all(|c| c.size >= 7.0));
        assert!(page.strokes.iter().all(|&(width, _)| width >= 0.75));
    }
    let baseline = |symbol| pages[0].characters.iter().find(|c| c.symbol == symbol).unwrap().y;
    assert!(baseline('W') < baseline('S'), "the title keeps its line break");
    assert!(pages[1].text().starts_with("© 2027"));
    let contents = pages[2].text();
    for title in ["Introduction", "Warming up", "Jigsaw", "Killers", "16x16", "Solutions"] {
        let start = contents[..contents.find(title).unwrap()].chars().count();
        let line = pages[2].characters.iter().filter(|it| it.y == pages[2].characters[start].y);
        let number: usize =
            String::from_iter(line.map(|it| it.symbol))[title.len()..].parse().unwrap();
        assert!(pages[number - 1].text().starts_with(title), "{title}: {number}");
    }
}

#[test]
fn a_section_rises_by_level_and_then_effort() {
    let text = "answers = false\n[[section]]\nrules = false\n\
        generate = { seed = 1, level = 'expert=5,hard=5,easy=5', count = 20 }";
    let grades = puzzles(&book(&Folder::new(), "a.toml", text), 9).into_iter().map(|p| p.grade());
    let keys: Vec<_> = grades.map(|grade| (grade.level, grade.effort)).collect();
    assert!(keys.len() == 20 && keys.is_sorted(), "{keys:?}");
}

#[test]
fn no_puzzle_comes_twice_in_a_book_or_a_series() {
    let folder = Folder::new();
    let section = "[[section]]\nrules = false\ngenerate = { seed = 1, size = 4, count = 20 }\n";
    let mut all = Vec::new();
    for (name, earlier) in [("1.toml", ""), ("2.toml", "'1.toml'"), ("3.toml", "'2.toml'")] {
        let text = format!("answers = false\nexclude = [{earlier}]\n{section}{section}");
        all.extend(puzzles(&book(&folder, name, &text), 4));
    }
    assert_eq!((all.len(), different(&all)), (120, 120));

    folder.run("generate --seed 1 -n 3 -o set.csv").exits(0);
    folder.run("generate --seed 1 --start 2 -o old.csv").exits(0);
    folder.run("disguise set.csv --seed 1 -o again.csv").exits(0);
    let section = |file: &str| format!("[[section]]\nrules = false\nfile = '{file}'\n");
    let text = format!("answers = false\nexclude = ['old.csv']\n{}", section("set.csv"));
    assert_eq!(puzzles(&book(&folder, "a.toml", &text), 9).len(), 2);
    folder
        .run("book a.toml")
        .exits(0)
        .says("set.csv:4: warning: this puzzle repeats one of old.csv");
    folder.write("a.toml", text + &section("again.csv"));
    folder.run("book a.toml").exits(1).says("a.toml:8: too few puzzles");
    folder
        .run("print set.csv again.csv")
        .exits(0)
        .says("again.csv:3: warning: this puzzle repeats one of set.csv:3");
}

#[test]
fn every_variant_has_its_rules_and_an_example_in_every_language() {
    let variants = Variant::ALL.iter().filter(|&&it| it != Variant::Custom && !it.is_overlapping());
    let section = |variant: &Variant| {
        let size = if *variant == Variant::Windoku { 9 } else { 6 };
        format!(
            "[[section]]\ngenerate = {{ seed = 1, level = 'easy', size = {size}, variant = '{variant}' }}\n"
        )
    };
    let (sections, folder) = (variants.clone().map(section).collect::<String>(), Folder::new());
    let english: String = book(&folder, "a.toml", &sections).iter().map(Page::text).collect();
    assert_eq!(english.matches("This example uses").count(), variants.count());
    for language in &Language::ALL[1..] {
        let pages = book(&folder, "a.toml", &format!("language = '{language}'\n{sections}"));
        let text: String = pages.iter().map(Page::text).collect();
        for word in ["Answers", "Easy", " the ", "digits ", "Example", "{"] {
            assert!(!text.contains(word), "{language}: {word}");
        }
    }
}

#[test]
fn the_page_of_rules_states_only_what_holds_for_its_whole_section() {
    let folder = Folder::new();
    let rules = |request: &str| {
        let text = format!("[[section]]\ngenerate = {{ seed = 1, {request} }}\n");
        let mut pages = book(&folder, "a.toml", &text).into_iter().map(|page| page.text());
        pages.find(|page| page.starts_with("How to play")).unwrap().replace(' ', "")
    };
    let kropki = |levels: &str| {
        let page = rules(&format!("variant = 'kropki', size = 6, level = '{levels}'"));
        assert!(page.contains("Thisexampleuses"), "{page}");
        ["nodotbetween", "Notalldots", "furtherrules"].map(|words| page.contains(words))
    };
    assert_eq!(kropki("easy=2"), [true, false, false]);
    assert_eq!(kropki("expert=1"), [false, true, false]);
    assert_eq!(kropki("easy=1,expert=1"), [false, false, true]);
    let samurai = rules("variant = 'samurai', level = 'easy=1'");
    assert!(samurai.contains("ofeach9x9grid") && !samurai.contains("Example"), "{samurai}");
    assert!(rules("size = 12, level = 'easy=1'").contains("1to9andAtoC"));
}

#[test]
fn a_samurai_is_introduced_in_the_authors_own_words() {
    let text = "[words]\nhow-fill = 'Fyll'\nhow-samurai = 'Fem'\n\
        [[section]]\ngenerate = { seed = 1, variant = 'samurai', level = 'easy=1' }";
    let text: String = book(&Folder::new(), "a.toml", text).iter().map(Page::text).collect();
    assert!(text.contains("Fyll Fem") && !text.contains("9x9"), "{text}");
}

#[test]
fn sections_without_titles_are_told_apart_and_their_puzzles_keep_their_word() {
    let section = |request: &str| format!("[[section]]\ngenerate = {{ seed = 1, {request} }}\n");
    let requests = [
        "level = 'easy=1,medium=1'",
        "level = 'medium=1,hard=1'",
        "level = 'easy=1,medium=1', size = 16",
        "level = 'medium=2', variant = 'greater-than'",
    ];
    let pages = book(&Folder::new(), "a.toml", &requests.map(section).concat());
    for title in ["Easy to Medium", "Medium to Hard", "16x16", "Greater-than · Medium"] {
        assert!(pages[2].text().contains(title), "{}", pages[2].text());
    }
    let text = String::from_iter(pages.iter().map(Page::text));
    assert!(
        text.contains("Puzzle 7Greater-than · Medium")
            && text.matches("smaller digit").count() == 1
    );
}

#[test]
fn a_book_has_no_metadata_and_no_stroke_around_its_bold() {
    let folder = Folder::new();
    folder.write("own.ttf", dejavu::sans_mono::regular());
    let pages =
        book(&folder, "a.toml", &format!("title = 'T'\nstyle.text_font = 'own.ttf'\n{EASY}"));
    assert_eq!(pages.iter().map(|page| page.text().matches("Puzzle 1").count()).sum::<usize>(), 2);
    assert!(!has_metadata(&folder.read("a.pdf")));
    folder.run(&format!("print {TEXTBOOK} -o b.pdf")).exits(0);
    assert!(has_metadata(&folder.read("b.pdf")));
}

/// Making these puzzles would take hours.
#[test]
fn a_book_that_is_too_thick_is_refused_before_its_puzzles_are_made() {
    let folder = Folder::new();
    let request = "seed = 1, variant = 'gattai-8', level = 'expert', count = 50000";
    folder.write("a.toml", format!("paper = 'a4'\n[[section]]\ngenerate = {{ {request} }}"));
    folder.run("book a.toml -o a.pdf").exits(2).says("pages or more");
}

#[test]
fn a_style_changes_the_grids() {
    let text = format!("[style]\nthin_line = 1\nthick_line = 3\n{EASY}");
    let pages = book(&Folder::new(), "a.toml", &text);
    let page = pages.iter().find(|page| page.text().contains("Puzzle 1")).unwrap();
    assert_eq!([page.strokes[0].0, page.strokes[1].0], [1.0, 3.0]);

    let folder = Folder::new();
    folder.write("own.ttf", dejavu::sans_mono::regular());
    let styles = [
        "",
        "tint_boxes = true",
        "bold_digits = true",
        "digit_font = 'serif'",
        "text_font = 'own.ttf'",
        "digit_font = 'own.ttf'",
        "heading_font = 'sans'",
    ];
    let pdf = |style| {
        folder.write("a.toml", format!("[style]\n{style}\n{EASY}"));
        folder.run("book a.toml -o a.pdf --force").exits(0);
        folder.read("a.pdf")
    };
    assert_eq!(HashSet::from(styles.map(pdf)).len(), styles.len());
}

#[test]
fn a_mistake_is_named_with_its_line() {
    let folder = Folder::new();
    folder.write("set.txt", TEXTBOOK);
    for (top, cause) in [
        ("auther = 'x'", "unknown key `auther`"),
        ("version = 0", "no version 0"),
        ("paper = 'huge'", "WxH"),
        ("language = 'sv'", "choose from en, de"),
        ("isbn = '978-3-16-148410-1'", "mistyped"),
        ("isbn = 9783161484100", "put it in quotes"),
        ("exclude = 'old.csv'", "square brackets"),
        ("per_page = 3", "1, 2, 4 or 6"),
        ("subtitle = '数独'", "U+6570"),
        ("exclude = ['a.toml']", "exclude itself"),
        ("exclude = ['none.csv']", "cannot read none.csv"),
        ("style.digit_font = 'set.txt'", "not a TrueType"),
        ("style.thin_line = 0.1", "from 0.75"),
        ("words.anwsers = 'x'", "no word \"anwsers\""),
        ("words.puzzle = 'Grid'", "{number}"),
        ("symbols = 'letters'", "comes twice"),
        ("cover.design = 'plain'", "mosaic, tilt, frame"),
        ("cover.colour = 'red'", "hexadecimal"),
        ("cover.stock = 'grey'", "white or cream"),
        ("title = 'open", ""),
    ] {
        folder.write("a.toml", format!("# A book\n{top}\n{EASY}"));
        folder.run("book a.toml -o a.pdf").exits(2).says("a.toml:2: ").says(cause);
    }
    for (section, line, cause) in [
        ("generate = { seed = 2027-01-01 }", 2, "put it in quotes"),
        ("title = 'x'", 1, "either file or generate"),
        ("[section.generate]\nseed = 1\nlevle = 'easy'", 4, "no option \"levle\""),
        ("[section.generate]\nseed = 1\nlevel = 'tough'", 4, "not a level"),
        ("generate = { seed = 1, count = 100001 }", 2, "from 1 to 100000"),
        ("generate = { seed = 1, level = 'easy=100001' }", 2, "from 1 to 100000"),
        ("generate = { seed = 1, clues = '16' }", 2, "17"),
        ("generate = { seed = 1 }\nvariant = 'x'", 3, "is for a file"),
        ("generate = { seed = 1, variant = 'killer' }\nsymbols = 'shapes'", 3, "needs arithmetic"),
        ("file = 'set.txt'\ncaption = 'day'", 3, "no column \"day\""),
        ("generate = { seed = 1, size = 16, level = 'easy' }\nper_page = 6", 3, "too small"),
    ] {
        folder.write("a.toml", format!("[[section]]\n{section}\n"));
        folder.run("book a.toml -o a.pdf").exits(2).says(&format!("a.toml:{line}: ")).says(cause);
    }
    folder.write("a.toml", b"# A book\ntitle = 'K\xE4fige'\n");
    folder.run("book a.toml -o a.pdf").exits(2).says("a.toml:2: this is not UTF-8");
    assert!(!folder.path("a.pdf").exists());
}

#[test]
fn a_later_version_is_reported_before_any_other_mistake() {
    let folder = Folder::new();
    folder.write("a.toml", format!("cover = 'red'\npaper = 7\nversion = 2\n{EASY}width = 3\n"));
    folder
        .run("book a.toml -o a.pdf")
        .exits(2)
        .says("a.toml:3: this book file needs a later ninefold: it has version 2");
}

#[test]
fn a_book_file_may_be_saved_by_notepad() {
    let (folder, text) = (Folder::new(), format!("title = \"\"\"\nKäfige\nund mehr\"\"\"\n{EASY}"));
    let windows = format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
    let wide = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let pdfs = [text.into_bytes(), windows.into_bytes(), wide].map(|bytes: Vec<u8>| {
        folder.write("a.toml", bytes);
        folder.run("book a.toml -o a.pdf --force").exits(0);
        folder.read("a.pdf")
    });
    assert!(pdfs[0] == pdfs[1] && pdfs[0] == pdfs[2]);
}
