//! One move to a canonical form, on a board that has too many moves to list.
//!
//! [Colours](super::colours) nearly always rank all the lines at once, and the move that sorts them
//! is then the answer. Where some stay alike, each is singled out in turn, as graph canonisers do,
//! and the least result counts.

use super::Names;
use super::colours::{self, Lines, mix};
use super::spelling::Spelling;
use crate::cells::Board;
use crate::grid::DigitSet;
use crate::shuffles::{Shuffles, moved_board};

/// What one cell holds.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Content {
    digit: u8,
    is_clue: bool,
    /// The bits of the digits that a rule allows it, or 0 if there is no such rule.
    marks: u16,
}

/// A way to single out lines until all differ, and the board that it leads to.
struct Leaf {
    path: Vec<usize>,
    sources: Vec<usize>,
    form: Form,
}

/// The sorted board with its digits renamed, and the first cell of each singled-out line on it.
type Form = (Vec<Content>, Vec<usize>);

struct Search<'a> {
    shuffles: Shuffles,
    board: &'a Board,
    lines: &'a Lines,
    contents: Vec<Content>,
    /// Each cell's digit and colour.
    cells: Vec<(u8, u64)>,
    leaves: Vec<Leaf>,
}

/// For each cell of the canonical form, the one that it comes from.
pub(super) fn least_move(spelling: &Spelling, shuffles: Shuffles) -> Vec<usize> {
    let (original, moved) = (spelling.geometry.board(), moved_board(&spelling.geometry, &[]));
    let (board, lines) = (moved.board(), &Lines::new(moved.board(), shuffles));
    let (contents, colours) = contents_and_colours(spelling);
    let least_after = |turn: Vec<usize>| {
        let mut search = Search {
            shuffles,
            board,
            lines,
            contents: turn.iter().map(|&cell| contents[cell]).collect(),
            cells: turn.iter().map(|&cell| (contents[cell].digit, colours[cell])).collect(),
            leaves: Vec::new(),
        };
        search.explore(lines.first_colours(board.size), &mut Vec::new());
        let least = search.leaves.into_iter().min_by(|a, b| a.form.cmp(&b.form));
        let Leaf { form, sources, .. } = least.expect("every path ends in a leaf");
        (form, Vec::from_iter(sources.into_iter().map(|cell| turn[cell])))
    };
    shuffles.turns(original).into_iter().map(least_after).min().expect("there is a turn").1
}

fn contents_and_colours(spelling: &Spelling) -> (Vec<Content>, Vec<u64>) {
    let board = spelling.geometry.board();
    let content = |(&digit, &clue): (&u8, &u8)| Content { digit, is_clue: clue != 0, marks: 0 };
    let mut contents = Vec::from_iter(spelling.solution.iter().zip(&spelling.clues).map(content));
    let mut colours = colours::of_cycles(board, &spelling.solution);
    // A piece lists the digits of one cell, or else it is a window.
    for piece in &spelling.pieces {
        for cell in piece.cells.iter().map(|&cell| usize::from(cell)) {
            contents[cell].marks = piece.number.unwrap_or(0) as u16;
            colours[cell] = mix(colours[cell] ^ u64::from(contents[cell].marks.count_ones()));
        }
    }
    for (cell, colour) in colours.iter_mut().enumerate() {
        let flags = [contents[cell].is_clue, board.is_on_diagonal(cell)].map(u64::from);
        *colour = mix(*colour ^ (2 * flags[0] + flags[1]));
    }
    (contents, colours)
}

impl Search<'_> {
    /// Finds the leaves below a path. Gives the length of the path at which the search goes on.
    fn explore(&mut self, mut colours: Vec<u64>, path: &mut Vec<usize>) -> usize {
        self.lines.refine(&mut colours, &self.cells);
        let (alike, depth) = (self.lines.alike(&colours), path.len());
        if alike.is_empty() {
            return self.add_leaf(&colours, path);
        }
        for line in alike {
            let mut singled = colours.clone();
            singled[line] = mix(singled[line]);
            path.push(line);
            let resume = self.explore(singled, path);
            path.pop();
            if resume < depth {
                return resume;
            }
        }
        depth
    }

    /// Records a leaf, and gives the length of the path at which the search goes on. If an earlier
    /// leaf has the same form, a symmetry of the puzzle maps its finished branch onto this one. So
    /// the search goes back to where the two paths part.
    fn add_leaf(&mut self, colours: &[u64], path: &[usize]) -> usize {
        let (board, of_cells) = (self.board, &self.lines.of_cells);
        let ranks = |cell| {
            of_cells[board.position(cell).expect("it is on the board")].map(|line| colours[line])
        };
        let sources = self.shuffles.sorting(board, &ranks);
        let first_cell = |line: &usize| {
            sources.iter().position(|&cell| of_cells[cell].contains(line)).expect("it has cells")
        };
        let form = (self.renamed(&sources), path.iter().map(first_cell).collect());
        if let Some(twin) = self.leaves.iter().find(|leaf| leaf.form == form) {
            return twin.path.iter().zip(path).take_while(|(a, b)| a == b).count();
        }
        self.leaves.push(Leaf { path: path.to_vec(), sources, form });
        path.len()
    }

    /// The moved cells, with the digits renamed so that the first row counts up.
    fn renamed(&self, sources: &[usize]) -> Vec<Content> {
        let mut names = Names::default();
        for (name, &cell) in (1..).zip(&sources[..self.board.size]) {
            names[usize::from(self.contents[cell].digit)] = name;
        }
        let name = |digit: u8| names[usize::from(digit)];
        let rename = |Content { digit, is_clue, marks }| {
            let marks = DigitSet::<u8>(marks).iter().map(name).collect::<DigitSet>().0;
            Content { digit: name(digit), is_clue, marks }
        };
        sources.iter().map(|&cell| rename(self.contents[cell])).collect()
    }
}
