//! Disguised copies of a set.

use std::collections::BTreeSet;
use std::ops::Range;

use engine::internal::Disguise;

use super::expand::Expansion;
use super::refresh::{Original, Refresh};
use super::row::Row;
use super::{Event, Input, Run, RunError, Sink, Summary};
use crate::table::{Batch, Column, Field, Record, Source, Table};
use crate::value::Value;

struct Copies<'a> {
    table: &'a Table,
    seed: &'a str,
    copies: u64,
}

impl Expansion for Copies<'_> {
    type Item = u64;
    type Items = Range<u64>;
    /// The name of a stale field.
    type Remark = String;

    fn most(&self) -> u64 {
        self.copies
    }

    fn items(&self, row: &Row, record: &Record) -> Option<Range<u64>> {
        (row.summary(record).problems == 0).then_some(0..self.copies)
    }

    fn rows(&self, row: &Row, record: &Record, copies: Vec<u64>, stale: &mut Vec<String>) -> Batch {
        let (table, puzzle) = (self.table, record.puzzle().expect("only a puzzle has copies"));
        let own_value = &|column: Column| record.value(&column.into(), &table.search).to_string();
        let original = Original { row, puzzle, own_value };
        let refreshes = Vec::from_iter(table.fields().iter().map(|it| original.of_column(it)));
        let late = Vec::from_iter(row.late().iter().map(|(name, _)| original.of_late(name)));
        let needs_nodes = table.fields().contains(&Field::Own(Column::Nodes))
            || (refreshes.iter().chain(&late))
                .any(|way| matches!(way, Some(Refresh::Compute(Column::Nodes))));
        let geometry = puzzle.clues().geometry();
        let draw = |copy| Disguise::random(geometry, self.seed, record.index, copy);
        let disguises: Vec<Disguise> = copies.into_iter().map(draw).collect();
        let twin = |disguise: &Disguise| {
            let twin = disguise.puzzle(puzzle);
            let searched = needs_nodes.then(|| table.search.run(twin.clues().clone()));
            let outcome = searched.filter(|found| found.puzzle().is_some());
            let mut twin = Record::new(record.index, outcome.or(Some(twin.into())), table.logic);
            twin.source = Some(row);
            twin.is_disguised = true;
            twin
        };
        let twins: Vec<Record> = disguises.iter().map(twin).collect();
        let mut batch = table.batch(&twins);
        for (copy, (twin, disguise)) in twins.iter().zip(&disguises).enumerate() {
            let mut update = |name: &str, value: &mut Value, way: &Option<Refresh>| {
                *value = match way {
                    Some(Refresh::Compute(column)) => twin.value(&(*column).into(), &table.search),
                    Some(Refresh::Move(grid)) => Value::Grid(disguise.grid(grid)),
                    Some(Refresh::MoveInList(grid, list)) => list.with(&disguise.grid(grid)),
                    Some(Refresh::Clear | Refresh::Stale) => Value::Empty,
                    None => return,
                };
                stale.extend(
                    (copy == 0 && matches!(way, Some(Refresh::Stale))).then(|| name.into()),
                );
            };
            for ((field, values), way) in
                table.fields().iter().zip(&mut batch.columns).zip(&refreshes)
            {
                update(field.name(), &mut values[copy], way);
            }
            for ((name, value), way) in batch.places[copy].late.iter_mut().zip(&late) {
                update(name, value, way);
            }
        }
        // So that a solve that ran out of budget is reported.
        if let Some(unsolved) = twins.iter().find_map(Record::unsolved) {
            record.fail_rating(unsolved.clone());
        }
        batch
    }
}

impl Run<'_> {
    /// Makes `copies` rows of each puzzle, by [`Puzzle::disguise`](engine::Puzzle::disguise) with the row's
    /// index. A row with a problem is written once, as it is.
    ///
    /// Kept columns follow the disguise where they can: a grid that has the clues is moved too, and
    /// steps, links, regions, constraints, prompts and counts of nodes are computed again. Rules in another
    /// program's form are left out, since `regions` and `constraints` have them. Any other value that
    /// holds a grid or names a cell is left empty and reported as an [`Event::StaleColumn`], unless
    /// the name of its column begins with `original_`.
    pub fn disguise(
        &self,
        input: Input,
        seed: &str,
        copies: u64,
        table: &Table,
        sink: &mut impl Sink,
    ) -> Result<Summary, RunError> {
        let mut told = BTreeSet::new();
        let on_remark = |name: String| {
            if told.insert(name.clone()) { self.tell(Event::StaleColumn(name)) } else { Ok(()) }
        };
        self.expand(input, table, &Copies { table, seed, copies }, sink, on_remark)
    }
}
