//! One grid of a picture, read.

use engine::{Cell, Geometry, Grid, Status, Variant};

use crate::choice::{Chances, Choice, choose};
use crate::lattice::Lattice;
use crate::model::{Model, Seen};
use crate::patch::Patch;
use crate::picture::Picture;
use crate::{ruling, style};

/// The pixels across one cell of a view.
const VIEW_CELL: usize = 48;
/// The grid shows a rule if, for either pair, that many cells have that chance of holding part of a
/// shape. A single cell may be only a stain.
const SIGNS_OF_SHAPES: [(usize, f32); 2] = [(2, 0.99), (4, 0.8)];
/// The log odds of an upright digit against each other turn, in the model's training.
const UPRIGHT_ODDS: f32 = 3.1;
/// A player's digit is kept if the model gives it this chance.
const ENTRY_CHANCE: f32 = 0.6;
/// A digit that differs from the solution needs this chance, or a hint would blame the player for a
/// misreading.
const MISTAKE_CHANCE: f32 = 0.999;

/// A grid of a picture.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Scanned {
    /// The best reading of the printed clues. Unless there is a `doubt`, they have one solution.
    pub clues: Grid,
    /// The clues, and those of the player's digits that could be read.
    pub entries: Grid,
    /// Why the clues may not be the puzzle of the picture.
    pub doubt: Option<Doubt>,
    /// The cells that might be read in another way, and two that clash.
    pub doubtful: Vec<Cell>,
    /// The grid as the picture shows it.
    pub view: View,
}

/// Why a reading is not given as a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Doubt {
    /// Another likely reading is a puzzle too.
    #[error("some cells are unclear")]
    Unclear,
    /// No likely reading is a puzzle. The best one has this status.
    #[error("the digits that were read {}", if *.0 == Status::Multiple { "have several solutions" } else { "have no solution" })]
    Improper(Status),
    /// Every cell has a digit, and all look alike.
    #[error("the grid is full, and its clues cannot be told from its other digits")]
    Full,
    /// The thick lines are not those of boxes.
    #[error("the grid has irregular regions, which are not read")]
    Regions,
    /// There are cages, lines, dots or shaded units.
    #[error("the grid has cages, lines, dots or shading that may be rules, which are not read")]
    Shapes,
}

/// A square of pixels that shows exactly the cells of a grid, straightened and upright.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct View {
    /// Its width and its height.
    pub side: usize,
    /// Red, green, blue and opacity, row by row.
    pub pixels: Vec<u8>,
}

/// Nothing, for a lattice that has next to no digits, such as a crossword's.
pub(crate) fn read(picture: &Picture, lattice: &Lattice, model: &Model) -> Option<Scanned> {
    let look = |turns: usize| {
        let lattice = lattice.turned(turns);
        let patches = Patch::all(picture, &lattice);
        let seen = Vec::from_iter(patches.iter().map(|patch| model.look_at(&patch.ink)));
        Cells { lattice, patches, seen }
    };
    let as_found = look(0);
    let read_turned = |turns| match turns {
        0 => read_upright(picture, &as_found),
        _ => read_upright(picture, &look(turns)),
    };
    let [likeliest, next, ..] = quarter_turns(&as_found.seen);
    let first = read_turned(likeliest)?;
    // Upside down, many digits look like others, but those hardly ever make a puzzle.
    let is_broken = matches!(first.doubt, Some(Doubt::Improper(_)));
    let second = is_broken.then(|| read_turned(next)).flatten();
    Some(second.filter(|it| matches!(it.doubt, None | Some(Doubt::Unclear))).unwrap_or(first))
}

/// The cells of a lattice, in one of its four turns.
struct Cells {
    lattice: Lattice,
    patches: Vec<Patch>,
    seen: Vec<Seen>,
}

fn read_upright(picture: &Picture, Cells { lattice, patches, seen }: &Cells) -> Option<Scanned> {
    let size = lattice.size();
    let fewest_clues = [(4, 4), (6, 8), (9, 17)].into_iter().find(|it| it.0 == size)?.1;
    let odds = style::clue_odds(patches, seen, fewest_clues);
    let chances =
        Vec::from_iter(seen.iter().zip(odds).map(|(seen, odds)| chances(seen, odds, size)));
    let boxes = ruling::boxes(picture, lattice);
    let geometry = match boxes {
        Some((rows, columns)) => Geometry::with_boxes(rows, columns, Variant::Classic),
        None => Geometry::new(size, Variant::Classic),
    };
    let geometry = geometry.expect("a lattice has the size of a Sudoku");
    let Choice { clues, solution, status, is_sure, doubtful } = choose(&chances, &geometry);
    let shows = |(cells, chance)| seen.iter().filter(|seen| seen.shape > chance).count() >= cells;
    let doubt = match status {
        _ if SIGNS_OF_SHAPES.into_iter().any(shows) => Some(Doubt::Shapes),
        _ if boxes.is_none() => Some(Doubt::Regions),
        _ if clues.iter().filter(|&&digit| digit != 0).count() < 2 => return None,
        _ if ruling::has_shaded_units(patches, size) => Some(Doubt::Shapes),
        Status::Unique if !clues.contains(&0) => Some(Doubt::Full),
        Status::Unique => (!is_sure).then_some(Doubt::Unclear),
        status => Some(Doubt::Improper(status)),
    };
    let entry = |(cell, &clue): (usize, &u8)| match clue {
        0 => players_digit(&seen[cell], size, solution.as_ref().map(|digits| digits[cell])),
        _ => clue,
    };
    let entries = Vec::from_iter(clues.iter().enumerate().map(entry));
    let [clues, entries] =
        [clues, entries].map(|it| Grid::from_digits(&it, &geometry).expect("they fit"));
    Some(Scanned { clues, entries, doubt, doubtful, view: view(picture, lattice) })
}

/// The turns of the picture, from the likeliest. Each digit votes, with a cap so that one cannot
/// decide alone.
fn quarter_turns(seen: &[Seen]) -> [usize; 4] {
    let votes = |turns: usize| -> f32 {
        let head_start = if turns == 0 { UPRIGHT_ODDS } else { 0.0 };
        let vote = |it: &Seen| (1.0 - it.kinds[0].exp()) * (it.turns[turns] - head_start).max(-7.0);
        seen.iter().map(vote).sum()
    };
    let mut turns = [0, 1, 2, 3];
    turns.sort_by(|&a, &b| votes(b).total_cmp(&votes(a)));
    turns
}

fn chances(seen: &Seen, clue_odds: f32, size: usize) -> Chances {
    let blank = seen.kinds[0].exp();
    let [clue, entry] = [-clue_odds, clue_odds].map(|odds| (1.0 - blank) / (1.0 + odds.exp()));
    let digits = seen.digits[..size].iter().map(|digit| clue.max(1e-30).ln() + digit);
    std::iter::once((blank + entry).max(1e-30).ln()).chain(digits).collect()
}

fn players_digit(seen: &Seen, size: usize, right: Option<u8>) -> u8 {
    let is_clear = |&digit: &u8| {
        let least = match right {
            Some(right) if right != digit => MISTAKE_CHANCE,
            _ => ENTRY_CHANCE,
        };
        (1.0 - seen.kinds[0].exp()) * seen.digits[usize::from(digit) - 1].exp() > least
    };
    (1..=size as u8).find(is_clear).unwrap_or(0)
}

fn view(picture: &Picture, lattice: &Lattice) -> View {
    let (side, layer) =
        (lattice.size() * VIEW_CELL, picture.layer_for(lattice.cell_width(), VIEW_CELL as f32));
    let share = |pixel: usize| ((pixel % VIEW_CELL) as f32 + 0.5) / VIEW_CELL as f32;
    let mut pixels = Vec::with_capacity(4 * side * side);
    for (x, y) in (0..side * side).map(|pixel| (pixel % side, pixel / side)) {
        let [r, g, b, _] =
            layer.colour(lattice.place(y / VIEW_CELL, x / VIEW_CELL, share(x), share(y)));
        pixels.extend([r as u8, g as u8, b as u8, u8::MAX]);
    }
    View { side, pixels }
}
