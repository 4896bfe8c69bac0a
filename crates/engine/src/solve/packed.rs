//! A puzzle in little memory.

use std::sync::OnceLock;

use super::Puzzle;
use crate::grade::Grade;
use crate::grid::{Geometry, Grid, Variant};
use crate::rules::{Kind, Rule};

/// It is added to the digit of a cell that is a clue.
const CLUE: u8 = 0x80;

/// A puzzle without the tables that its regions and rules need for solving, so that very many can be
/// kept. A killer then takes about a twentieth of the memory.
///
/// ```
/// # use ninefold_engine as ninefold;
/// use ninefold::{PackedPuzzle, Request, Variant};
///
/// let puzzle = Request::new(1).variant(Variant::Killer).generator()?.puzzle(0)?;
/// assert_eq!(PackedPuzzle::new(&puzzle).unpack(), puzzle);
/// # Ok::<(), ninefold::GenerateError>(())
/// ```
#[derive(Clone, Debug)]
pub struct PackedPuzzle {
    board: Board,
    variant: Variant,
    /// Each rule's kind and number, and how many of the `cells` are its own.
    rules: Box<[(&'static Kind, Option<u32>, usize)]>,
    cells: Box<[u8]>,
    solution: Box<[u8]>,
    grade: OnceLock<Grade>,
}

#[derive(Clone, Debug)]
enum Board {
    /// Its tables are static.
    Boxed(Geometry),
    Jigsaw(Box<[u8]>),
}

impl PackedPuzzle {
    /// Packs the puzzle.
    pub fn new(puzzle: &Puzzle) -> Self {
        let geometry = puzzle.clues().geometry();
        let (board, list) = (geometry.board(), geometry.rule_list());
        let digits = puzzle.solution().digits().iter().zip(puzzle.clues().digits());
        Self {
            board: match board.variant {
                Variant::Jigsaw => Board::Jigsaw(board.regions[..].into()),
                _ if geometry.has_rules() => Board::Boxed(geometry.without_rules()),
                _ => Board::Boxed(geometry.clone()),
            },
            variant: geometry.variant(),
            rules: list.iter().map(|rule| (rule.kind, rule.number, rule.cells.len())).collect(),
            cells: list.iter().flat_map(|rule| &rule.cells).copied().collect(),
            solution: digits.map(|(digit, &clue)| digit + CLUE * u8::from(clue != 0)).collect(),
            grade: puzzle.grade.clone(),
        }
    }

    /// The puzzle again. Its tables are built anew, but it is not solved again.
    pub fn unpack(&self) -> Puzzle {
        let mut geometry = match &self.board {
            Board::Boxed(geometry) => geometry.clone(),
            Board::Jigsaw(regions) => Geometry::from_regions(regions),
        };
        if geometry.variant() != self.variant || !self.rules.is_empty() {
            let mut rest = &self.cells[..];
            let rule = |&(kind, number, count): &(_, _, usize)| {
                let cells = rest.split_off(..count).expect("they were packed").into();
                Rule { kind, number, cells }
            };
            let list = self.rules.iter().map(rule).collect();
            geometry = geometry.with_rules(self.variant, list).expect("they compiled before");
        }
        let clues = Vec::from_iter(self.solution.iter().map(|digit| digit.saturating_sub(CLUE)));
        let solution = Vec::from_iter(self.solution.iter().map(|digit| digit % CLUE));
        let clues = Grid::from_valid(geometry.clone(), clues);
        let mut puzzle = Puzzle::proved(clues, Grid::from_valid(geometry, solution));
        puzzle.grade = self.grade.clone();
        puzzle
    }

    /// The puzzle's grade, which is worked out only once.
    pub fn grade(&self) -> Grade {
        *self.grade.get_or_init(|| self.unpack().grade())
    }

    /// Whether the grid has no blanks, and so is an answer rather than a puzzle.
    pub fn is_full(&self) -> bool {
        self.solution.iter().all(|&digit| digit > CLUE)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Level, Request};

    #[test]
    fn every_variant_comes_back_whole() {
        let singles = Variant::ALL.iter().filter(|&&it| it != Variant::Custom).map(|&it| vec![it]);
        for variants in singles.chain([vec![Variant::Jigsaw, Variant::Killer]]) {
            let request = Request::new(1).variants(variants.clone()).level(Level::Easy);
            let generator = request.clone().size(6).generator().or_else(|_| request.generator());
            let puzzle = generator.unwrap().puzzle(0).unwrap();
            let packed = PackedPuzzle::new(&puzzle);
            assert_eq!(packed.grade().level, Level::Easy);
            assert_eq!((packed.unpack(), packed.is_full()), (puzzle, false), "{variants:?}");
        }
    }
}
