//! A draft as the text of a setting: `PUZZLE/VARIANT/REGIONS/CONSTRAINTS`, each as its column has it.
//! Empty fields at the end may be left out.

use crate::grid::{Geometry, Grid, Variant};
use crate::setting::Fault;

impl Grid {
    /// The text of a request's `draft` setting: `PUZZLE/VARIANT/REGIONS/CONSTRAINTS`.
    pub fn as_draft_setting(&self) -> String {
        let geometry = self.geometry();
        let variant = Some(geometry.variant()).filter(|&variant| variant != Variant::Classic);
        let fields = [
            self.line(),
            variant.map_or("", Variant::name).into(),
            geometry.jigsaw_regions().unwrap_or_default(),
            geometry.constraints(),
        ];
        fields.join("/").trim_end_matches('/').into()
    }
}

pub(in crate::generate) fn parse(text: &str) -> Result<Grid, Fault> {
    let mut fields = text.splitn(4, '/').map(str::trim);
    let [clues, variant, regions, constraints] = [(); 4].map(|()| fields.next().unwrap_or(""));
    if !text.contains('/') {
        return Ok(clues.parse()?);
    }
    let variant = if variant.is_empty() { Variant::Classic } else { variant.parse()? };
    let size = if variant.is_overlapping() { 9 } else { clues.chars().count().isqrt() };
    let regions = Some(regions).filter(|regions| !regions.is_empty());
    Ok(Grid::parse(clues, &Geometry::stated(size, variant, regions, constraints)?)?)
}
