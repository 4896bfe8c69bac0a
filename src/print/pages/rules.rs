//! The pages that tell how to play.

use std::collections::BTreeSet;

use super::example::Example;
use super::flow::Flow;
use super::frame::Frame;
use super::part::Part;
use crate::grid::Variant;
use crate::print::ink::Ink;

/// The rules of one section. Each of its variants has an example, unless `examples` is empty.
pub(super) fn how_to_play(
    frame: &Frame,
    part: &Part,
    examples: &[Example],
    first_page: usize,
) -> Vec<Vec<Ink>> {
    let (words, variants) = (frame.words, part.variants());
    let has_letters =
        part.section.puzzles.iter().any(|puzzle| puzzle.clues().geometry().size() > 9);
    let told = |keys: &[(&str, bool)]| -> Vec<&str> {
        keys.iter().filter(|(_, applies)| *applies).map(|(key, _)| words.get(key)).collect()
    };
    let board = told(&[
        ("how-fill", true),
        ("how-x", variants.contains(&Variant::X)),
        ("how-samurai", variants.contains(&Variant::Samurai)),
        ("how-letters", has_letters),
    ]);
    // Sentences that hold for only some of the puzzles would mislead here.
    let is_uniform = variants.len() == 1 && !variants.contains(&Variant::Custom);
    let has_constraints = !part.needs.instructions.is_empty();
    let closing = told(&[
        ("how-further-rules", has_constraints && !is_uniform),
        ("how-one-solution", true),
        ("how-answers", frame.printer.answers),
    ]);

    let mut flow = Flow::new(frame, first_page);
    flow.heading(words.get("how-to-play"), 1.8);
    flow.paragraphs(&board.join(" "), frame.body());
    if is_uniform {
        flow.paragraphs(&part.needs.sentences.join(" "), frame.body());
    }
    flow.paragraphs(&closing.join(" "), frame.body());
    let wanted: BTreeSet<Variant> = variants.into_iter().map(Example::variant_for).collect();
    for example in examples.iter().filter(|example| wanted.contains(&example.variant())) {
        example.draw(&mut flow, !is_uniform);
    }
    flow.finish()
}
