//! Pages and books. Each gives the bytes of a PDF, and its warnings.

use std::path::PathBuf;

use ninefold::book::Book;
use ninefold::print::{Pdf, Printer};
use ninefold::sets::Found;
use pyo3::prelude::*;

use crate::errors::{PrintError, PuzzleError, bad_value};
use crate::input::Input;
use crate::running;

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Layout {
    settings: Vec<(String, String)>,
    sort: bool,
    /// The column of the captions.
    caption: Option<String>,
    font: Option<Vec<u8>>,
}

impl Layout {
    fn printer(&mut self) -> PyResult<Printer> {
        let settings = self.settings.iter().map(|(name, text)| (name.as_str(), text.as_str()));
        let mut printer = Printer::new().with(settings).map_err(bad_value)?;
        if let Some(file) = self.font.take() {
            printer = printer.font(file);
        }
        Ok(printer)
    }
}

fn with_warnings(pdf: Pdf) -> (Vec<u8>, Vec<String>) {
    (pdf.bytes, pdf.warnings.iter().map(ToString::to_string).collect())
}

#[pyfunction]
pub fn pdf(
    py: Python,
    input: Input,
    mut layout: Layout,
    threads: usize,
) -> PyResult<(Vec<u8>, Vec<String>)> {
    let mut printer = layout.printer()?;
    running::run(py, threads, move |work| {
        let mut found = input.puzzles(&work, layout.caption.as_deref(), Printer::MOST_PUZZLES)?;
        if layout.sort {
            Found::sort(&mut found);
        }
        let ((puzzles, captions), places): ((Vec<_>, Vec<_>), Vec<_>) =
            found.into_iter().map(|f| ((f.puzzle, f.text), f.place)).unzip();
        if layout.caption.is_some() {
            printer = printer.captions(captions);
        }
        printer.pdf(&puzzles).map(with_warnings).map_err(|error| match error {
            ninefold::print::PrintError::NoBlanks(index) => PuzzleError::new_err(format!(
                "{}: the grid has no blanks, so there is nothing to solve",
                places[index]
            )),
            error => PrintError::new_err(error.to_string()),
        })
    })
}

/// The book file, and every file that it names.
#[pyfunction]
pub fn book_files(path: PathBuf) -> PyResult<Vec<PathBuf>> {
    Ok(Book::open(path).map_err(|error| PrintError::new_err(error.to_string()))?.files())
}

#[pyfunction]
pub fn book(py: Python, path: PathBuf, threads: usize) -> PyResult<(Vec<u8>, Vec<String>)> {
    running::run(py, threads, move |work| {
        let printed = Book::open(path).and_then(|book| book.print(work.run));
        let printed = printed.map_err(|error| PrintError::new_err(error.to_string()))?;
        let (bytes, mut warnings) = with_warnings(printed.pdf);
        for repeat in printed.repeats {
            warnings
                .push(format!("{} repeats one of {}, and is left out", repeat.place, repeat.first));
        }
        Ok((bytes, warnings))
    })
}
