//! Games that a release saved. Each line also has the entries that it showed, and the pencil marks
//! of its first six blanks.

use ninefold::Game;
use serde_json::{Value, json};

#[test]
fn a_released_game_opens_whole() {
    for line in include_str!("../released/6831632/games.jsonl").lines() {
        let saved: Value = serde_json::from_str(line).unwrap();
        let mut game: Game = serde_json::from_value(saved["game"].clone()).unwrap();
        let clues = game.puzzle().clues();
        let blanks = clues.geometry().cells().filter(|&cell| clues.get(cell).is_none());
        let marks = Vec::from_iter(blanks.take(6).map(|cell| game.marks(cell)));
        let entries = game.position().entries().to_string();
        assert_eq!(json!({"game": game, "entries": entries, "marks": marks}), saved);
        assert!(game.redo() && !game.redo());
    }
}
