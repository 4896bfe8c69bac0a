//! A small puzzle beside its answer, with a first step and one instance of its rule.

use std::collections::BTreeSet;

use engine::internal::symbol;
use engine::{Cell, LineStyle, Puzzle, Shape, Sign, Variant};

use super::flow::{Flow, PROSE_LEADING};
use super::part::Part;
use super::subject::Subject;
use crate::figure::Figure;
use crate::ink::{BLACK, Face, Grey, QUIET};
use crate::needs::Needs;

const SHADE: Grey = 218;
/// The side of a cell, in sizes of running text.
const CELL: f32 = 3.4;

pub(super) struct Example {
    puzzle: Puzzle,
    /// The variant that it stands for, if its section has others too.
    name: Option<Variant>,
}

impl Example {
    /// One for each variant of the section that has a small form, if the section tells its rules.
    pub fn all_for(part: &Part, book: &[Part]) -> Vec<Self> {
        let puzzles = if part.section.has_rules { part.section.puzzles } else { &[] };
        let subjects = Subject::all_in(puzzles);
        let example = |subject: &Subject| {
            let puzzle = subject.small_puzzles().find(|puzzle| !is_in_book(puzzle, book))?;
            let is_among_others = subjects.len() > 1 || subject.lacks_rules;
            Some(Self { puzzle, name: is_among_others.then_some(subject.variant) })
        };
        subjects.iter().filter_map(example).collect()
    }

    fn digit(&self, cell: Cell) -> u8 {
        self.puzzle.solution().get(cell).expect("a solution is full")
    }

    /// An empty cell whose row, column and box hold every other digit.
    fn first_step(&self) -> Option<Cell> {
        let clues = self.puzzle.clues();
        let board = clues.geometry().without_rules();
        board.cells().filter(|&cell| clues.get(cell).is_none()).find(|&cell| {
            let seen: BTreeSet<u8> = board.peers(cell).filter_map(|peer| clues.get(peer)).collect();
            seen.len() == board.size() - 1
        })
    }

    /// Some cells of the solution, and the rule that they obey as a formula.
    fn fact(&self) -> Option<(Vec<Cell>, String)> {
        let geometry = self.puzzle.clues().geometry();
        let sketch = geometry.sketch();
        if !sketch.shapes.is_empty() {
            let fact = |shape: &Shape| Some((shape.cells().to_vec(), self.formula(shape)?));
            return sketch.shapes.iter().find_map(fact);
        }
        let (board, cell) = (geometry.without_rules(), Cell { row: 2, column: 2 });
        let is_extra = |peer: &Cell| board.peers(cell).all(|usual| usual != *peer);
        let others: Vec<Cell> = geometry.peers(cell).filter(is_extra).collect();
        let formula = format!("{} ≠ {}", self.digit(cell), self.joined(&others, ", "));
        (!others.is_empty() && !sketch.shapeless.is_empty())
            .then(|| ([vec![cell], others].concat(), formula))
    }

    fn formula(&self, shape: &Shape) -> Option<String> {
        let cells = shape.cells();
        let digits = || cells.iter().map(|&cell| self.digit(cell));
        let (low, high, total) = (digits().min()?, digits().max()?, digits().sum::<u8>());
        Some(match shape {
            Shape::Cage { .. } | Shape::Sign { sign: Sign::X | Sign::V, .. } if cells.len() > 1 => {
                format!("{} = {total}", self.joined(cells, " + "))
            }
            Shape::Sign { sign: Sign::WhiteDot, .. } => format!("{high} − {low} = {}", high - low),
            Shape::Sign { sign: Sign::BlackDot, .. } => format!("{} × {low} = {high}", high / low),
            Shape::Sign { sign: Sign::Less, .. }
            | Shape::Line { style: LineStyle::Thermometer, .. } => self.joined(cells, " < "),
            Shape::Line { style: LineStyle::Arrow, .. } if cells.len() > 2 => {
                format!("{} = {high}", self.joined(&cells[1..], " + "))
            }
            _ => return None,
        })
    }

    fn joined(&self, cells: &[Cell], sign: &str) -> String {
        let symbols: Vec<String> = cells.iter().map(|&c| symbol(self.digit(c)).into()).collect();
        symbols.join(sign)
    }

    /// An example among others names its variant and tells its rules.
    pub fn draw(&self, flow: &mut Flow) {
        let (frame, geometry) = (flow.frame, self.puzzle.clues().geometry());
        let (words, body, size) = (frame.words, frame.body(), geometry.size());
        let (step, fact) = (self.first_step(), self.fact());
        let mut heading = words.get("example").to_owned();
        let mut sentences =
            vec![words.filled("example-digits", &[("digits", &words.digits(size))])];
        if let Some(variant) = self.name {
            heading = format!("{heading} · {}", words.get(variant.name()));
            sentences.extend(words.instructions(&geometry.sketch()));
        }
        if let Some(cell) = step {
            sentences.push(words.filled("example-step", &[("digit", &self.joined(&[cell], ""))]));
        }
        if let Some((_, formula)) = &fact {
            sentences
                .push(words.filled("example-fact", &[("fact", &formula.replace(' ', "\u{A0}"))]));
        }

        let least = Needs::of_grid(self.puzzle.clues(), frame.printer).puzzle_side + 3.0;
        let least = least.max(frame.look.finest.cell() * size as f32 + 3.0);
        let side = (body * CELL * size as f32).min((flow.width - 2.0 * body) / 2.0).max(least);
        let height = side + body * 2.4;
        flow.space(body);
        flow.keep(height + body * 2.0 * PROSE_LEADING);
        flow.heading(&heading, 1.25);
        let mut corner = flow.take(height).0;
        // Tints would hide which cells are meant.
        let mut look = frame.look;
        (look.style.tint_boxes, look.style.tint_cages) = (false, false);
        let figure = |corner| Figure { corner, side, look };
        self.draw_puzzle(flow, figure(corner), step);
        corner = match 2.0 * side + body <= flow.width {
            true => (corner.0 + (side + 2.0 * body).min(flow.width - side), corner.1),
            false => flow.take(height).0,
        };
        self.draw_answer(flow, figure(corner), fact.map(|(cells, _)| cells).unwrap_or_default());
        flow.paragraphs(&sentences.join(" "), body);
    }

    fn draw_puzzle(&self, flow: &mut Flow, figure: Figure, step: Option<Cell>) {
        let (fonts, page) = (flow.frame.fonts, flow.take(0.0).1);
        let ruling = figure.draw(&self.puzzle, false, fonts, page);
        if let Some(Cell { row, column }) = step {
            let size = (ruling.cell * 0.55).max(figure.look.finest.text);
            let (x, y) = ruling.at(row as f32 + 0.5, column as f32 + 0.5);
            fonts.line("?", Face::TextBold, size).put((x, y + size * 0.36), 0.5, QUIET, page);
        }
    }

    fn draw_answer(&self, flow: &mut Flow, figure: Figure, shaded: Vec<Cell>) {
        let (frame, mut grid) = (flow.frame, Vec::new());
        let ruling = figure.draw(&self.puzzle, true, frame.fonts, &mut grid);
        let page = flow.take(0.0).1;
        page.push(ruling.shade(&shaded, SHADE));
        page.append(&mut grid);
        let label = frame.fonts.line(frame.words.get("answer"), Face::Text, frame.size(8.5));
        let (left, top) = figure.corner;
        label.put((left, top + figure.side + label.size * 1.2), 0.0, BLACK, page);
    }
}

/// Whether the example would give away one of the book's puzzles.
fn is_in_book(example: &Puzzle, book: &[Part]) -> bool {
    let shape = |puzzle: &Puzzle| (puzzle.clues().digits().len(), puzzle.clues().clue_count());
    let form = example.noticeable();
    let mut puzzles = book.iter().flat_map(|part| part.section.puzzles);
    puzzles.any(|puzzle| shape(puzzle) == shape(example) && puzzle.noticeable() == form)
}
