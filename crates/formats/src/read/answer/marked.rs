//! The part of a model's text that it gives as its answer.

use engine::internal::Sort;

use std::ops::Range;

/// A tag's name says what it encloses if it has one of these words, as `<final_answer>` and
/// `<|begin_of_thought|>` do.
const THINKING: [&str; 4] = ["think", "thought", "reason", "scratchpad"];
const ANSWER: [&str; 2] = ["answer", "solution"];
/// Some models name a channel before each part of their text, and close none.
const THINKING_CHANNEL: &str = "<|channel|>analysis";
const FINAL_CHANNEL: &str = "<|channel|>final";
const LONGEST_TAG: usize = 40;

struct Tag {
    at: Range<usize>,
    closes: bool,
}

fn tags<'a>(text: &'a str, words: &'a [&str]) -> impl Iterator<Item = Tag> {
    text.match_indices(['<', '[']).filter_map(|(start, bracket)| {
        let closer = if bracket == "<" { b'>' } else { b']' };
        let length = text[start..].bytes().take(LONGEST_TAG).position(|byte| byte == closer)?;
        let name = name_in(&text[start + 1..start + length], bracket)?.to_lowercase();
        let closes = name.starts_with('/') || name.contains("end_");
        let is_named = words.iter().any(|word| name.contains(word));
        is_named.then_some(Tag { at: start..start + length + 1, closes })
    })
}

/// Prose has brackets too. So a name has at most two words before any attribute, and in square
/// brackets it is one word in capitals, as `[THINK]` is.
fn name_in<'a>(inside: &'a str, bracket: &str) -> Option<&'a str> {
    let name = if inside.contains('=') { inside.split(' ').next()? } else { inside.trim_end() };
    let is_name = match bracket {
        "<" => !name.starts_with(' ') && !name.contains('<') && name.split(' ').count() <= 2,
        _ => name.chars().all(|symbol| symbol.is_ascii_uppercase() || "/_".contains(symbol)),
    };
    is_name.then_some(name)
}

pub fn names_answer(key: &str) -> bool {
    ANSWER.iter().any(|word| key.to_lowercase().ends_with(word))
}

pub fn names_thinking(key: &str) -> bool {
    THINKING.iter().any(|word| key.to_lowercase().contains(word))
}

/// The text without the model's thinking. An opening tag that is never closed hides the rest of the
/// text. A closing tag alone hides all before it, since the opening tag may have been in the prompt.
pub fn without_thinking(text: &str) -> String {
    let text = match text.rsplit_once(FINAL_CHANNEL) {
        Some((_, answer)) => answer,
        None => text.split(THINKING_CHANNEL).next().unwrap_or_default(),
    };
    let (mut kept, mut resumes) = (String::new(), Some(0));
    for tag in tags(text, &THINKING) {
        match resumes {
            Some(_) if tag.closes => kept.clear(),
            Some(start) => kept.extend([&text[start..tag.at.start], "\n"]),
            None => {}
        }
        resumes = tag.closes.then_some(tag.at.end);
    }
    kept + resumes.map_or("", |start| &text[start..])
}

/// What stands in answer tags or in `\boxed`, in the order in which they end. Contents with no letter
/// or digit, as in `<answer>…</answer>`, only quote the format, and are left out.
pub fn answers(text: &str) -> Vec<&str> {
    let (mut spans, mut open) = (Vec::new(), None);
    for tag in tags(text, &ANSWER) {
        match open.take() {
            Some(start) if tag.closes => spans.push(start..tag.at.start),
            _ => open = (!tag.closes).then_some(tag.at.end),
        }
    }
    if spans.is_empty() {
        spans.extend(open.map(|start| start..text.len()));
    }
    // For each brace that is open, where its content starts if it is a box.
    let mut braces = Vec::new();
    for (at, brace) in text.match_indices(['{', '}']) {
        if brace == "{" {
            braces.push(text[..at].trim_end_matches(' ').ends_with("\\boxed").then_some(at + 1));
        } else {
            // A box round one digit only marks a step on the way.
            let is_digit = |inside: &str| inside.len() <= 2 && inside.parse::<u8>().is_ok();
            let start = braces.pop().flatten().filter(|&start| !is_digit(text[start..at].trim()));
            spans.extend(start.map(|start| start..at));
        }
    }
    spans.extend(braces.into_iter().flatten().next().map(|start| start..text.len()));
    spans.order_by_key(|span| span.end);
    let has_marks = !spans.is_empty();
    let mut answers = Vec::from_iter(spans.into_iter().map(|span| &text[span]));
    answers.retain(|answer| answer.contains(char::is_alphanumeric));
    if has_marks && answers.is_empty() { vec![""] } else { answers }
}
