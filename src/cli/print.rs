//! `ninefold print`.

use std::collections::HashSet;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use ninefold::Puzzle;
use ninefold::print::{Language, Paper, Pdf, PrintError, Printer, Warning};
use ninefold::sets::{Found, Notice};

use super::destination::{Destination, check_not_input};
use super::draft::Draft;
use super::input::InputArgs;
use super::pictures::{PictureArgs, PictureNames};
use super::progress::{Progress, counted};
use super::running::RunArgs;
use super::{Exit, extension, one_of};

const EXAMPLES: &str = "Examples:
  ninefold generate --level easy=50,hard=50 --symmetry rotational -o winter.csv
  ninefold print winter.csv --book --paper 6x9 --title 'Winter Sudoku' -o book.pdf
  ninefold generate -n 12 --size 6 | ninefold print --worksheet --per-page 6 -o sheets.pdf
  ninefold generate -n 3 | ninefold print -o grids/
  ninefold generate | ninefold print --dpi 600 -o grid.png

-o NAME.pdf gives a PDF. NAME.svg, NAME.png or a folder gives one picture for each puzzle.
For a book with sections, front matter and a style, see `ninefold book --help`.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The title
    #[arg(long, default_value = "", hide_default_value = true, allow_hyphen_values = true)]
    title: String,
    /// The language of the printed words. The translations are model-made
    #[arg(long, default_value_t, ignore_case = true, value_parser = one_of::<Language>(Language::NAMES))]
    language: Language,
    /// a3, a4, a5, letter, 6x9, 8.5x11, or any WxH in in, mm, cm or pt [default: a4]
    #[arg(long)]
    paper: Option<Paper>,
    /// 1, 2, 4 or 6 puzzles to a page [default: 2, or 1 for large print, large boards and where 2 would be too small]
    #[arg(long, value_name = "N")]
    per_page: Option<usize>,
    /// Follow print-on-demand rules: a title page, an even page count and mirrored margins
    #[arg(long)]
    book: bool,
    /// Give each page lines for a name and a date, and an instruction; group the answers by sheet
    #[arg(long, conflicts_with = "book")]
    worksheet: bool,
    /// Make grids and digits larger, and all text 16 pt or more
    #[arg(long)]
    large_print: bool,
    /// Order the puzzles from easy to hard
    #[arg(long)]
    sort: bool,
    /// Put the text of this column, such as a date, above each puzzle
    #[arg(long, value_name = "COLUMN")]
    caption: Option<String>,
    /// The number of the first puzzle
    #[arg(long, value_name = "N", default_value_t = 1)]
    first_number: u32,
    /// Leave the answers out of the PDF
    #[arg(long)]
    no_answers: bool,
    /// Print nothing but the answers
    #[arg(long, conflicts_with_all = ["no_answers", "book"])]
    answers_only: bool,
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

pub fn run(args: Args) -> Result<Exit> {
    let names = args.to.path().and_then(|path| PictureNames::of(path, args.pictures.dpi.is_some()));
    if names.is_none() {
        check_pdf_output(&args.to, "name the output .pdf, .svg or .png")?;
    }
    let (printer, progress) = (args.printer()?, args.run.progress());
    args.warn_of_idle_flags(names.as_ref(), &progress);
    let Some(found) = args.puzzles(&progress)? else { return Ok(Exit::Findings) };
    let (mut puzzles, mut captions, mut places) = (Vec::new(), Vec::new(), Vec::new());
    for Found { puzzle, text, place, .. } in found {
        puzzles.push(puzzle);
        captions.push(text);
        places.push(place);
    }
    match Printer::check(&puzzles) {
        Err(PrintError::NoBlanks(index)) => {
            let place = &places[index];
            progress.say(&format!("{place}: the grid has no blanks, so there is nothing to solve"));
            progress
                .say("Nothing was printed: remove the answer grids, since print makes its own.");
            return Ok(Exit::Findings);
        }
        Ok(Some(Warning::Repeats(pairs))) => {
            let repeats = pairs.iter().map(|pair| pair.map(|index| &places[index]));
            warn_of_repeats(&progress, repeats, ": `ninefold dedupe` removes repeats");
        }
        other => drop(other?),
    }
    let details = match names {
        Some(names) => args.write_pictures(&printer, &puzzles, &names)?,
        None if args.caption.is_none() => args.write_pdf(&printer, &puzzles, &progress)?,
        None => args.write_pdf(&printer.captions(captions), &puzzles, &progress)?,
    };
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
pub fn report(pdf: &Pdf, progress: &Progress) -> String {
    for warning in pdf.warnings.iter().filter(|it| !matches!(it, Warning::Repeats(_))) {
        progress.say(&format!("warning: {warning}"));
    }
    format!(" on {}", counted(pdf.pages as u64, "page"))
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
    fn warn_of_idle_flags(&self, pictures: Option<&PictureNames>, progress: &Progress) {
        let is_png = pictures.is_some_and(|names| names.is_png);
        let for_pages = [
            ("--paper", self.paper.is_some()),
            ("--per-page", self.per_page.is_some()),
            ("--worksheet", self.worksheet),
            ("--caption", self.caption.is_some()),
            ("--no-answers", self.no_answers),
            ("--font", self.font.is_some()),
        ];
        let not_for_png =
            [("--title", !self.title.is_empty()), ("--outline", self.pictures.outline)];
        let (output, idle) = match pictures {
            None => ("a PDF", self.pictures.given().to_vec()),
            Some(_) if is_png => ("a PNG", [&for_pages[..], &not_for_png].concat()),
            Some(_) => {
                ("an SVG", [&for_pages[..], &[("--dpi", self.pictures.dpi.is_some())]].concat())
            }
        };
        for (flag, _) in idle.into_iter().filter(|&(_, is_given)| is_given) {
            progress.say(&format!("warning: {flag} has no effect on {output}"));
        }
        if self.book && pictures.is_some() {
            progress.say(&format!("warning: --book has no effect on {output} but heavier lines"));
        }
    }

    /// The puzzles in the order of printing, or nothing after saying why they cannot be printed.
    fn puzzles(&self, progress: &Progress) -> Result<Option<Vec<Found>>> {
        let mut found = Vec::new();
        let summary = self.run.over(self.input.open()?, progress, |run, input| {
            let summary;
            (found, summary) =
                run.collect(input, self.caption.as_deref(), Printer::MOST_PUZZLES)?;
            Ok(summary)
        })?;
        if summary.problems > 0 {
            let rows = counted(summary.problems, "row");
            progress
                .say(&format!("Nothing was printed: mend or remove the {rows} with a problem."));
            return Ok(None);
        }
        ensure!(!found.is_empty(), PrintError::Empty);
        if self.sort {
            Found::sort(&mut found);
        }
        Ok(Some(found))
    }

    /// Every file that the command reads.
    fn inputs(&self) -> Vec<PathBuf> {
        [&self.input.paths, self.font.as_slice()].concat()
    }

    fn printer(&self) -> Result<Printer> {
        let mut printer = Printer::new()
            .title(&self.title)
            .language(self.language)
            .paper(self.paper.unwrap_or_default())
            .first_number(self.first_number)
            .answers(!self.no_answers)
            .answers_only(self.answers_only)
            .large_print(self.large_print)
            .worksheet(self.worksheet)
            .book(self.book);
        if let Some(count) = self.per_page {
            printer = printer.per_page(count);
        }
        if let Some(path) = &self.font {
            printer = printer.font(read_font(path)?);
        }
        Ok(printer)
    }

    fn with_advice(&self, error: PrintError) -> anyhow::Error {
        match (&error, &self.font) {
            (PrintError::TooSmall { fits: Some((paper, count)), .. }, _) => {
                anyhow!("{error} (--paper {paper} --per-page {count})")
            }
            (PrintError::MissingGlyph(_), _) => anyhow!("{error}, with --font"),
            (PrintError::Pixels(_), _) => anyhow!("{error}: lower --dpi"),
            (PrintError::Font, Some(path)) => anyhow!("{}: {error}", path.display()),
            _ => error.into(),
        }
    }

    fn write_pdf(
        &self,
        printer: &Printer,
        puzzles: &[Puzzle],
        progress: &Progress,
    ) -> Result<String> {
        let pdf = printer.pdf(puzzles).map_err(|error| self.with_advice(error))?;
        let mut outlet = self.to.open(&self.inputs())?;
        outlet.write_all(&pdf.bytes)?;
        outlet.publish()?;
        Ok(report(&pdf, progress))
    }

    fn write_pictures(
        &self,
        printer: &Printer,
        puzzles: &[Puzzle],
        names: &PictureNames,
    ) -> Result<String> {
        let kinds: &[bool] = match (self.answers_only, self.pictures.answers) {
            (true, _) => &[true],
            (false, true) => &[false, true],
            (false, false) => &[false],
        };
        let first = u64::from(self.first_number);
        let last = first + puzzles.len() as u64 - 1;
        let files = || {
            (first..).zip(puzzles).flat_map(|(number, puzzle)| {
                kinds.iter().map(move |&answer| (names.path(number, last, answer), puzzle, answer))
            })
        };
        for (path, _, _) in files() {
            self.to.check_replaceable(&path)?;
            check_not_input(Some(&path), &self.inputs())?;
        }
        let own: HashSet<PathBuf> = files().map(|(path, _, _)| path).collect();
        let mut stale = names.of_earlier_set(first..=last, self.answers_only);
        stale.retain(|path| !own.contains(path));
        for path in &stale {
            ensure!(
                self.to.force,
                "{} is of an earlier set: remove it with --force",
                path.display()
            );
            check_not_input(Some(path), &self.inputs())?;
        }
        if let Some(folder) = &names.folder {
            std::fs::create_dir_all(folder)
                .with_context(|| format!("cannot make {}", folder.display()))?;
        }
        let picture = self.pictures.picture(names.is_png);
        for (path, puzzle, answer) in files() {
            let drawn = printer.picture(puzzle, picture.answer(answer));
            Draft::replace(&path, &drawn.map_err(|error| self.with_advice(error))?, self.to.force)?;
        }
        for path in &stale {
            std::fs::remove_file(path)
                .with_context(|| format!("cannot remove {}", path.display()))?;
        }
        let mut more = String::from(if puzzles.len() > 1 { " and on" } else { "" });
        if !stale.is_empty() {
            more +=
                &format!("; removed {} of an earlier set", counted(stale.len() as u64, "picture"));
        }
        Ok(format!(" as {}{more}", names.path(first, last, kinds[0]).display()))
    }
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
