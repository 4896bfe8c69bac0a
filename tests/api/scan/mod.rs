//! Reading pictures that the tests draw and spoil themselves.

mod photo;

use ninefold::print::{Picture, Printer};
use ninefold::read::Options;
use ninefold::scan::{Doubt, ScanError, Scanned, scan};
use ninefold::{Cell, Grid, Puzzle, Request, Status};

use photo::{Colour, Photo};

fn puzzle(seed: u64, settings: &[(&str, &str)]) -> Puzzle {
    let request = Request::new(seed).with(settings.iter().copied()).unwrap();
    request.generator().unwrap().puzzle(0).unwrap()
}

fn printed(puzzle: &Puzzle) -> Photo {
    Photo::of(puzzle, Picture::png(80))
}

#[track_caller]
fn only(file: &[u8]) -> Scanned {
    let [grid] = scan(file).unwrap().try_into().expect("one grid");
    grid
}

#[track_caller]
fn assert_read(file: &[u8], puzzle: &Puzzle) {
    let Scanned { clues, doubt, .. } = only(file);
    assert_eq!((&clues, doubt), (puzzle.clues(), None));
}

/// A 9x9 in an app. The player's digits have the font of the clues, and only another colour.
fn played(puzzle: &Puzzle, entries: &Puzzle, [paper, clue, entry]: [Colour; 3]) -> Photo {
    let photo = printed(entries);
    photo.mapped(|x, y, [grey, ..]| {
        let [column, row] = [x, y].map(|it| it as f32 * 9.0 / photo.width as f32);
        let is_clue =
            puzzle.clues().get(Cell { row: row as usize, column: column as usize }).is_some();
        let is_line = [column, row].iter().any(|it| !(0.15..0.85).contains(&it.fract()));
        let ink = if is_clue || is_line { clue } else { entry };
        [0, 1, 2].map(|it| ink[it] + (paper[it] - ink[it]) * grey / 255.0)
    })
}

#[test]
fn each_size_is_read_in_each_format_and_theme() {
    for settings in [("size", "4"), ("size", "6"), ("boxes", "3x2"), ("size", "9")] {
        let puzzle = puzzle(1, &[settings]);
        let light = printed(&puzzle);
        let dark = light.mapped(|_, _, colour| colour.map(|it| 230.0 - 0.8 * it));
        for file in [light.png(), light.jpeg(), dark.webp()] {
            assert_read(&file, &puzzle);
        }
        let mut rows = Options::new().open(std::io::Cursor::new(light.png())).unwrap();
        assert_eq!(rows.next().unwrap().unwrap().grid.as_ref(), Ok(puzzle.clues()));
    }
}

#[test]
fn a_large_picture_with_thick_lines_is_read() {
    let puzzle = puzzle(1, &[("size", "4")]);
    assert_read(&Photo::of(&puzzle, Picture::png(300)).png(), &puzzle);
}

#[test]
fn a_cameras_stray_bytes_do_no_harm() {
    let puzzle = puzzle(1, &[("size", "4")]);
    let file = printed(&puzzle).jpeg();
    let (head, rest) = file.split_at(file.windows(2).position(|it| it == [0xFF, 0xDB]).unwrap());
    assert_read(&[head, &[0; 8], rest, b"a video"].concat(), &puzzle);
}

#[test]
fn a_picture_that_is_stored_mirrored_is_read() {
    let (puzzle, exif) = (
        puzzle(1, &[]),
        b"\xFF\xE1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x02\0\0\0\0\0\0",
    );
    let photo = printed(&puzzle);
    let file = photo.mapped(|x, y, _| photo.at(photo.width - 1 - x, y)).jpeg();
    assert_read(&[&file[..2], exif, &file[2..]].concat(), &puzzle);
}

#[test]
fn a_photograph_is_read_at_any_angle() {
    for (seed, degrees) in (0..).zip([0.0, 17.0, -33.0, 90.0, 184.0, 262.0]) {
        let puzzle = puzzle(seed, &[]);
        assert_read(&printed(&puzzle).photographed(degrees, seed).jpeg(), &puzzle);
    }
}

#[test]
fn the_puzzles_of_a_page_come_in_reading_order_without_its_small_answers() {
    let puzzles = [1, 2, 3].map(|seed| puzzle(seed, &[]));
    let [left, right] = [&puzzles[0], &puzzles[1]].map(printed);
    let small = Photo::of(&puzzles[2], Picture::png(45));
    let answer = Photo::of(&puzzle(4, &[]), Picture::png(45).answer(true));
    let page = Photo::drawn(900, 700, |x, y| {
        let placed = [(&left, 30, 50), (&right, 470, 20), (&small, 100, 460), (&answer, 500, 460)];
        let greys = placed.map(|(it, a, b)| it.at(x.wrapping_sub(a), y.wrapping_sub(b))[0]);
        [greys.into_iter().fold(255.0, f32::min); 3]
    });
    let found = Vec::from_iter(scan(&page.png()).unwrap().into_iter().map(|grid| grid.clues));
    assert_eq!(found, puzzles.map(|it| it.clues().clone()));
}

#[test]
fn no_grid_of_a_full_page_is_left_out() {
    let puzzles = Vec::from_iter((0..30).map(|seed| puzzle(seed, &[("size", "4")])));
    let photos = Vec::from_iter(puzzles.iter().map(|it| Photo::of(it, Picture::png(60))));
    let page = Photo::drawn(6 * 160, 5 * 160, |x, y| {
        photos[y / 160 * 6 + x / 160].at((x % 160).wrapping_sub(20), (y % 160).wrapping_sub(20))
    });
    let found = Vec::from_iter(scan(&page.png()).unwrap().into_iter().map(|grid| grid.clues));
    assert_eq!(found, Vec::from_iter(puzzles.iter().map(|it| it.clues().clone())));
}

#[test]
fn a_players_digits_are_the_board_and_no_clues() {
    let puzzle = puzzle(4, &[]);
    let both = puzzle.clues().digits().iter().zip(puzzle.solution().digits()).enumerate();
    let digits = Vec::from_iter(
        both.map(|(cell, (&clue, &digit))| if cell % 4 == 0 { digit } else { clue }),
    );
    let entries =
        Puzzle::new(Grid::from_digits(&digits, puzzle.clues().geometry()).unwrap()).unwrap();
    for colours in [
        [[255.0; 3], [52.0, 72.0, 97.0], [50.0, 90.0, 175.0]],
        [[42.0, 46.0, 55.0], [175.0, 178.0, 186.0], [105.0, 155.0, 225.0]],
    ] {
        let photo = played(&puzzle, &entries, colours);
        for file in [photo.png(), photo.jpeg()] {
            let grid = only(&file);
            assert_eq!(
                (&grid.clues, &grid.entries, grid.doubt),
                (puzzle.clues(), entries.clues(), None)
            );
            let row = Options::new().open(&file[..]).unwrap().next().unwrap().unwrap();
            assert_eq!(row.fields.entries(), Some(&*entries.clues().line()));
        }
    }
}

#[test]
fn a_variant_is_no_classic_even_if_its_digits_make_one() {
    let variants = "x windoku jigsaw thermo arrow kropki odd-even renban whisper quad";
    for variant in variants.split(' ') {
        let doubt = only(&printed(&puzzle(1, &[("variant", variant)])).png()).doubt;
        assert!(matches!(doubt, Some(Doubt::Shapes | Doubt::Regions)), "{variant}: {doubt:?}");
    }
    let small = puzzle(1, &[("variant", "x"), ("size", "4"), ("clues", "10")]);
    assert_eq!(only(&printed(&small).png()).doubt, Some(Doubt::Shapes));
    let killer = puzzle(1, &[("variant", "killer"), ("size", "6")]);
    assert_eq!(only(&printed(&killer).png()).doubt, Some(Doubt::Shapes));
}

#[test]
fn a_fading_clue_is_read_or_doubted_while_it_shows() {
    let puzzle = puzzle(2, &[("clues", "45")]);
    let (photo, mut doubted) = (printed(&puzzle), 0);
    let first = puzzle.clues().digits().iter().position(|&digit| digit != 0).unwrap();
    for strength in [0.9, 0.7, 0.5] {
        let faded = photo.mapped(|x, y, colour| {
            let [column, row] = [x, y].map(|it| it as f32 * 9.0 / photo.width as f32);
            let is_inside = [column, row].iter().all(|it| (0.15..0.85).contains(&it.fract()));
            let is_faded = is_inside && row as usize * 9 + column as usize == first;
            colour.map(|it| if is_faded { 255.0 - (255.0 - it) * strength } else { it })
        });
        let grid = only(&faded.photographed(5.0, 1).jpeg());
        assert!(grid.doubt.is_some() || &grid.clues == puzzle.clues(), "{strength}");
        doubted += usize::from(grid.doubt.is_some());
    }
    assert!(doubted < 3);
}

#[test]
fn an_unsure_reading_is_an_unreadable_row_that_gives_it() {
    let puzzle = puzzle(1, &[("variant", "anti-knight")]);
    let file = printed(&puzzle).png();
    let row = Options::new().open(&file[..]).unwrap().next().unwrap().unwrap();
    let unreadable = row.grid.unwrap_err();
    assert_eq!(unreadable.text, puzzle.clues().line());
    assert!(
        unreadable
            .cause
            .contains(&format!("several solutions: the best reading is {}", unreadable.text))
    );
}

#[test]
fn digits_that_clash_are_doubtful() {
    let grid: Grid = "1..1....2..3.3.2".parse().unwrap();
    let read = only(&Printer::new().draft_picture(&grid, Picture::png(80)).unwrap());
    assert_eq!((read.clues, read.doubt), (grid, Some(Doubt::Improper(Status::Clash))));
    assert_eq!(read.doubtful, [0, 3].map(|column| Cell { row: 0, column }));
}

#[test]
fn a_picture_without_a_puzzle_has_no_grid() {
    let squares = |x: usize, y: usize| [if x % 20 < 2 || y % 20 < 2 { 0.0 } else { 255.0 }; 3];
    for (width, height) in [(1, 1), (1, 300), (3000, 2), (182, 182), (400, 300)] {
        assert!(scan(&Photo::drawn(width, height, squares).png()).unwrap().is_empty(), "{width}");
    }
}

#[test]
fn a_damaged_or_huge_file_is_an_error() {
    let photo = printed(&puzzle(1, &[("size", "4")]));
    for file in [photo.png(), photo.jpeg(), photo.webp()] {
        for length in [13, 40, file.len() / 2] {
            assert!(matches!(scan(&file[..length]), Err(ScanError::Damaged(_))), "{length}");
        }
    }
    let mut huge = photo.jpeg();
    let frame = huge.windows(2).position(|marker| marker == [0xFF, 0xC0]).unwrap();
    huge[frame + 5..frame + 9].copy_from_slice(&[0x20, 0, 0x20, 0]);
    assert_eq!(scan(&huge).unwrap_err(), ScanError::TooLarge(8192, 8192));
    assert_eq!(scan(b"GIF89a").unwrap_err(), ScanError::OtherFormat);
}
