//! What the unit tests share.

use crate::generate::fill;
use crate::grid::{BoxShape, Geometry, Grid, Variant};
use crate::random::{Key, Random};
use crate::{Puzzle, Request};

pub fn geometries() -> Vec<Geometry> {
    let boxed = [4, 6, 8, 9, 12, 16]
        .into_iter()
        .flat_map(|size| [Variant::Classic, Variant::X].map(|v| Geometry::new(size, v).unwrap()));
    let jigsaw = |size| {
        let request = Request::new("regions")
            .size(size)
            .variant(Variant::Jigsaw)
            .clues((size * size) as u32..);
        request.generator().unwrap().puzzle(0).unwrap().clues().geometry().clone()
    };
    let tall = [(3, 2), (4, 2), (4, 3)].into_iter().flat_map(|(rows, columns)| {
        [Variant::Classic, Variant::X].map(|v| Geometry::with_boxes(rows, columns, v).unwrap())
    });
    boxed.chain((4..=9).map(jigsaw)).chain(tall).collect()
}

/// The 25x25 boards, and every board of overlapping grids.
pub fn large_geometries() -> impl Iterator<Item = Geometry> {
    let overlapping = Variant::ALL.iter().filter(|it| it.is_overlapping()).map(|&it| (9, it));
    let boards = [(25, Variant::Classic), (25, Variant::X)].into_iter().chain(overlapping);
    boards.map(|(size, variant)| Geometry::new(size, variant).unwrap())
}

pub fn solution(geometry: &Geometry, random: &mut Random) -> Grid {
    std::iter::repeat_with(|| fill(geometry, random)).flatten().next().unwrap()
}

/// Minimal classic puzzles.
pub fn puzzles(seed: &str, count: usize) -> Vec<Puzzle> {
    Request::new(seed).generator().unwrap().iter().take(count).map(Result::unwrap).collect()
}

/// The same classic 9x9 puzzle with its digits, lines, bands and stacks shuffled, perhaps transposed.
pub fn disguise(puzzle: &Puzzle, random: &mut Random) -> Puzzle {
    let mut order = |length: usize| {
        let mut items: Vec<usize> = (0..length).collect();
        random.shuffle(&mut items);
        items
    };
    let [rows, columns]: [Vec<usize>; 2] = [(); 2].map(|()| {
        order(3)
            .into_iter()
            .flat_map(|band| order(3).into_iter().map(move |i| band * 3 + i))
            .collect()
    });
    let (names, (down, across)) = (order(9), [(9, 1), (1, 9)][order(2)[0]]);
    let digits = (0..81).map(|cell| {
        match puzzle.clues().digits()[rows[cell / 9] * down + columns[cell % 9] * across] {
            0 => 0,
            digit => names[usize::from(digit) - 1] as u8 + 1,
        }
    });
    Puzzle::new(Grid::from_valid(Geometry::default(), digits.collect::<Vec<u8>>())).unwrap()
}

/// Minimal puzzles.
pub fn puzzles_of_every_geometry(seed: &str, count: usize) -> Vec<Puzzle> {
    let of = |geometry: Geometry| {
        let mut request = Request::new(seed).size(geometry.size()).variant(geometry.variant());
        if let Some((rows, columns)) = geometry.box_shape() {
            request = request.boxes(BoxShape::new(rows, columns).unwrap());
        }
        let generator = request.generator().unwrap();
        generator.puzzles(0..count as u64).collect::<Vec<_>>()
    };
    geometries().into_iter().flat_map(of).map(Result::unwrap).collect()
}

/// An easy, a hard and an expert 9x9 of every variant with constraints.
pub fn ruled_puzzles(seed: &str) -> Vec<Puzzle> {
    use crate::Level::{Easy, Expert, Hard};
    let variants = Variant::ALL.iter().filter(|&&it| it.has_constraints() && it != Variant::Custom);
    let of = |&variant: &Variant| {
        let request =
            Request::new(seed).variant(variant).levels([(Easy, 1), (Hard, 1), (Expert, 1)]);
        request.generator().unwrap().puzzles(0..3).collect::<Vec<_>>()
    };
    variants.flat_map(of).map(Result::unwrap).collect()
}

/// A 9x9 with constraints in one of its eight turns and reflections, with its rules in reverse order.
pub fn turned(puzzle: &Puzzle, way: u8) -> Puzzle {
    let place = |cell: u8| {
        let row = if way & 1 == 0 { cell / 9 } else { 8 - cell / 9 };
        let column = if way & 2 == 0 { cell % 9 } else { 8 - cell % 9 };
        if way & 4 == 0 { row * 9 + column } else { column * 9 + row }
    };
    let mut rules = puzzle.clues().geometry().rules().unwrap().list.clone();
    rules.reverse();
    for cell in rules.iter_mut().flat_map(|rule| &mut rule.cells) {
        *cell = place(*cell);
    }
    let mut grid = Grid::empty(&Geometry::default().with_rules(Variant::Custom, rules).unwrap());
    for cell in 0..81 {
        grid.set(place(cell), puzzle.clues().digit(cell));
    }
    Puzzle::new(grid).unwrap()
}

/// Puzzles of every small geometry and every variant, each without a few of its clues and rules.
pub fn drafts(seed: &str) -> Vec<Grid> {
    let mut random = Key::of(seed).stream(0);
    let easy = |&variant: &Variant| {
        let request = Request::new(seed).variant(variant).level(crate::Level::Medium);
        [6, 9]
            .into_iter()
            .find_map(|size| request.clone().size(size).generator().ok()?.puzzle(0).ok())
    };
    let ruled = Variant::ALL.iter().filter(|it| it.has_constraints()).filter_map(easy);
    let plain = puzzles_of_every_geometry(seed, 1).into_iter().chain(puzzles(seed, 20));
    let loosened = |puzzle: Puzzle| {
        let (geometry, mut digits) = (puzzle.clues().geometry(), puzzle.clues().digits().to_vec());
        let mut clues = random.permutation(digits.len());
        clues.retain(|&cell| digits[cell] != 0);
        clues.into_iter().take(1 + random.below(2)).for_each(|cell| digits[cell] = 0);
        let mut rules = geometry.rule_list().to_vec();
        let has_negative = rules.iter().any(|rule| rule.cells.is_empty());
        rules.retain(|_| has_negative || random.below(5) > 0);
        match rules.is_empty() {
            true => Grid::from_valid(geometry.clone(), digits),
            false => Grid::from_valid(geometry.with_rules(Variant::Custom, rules).unwrap(), digits),
        }
    };
    plain.filter(|it| it.clues().geometry().size() <= 9).chain(ruled).map(loosened).collect()
}
