//! One step of a solve as SVG. Shades and shapes tell its parts apart, so it needs no colour.

use engine::internal::symbol;
use engine::{Form, Link, Mark, Position, Stage, Step};

use super::figure::Figure;
use super::fonts::{CAP_HEIGHT, Fonts};
use super::ink::{BLACK, Colour, Face, Glyph, Ink, Point, Run};
use super::look::{Finest, Look};
use super::ruling::Ruling;
use super::style::Style;
use super::symbols::Symbols;
use super::{needs, svg};

/// The side of a cell, in points.
const CELL: f32 = 54.0;
const FINEST: Finest = Finest { line: 0.5, text: 7.0 };
const AREA: Colour = Colour::grey(240);
const PATTERN: Colour = Colour::grey(212);
const CANDIDATE: Colour = Colour::grey(50);
/// Lighter than the candidates that it passes behind.
const ARROW: Colour = Colour::grey(120);

/// The board before a step, with its candidates. The area is shaded, and the pattern more darkly.
/// Blockers and the digit to place have a ring, and removed candidates are crossed out. A chain's links
/// are arrows: solid ones lead to a digit that is placed, and dashed ones to a digit that is ruled out.
///
/// ```
/// let example = ninefold::Technique::XyWing.example();
/// assert!(ninefold::print::step_svg(&example.board, &example.step).contains("<title>xy-wing"));
/// ```
pub fn step_svg(board: &Position, step: &Step) -> String {
    let geometry = board.entries().geometry();
    let sketch = geometry.sketch();
    let side = CELL * needs::span(geometry.board(), &sketch);
    let style = Style::default();
    let look = Look { finest: FINEST, style: style.grid, has_large_digits: false };
    let fonts = Fonts::new(&style).expect("the built-in fonts are sound");
    let mut grid = Vec::new();
    let figure = Figure { corner: (0.0, 0.0), side, look, symbols: &Symbols::default() };
    let ruling = figure.draw_grid(board.entries(), &sketch, None, false, &fonts, &mut grid);
    // A cage's outline and sum take the rim of a cell.
    let rim = if sketch.has_cages() { [0.3, 0.12, 0.14] } else { [0.05; 3] };
    let places =
        Places { ruling, across: geometry.board().marks_across(), size: geometry.size(), rim };

    let spotlight = step.spotlight(Stage::Move);
    let mut inks = vec![
        places.ruling.shade(&spotlight.area, AREA),
        places.ruling.shade(&spotlight.pattern, PATTERN),
    ];
    inks.append(&mut grid);
    let links = arrows(step);
    for &(from, link) in &links {
        inks.extend(places.arrow(from, link.mark, link.holds));
    }
    for cell in geometry.cells() {
        for mark in board.candidates(cell).into_iter().map(|digit| Mark { cell, digit }) {
            let is_linked = links.iter().any(|&(from, link)| from == mark || link.mark == mark);
            inks.push(places.candidate(
                mark,
                is_linked || step.place.contains(&mark) || step.remove.contains(&mark),
            ));
        }
    }
    inks.extend(
        spotlight
            .blockers
            .iter()
            .map(|&cell| ring(places.ruling.centre(cell), places.ruling.cell * 0.4)),
    );
    inks.extend(step.place.iter().map(|&mark| ring(places.at(mark), places.pitch() * 0.56)));
    inks.extend(step.remove.iter().map(|&mark| places.cross(mark)));
    let (title, description) = (step.technique.to_string(), step.text.replace('\n', " "));
    svg::Canvas {
        size: (side, side * needs::height_share(geometry.board())),
        title,
        description,
        is_transparent: false,
    }
    .with_text(&inks, &[], &fonts)
}

/// Each link of the step's chains, once for each candidate that it follows from. A proof that is only
/// summed up has too many to draw.
fn arrows(step: &Step) -> Vec<(Mark, &Link)> {
    let mut arrows = Vec::new();
    if step.is_summary {
        return arrows;
    }
    for chain in &step.chains {
        for link in chain {
            // A step that was read from a file may name a link that is not there.
            let causes = link.follows.iter().filter_map(|&cause| chain.get(cause));
            arrows.extend(causes.map(|cause| (cause.mark, link)));
        }
    }
    arrows
}

fn ring(centre: Point, radius: f32) -> Ink {
    Ink::Drawn(BLACK, Form::Ring { centre, radius, width: 1.4 })
}

/// Where the candidates of a grid stand.
struct Places {
    ruling: Ruling,
    /// How many stand side by side in a cell.
    across: usize,
    size: usize,
    /// The share of a cell that is kept free above them, below them and to each side.
    rim: [f32; 3],
}

impl Places {
    fn down(&self) -> usize {
        self.size.div_ceil(self.across)
    }

    /// The distance between two candidates of a cell.
    fn pitch(&self) -> f32 {
        let [top, bottom, side] = self.rim;
        self.ruling.cell
            * ((1.0 - top - bottom) / self.down() as f32)
                .min((1.0 - 2.0 * side) / self.across as f32)
    }

    fn at(&self, Mark { cell, digit }: Mark) -> Point {
        let ([top, bottom, side], place) = (self.rim, usize::from(digit.saturating_sub(1)));
        let down =
            top + (1.0 - top - bottom) * ((place / self.across) as f32 + 0.5) / self.down() as f32;
        let across =
            side + (1.0 - 2.0 * side) * ((place % self.across) as f32 + 0.5) / self.across as f32;
        self.ruling.at(cell.row as f32 + down, cell.column as f32 + across)
    }

    fn candidate(&self, mark: Mark, is_bold: bool) -> Ink {
        let ((x, y), size) = (self.at(mark), self.pitch() * 0.8);
        let (face, colour) =
            if is_bold { (Face::DigitBold, BLACK) } else { (Face::Digit, CANDIDATE) };
        let glyphs = vec![Glyph { id: 0, offset: (0.0, 0.0), width: 0.0, text: 0..1 }];
        let (at, text) = ((x, y + CAP_HEIGHT * size / 2.0), symbol(mark.digit).into());
        Ink::Text(Run { face, size, colour, at, text, glyphs })
    }

    fn cross(&self, mark: Mark) -> Ink {
        let ((x, y), arm) = (self.at(mark), self.pitch() * 0.42);
        let segments = [-arm, arm].map(|rise| [(x - arm, y - rise), (x + arm, y + rise)]).to_vec();
        Ink::lines(0.9, BLACK, segments)
    }

    /// It stops short of both digits, so that they can still be read.
    fn arrow(&self, from: Mark, to: Mark, is_solid: bool) -> [Ink; 2] {
        let (from, to) = (self.at(from), self.at(to));
        let length = (to.0 - from.0).hypot(to.1 - from.1).max(f32::EPSILON);
        let (dx, dy) = ((to.0 - from.0) / length, (to.1 - from.1) / length);
        let gap = (self.pitch() * 0.5).min(length * 0.35);
        let (start, tip) =
            ((from.0 + dx * gap, from.1 + dy * gap), (to.0 - dx * gap, to.1 - dy * gap));
        let barb = |side: f32| (tip.0 - dx * 5.0 - dy * side, tip.1 - dy * 5.0 + dx * side);
        let (width, dashes) = (1.1, (!is_solid).then_some([2.0, 4.0]));
        let shaft = Form::Lines { segments: vec![[start, tip]], width, dashes };
        let head = Form::Path { points: vec![barb(-2.6), tip, barb(2.6)], width };
        [shaft, head].map(|form| Ink::Drawn(ARROW, form))
    }
}

#[cfg(test)]
mod tests {
    use engine::Technique;

    use super::*;

    #[test]
    fn a_step_with_damaged_chains_is_still_drawn() {
        let mut example = Technique::XWing.example();
        let mut link = Technique::ForcingChain.example().step.chains.concat().remove(0);
        (link.mark, link.follows) = (example.step.remove[0], vec![7]);
        example.step.chains = vec![vec![], vec![link]];
        assert_eq!(example.step.spotlight(Stage::Pattern).pattern.len(), 1);
        assert!(step_svg(&example.board, &example.step).contains("<title>x-wing"));
    }
}
