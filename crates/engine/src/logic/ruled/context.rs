//! What the steps know of a puzzle, beyond the facts that they share with the grade.

use std::ops::Deref;

use super::bundles::{self, Bundle};
use crate::deduce::Facts;
use crate::grid::{Geometry, Layout};
use crate::rules::Rules;

pub(super) struct Context<'a> {
    facts: Facts<'a>,
    /// With the units and peers that the rules add.
    pub layout: &'a Layout,
    pub bundles: Vec<Bundle>,
    /// What trying one move takes from the budget. Large grids have far more combinations.
    pub work: u64,
}

impl<'a> Context<'a> {
    pub fn new(geometry: &'a Geometry, rules: &'a Rules) -> Self {
        let mut derived = rules.derive(geometry.base(), rules.size);
        // The sum of one whole unit says no more than singles and subsets do.
        derived.retain(|derived| derived.sum.cells != derived.stretch);
        let facts = Facts::new(geometry.base(), rules).with_derived(derived);
        let (bundles, work) = (bundles::all(&facts), 1 << (rules.size.saturating_sub(8) / 2));
        Self { facts, layout: geometry.layout(), bundles, work }
    }
}

impl<'a> Deref for Context<'a> {
    type Target = Facts<'a>;

    fn deref(&self) -> &Facts<'a> {
        &self.facts
    }
}
