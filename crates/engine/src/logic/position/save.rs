//! The saved form of a board, which [`Position`] describes.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{CellMarks, Position};
use crate::grid::{DigitSet, Geometry, Grid, digit_in, symbol};
use crate::logic::version::Version;

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a saved position")]
struct Saved {
    version: Version<1>,
    /// Serde reads flattened keys last. So a later version is reported as such, whatever the order
    /// of the keys and whatever has become of them.
    #[serde(flatten)]
    content: Content,
}

#[derive(Serialize, Deserialize)]
struct Content {
    #[serde(deserialize_with = "Geometry::deserialize_played")]
    geometry: Geometry,
    entries: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    marks: Option<Vec<String>>,
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let symbols = |marks: &CellMarks| marks.iter().map(symbol).collect();
        let content = Content {
            geometry: self.entries.geometry().clone(),
            entries: self.entries.line(),
            marks: self.pencilled.then(|| self.marks.iter().map(symbols).collect()),
        };
        Saved { version: Version, content }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Content { geometry, entries, marks } = Saved::deserialize(deserializer)?.content;
        let entries = Grid::parse(&entries, &geometry)
            .map_err(|error| D::Error::custom(format!("entries: {error}")))?;
        let Some(groups) = marks else { return Ok(Self::new(entries)) };
        let marks = read_marks(&groups, &entries)
            .map_err(|error| D::Error::custom(format!("marks: {error}")))?;
        Ok(Self { entries, marks, pencilled: true })
    }
}

/// Reads one group of symbols for each cell.
fn read_marks(groups: &[String], entries: &Grid) -> Result<Box<[CellMarks]>, String> {
    let board = entries.geometry().board();
    let (size, cells) = (board.size, board.cell_count());
    if groups.len() != cells {
        return Err(format!("the grid has {cells} cells, and the list has {}", groups.len()));
    }
    let mut marks = vec![DigitSet::EMPTY; cells];
    for (index, group) in groups.iter().enumerate() {
        let cell = board.locate(index);
        if entries.digit(index) != 0 && !group.is_empty() {
            return Err(format!("{cell} is filled, so it can have none"));
        }
        for c in group.chars() {
            let digit = digit_in(c, size)
                .filter(|&digit| digit != 0)
                .ok_or_else(|| format!("{c:?} in {cell} is not a digit of a {size}x{size} grid"))?;
            marks[index] |= DigitSet::of(digit);
        }
    }
    Ok(marks.into())
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, from_str, from_value, json, to_string, to_value};

    use super::super::tests::{edit, start};
    use super::*;
    use crate::random::Key;
    use crate::testing::geometries;
    use crate::{Cell, Mark};

    const SAVE: &str = concat!(
        r#"{"version":1,"geometry":{"size":4,"variant":"classic"},"entries":"1..4....2..3.3.2","#,
        r#""marks":["","2","3","","34","24","123","1","","14","14","","4","","14",""]}"#
    );

    #[test]
    fn a_save_has_the_documented_form_and_may_gain_keys() {
        let mut board = Position::new("1..4....2..3.3.2".parse().unwrap());
        assert_eq!(to_value(&board).unwrap().get("marks"), None);
        board.toggle_mark(Mark { cell: Cell { row: 0, column: 2 }, digit: 2 });
        assert_eq!(to_string(&board).unwrap(), SAVE);

        let mut save: Value = from_str(SAVE).unwrap();
        save["seconds"] = json!(90);
        save["geometry"]["colours"] = json!(["red"]);
        assert_eq!(from_value::<Position>(save).unwrap(), board);
    }

    #[test]
    fn a_board_loads_as_it_was_saved_after_any_edits() {
        let mut random = Key::of("saves").stream(0);
        for geometry in geometries() {
            let mut board = start(&geometry, &mut random);
            for turn in 0..60 {
                edit(&mut board, turn >= 20, &mut random);
                assert_eq!(from_str::<Position>(&to_string(&board).unwrap()).unwrap(), board);
            }
        }
    }

    #[test]
    fn a_damaged_save_says_what_is_wrong() {
        for (from, to, message) in [
            (r#""version":1,"#, "", "missing field `version`"),
            (":1,", ":0,", "no version 0"),
            (":1,", ":2,", "a later ninefold: it has version 2"),
            (":4,", ":5,", "no 5x5 grid"),
            ("classic", "round", "\"round\" is not a variant"),
            ("classic", "jigsaw", "needs its regions"),
            ("1..4", "1..", "entries: 15 cells"),
            ("1..4", "1..5", "entries: '5' at position 4"),
            (r#"["","#, "[", "marks: the grid has 16 cells, and the list has 15"),
            (r#"["","#, r#"["2","#, "marks: r1c1 is filled"),
            ("123", "125", "marks: '5' in r2c3 is not a digit"),
            ("123", "0", "marks: '0' in r2c3 is not a digit"),
        ] {
            let error = from_str::<Position>(&SAVE.replace(from, to)).unwrap_err().to_string();
            assert!(error.contains(message), "{error}");
        }
    }

    #[test]
    fn a_later_version_is_reported_even_if_it_comes_last() {
        let error = from_str::<Position>(r#"{"entries":[1],"geometry":7,"version":2}"#);
        assert!(error.unwrap_err().to_string().contains("a later ninefold"));
    }

    #[test]
    fn a_save_with_random_damage_is_refused_or_gives_a_working_board() {
        let mut random = Key::of("damage").stream(0);
        for geometry in geometries() {
            let mut board = start(&geometry, &mut random);
            (0..20).for_each(|_| edit(&mut board, true, &mut random));
            let save = to_string(&board).unwrap();
            for _ in 0..100 {
                // Half of the damage falls near the start, where the geometry is.
                let reach = random.pick([save.len().min(140), save.len()].into_iter());
                let at = random.below(reach);
                let patch = random.pick(["", "0", "1", "99", "G", "Z", "é", ".", ","].into_iter());
                let damaged = format!("{}{patch}{}", &save[..at], &save[at + 1..]);
                if let Ok(mut loaded) = from_str::<Position>(&damaged) {
                    edit(&mut loaded, true, &mut random);
                    assert_eq!(from_str::<Position>(&to_string(&loaded).unwrap()).unwrap(), loaded);
                }
            }
        }
    }
}
