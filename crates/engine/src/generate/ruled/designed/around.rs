//! Shapes for a draft: ones that its solution keeps, in the room that the draft leaves.

use super::motifs::{Form, Motif};
use super::space::Space;
use crate::cells::{CellSet, Family};
use crate::generate::ruled::cages::Cages;
use crate::generate::ruled::killer;
use crate::generate::ruled::maker::Maker;
use crate::grade::Level;
use crate::grid::Grid;
use crate::rules::{Rule, Sketch, kinds};

/// A family starts with this many times its usual number of shapes, since unneeded ones are removed later.
const SURPLUS: usize = 2;

impl Maker<'_> {
    /// As many shapes of the plan's families as have room, each with its images under the symmetry.
    pub(in crate::generate) fn figures_around(
        &mut self,
        draft: &Grid,
        solution: &Grid,
    ) -> Vec<Vec<Rule>> {
        let (plan, mut rules) = (self.plan, draft.geometry().rule_list().to_vec());
        let mut figures = self.motifs_around(draft, solution);
        if plan.has(Family::Cages) {
            figures.extend(self.cages_around(draft, solution));
        }
        let undrawn = Sketch::of(&rules, plan.size).undrawn.len();
        figures.retain(|figure| {
            let more = [&rules[..], figure].concat();
            let is_clear = Sketch::of(&more, plan.size).undrawn.len() == undrawn
                && !figure.iter().any(|rule| rule.is_among(&rules));
            if is_clear {
                rules = more;
            }
            is_clear
        });
        figures
    }

    fn motifs_around(&mut self, draft: &Grid, solution: &Grid) -> Vec<Vec<Rule>> {
        let (plan, mut figures) = (self.plan, Vec::new());
        let mut due = Vec::from_iter(plan.families().filter_map(|family| Motif::of(family, true)));
        if due.is_empty() {
            return figures;
        }
        let mut space = taken_by(draft);
        for round in 0.. {
            due.retain(|&motif| {
                let has_room = round < SURPLUS * motif.count;
                let found = has_room
                    .then(|| self.best_figure(motif, plan.symmetry, Some(solution), &mut space));
                found.flatten().map(|figure| figures.push(figure.rules)).is_some()
            });
            if due.is_empty() {
                break;
            }
        }
        figures
    }

    /// A cage of one cell is only a given, so there are none.
    fn cages_around(&mut self, draft: &Grid, solution: &Grid) -> Vec<Vec<Rule>> {
        let (size, symmetry) = (self.plan.size, self.plan.symmetry);
        let images = |cells: &[u8]| -> CellSet {
            cells.iter().flat_map(|&cell| symmetry.images(cell, size)).collect()
        };
        // A cage with no sum and every digit is shaded, as a windoku's window is.
        let is_outlined = |rule: &&Rule| {
            [&kinds::CAGE, &kinds::SUM].contains(&rule.kind)
                && (rule.number.is_some() || rule.cells.len() < size)
                && !kinds::is_whole_diagonal(rule, size)
        };
        let outlined = draft.geometry().rule_list().iter().filter(is_outlined);
        let taken = outlined.fold(CellSet::EMPTY, |all, rule| all | images(&rule.cells));
        let sizes = killer::sizes(self.plan.target.level.unwrap_or(Level::Hard), size);
        let cages = Cages::outside(taken, solution, symmetry, sizes, &mut self.random).rules();
        let mut figures: Vec<(CellSet, Vec<Rule>)> = Vec::new();
        for cage in cages.into_iter().filter(|cage| cage.cells.len() > 1) {
            let cells = images(&cage.cells);
            match figures.iter_mut().find(|(known, _)| *known == cells) {
                Some((_, figure)) => figure.push(cage),
                None => figures.push((cells, vec![cage])),
            }
        }
        figures.into_iter().map(|(_, figure)| figure).collect()
    }
}

/// The room that a draft's clues and shapes take. Lines may run through cages, so those take none.
fn taken_by(draft: &Grid) -> Space {
    let (size, mut space) = (draft.geometry().size(), Space::EMPTY);
    let mut take = |form: Form, cells: &[u8]| {
        for spot in form.footprint(cells, size) {
            space.take(&[spot]);
        }
    };
    draft.clue_cells().iter().for_each(|cell| take(Form::Patch, &[cell]));
    for rule in draft.geometry().rule_list() {
        let (form, cells) = (rule.kind.cells, &rule.cells[..]);
        if form.is_whole_line || rule.kind == &kinds::SUM && kinds::is_whole_diagonal(rule, size) {
            take(if cells.len() > 1 { Form::Beside } else { Form::Patch }, cells);
        } else if rule.kind == &kinds::QUAD && cells.len() == 4 {
            take(Form::Corner, cells);
        } else if form.most == 2 {
            take(Form::Dot, cells);
        } else if form.is_path || rule.kind == &kinds::ARROW {
            take(Form::Line(&[]), cells);
        } else if rule.kind.is_of_single_cells {
            cells.chunks(1).for_each(|cell| take(Form::Patch, cell));
        }
    }
    space
}
