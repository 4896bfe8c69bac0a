//! One row for each solution.

use engine::{Grid, Solutions};

use super::expand::Expansion;
use super::row::Row;
use super::{Event, Input, Notice, Run, RunError, Sink, Summary};
use crate::table::{Batch, Column, Record, Table};

struct Listing<'a> {
    table: &'a Table,
    limit: u64,
}

/// Why a list ends before the solutions do.
enum Cut {
    Limit,
    Budget,
}

/// Solutions up to the limit, and then a cut if there are more.
struct Limited {
    solutions: Solutions,
    /// Nothing, after the cut.
    left: Option<u64>,
}

impl Iterator for Limited {
    type Item = Result<Grid, Cut>;

    fn next(&mut self) -> Option<Self::Item> {
        let left = self.left?;
        self.left = left.checked_sub(1);
        Some(match self.solutions.next()? {
            Ok(_) if left == 0 => Err(Cut::Limit),
            found => found.map_err(|_| Cut::Budget),
        })
    }
}

impl Expansion for Listing<'_> {
    type Item = Result<Grid, Cut>;
    type Items = Limited;
    type Remark = (String, Cut);

    fn most(&self) -> u64 {
        self.limit
    }

    fn items(&self, _: &Row, record: &Record) -> Option<Limited> {
        let grid = record.outcome.as_ref().filter(|_| record.is_listed)?.grid().clone();
        Some(Limited { solutions: self.table.search.solutions(grid), left: Some(self.limit) })
    }

    fn rows(
        &self,
        row: &Row,
        record: &Record,
        items: Vec<Self::Item>,
        remarks: &mut Vec<Self::Remark>,
    ) -> Batch {
        // The other columns are the same in every row, so they are computed once.
        let mut record = record.clone();
        record.is_listed = true;
        let model = self.table.batch(&[record]);
        let mut batch = self.table.batch(&[]);
        for item in items {
            match item {
                Ok(solution) => batch.repeat_with(&model, Column::Solution, solution),
                // The row must not vanish, even if no solution was reached.
                Err(Cut::Budget) => {
                    batch.append(model.clone());
                    remarks.push((row.place(), Cut::Budget));
                }
                Err(cut) => remarks.push((row.place(), cut)),
            }
        }
        batch
    }
}

impl Run<'_> {
    /// Makes one row for each solution of each grid, up to `limit` for a grid, in the order of
    /// [`Search::solutions`](engine::Search::solutions). Several solutions are no problem here, and a
    /// row with none is written once. Where the budget runs out, a row with no solution ends the list.
    pub fn list_solutions(
        &self,
        input: Input,
        limit: u64,
        table: &Table,
        sink: &mut impl Sink,
    ) -> Result<Summary, RunError> {
        // Counting up to a large limit would delay the first row, so it is done only for the
        // `solutions` column.
        let is_counted = table.fields().contains(&Column::Solutions.into());
        let search = table.search.clone().limit(if is_counted { limit } else { 2 });
        let mut table = table.clone().search(search);
        table.lists_solutions = true;
        let (mut cut, mut gave_up) = (0, 0);
        let on_remark = |(place, why)| {
            let (count, note, is_warning) = match why {
                Cut::Limit => (&mut cut, format!("the list stops at the limit of {limit}"), true),
                Cut::Budget => (&mut gave_up, "the solver gave up within the list".into(), false),
            };
            *count += 1;
            if *count > Notice::MOST {
                return Ok(());
            }
            let notice = Notice { place, note, is_warning, is_proper: false, out_of_budget: false };
            self.tell(Event::Notice(notice))
        };
        let listing = Listing { table: &table, limit: limit.max(1) };
        let summary = self.expand(input, &table, &listing, sink, on_remark)?;
        Ok(Summary { cut, problems: summary.problems + gave_up, ..summary })
    }
}
