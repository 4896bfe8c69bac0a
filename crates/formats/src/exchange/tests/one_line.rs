//! Solo's ids, and other programs' killers on one line.

use super::*;

#[test]
fn solo_ids_have_one_solution() {
    for (id, variant) in SOLO {
        let grid = read(id).grid;
        assert_eq!(grid.geometry().variant(), variant, "{id}");
        assert!(Puzzle::new(grid).is_ok(), "{id}");
    }
}

/// A killer as JSudoku, SumoCue and SudokuWiki write it.
pub(super) fn spellings(killer: &Grid) -> [String; 4] {
    let cages = killer.geometry().rule_list();
    let cage = |cell: usize| cages.iter().find(|cage| cage.cells.contains(&(cell as u8))).unwrap();
    let first = |cell: usize| usize::from(cage(cell).cells[0]);
    let mut colours = [0; 81];
    for cage in cages {
        let touches = |cell: usize| {
            let distance =
                |other: usize| (cell / 9).abs_diff(other / 9) + (cell % 9).abs_diff(other % 9);
            cage.cells.iter().any(|&other| distance(other.into()) == 1)
        };
        let is_free =
            |colour: &usize| !(0..81).any(|cell| touches(cell) && colours[cell] == *colour);
        let colour = (1..).find(is_free).unwrap();
        for &cell in &cage.cells {
            colours[usize::from(cell)] = colour;
        }
    }
    let total = |cell: usize| cage(cell).number.unwrap() as usize;
    let sum = |cell: usize| if first(cell) == cell { total(cell) } else { 0 };
    let each = |spell: &dyn Fn(usize) -> String| (0..81).map(spell).collect::<String>();
    let base_36 = |number: usize| {
        let digit = |place| char::from_digit((number / 36_usize.pow(place) % 36) as u32, 36);
        (0..4).rev().filter_map(digit).collect()
    };
    let sumocue = |cell| match sum(cell) {
        0 => format!("+{}", first(cell)),
        sum => format!("={sum}"),
    };
    let page = "https://www.sudokuwiki.org/killersudoku.aspx?bd=";
    [
        format!("3x3::k:{}", each(&|cell| format!("{}:", total(cell) * 256 + first(cell)))),
        format!("SumoCueV1{}", each(&sumocue)),
        format!(
            "{page}{},{}",
            each(&|cell| colours[cell].to_string()),
            each(&|cell| format!("{:02}", sum(cell)))
        ),
        format!(
            "{page}L9B{}",
            // The states are a player's entry, and pencil marks.
            each(&|cell| base_36(
                (colours[cell] - 1) * 65536 + sum(cell) * 1024 + [10, 529][cell % 2]
            ))
        ),
    ]
}

#[test]
fn one_line_killers_are_read() {
    let killer = easy(Variant::Killer, 9);
    let spellings = spellings(killer.clues());
    for text in &spellings {
        let grid = read(text).grid;
        assert_eq!((grid.geometry().variant(), grid.clue_count()), (Variant::Killer, 0));
        assert_eq!(sorted_rules(&grid), sorted_rules(killer.clues()));
        assert!(import(&text[..text.len() - 8]).is_err());
    }
    for text in [spellings[0].replace("::", ":d:"), spellings[1].replace("V1", "V1D")] {
        assert!(read(&text).grid.geometry().constraints().ends_with("diagonal-up; diagonal-down"));
    }
}

#[test]
fn pages_and_regions_decide_the_variant() {
    for (page, variant) in [("SudokuX.aspx", Variant::X), ("Windoku.aspx", Variant::Windoku)] {
        let puzzle = easy(variant, 9);
        let digits = puzzle.to_string().replace('.', "0");
        assert_eq!(&read(&format!("www.sudokuwiki.org/{page}?bd={digits}")).grid, puzzle.clues());
    }
    let jigsaw = easy(Variant::Jigsaw, 9);
    let (clues, regions) = (jigsaw.clues(), jigsaw.clues().geometry().regions());
    let cells = clues.digits().iter().zip(regions.bytes());
    let sumocue: String =
        cells.map(|(digit, region)| format!("={digit}J{}", region - b'1')).collect();
    assert_eq!(&read(&format!("SumoCueV1{sumocue}")).grid, clues);
    assert_eq!(
        &read(&format!("sudokuwiki.org/jigsaw.aspx?bd={clues}&jigmap={regions}")).grid,
        clues
    );
}
