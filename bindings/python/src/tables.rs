//! What the library lists, so that Python need not list it again.

use std::collections::HashMap;

use ninefold::print::Printer;
use ninefold::read::Options;
use ninefold::{Geometry, Request, Setting, Variant};
use pyo3::prelude::*;

fn names<T>(table: &[Setting<T>]) -> Vec<&'static str> {
    table.iter().map(|setting| setting.name).collect()
}

#[pyfunction]
pub fn request_options() -> Vec<&'static str> {
    names(Request::SETTINGS)
}

#[pyfunction]
pub fn print_options() -> Vec<&'static str> {
    names(Printer::SETTINGS)
}

#[pyfunction]
pub fn read_options() -> Vec<&'static str> {
    names(Options::SETTINGS)
}

/// The highest digit of each board of several grids, by its number of cells.
#[pyfunction]
pub fn overlapping_sizes() -> HashMap<usize, usize> {
    let variants = Variant::ALL.iter().filter(|variant| variant.is_overlapping());
    let boards = variants.filter_map(|&variant| Geometry::new(9, variant).ok());
    boards.map(|board| (board.cells().len(), board.size())).collect()
}
