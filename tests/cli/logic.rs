//! Ratings, explanations and hints.

use serde_json::{Value, json};

use crate::support::*;

const SMALL: &str = "1..4....2..3.3.2";

fn objects(run: Run) -> Vec<Value> {
    run.exits(0).out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_practice_set_has_its_technique_as_the_hardest_step() {
    let set = run("generate --seed 1 -n 2 --technique naked-pair --symmetry rotational").exits(0);
    assert_eq!(set.column("se"), ["3.0"; 2]);
    assert_eq!(
        pipe("grade --se", set.column("puzzle").join("\n")).column("technique"),
        ["naked-pair"; 2]
    );
    let steps = objects(run(&format!("explain {} --format jsonl", set.column("puzzle")[0])));
    assert_eq!(steps.iter().map(|step| step["rating"].as_f64().unwrap()).fold(0.0, f64::max), 3.0);
}

#[test]
fn a_range_of_ratings_is_met_or_refused() {
    let set = run("generate --seed 1 -n 5 --se 4.2..4.5 --variant x").exits(0);
    assert!(set.column("se").iter().all(|se| ("4.2"..="4.5").contains(&se.as_str())));
    run("generate --se 7.. --level medium").exits(2).says("no medium puzzle is rated above 5.4");
    run("generate --se 5.. --technique x-wing").exits(2).says("no step has a rating");
    run("generate --technique direct-claiming").exits(2).says("direct-pointing");
}

#[test]
fn a_spent_budget_leaves_the_rating_empty_with_a_note() {
    let puzzle = run("generate --seed 1 --se 7.2 --format lines").out;
    let graded =
        pipe("grade --columns se,note --budget 1", &puzzle).exits(0).says("the steps so far reach");
    assert_eq!(graded.column("se"), [""]);
    assert!(graded.column("note")[0].contains("out of budget"));
    pipe("explain --budget 1", &puzzle).exits(1).says("--budget none");
}

#[test]
fn an_explanation_is_in_plain_sentences() {
    let text = run(&format!("explain {TEXTBOOK} --grids")).exits(0).out;
    assert!(
        text.contains("1. hidden-single (1.2): In box ")
            && text.contains("[5]")
            && !text.contains('\x1B')
    );
    assert!(text.ends_with("Solved in 51 steps. Rating 1.2 (hidden-single).\n"));
    run(&format!("explain {}", TEXTBOOK.replacen("53", "55", 1))).exits(1).says("clash");
    pipe("explain", format!("{TEXTBOOK}\n{TEXTBOOK}")).exits(2).says("second puzzle");
}

#[test]
fn a_hint_points_out_a_mistake_first() {
    let hint = |board: &str| {
        objects(finish(command(&format!("hint {SMALL} --format jsonl --board")).arg(board), ""))
            .remove(0)
    };
    assert_eq!(hint(".3..............")["wrong"], json!([{"row": 1, "column": 2, "digit": 3}]));
    assert_eq!(hint("1 2 3 4  34 4 . .  2 1 4 3  4 3 (2) 12")["hint"], "unmarked");
    assert_eq!(hint("1234342121434312")["hint"], "solved");
    assert_eq!(hint("12343421214343.2")["place"], json!([{"row": 4, "column": 3, "digit": 1}]));
    run(&format!("hint {SMALL} --board 123")).exits(2).says("3 cells");
}

#[test]
fn a_board_file_may_be_in_any_format() {
    let folder = Folder::new();
    for board in [
        "# Monday\n13.4\n....\n2..3\n.3.2\n",
        "1\t3\t\t4\n\t\t\t\n2\t\t\t3\n\t3\t\t2\n",
        "{\"board\": [[1,3,0,4],[0,0,0,0],[2,0,0,3],[0,3,0,2]]}",
    ] {
        folder.write("board", board);
        let hint = objects(folder.run(&format!("hint {SMALL} --format jsonl --board board")));
        assert_eq!(hint[0]["wrong"], json!([{"row": 1, "column": 2, "digit": 3}]), "{board}");
    }
    folder.write("board", "123");
    folder
        .run(&format!("hint {SMALL} --board board"))
        .exits(2)
        .says("board holds no board: 3 cells");
}

#[test]
fn all_lists_the_available_steps_but_still_points_out_a_mistake() {
    let steps = objects(run(&format!("hint {SMALL} --all --format jsonl")));
    assert!(steps.len() > 1 && steps.is_sorted_by_key(|step| step["rating"].as_f64()));
    assert_eq!(
        steps[0]["place"],
        objects(run(&format!("hint {SMALL} --format jsonl")))[0]["place"]
    );
    let wrong = run(&format!("hint {SMALL} --all --board 13.4....2..3.3.2")).exits(0);
    assert!(wrong.out.contains("r1c2 is wrong"));
}
