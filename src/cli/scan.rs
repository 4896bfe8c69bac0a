//! One pass over a set: solve each row on all threads, hand the records on, and report bad rows.

use anyhow::Result;
use ninefold::read::{Entry, SolutionFault};
use ninefold::{Logic, Search};

use super::Exit;
use super::input::{Entries, Header, InputArgs};
use super::output::OutputArgs;
use super::progress::{Progress, counted};
use crate::batch::ordered;
use crate::record::{Column, Record};

/// Standard error names this many bad rows, and then counts the rest.
const MOST_NAMED: u64 = 20;

pub struct Scan<'a> {
    pub header: &'a Header,
    pub entries: Entries,
    pub search: Search,
    /// Where the records are to be rated.
    pub logic: Option<Logic>,
    pub threads: usize,
    pub progress: &'a Progress,
}

/// The rows that had something wrong.
#[derive(Clone, Copy, Default)]
pub struct Findings {
    pub problems: u64,
    /// Those of the problems that are not even a grid.
    pub unreadable: u64,
    warnings: u64,
}

impl Findings {
    fn note(&mut self, record: &Record) -> bool {
        let fault = record.solution_fault();
        let is_problem =
            record.puzzle().is_none() || matches!(fault, Some(SolutionFault::Wrong(_)));
        let is_warning = !is_problem
            && (fault.is_some() || record.warning().is_some() || record.unsolved().is_some());
        self.problems += u64::from(is_problem);
        self.unreadable += u64::from(record.outcome.is_err());
        self.warnings += u64::from(is_warning);
        is_problem || is_warning
    }

    pub fn plus(self, other: Self) -> Self {
        Self {
            problems: self.problems + other.problems,
            unreadable: self.unreadable + other.unreadable,
            warnings: self.warnings + other.warnings,
        }
    }

    fn rows(self) -> u64 {
        self.problems + self.warnings
    }

    /// For the end of the summary.
    pub fn details(self) -> String {
        if self.problems == 0 {
            String::new()
        } else {
            format!("; {} with a problem", counted(self.problems, "row"))
        }
    }

    pub fn exit(self) -> Exit {
        if self.problems == 0 { Exit::Success } else { Exit::Findings }
    }
}

impl<'a> Scan<'a> {
    /// Runs `work` on each chunk of records in parallel, and `sink` on the results in order.
    pub fn run<R: Send>(
        self,
        work: impl Fn(Vec<Record<'a>>) -> R + Sync,
        mut sink: impl FnMut(R) -> Result<()> + Send,
    ) -> Result<Findings> {
        let Self { header, mut entries, search, logic, threads, progress } = self;
        let (mut taken, mut all) = (0, Findings::default());
        let source = |size: usize| {
            if progress.is_shown() {
                progress.expect(entries.estimate(taken));
            }
            let chunk = entries.chunk(size)?;
            taken += chunk.len() as u64;
            Ok((!chunk.is_empty()).then(|| (taken - chunk.len() as u64, chunk)))
        };
        let work = |(first, chunk): (u64, Vec<(usize, Entry)>)| {
            let mut records = solve(header, &search, first, chunk);
            logic
                .into_iter()
                .for_each(|logic| records.iter_mut().for_each(|record| record.rate(logic)));
            let mut found = Findings::default();
            let bad: Vec<Record> = records
                .iter()
                .filter(|record| found.note(record) && found.rows() <= MOST_NAMED)
                .cloned()
                .collect();
            (records.len() as u64, found, bad, work(records))
        };
        let ran = ordered::run(threads, source, work, |(count, found, bad, result)| {
            for record in bad.iter().take(MOST_NAMED.saturating_sub(all.rows()) as usize) {
                let mut own = Findings::default();
                own.note(record);
                progress.say(&format!(
                    "{}: {}{}",
                    record.place(),
                    if own.problems == 0 { "warning: " } else { "" },
                    record.note()
                ));
            }
            all = all.plus(found);
            progress.advance(count);
            progress.around(|| sink(result))
        });
        if ran.is_ok() && all.rows() > MOST_NAMED {
            progress.say(&format!(
                "and {} more: the `note` column tells of each",
                all.rows() - MOST_NAMED
            ));
        }
        ran.map(|()| all)
    }
}

fn solve<'a>(
    header: &'a Header,
    search: &Search,
    first: u64,
    chunk: Vec<(usize, Entry)>,
) -> Vec<Record<'a>> {
    let mut grids = Vec::with_capacity(chunk.len());
    let rest: Vec<_> = chunk
        .into_iter()
        .map(|(origin, entry)| (origin, entry.grid.map(|grid| grids.push(grid)), entry.fields))
        .collect();
    let mut outcomes = search.run_all(grids).into_iter();
    let mut records = Vec::with_capacity(rest.len());
    for (index, (origin, readable, fields)) in (first..).zip(rest) {
        let outcome = readable.map(|()| outcomes.next().expect("one outcome for each grid"));
        records.push(Record::new(index, outcome, Some((&header.origins[origin], fields))));
    }
    records
}

/// Writes one row for each row of the input, with these columns unless others are asked for.
pub fn transform(
    input: &InputArgs,
    output: &OutputArgs,
    search: Search,
    logic: Logic,
    columns: &[Column],
    verb: &str,
) -> Result<Exit> {
    let (header, mut entries) = input.open()?;
    let single = entries.is_single();
    let encoder = output.encoder(columns, header.geometry, &header.columns, single)?;
    let (mut sink, progress) =
        (output.to.open(Some(&encoder), &input.paths)?, output.progress(None));
    let threads = if single { 1 } else { output.run.threads() };
    let scan = Scan {
        header: &header,
        entries,
        search,
        logic: encoder.needs_rating().then_some(logic),
        threads,
        progress: &progress,
    };
    let findings =
        scan.run(|records| encoder.encode(&records), |encoded| sink.write(&encoded?.bytes))?;
    sink.finish(None)?;
    progress.finish(verb, &findings.details());
    Ok(findings.exit())
}
