//! `ninefold print`.

use std::collections::HashSet;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use clap::Arg;
use ninefold::print::{Pdf, Picture, PrintError, Printer, Warning};
use ninefold::sets::{Found, Notice};
use ninefold::{Puzzle, Setting};

use super::destination::{Destination, check_not_input};
use super::flags::{Configured, Flags};
use super::input::InputArgs;
use super::part_file::PartFile;
use super::pictures::{PictureArgs, PictureNames};
use super::progress::{Progress, counted};
use super::running::RunArgs;
use super::{Exit, extension};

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
    #[command(flatten)]
    layout: Flags<Printer>,
    /// Order the puzzles from easy to hard
    #[arg(long)]
    sort: bool,
    /// Put the text of this column, such as a date, above each puzzle
    #[arg(long, value_name = "COLUMN")]
    caption: Option<String>,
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

pub fn run(args: Args) -> Result<Exit> {
    let names = args.to.path().and_then(|path| PictureNames::of(path, args.pictures.dpi.is_some()));
    if names.is_none() {
        ensure!(!args.draft, "a draft is drawn only as a picture: name the output .svg or .png");
        check_pdf_output(&args.to, "name the output .pdf, .svg or .png")?;
    }
    let (printer, progress) = (args.printer()?, args.run.progress());
    args.warn_of_idle_flags(names.as_ref(), &progress);
    if let Some(names) = names.as_ref().filter(|_| args.draft) {
        return args.draw_drafts(&printer, names, &progress);
    }
    let Some(found) = args.puzzles(names.is_some(), &progress)? else { return Ok(Exit::Findings) };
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
        Some(names) => {
            let draw = |index: usize, picture| printer.picture(&puzzles[index], picture);
            args.write_pictures(puzzles.len(), &names, &draw)?
        }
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
        let has = |name| self.layout.has(name);
        let for_pages = [
            ("--paper", has("paper")),
            ("--per-page", has("per_page")),
            ("--worksheet", has("worksheet")),
            ("--caption", self.caption.is_some()),
            ("--no-answers", has("answers")),
            ("--font", self.font.is_some()),
        ];
        let not_for_png = [("--title", has("title")), ("--outline", self.pictures.outline)];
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
        if has("book") && pictures.is_some() {
            progress.say(&format!("warning: --book has no effect on {output} but heavier lines"));
        }
    }

    /// The puzzles in the order of printing, or nothing after saying why they cannot be printed.
    fn puzzles(&self, is_for_pictures: bool, progress: &Progress) -> Result<Option<Vec<Found>>> {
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
            if is_for_pictures && summary.unreadable == 0 {
                progress.say("--draft draws grids that are not yet puzzles.");
            }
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
        let printer = self.layout.value.clone();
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

    fn draw_drafts(
        &self,
        printer: &Printer,
        names: &PictureNames,
        progress: &Progress,
    ) -> Result<Exit> {
        let drafts = self.input.open()?.drafts(Printer::MOST_PUZZLES)?;
        ensure!(!drafts.is_empty(), PrintError::Empty);
        for warning in
            drafts.iter().filter_map(|it| it.warning.as_ref()).take(Notice::MOST as usize)
        {
            progress.say(&format!("warning: {warning}"));
        }
        let draw = |index: usize, picture| printer.draft_picture(&drafts[index].grid, picture);
        let details = self.write_pictures(drafts.len(), names, &draw)?;
        if !self.run.quiet {
            progress.say(&format!("Drew {}{details}", counted(drafts.len() as u64, "draft")));
        }
        Ok(Exit::Success)
    }

    /// `draw` gives the picture of the grid at an index.
    fn write_pictures(
        &self,
        count: usize,
        names: &PictureNames,
        draw: &dyn Fn(usize, Picture) -> Result<Vec<u8>, PrintError>,
    ) -> Result<String> {
        let answers_only = self.layout.has("answers_only");
        let kinds: &[bool] = match (answers_only, self.pictures.answers) {
            (true, _) => &[true],
            (false, true) => &[false, true],
            (false, false) => &[false],
        };
        let first = self.layout.get("first_number").map_or(Ok(1), |it| it.text.parse::<u64>())?;
        let last = first + count as u64 - 1;
        let files = || {
            (first..).zip(0..count).flat_map(|(number, index)| {
                kinds.iter().map(move |&answer| (names.path(number, last, answer), index, answer))
            })
        };
        for (path, _, _) in files() {
            self.to.check_replaceable(&path)?;
            check_not_input(Some(&path), &self.inputs())?;
        }
        let own: HashSet<PathBuf> = files().map(|(path, _, _)| path).collect();
        let mut stale = names.of_earlier_set(first..=last, answers_only);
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
        for (path, index, answer) in files() {
            let drawn = draw(index, picture.answer(answer));
            PartFile::replace(
                &path,
                &drawn.map_err(|error| self.with_advice(error))?,
                self.to.force,
            )?;
        }
        for path in &stale {
            std::fs::remove_file(path)
                .with_context(|| format!("cannot remove {}", path.display()))?;
        }
        let mut more = String::from(if count > 1 { " and on" } else { "" });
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
