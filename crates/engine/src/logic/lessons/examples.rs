//! A worked example of each technique.
//!
//! `examples.txt` holds only boards, so the sentences are always the solver's own. All are from the
//! solves of generated puzzles. A cage was added to a classic puzzle for `large-subset` and for
//! `nested-contradiction`, and sandwiches for `clue-limit`.
//!
//! A line has the technique, the entries, and the pencil marks that
//! have been rubbed out, as in `r1c2:34`. The variant, the constraints and the regions follow
//! where there are any.
//! The fields are separated by `|`.

use crate::canon::Oriented;
use crate::grid::{Geometry, Grid};
use crate::logic::candidates::Candidates;
use crate::logic::chains::{Budget, Method};
use crate::logic::{Logic, Mark, Position, Step, Technique, ruled};
use crate::messages::Language;
use crate::solve::Puzzle;

const BOARDS: &str = include_str!("examples.txt");

/// A step, with the board that it is made on.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Example {
    /// A puzzle whose clues are the board's entries.
    pub puzzle: Puzzle,
    /// The board just before the step.
    pub board: Position,
    /// The step.
    pub step: Step,
}

impl Example {
    /// Whether the step is hard to follow without pencil marks.
    pub fn needs_marks(&self) -> bool {
        self.board.is_pencilled() || self.step.place.is_empty()
    }
}

impl Technique {
    /// A step of this technique. Every call gives an equal one.
    ///
    /// ```
    /// # use ninefold_engine as ninefold;
    /// use ninefold::Technique;
    ///
    /// let example = Technique::XWing.example();
    /// assert_eq!(example.step.technique, Technique::XWing);
    /// println!("{}\n{}", example.board, example.step);
    /// ```
    pub fn example(self) -> Example {
        self.example_in(Language::English)
    }

    /// The same with the step in this language.
    pub fn example_in(self, language: Language) -> Example {
        let logic = Logic::new().language(language);
        let line =
            BOARDS.lines().find_map(|line| line.strip_prefix(self.name())?.strip_prefix('|'));
        line.and_then(read)
            .and_then(|board| shown(logic, self, board))
            .expect("each has an example")
    }
}

fn read(line: &str) -> Option<Position> {
    let mut fields = line.split('|');
    let (entries, rubbed_out) = (fields.next()?, fields.next()?);
    let mut geometry = Geometry::default();
    if let (Some(variant), Some(constraints)) = (fields.next(), fields.next()) {
        if let Some(regions) = fields.next() {
            geometry = Geometry::jigsaw(regions).ok()?;
        }
        geometry = geometry.with_constraints(variant.parse().ok()?, constraints).ok()?;
    }
    let mut board = Position::new(Grid::parse(entries, &geometry).ok()?);
    for group in rubbed_out.split_whitespace() {
        let (name, digits) = group.split_once(':')?;
        let cell = geometry.cells().find(|cell| cell.to_string() == name)?;
        for digit in digits.bytes() {
            board.remove(Mark { cell, digit: digit - b'0' });
        }
    }
    Some(board)
}

/// The first such step on the way to the next digit. A technique that the solve passes over is
/// taken from all that the board allows.
fn shown(logic: Logic, technique: Technique, start: Position) -> Option<Example> {
    let puzzle = Puzzle::new(start.entries().clone()).ok()?;
    // No generated puzzle needs these two, so the easier steps of a hard one are passed over.
    if matches!(technique, Technique::NestedChains | Technique::NestedContradiction) {
        let step =
            nested_step(logic, &puzzle, &start).filter(|step| step.technique == technique)?;
        return Some(Example { puzzle, board: start, step });
    }
    let (mut board, mut found) = (start.clone(), None);
    let mut visit = |step: Step| {
        if step.technique == technique {
            found = Some(step);
            return false;
        }
        board.apply(&step);
        step.place.is_empty()
    };
    logic.steps(&puzzle, &start, &mut visit).ok()?;
    if let Some(step) = found {
        return Some(Example { puzzle, board, step });
    }
    let step = logic.instances(&puzzle, &start).into_iter().find(|it| it.technique == technique)?;
    Some(Example { puzzle, board: start, step })
}

fn nested_step(logic: Logic, puzzle: &Puzzle, position: &Position) -> Option<Step> {
    let (layout, budget) = (puzzle.clues().layout(), &mut Budget(Logic::DEFAULT_BUDGET));
    if let Some(rules) = puzzle.clues().geometry().rules() {
        return ruled::nested_step(logic, puzzle, rules, position);
    }
    let oriented = &Oriented::of(puzzle, layout);
    let board = Candidates::new(oriented.layout(), &oriented.marks(&position.marks_at_width()));
    let found = Method::Dynamic(2).find(&board, budget).ok()??;
    Some(logic.narrator(oriented, layout).step(&found, &board))
}
