//! `ninefold techniques`.

use ninefold::Technique;

use crate::support::*;

#[test]
fn the_list_has_every_technique_and_the_notation() {
    let list = run("techniques").exits(0).out;
    for words in Technique::NAMES.iter().chain(&["r7c8", "box 9", "| 7 | 8 | 9 |", "->"]) {
        assert!(list.contains(words), "{words}");
    }
}

#[test]
fn a_lesson_has_an_example_and_offers_practice_only_where_there_is_some() {
    let lesson = run("techniques X-Wing").exits(0).out;
    assert!(lesson.contains("Example") && lesson.contains("generate --technique x-wing"));
    assert!(!run("techniques innies").exits(0).out.contains("generate"));

    let line = run("techniques x-wing --format jsonl").exits(0).out;
    let object: serde_json::Value = serde_json::from_str(&line).unwrap();
    assert_eq!(object["why"], Technique::XWing.lesson().why);
    assert_eq!(object["example"]["step"]["text"], Technique::XWing.example().step.text);
}

#[test]
fn an_unknown_technique_is_answered_with_a_known_one() {
    run("techniques swordfsh").exits(2).says("swordfish");
}
