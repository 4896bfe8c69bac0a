//! What the steps know of a puzzle, beyond the facts that they share with the grade.

use std::ops::Deref;

use super::bounds::{self, Bounds};
use super::bundles::{self, Bundle};
use super::clusters::{self, Cluster};
use super::polarity::{self, Line};
use crate::deduce::Facts;
use crate::grid::{Geometry, Layout};
use crate::logic::leftovers::Leftovers;
use crate::rules::Rules;

pub(super) struct Context<'a> {
    facts: Facts<'a>,
    /// With the units and peers that the rules add.
    pub layout: &'a Layout,
    pub bundles: Vec<Bundle>,
    pub clusters: Vec<Cluster>,
    pub lines: Vec<Line>,
    pub bounds: Vec<Bounds>,
    pub leftovers: Vec<Leftovers>,
    /// What trying one move takes from the budget. Large grids have far more combinations.
    pub work: u64,
    /// How many true candidates a draft has, if that is known. A sheet with only those allows no move.
    pub true_candidates: Option<usize>,
}

impl<'a> Context<'a> {
    pub fn new(geometry: &'a Geometry, rules: &'a Rules) -> Self {
        let mut derived = rules.derive(geometry.base(), rules.size);
        // The sum of one whole unit says no more than singles and subsets do.
        derived.retain(|derived| derived.sum.cells != derived.stretch);
        let facts = Facts::new(geometry.base(), rules).with_derived(derived);
        let (bundles, work) = (bundles::all(&facts), 1 << (rules.size.saturating_sub(8) / 2));
        Self {
            layout: geometry.layout(),
            clusters: clusters::all(&facts, &bundles),
            lines: polarity::lines(&facts),
            bounds: bounds::all(&facts),
            leftovers: Leftovers::all(facts.base),
            facts,
            bundles,
            work,
            true_candidates: None,
        }
    }
}

impl<'a> Deref for Context<'a> {
    type Target = Facts<'a>;

    fn deref(&self) -> &Facts<'a> {
        &self.facts
    }
}
