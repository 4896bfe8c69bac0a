use ninefold::*;

use super::{Done, SMALL, TEXTBOOK};

#[test]
fn every_solver_finds_the_solution() -> Done {
    // The fast solver's node count is not promised.
    for (solver, name, nodes) in [
        (Solver::Fast, "fast", None),
        (Solver::Propagate, "propagate", Some(0)),
        (Solver::Backtrack, "backtrack", Some(4631)),
    ] {
        let outcome = Search::new().solver(solver).budget(1_000_000).run(TEXTBOOK.parse()?);
        assert_eq!(solver.name(), name);
        assert_eq!((solver != Solver::Fast).then(|| outcome.nodes()), nodes);
        assert_eq!(
            outcome.into_puzzle()?.solution().to_string(),
            "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
        );
    }
    Ok(())
}

#[test]
fn a_batch_is_counted_and_diagnosed_in_order() -> Done {
    let texts = [SMALL, "1234............", "11..............", "12....3.......4."];
    // The type of this collection is inferred from `run_all`.
    let grids = texts.into_iter().map(str::parse).collect::<Result<_, _>>()?;
    let (mut found, mut faults) = (Vec::new(), Vec::new());
    for outcome in Search::new().limit(100).run_all(grids) {
        found.push(format!("{} {} {}", outcome.grid(), outcome.status(), outcome.solutions()));
        faults.push(match outcome.diagnosis() {
            Some(Diagnosis::Clash { digit, cells, .. }) => format!("{digit} again at {}", cells[1]),
            Some(Diagnosis::Multiple { differing, .. }) if differing.len() >= 4 => "differ".into(),
            Some(Diagnosis::NoSolution { loosening, .. }) => format!("{} ways", loosening.len()),
            _ => format!("puzzle: {}", outcome.puzzle().is_some()),
        });
    }
    assert_eq!(
        found,
        [
            "1..4....2..3.3.2 unique 1",
            "1234............ multiple 12",
            "11.............. clash 0",
            "12....3.......4. none 0"
        ]
    );
    assert_eq!(faults, ["puzzle: true", "differ", "1 again at r1c2", "3 ways"]);
    Ok(())
}

#[test]
fn parsing_says_what_is_wrong() {
    assert!(matches!("123".parse::<Grid>(), Err(ParseGridError::Length { found: 3, .. })));
    assert_eq!(".".repeat(16).parse::<Puzzle>(), Err(PuzzleError::Improper(Status::Multiple)));
}

#[test]
fn a_grid_has_a_geometry_and_digits() -> Done {
    let (jigsaw, boxes) =
        (Geometry::jigsaw("aaabcabbccdbcddd")?, Geometry::new(6, Variant::Classic)?);
    assert_eq!(jigsaw.regions(), "1112312233423444");
    assert_eq!(boxes.regions(), "111222111222333444333444555666555666");
    let grid = Grid::parse("1_*4x-00........", &jigsaw)?;
    assert_eq!(grid.digits(), [1, 0, 0, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
    assert_eq!((grid.clue_count(), grid.get(Cell { row: 0, column: 3 })), (2, Some(4)));
    Ok(())
}
