//! `ninefold print`.

use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use ninefold::print::{Paper, PrintError, Printer};
use ninefold::{Puzzle, Search};

use super::Exit;
use super::input::InputArgs;
use super::output::RunArgs;
use super::progress::{counted, say};
use super::scan::Scan;
use super::sink::Destination;
use crate::batch::draft::Draft;
use crate::record::Record;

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
/// A PDF under such a name would open in nothing.
const FOREIGN_EXTENSIONS: [&str; 16] = [
    "png", "jpg", "jpeg", "gif", "webp", "tif", "tiff", "bmp", "eps", "ps", "html", "doc", "docx",
    "epub", "txt", "csv",
];

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The title
    #[arg(long, default_value = "", hide_default_value = true, allow_hyphen_values = true)]
    title: String,
    /// a4, a5, letter, 6x9, 8.5x11, or any WxH in in, mm, cm or pt
    #[arg(long, default_value = "a4")]
    paper: Paper,
    /// 1, 2, 4 or 6 puzzles to a page [default: 2, or 1 where 2 would be too small]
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
    let extension = args.to.path().filter(|path| !path.is_dir()).and_then(Path::extension);
    if let Some(name) = FOREIGN_EXTENSIONS
        .iter()
        .find(|name| extension.is_some_and(|own| own.eq_ignore_ascii_case(name)))
    {
        bail!("print writes no .{name} files: name the output .pdf or .svg");
    }
    let printer = args.printer()?;
    let (header, entries) = args.input.open()?;
    let (mut puzzles, progress) = (Vec::new(), args.run.progress());
    let scan = Scan {
        header: &header,
        entries,
        search: Search::new(),
        logic: None,
        threads: args.run.threads(),
        progress: &progress,
    };
    let keyed = |record: &Record| {
        let puzzle = record.puzzle()?;
        let key =
            args.sort.then(|| record.grade()).flatten().map(|grade| (grade.level, grade.effort));
        Some(if puzzle.clues() == puzzle.solution() {
            Err(record.place())
        } else {
            Ok((key, puzzle.clone()))
        })
    };
    let mut first_full = None;
    let findings = scan.run(
        |records| records.iter().filter_map(keyed).collect::<Vec<_>>(),
        |more| {
            for keyed in more {
                match keyed {
                    Ok(keyed) => puzzles.push(keyed),
                    Err(place) => _ = first_full.get_or_insert(place),
                }
            }
            ensure!(
                puzzles.len() <= MOST_PUZZLES,
                "there are more than {}: print them in parts",
                counted(MOST_PUZZLES as u64, "puzzle")
            );
            Ok(())
        },
    )?;
    if findings.problems > 0 {
        progress.say(&format!(
            "Nothing was printed: mend or remove the {} with a problem.",
            counted(findings.problems, "row")
        ));
        return Ok(Exit::Findings);
    }
    if let Some(place) = first_full {
        progress.say(&format!("{place}: the grid has no blanks, so there is nothing to solve"));
        progress.say("Nothing was printed: remove the answer grids, since print makes its own.");
        return Ok(Exit::Findings);
    }
    ensure!(!puzzles.is_empty(), PrintError::Empty);
    puzzles.sort_by_key(|(key, _)| *key);
    let puzzles: Vec<Puzzle> = puzzles.into_iter().map(|(_, puzzle)| puzzle).collect();
    let details = match args.to.path().and_then(|path| SvgNames::of(path, puzzles.len())) {
        Some(names) => args.write_svgs(&printer, &puzzles, &names)?,
        None => args.write_pdf(&printer, &puzzles)?,
    };
    progress.finish("Printed", &details);
    Ok(Exit::Success)
}

impl Args {
    fn printer(&self) -> Result<Printer> {
        let printer = Printer::new()
            .title(&self.title)
            .paper(self.paper)
            .answers(!self.no_answers)
            .large_print(self.large_print)
            .book(self.book);
        let printer = self.per_page.into_iter().fold(printer, Printer::per_page);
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
        let mut sink = self.to.open(None, &[&self.input.paths, self.font.as_slice()].concat())?;
        sink.write(&pdf.bytes)?;
        sink.finish(None)?;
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
            ensure!(
                !self
                    .input
                    .paths
                    .iter()
                    .any(|input| same_file::is_same_file(input, &path).unwrap_or(false)),
                "{} is also an input",
                path.display()
            );
        }
        if let Some(folder) = &names.folder {
            std::fs::create_dir_all(folder)
                .with_context(|| format!("cannot make {}", folder.display()))?;
        }
        for (path, puzzle, answer) in files() {
            Draft::replace(
                &path,
                if answer { printer.answer_svg(puzzle) } else { printer.svg(puzzle) }.as_bytes(),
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
        crate::batch::draft::with_suffix(
            &self.stem,
            &format!("{number}{}.svg", if answer { "-answer" } else { "" }),
        )
    }
}
