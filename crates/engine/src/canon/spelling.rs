//! A puzzle as plain parts, so that all ways to write the same rules compare equal.

use super::Names;
use crate::grid::{BoxShape, CellSet, DigitSet, Geometry, Grid, Variant};
use crate::rules::{self, Renaming, Rule, kinds};
use crate::shuffles::{moved_board, moved_regions};
use crate::solve::Puzzle;

pub(super) struct Spelling {
    /// The board without constraints. Jigsaw regions that form boxes count as boxes, and a board
    /// whose only rules are the two diagonals counts as an X.
    pub geometry: Geometry,
    pub clues: Vec<u8>,
    pub solution: Vec<u8>,
    /// The constraints in their smallest pieces, in a fixed order.
    pub pieces: Vec<Rule>,
}

impl Spelling {
    pub fn of(puzzle: &Puzzle) -> Self {
        let geometry = puzzle.clues().geometry();
        let (geometry, pieces) = match geometry.rules() {
            Some(rules) => (geometry.without_rules(), rules::pieces(&rules.list, rules.size)),
            None => (geometry.clone(), Vec::new()),
        };
        let [clues, solution] = [puzzle.clues(), puzzle.solution()].map(|it| it.digits().to_vec());
        Self { geometry, clues, solution, pieces }.on_plainest_board()
    }

    fn on_plainest_board(mut self) -> Self {
        let (size, board) = (self.geometry.size(), self.geometry.board());
        self.pieces = rules::in_order(&self.pieces, size);
        let is_x = || {
            let diagonals = rules::implied_by(Variant::X, size).unwrap_or_default();
            self.pieces == rules::in_order(&rules::pieces(&diagonals, size), size)
        };
        let is_x = self.pieces.len() == 2 && is_x();
        if (is_x || board.variant == Variant::Jigsaw)
            && let Some(boxes) = BoxShape::of_regions(&board.regions)
        {
            let variant = if is_x { Variant::X } else { Variant::Classic };
            self.geometry = Geometry::boxed(boxes, variant).expect("any boxes make such a board");
            self.pieces.retain(|_| !is_x);
        }
        self
    }

    /// Says each thing in one way. A cell that can hold one digit has a clue, any other has at most
    /// one list of digits, and what a unit says already is left out.
    pub fn simplified(mut self) -> Self {
        if self.pieces.is_empty() {
            return self;
        }
        let (layout, every_digit) =
            (self.geometry.layout(), DigitSet::<u8>::up_to(self.geometry.size()));
        let (mut allowed, mut pieces) = (vec![every_digit; self.clues.len()], Vec::new());
        for piece in std::mem::take(&mut self.pieces) {
            let (cells, first) = (&piece.cells, piece.cells.first().map_or(0, |&it| it.into()));
            let set: CellSet = cells.iter().copied().collect();
            let is_in_unit = [&kinds::CAGE, &kinds::SUM].contains(&piece.kind)
                && set.len() == cells.len()
                && layout.units.iter().any(|unit| unit.set & set == set);
            match piece.number {
                Some(bits) if *piece.kind == kinds::MARKS => {
                    allowed[first] &= DigitSet(bits as u16)
                }
                _ if !is_in_unit => pieces.push(piece),
                Some(_) if cells.len() == 1 => self.clues[first] = self.solution[first],
                Some(_) if cells.len() < layout.size => {
                    pieces.push(Rule { kind: &kinds::CAGE, ..piece });
                }
                _ => {}
            }
        }
        for (cell, digits) in allowed.into_iter().enumerate() {
            if digits.len() == 1 {
                self.clues[cell] = self.solution[cell];
            } else if digits != every_digit && self.clues[cell] == 0 {
                pieces.push(Rule::numbered(&kinds::MARKS, digits.0.into(), [cell as u8]));
            }
        }
        Self { pieces, ..self }.on_plainest_board()
    }

    /// The least of these moves, each with every renaming that the rules allow: any at all, or else
    /// only the reversal of the digits, or else none.
    pub fn least(&self, moves: Vec<Vec<usize>>) -> Puzzle {
        let (size, mut forms) = (self.geometry.size(), Vec::new());
        for cells in &moves {
            let mut counting = Names::default();
            for (name, &cell) in (1..).zip(&cells[..size]) {
                counting[usize::from(self.solution[cell])] = name;
            }
            let spell = |names: Option<&[u8]>, is_reversal| self.spell(cells, names, is_reversal);
            match spell(Some(&counting[..=size]), false) {
                Some(form) => forms.push(form),
                None => {
                    let reversal = Renaming::reversal(size).names;
                    forms.extend(spell(None, false));
                    forms.extend(spell(Some(&reversal[..=size]), true));
                }
            }
        }
        let (regions, solution, clues, list) = forms.into_iter().min().expect("there is a move");
        let mut geometry = moved_board(&self.geometry, &regions);
        if !list.is_empty() {
            geometry = geometry.with_rules(Variant::Custom, list).expect("the rules still hold");
        }
        let clues = Grid::from_valid(geometry.clone(), clues);
        Puzzle::proved(clues, Grid::from_valid(geometry, solution))
    }

    /// Nothing, if some rule cannot follow the renaming.
    fn spell(&self, cells: &[usize], names: Option<&[u8]>, is_reversal: bool) -> Option<Form> {
        let (board, mut list) = (self.geometry.board(), Vec::new());
        if !self.pieces.is_empty() {
            let mut places = vec![0; cells.len()];
            for (place, &cell) in cells.iter().enumerate() {
                places[cell] = place as u8;
            }
            let renaming = names.map(|names| Renaming { is_reversal, ..Renaming::of(names) });
            list = rules::disguised(&self.pieces, &places, renaming.as_ref())?;
        }
        let rename = |digit: u8| names.map_or(digit, |names| names[usize::from(digit)]);
        let respell = |digits: &[u8]| cells.iter().map(|&cell| rename(digits[cell])).collect();
        Some((moved_regions(board, cells), respell(&self.solution), respell(&self.clues), list))
    }
}

/// Any regions of a jigsaw, the solution, the clues and the pieces.
type Form = (Vec<u8>, Vec<u8>, Vec<u8>, Vec<Rule>);
