//! `ninefold print`.

use std::io::{Read, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use ninefold::print::{Paper, PrintError, Printer};
use ninefold::sets::RunError;
use ninefold::{Outcome, Puzzle};

use super::destination::{Destination, check_not_input};
use super::draft::{Draft, with_suffix};
use super::input::InputArgs;
use super::progress::{Progress, counted, say};
use super::running::RunArgs;
use super::{Exit, extension};

const EXAMPLES: &str = "Examples:
  ninefold generate --level easy=50,hard=50 --symmetry rotational -o winter.csv
  ninefold print winter.csv --book --paper 6x9 --title 'Winter Sudoku' -o book.pdf
  ninefold generate -n 6 --size 6 --level easy | ninefold print --per-page 6 -o worksheet.pdf
  ninefold generate -n 3 | ninefold print -o grids/

-o NAME.svg, or a folder, gives one SVG for each puzzle. NAME.pdf gives a PDF.";

/// A PDF is built in memory.
const MOST_PUZZLES: usize = 100_000;
const MOST_FONT_BYTES: u64 = 128 << 20;
/// Print-on-demand services bind no thinner book.
const FEWEST_PAGES: usize = 24;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The title
    #[arg(long, default_value = "", hide_default_value = true, allow_hyphen_values = true)]
    title: String,
    /// a4, a5, letter, 6x9, 8.5x11, or any WxH in in, mm, cm or pt
    #[arg(long, default_value = "a4")]
    paper: Paper,
    /// 1, 2, 4 or 6 puzzles to a page [default: 2, or 1 for large boards and where 2 would be too small]
    #[arg(long, value_name = "N")]
    per_page: Option<usize>,
    /// Follow print-on-demand rules: a title page, an even page count and mirrored margins
    #[arg(long)]
    book: bool,
    /// Make all text 16 pt or more, the answers too
    #[arg(long)]
    large_print: bool,
    /// Order the puzzles from easy to hard
    #[arg(long)]
    sort: bool,
    /// Leave the answers out of the PDF
    #[arg(long)]
    no_answers: bool,
    /// With SVG, also write each answer, as NAME-answer.svg
    #[arg(long, conflicts_with = "no_answers")]
    answers: bool,
    /// A TrueType or OpenType font for a title in another script than Latin, Greek or Cyrillic
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    to: Destination,
    #[command(flatten)]
    run: RunArgs,
}

pub fn run(args: Args) -> Result<Exit> {
    ensure!(!args.to.is_terminal(), "a PDF is not text: write it to a file with -o");
    let extension = args.to.path().filter(|path| !path.is_dir()).map(extension::of);
    if let Some(other) = extension.filter(|extension| !["pdf", "svg"].contains(&extension.as_str()))
    {
        extension::refuse_known(&other, "name the output .pdf or .svg")?;
    }
    let (printer, progress) = (args.printer()?, args.run.progress());
    let Some(puzzles) = args.puzzles(&progress)? else { return Ok(Exit::Findings) };
    let details = match args.to.path().and_then(|path| SvgNames::of(path, puzzles.len())) {
        Some(names) => args.write_svgs(&printer, &puzzles, &names)?,
        None => args.write_pdf(&printer, &puzzles)?,
    };
    progress.finish("Printed", &details);
    Ok(Exit::Success)
}

impl Args {
    /// The puzzles in the order of printing, or nothing after saying why they cannot be printed.
    fn puzzles(&self, progress: &Progress) -> Result<Option<Vec<Puzzle>>> {
        let (mut keyed, mut first_full) = (Vec::new(), None);
        let with_key = |outcome: &Outcome, place: &dyn Fn() -> String| {
            let puzzle = outcome.puzzle()?;
            let key = self.sort.then(|| puzzle.grade()).map(|grade| (grade.level, grade.effort));
            Some((key, puzzle.clone(), (puzzle.clues() == puzzle.solution()).then(place)))
        };
        let read = self.run.over(self.input.open()?, progress, |run, input| {
            run.visit(input, with_key, |found| {
                if let Some((key, puzzle, place_if_full)) = found {
                    keyed.push((key, puzzle));
                    first_full = first_full.take().or(place_if_full);
                }
                if keyed.len() > MOST_PUZZLES {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            })
        });
        if let Err(RunError::Cancelled) = read {
            bail!(
                "there are more than {}: print them in parts",
                counted(MOST_PUZZLES as u64, "puzzle")
            );
        }
        if let problems @ 1.. = read?.problems {
            let rows = counted(problems, "row");
            progress
                .say(&format!("Nothing was printed: mend or remove the {rows} with a problem."));
            return Ok(None);
        } else if let Some(place) = first_full {
            progress.say(&format!("{place}: the grid has no blanks, so there is nothing to solve"));
            progress
                .say("Nothing was printed: remove the answer grids, since print makes its own.");
            return Ok(None);
        }
        ensure!(!keyed.is_empty(), PrintError::Empty);
        keyed.sort_by_key(|(key, _)| *key);
        Ok(Some(keyed.into_iter().map(|(_, puzzle)| puzzle).collect()))
    }

    /// Every file that the command reads.
    fn inputs(&self) -> Vec<PathBuf> {
        [&self.input.paths, self.font.as_slice()].concat()
    }

    fn printer(&self) -> Result<Printer> {
        let mut printer = Printer::new()
            .title(&self.title)
            .paper(self.paper)
            .answers(!self.no_answers)
            .large_print(self.large_print)
            .book(self.book);
        if let Some(count) = self.per_page {
            printer = printer.per_page(count);
        }
        let Some(path) = &self.font else { return Ok(printer) };
        let mut file = Vec::new();
        let read = std::fs::File::open(path)
            .and_then(|source| source.take(MOST_FONT_BYTES).read_to_end(&mut file));
        ensure!(
            (read.with_context(|| format!("cannot read {}", path.display()))? as u64)
                < MOST_FONT_BYTES,
            "{} is too large to be a font",
            path.display()
        );
        Ok(printer.font(file))
    }

    fn write_pdf(&self, printer: &Printer, puzzles: &[Puzzle]) -> Result<String> {
        let pdf = printer.pdf(puzzles).map_err(|error| match (&error, &self.font) {
            (PrintError::TooSmall { fits: Some((paper, count)), .. }, _) => {
                anyhow::anyhow!("{error} (--paper {paper} --per-page {count})")
            }
            (PrintError::MissingGlyph(_), _) => anyhow::anyhow!("{error}, with --font"),
            (PrintError::Font, Some(path)) => anyhow::anyhow!("{}: {error}", path.display()),
            _ => error.into(),
        })?;
        let mut outlet = self.to.open(&self.inputs())?;
        outlet.write_all(&pdf.bytes)?;
        outlet.publish()?;
        if self.book && pdf.pages < FEWEST_PAGES {
            say(&format!(
                "warning: the book has {} pages, and print-on-demand services need at least {FEWEST_PAGES}",
                pdf.pages
            ));
        }
        Ok(format!(" on {}", counted(pdf.pages as u64, "page")))
    }

    fn write_svgs(
        &self,
        printer: &Printer,
        puzzles: &[Puzzle],
        names: &SvgNames,
    ) -> Result<String> {
        let kinds: &[bool] = if self.answers { &[false, true] } else { &[false] };
        let files = || {
            (1..).zip(puzzles).flat_map(|(number, puzzle)| {
                kinds.iter().map(move |&answer| (names.path(number, answer), puzzle, answer))
            })
        };
        for (path, _, _) in files() {
            self.to.check_replaceable(&path)?;
            check_not_input(Some(&path), &self.inputs())?;
        }
        if let Some(folder) = &names.folder {
            std::fs::create_dir_all(folder)
                .with_context(|| format!("cannot make {}", folder.display()))?;
        }
        for (path, puzzle, answer) in files() {
            Draft::replace(
                &path,
                if answer { printer.answer_svg(puzzle) } else { printer.svg(puzzle) }.as_bytes(),
                self.to.force,
            )?;
        }
        Ok(format!(
            " as {}{}",
            names.path(1, false).display(),
            if puzzles.len() > 1 { " and on" } else { "" }
        ))
    }
}

/// `NAME.svg` for one puzzle, `NAME-01.svg` and on for more, and `puzzle-01.svg` and on in a folder.
struct SvgNames {
    folder: Option<PathBuf>,
    stem: PathBuf,
    /// How many digits the numbers have, if files are numbered.
    digits: Option<usize>,
}

impl SvgNames {
    /// A folder is one that exists, or a name that ends in a separator or has no extension.
    fn of(path: &Path, count: usize) -> Option<Self> {
        let digits = count.to_string().len();
        let is_new_name = path.extension().is_none() && !path.exists();
        if path.is_dir()
            || is_new_name
            || path.as_os_str().to_string_lossy().ends_with(std::path::is_separator)
        {
            return Some(Self {
                folder: Some(path.to_owned()),
                stem: path.join("puzzle"),
                digits: Some(digits),
            });
        }
        let is_svg =
            path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("svg"));
        is_svg.then(|| Self {
            folder: None,
            stem: path.with_extension(""),
            digits: (count > 1).then_some(digits),
        })
    }

    fn path(&self, number: usize, answer: bool) -> PathBuf {
        let number = self.digits.map(|digits| format!("-{number:0digits$}")).unwrap_or_default();
        with_suffix(&self.stem, &format!("{number}{}.svg", if answer { "-answer" } else { "" }))
    }
}
