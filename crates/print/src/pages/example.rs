//! A small puzzle beside its answer, with a first step and one instance of its rule.

use std::collections::BTreeSet;

use engine::{Cell, LineStyle, Puzzle, Shape, Sign, Variant};

use super::flow::{Flow, PROSE_LEADING};
use super::part::Part;
use super::subject::Subject;
use crate::figure::Figure;
use crate::ink::{BLACK, Colour, Face, QUIET};
use crate::needs::Needs;
use crate::symbols::Symbols;

const SHADE: Colour = Colour::grey(218);
/// The side of a cell, in sizes of running text.
const CELL: f32 = 3.4;

pub(super) struct Example {
    puzzle: Puzzle,
    symbols: Symbols,
    /// The variant that it stands for, if its section has others too.
    name: Option<Variant>,
}

impl Example {
    /// One for each variant of the section that has a small form, if the section tells its rules.
    pub fn all_for(part: &Part, book: &[Part]) -> Vec<Self> {
        let symbols = part.section.symbols;
        let subjects = Subject::all_in(part.puzzles().take_while(|_| part.section.has_rules));
        let example = |subject: &Subject| {
            let has_symbols = |it: &Puzzle| it.clues().geometry().size() <= symbols.count();
            let mut puzzles = subject.small_puzzles().take_while(has_symbols);
            let puzzle = puzzles.find(|puzzle| !is_in_book(puzzle, book))?;
            let is_among_others = subjects.len() > 1 || subject.lacks_rules;
            let name = is_among_others.then_some(subject.variant);
            Some(Self { puzzle, symbols: symbols.clone(), name })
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
        Vec::from_iter(cells.iter().filter_map(|&it| self.symbols.text(self.digit(it)))).join(sign)
    }

    /// An example among others names its variant and tells its rules.
    pub fn draw(&self, flow: &mut Flow) {
        let (frame, geometry) = (flow.frame, self.puzzle.clues().geometry());
        let (words, body, size) = (frame.words, frame.body(), geometry.size());
        let (symbols, sketch) = (&self.symbols, geometry.sketch());
        // A sentence cannot name a symbol that is drawn.
        let (step, fact) =
            if symbols.are_drawn() { (None, None) } else { (self.first_step(), self.fact()) };
        let mut heading = words.get("example").to_owned();
        let digits = words.filled("example-digits", &[("digits", &words.digits(size, symbols))]);
        let mut sentences = Vec::from_iter((!symbols.are_drawn()).then_some(digits));
        if let Some(variant) = self.name {
            heading = format!("{heading} · {}", words.get(variant.name()));
            sentences.extend(words.instructions(&sketch, symbols));
        }
        if let Some(cell) = step {
            sentences.push(words.filled("example-step", &[("digit", &self.joined(&[cell], ""))]));
        }
        if let Some((_, formula)) = &fact {
            sentences
                .push(words.filled("example-fact", &[("fact", &formula.replace(' ', "\u{A0}"))]));
        }

        let least = Needs::of(geometry.board(), &sketch, symbols, frame.look.finest).puzzle_side;
        let side = (body * CELL * size as f32).min((flow.width - 2.0 * body) / 2.0).max(least);
        let height = side + body * 2.4;
        flow.space(body);
        flow.keep(height + body * 2.0 * PROSE_LEADING);
        flow.heading(&heading, 1.25);
        let mut corner = flow.take(height).0;
        // Tints would hide which cells are meant.
        let mut look = frame.look;
        (look.style.tint_boxes, look.style.tint_cages) = (false, false);
        let figure = |corner| Figure { corner, side, look, symbols };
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
    let (form, size) = (example.noticeable(), example.clues().geometry().size());
    let is_same = |it: Puzzle| {
        it.clues().clue_count() == example.clues().clue_count() && it.noticeable() == form
    };
    let mut parts = book.iter().filter(|part| part.boards.iter().any(|board| board.size() == size));
    parts.any(|part| part.puzzles().any(is_same))
}
