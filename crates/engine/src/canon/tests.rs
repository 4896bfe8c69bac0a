use super::*;
use crate::grid::{Geometry, Grid, Variant};
use crate::random::Key;
use crate::testing::{disguise, puzzles, puzzles_of_every_geometry, ruled_puzzles, turned};
use crate::{Level, Request};

/// Tries every pair of leading rows with every order of the columns.
fn plain_least(puzzle: &Puzzle) -> (Vec<u8>, Vec<u8>) {
    let orders = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let columns = |n: usize| {
        (0..9).map(move |c| {
            orders[n % 6][c / 3] * 3 + orders[n / 6usize.pow(c as u32 / 3 + 1) % 6][c % 3]
        })
    };
    let all = [(9, 1), (1, 9)]
        .into_iter()
        .flat_map(|steps| (0..9).flat_map(move |top| (0..1296).map(move |n| (steps, top, n))));
    let spell = |((down, across), top, n): ((usize, usize), usize, usize)| {
        let row = |grid: &Grid, r: usize| {
            columns(n).map(|c| grid.digits()[r * down + c * across]).collect::<Vec<u8>>()
        };
        let first = row(puzzle.solution(), top);
        let renamed = |grid, r| {
            row(grid, r)
                .iter()
                .map(|d| first.iter().position(|x| x == d).map_or(0, |p| p as u8 + 1))
                .collect::<Vec<u8>>()
        };
        let mut rows: Vec<_> =
            (0..9).map(|r| (renamed(puzzle.solution(), r), renamed(puzzle.clues(), r))).collect();
        let mut bands: Vec<_> =
            rows.chunks_mut(3).map(|band| (band.sort(), band.to_vec()).1).collect();
        bands.sort();
        let (solution, clues): (Vec<_>, Vec<_>) = bands.concat().into_iter().unzip();
        (solution.concat(), clues.concat())
    };
    all.map(spell).min().unwrap()
}

fn on_symmetric_grid() -> Vec<Puzzle> {
    include_str!("../../../../tests/data/symmetric-grid.txt")
        .lines()
        .map(|line| line.parse().unwrap())
        .collect()
}

#[test]
fn the_canonical_form_is_the_least_disguise() {
    for puzzle in puzzles("least", 8).iter().chain(&on_symmetric_grid()[..2]) {
        let canonical = puzzle.canonical();
        assert_eq!(
            (canonical.solution().digits().to_vec(), canonical.clues().digits().to_vec()),
            plain_least(puzzle)
        );
    }
}

#[test]
fn disguises_share_a_form_and_different_puzzles_do_not() {
    let mut random = Key::of("canon").stream(0);
    let mut forms = std::collections::HashSet::new();
    for puzzle in puzzles("canon", 500).into_iter().chain(on_symmetric_grid()) {
        assert_eq!(disguise(&puzzle, &mut random).canonical(), puzzle.canonical());
        assert!(forms.insert(puzzle.canonical().to_string()));
    }
}

#[test]
fn on_every_geometry_a_half_turn_changes_no_form() {
    for puzzle in puzzles_of_every_geometry("turn", 2) {
        let geometry = match puzzle.clues().geometry() {
            jigsaw if jigsaw.variant() == Variant::Jigsaw => {
                Geometry::jigsaw(&jigsaw.regions().chars().rev().collect::<String>()).unwrap()
            }
            boxed => boxed.clone(),
        };
        let turned =
            Grid::parse(&puzzle.to_string().chars().rev().collect::<String>(), &geometry).unwrap();
        let canonical = Puzzle::new(turned).unwrap().canonical();
        assert_eq!(canonical, puzzle.canonical());
        assert_eq!(Puzzle::new(canonical.clues().clone()).unwrap(), canonical);
    }
}

fn with_text(puzzle: &Puzzle, digits: impl Fn(u8) -> u8, text: &str) -> Puzzle {
    let geometry = Geometry::default().with_constraints(Variant::Custom, text).unwrap();
    let clues =
        puzzle.clues().digits().iter().map(|&digit| if digit == 0 { 0 } else { digits(digit) });
    Puzzle::new(Grid::from_valid(geometry, Vec::from_iter(clues))).unwrap()
}

#[test]
fn turns_share_a_form_that_is_itself_a_puzzle() {
    let mut forms = Vec::new();
    for puzzle in ruled_puzzles("canon") {
        let canonical = puzzle.canonical();
        assert!((1..8).all(|way| turned(&puzzle, way).canonical() == canonical), "{puzzle:?}");
        assert_eq!(Puzzle::new(canonical.clues().clone()).as_ref(), Ok(&canonical));
        assert_eq!(canonical.canonical(), canonical);
        assert!(!forms.contains(&canonical));
        forms.push(canonical);
    }
}

#[test]
fn digits_are_renamed_as_far_as_the_rules_allow() {
    let made = |variant| {
        crate::Request::new("names").variant(variant).generator().unwrap().puzzle(0).unwrap()
    };
    let knight = made(Variant::AntiKnight);
    assert_eq!(
        with_text(&knight, |digit| digit % 9 + 1, "anti-knight").canonical(),
        knight.canonical()
    );

    let killer = made(Variant::Killer);
    let mut cages = killer.clues().geometry().rules().unwrap().list.clone();
    for cage in &mut cages {
        cage.number = cage.number.map(|total| 10 * cage.cells.len() as u32 - total);
    }
    let reversed = crate::rules::spell(&cages, 9);
    assert_eq!(with_text(&killer, |digit| digit, &reversed).canonical(), killer.canonical());
    let one_more = format!(
        "{}; marks {} r1c1",
        killer.clues().geometry().constraints(),
        killer.solution().digits()[0]
    );
    assert_ne!(with_text(&killer, |digit| digit, &one_more).canonical(), killer.canonical());
}

fn large_puzzles(seed: &str) -> Vec<Puzzle> {
    let of = |board: Geometry| {
        let request = Request::new(seed).size(board.size()).variant(board.variant());
        request.level(Level::Easy).generator().unwrap().puzzle(0).unwrap()
    };
    crate::testing::large_geometries().map(of).collect()
}

fn only_solution(puzzle: &Puzzle) -> Puzzle {
    let geometry = puzzle.solution().geometry().without_rules();
    Puzzle::new(Grid::from_valid(geometry, puzzle.solution().digits())).unwrap()
}

#[test]
fn every_disguise_of_every_variant_is_seen_through() {
    let small_ruled = [Variant::Sukaku, Variant::OddEven, Variant::Killer].map(|variant| {
        let tall = Request::new("all").variant(variant).boxes("3x2".parse().unwrap());
        tall.generator().unwrap().puzzle(0).unwrap()
    });
    let plain = [puzzles_of_every_geometry("all", 1), large_puzzles("all")].concat();
    for puzzle in [plain, ruled_puzzles("all"), small_ruled.into()].concat() {
        let (form, grid) = (puzzle.canonical(), only_solution(&puzzle).canonical());
        assert_eq!(Puzzle::new(form.clues().clone()).as_ref(), Ok(&form));
        assert_eq!(form.canonical(), form);
        for copy in 0..8 {
            let twin = puzzle.disguise("all", 0, copy);
            assert_eq!(twin.canonical(), form, "{puzzle:?}");
            assert_eq!(only_solution(&twin).canonical(), grid, "{puzzle:?}");
        }
    }
}

#[test]
fn the_small_boards_have_the_known_numbers_of_different_grids() {
    let mut random = Key::of("census").stream(0);
    for (size, draws, known) in [(4, 100, 2), (6, 12_000, 49)] {
        let geometry = Geometry::new(size, Variant::Classic).unwrap();
        let form =
            |_| Puzzle::new(crate::testing::solution(&geometry, &mut random)).unwrap().canonical();
        assert_eq!((0..draws).map(form).collect::<std::collections::HashSet<_>>().len(), known);
    }
}

/// Many public sets shuffle one such grid. It has thousands of symmetries.
#[test]
fn the_most_regular_grids_are_seen_through() {
    for width in [2usize, 3, 4, 5] {
        let size = width * width;
        let shifted = |r: usize, c: usize| (r % width * width + r / width + c) % size;
        let added = |r: usize, c: usize| {
            (r % width + c / width) % width * width + (r / width + c % width) % width
        };
        for digit in [&shifted as &dyn Fn(usize, usize) -> usize, &added] {
            let digits =
                Vec::from_iter((0..size * size).map(|at| digit(at / size, at % size) as u8 + 1));
            let grid = Grid::from_valid(Geometry::new(size, Variant::Classic).unwrap(), digits);
            let puzzle = Puzzle::new(grid).unwrap();
            for copy in 0..3 {
                assert_eq!(puzzle.disguise("regular", 0, copy).canonical(), puzzle.canonical());
            }
        }
    }
}

/// The plain way: two puzzles are the same if some move of a long random list makes one the other.
#[test]
fn puzzles_share_a_form_only_if_one_is_a_disguise_of_the_other() {
    for variant in [Variant::Classic, Variant::X] {
        let generator = Request::new("few").size(4).variant(variant).generator().unwrap();
        let all = Vec::from_iter(generator.iter().take(40).flatten());
        let least = |puzzle: &Puzzle| {
            let (geometry, mut random) = (puzzle.clues().geometry(), Key::of("few").stream(0));
            let moves =
                (0..2000).map(|_| Shuffles::of(geometry).random(geometry.board(), &mut random));
            Spelling::of(puzzle).least(moves.collect())
        };
        let forms = Vec::from_iter(all.iter().map(|puzzle| (least(puzzle), puzzle.canonical())));
        for (a, b) in forms.iter().flat_map(|a| forms.iter().map(move |b| (a, b))) {
            assert_eq!(a.0 == b.0, a.1 == b.1);
        }
    }
}

#[test]
fn other_spellings_of_the_same_rules_share_a_form() {
    let made =
        |variant| Request::new("spelt").variant(variant).generator().unwrap().puzzle(0).unwrap();
    let respelt = |puzzle: &Puzzle, board: &Geometry, text: &str| {
        let geometry = board.with_constraints(Variant::Custom, text).unwrap();
        let twin = Puzzle::new(Grid::from_valid(geometry, puzzle.clues().digits())).unwrap();
        assert_eq!(twin.canonical(), puzzle.canonical(), "{text}");
        assert_eq!(twin.disguise("spelt", 0, 0).canonical(), puzzle.canonical(), "{text}");
    };
    let whole_row = "cage 45 r1c1 r1c2 r1c3 r1c4 r1c5 r1c6 r1c7 r1c8 r1c9";
    let (x, killer, windoku) = (made(Variant::X), made(Variant::Killer), made(Variant::Windoku));
    let rules = |puzzle: &Puzzle| puzzle.clues().geometry().constraints();
    for board in [Geometry::default(), Geometry::jigsaw(&Geometry::default().regions()).unwrap()] {
        for text in ["", whole_row, "cage r1c1 r2c2", "marks 123456789 r1c1"] {
            respelt(&made(Variant::Classic), &board, text);
        }
        respelt(&x, &board, "diagonal-down; diagonal-up");
        respelt(&x, &board, "diagonal-up; cage r1c1 r2c2 r3c3 r4c4 r5c5 r6c6 r7c7 r8c8 r9c9");
        respelt(&windoku, &board, &Vec::from_iter(rules(&windoku).rsplit("; ")).join("; "));
        let as_sum = |cage: &str| match cage.split(' ').count() {
            ..=4 => cage.replace("cage", "sum"),
            _ => cage.into(),
        };
        respelt(
            &killer,
            &board,
            &Vec::from_iter(rules(&killer).split("; ").map(as_sum)).join("; "),
        );
    }

    let classic = made(Variant::Classic);
    let as_marks = |cell| Some(format!("marks {} {cell}", classic.clues().get(cell)?));
    let text = Vec::from_iter(Geometry::default().cells().filter_map(as_marks)).join("; ");
    assert_eq!(with_text(&classic, |_| 0, &text).canonical(), classic.canonical());
}
