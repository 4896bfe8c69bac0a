//! Geometries with rules beyond their rows, columns and regions.

use std::sync::Arc;

use super::geometry::{Handle, Ruled};
use super::{Geometry, GeometryError, Variant};
use crate::rules::{self, ConstraintError, Rule, Rules, Shape, Sketch};

impl Geometry {
    /// These boxes or regions with the rules of the text, in place of any others. `docs/rules.md`
    /// describes the text. The variant only labels the puzzle. Empty text stands for the rules of
    /// windoku, anti-knight or anti-king, and under `Custom` for none.
    ///
    /// ```
    /// use ninefold::{Geometry, Variant};
    ///
    /// let text = "cage 17 r1c1 r1c2; anti-knight";
    /// let geometry = Geometry::default().with_constraints(Variant::Custom, text)?;
    /// assert_eq!(geometry.constraints(), text);
    /// # Ok::<(), ninefold::GeometryError>(())
    /// ```
    pub fn with_constraints(&self, variant: Variant, text: &str) -> Result<Self, GeometryError> {
        if !variant.has_constraints() {
            let cause = format!("a {variant} puzzle has no constraints: call it custom");
            return Err(ConstraintError::new("", cause).into());
        } else if self.large().is_some() {
            return Err(
                ConstraintError::new("", "constraints work on square boards up to 16x16").into()
            );
        }
        let list = rules::parse(text, self.size())?;
        match (list.is_empty(), variant) {
            (false, _) => Ok(self.with_rules(variant, list)?),
            (true, Variant::Custom) => Ok(self.without_rules()),
            (true, _) => {
                let implied = rules::implied_by(variant, self.size());
                Ok(self.with_rules(
                    variant,
                    implied.ok_or(GeometryError::MissingConstraints(variant))?,
                )?)
            }
        }
    }

    /// The rules beyond rows, columns and regions, as text. It is empty for classic, X and jigsaw.
    pub fn constraints(&self) -> String {
        self.rules().map(|rules| rules::spell(&rules.list, rules.size)).unwrap_or_default()
    }

    /// What to draw for the constraints. The shapes are chosen so that none can be misread: cages do
    /// not overlap, and an edge has at most one sign. A rule that cannot be drawn so is left to the
    /// [instructions](Self::instructions), so show those too. Classic, X and jigsaw have no shapes.
    ///
    /// ```
    /// use ninefold::{Geometry, Shape, Variant};
    ///
    /// let text = "cage 17 r1c1 r1c2; less r1c1 r9c9";
    /// let geometry = Geometry::default().with_constraints(Variant::Custom, text)?;
    /// assert!(matches!(geometry.shapes()[..], [Shape::Cage { sum: Some(17), .. }]));
    /// assert!(geometry.instructions()[2].ends_with("r1c1 < r9c9."));
    /// # Ok::<(), ninefold::GeometryError>(())
    /// ```
    pub fn shapes(&self) -> Vec<Shape> {
        self.sketch().shapes
    }

    /// The sentences that tell a player the constraints: one for each kind of rule, and then one
    /// that lists any rules missing from the [shapes](Self::shapes). The wording may change.
    pub fn instructions(&self) -> Vec<String> {
        self.sketch().instructions()
    }

    pub(crate) fn sketch(&self) -> Sketch {
        self.rules().map(Sketch::of).unwrap_or_default()
    }

    pub(crate) fn with_rules(
        &self,
        variant: Variant,
        list: Vec<Rule>,
    ) -> Result<Self, ConstraintError> {
        let base = self.without_rules();
        let rules = Rules::new(base.layout(), list)?;
        Ok(Self(Handle::Ruled(Arc::new(Ruled::new(variant, base, rules)))))
    }

    /// Only the boxes or regions.
    pub(crate) fn without_rules(&self) -> Self {
        match &self.0 {
            Handle::Ruled(ruled) => ruled.base.clone(),
            _ if self.variant() == Variant::X => {
                let (rows, columns) = self.box_shape().expect("an X grid has boxes");
                Self::with_boxes(rows, columns, Variant::Classic)
                    .expect("they are of a known shape")
            }
            _ => self.clone(),
        }
    }

    #[inline]
    pub(crate) fn rules(&self) -> Option<&Rules> {
        if let Handle::Ruled(ruled) = &self.0 { Some(&ruled.rules) } else { None }
    }
}
