//! The flags that say how rows are written.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use ninefold::sets::{Input, Run, RunError, Summary};
use ninefold::table::{Column, Field, InputColumn, Table};
use ninefold::write::{Encoder, Format, Writer};

use super::destination::Destination;
use super::extension;
use super::input::{InputArgs, ReadArgs};
use super::outlet::Outlet;
use super::progress::Progress;
use super::running::RunArgs;

#[derive(clap::Args)]
pub struct OutputArgs {
    #[command(flatten)]
    pub to: Destination,
    /// The format [default: by the extension, or csv; grid for one puzzle on a terminal]
    #[arg(long, help_heading = "Output", ignore_case = true, value_parser = style())]
    format: Option<Style>,
    /// Write exactly these columns, and compute only these
    #[arg(long, value_name = "A,B", value_delimiter = ',', help_heading = "Output", long_help = columns_help())]
    columns: Option<Vec<String>>,
    #[command(flatten)]
    pub run: RunArgs,
}

#[derive(Clone, Copy)]
struct Style {
    format: Format,
    gzip: bool,
}

fn style() -> impl TypedValueParser<Value = Style> {
    let names = [&Format::NAMES[..1], &["csv.gz"], &Format::NAMES[1..]].concat();
    PossibleValuesParser::new(names).try_map(|name| {
        let gzip = name.eq_ignore_ascii_case("csv.gz");
        if gzip { Ok(Format::Csv) } else { name.parse() }.map(|format| Style { format, gzip })
    })
}

fn columns_help() -> String {
    format!(
        "Write exactly these columns, and compute only these\n\n[possible values: {}, or any column of the input. Only score has correct, right and conflicts]",
        Column::NAMES.join(", ")
    )
}

/// A command that writes rows of its input.
pub struct Rewrite<'a> {
    pub input: Input<'a>,
    pub read: &'a ReadArgs,
    /// Every file that the command reads.
    pub paths: &'a [PathBuf],
    /// The columns that it writes unless others are asked for.
    pub columns: &'a [Column],
    /// Whether one puzzle alone is drawn on a terminal.
    pub draws_one: bool,
}

impl<'a> Rewrite<'a> {
    pub fn of(args: &'a InputArgs, columns: &'a [Column]) -> Result<Self> {
        Ok(Self {
            input: args.open()?,
            read: &args.read,
            paths: &args.paths,
            columns,
            draws_one: true,
        })
    }
}

type Work<'a, 'w> =
    Box<dyn FnOnce(Run, Input<'a>, Table, &mut Writer<Outlet>) -> Result<Summary, RunError> + 'w>;

impl OutputArgs {
    /// `own` and `geometry` are the columns that the command writes, and `input` those it read.
    pub fn encoder(
        &self,
        own: &[Column],
        geometry: &[Column],
        input: &[InputColumn],
        single: bool,
    ) -> Result<Encoder> {
        let terminal = self.to.is_terminal();
        let Style { format, gzip } =
            self.style(if single && terminal { Format::Grid } else { Format::Csv })?;
        let encoder = Encoder::new(format, &self.fields(format, own, geometry, input)?)
            .gzip(gzip)
            .for_terminal(terminal)
            .guard_rules(self.columns.is_none())
            .guard_fields(self.columns.is_none());
        ensure!(
            !(terminal && encoder.is_packed()),
            "this format is not text: write it to a file with -o"
        );
        Ok(encoder)
    }

    /// Whether the format has room for the input's columns. Plain lines have none.
    pub fn keeps_columns(&self) -> Result<bool> {
        Ok(!matches!(self.style(Format::Csv)?.format, Format::Lines | Format::Sdm))
    }

    pub fn progress(&self, total: Option<u64>) -> Progress {
        Progress::new(total, self.run.quiet, self.to.is_terminal())
    }

    /// Opens the output, lets `work` write it, and completes it.
    pub fn rewrite<'a>(
        &self,
        rewrite: Rewrite<'a>,
        work: impl FnOnce(Run, Input<'a>, Table, &mut Writer<Outlet>) -> Result<Summary, RunError>,
    ) -> Result<(Summary, Progress)> {
        self.rewrite_with(rewrite, Box::new(work))
    }

    fn rewrite_with<'a>(
        &self,
        Rewrite { mut input, read, paths, columns, draws_one }: Rewrite<'a>,
        work: Work<'a, '_>,
    ) -> Result<(Summary, Progress)> {
        let single = draws_one && input.look_ahead(2) == 1;
        let format = self.style(Format::Csv)?.format;
        let has_header = matches!(format, Format::Csv | Format::Parquet);
        match &self.columns {
            Some(names) if Field::named_for(columns, names, input.columns()).is_ok() => {}
            None if format == Format::Lines => input.reserve_column("label"),
            // Without a header, any row can add a column.
            None if !has_header => {}
            _ => input.find_late_columns(),
        }
        let geometry = &input.rule_columns();
        let tentative = self.encoder(columns, geometry, input.columns(), single)?;
        // Text needs no flushing: standard output flushes at each line end, and files have no buffer.
        ensure!(
            !(read.has("line_buffered") && tentative.is_packed()),
            "--line-buffered needs text: gzip and Parquet are written in blocks"
        );
        let outlet = self.to.open(paths)?;
        input.survey(&tentative);
        let mut encoder = self.encoder(columns, geometry, input.columns(), single)?;
        // A program that waits for each reply has chosen the columns by its first row.
        if has_header && read.has("line_buffered") {
            encoder = encoder.guard_fields(false);
        }
        let (table, progress) = (Table::new(encoder.fields().to_vec()), self.progress(None));
        let mut writer = encoder.writer(outlet.beside(&progress))?;
        let summary =
            self.run.over(input, &progress, |run, input| work(run, input, table, &mut writer))?;
        writer.finish()?.publish()?;
        Ok((summary, progress))
    }

    /// The format that is asked for, or else that of the extension. A final `.gz` gzips any text.
    fn style(&self, default: Format) -> Result<Style> {
        let path = self.to.path().unwrap_or(Path::new(""));
        let is_gzipped = extension::of(path) == "gz";
        let extension =
            extension::of(&if is_gzipped { path.with_extension("") } else { path.into() });
        let format = match (self.format, Format::of_extension(&extension)) {
            (Some(asked), _) => asked.format,
            // Lines of digits have no room for the further columns that are asked for.
            (None, Some(Format::Sdm)) if self.columns.as_ref().is_some_and(|all| all.len() > 1) => {
                Format::Lines
            }
            (None, Some(format)) => format,
            (None, None) => {
                let advice = match extension.as_str() {
                    "pdf" | "svg" => "to make pages, pipe the puzzles into `ninefold print`",
                    _ => {
                        "use .csv, .csv.gz, .jsonl, .parquet, .txt, .sdm or .opensudoku, or give --format"
                    }
                };
                extension::refuse_known(&extension, advice)?;
                default
            }
        };
        let gzip = is_gzipped || self.format.is_some_and(|asked| asked.gzip);
        ensure!(
            !(gzip && format == Format::Parquet),
            "Parquet is compressed already: drop the .gz"
        );
        Ok(Style { format, gzip })
    }

    fn fields(
        &self,
        format: Format,
        own: &[Column],
        geometry: &[Column],
        input: &[InputColumn],
    ) -> Result<Vec<Field>> {
        if let Some(names) = &self.columns {
            ensure!(
                format != Format::OpenSudoku || *names == ["puzzle"],
                "OpenSudoku holds only the puzzle column"
            );
            ensure!(
                format != Format::FPuzzles
                    || *names == ["puzzle"]
                    || *names == ["puzzle", "solution"],
                "f-puzzles holds only the columns puzzle,solution or the puzzle alone"
            );
            return Ok(Field::named_for(own, names, input)?);
        }
        if format == Format::FPuzzles {
            return Ok(vec![Column::Puzzle.into(), Column::Solution.into()]);
        }
        // In plain lines the puzzle comes first and its constraints last, so that they read back.
        let own = match format {
            Format::OpenSudoku => &[Column::Puzzle],
            Format::Lines | Format::Sdm if own[0] != Column::Puzzle => &[Column::Puzzle],
            Format::Lines | Format::Sdm => own,
            _ => return Ok(Field::with_input(&[own, geometry].concat(), input)),
        };
        let mut columns = [own, geometry].concat();
        if !geometry.is_empty()
            && !geometry.contains(&Column::Constraints)
            && input.iter().any(|read| read.name.parse() == Ok(Column::Constraints))
        {
            columns.push(Column::Constraints);
        }
        let mut fields = Field::with_input(&columns, &[]);
        // A command that only passes rows on keeps the words beside each puzzle too.
        if format == Format::Lines && own == [Column::Puzzle] {
            fields.splice(1..1, Field::named(&["label"], input).unwrap_or_default());
        }
        Ok(fields)
    }
}
