//! The `version` key of what players save.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// It is written as `NUMBER`, and no other number is read.
///
/// Raise the number when an older reader would misread a save. A key that is safe to skip needs no
/// new version, and nor does a new variant, whose name older readers refuse.
pub(super) struct Version<const NUMBER: u64>;

impl<const NUMBER: u64> Serialize for Version<NUMBER> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u64(NUMBER)
    }
}

impl<'de, const NUMBER: u64> Deserialize<'de> for Version<NUMBER> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match u64::deserialize(deserializer)? {
            0 => Err(D::Error::custom("there is no version 0")),
            same if same == NUMBER => Ok(Self),
            later => Err(D::Error::custom(format!(
                "this was saved by a later ninefold: it has version {later}, \
                 and this one reads version {NUMBER}"
            ))),
        }
    }
}
