//! Marks, ratings and hints in serde, in the form that `docs/techniques.md` promises.

use std::num::NonZeroUsize;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Hint, Logic, Mark, ParseRatingError, Rating, Step, Told};
use crate::cells::{Cell, WrittenCell};

/// A digit in a cell, as a number from 1 even where a grid spells 10 as `A`.
// It is spelled out, since a flattened cell would bring serde's buffering into WebAssembly.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Mark", expecting = "a row, a column and a digit")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct WrittenMark {
    row: NonZeroUsize,
    column: NonZeroUsize,
    digit: u8,
}

impl Serialize for Mark {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let WrittenCell { row, column } = self.cell.into();
        WrittenMark { row, column, digit: self.digit }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Mark {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let WrittenMark { row, column, digit } = WrittenMark::deserialize(deserializer)?;
        Ok(Self { cell: WrittenCell { row, column }.into(), digit })
    }
}

impl Serialize for Rating {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(f64::from(self.tenths()) / 10.0)
    }
}

impl<'de> Deserialize<'de> for Rating {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let number = f64::deserialize(deserializer)?;
        let tenths = (number * 10.0).round() as u16;
        if f64::from(tenths) / 10.0 != number {
            return Err(D::Error::custom(ParseRatingError));
        }
        Ok(Self::from_tenths(tenths))
    }
}

/// A hint as it is written. The tag is an ordinary field, because in a step it does not come first.
#[derive(Serialize)]
#[serde(untagged)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
enum Written<'a> {
    Wrong {
        #[cfg_attr(feature = "typescript", ts(type = r#""wrong""#))]
        hint: &'static str,
        text: String,
        wrong: &'a [Mark],
    },
    Unmarked {
        #[cfg_attr(feature = "typescript", ts(type = r#""unmarked""#))]
        hint: &'static str,
        text: String,
        cells: &'a [Cell],
    },
    Step {
        #[serde(flatten)]
        step: &'a Step,
        #[cfg_attr(feature = "typescript", ts(type = r#""step""#))]
        hint: &'static str,
        /// The further steps up to a digit.
        then: &'a [Step],
        /// Which of all the steps the first two stages are about, counted from 0.
        hardest: usize,
        /// That step's technique in one sentence.
        lesson: &'a str,
    },
    Text {
        // The board of a game never has another geometry than its puzzle.
        #[cfg_attr(feature = "typescript", ts(type = r#""solved""#))]
        hint: &'static str,
        text: String,
    },
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Staged<'a> {
    #[serde(flatten)]
    hint: Written<'a>,
    /// Where to look; then the pattern; then the whole argument and the move.
    stages: [String; 3],
}

impl Serialize for Hint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Logic::new().tell(self).serialize(serializer)
    }
}

impl Serialize for Told<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stages = self.stages();
        let text = stages[2].clone();
        let hint = match self.hint {
            Hint::Wrong(wrong) => Written::Wrong { hint: "wrong", text, wrong },
            Hint::Unmarked(cells) => Written::Unmarked { hint: "unmarked", text, cells },
            &Hint::Step { ref step, ref then, hardest, ref lesson, .. } => {
                Written::Step { step, hint: "step", then, hardest, lesson }
            }
            Hint::Solved => Written::Text { hint: "solved", text },
            Hint::OtherGeometry => Written::Text { hint: "other-geometry", text },
        };
        Staged { hint, stages }.serialize(serializer)
    }
}

/// A hint as it is read. Its other sentences follow from the rest.
#[derive(Deserialize)]
#[serde(tag = "hint", rename_all = "kebab-case", expecting = "a hint")]
enum Read {
    Wrong {
        wrong: Vec<Mark>,
    },
    Unmarked {
        cells: Vec<Cell>,
    },
    Step {
        #[serde(flatten)]
        step: Box<Step>,
        then: Vec<Step>,
        #[serde(default)]
        hardest: usize,
        #[serde(default)]
        lesson: String,
        stages: Box<[String; 3]>,
    },
    Solved,
    OtherGeometry,
}

impl<'de> Deserialize<'de> for Hint {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(match Read::deserialize(deserializer)? {
            Read::Wrong { wrong } => Self::Wrong(wrong),
            Read::Unmarked { cells } => Self::Unmarked(cells),
            Read::Step { step, then, hardest, lesson, stages } => {
                let [nudge, pattern, _] = *stages;
                Self::Step { step: *step, then, hardest, nudge, lesson, pattern }
            }
            Read::Solved => Self::Solved,
            Read::OtherGeometry => Self::OtherGeometry,
        })
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{from_str, to_string};

    use super::*;
    use crate::testing::puzzles;
    use crate::{Link, Technique};

    const MARK: Mark = Mark { cell: Cell { row: 0, column: 6 }, digit: 12 };

    const STEP_KEYS: &str = concat!(
        r#""technique":"x-chain","rating":7.0,"text":"Why.","place":[],"#,
        r#""remove":[{"row":1,"column":7,"digit":12}],"cells":[{"row":1,"column":7}],"#,
        r#""chains":[[{"row":1,"column":7,"digit":12,"holds":false,"follows":[0]}]]"#
    );

    fn step() -> Step {
        Step {
            technique: Technique::XChain,
            rating: Rating::from_tenths(70),
            text: "Why.".into(),
            place: vec![],
            remove: vec![MARK],
            cells: vec![MARK.cell],
            chains: vec![vec![Link { mark: MARK, holds: false, follows: vec![0] }]],
            area: vec![],
            blockers: vec![],
            rule: None,
            is_summary: false,
        }
    }

    #[test]
    fn a_step_and_each_kind_of_hint_have_the_promised_json() {
        assert_eq!(to_string(&step()).unwrap(), format!("{{{STEP_KEYS}}}"));
        for (hint, json) in [
            (
                Hint::Step { step: step(), then: vec![step()], hardest: 1, nudge: "Look.".into(), lesson: "Learn.".into(), pattern: "See.".into() },
                format!(r#"{{{STEP_KEYS},"hint":"step","then":[{{{STEP_KEYS}}}],"hardest":1,"lesson":"Learn."}}"#).as_str(),
            ),
            (
                Hint::Wrong(vec![MARK]),
                r#"{"hint":"wrong","text":"The C in r1c7 is wrong.","wrong":[{"row":1,"column":7,"digit":12}]}"#,
            ),
            (
                Hint::Unmarked(vec![MARK.cell]),
                r#"{"hint":"unmarked","text":"The right digit is missing from the pencil marks of r1c7.","cells":[{"row":1,"column":7}]}"#,
            ),
            (Hint::Solved, r#"{"hint":"solved","text":"The puzzle is solved."}"#),
            (
                Hint::OtherGeometry,
                r#"{"hint":"other-geometry","text":"The board is of another size or variant than the puzzle."}"#,
            ),
        ] {
            let stages = to_string(&Logic::new().tell(&hint).stages()).unwrap();
            let json = format!(r#"{},"stages":{stages}}}"#, &json[..json.len() - 1]);
            assert_eq!(to_string(&hint).unwrap(), json);
            assert_eq!(from_str::<Hint>(&json).unwrap(), hint);
        }
    }

    #[test]
    fn the_steps_of_a_solve_read_back() {
        for puzzle in puzzles("json", 10) {
            let steps = puzzle.explain().unwrap();
            assert_eq!(from_str::<Vec<Step>>(&to_string(&steps).unwrap()).unwrap(), steps);
        }
    }

    #[test]
    fn ratings_have_one_decimal_and_cells_count_from_one() {
        for rating in (0..200).chain([u16::MAX]).map(Rating::from_tenths) {
            assert_eq!(to_string(&rating).unwrap(), rating.to_string());
            assert_eq!(from_str::<Rating>(&rating.to_string()).unwrap(), rating);
        }
        assert_eq!(from_str::<Rating>("7").unwrap().tenths(), 70);
        for text in ["7.25", "-1", "1e9", "null"] {
            assert!(from_str::<Rating>(text).is_err(), "{text}");
        }
        assert!(from_str::<Cell>(r#"{"row":0,"column":1}"#).is_err());
    }
}
