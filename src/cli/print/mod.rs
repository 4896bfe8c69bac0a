//! `ninefold print`.

mod idle;
mod names;
mod pictures;

use std::io::{self, BufWriter, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use chrono::NaiveDate;
use clap::Arg;
use ninefold::print::{PrintError, Printer, Symbols, Warning};
use ninefold::sets::{Found, Notice};
use ninefold::{PackedPuzzle, Setting};

use super::destination::Destination;
use super::flags::{Configured, Flags};
use super::input::InputArgs;
use super::progress::{Progress, counted};
use super::running::RunArgs;
use super::{Exit, extension};
use pictures::PictureArgs;

const EXAMPLES: &str = "Examples:
  ninefold generate --level easy=50,hard=50 --symmetry rotational -o winter.csv
  ninefold print winter.csv --book --paper 6x9 --title 'Winter Sudoku' -o book.pdf
  ninefold generate -n 12 --size 6 | ninefold print --worksheet --per-page 6 -o sheets.pdf
  ninefold generate -n 4 --size 4 | ninefold print --symbols shapes --cut-outs -o shapes.pdf
  ninefold generate -n 3 | ninefold print -o grids/
  ninefold generate -n 7 | ninefold print --dates 2027-01-04 --previous-answer --crop -o week/
  ninefold generate | ninefold print --dpi 600 -o grid.png

-o NAME.pdf gives a PDF. NAME.svg, NAME.png or a folder gives one picture for each puzzle.
For a book with sections, front matter and a style, see `ninefold book --help`.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    layout: Flags<Printer>,
    /// In place of digits: letters such as WXYZ, numbers (1 to 25), shapes, colours, or a folder of pictures
    #[arg(long)]
    symbols: Option<String>,
    /// Order the puzzles from easy to hard
    #[arg(long)]
    sort: bool,
    /// Put the text of this column, such as a date, above each puzzle
    #[arg(long, value_name = "COLUMN")]
    caption: Option<String>,
    /// Give each puzzle a day from this one on, as its caption and the name of its file
    #[arg(long, value_name = "YYYY-MM-DD", conflicts_with = "draft", value_parser = day)]
    dates: Option<NaiveDate>,
    /// Draw pictures of unfinished puzzles, which may have any number of solutions
    #[arg(long, conflicts_with_all = ["answers", "answers_only", "sort"], help_heading = "Pictures")]
    draft: bool,
    /// A TrueType or OpenType font for the title, and for scripts other than Latin, Greek and Cyrillic
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,
    #[command(flatten)]
    pictures: PictureArgs,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    to: Destination,
    #[command(flatten)]
    run: RunArgs,
}

impl Configured for Printer {
    const TABLE: &[Setting<Self>] = Self::SETTINGS;

    fn unset() -> Self {
        Self::new()
    }

    fn adjusted(name: &str, usual: Arg) -> Option<Arg> {
        Some(match name {
            // The flag may also name a folder.
            "symbols" => return None,
            "title" => usual.allow_hyphen_values(true),
            "worksheet" => usual.conflicts_with("book"),
            "answers_only" => usual.conflicts_with_all(["no_answers", "book"]),
            // `--answers` asks for pictures of them.
            "answers" => {
                let off = usual.id("no_answers").long("no-answers").default_missing_value("false");
                off.help("Leave the answers out of the PDF")
            }
            _ => usual,
        })
    }
}

/// The puzzles in the order of printing. Each list has an entry for each.
struct Set {
    puzzles: Vec<PackedPuzzle>,
    places: Vec<String>,
    captions: Option<Vec<String>>,
    /// For their files.
    names: Option<Vec<String>>,
}

pub fn run(args: Args) -> Result<Exit> {
    let names = args.to.path().and_then(|path| args.pictures.names(path));
    if names.is_none() {
        ensure!(!args.draft, "a draft is drawn only as a picture: name the output .svg or .png");
        let advice = "name the output .pdf, .svg or .png";
        ensure!(!args.pictures.need_own_files(), "pictures need files: {advice}, or name a folder");
        check_pdf_output(&args.to, advice)?;
    }
    let (printer, progress) = (args.printer()?, args.run.progress());
    args.warn_of_idle_flags(names.as_ref().map(|names| names.kind), &progress);
    if let Some(names) = names.as_ref().filter(|_| args.draft) {
        return args.draw_drafts(&printer, names, &progress);
    }
    let Some(mut set) = args.set(names.is_some(), &progress)? else { return Ok(Exit::Findings) };
    let (details, warnings) = match names {
        Some(names) => {
            let repeats = Printer::check(set.puzzles.iter().map(PackedPuzzle::unpack))?;
            (args.draw_puzzles(&printer, &set, &names)?, Vec::from_iter(repeats))
        }
        None => {
            let printer = printer.captions(set.captions.take().unwrap_or_default());
            args.write_pdf(&printer, &set.puzzles, &progress)?
        }
    };
    for warning in warnings {
        if let Warning::Repeats(pairs) = warning {
            let repeats = pairs.iter().map(|pair| pair.map(|index| &set.places[index]));
            warn_of_repeats(&progress, repeats, ": `ninefold dedupe` removes repeats");
        }
    }
    progress.finish("Printed", &details);
    Ok(Exit::Success)
}

/// Refuses to write a PDF to a terminal, or to a file whose name promises another format.
pub fn check_pdf_output(to: &Destination, advice: &str) -> Result<()> {
    ensure!(!to.is_terminal(), "a PDF is not text: write it to a file with -o");
    match to.path().map(extension::of) {
        Some(other) if other != "pdf" => extension::refuse_known(&other, advice),
        _ => Ok(()),
    }
}

/// Prints a PDF's warnings, and returns its part of the closing summary. Repeats are told apart from
/// them, by their files and lines.
pub fn report(pages: usize, warnings: &[Warning], progress: &Progress) -> String {
    for warning in warnings.iter().filter(|it| !matches!(it, Warning::Repeats(_))) {
        progress.say(&format!("warning: {warning}"));
    }
    format!(" on {}", counted(pages as u64, "page"))
}

/// Each repeat is two places: its own, and where the puzzle was first met.
pub fn warn_of_repeats<'a>(
    progress: &Progress,
    mut repeats: impl Iterator<Item = [&'a String; 2]>,
    outcome: &str,
) {
    for [place, first] in repeats.by_ref().take(Notice::MOST as usize) {
        progress.say(&format!("{place}: warning: this puzzle repeats one of {first}{outcome}"));
    }
    if let more @ 1.. = repeats.count() {
        progress.say(&format!("and {}", counted(more as u64, "more repeat")));
    }
}

impl Args {
    /// Nothing, after saying why the puzzles cannot be printed.
    fn set(&self, is_for_pictures: bool, progress: &Progress) -> Result<Option<Set>> {
        let columns = [&self.caption, &self.pictures.name].map(Option::as_deref);
        let (columns, mut found) = (Vec::from_iter(columns.into_iter().flatten()), Vec::new());
        let summary = self.run.over(self.input.open()?, progress, |run, input| {
            let summary;
            (found, summary) = run.collect(input, &columns, Printer::MOST_PUZZLES)?;
            Ok(summary)
        })?;
        if summary.problems > 0 {
            let rows = counted(summary.problems, "row");
            progress
                .say(&format!("Nothing was printed: mend or remove the {rows} with a problem."));
            if is_for_pictures && summary.unreadable == 0 {
                progress.say("--draft draws grids that are not yet puzzles.");
            }
            return Ok(None);
        }
        ensure!(!found.is_empty(), PrintError::Empty);
        if let Some(cause) = found.iter().find_map(Found::why_unprintable) {
            progress.say(&cause);
            progress
                .say("Nothing was printed: remove the answer grids, since print makes its own.");
            return Ok(None);
        } else if self.sort {
            Found::sort(&mut found);
        }
        let texts = |column: &Option<String>, position: usize| match column {
            Some(_) => Some(found.iter().map(|it| it.texts[position].clone()).collect()),
            None => {
                Some(self.dates?.iter_days().take(found.len()).map(|day| day.to_string()).collect())
            }
        };
        let captions = texts(&self.caption, 0);
        let names = texts(&self.pictures.name, usize::from(self.caption.is_some()));
        let (puzzles, places) = found.into_iter().map(|it| (it.puzzle, it.place)).unzip();
        Ok(Some(Set { puzzles, places, captions, names }))
    }

    /// Every file that the command reads.
    fn inputs(&self) -> Vec<PathBuf> {
        let symbols = self.symbols.as_ref().map(|text| Symbols::files(text, Path::new("")));
        [&self.input.paths, self.font.as_slice(), &symbols.unwrap_or_default()].concat()
    }

    fn printer(&self) -> Result<Printer> {
        let symbols =
            self.symbols.as_ref().map(|text| Symbols::open(text, Path::new(""))).transpose()?;
        let printer = self.layout.value.clone().symbols(symbols.unwrap_or_default());
        Ok(if let Some(path) = &self.font { printer.font(read_font(path)?) } else { printer })
    }

    fn with_advice(&self, error: PrintError) -> anyhow::Error {
        match (&error, &self.font) {
            (PrintError::TooSmall { fits: Some((paper, count)), .. }, _) => {
                anyhow!("{error} (--paper {paper} --per-page {count})")
            }
            (PrintError::MissingGlyph(_), _) => anyhow!("{error}, with --font"),
            (PrintError::Pixels(_), _) => anyhow!("{error}: lower --dpi"),
            (PrintError::Font, Some(path)) => anyhow!("{}: {error}", path.display()),
            (PrintError::Write(kind, cause), _) => io::Error::new(*kind, cause.clone()).into(),
            _ => error.into(),
        }
    }

    /// Gives its part of the closing summary, and its warnings.
    fn write_pdf(
        &self,
        printer: &Printer,
        puzzles: &[PackedPuzzle],
        progress: &Progress,
    ) -> Result<(String, Vec<Warning>)> {
        let mut out = BufWriter::new(self.to.open(&self.inputs())?);
        let written =
            printer.write_pdf(puzzles, &mut out).map_err(|error| self.with_advice(error))?;
        out.into_inner().map_err(io::IntoInnerError::into_error)?.publish()?;
        Ok((report(written.pages, &written.warnings, progress), written.warnings))
    }
}

fn day(text: &str) -> Result<NaiveDate> {
    // A year has four digits, so that no series of days runs off the calendar.
    let day = text.trim().parse().ok().filter(|_| text.trim().find('-') == Some(4));
    day.ok_or_else(|| anyhow!("give a day such as 2027-01-31"))
}

fn read_font(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let length = std::fs::File::open(path)
        .and_then(|file| file.take(Printer::MOST_FONT_BYTES).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(
        (length as u64) < Printer::MOST_FONT_BYTES,
        "{} is too large to be a font",
        path.display()
    );
    Ok(bytes)
}
