//! Choosing shapes, and a solution that keeps them.

use super::motifs::{Form, Motif};
use super::space::Space;
use crate::cells::{CellSet, Family};
use crate::generate::Symmetry;
use crate::generate::families::{Method, Wish};
use crate::generate::mixable::fixed_rules;
use crate::generate::ruled::fill::fill_under_design;
use crate::generate::ruled::maker::{Maker, SOLVE_COST};
use crate::grid::{Grid, Variant};
use crate::rules::{Rule, Rules};
use crate::sorting::Sort;

/// Of so many places for a figure, the least crowded is taken.
const PLACES_COMPARED: usize = 3;
/// The search for those places gives up after this many shapes.
const MOST_PROPOSALS: usize = 300;
/// The guesses that filling a 9x9 under its shapes may take.
const GUESSES: usize = 120;
/// The share of a motif's count that each level starts with.
const PERCENT_BY_LEVEL: [usize; 5] = [65, 85, 100, 100, 100];
/// Shapes look lopsided without a symmetry, so they take one of these even if the clues have none.
const BALANCES: [Symmetry; 4] =
    [Symmetry::Rotational, Symmetry::Rotational, Symmetry::Rotational, Symmetry::Mirror];

/// A shape with its images under the symmetry. They come and go together.
#[derive(Clone)]
pub(super) struct Figure {
    pub motif: Motif,
    pub rules: Vec<Rule>,
}

/// A solution with its rules.
#[derive(Clone)]
pub(super) struct Design {
    pub solution: Grid,
    /// The rules that cannot be taken away, such as anti-knight, or all the X and V signs.
    pub fixed: Vec<Rule>,
    pub figures: Vec<Figure>,
}

impl Design {
    pub fn rules(&self) -> Vec<Rule> {
        let mut shapes = Vec::from_iter(self.figures.iter().flat_map(|it| it.rules.clone()));
        shapes.order_by_key(|rule| (rule.kind, rule.cells[0], rule.cells.last().copied()));
        [shapes, self.fixed.clone()].concat()
    }

    /// The cells that get no clue.
    pub fn blank(&self) -> CellSet {
        let figures = self.figures.iter().filter(|figure| figure.motif.keeps_cells_blank());
        figures
            .flat_map(|figure| &figure.rules)
            .flat_map(|rule| rule.cells.iter().copied())
            .collect()
    }
}

/// How many shapes of a family there are.
pub(super) fn count(figures: &[Figure], family: Family) -> usize {
    figures.iter().filter(|it| it.motif.family == family).map(|it| it.rules.len()).sum()
}

impl Maker<'_> {
    /// Lines and dots are chosen first, and the grid is filled under them. If that fails, some are
    /// dropped, and others that the solution happens to keep take their places. Shapes with numbers
    /// come last, since any solution keeps them.
    pub(super) fn lay_out(&mut self) -> Option<Design> {
        let (plan, motifs, mut figures) = (self.plan, Motif::all(self.plan), Vec::new());
        let symmetry = match plan.symmetry {
            Symmetry::None => BALANCES[self.random.below(BALANCES.len())],
            asked => asked,
        };
        let mut free = None;
        if plan.parts.contains(&Variant::Jigsaw) {
            self.spend(10 * SOLVE_COST);
            self.base = free.insert(plan.solution(&mut self.random)).geometry().clone();
        }
        let mut fixed = fixed_rules(&plan.parts, plan.size);
        let first = Vec::from_iter(motifs.iter().copied().filter(|motif| motif.comes_first()));
        self.add_figures(&first, symmetry, None, &mut figures);
        let solution = self.fill_dropping_figures(&fixed, &mut figures, free)?;
        if motifs.is_empty() {
            fixed.extend(self.every_sign(&solution));
        }
        self.add_figures(&motifs, symmetry, Some(&solution), &mut figures);
        // Where the digits allow too few symmetric figures, single shapes make up the number.
        let scarce = motifs.iter().filter(|&&it| 2 * count(&figures, it.family) < self.wanted(it));
        let scarce = Vec::from_iter(scarce.copied());
        self.add_figures(&scarce, Symmetry::None, Some(&solution), &mut figures);
        let has_each = motifs.iter().all(|it| count(&figures, it.family) > 0);
        has_each.then_some(Design { solution, fixed, figures })
    }

    /// The signs of a variant that shows all of them, with the rule that says so.
    fn every_sign(&mut self, solution: &Grid) -> Vec<Rule> {
        let Some(Method::Fitted(fit)) = self.plan.families().next().and_then(Family::method) else {
            return Vec::new();
        };
        let (level, symmetry) = (self.level, self.plan.symmetry);
        let placed = fit(Wish { solution, level, symmetry, random: &mut self.random });
        let says_all = placed.says_all.iter().map(|kind| Rule::new(kind, []));
        placed.rules.into_iter().chain(says_all).collect()
    }

    /// How many shapes of a family a design starts with.
    pub(super) fn wanted(&self, motif: Motif) -> usize {
        let (plan, size, sharers) = (self.plan, self.plan.size, Motif::all(self.plan).len());
        let mut percent = PERCENT_BY_LEVEL[self.level as usize] * 3 / (1 + 2 * sharers);
        // With other rules in the mix, fewer shapes are needed.
        if plan.has(Family::Cages) {
            percent /= 2;
        } else if plan.parts.len() > sharers {
            percent = percent * 3 / 4;
        }
        // Many clues leave less room.
        let blanks = size * size - plan.target.clues.low as usize;
        if motif.keeps_cells_blank() {
            percent = percent.min((150 * blanks / (size * size)).saturating_sub(20));
        }
        let cells = match motif.form {
            Form::Line(_) | Form::Beside | Form::Diagonal => 9 * size,
            _ => size * size,
        };
        ((motif.count * percent * cells + 4050) / 8100).max(2)
    }

    /// Fills a grid under the rules, and drops a quarter of the figures after each failure. If no rule is
    /// left it gives `free`, the grid that came with a jigsaw's regions, or else a fresh one.
    fn fill_dropping_figures(
        &mut self,
        fixed: &[Rule],
        figures: &mut Vec<Figure>,
        free: Option<Grid>,
    ) -> Option<Grid> {
        loop {
            self.spend(4 * SOLVE_COST);
            let rules =
                [fixed.to_vec(), figures.iter().flat_map(|it| it.rules.clone()).collect()].concat();
            if rules.is_empty() {
                return Some(free.unwrap_or_else(|| self.plan.solution(&mut self.random)));
            }
            // With nothing left to drop, it is worth a longer search.
            let guesses =
                GUESSES * self.plan.size.pow(2) / 81 * if figures.is_empty() { 4 } else { 1 };
            let geometry = self.base.with_rules(Variant::Custom, rules).ok();
            match geometry.and_then(|it| fill_under_design(&it, guesses, &mut self.random)) {
                None if !figures.is_empty() => figures.truncate(figures.len() * 3 / 4),
                solution => return solution,
            }
        }
    }

    /// The families take turns, until each has its number of shapes or finds no more room. The
    /// `solution` keeps each new figure, if there is one already.
    fn add_figures(
        &mut self,
        motifs: &[Motif],
        symmetry: Symmetry,
        solution: Option<&Grid>,
        figures: &mut Vec<Figure>,
    ) {
        let (size, mut space, mut due) = (self.plan.size, Space::EMPTY, motifs.to_vec());
        for figure in figures.iter() {
            for rule in &figure.rules {
                space.take(&figure.motif.form.footprint(&rule.cells, size));
            }
        }
        while !due.is_empty() {
            for motif in std::mem::take(&mut due) {
                if count(figures, motif.family) < self.wanted(motif)
                    && let Some(figure) = self.best_figure(motif, symmetry, solution, &mut space)
                {
                    figures.push(figure);
                    due.push(motif);
                }
            }
        }
    }

    /// The least crowded of a few figures that have room, which it then takes.
    pub(super) fn best_figure(
        &mut self,
        motif: Motif,
        symmetry: Symmetry,
        solution: Option<&Grid>,
        space: &mut Space,
    ) -> Option<Figure> {
        self.spend(1);
        let (size, mut found) = (self.plan.size, Vec::new());
        for _ in 0..MOST_PROPOSALS {
            let Some(cells) = motif.propose(size, &mut self.random) else { continue };
            let Some(shapes) = self.images(motif, &cells, symmetry) else { continue };
            let (mut after, mut crowding) = (space.clone(), 0);
            let has_room = shapes.iter().all(|cells| {
                let spots = motif.form.footprint(cells, size);
                crowding += 100 * after.crowding(&spots) / spots.len() / shapes.len();
                after.take(&spots)
            });
            if has_room && let Some(rules) = self.rules_of(motif, shapes, solution) {
                let dullness = rules.iter().map(|rule| motif.dullness(rule, size)).sum::<usize>()
                    / rules.len();
                found.push((crowding + dullness, Figure { motif, rules }, after));
            }
            if found.len() == PLACES_COMPARED {
                break;
            }
        }
        let (_, figure, after) = found.into_iter().min_by_key(|(crowding, ..)| *crowding)?;
        *space = after;
        Some(figure)
    }

    /// The shape and its different images, if all can stand where they are.
    fn images(&self, motif: Motif, cells: &[u8], symmetry: Symmetry) -> Option<Vec<Vec<u8>>> {
        let (size, mut shapes) = (self.plan.size, Vec::<Vec<u8>>::new());
        let clues = self.plan.pattern.filter(|_| motif.keeps_cells_blank()).unwrap_or_default();
        for way in 0..symmetry.images(0, size).count() {
            let image = cells.iter().filter_map(|&cell| symmetry.images(cell, size).nth(way));
            let image = motif.settled(image.collect(), self.base.layout())?;
            // A line may be its own image, and a diagonal has one sum from either end.
            let has_direction = [Family::Thermometers, Family::Arrows].contains(&motif.family)
                || motif.form == Form::Beside;
            let is_same = |known: &Vec<u8>| {
                *known == image || !has_direction && known.iter().eq(image.iter().rev())
            };
            if image.iter().any(|&cell| clues.contains(cell)) {
                return None;
            } else if !shapes.iter().any(is_same) {
                shapes.push(image);
            }
        }
        Some(shapes)
    }

    fn rules_of(
        &mut self,
        motif: Motif,
        shapes: Vec<Vec<u8>>,
        solution: Option<&Grid>,
    ) -> Option<Vec<Rule>> {
        let rule = |cells: Vec<u8>| match solution {
            Some(solution) if !motif.comes_first() => {
                Some(motif.fitted_rule(cells, solution, &mut self.random))
            }
            _ => {
                let rule = motif.free_rule(cells, self.plan.size, &mut self.random);
                let is_kept = |solution: &Grid| {
                    Rules::new(self.base.layout(), vec![rule.clone()])
                        .is_ok_and(|it| it.hold_for(solution.digits()))
                };
                solution.is_none_or(is_kept).then_some(rule)
            }
        };
        shapes.into_iter().map(rule).collect()
    }
}
