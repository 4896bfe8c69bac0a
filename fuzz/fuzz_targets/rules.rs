//! No rules may cause a panic or a hang, and whatever is read must survive being written.
//! The input is taken as the `constraints` column, as f-puzzles JSON, and as SudokuMaker's JSON.
//!
//!     mkdir -p fuzz/corpus/rules
//!     cargo +nightly fuzz run rules fuzz/corpus/rules fuzz/seeds -- -max_total_time=600 -timeout=5
#![no_main]

use ninefold::read::Options;
use ninefold::{Geometry, Grid, Search, Variant};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut grids = Vec::new();
    if text.starts_with('{') {
        // Packing hides the JSON from the fuzzer, so it is done here.
        let link =
            format!("sudokumaker.app/?puzzle={}", lz_str::compress_to_encoded_uri_component(text));
        for input in [text.to_owned(), link] {
            let reader = Options::new().open(std::io::Cursor::new(input.into_bytes()));
            grids
                .extend(reader.into_iter().flatten().flatten().filter_map(|entry| entry.grid.ok()));
        }
    } else {
        let base = Geometry::new([6, 9, 9, 16][text.len() % 4], Variant::Classic).unwrap();
        grids.extend(base.with_constraints(Variant::Custom, text).map(|it| Grid::empty(&it)));
    }
    for grid in grids {
        let (geometry, rules) = (grid.geometry(), grid.geometry().constraints());
        if !rules.is_empty() {
            assert_eq!(
                geometry.with_constraints(Variant::Custom, &rules).unwrap().constraints(),
                rules
            );
        }
        _ = (geometry.drawing(60.0), geometry.how_to_play(), format!("{grid:#}"));
        _ = Search::new().budget(100).run(grid);
    }
});
