//! The text from which a request's random numbers come. Nothing here may change within a recipe.

use super::span::Span;
use super::{Pattern, RegionStyle, Request, Symmetry};
use crate::grade::Level;
use crate::grid::Variant;

/// The version of the method that turns a request into puzzles, and a puzzle into its grade.
pub const RECIPE_VERSION: u32 = 1;

/// The settings that are not among the key's options. The seed is added last, and the budget
/// decides only whether a puzzle is found.
const NOT_OPTIONS: [&str; 2] = ["seed", "budget"];

impl Request {
    /// The text that is hashed into the key. An option at its default is left out, so that adding
    /// options later changes no key. The seed comes last, so that it may hold any text.
    pub(super) fn recipe(&self, level: Option<Level>) -> String {
        let own_way = self.spelled_for_key(level);
        // Any other option of the table follows as its flag spells it, so none can be forgotten.
        let others = self.settings().filter(|(name, _)| {
            !NOT_OPTIONS.contains(name) && own_way.iter().all(|(known, _)| known != name)
        });
        let set = own_way.iter().filter_map(|(name, value)| Some((*name, value.clone()?)));
        let options = set.chain(others).map(|(name, value)| format!("{name}={value} "));
        format!("ninefold {RECIPE_VERSION} {}seed={}", options.collect::<String>(), self.seed)
    }

    /// The options whose order and spelling in the key are not those of their flags.
    fn spelled_for_key(&self, level: Option<Level>) -> [(&'static str, Option<String>); 13] {
        let span = |span: Span| (span != Span::ANY).then(|| span.to_string());
        [
            ("size", (self.size != 9).then(|| self.size.to_string())),
            ("variant", (self.variant != Variant::Classic).then(|| self.variant_name())),
            ("level", level.map(|level| level.to_string())),
            ("effort", span(self.effort)),
            ("clues", span(self.clues)),
            ("se", span(self.se)),
            ("guesses", span(self.guesses)),
            ("technique", self.technique.map(|technique| technique.to_string())),
            ("symmetry", (self.symmetry != Symmetry::None).then(|| self.symmetry.to_string())),
            ("pattern", self.pattern.as_ref().map(Pattern::to_string)),
            ("regions", (self.regions != RegionStyle::Compact).then(|| self.regions.to_string())),
            ("boxes", self.boxes.filter(|shape| shape.is_tall()).map(|shape| shape.to_string())),
            ("minimal", self.minimal.then(|| true.to_string())),
        ]
    }
}
