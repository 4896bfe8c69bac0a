//! Geometries and grids in serde. Keys that are not known are skipped, so that more can be added.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Geometry, Grid, Variant};

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a geometry")]
struct SavedGeometry {
    size: usize,
    variant: Variant,
    #[serde(skip_serializing_if = "Option::is_none")]
    regions: Option<String>,
}

impl Serialize for Geometry {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let regions = (self.variant() == Variant::Jigsaw).then(|| self.regions());
        SavedGeometry { size: self.size(), variant: self.variant(), regions }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Geometry {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let SavedGeometry { size, variant, regions } = SavedGeometry::deserialize(deserializer)?;
        let Some(regions) = regions else {
            return Self::new(size, variant).map_err(D::Error::custom);
        };
        if variant != Variant::Jigsaw {
            let message = format!("only a jigsaw has regions, and the variant is {variant}");
            return Err(D::Error::custom(message));
        }
        let jigsaw = Self::jigsaw(&regions).map_err(D::Error::custom)?;
        if jigsaw.size() != size {
            let message = format!("the size is {size}, but the regions are {0}x{0}", jigsaw.size());
            return Err(D::Error::custom(message));
        }
        Ok(jigsaw)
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
        let saved = SavedGrid { geometry: self.geometry.clone(), digits: self.to_string() };
        saved.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Grid {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let SavedGrid { geometry, digits } = SavedGrid::deserialize(deserializer)?;
        Self::parse(&digits, &geometry).map_err(D::Error::custom)
    }
}
