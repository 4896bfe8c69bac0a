//! All that a row says about its puzzle's rules. Whatever it says is obeyed, or the row is refused.

use engine::internal::{Board, DigitSet, implied_by, numbered, states_rule, symbol};
use engine::{Geometry, GeometryError, Grid, Variant};

use super::board::Frame;
use super::board::likeness::{resembles_regions, spoilage};
use super::fields::Fields;
use super::shapes::Reading;

/// What the `variant`, `regions` and `constraints` columns, a frame, a link and the caller say together.
#[derive(Clone, Default)]
pub(super) struct Said<'a> {
    variants: Vec<Variant>,
    regions: Vec<&'a str>,
    constraints: Vec<&'a str>,
    /// The rows and columns of a box, where there are no regions.
    boxes: Option<(usize, usize)>,
}

/// The rules of a link, as columns would state them.
pub(super) struct Linked {
    variant: Variant,
    boxes: Option<(usize, usize)>,
    regions: Option<String>,
    constraints: String,
}

impl Linked {
    pub fn new(geometry: &Geometry) -> Self {
        Self {
            variant: geometry.variant(),
            boxes: geometry.box_shape(),
            regions: geometry.jigsaw_regions(),
            constraints: geometry.constraints(),
        }
    }
}

impl Fields {
    /// The `regions` column, if it has one symbol for each cell. Text such as "Europe" has not.
    #[inline]
    pub(super) fn stated_regions(&self) -> Option<&str> {
        let text = self.regions()?.trim_start_matches('\'');
        let is_one_word = !text.contains(|c: char| c.is_whitespace() || "[,;".contains(c));
        let is_needed = || self.named_variant() == Some(Variant::Jigsaw);
        (is_one_word && (resembles_regions(text) || is_needed()) || spoilage(text).is_some())
            .then_some(text)
    }

    /// The `constraints` column, unless it is prose or JSON.
    #[inline]
    pub(super) fn stated_constraints(&self) -> Option<&str> {
        let text = self.constraints().filter(|text| !text.starts_with(['[', '{']))?;
        // A variant such as killer needs constraints, so for it any text in the column is taken for rules.
        let is_needed =
            |variant: Variant| variant.has_constraints() && implied_by(variant, 9).is_none();
        (self.named_variant().is_some_and(is_needed) || states_rule(text)).then_some(text)
    }

    /// Whether the `constraints` column holds words that state no rule.
    #[cfg(feature = "sets")]
    pub(crate) fn has_prose(&self) -> bool {
        self.constraints().is_some() && self.stated_constraints().is_none()
    }

    fn named_variant(&self) -> Option<Variant> {
        self.variant().map_or(Some(self.roles.defaults.variant), |name| name.parse().ok())
    }
}

impl<'a> Said<'a> {
    #[inline]
    pub fn new(
        fields: &'a Fields,
        frame: &'a Frame,
        link: Option<&'a Linked>,
        added_constraints: Option<&'a str>,
    ) -> Result<Self, String> {
        let (defaults, mut variants) = (fields.roles.defaults, Vec::new());
        if let Some(name) = fields.variant() {
            variants = Variant::parse_mix(name).map_err(|error| error.to_string())?;
            // The puzzle takes the first variant that has constraints as its name, so `Custom` goes
            // first in a mix.
            if variants.len() > 1 {
                variants.insert(0, Variant::Custom);
            }
        }
        variants.extend(link.map(|link| link.variant));
        variants.extend(frame.variant);
        if variants.is_empty() && defaults.variant != Variant::Classic {
            variants.push(defaults.variant);
        }
        let linked_regions = link.and_then(|link| link.regions.as_deref());
        let regions = [fields.stated_regions(), frame.regions.as_deref(), linked_regions];
        let constraints =
            [link.map(|link| &*link.constraints), fields.stated_constraints(), added_constraints];
        let default_boxes = defaults.boxes.map(|(rows, columns)| (rows.into(), columns.into()));
        Ok(Self {
            variants,
            regions: regions.into_iter().flatten().collect(),
            constraints: constraints.into_iter().flatten().collect(),
            boxes: link.and_then(|link| link.boxes).or(frame.boxes).or(default_boxes),
        })
    }

    /// The same, and what some shapes say too.
    pub fn and(&self, reading: &'a Reading) -> Self {
        let mut all = self.clone();
        all.variants.extend(&reading.variants);
        all.regions.extend(reading.regions.iter().map(String::as_str));
        all.constraints.extend(reading.rules.iter().map(String::as_str));
        all
    }

    /// The geometry of a puzzle with about so many cells.
    #[inline]
    pub fn geometry(&self, cells: usize) -> Result<Geometry, String> {
        let overlapping = self.variants.iter().find(|variant| variant.is_overlapping());
        let is_tall =
            |&(rows, columns): &(usize, usize)| rows > columns && (rows * columns).pow(2) == cells;
        let told = |error: GeometryError| error.to_string();
        let base = match (overlapping, self.boxes.filter(is_tall)) {
            _ if !self.regions.is_empty() => self.board_of_regions(cells)?,
            (Some(&variant), _) => Geometry::new(9, variant).map_err(told)?,
            (None, Some((rows, columns))) => {
                Geometry::with_boxes(rows, columns, Variant::Classic).map_err(told)?
            }
            (None, None) => Geometry::nearest(cells),
        };
        if self.variants.is_empty() && self.constraints.is_empty() {
            return Ok(base);
        }
        base.with_all(&self.variants, &self.constraints).map_err(told)
    }

    fn board_of_regions(&self, cells: usize) -> Result<Geometry, String> {
        let regions = self.regions[0];
        let labels = |regions: &str| numbered(&Vec::from_iter(regions.chars().take(cells + 1)));
        if let Some(cause) = spoilage(regions) {
            return Err(format!("the regions are spoiled: {cause}"));
        } else if self.regions[1..].iter().any(|other| labels(other) != labels(regions)) {
            return Err("the row states two different sets of regions".into());
        }
        match Geometry::of_regions(regions, &self.variants) {
            Ok(board)
                if board.cells().len() == cells || Board::overlapping_with(cells).is_none() =>
            {
                Ok(board)
            }
            Err(error) if cells.isqrt() <= 9 => Err(error.to_string()),
            _ => Err("the regions are not boxes, and a jigsaw is at most 9x9".into()),
        }
    }
}

/// Pencil marks become rules, unless the digits around them already say as much.
pub(super) fn with_marks(grid: Grid, marks: &[(usize, DigitSet)]) -> Result<Grid, String> {
    let (geometry, possible) = (grid.geometry(), grid.marks());
    if marks.iter().all(|&(cell, marks)| (possible[cell as u8] - marks).is_empty()) {
        return Ok(grid);
    }
    let rules = Vec::from_iter(marks.iter().map(|&(cell, marks)| {
        let digits: String = marks.iter().map(symbol).collect();
        format!("marks {digits} {}", geometry.board().locate(cell))
    }));
    let name = match geometry.variant() {
        Variant::Classic | Variant::Jigsaw | Variant::Sukaku => Variant::Sukaku,
        _ => Variant::Custom,
    };
    let texts = [geometry.constraints(), rules.join("; ")];
    let marked = geometry.with_all(&[name, geometry.variant()], &texts);
    Ok(Grid::from_valid(marked.map_err(|error| error.to_string())?, grid.digits()))
}
