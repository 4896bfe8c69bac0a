//! Pages, pictures and books.

use std::path::{Path, PathBuf};

use ninefold::Puzzle;
use ninefold::book::Book;
use ninefold::print::{Picture, Printer, Symbols, Warning};
use ninefold::sets::Found;
use pyo3::prelude::*;

use crate::errors::{PrintError, PuzzleError, bad_value};
use crate::input::Input;
use crate::running;

/// The bytes of a PDF, and its warnings.
type Made = (Vec<u8>, Vec<String>);

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Layout {
    settings: Vec<(String, String)>,
    symbols: Option<String>,
    sort: bool,
    /// The column of the captions.
    caption: Option<String>,
    font: Option<Vec<u8>>,
}

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct PictureOptions {
    settings: Vec<(String, String)>,
    symbols: Option<String>,
    caption: Option<String>,
    width: Option<f32>,
}

impl PictureOptions {
    pub fn draw(&self, puzzle: &Puzzle, mut picture: Picture<'_>) -> PyResult<Vec<u8>> {
        picture = self.width.map_or(picture, |width| picture.width(width));
        let picture = self.caption.as_ref().map_or(picture, |caption| picture.caption(caption));
        printer(&self.settings, self.symbols.as_deref())?.picture(puzzle, picture).map_err(failed)
    }
}

fn printer(settings: &[(String, String)], symbols: Option<&str>) -> PyResult<Printer> {
    let settings = settings.iter().map(|(name, text)| (name.as_str(), text.as_str()));
    let symbols =
        symbols.map(|text| Symbols::open(text, Path::new(""))).transpose().map_err(bad_value)?;
    Ok(Printer::new().with(settings).map_err(bad_value)?.symbols(symbols.unwrap_or_default()))
}

fn failed(error: impl ToString) -> PyErr {
    PrintError::new_err(error.to_string())
}

fn told(warnings: &[Warning]) -> Vec<String> {
    warnings.iter().map(ToString::to_string).collect()
}

#[pyfunction]
pub fn pdf(py: Python, input: Input, mut layout: Layout, threads: usize) -> PyResult<Made> {
    let mut printer = printer(&layout.settings, layout.symbols.as_deref())?;
    if let Some(file) = layout.font.take() {
        printer = printer.font(file);
    }
    running::run(py, threads, move |work| {
        let mut found = input.puzzles(&work, layout.caption.as_deref(), Printer::MOST_PUZZLES)?;
        if layout.sort {
            Found::sort(&mut found);
        }
        if let Some(cause) = found.iter().find_map(Found::why_unprintable) {
            return Err(PuzzleError::new_err(cause));
        }
        let printer = printer.captions(found.iter().flat_map(|it| &it.texts));
        let (puzzles, mut bytes) =
            (Vec::from_iter(found.into_iter().map(|it| it.puzzle)), Vec::new());
        let written = printer.write_pdf(&puzzles, &mut bytes).map_err(failed)?;
        Ok((bytes, told(&written.warnings)))
    })
}

/// The book file, and every file that it names.
#[pyfunction]
pub fn book_files(path: PathBuf) -> PyResult<Vec<PathBuf>> {
    Ok(Book::open(path).map_err(failed)?.files())
}

/// The cover is empty unless it is asked for.
#[pyfunction]
pub fn book(
    py: Python,
    path: PathBuf,
    has_cover: bool,
    threads: usize,
) -> PyResult<(Made, Vec<u8>)> {
    running::run(py, threads, move |work| {
        let print = if has_cover { Book::print_with_cover } else { Book::print };
        let printed = Book::open(path).and_then(|book| print(&book, work.run)).map_err(failed)?;
        let mut warnings = told(&printed.pdf.warnings);
        warnings.extend(printed.cover.iter().flat_map(|cover| told(&cover.warnings)));
        for repeat in printed.repeats {
            warnings
                .push(format!("{} repeats one of {}, and is left out", repeat.place, repeat.first));
        }
        Ok(((printed.pdf.bytes, warnings), printed.cover.map(|it| it.bytes).unwrap_or_default()))
    })
}
