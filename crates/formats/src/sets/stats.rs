//! Counting what a set holds.

use std::collections::BTreeMap;

use engine::internal::named_enum;
use engine::{Level, Status};
use serde::ser::{Serialize, SerializeMap, Serializer};

use super::Sink;
use crate::table::{Batch, Column, Field, Table};
use crate::value::Value;
use crate::write::WriteError;

named_enum! {
    /// A column by which rows can be counted.
    pub enum Section ("section") {
        /// The status.
        Status = "status",
        /// The level.
        Level = "level",
        /// The number of clues.
        Clues = "clues",
        /// The effort, in bins that widen as it grows.
        Effort = "effort",
    }
}

/// How many rows fall in each bin of some sections. It is a [`Sink`] for the rows of its
/// [`table`](Self::table), and serialises as `{"rows": 2, "level": {"easy": 2}}`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stats {
    rows: u64,
    /// A bin is known by a number that sorts it.
    sections: Vec<(Section, BTreeMap<u64, u64>)>,
}

/// The efforts at which bins begin: 0, then 1, 1.5, 2, 3, 5 and 7 times each power of ten.
fn effort_edges() -> impl Iterator<Item = u64> {
    let decade = |power: u32| [10, 15, 20, 30, 50, 70].map(|edge| edge * 10u64.pow(power));
    [0].into_iter().chain((0..7).flat_map(decade))
}

impl Section {
    fn column(self) -> Column {
        match self {
            Self::Status => Column::Status,
            Self::Level => Column::Level,
            Self::Clues => Column::Clues,
            Self::Effort => Column::Effort,
        }
    }

    fn bin(self, value: &Value) -> Option<u64> {
        match (self, value) {
            (Self::Status, Value::Name(name)) => {
                Some(name.parse().map_or(Status::ALL.len() as u64, |status: Status| status as u64))
            }
            (Self::Level, Value::Name(name)) => name.parse().ok().map(|level: Level| level as u64),
            (Self::Clues, &Value::Count(clues)) => Some(clues),
            (Self::Effort, &Value::Count(effort)) => {
                Some(effort_edges().take_while(|&edge| edge <= effort).count() as u64 - 1)
            }
            _ => None,
        }
    }

    fn label(self, bin: usize) -> String {
        let edge = |bin: usize| effort_edges().nth(bin).unwrap_or(u32::MAX.into());
        match self {
            Self::Status => Status::ALL.get(bin).map_or("unreadable", |found| found.name()).into(),
            Self::Level => Level::ALL[bin].to_string(),
            Self::Clues => bin.to_string(),
            Self::Effort => format!("{}..{}", edge(bin), edge(bin + 1) - 1),
        }
    }
}

impl Stats {
    /// No rows yet. A section that is named twice is counted once.
    pub fn new(sections: &[Section]) -> Self {
        let distinct = (0..sections.len()).filter(|&i| !sections[..i].contains(&sections[i]));
        Self { rows: 0, sections: distinct.map(|i| (sections[i], BTreeMap::new())).collect() }
    }

    /// The columns that the sections need.
    pub fn table(&self) -> Table {
        Table::new(self.sections.iter().map(|(section, _)| section.column()))
    }

    /// Counts the rows of a batch, in each section whose column it has.
    pub fn add(&mut self, batch: &Batch) {
        self.rows += batch.len() as u64;
        for (section, counts) in &mut self.sections {
            let wanted = Field::Own(section.column());
            if let Some(position) = batch.fields().iter().position(|field| *field == wanted) {
                for bin in batch.column(position).iter().filter_map(|value| section.bin(value)) {
                    *counts.entry(bin).or_default() += 1;
                }
            }
        }
    }

    /// The number of rows.
    pub fn rows(&self) -> u64 {
        self.rows
    }

    /// Each section, with the label and the count of every bin that has rows, in rising order.
    pub fn sections(&self) -> impl Iterator<Item = (Section, Vec<(String, u64)>)> {
        self.sections.iter().map(|(section, counts)| {
            let labelled = counts.iter().map(|(&bin, &count)| (section.label(bin as usize), count));
            (*section, labelled.collect())
        })
    }
}

impl Sink for Stats {
    type Part = Batch;

    fn preparer(&self) -> impl Fn(Batch) -> Result<Batch, WriteError> + Sync + use<> {
        Ok
    }

    fn take(&mut self, batch: Batch) -> Result<(), WriteError> {
        self.add(&batch);
        Ok(())
    }
}

impl Serialize for Stats {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        struct Bins(Vec<(String, u64)>);
        impl Serialize for Bins {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_map(self.0.iter().map(|(label, count)| (label, count)))
            }
        }
        let mut map = serializer.serialize_map(Some(1 + self.sections.len()))?;
        map.serialize_entry("rows", &self.rows)?;
        for (section, bins) in self.sections() {
            map.serialize_entry(section.name(), &Bins(bins))?;
        }
        map.end()
    }
}
