//! Puzzles to order.

use std::sync::Arc;

use ninefold::sets::{Seen, Sink};
use ninefold::table::{Batch, Column, Field, Table};
use ninefold::write::WriteError;
use ninefold::{Geometry, Request, Variant};
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

use crate::errors::{bad_value, of_run};
use crate::input::Input;
use crate::puzzle::Puzzle;
use crate::rows::Rows;
use crate::running;

#[pyclass(frozen, module = "ninefold._core")]
#[derive(Clone)]
pub struct Generator {
    request: Request,
    excluded: Option<Arc<Seen>>,
    generator: Arc<ninefold::Generator>,
}

impl Generator {
    fn of(request: Request, excluded: Option<Arc<Seen>>) -> PyResult<Self> {
        let mut generator = request.generator().map_err(bad_value)?;
        if let Some(seen) = excluded.clone() {
            generator = generator.excluding(move |puzzle| seen.has(puzzle));
        }
        Ok(Self { request, excluded, generator: generator.into() })
    }

    pub fn with_seed(&self, seed: &str) -> PyResult<Self> {
        let request = self.request.clone().with([("seed", seed)]).map_err(bad_value)?;
        Self::of(request, self.excluded.clone())
    }
}

/// The digits of the puzzles and of the solutions, with nothing else kept of a batch.
struct Digits([Vec<u8>; 2]);

impl Sink for Digits {
    type Part = Batch;

    fn preparer(&self) -> impl Fn(Batch) -> Result<Batch, WriteError> + Sync + use<> {
        Ok
    }

    fn take(&mut self, batch: Batch) -> Result<(), WriteError> {
        for (position, digits) in self.0.iter_mut().enumerate() {
            for grid in batch.column(position).iter().filter_map(|value| value.as_grid()) {
                digits.extend_from_slice(grid.digits());
            }
        }
        Ok(())
    }
}

#[pymethods]
impl Generator {
    #[new]
    fn new(
        py: Python,
        settings: Vec<(String, String)>,
        exclude: Option<Input>,
        exclude_by: &str,
        threads: usize,
    ) -> PyResult<Self> {
        let settings = settings.iter().map(|(name, text)| (name.as_str(), text.as_str()));
        let request = Request::new("").with(settings).map_err(bad_value)?;
        // A request that cannot be met is refused before a long file is read.
        let plain = Self::of(request.clone(), None)?;
        let by = exclude_by.parse().map_err(bad_value)?;
        let Some(input) = exclude else { return Ok(plain) };
        let (seen, _) = running::run(py, threads, move |work| {
            work.run.exclusion(input.open()?, &request, by).map_err(of_run)
        })?;
        Self::of(plain.request, Some(seen.into()))
    }

    /// How many cells a grid has.
    fn cells(&self) -> usize {
        self.request.cell_count()
    }

    /// How many digits it has.
    fn size(&self) -> usize {
        self.request.get_size()
    }

    /// Whether each puzzle has regions or constraints of its own.
    fn has_own_rules(&self) -> bool {
        let draft = self.request.get_draft().map(ninefold::Grid::geometry);
        let is_plain = |it: &Geometry| it.is_told_by_variant() && it.jigsaw_regions().is_none();
        // `Geometry::new` fails for a variant that needs regions or constraints beside its name.
        self.request.get_variants().len() > 1
            || draft.is_some_and(|draft| {
                !is_plain(draft) || self.request.get_variant() != Variant::Classic
            })
            || Geometry::new(9, self.request.get_variant()).is_err()
    }

    fn reachable_levels(&self) -> Vec<&'static str> {
        self.request.reachable_levels().into_iter().map(ninefold::Level::name).collect()
    }

    fn implied_count(&self) -> u64 {
        self.request.implied_count()
    }

    pub fn puzzles(
        &self,
        py: Python,
        start: u64,
        stop: u64,
        threads: usize,
    ) -> PyResult<Vec<Puzzle>> {
        let generator = self.generator.clone();
        running::run(py, threads, move |work| {
            let puzzles = work.run.puzzles(&generator, start..stop).map_err(of_run)?;
            Ok(puzzles.into_iter().map(Puzzle).collect())
        })
    }

    fn digits<'py>(
        &self,
        py: Python<'py>,
        start: u64,
        stop: u64,
        threads: usize,
    ) -> PyResult<[Bound<'py, PyByteArray>; 2]> {
        let (generator, mut digits) = (self.generator.clone(), Digits(Default::default()));
        let count = usize::try_from(stop.saturating_sub(start)).unwrap_or(usize::MAX);
        for room in &mut digits.0 {
            room.try_reserve_exact(count.saturating_mul(self.cells())).map_err(|_| {
                PyMemoryError::new_err(format!(
                    "{count} puzzles do not fit in memory: use batches()"
                ))
            })?;
        }
        let Digits(both) = running::run(py, threads, move |work| {
            let table = Table::new([Column::Puzzle, Column::Solution]);
            work.run.generate(&generator, start..stop, &table, &mut digits).map_err(of_run)?;
            Ok(digits)
        })?;
        Ok(both.map(|digits| PyByteArray::new(py, &digits)))
    }

    fn rows(
        &self,
        py: Python,
        start: u64,
        stop: u64,
        columns: Option<Vec<String>>,
        threads: usize,
    ) -> PyResult<Rows> {
        let fields = match columns {
            Some(names) => Field::named(&names, &[]).map_err(bad_value)?,
            None => Table::for_request(&self.request).fields().to_vec(),
        };
        let generator = self.generator.clone();
        running::run(py, threads, move |work| {
            let (table, mut batches) = (Table::new(fields.clone()), Vec::new());
            work.run.generate(&generator, start..stop, &table, &mut batches).map_err(of_run)?;
            Ok(Rows { fields, batches })
        })
    }
}
