//! The pages that tell how to play.

use std::collections::BTreeSet;

use engine::{Puzzle, Variant};

use super::example::Example;
use super::flow::Flow;
use super::frame::Frame;
use super::part::Part;
use crate::ink::Ink;
use crate::words::Words;

/// The rules that hold for every puzzle of one section, and its examples.
pub(super) fn how_to_play(
    frame: &Frame,
    part: &Part,
    examples: &[Example],
    first_page: usize,
) -> Vec<Vec<Ink>> {
    let (words, puzzles) = (frame.words, part.section.puzzles);
    // An author's own general sentence goes before our sentences for overlapping grids.
    let has_own_words = words.is_replaced("how-fill") && !words.is_replaced("task-samurai");
    let variants = part.variants();
    let is_one_overlapping = variants.len() == 1 && variants.iter().all(|it| it.is_overlapping());
    let board = match is_one_overlapping && !has_own_words {
        true => words.task(puzzles[0].clues().geometry()),
        false => of_any_board("how-fill", words, puzzles),
    };
    let (shared, has_further) = shared_instructions(words, puzzles);
    let closing = [
        ("how-further-rules", has_further),
        ("how-one-solution", true),
        ("how-answers", frame.printer.answers),
    ];
    let closing = closing.iter().filter(|(_, applies)| *applies).map(|(key, _)| words.get(key));

    let mut flow = Flow::new(frame, first_page);
    flow.heading(words.get("how-to-play"), 1.8);
    for paragraph in [board.join(" "), shared.join(" "), Vec::from_iter(closing).join(" ")] {
        flow.paragraphs(&paragraph, frame.body());
    }
    for example in examples {
        example.draw(&mut flow);
    }
    flow.finish()
}

/// The sentence of this key, which fits every board, and what some of these boards add to it.
pub(super) fn of_any_board(key: &str, words: &Words, puzzles: &[Puzzle]) -> Vec<String> {
    let geometries = || puzzles.iter().map(|puzzle| puzzle.clues().geometry());
    let has = |variant| geometries().any(|geometry| geometry.variant() == variant);
    let is_other_overlapping = |it: Variant| it.is_overlapping() && it != Variant::Samurai;
    let lettered: BTreeSet<usize> =
        geometries().map(|geometry| geometry.size()).filter(|&size| size > 9).collect();
    let keys = [
        (key, true),
        ("how-x", has(Variant::X)),
        ("how-samurai", has(Variant::Samurai)),
        ("how-overlapping", geometries().map(|it| it.variant()).any(is_other_overlapping)),
        ("how-letters", !lettered.is_empty()),
    ];
    let symbols = |&size: &usize| {
        let values = [("size", &*size.to_string()), ("digits", &words.digits(size))];
        words.filled("how-symbols", &values)
    };
    let told = keys.iter().filter(|(_, applies)| *applies).map(|(key, _)| words.get(key).into());
    told.chain(lettered.iter().map(symbols)).collect()
}

/// The sentences that are true of every puzzle, and whether any puzzle has others.
fn shared_instructions(words: &Words, puzzles: &[Puzzle]) -> (Vec<String>, bool) {
    let mut lists =
        puzzles.iter().map(|puzzle| words.instructions(&puzzle.clues().geometry().sketch()));
    let mut shared = lists.next().unwrap_or_default();
    let mut most = shared.len();
    for list in lists {
        shared.retain(|sentence| list.contains(sentence));
        most = most.max(list.len());
    }
    let has_further = most > shared.len();
    (shared, has_further)
}
