//! Rules as other programs store them, told by their shape and not by who wrote them.
//!
//! ```text
//! field ─ text ─ value ─ parts ─┬─ maps ───┬─ readings ─ the one that the clues allow
//!                               └─ groups ─┘
//! ```
//!
//! A *map* has a label for each cell. A *group* is a list of cells, perhaps with a sum. Either may
//! be cages or regions. Where it cannot be read as one of those, the row is refused, since it would
//! be solved as another puzzle.

mod cells;
mod groups;
mod hint;
mod list;
mod maps;
mod parts;
mod reading;
mod text;
mod tokens;

use serde_json::Value;

use super::board::alphabet::SIZES;
pub(super) use hint::Hint;
use parts::{Found, Part, Walker};
pub(super) use reading::Reading;
use reading::Source;

/// More readings than this are not tried.
const MOST_READINGS: usize = 32;

/// All that the fields of one row hold which may be a rule.
#[derive(Default)]
pub(super) struct Shapes {
    found: Vec<Found>,
}

/// The puzzle that the shapes stand beside.
#[derive(Clone, Copy)]
pub(super) struct Ground<'a> {
    /// The number of digits, and the number of rows and of columns.
    pub size: usize,
    pub extent: usize,
    /// For each cell, whether it has a clue.
    pub clues: &'a [bool],
}

/// What the shapes of a row say.
pub(super) struct Readings {
    /// Each way to understand them, since few files tell how they count. There is at least one.
    pub all: Vec<Reading>,
    /// The columns that state the rules.
    pub columns: Vec<usize>,
}

impl Shapes {
    pub fn add(&mut self, column: usize, hint: Hint, text: &str) {
        Walker { column, found: &mut self.found }.text(text, hint, 0);
    }

    pub fn of_text(name: &str, text: &str) -> Self {
        let mut shapes = Self::default();
        shapes.add(0, Hint::of(name), text);
        shapes
    }

    pub fn of_value(name: &str, value: &Value) -> Self {
        let mut found = Vec::new();
        Walker { column: 0, found: &mut found }.value(value, Hint::of(name), 0);
        Self { found }
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.found.is_empty()
    }

    /// Whether they evidently are rules, whatever puzzle they stand beside.
    pub fn are_rules(&self) -> bool {
        let is_rule = |found: &Found| match &found.part {
            Part::Rules(_) | Part::Variant(_) => true,
            Part::List(_) => found.hint.names_rule(),
            Part::Group(_) | Part::Damaged => false,
        };
        self.found.iter().any(is_rule)
            || self.divide_board()
            || groups::families(&self.found).iter().any(groups::Family::is_evident)
    }

    /// Whether they divide a whole board into cages or regions, which no grid of digits does.
    pub fn divide_board(&self) -> bool {
        self.found
            .iter()
            .any(|found| matches!(&found.part, Part::List(list) if list.divides_board()))
            || groups::families(&self.found).iter().any(groups::Family::covers_board)
    }

    /// The size of the board that their cages cover. Such a puzzle needs no grid of clues.
    pub fn caged_size(&self) -> Option<usize> {
        let is_covered = |&size: &usize| {
            let clues = &vec![false; size * size];
            let sources = self.sources(Ground { size, extent: size, clues }).unwrap_or_default();
            sources.iter().flat_map(|source| &source.readings).any(|it| it.caged == size * size)
        };
        self.divide_board().then(|| SIZES.into_iter().find(is_covered))?
    }

    /// Fails with the column of a shape that is no rule that ninefold can read.
    pub fn readings(&self, ground: Ground) -> Result<Readings, usize> {
        let (mut all, mut columns) = (vec![Reading::default()], Vec::new());
        for source in self.sources(ground)? {
            if all.len() * source.readings.len() > MOST_READINGS {
                return Err(source.columns[0]);
            }
            all = all.iter().flat_map(|one| source.readings.iter().map(|it| one.and(it))).collect();
            columns.extend(source.columns);
        }
        Ok(Readings { all, columns })
    }

    fn sources(&self, ground: Ground) -> Result<Vec<Source>, usize> {
        let mut sources = Vec::new();
        for Found { column, part, .. } in &self.found {
            let reading = match part {
                Part::Rules(text) => Reading { rules: vec![text.clone()], ..Reading::default() },
                Part::Variant(variant) => {
                    Reading { variants: vec![*variant], ..Reading::default() }
                }
                Part::Damaged => return Err(*column),
                Part::List(_) | Part::Group(_) => continue,
            };
            sources.push(Source { columns: vec![*column], readings: vec![reading] });
        }
        let mut lists = maps::Lists::new(&self.found, ground);
        sources.extend(lists.read_maps());
        for family in groups::families(&self.found) {
            sources.extend(family.read(ground, &mut lists)?);
        }
        lists.check_rest().map(|()| sources)
    }
}
