//! Work on whole sets.

use ninefold::sets::{self, Run, RunError, Sameness, Summary};
use ninefold::table::{Batch, Column, Table};
use ninefold::{Logic, Search, Value};
use pyo3::prelude::*;

use crate::errors::{bad_value, of_run};
use crate::input::{Input, Usual};
use crate::rows::Rows;
use crate::running::{self, Work};

/// What every piece of work on a set is told.
#[pyclass(frozen, module = "ninefold._core")]
#[derive(Clone)]
pub struct Job {
    input: Input,
    columns: Option<Vec<String>>,
    threads: usize,
}

fn sameness(by: &str, exact: bool) -> PyResult<Sameness> {
    Ok(Sameness::default().by(by.parse().map_err(bad_value)?).exact(exact))
}

impl Job {
    fn rows(
        &self,
        run: Run,
        usual: Usual,
        fill: impl FnOnce(Run, sets::Input, Table, &mut Vec<Batch>) -> Result<Summary, RunError>,
    ) -> PyResult<(Rows, Summary)> {
        let (mut input, mut batches) = (self.input.open()?, Vec::new());
        if matches!(usual, Usual::Disguising) {
            input.retype_for_disguises();
        }
        let asked = self.columns.as_deref();
        if asked.is_none() || self.input.fields(&input, usual, asked).is_err() {
            input.find_late_columns();
        }
        let fields = self.input.fields(&input, usual, asked)?;
        let summary = fill(run, input, Table::new(fields.clone()), &mut batches).map_err(of_run)?;
        if self.columns.is_none() {
            Batch::add_rule_columns(&mut batches);
        }
        let fields = batches.first().map_or(fields, |first| first.fields().to_vec());
        Ok((Rows { fields, batches }, summary))
    }

    fn start<T: Send + 'static>(
        &self,
        py: Python,
        work: impl FnOnce(Self, Work) -> PyResult<T> + Send + 'static,
    ) -> PyResult<T> {
        let job = self.clone();
        running::run(py, self.threads, move |running| work(job, running))
    }

    fn tabulate(&self, py: Python, usual: Usual, search: Search, logic: Logic) -> PyResult<Rows> {
        self.start(py, move |job, work| {
            let made = job.rows(work.run, usual, |run, input, table, batches| {
                run.tabulate(input, &table.search(search).logic(logic), batches)
            });
            Ok(made?.0)
        })
    }
}

/// The columns of the rows that a comparison keeps.
const KEPT: Usual = Usual::Fixed(&[Column::Index, Column::Puzzle, Column::Status]);
const SCORED: Usual = Usual::Fixed(&[
    Column::Puzzle,
    Column::Correct,
    Column::Right,
    Column::Conflicts,
    Column::Status,
]);

#[pymethods]
impl Job {
    #[new]
    fn new(input: Input, columns: Option<Vec<String>>, threads: usize) -> Self {
        Self { input, columns, threads }
    }

    fn solve(&self, py: Python, solver: &str, limit: u64, budget: Option<u64>) -> PyResult<Rows> {
        let mut search = Search::new().solver(solver.parse().map_err(bad_value)?).limit(limit);
        if let Some(nodes) = budget {
            search = search.budget(nodes);
        }
        self.tabulate(py, Usual::Fixed(Column::SOLVE), search, Logic::new())
    }

    fn grade(&self, py: Python, se: bool, budget: Option<u64>) -> PyResult<Rows> {
        let logic = budget.map_or_else(Logic::new, |budget| Logic::new().budget(budget));
        self.tabulate(py, Usual::Grading { se }, Search::new(), logic)
    }

    fn score(&self, py: Python) -> PyResult<Rows> {
        self.tabulate(py, SCORED, Search::new(), Logic::new())
    }

    /// With `is_strict`, the result is for arrays. A row with a problem is then an error, and so are
    /// rules that move with the cells.
    fn disguise(&self, py: Python, seed: String, copies: u64, is_strict: bool) -> PyResult<Rows> {
        self.start(py, move |job, work| {
            let (rows, summary) =
                job.rows(work.run, Usual::Disguising, |run, input, table, batches| {
                    run.disguise(input, &seed, copies, &table, batches)
                })?;
            if is_strict {
                work.refuse_problems(summary.problems)?;
                let mut grids =
                    rows.batches.iter().flat_map(|it| it.column(0)).filter_map(Value::as_grid);
                if grids.any(|grid| !grid.geometry().is_told_by_variant()) {
                    return Err(bad_value(
                        "regions and constraints move too: leave out solutions to get a table",
                    ));
                }
            }
            Ok(rows)
        })
    }

    fn dedupe(&self, py: Python, by: &str, exact: bool) -> PyResult<Rows> {
        let sameness = sameness(by, exact)?;
        self.start(py, move |job, work| {
            let made = job.rows(work.run, KEPT, |run, input, table, batches| {
                run.dedupe(input, sameness, &table, batches)
            });
            Ok(made?.0)
        })
    }

    /// The job's rows that are also in the other set.
    fn overlap(&self, py: Python, other: Input, by: &str, exact: bool) -> PyResult<Rows> {
        let sameness = sameness(by, exact)?;
        self.start(py, move |job, work| {
            let mut seen = sets::Seen::new(sameness);
            work.run.remember(other.open()?, &mut seen).map_err(of_run)?;
            let (rows, _) = job.rows(work.run, KEPT, |run, input, table, batches| {
                run.overlap(input, &seen, &table, batches)
            })?;
            Ok(rows)
        })
    }

    fn fingerprints(&self, py: Python, by: &str, exact: bool) -> PyResult<Vec<Option<String>>> {
        let sameness = sameness(by, exact)?;
        self.start(py, move |job, work| {
            let prints = work.run.fingerprints(job.input.open()?, sameness).map_err(of_run)?;
            Ok(prints.into_iter().map(|print| Some(print?.to_string())).collect())
        })
    }
}
