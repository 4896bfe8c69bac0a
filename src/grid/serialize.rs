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
    #[serde(default, skip_serializing_if = "String::is_empty")]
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
    fn geometry(self) -> Result<Geometry, Box<dyn std::error::Error>> {
        let Self { size, variant, regions, constraints } = self;
        let is_ruled = variant.has_constraints() || !constraints.is_empty();
        let plain = if is_ruled { Variant::Classic } else { variant };
        let base = match regions {
            None => Geometry::new(size, plain)?,
            Some(regions) if variant == Variant::Jigsaw => Geometry::jigsaw(&regions)?,
            Some(regions) => match Geometry::boxes_of(&regions) {
                Some((rows, columns)) if rows > columns => {
                    Geometry::with_boxes(rows, columns, plain)?
                }
                _ if is_ruled => Geometry::jigsaw(&regions)?,
                _ => {
                    let cause = "only a jigsaw has regions other than tall boxes";
                    return Err(format!("{cause}, and the variant is {variant}").into());
                }
            },
        };
        if base.size() != size {
            return Err(
                format!("the size is {size}, but the regions are {0}x{0}", base.size()).into()
            );
        }
        Ok(if is_ruled { base.with_constraints(variant, &constraints)? } else { base })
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
