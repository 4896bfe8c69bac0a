use std::io::Read;
use std::ops::ControlFlow;

use engine::internal::Key;
use engine::{Request, Variant};

use super::{Event, Input, Run, Source, Summary};
use crate::read::Options;
use crate::table::{Batch, Column, Field, Table};

/// Gives one byte at a time. No line is ever whole in the buffer, so none is read as a plain line.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.0.by_ref().take(1).read(buffer)
    }
}

/// Plain lines past the sample, and then among them every line that only looks plain.
fn mixed_lines(seed: &str, has_titles: bool) -> String {
    let puzzle = Request::new(seed).generator().unwrap().puzzle(0).unwrap();
    let full = puzzle.solution().to_string();
    // With few blanks, a line that is spoiled is quick to diagnose.
    let dots = full.replace('5', ".");
    let zeros = dots.replace('.', "0");
    let mut random = Key::of(seed).stream(0);
    let mut text = String::new();
    let odd = [
        zeros.clone(),
        full.clone(),
        dots.replace('9', "0"),
        dots.replacen('.', "0", 1),
        dots.replacen('.', "1", 1),
        dots.replacen('.', "x", 1),
        dots.replace(['1', '2'], "."),
        format!("{:0<81}", "112233445566778"),
        format!("{dots} {full}"),
        format!("{dots} {}", full.replace('1', "2")),
        format!("{dots} label"),
        format!("{dots}1"),
        format!("{}\n{}", &dots[..40], &dots[41..]),
        format!("{:#}", puzzle.clues()),
        format!("{}\n{dots}", &dots[..9]),
        ".".repeat(81),
        "0".repeat(81),
        "A title".into(),
        String::new(),
    ];
    for number in 0..800 {
        if has_titles && number < 300 {
            text += "A title\n";
        }
        let is_odd = number > 520 && random.below(3) == 0;
        text += if is_odd { random.pick(odd.iter()) } else { &dots };
        text += random.pick(["\n", "\r\n", "\r"].into_iter());
    }
    text
}

/// The place and the first `columns` values of each row, the notices and the summary.
fn tabulate(
    source: Source,
    options: &Options,
    names: &[&str],
    columns: usize,
) -> (Vec<String>, Vec<String>, Summary) {
    let input = Input::open([source], options.clone()).unwrap();
    let table = Table::new(Field::named(names, input.columns()).unwrap());
    let (mut batches, notices) = (Vec::<Batch>::new(), std::sync::Mutex::new(Vec::new()));
    let watcher = |event| {
        if let Event::Notice(notice) = event {
            notices.lock().unwrap().push(format!("{notice:?}"));
        }
        ControlFlow::Continue(())
    };
    let summary = Run::new().watch(&watcher).tabulate(input, &table, &mut batches).unwrap();
    let describe = |batch: &Batch, row| {
        format!("{} {:?}", batch.place(row), Vec::from_iter(batch.row(row).take(columns)))
    };
    let rows = batches.iter().flat_map(|batch| (0..batch.len()).map(|row| describe(batch, row)));
    let notices = notices.lock().unwrap().clone();
    (rows.collect(), notices, summary)
}

#[test]
fn plain_lines_give_the_same_rows_as_lines_read_one_by_one() {
    let names = ["index", "puzzle", "solution", "status", "variant", "note"];
    for (text, options) in [
        (mixed_lines("bare", false), Options::new()),
        (mixed_lines("titled", true), Options::new()),
        (mixed_lines("x", false), Options::new().variant(Variant::X)),
    ] {
        let [whole, trickled] =
            [Source::stream("a", text.as_bytes()), Source::stream("a", Trickle(text.as_bytes()))]
                .map(|source| tabulate(source, &options, &names, names.len()));
        assert_eq!(whole, trickled);
    }
}

#[test]
fn plain_rows_in_memory_give_the_same_as_rows_with_another_column() {
    let (names, text) = (["index", "puzzle", "solution", "status", "note"], mixed_lines("", false));
    let [plain, wider] = [1, 2].map(|width| {
        let cells = move |first: &str| [first, "x"].map(String::from)[..width].to_vec();
        let source = Source::rows("row", cells("puzzle"), text.lines().map(cells));
        tabulate(source, &Options::new(), &names, names.len())
    });
    assert_eq!(plain.0.len(), text.lines().count());
    assert_eq!(plain, wider);
}

#[test]
fn columns_that_need_no_solution_are_the_same_without_it() {
    let mut names =
        Vec::from_iter(Column::ALL.iter().filter(|c| !c.needs_solution()).map(|c| c.name()));
    let columns = names.len();
    let text = mixed_lines("counts", false);
    let rows = |names: &[&str]| {
        tabulate(Source::stream("a", text.as_bytes()), &Options::new(), names, columns)
    };
    let without = rows(&names);
    names.push("solution");
    assert_eq!(without, rows(&names));
}
