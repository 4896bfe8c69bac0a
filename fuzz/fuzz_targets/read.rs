//! No input may make a parser panic or hang. `fuzz/seeds` starts it off in other programs' formats.
//!
//!     mkdir -p fuzz/corpus/read
//!     cargo +nightly fuzz run read fuzz/corpus/read tests/data/formats fuzz/seeds -- -max_total_time=600 -timeout=5
#![no_main]

use ninefold::read::{Format, Options};
use ninefold::{Grid, Pattern};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let forced = Format::ALL[bytes.len() % Format::ALL.len()];
    let tall = Options::new().boxes("3x2".parse().unwrap()).encoding("shift_jis");
    for options in [Options::new(), tall.format(forced)] {
        let Ok(reader) = options.open(std::io::Cursor::new(bytes.to_vec())) else { continue };
        let columns = reader.columns();
        for entry in reader.flatten() {
            columns.iter().for_each(|&(_, position)| _ = entry.fields.get(position));
            if let Ok(grid) = &entry.grid {
                assert_eq!(Grid::parse(&grid.to_string(), grid.geometry()).as_ref(), Ok(grid));
                _ = entry.fields.check_solution(grid);
            }
        }
    }
    if let Ok(text) = std::str::from_utf8(bytes) {
        _ = (text.parse::<Grid>(), text.parse::<Pattern>());
    }
});
