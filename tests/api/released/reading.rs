use ninefold::read::{Entry, Format, Options, ReadError, Reader, SolutionFault};
use ninefold::{Grid, Variant};

use super::{Done, SMALL, SMALL_SOLUTION};

const FILE: &str = "name,quiz,solution\na,1..4....2..3.3.2,1234342121434312\nb,1..4,\n";

fn open() -> Result<Reader, ReadError> {
    let options = Options::new().format(Format::Csv).puzzle_column("quiz");
    options.variant(Variant::Classic).open(FILE.as_bytes())
}

#[test]
fn a_table_gives_its_columns_and_every_row() -> Done {
    let mut reader = open()?;
    assert_eq!(
        format!("{:?}", reader.columns()),
        r#"[("name", 0), ("puzzle", 1), ("solution", 2)]"#
    );

    let Entry { grid, fields, .. } = reader.next().unwrap()?;
    assert_eq!(grid?.to_string(), SMALL);
    assert_eq!((fields.line(), fields.get(0)), (2, "a"));
    assert_eq!((fields.variant(), fields.regions(), fields.warning()), (None, None, None));
    assert_eq!(fields.check_solution(&SMALL_SOLUTION.parse()?), Ok(()));
    let other: Grid = "4321123434122143".parse()?;
    assert!(matches!(fields.check_solution(&other), Err(SolutionFault::Wrong(_))));

    let Entry { grid, fields, .. } = reader.next().unwrap()?;
    assert_eq!((fields.line(), fields.get(0), grid.unwrap_err().text.as_str()), (3, "b", "1..4"));
    assert!(reader.next().is_none());
    Ok(())
}

#[test]
fn a_reader_is_named_without_parameters_and_moves_to_a_thread() -> Done {
    struct Import {
        reader: Reader,
    }

    let import = Import { reader: open()? };
    assert_eq!(std::thread::spawn(move || import.reader.count()).join().unwrap(), 2);
    Ok(())
}

#[test]
fn a_source_may_be_boxed_or_a_file() -> Done {
    let boxed: Box<dyn std::io::Read + Send> = Box::new(SMALL.as_bytes());
    assert_eq!(Options::new().open(boxed)?.count(), 1);
    let file = std::fs::File::open(concat!(env!("CARGO_MANIFEST_DIR"), "/output/sample.csv"))?;
    assert_eq!(Options::new().open(file)?.count(), 20);
    Ok(())
}

#[test]
fn a_file_that_cannot_be_read_has_a_cause() {
    let Err(error) = Options::new().open(&b"%PDF-1.7"[..]) else { panic!("a PDF was read") };
    assert!(!error.needs_puzzle_column());
    let ReadError { line, cause, .. } = error;
    assert!(line.is_none() && cause.contains("PDF"), "{cause}");
}
