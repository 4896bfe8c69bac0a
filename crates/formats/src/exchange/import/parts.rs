//! From what any format states to a grid of the most specific variant.

use engine::internal::kinds::{CAGE, DIAGONAL_DOWN, DIAGONAL_UP};
use engine::internal::{Kind, Rule, numbered, spell_rules, symbol};
use engine::{Geometry, GeometryError, Grid, Variant};

/// The side of the largest board.
pub(super) const MOST_SIZE: usize = 25;

/// A puzzle as a format states it. Nothing has been checked, except that the size is at most
/// [`MOST_SIZE`] and the rules' cells are on the board.
pub(super) struct Parts {
    pub size: usize,
    pub digits: Vec<u8>,
    /// A label for each cell.
    pub regions: Vec<usize>,
    pub rules: Vec<Rule>,
}

impl Parts {
    /// An empty board whose boxes have so many rows and columns.
    pub fn boxed(high: usize, wide: usize) -> Self {
        let size = high * wide;
        let regions = crate::exchange::fpuzzles::conventions::boxes(high, wide);
        Self { size, digits: vec![0; size * size], regions, rules: Vec::new() }
    }

    pub fn add_diagonals(&mut self) {
        self.rules.extend([&DIAGONAL_UP, &DIAGONAL_DOWN].map(|kind| Rule::new(kind, [])));
    }

    /// A cage for the cells of each label, with the one sum that its cells carry. 0 is no sum.
    pub fn add_cages(&mut self, labels: &[usize], sums: &[u32]) -> Result<(), String> {
        check_takes_rules(self.size)?;
        for cells in groups(labels) {
            let carried = cells.iter().map(|&cell| sums[usize::from(cell)]).filter(|&sum| sum > 0);
            let first = engine::Cell::at(cells[0].into(), self.size);
            match carried.collect::<Vec<u32>>()[..] {
                [sum] => self.rules.push(Rule::numbered(&CAGE, sum, cells)),
                [] => return Err(format!("the cage at {first} has no sum")),
                _ => return Err(format!("the cage at {first} has more than one sum")),
            }
        }
        Ok(())
    }

    pub fn grid(&self) -> Result<Grid, String> {
        Grid::from_digits(&self.digits, &self.geometry()?).map_err(|error| error.to_string())
    }

    fn geometry(&self) -> Result<Geometry, String> {
        let (size, rules) = (self.size, &self.rules);
        if self.regions.iter().collect::<std::collections::BTreeSet<_>>().len() != size {
            return Err(format!("a {size}x{size} grid needs {size} regions of {size} cells"));
        }
        let regions: String = numbered(&self.regions).iter().map(|&it| symbol(it + 1)).collect();
        let has = |kind: &Kind| rules.iter().any(|rule| rule.kind == kind);
        let is_x = rules.len() == 2 && has(&DIAGONAL_UP) && has(&DIAGONAL_DOWN);
        let stated = || -> Result<Geometry, GeometryError> {
            if Geometry::boxes_of(&regions).is_none() {
                Geometry::check_jigsaw_size(size)?;
            }
            let base = Geometry::of_regions(&regions, &[])?;
            if is_x {
                return base.with_constraints(Variant::X, "");
            }
            // As text, the rules meet every check and limit of the `constraints` column.
            base.with_constraints(Variant::Classic, &spell_rules(rules, size))
        };
        stated().map_err(|error| error.to_string())
    }
}

/// Refuses rules on a board above 16x16, because a rule numbers its cells with a byte.
pub(super) fn check_takes_rules(size: usize) -> Result<(), String> {
    if size <= 16 { Ok(()) } else { Err("constraints work on single grids up to 16x16".into()) }
}

/// The cells of each label, in order of their first cells. There are at most 256 cells.
pub(super) fn groups<T: PartialEq + Copy>(labels: &[T]) -> Vec<Vec<u8>> {
    let mut groups: Vec<Vec<u8>> = Vec::new();
    for (cell, number) in numbered(labels).into_iter().enumerate() {
        match groups.get_mut(usize::from(number)) {
            Some(group) => group.push(cell as u8),
            None => groups.push(vec![cell as u8]),
        }
    }
    groups
}

/// A label for each cell, shared by the cells that these pairs connect.
pub(super) fn patches(cells: usize, joined: impl IntoIterator<Item = [usize; 2]>) -> Vec<usize> {
    let mut labels: Vec<usize> = (0..cells).collect();
    for pair in joined {
        let [kept, merged] = pair.map(|cell| labels[cell]);
        for label in labels.iter_mut().filter(|label| **label == merged) {
            *label = kept;
        }
    }
    labels
}

/// Left and right neighbours row by row, and then upper and lower ones column by column.
pub(super) fn neighbours(size: usize) -> impl Iterator<Item = [usize; 2]> {
    let along = move |step: usize, next_line: usize| {
        let starts =
            (0..size * (size - 1)).map(move |i| i / (size - 1) * next_line + i % (size - 1) * step);
        starts.map(move |cell| [cell, cell + step])
    };
    along(1, size).chain(along(size, 1))
}
