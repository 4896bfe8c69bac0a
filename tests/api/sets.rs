//! Tables, writers and parallel runs.

use std::collections::HashSet;
use std::ops::ControlFlow;
use std::sync::Mutex;

use ninefold::read::Options;
use ninefold::sets::{Event, Input, Run, RunError, Sameness, Section, Seen, Source, Stats};
use ninefold::table::{Batch, Column, Field, Table};
use ninefold::write::{Encoder, Format};
use ninefold::{Generator, Level, Logic, Request, Technique, Value};

fn generator() -> Generator {
    Request::new("api").generator().unwrap()
}

fn input(bytes: &[u8]) -> Input<'_> {
    Input::open([Source::stream("set", bytes)], Options::new()).unwrap()
}

fn first_column(batches: &[Batch]) -> Vec<String> {
    batches.iter().flat_map(|batch| batch.column(0)).map(Value::to_string).collect()
}

fn lines(indices: std::ops::Range<u64>) -> String {
    generator().puzzles(indices).map(|puzzle| format!("{}\n", puzzle.unwrap())).collect()
}

#[test]
fn a_column_is_computed_because_it_is_asked_for() {
    let generator = Request::new(1).technique(Technique::ForcingChain).generator().unwrap();
    let puzzle = generator.puzzle(0).unwrap();
    let table = Table::new([Column::Note, Column::Se, Column::Solution]);
    let rated = table.solve(vec![puzzle.clues().clone()], 0);
    let expected = [
        Value::Empty,
        Value::Rating(puzzle.rate().unwrap().se),
        Value::Grid(puzzle.solution().clone()),
    ];
    assert!(rated.row(0).eq(&expected));
    let starved = table.logic(Logic::new().budget(0)).generate(&generator, 0..1).unwrap();
    assert!(starved.column(0)[0].to_string().contains("out of budget"));
}

#[test]
fn a_search_that_gives_up_keeps_the_rows_before_it() {
    let generator = Request::new(1).level(Level::Hard).budget(12).generator().unwrap();
    let stopped = Table::new([Column::Index]).generate(&generator, 0..30).unwrap_err();
    assert!(stopped.index > 0 && stopped.made.len() as u64 == stopped.index);
}

#[test]
fn the_bytes_depend_neither_on_threads_nor_on_a_spool() {
    let table = Table::new([Column::GENERATE, &[Column::Se]].concat());
    let formats =
        Format::ALL.iter().filter(|&&f| cfg!(feature = "parquet") || f != Format::Parquet);
    let whole = table.generate(&generator(), 0..40).unwrap();
    for (&format, gzip) in formats.flat_map(|format| [(format, false), (format, true)]) {
        let encoder = Encoder::new(format, table.fields()).gzip(gzip);
        let [at_once, spool] = [encoder.clone(), encoder.spool()].map(|encoder| {
            let mut writer = encoder.writer(Vec::new()).unwrap();
            writer.write(whole.clone()).unwrap();
            writer.finish().unwrap()
        });
        let mut writer = encoder.writer(Vec::new()).unwrap();
        Run::new().threads(3).generate(&generator(), 0..40, &table, &mut writer).unwrap();
        assert!(writer.finish().unwrap() == at_once, "{format}");
        assert!(encoder.pack(spool.as_slice(), Vec::new()).unwrap() == at_once, "{format}");
    }
}

#[test]
fn a_run_reports_progress_on_the_callers_thread_and_can_be_cancelled() {
    let (threads, last) = (Mutex::new(HashSet::new()), Mutex::new(0));
    let watcher = |event: Event| {
        threads.lock().unwrap().insert(std::thread::current().id());
        let Event::Progress { done, total: Some(u64::MAX), .. } = event else {
            panic!("{event:?}")
        };
        assert!(done > std::mem::replace(&mut last.lock().unwrap(), done));
        if done < 50 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    let (table, mut batches) = (Table::new([Column::Index]), Vec::new());
    let ended =
        Run::new().watch(&watcher).generate(&generator(), 0..u64::MAX, &table, &mut batches);
    assert!(matches!(ended, Err(RunError::Cancelled)));
    assert_eq!(*threads.lock().unwrap(), HashSet::from([std::thread::current().id()]));
    assert_eq!(
        first_column(&batches),
        Vec::from_iter((0..*last.lock().unwrap()).map(|i| i.to_string()))
    );
}

#[test]
fn bad_rows_are_told_in_order_and_counted() {
    let file = format!(
        "id,puzzle\n{}",
        (0..30).map(|id| format!("r{id},{}\n", "1".repeat(81))).collect::<String>()
    );
    let places = Mutex::new(Vec::new());
    let watcher = |event: Event| {
        if let Event::Notice(notice) = event {
            places.lock().unwrap().push(notice.place);
        }
        ControlFlow::Continue(())
    };
    let (input, mut batches) = (input(file.as_bytes()), Vec::new());
    let table = Table::new(Field::named(&["id", "status"], input.columns()).unwrap());
    let summary =
        Run::new().threads(4).watch(&watcher).tabulate(input, &table, &mut batches).unwrap();
    assert_eq!((summary.rows, summary.problems, summary.unreadable), (30, 30, 0));
    assert_eq!(*places.lock().unwrap(), Vec::from_iter((2..22).map(|line| format!("set:{line}"))));
    assert_eq!(first_column(&batches)[29], "r29");
}

#[test]
fn overlap_and_statistics() {
    let (train, test) = (lines(0..20), lines(17..30));
    let (mut seen, mut leaked) = (Seen::new(Sameness::default()), Vec::new());
    Run::new().remember(input(train.as_bytes()), &mut seen).unwrap();
    let table = Table::new([Column::Index]);
    Run::new().overlap(input(test.as_bytes()), &seen, &table, &mut leaked).unwrap();
    assert_eq!(first_column(&leaked), ["0", "1", "2"]);

    let mut stats = Stats::new(&[Section::Status]);
    Run::new().tabulate(input(test.as_bytes()), &stats.table(), &mut stats).unwrap();
    assert_eq!(serde_json::to_string(&stats).unwrap(), r#"{"rows":13,"status":{"unique":13}}"#);
}

#[test]
fn a_long_search_tells_how_near_it_is_and_can_be_broken_off() {
    let request = Request::new("api").budget(u64::MAX);
    let hopeless = [
        request.clone().size(8).clues(14..=14).symmetry(ninefold::Symmetry::Rotational),
        request.clone().variant(ninefold::Variant::AntiKnight).clues(..=2),
        request.variant(ninefold::Variant::Samurai).level(Level::Easy).clues(..=40),
    ];
    for request in hopeless {
        let heard = Mutex::new(Vec::new());
        let watcher = |event: Event| {
            heard.lock().unwrap().push(event);
            ControlFlow::Break(())
        };
        let (generator, table) = (request.generator().unwrap(), Table::new([Column::Index]));
        let ended = Run::new().watch(&watcher).generate(&generator, 7..8, &table, &mut Vec::new());
        assert!(matches!(ended, Err(RunError::Cancelled)));
        let heard = heard.into_inner().unwrap();
        let [Event::Seeking(seeking)] = &heard[..] else { panic!("{heard:?}") };
        assert_eq!((seeking.index, seeking.budget), (7, u64::MAX));
        assert!(seeking.tries > 0 && seeking.nearest().contains(" clues, effort "), "{seeking:?}");
    }
}
