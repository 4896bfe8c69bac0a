//! `ninefold book`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use ninefold::book::Book;

use super::Exit;
use super::destination::Destination;
use super::print::{check_pdf_output, report, warn_of_repeats};
use super::running::RunArgs;

const EXAMPLES: &str = r##"A book file is TOML. All that it needs is a section:

  title = "Winter Sudoku"
  author = "The editors"
  language = "en"                 # or de, fr, es, it, pt, nl
  paper = "6x9"

  [[section]]
  title = "Warming up"
  generate = { seed = "winter", level = "easy=30,medium=30" }

  [[section]]
  title = "Killers"
  file = "killer.csv"
  per_page = 1

Further keys:
  At the top    subtitle, copyright, isbn, introduction, per_page, large_print, answers, first_number,
                symbols, cut_outs, level_names, exclude (a list of sets, or of earlier book files),
                version (of the format: 1)
  [[section]]   text, count, caption (a column), sort, rules, symbols, variant, puzzle_column
  [cover]       design (mosaic, tilt or frame), text (for the back), colour, accent (as "#14345f"),
                puzzle (a number) or picture (a file), stock (white or cream)
  [style]       text_font, heading_font, digit_font (sans, serif or a file), bold_digits, thin_line,
                thick_line (in points), tint_boxes, tint_cages
  [words]       Any printed word, such as answers = "Solutions". The translations are model-made.

Examples:
  ninefold book winter.toml -o winter.pdf --cover cover.pdf"##;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The book file
    #[arg(value_name = "FILE.toml")]
    path: PathBuf,
    #[command(flatten)]
    to: Destination,
    /// Also write the wrap-around cover for the book's number of pages
    #[arg(long, value_name = "FILE.pdf", help_heading = "Output")]
    cover: Option<PathBuf>,
    #[command(flatten)]
    run: RunArgs,
}

pub fn run(args: Args) -> Result<Exit> {
    check_pdf_output(&args.to, "name the output .pdf")?;
    let to_cover = args.cover.as_deref().map(|path| args.to.with_path(path));
    if let Some(to) = &to_cover {
        check_pdf_output(to, "name the cover .pdf")?;
        let [book, cover] =
            [&args.to, to].map(|to| to.path().and_then(|it| std::path::absolute(it).ok()));
        ensure!(book != cover, "the book and its cover need two files");
    }
    let book = Book::open(&args.path)?;
    // Generating can take long, so an output that may not be written is found out first.
    let (mut outlet, progress) = (args.to.open(&book.files())?, args.run.progress());
    let cover_outlet = to_cover.map(|to| to.open(&book.files())).transpose()?;
    let print = if cover_outlet.is_some() { Book::print_with_cover } else { Book::print };
    let printed = match args.run.watched(&progress, |run| print(&book, run)) {
        Err(error) if error.is_about_puzzles => {
            progress.say(&format!("error: {error}"));
            return Ok(Exit::Findings);
        }
        printed => printed?,
    };
    outlet.write_all(&printed.pdf.bytes)?;
    let mut details = report(printed.pdf.pages, &printed.pdf.warnings, &progress);
    if let Some((mut outlet, cover)) = cover_outlet.zip(printed.cover) {
        outlet.write_all(&cover.bytes)?;
        outlet.publish()?;
        report(cover.pages, &cover.warnings, &progress);
        details += ", with a cover";
    }
    outlet.publish()?;
    let repeats = printed.repeats.iter().map(|repeat| [&repeat.place, &repeat.first]);
    warn_of_repeats(&progress, repeats, ", and is left out");
    let count = printed.puzzles as u64;
    progress.update(count, Some(count));
    progress.finish("Printed", &details);
    Ok(Exit::Success)
}
