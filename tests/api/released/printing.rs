use ninefold::Puzzle;
use ninefold::print::{Paper, ParsePaperError, Pdf, PrintError, Printer};

use super::{Done, SMALL, TEXTBOOK};

#[test]
fn the_settings_decide_the_pages() -> Done {
    let puzzles: Vec<Puzzle> = vec![TEXTBOOK.parse()?; 4];
    let printer = Printer::new().title("Winter").paper("6x9".parse()?).per_page(1);
    let Pdf { bytes, pages, .. } = printer.pdf(&puzzles)?;
    assert!(bytes.starts_with(b"%PDF") && bytes == printer.pdf(&puzzles)?.bytes);
    assert_eq!(pages, 5);
    assert_eq!(printer.clone().answers(false).pdf(&puzzles)?.pages, 4);
    assert_eq!(printer.clone().book(true).pdf(&puzzles)?.pages, 8);
    assert!(printer.large_print(true).pdf(&puzzles)?.pages > pages);
    Ok(())
}

#[test]
fn a_picture_shows_the_clues_or_the_answer() -> Done {
    let (printer, puzzle) = (Printer::default(), SMALL.parse()?);
    let digits = |svg: String| svg.matches("<text").count();
    assert_eq!((digits(printer.svg(&puzzle)), digits(printer.answer_svg(&puzzle))), (6, 16));
    Ok(())
}

#[test]
fn paper_is_parsed_and_named() {
    assert_eq!("210x297mm".parse(), Ok(Paper::default()));
    assert_eq!(Paper::default().to_string(), "a4");
    assert!(matches!("large".parse::<Paper>(), Err(ParsePaperError { .. })));
}

#[test]
fn each_failure_has_its_own_error() -> Done {
    let puzzles: [Puzzle; 1] = [TEXTBOOK.parse()?];
    let error = |printer: Printer| printer.pdf(&puzzles).unwrap_err();
    assert_eq!(Printer::new().pdf(&[]).unwrap_err(), PrintError::Empty);
    assert_eq!(error(Printer::new().per_page(3)), PrintError::PerPage(3));
    assert_eq!(error(Printer::new().font(b"no font".to_vec())), PrintError::Font);
    assert_eq!(error(Printer::new().title(&"a".repeat(401))), PrintError::LongTitle);
    assert_eq!(error(Printer::new().title("\u{10FFFD}")), PrintError::MissingGlyph('\u{10FFFD}'));
    let crowded = Printer::new().paper("a5".parse()?).per_page(6).large_print(true);
    assert!(matches!(error(crowded), PrintError::TooSmall { size: 9, fits: Some(_), .. }));
    Ok(())
}
