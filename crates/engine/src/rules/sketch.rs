//! From rules to shapes and sentences.

use super::pen::Pen;
use super::{LineStyle, Rule, Shape, kinds, phrases};
use crate::cells::Cell;

/// All that a player must see or be told about some rules.
#[derive(Clone, Debug, Default)]
#[doc(hidden)]
pub struct Sketch {
    pub shapes: Vec<Shape>,
    /// For each of them, the position of its rule in the list.
    pub rules: Vec<usize>,
    /// Shapes that would be misread if they were drawn.
    pub undrawn: Vec<Shape>,
    /// The phrases for the rules that have shapes.
    phrases: Vec<Phrase>,
    /// Those for the rules that have none, such as anti-knight.
    pub shapeless: Vec<Phrase>,
}

/// The key of a sentence, and the number of a rule that does not have the usual one.
type Phrase = (&'static str, Option<u32>);

impl Sketch {
    pub(crate) fn of(list: &[Rule], size: usize) -> Self {
        let (mut sketch, mut told) = (Self::default(), Vec::new());
        for (position, rule) in list.iter().enumerate() {
            let mut pen = Pen {
                size,
                cells: rule.cells.iter().map(|&cell| Cell::at(cell.into(), size)).collect(),
                number: rule.number,
                phrase: rule.kind.name,
                is_used: false,
                drawn: &mut sketch.shapes,
                undrawn: &mut sketch.undrawn,
            };
            (rule.kind.draw)(rule, &mut pen);
            let (phrase, is_used) =
                ((pen.phrase, rule.number.filter(|_| rule.is_unusual())), pen.is_used);
            sketch.rules.resize(sketch.shapes.len(), position);
            // Sentences have the order of their kinds, and so the same order in every puzzle.
            let entry = (kinds::ALL.iter().position(|&kind| kind == rule.kind), phrase, is_used);
            if let Err(place) = told.binary_search(&entry) {
                told.insert(place, entry);
            }
        }
        for (_, phrase, is_used) in told {
            (if is_used { &mut sketch.phrases } else { &mut sketch.shapeless }).push(phrase);
        }
        sketch.phrases.extend(phrases::on_missing_signs(list).map(|key| (key, None)));
        if size > 9 && !sketch.phrases.is_empty() {
            sketch.phrases.push(("letters", None));
        }
        sketch
    }

    pub fn has_cages(&self) -> bool {
        self.shapes.iter().any(|shape| matches!(shape, Shape::Cage { .. }))
    }

    /// Whether a cell may have a number in its corner.
    pub fn has_sums(&self) -> bool {
        let has_sum = |it: &Shape| {
            matches!(it, Shape::Cage { sum: Some(_), .. } | Shape::Line { sum: Some(_), .. })
        };
        self.shapes.iter().any(has_sum)
    }

    /// Whether any shape has type as small as a sum's.
    pub fn has_small_type(&self) -> bool {
        let has_type = |it: &Shape| {
            matches!(
                it,
                Shape::Sign { number: Some(_), .. } | Shape::Corner { .. } | Shape::Clones { .. }
            )
        };
        self.has_sums() || self.shapes.iter().any(has_type)
    }

    /// Whether any shape takes room from the digits.
    pub fn is_crowded(&self) -> bool {
        let is_roomy = |it: &Shape| {
            matches!(it, Shape::Shading { .. } | Shape::Diagonal { .. } | Shape::Digits { .. })
        };
        !self.shapes.iter().all(is_roomy)
    }

    /// The room around the grid, in cells.
    pub fn margin(&self) -> f32 {
        self.shapes
            .iter()
            .any(|it| matches!(it, Shape::Outside { .. } | Shape::Margin { .. }))
            .into()
    }

    /// Whether a player cannot tell the rules from the picture alone.
    pub fn needs_words(&self) -> bool {
        // Publishers tell the other lines apart by colour.
        let is_unfamiliar = |it: &Shape| match it {
            Shape::Line { style, .. } => {
                !matches!(style, LineStyle::Thermometer | LineStyle::Arrow)
            }
            Shape::Sign { number, .. } => number.is_some(),
            Shape::Margin { .. } | Shape::Oval { .. } | Shape::Corner { .. } => true,
            Shape::Clones { .. } | Shape::Pointer { .. } => true,
            _ => false,
        };
        !self.shapeless.is_empty()
            || !self.undrawn.is_empty()
            || self.shapes.iter().any(is_unfamiliar)
    }

    /// A sentence for each kind of rule, and then one that lists what is not drawn.
    pub fn instructions(&self) -> Vec<String> {
        self.instructions_in(phrases::english)
    }

    /// The same in the words that `say` gives for each key.
    pub fn instructions_in<'a>(&self, say: impl Fn(&str) -> &'a str) -> Vec<String> {
        let mut sentences: Vec<String> = Vec::new();
        // Two kinds may share a sentence, as the diagonals do.
        for &(key, number) in self.phrases.iter().chain(&self.shapeless) {
            let sentence = match number {
                None => say(key).into(),
                Some(number) => {
                    let sentence = say(&format!("{key}{}", phrases::NUMBERED));
                    phrases::filled(sentence, &[("number", &number.to_string())])
                }
            };
            if !sentences.contains(&sentence) {
                sentences.push(sentence);
            }
        }
        if !self.undrawn.is_empty() {
            let list: Vec<String> = self.undrawn.iter().map(|shape| shape.in_words(&say)).collect();
            sentences.push(phrases::filled(say("undrawn"), &[("list", &list.join("; "))]));
        }
        sentences
    }
}
