//! Whether a puzzle needs its rules. The solver gets no limit here, since its nodes are no part of
//! the recipe.

use super::motifs::{Form, Motif};
use crate::cells::Family;
use crate::generate::ruled::maker::{Maker, SOLVE_COST};
use crate::grade::Level;
use crate::grid::{Grid, Variant};
use crate::rules::{Rule, implied_by};
use crate::solve::{Search, Status};

impl Maker<'_> {
    /// Whether it has several solutions without any one of its variants. From `hard` up, the same must
    /// hold for at least half of its lines, circles and outside clues, each by itself.
    pub(in crate::generate::ruled) fn needs_its_rules(&mut self, clues: &Grid) -> bool {
        let (plan, rules) = (self.plan, clues.geometry().rule_list());
        let mut parts = plan.parts.iter().filter(|&&part| part != Variant::Jigsaw);
        if !parts.all(|&part| self.needs(clues, &|rule| is_of(part, rule, plan.size))) {
            return false;
        }
        // Cages, marks and clues that are asked for do much of the shapes' work.
        let has_help = plan.has(Family::Cages) || plan.has(Family::Marks) || plan.asks_for_clues();
        if self.level < Level::Hard || has_help {
            return true;
        }
        let mut large = Motif::all(plan);
        large.retain(|motif| !matches!(motif.form, Form::Dot | Form::Sign | Form::Patch));
        let is_large = |rule: &&Rule| large.iter().any(|it| it.family.kinds().contains(&rule.kind));
        let shapes = Vec::from_iter(rules.iter().filter(is_large));
        let mut spare = shapes.iter().filter(|&&shape| !self.needs(clues, &|rule| rule == shape));
        spare.nth(shapes.len() / 2).is_none()
    }

    fn needs(&mut self, clues: &Grid, is_left_out: &dyn Fn(&Rule) -> bool) -> bool {
        self.spend(SOLVE_COST);
        let kept = clues.geometry().rule_list().iter().filter(|rule| !is_left_out(rule));
        let geometry = self.base.with_rules(Variant::Custom, kept.cloned().collect());
        let grid = Grid::from_valid(geometry.expect("the solution keeps them"), clues.digits());
        Search::new().budget(u64::MAX).run(grid).status() == Status::Multiple
    }
}

fn is_of(part: Variant, rule: &Rule, size: usize) -> bool {
    match implied_by(part, size) {
        Some(own) => own.contains(rule),
        // A cage with no sum is a windoku's window.
        None if part == Variant::Killer && rule.number.is_none() => false,
        None => part.families().iter().any(|family| family.kinds().contains(&rule.kind)),
    }
}
