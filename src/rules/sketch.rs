//! From rules to shapes and sentences.

use super::clarity::{clash, is_clear};
use super::shape::{LineStyle, Shape, Sign};
use super::{Rule, Rules, phrases};
use crate::cells::Cell;

/// All that a player must see or be told about some rules.
#[derive(Clone, Debug, Default)]
pub(crate) struct Sketch {
    pub shapes: Vec<Shape>,
    /// Shapes that would be misread if they were drawn.
    pub undrawn: Vec<Shape>,
    /// The keys of the phrases for the rules that have shapes.
    phrases: Vec<&'static str>,
    /// Those for the rules that have none, such as anti-knight.
    pub shapeless: Vec<&'static str>,
}

impl Sketch {
    pub fn of(rules: &Rules) -> Self {
        let mut sketch = Self::default();
        for rule in &rules.list {
            let mut pen = Pen {
                size: rules.size,
                cells: rule.cells.iter().map(|&cell| Cell::at(cell.into(), rules.size)).collect(),
                phrase: rule.kind.name,
                is_used: false,
                sketch: &mut sketch,
            };
            (rule.kind.draw)(rule, &mut pen);
            let Pen { phrase, is_used, .. } = pen;
            let told = if is_used { &mut sketch.phrases } else { &mut sketch.shapeless };
            if !told.contains(&phrase) {
                told.push(phrase);
            }
        }
        sketch.phrases.extend(phrases::on_missing_signs(&rules.list));
        if rules.size > 9 && !sketch.phrases.is_empty() {
            sketch.phrases.push("letters");
        }
        sketch
    }

    pub fn has_cages(&self) -> bool {
        self.shapes.iter().any(|shape| matches!(shape, Shape::Cage { .. }))
    }

    /// A sentence for each kind of rule, and then one that lists what is not drawn.
    pub fn instructions(&self) -> Vec<String> {
        self.instructions_in(phrases::english)
    }

    /// The same in the words that `say` gives for each key.
    pub fn instructions_in<'a>(&self, say: impl Fn(&str) -> &'a str) -> Vec<String> {
        let mut sentences: Vec<String> = Vec::new();
        // Two kinds may share a sentence, as the diagonals do.
        for sentence in self.phrases.iter().chain(&self.shapeless).map(|key| say(key)) {
            if !sentences.iter().any(|told| told == sentence) {
                sentences.push(sentence.into());
            }
        }
        if !self.undrawn.is_empty() {
            let list: Vec<String> = self.undrawn.iter().map(|shape| shape.in_words(&say)).collect();
            sentences.push(phrases::filled(say("undrawn"), &[("list", &list.join("; "))]));
        }
        sentences
    }
}

/// What a kind of rule draws one rule with.
pub(crate) struct Pen<'a> {
    pub size: usize,
    /// The rule's cells.
    pub cells: Vec<Cell>,
    /// The key of the kind's sentence, unless the kind puts another phrase's here.
    pub phrase: &'static str,
    is_used: bool,
    sketch: &'a mut Sketch,
}

impl Pen<'_> {
    /// Draws the shape if it would be clear among those so far, and says whether it did.
    pub fn try_draw(&mut self, shape: &Shape) -> bool {
        self.is_used = true;
        let shapes = &mut self.sketch.shapes;
        if shapes.contains(shape) {
            return true;
        }
        let fits = is_clear(shape) && !shapes.iter().any(|other| clash(shape, other));
        if fits {
            shapes.push(shape.clone());
        }
        fits
    }

    /// Draws the shape, or else has it told in words.
    pub fn draw(&mut self, shape: Shape) {
        if !self.try_draw(&shape) {
            self.sketch.undrawn.push(shape);
        }
    }

    pub fn sign(&mut self, sign: Sign) {
        self.draw(Shape::Sign { cells: [self.cells[0], self.cells[1]], sign });
    }

    pub fn line(&mut self, rule: &Rule, style: LineStyle) {
        self.draw(Shape::Line { cells: self.cells.clone(), style, sum: rule.number });
    }

    pub fn in_each_cell(&mut self, shape: impl Fn(Cell) -> Shape) {
        for cell in self.cells.clone() {
            self.draw(shape(cell));
        }
    }
}
