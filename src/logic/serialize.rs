//! Ratings and hints in serde, in the form that `docs/techniques.md` promises.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Hint, Mark, ParseRatingError, Rating, Step};
use crate::grid::Cell;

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
enum Written<'a> {
    Wrong {
        hint: &'static str,
        text: String,
        wrong: [Mark; 1],
    },
    Unmarked {
        hint: &'static str,
        text: String,
        cells: [Cell; 1],
    },
    Step {
        #[serde(flatten)]
        step: &'a Step,
        hint: &'static str,
        then: &'a [Step],
    },
    Text {
        hint: &'static str,
        text: String,
    },
}

impl Serialize for Hint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let text = self.to_string();
        let written = match self {
            Self::Wrong(mark) => Written::Wrong { hint: "wrong", text, wrong: [*mark] },
            Self::Unmarked(cell) => Written::Unmarked { hint: "unmarked", text, cells: [*cell] },
            Self::Step { step, then } => Written::Step { step, hint: "step", then },
            Self::Solved => Written::Text { hint: "solved", text },
            Self::OtherGeometry => Written::Text { hint: "other-geometry", text },
        };
        written.serialize(serializer)
    }
}

/// A hint as it is read. Its sentence follows from the rest.
#[derive(Deserialize)]
#[serde(tag = "hint", rename_all = "kebab-case", expecting = "a hint")]
enum Read {
    Wrong {
        wrong: [Mark; 1],
    },
    Unmarked {
        cells: [Cell; 1],
    },
    Step {
        #[serde(flatten)]
        step: Step,
        then: Vec<Step>,
    },
    Solved,
    OtherGeometry,
}

impl<'de> Deserialize<'de> for Hint {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(match Read::deserialize(deserializer)? {
            Read::Wrong { wrong: [mark] } => Self::Wrong(mark),
            Read::Unmarked { cells: [cell] } => Self::Unmarked(cell),
            Read::Step { step, then } => Self::Step { step, then },
            Read::Solved => Self::Solved,
            Read::OtherGeometry => Self::OtherGeometry,
        })
    }
}
