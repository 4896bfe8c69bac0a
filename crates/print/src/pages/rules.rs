//! The pages that tell how to play.

use std::collections::BTreeSet;

use engine::{Geometry, Variant};

use super::example::Example;
use super::flow::Flow;
use super::frame::Frame;
use super::part::Part;
use crate::ink::Ink;
use crate::symbols::Set;
use crate::words::Words;

/// The rules that hold for every puzzle of one section, and its examples.
pub(super) fn how_to_play(
    frame: &Frame,
    part: &Part,
    examples: &[Example],
    first_page: usize,
) -> Vec<Vec<Ink>> {
    let (words, symbols) = (frame.words, part.section.symbols);
    // If the author has replaced only the general sentence, it is used for overlapping grids too.
    let has_own_words = words.is_replaced("how-fill") && !words.is_replaced("task-samurai");
    let board = match &part.boards[..] {
        [only] if only.variant().is_overlapping() && !has_own_words => words.task(only, symbols),
        _ => of_any_board("how-fill", words, part),
    };
    let closing = [
        ("how-further-rules", part.classes.iter().any(|class| !part.texts_under(class).is_empty())),
        ("how-one-solution", true),
        (
            if symbols.are_drawn() { "how-answers-plain" } else { "how-answers" },
            frame.printer.answers,
        ),
    ];
    let closing = closing.iter().filter(|(_, applies)| *applies).map(|(key, _)| words.get(key));

    let mut flow = Flow::new(frame, first_page);
    flow.heading(words.get("how-to-play"), 1.8);
    for paragraph in [board.join(" "), part.shared.join(" "), Vec::from_iter(closing).join(" ")] {
        flow.paragraphs(&paragraph, frame.body());
    }
    for example in examples {
        example.draw(&mut flow);
    }
    flow.finish()
}

/// The sentence of this key, which fits every board, and what some of the section's boards add to it.
pub(super) fn of_any_board(key: &str, words: &Words, part: &Part) -> Vec<String> {
    let (variants, symbols) = (|| part.boards.iter().map(Geometry::variant), part.section.symbols);
    let is_large = |&size: &usize| size > 9 && symbols.are_numerals();
    let large = BTreeSet::from_iter(part.boards.iter().map(Geometry::size).filter(is_large));
    let keys = [
        (key, true),
        ("how-x", variants().any(|it| it == Variant::X)),
        ("how-samurai", variants().any(|it| it == Variant::Samurai)),
        ("how-overlapping", variants().any(|it| it.is_overlapping() && it != Variant::Samurai)),
        ("how-letters", !large.is_empty() && symbols.0 == Set::Digits),
        ("how-other-symbols", !symbols.are_numerals()),
    ];
    let listed = |&size: &usize| {
        let values = [("size", &*size.to_string()), ("digits", &words.digits(size, symbols))];
        words.filled("how-symbols", &values)
    };
    let told = keys.iter().filter(|(_, applies)| *applies).map(|(key, _)| words.get(key).into());
    told.chain(large.iter().map(listed)).collect()
}
