//! The module that reads files of puzzles, writes CSV, and has the tools for drafts.

#![no_main]

mod drafts;

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use js_sys::Function;
use ninefold::read::Options;
use ninefold::sets::{Event, Input, Notice, Run, RunError, Section, Sink, Source, Stats};
use ninefold::table::{Batch, Column, Field, Table};
use ninefold::write::{Encoder, Format, WriteError, Writer};
use ninefold_js::data::{self, Counts, GradedFile, GradedRow, Grid};
use ninefold_js::{Result, pairs, request, written};
use wasm_bindgen::prelude::*;

const MOST_PUZZLES: u64 = 1_000_000;

/// A result as it grows. A small gzip file can hold more rows than memory does, and WebAssembly
/// cannot recover from a lack of memory.
#[derive(Default)]
struct Bounded(Vec<u8>);

impl Bounded {
    const MOST_MIB: usize = 256;

    fn into_text(self) -> Result<String> {
        Ok(String::from_utf8(self.0)?)
    }
}

impl Write for Bounded {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.0.len() + bytes.len() > Self::MOST_MIB << 20 {
            let most = Self::MOST_MIB;
            let cause = format!("the result is larger than {most} MiB: use the ninefold command");
            return Err(io::Error::other(cause));
        }
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Runs `work`, tells `progress` how far it is, and gives the rows that had something wrong.
fn watched<T>(
    progress: &Function,
    work: impl FnOnce(Run) -> std::result::Result<T, RunError>,
) -> Result<(T, Vec<Notice>)> {
    let (notices, rows_done) = (Mutex::new(Vec::new()), AtomicU64::new(0));
    let watcher = |event| {
        match event {
            Event::Notice(notice) => notices.lock().expect("there is one thread").push(notice),
            Event::Progress { done, .. } => rows_done.store(done, Relaxed),
            _ => {}
        }
        // Any event will do, so that the caller can also cancel a long search for one puzzle.
        match progress.call1(&JsValue::NULL, &(rows_done.load(Relaxed) as f64).into()) {
            Ok(_) => ControlFlow::Continue(()),
            Err(_) => ControlFlow::Break(()),
        }
    };
    Ok((work(Run::new().watch(&watcher))?, notices.into_inner()?))
}

/// A caller who chooses the columns may leave out any.
fn csv_writer(fields: &[Field], is_chosen: bool) -> Result<Writer<Bounded>> {
    Ok(Encoder::new(Format::Csv, fields)
        .guard_rules(!is_chosen)
        .guard_fields(true)
        .writer(Bounded::default())?)
}

fn open<'a>(name: &str, bytes: &'a [u8], settings: &[String]) -> Result<Input<'a>> {
    Ok(Input::open([Source::bytes(name, bytes)], Options::new().with(pairs(settings))?)?)
}

#[wasm_bindgen]
pub fn generate_csv(
    settings: Vec<String>,
    mixes: Vec<String>,
    start: u64,
    count: Option<u64>,
    columns: Option<Vec<String>>,
    progress: &Function,
) -> Result<String> {
    let request = request(&settings, &mixes)?;
    let generator = request.generator()?;
    let table = match &columns {
        Some(names) => Table::new(Field::named(names, &[])?),
        None => Table::for_request(&request),
    };
    let count = count.unwrap_or(request.implied_count());
    if count > MOST_PUZZLES {
        return Err(JsError::new(&format!(
            "a set made in memory has at most {MOST_PUZZLES} puzzles"
        )));
    }
    let indices = start..start + count;
    let mut csv = csv_writer(table.fields(), columns.is_some())?;
    watched(progress, |run| run.generate(&generator, indices, &table, &mut csv))?;
    csv.finish()?.into_text()
}

/// One grid on each line, and then a line with the list of warnings.
#[wasm_bindgen]
pub fn read(
    name: &str,
    bytes: &[u8],
    settings: Vec<String>,
    must_be_proper: bool,
    progress: &Function,
) -> Result<String> {
    let input = open(name, bytes, &settings)?;
    let (mut lines, mut kept) = (Bounded::default(), Ok(()));
    let ended = watched(progress, |run| {
        let keep = |grid| {
            kept = writeln!(lines, "{grid}");
            if kept.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        run.visit(input, |outcome, _| written(&Grid::of(outcome.grid())), keep)
    });
    kept?;
    let (summary, notices) = ended?;
    let told = |own: &Notice| format!("{}: {}", own.place, own.note);
    if summary.unreadable > 0 || must_be_proper && summary.problems > 0 {
        return Err(JsError::new(&Vec::from_iter(notices.iter().map(told)).join("\n")));
    }
    let warnings = Vec::from_iter(notices.iter().filter(|own| own.is_warning).map(told));
    write!(lines, "{}", written(&warnings))?;
    lines.into_text()
}

/// Writes and counts every row, and keeps the first ones to be shown.
struct Report {
    csv: Writer<Bounded>,
    stats: Stats,
    rows: Vec<GradedRow>,
    most_rows: usize,
}

impl Sink for Report {
    type Part = Batch;

    fn preparer(&self) -> impl Fn(Batch) -> std::result::Result<Batch, WriteError> + Sync + use<> {
        Ok
    }

    fn take(&mut self, batch: Batch) -> std::result::Result<(), WriteError> {
        let puzzles = batch.fields().iter().position(|field| *field == Column::Puzzle.into());
        for row in 0..batch.len().min(self.most_rows - self.rows.len()) {
            let values = Vec::from_iter(batch.row(row).map(ToString::to_string));
            let grid = puzzles.and_then(|position| batch.column(position)[row].as_grid());
            self.rows.push(GradedRow { place: batch.place(row), values, grid: grid.map(Grid::of) });
        }
        self.stats.add(&batch);
        self.csv.write(batch)
    }
}

#[wasm_bindgen]
#[expect(clippy::too_many_arguments, reason = "each is an option that TypeScript has checked")]
pub fn grade_file(
    name: &str,
    bytes: &[u8],
    settings: Vec<String>,
    se: bool,
    note: bool,
    columns: Option<Vec<String>>,
    most_rows: usize,
    progress: &Function,
) -> Result<String> {
    let mut input = open(name, bytes, &settings)?;
    input.find_late_columns();
    let mut own = [Column::for_grading(se, input.columns()), input.rule_columns()].concat();
    if note && !own.contains(&Column::Note) {
        own.push(Column::Note);
    }
    let table = Table::new(match &columns {
        Some(names) => Field::named_for(&own, names, input.columns())?,
        None => Field::with_input(&own, input.columns()),
    });
    let (csv, stats) = (csv_writer(table.fields(), columns.is_some())?, Stats::new(Section::ALL));
    let mut report = Report { csv, stats, rows: Vec::new(), most_rows };
    let (_, notices) = watched(progress, |run| run.tabulate(input, &table, &mut report))?;
    let told = |Notice { place, note, is_warning, .. }| data::Notice { place, note, is_warning };
    Ok(written(&GradedFile {
        count: report.stats.rows(),
        columns: table.fields().iter().map(|field| field.name().into()).collect(),
        rows: report.rows,
        stats: counts(&report.stats),
        notices: notices.into_iter().map(told).collect(),
        csv: report.csv.finish()?.into_text()?,
    }))
}

fn counts(stats: &Stats) -> Counts {
    let bins =
        |wanted| stats.sections().find(|it| it.0 == wanted).map(|it| it.1).unwrap_or_default();
    Counts {
        status: bins(Section::Status),
        level: bins(Section::Level),
        clues: bins(Section::Clues),
        effort: bins(Section::Effort),
    }
}
