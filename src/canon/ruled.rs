//! The canonical form of a puzzle with constraints.

use super::turns::{moved_board, moved_regions, turns_and_reflections};
use crate::grid::{Grid, Variant};
use crate::rules::{Renaming, Rules, disguised, pieces};
use crate::solve::Puzzle;

/// The least of the puzzle's turns and reflections, each with every renaming that its rules allow:
/// any at all, or else only the reversal of the digits, or else none.
pub(super) fn canonical(puzzle: &Puzzle, rules: &Rules) -> Puzzle {
    let (solution, base) = (puzzle.solution(), puzzle.solution().geometry().without_rules());
    let (layout, size, pieces) = (base.layout(), rules.size, pieces(&rules.list, rules.size));
    let mut spellings = Vec::new();
    for cells in turns_and_reflections::<u8>(layout) {
        let (mut places, mut names) = (vec![0; cells.len()], [0; 17]);
        for (place, &cell) in layout.cells().zip(&cells) {
            places[usize::from(cell)] = place;
        }
        for (name, &cell) in (1..).zip(&cells[..size]) {
            names[usize::from(solution.digit(cell))] = name;
        }
        let spell = |renaming: Option<&Renaming>| {
            let rename = |digit: u8| renaming.map_or(digit, |new| new.names[usize::from(digit)]);
            let respell =
                |grid: &Grid| Vec::from_iter(cells.iter().map(|&cell| rename(grid.digit(cell))));
            let list = disguised(&pieces, &places, renaming)?;
            Some((
                moved_regions(&layout.regions, &cells),
                respell(solution),
                respell(puzzle.clues()),
                list,
            ))
        };
        match spell(Some(&Renaming { size, names, is_reversal: false })) {
            Some(spelling) => spellings.push(spelling),
            None => spellings
                .extend(spell(None).into_iter().chain(spell(Some(&Renaming::reversal(size))))),
        }
    }
    let (regions, solution, clues, list) =
        spellings.into_iter().min().expect("the puzzle is one spelling");
    let base = moved_board(&base, &regions);
    let geometry = base.with_rules(Variant::Custom, list).expect("disguised rules can still hold");
    Puzzle::proved(Grid::from_valid(geometry.clone(), clues), Grid::from_valid(geometry, solution))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Geometry;
    use crate::testing::{ruled_puzzles, turned};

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
}
