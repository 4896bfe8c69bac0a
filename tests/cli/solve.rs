use crate::support::*;

#[test]
fn known_counts_and_statuses() {
    let text = std::fs::read_to_string(project_file("tests/data/counts.csv")).unwrap();
    let solved = pipe("solve --limit 1000 --columns status,solutions", &text).exits(1);
    for name in ["status", "solutions"] {
        assert_eq!(
            solved.column(name),
            rows(&text).iter().map(|row| row[name].clone()).collect::<Vec<_>>()
        );
    }
}

#[test]
fn every_solver_takes_a_puzzle_as_an_argument() {
    for solver in ["fast", "propagate", "backtrack"] {
        let solved = run(&format!("solve --solver {solver} {TEXTBOOK}")).exits(0);
        assert_eq!(
            solved.out,
            format!("puzzle,solution,status\n{TEXTBOOK},{TEXTBOOK_SOLUTION},unique\n")
        );
    }
}

#[test]
fn a_solver_gives_up_at_its_budget() {
    let solved = run(&format!(
        "solve --solver backtrack --budget 10 --columns status,nodes,solutions {TEXTBOOK}"
    ));
    assert_eq!(solved.exits(1).out, "status,nodes,solutions\ngave-up,10,\n");
}

#[test]
fn a_limit_of_one_still_tells_unique_from_multiple() {
    let solved = pipe("solve --limit 1 --columns status,solutions", ".".repeat(81));
    assert_eq!(solved.exits(1).out, "status,solutions\nmultiple,1\n");
}

#[test]
fn only_a_proper_puzzle_gets_a_grade() {
    let graded = pipe("grade", format!("{TEXTBOOK}\n{}\n", ".".repeat(81))).exits(1);
    assert_eq!(graded.column("level"), ["easy", ""]);
    assert_eq!(graded.column("status"), ["unique", "multiple"]);
}

#[test]
fn a_grid_is_drawn_with_its_boxes() {
    let drawn = run(&format!("solve --format grid --columns solution {TEXTBOOK}")).exits(0).out;
    assert!(
        drawn.contains("┌─────────┬─────────┬─────────┐\n│ 5  3  4 │ 6  7  8 │ 9  1  2 │"),
        "{drawn}"
    );
}

#[test]
fn a_puzzle_or_a_board_may_start_with_a_dash() {
    for puzzle in ["-2-43---2--3-3-2", "--343---2--3-3-2"] {
        let dotted = puzzle.replace('-', ".");
        for words in ["solve # --columns puzzle,status", "solve --quiet # -- #", "hint # --board #"]
        {
            let [dashed, plain] = [puzzle, &dotted].map(|it| run(&words.replace('#', it)));
            assert_eq!((dashed.code, &dashed.out), (plain.code, &plain.out), "{}", dashed.err);
            assert!(!dashed.out.is_empty());
        }
    }
    run("solve --colums puzzle").exits(2).says("--columns");
}
