//! Geometries with rules beyond their rows, columns and regions.

use std::sync::Arc;

use super::geometry::{Handle, Ruled};
use super::{Geometry, GeometryError, Variant};
use crate::rules::{self, Constraint, ConstraintError, Renaming, Rule, Rules, Shape, Sketch};

impl Geometry {
    /// These boxes or regions with the rules of the text, in place of any others. `docs/rules.md`
    /// describes the text.
    ///
    /// The variant names the puzzle. X, windoku, anti-knight and anti-king also add their own rules,
    /// and no variant takes one away. If the name does not fit a puzzle with constraints, as `Classic`
    /// does not, the puzzle gets one that does.
    ///
    /// ```
    /// # use ninefold_engine as ninefold;
    /// use ninefold::{Geometry, Variant};
    ///
    /// let geometry = Geometry::default().with_constraints(Variant::AntiKing, "cage 17 r1c1 r1c2")?;
    /// assert_eq!(geometry.constraints(), "cage 17 r1c1 r1c2; anti-king");
    /// # Ok::<(), ninefold::GeometryError>(())
    /// ```
    pub fn with_constraints(&self, variant: Variant, text: &str) -> Result<Self, GeometryError> {
        self.with_all(&[variant], &[text])
    }

    /// The same where several sources speak of one puzzle. It gets the rules of them all, and the
    /// first name that fits.
    #[doc(hidden)]
    pub fn with_all(
        &self,
        variants: &[Variant],
        texts: &[impl AsRef<str>],
    ) -> Result<Self, GeometryError> {
        let (base, size) = (self.without_rules(), self.size());
        let mut list = Vec::new();
        for text in texts.iter().map(AsRef::as_ref).filter(|text| !text.trim().is_empty()) {
            base.check_takes_rules()?;
            add_new(&mut list, rules::parse(text, size)?);
        }
        let has_stated_rules = !list.is_empty();
        for &variant in variants {
            match (variant, rules::implied_by(variant, size)) {
                (_, Some(implied)) => add_new(&mut list, implied),
                _ if base.variant() == variant => {}
                (Variant::Jigsaw, _) => return Err(GeometryError::MissingRegions),
                _ if variant.is_overlapping() => {
                    return Err(GeometryError::OtherBoard(variant, base.board().name()));
                }
                (Variant::Classic | Variant::Custom, _) => {}
                _ if has_stated_rules => {}
                _ => return Err(GeometryError::MissingConstraints(variant)),
            }
        }
        if list.is_empty() {
            return Ok(base);
        }
        let boxes = base.box_shape().filter(|_| base.variant() == Variant::Classic);
        if let Some((rows, columns)) = boxes
            && variants.contains(&Variant::X)
            && rules::are_implied(&list, Variant::X, size)
        {
            return Self::with_boxes(rows, columns, Variant::X);
        }
        base.check_takes_rules()?;
        let stated = variants.iter().copied().find(|variant| variant.has_constraints());
        let name = stated.or_else(|| boxes.map(|_| rules::name_for(&list, size)));
        Ok(base.with_rules(name.unwrap_or(Variant::Custom), list)?)
    }

    /// From the texts of its columns.
    #[cfg(any(feature = "serde", feature = "completion"))]
    pub(crate) fn stated(
        size: usize,
        variant: Variant,
        regions: Option<&str>,
        constraints: &str,
    ) -> Result<Self, crate::setting::Fault> {
        let base = match regions {
            Some(regions) => Self::of_regions(regions, &[variant])?,
            None if variant.has_constraints() => Self::new(size, Variant::Classic)?,
            None => Self::new(size, variant)?,
        };
        if base.size() != size {
            return Err(
                format!("the size is {size}, but the regions are {0}x{0}", base.size()).into()
            );
        }
        Ok(base.with_constraints(variant, constraints)?)
    }

    /// A rule numbers its cells with a byte, and its digits with 16 bits.
    fn check_takes_rules(&self) -> Result<(), ConstraintError> {
        match self.large() {
            Some(_) => {
                Err(ConstraintError::new("", "constraints work on single grids up to 16x16"))
            }
            None => Ok(()),
        }
    }

    /// The rules beyond rows, columns and regions, as text. It is empty for classic, X and jigsaw.
    pub fn constraints(&self) -> String {
        self.rules().map(|rules| rules::spell(&rules.list, rules.size)).unwrap_or_default()
    }

    /// The same rules as data.
    ///
    /// ```
    /// # use ninefold_engine as ninefold;
    /// use ninefold::{Geometry, Variant};
    ///
    /// let geometry = Geometry::default().with_constraints(Variant::Killer, "cage 17 r1c1 r1c2")?;
    /// let cage = &geometry.constraint_list()[0];
    /// assert_eq!((cage.kind, cage.number, cage.cells.len()), ("cage", Some(17), 2));
    /// # Ok::<(), ninefold::GeometryError>(())
    /// ```
    pub fn constraint_list(&self) -> Vec<Constraint> {
        let rules = self.rule_list().iter().enumerate();
        rules.map(|(index, rule)| Constraint::new(index, rule, self.size())).collect()
    }

    /// Whether the variant and the shape of the boxes tell all of the rules, so that the digits of
    /// a grid are the whole puzzle. That is so of classic, X, overlapping grids, windoku and the chess rules.
    pub fn is_told_by_variant(&self) -> bool {
        let is_implied = |it: &Rules| rules::are_implied(&it.list, self.variant(), it.size);
        self.board().variant != Variant::Jigsaw && self.rules().is_none_or(is_implied)
    }

    /// What to draw for the constraints. The shapes are chosen so that none can be misread: cages do
    /// not overlap, and an edge has at most one sign. A rule that cannot be drawn so is left to the
    /// [instructions](Self::instructions), so show those too. Classic, X and jigsaw have no shapes.
    ///
    /// ```
    /// # use ninefold_engine as ninefold;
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

    /// The first rule that needs the digits to be numbers, since they add up or have an order.
    #[doc(hidden)]
    pub fn arithmetic_rule(&self) -> Option<&Rule> {
        let list = Some(self.rule_list()).filter(|list| !list.is_empty())?;
        let swap =
            Renaming::of(&Vec::from_iter([0, 2, 1].into_iter().chain(3..=self.size() as u8)));
        list.iter().find(|&rule| (rule.kind.rename)(rule.clone(), &swap).is_none())
    }

    #[doc(hidden)]
    pub fn sketch(&self) -> Sketch {
        Sketch::of(self.rule_list(), self.size())
    }

    #[doc(hidden)]
    pub fn with_rules(&self, variant: Variant, list: Vec<Rule>) -> Result<Self, ConstraintError> {
        let base = self.without_rules();
        let rules = Rules::new(base.layout(), list)?;
        Ok(Self(Handle::Ruled(Arc::new(Ruled::new(variant, base, rules)))))
    }

    /// For a search in which only the rules at these positions bind.
    pub(crate) fn enforcing_only(&self, positions: &[usize]) -> Self {
        let Handle::Ruled(ruled) = &self.0 else { return self.clone() };
        let rules = ruled.rules.enforcing_only(self.base(), positions);
        Self(Handle::Ruled(Arc::new(Ruled::new(ruled.variant, ruled.base.clone(), rules))))
    }

    /// Only the boxes or regions.
    #[doc(hidden)]
    pub fn without_rules(&self) -> Self {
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

    #[doc(hidden)]
    #[inline]
    pub fn has_rules(&self) -> bool {
        self.rules().is_some()
    }

    /// Each rule beyond rows, columns and regions.
    #[doc(hidden)]
    #[inline]
    pub fn rule_list(&self) -> &[Rule] {
        self.rules().map_or(&[], |rules| &rules.list)
    }

    #[inline]
    pub(crate) fn rules(&self) -> Option<&Rules> {
        if let Handle::Ruled(ruled) = &self.0 { Some(&ruled.rules) } else { None }
    }
}

/// Adds the rules that the list does not have yet.
fn add_new(list: &mut Vec<Rule>, mut more: Vec<Rule>) {
    more.retain(|rule| !rule.is_among(list));
    list.append(&mut more);
}
