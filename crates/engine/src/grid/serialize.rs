//! Geometries and grids in serde.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Geometry, Grid, Variant};
use crate::rules;
use crate::setting::Fault;

/// The shape of a board and its constraints, in the texts of the CSV columns.
// A key that is not known is refused, since it may state a rule.
#[derive(Serialize, Deserialize)]
#[serde(expecting = "a geometry", deny_unknown_fields)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Rules"))]
pub(crate) struct SavedGeometry {
    size: usize,
    /// A name for people. It adds its own rules, and takes none away.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(type = "string"))]
    variant: Variant,
    /// One symbol for each cell, for a jigsaw or for tall boxes.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    regions: Option<String>,
    /// Such as `cage 17 r1c1 r1c2; thermo r2c1 r2c2`.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    constraints: String,
}

/// [`SavedGeometry`] as it is read from a saved game, where unknown keys are allowed.
#[derive(Deserialize)]
#[serde(remote = "SavedGeometry", expecting = "a geometry")]
struct WithOtherKeys {
    size: usize,
    #[serde(default)]
    variant: Variant,
    regions: Option<String>,
    #[serde(default)]
    constraints: String,
}

impl Serialize for Geometry {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (regions, constraints) = (self.jigsaw_regions(), self.constraints());
        SavedGeometry { size: self.size(), variant: self.variant(), regions, constraints }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Geometry {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        SavedGeometry::deserialize(deserializer)?.geometry().map_err(D::Error::custom)
    }
}

impl SavedGeometry {
    fn geometry(self) -> Result<Geometry, Fault> {
        let Self { size, variant, regions, constraints } = self;
        Geometry::stated(size, variant, regions.as_deref(), &constraints)
    }
}

impl Geometry {
    /// Reads the geometry of a saved game. A save spells out every rule that the game is played by.
    /// So a name such as anti-king whose rule is not among them must not add it.
    pub(crate) fn deserialize_played<'de, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<Self, D::Error> {
        let mut saved = WithOtherKeys::deserialize(deserializer)?;
        let list = rules::parse(&saved.constraints, saved.size.min(16)).unwrap_or_default();
        let implied = rules::implied_by(saved.variant, saved.size).unwrap_or_default();
        if !list.is_empty() && !implied.iter().all(|rule| rule.is_among(&list)) {
            saved.variant = Variant::Custom;
        }
        saved.geometry().map_err(D::Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a grid")]
struct SavedGrid {
    geometry: Geometry,
    digits: String,
}

impl Serialize for Grid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let saved = SavedGrid { geometry: self.geometry.clone(), digits: self.line() };
        saved.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Grid {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let SavedGrid { geometry, digits } = SavedGrid::deserialize(deserializer)?;
        Self::parse(&digits, &geometry).map_err(D::Error::custom)
    }
}
