//! Traces, disguises, scores, lists of solutions and live pipes.

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::support::*;

const OPEN: &str = "1234............";

#[test]
fn a_trace_has_the_steps_of_the_explanation() {
    for options in ["--se 3.0..", "--size 6 --variant x", "--size 6 --variant killer"] {
        let set = run(&format!("generate --seed 1 {options}")).exits(0).out;
        let steps = pipe("solve --columns steps", &set).exits(0).column("steps").remove(0);
        let short = |line: &str| {
            let step: ninefold::Step = serde_json::from_str(line).unwrap();
            let spell = |sign, mark: &ninefold::Mark| format!(" {}{sign}{}", mark.cell, mark.digit);
            let place = step.place.iter().map(|mark| spell('=', mark));
            let marks: String =
                place.chain(step.remove.iter().map(|mark| spell('-', mark))).collect();
            format!("{}{marks}", step.technique)
        };
        let told = pipe("explain --format jsonl", &set).exits(0).out;
        let told = told.lines().filter(|line| line.contains("\"place\""));
        assert_eq!(steps, Vec::from_iter(told.map(short)).join("; "));
    }
}

#[test]
fn a_trace_that_runs_out_of_budget_is_empty_and_says_why() {
    let hard = "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";
    let done = pipe("grade --budget 1 --columns note,steps", hard).says("out of budget");
    assert_eq!(done.column("steps"), [""]);
    assert!(done.column("note")[0].contains("out of budget"));
}

#[test]
fn a_named_column_is_computed_and_the_inputs_has_a_prefix() {
    let set = format!("puzzle,solution,status,steps,correct\n{TEXTBOOK},,unique,7,0.5\n");
    let steps = pipe("solve --columns steps", &set).exits(0).column("steps");
    assert!(steps[0].starts_with("hidden-single"));
    let done = pipe("solve --columns input_steps,correct --format jsonl", &set).exits(0);
    assert_eq!(done.out, "{\"input_steps\":7,\"correct\":0.5}\n");
    let words = "score --answer-column solution --columns correct,input_correct --format jsonl";
    assert_eq!(pipe(words, &set).exits(0).out, "{\"correct\":false,\"input_correct\":0.5}\n");
    pipe("solve --columns right", &set).exits(2).says("no column \"right\"");
}

#[test]
fn disguises_keep_their_columns_true() {
    let columns = "--columns puzzle,solution,variant,regions,constraints,steps,link";
    for variant in ["classic", "x", "jigsaw", "killer", "thermo"] {
        let set = run(&format!("generate -n 2 --seed 1 --size 6 --variant {variant} {columns}"));
        let twins = pipe("disguise --seed 1 --copies 3", set.exits(0).out).exits(0);
        assert!(!twins.err.contains("warning"), "{}", twins.err);
        let bare = pipe("solve --columns puzzle,variant,regions,constraints", &twins.out).exits(0);
        let fresh = pipe(&format!("solve {columns}"), bare.out).exits(0);
        assert_eq!(rows(&twins.out).len(), 6);
        assert_eq!(rows(&twins.out), rows(&fresh.out));
    }
}

#[test]
fn a_bad_row_stays_once_and_a_stale_column_is_emptied() {
    let set = format!(
        "puzzle,answer,prompt\n{TEXTBOOK},{TEXTBOOK_SOLUTION},Solve {TEXTBOOK} now\n{OPEN},,\noops,,\n"
    );
    let disguise = |words| pipe(&format!("disguise --seed 1 {words}"), &set).exits(1);
    let many = disguise("--copies 600 --threads 3").says("\"prompt\" is left empty").says(":4:");
    assert!(many.column("prompt").iter().all(|prompt| prompt.is_empty()));
    let kept = pipe("disguise --seed 1", set.replace("prompt", "original_prompt")).exits(1);
    assert!(kept.column("original_prompt")[0].contains(TEXTBOOK));
    assert_eq!(many.column("puzzle")[600..], [OPEN, "oops"]);
    assert_eq!(many.column("answer"), many.column("solution"));
    assert_eq!(BTreeSet::from_iter(many.column("puzzle")).len(), 602);
    assert_eq!(many.out, disguise("--copies 600 --threads 1").out);
    assert_eq!(many.column("puzzle")[..2], disguise("--copies 2").column("puzzle")[..2]);
}

#[test]
fn a_rating_and_a_count_of_nodes_are_those_of_the_copy_also_in_parquet() {
    let (folder, columns) = (Folder::new(), "--columns puzzle,variant,se,technique,nodes");
    folder.run(&format!("generate -n 4 --seed 1 --variant x {columns} -o set.parquet")).exits(0);
    folder.run("disguise set.parquet --seed 1 -o copies.parquet").exits(0);
    let read = |columns| folder.run(&format!("solve copies.parquet --columns {columns}")).exits(0);
    for (kept, fresh) in [("input_se", "se"), ("input_nodes", "nodes")] {
        assert_eq!(read(kept).column(kept), read(fresh).column(fresh));
    }
}

#[test]
fn a_disguised_line_keeps_its_solution() {
    let line = format!("{TEXTBOOK} {TEXTBOOK_SOLUTION}");
    let twin = pipe("disguise --seed 1 --format lines", line).exits(0).out;
    assert_eq!(twin, pipe("solve --format lines --columns puzzle,solution", &twin).exits(0).out);
}

#[test]
fn endless_lists_stream() {
    let empty = ".".repeat(81);
    for words in [
        format!("disguise {TEXTBOOK} --seed 1 --copies 1000000000000"),
        format!("solve {empty} --all --limit 1000000000000"),
    ] {
        let mut child = command(&words).stdout(Stdio::piped()).spawn().unwrap();
        assert_eq!(BufReader::new(child.stdout.take().unwrap()).lines().take(700).count(), 700);
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn answers_are_read_as_models_write_them() {
    let lines = Vec::from_iter((0..9).map(|row| &TEXTBOOK_SOLUTION[row * 9..][..9]));
    let spaced = |between: &str| -> Vec<String> {
        let cells = |line: &&str| Vec::from_iter(line.chars().map(String::from)).join(between);
        lines.iter().map(cells).collect()
    };
    let drawn = format!("{:#}", TEXTBOOK_SOLUTION.parse::<ninefold::Grid>().unwrap());
    for answer in [
        TEXTBOOK_SOLUTION.into(),
        lines.join("\n"),
        lines.join(" "),
        spaced(" ").join("\n"),
        spaced(",").join("\n"),
        format!("[[{}]]", spaced(", ").join("], [")),
        format!("So:\n```python\ngrid = [[{}]]\n```", spaced(", ").join("],\n[")),
        format!("Here it is:\n\n{drawn}\nI hope that helps."),
        format!("<answer>{}</answer>", spaced(" ").join("\n")),
        format!("The puzzle is\n{TEXTBOOK}\nand the answer is **{TEXTBOOK_SOLUTION}**."),
    ] {
        let json = serde_json::json!({"grid": answer, "input": TEXTBOOK}).to_string();
        for set in [format!("grid,input\n\"{answer}\",{TEXTBOOK}\n"), json] {
            let done = pipe("score --answer-column grid", &set).exits(0);
            assert_eq!(done.column("correct"), ["true"], "{set}");
            assert_eq!(done.column("puzzle"), [TEXTBOOK]);
        }
    }
}

#[test]
fn any_solution_of_a_puzzle_that_has_several_is_correct() {
    let answers =
        ["1234341221434321", "1234432121433412", "2143341212344321", "12343411........", ""];
    let rows = answers.map(|answer| format!("1234............,{answer}\n")).concat();
    let done = pipe("score --answer-column answer", format!("puzzle,answer\n{rows}"));
    let done = done.exits(0).says("2 of 5 correct").says(":2: warning: ");
    assert_eq!(done.column("correct"), ["true", "true", "false", "false", "false"]);
    assert_eq!(done.column("right")[..2], ["12", "12"]);
    assert_eq!(done.column("right")[3..], ["3", "0"]);
    let clash = pipe("score --answer-column answer", "puzzle,answer\n11..............,\n");
    assert_eq!(clash.exits(1).column("correct"), [""]);
}

#[test]
fn an_answer_that_a_spreadsheet_has_rounded_is_named() {
    for answer in ["5.34679E+80".into(), format!("{:0<81}", &TEXTBOOK_SOLUTION[..15])] {
        let done =
            pipe("score --answer-column answer", format!("puzzle,answer\n{TEXTBOOK},{answer}\n"));
        done.exits(0)
            .says(":2: warning: the answer cannot be read: a spreadsheet")
            .says("1 answer empty");
    }
}

#[test]
fn wrong_and_missing_answers_are_no_errors() {
    let other_clue = TEXTBOOK_SOLUTION.replacen('5', "3", 1);
    let answers = [TEXTBOOK_SOLUTION, &other_clue, TEXTBOOK, "", "no idea"];
    let set = format!("puzzle,answer\n{}", answers.map(|a| format!("{TEXTBOOK},{a}\n")).concat());
    let done = pipe("score --answer-column answer", &set)
        .exits(0)
        .says("1 of 5 correct (20.0%); 3 answers empty or unreadable");
    assert_eq!(done.column("correct"), ["true", "false", "false", "false", "false"]);
    assert_eq!(done.column("right"), ["51", "51", "0", "0", "0"]);
    assert_eq!(done.column("conflicts"), ["0", "2", "", "", ""]);
    pipe("score --answer-column guess", &set).exits(2).says("no column \"guess\"");
    pipe("score --answer-column answer --puzzle-column 2", &set).exits(2).says("holds the answers");
}

#[test]
fn all_solutions_come_in_one_order_up_to_the_limit() {
    let set = format!("id,puzzle\na,{OPEN}\nb,................\nc,{TEXTBOOK}\n");
    let done = pipe("solve --all --limit 288", &set).exits(0);
    let all = done.column("solution");
    assert!(!done.err.contains("limit"));
    assert_eq!((all.len(), &*all[300]), (12 + 288 + 1, TEXTBOOK_SOLUTION));
    assert!(all[12..300].is_sorted_by(|a, b| a < b));
    assert_eq!(pipe("solve --all --solver backtrack --threads 1", &set).out, done.out);
    let cut = pipe("solve --all --limit 12", &set).exits(0).says(":3: warning").says("cut 1 list");
    assert_eq!(cut.column("solution")[..24], all[..24]);
    assert_eq!(pipe("solve --all", "11..............").exits(1).column("status"), ["clash"]);
}

/// Sends each text only after the answer to the one before, so a program that reads ahead hangs.
#[track_caller]
fn converse(words: &str, turns: &[(String, &str)]) {
    let mut command = command(&format!("{words} --line-buffered --quiet --format jsonl"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = command.spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut output = BufReader::new(child.stdout.take().unwrap()).lines();
    for (sent, expected) in turns {
        writeln!(input, "{sent}").unwrap();
        let answer = output.next().unwrap().unwrap();
        assert!(answer.contains(expected), "{sent}: {answer}");
    }
    drop(input);
    assert!(output.next().is_none());
    child.wait().unwrap();
}

#[test]
fn a_line_buffered_pipe_answers_each_row_at_once() {
    let turns =
        [("oops", "unreadable"), (TEXTBOOK, "unique"), (OPEN, "multiple"), ("12", "unreadable")];
    for words in ["solve", "grade --threads 4"] {
        converse(words, &turns.map(|(sent, answer)| (sent.into(), answer)));
        converse(
            words,
            &turns.map(|(sent, answer)| (format!("{{\"puzzle\":\"{sent}\"}}"), answer)),
        );
    }
    converse("solve", &[(format!("1,{TEXTBOOK}"), "unique"), (format!("2,{OPEN}"), "multiple")]);
    let first = format!("puzzle,guess\n{TEXTBOOK},");
    let second = format!("{TEXTBOOK},\"It is\n{TEXTBOOK_SOLUTION}\"");
    converse("score --answer-column guess", &[(first, ":false"), (second, ":true")]);
    pipe("solve --line-buffered --format csv.gz", TEXTBOOK).exits(2).says("needs text");
}

#[test]
fn an_answer_in_the_layout_of_the_prompt_is_correct() {
    for options in [
        "--size 4",
        "--size 16 --level easy",
        "--size 7 --variant jigsaw",
        "--size 6 --variant killer+thermo",
        "--variant samurai --level easy",
        "--variant flower --level easy",
    ] {
        let columns = "puzzle,solution,variant,regions,constraints,rules_text,prompt";
        let set = run(&format!("generate --seed 1 {options} --columns {columns}")).exits(0).out;
        let mut row = rows(&set).remove(0);
        assert!(row["prompt"].contains(&row["rules_text"]));
        let (grid, mut digits) =
            (row["prompt"].rsplit("\n\n").nth(1).unwrap(), row["solution"].chars());
        assert_eq!(grid.replace([' ', '\n'], ""), row["puzzle"]);
        let filled =
            grid.chars().map(|it| if it.is_whitespace() { it } else { digits.next().unwrap() });
        row.insert("reply".into(), format!("<answer>\n{}\n</answer>", String::from_iter(filled)));
        let score = |column| {
            let scored = pipe(
                &format!("score --answer-column {column}"),
                serde_json::json!(row).to_string(),
            );
            scored.exits(0).column("correct")
        };
        assert_eq!([score("reply"), score("prompt")], [["true"], ["false"]], "{options}");
        let graded = pipe("grade --quiet", &set).exits(0);
        assert_eq!((graded.column("prompt"), &*graded.err), (vec![row["prompt"].clone()], ""));
    }
}

#[test]
fn a_users_own_prompt_is_kept_and_ours_follows_a_disguise() {
    let own = format!("puzzle,prompt\n{TEXTBOOK},Be brief.\n");
    for words in ["grade", "solve --columns prompt", "disguise --seed 1"] {
        assert_eq!(pipe(words, &own).exits(0).column("prompt"), ["Be brief."]);
    }
    let columns = "puzzle,variant,constraints";
    let set =
        run(&format!("generate --seed 1 --size 6 --variant killer --columns {columns},prompt"));
    let moved = pipe("disguise --seed 2", &set.out).exits(0);
    let bare = pipe(&format!("solve --columns {columns}"), &moved.out).out;
    assert_eq!(moved.column("prompt"), pipe("solve --columns prompt", bare).column("prompt"));
    assert_ne!(moved.column("prompt"), set.column("prompt"));
}

#[test]
fn a_row_whose_rules_are_only_in_its_prompt_is_not_scored_without_them() {
    for (variant, words) in [("killer", "prompt"), ("x", "rules_text"), ("jigsaw", "prompt")] {
        let set = run(&format!(
            "generate --seed 1 --size 6 --variant {variant} --columns puzzle,solution,{words}"
        ));
        let scored =
            pipe("score --answer-column solution", &set.out).exits(1).says("keep the columns");
        assert_eq!(scored.column("correct"), [""]);
    }
    let open = pipe("solve --columns puzzle,prompt,rules_text", OPEN).out;
    assert_eq!(pipe("solve", open).column("status"), ["multiple"]);
}

#[test]
fn a_drawn_row_shows_its_prompt_in_lines() {
    let words = "generate --seed 1 --size 4 --columns prompt";
    let prompt = run(words).column("prompt").remove(0);
    assert_eq!(run(&format!("{words} --format grid")).out, format!("prompt\n{prompt}\n\n"));
}

#[test]
fn a_move_under_a_telling_name_is_emptied_and_a_label_is_not() {
    let header = "puzzle,row,col,digit,nextCell,hint,sheet,empty_cells,seconds_per_cell";
    let text = format!("{header}\n{TEXTBOOK},1,3,4,2,4 in A3,B2,51,3\n");
    let done = pipe("disguise --seed 1", text).exits(0);
    let values = Vec::from_iter(header.split(',').skip(1).flat_map(|name| done.column(name)));
    assert_eq!(values, ["", "", "", "", "", "B2", "51", "3"]);
    let alone = pipe("disguise --seed 1", format!("puzzle,row\n{TEXTBOOK},3\n"));
    assert_eq!(alone.exits(0).column("row"), ["3"]);
}

#[test]
fn a_board_in_nested_lists_is_disguised_in_that_form() {
    let digits = |text: &str| Vec::from_iter(text.bytes().map(|it| it.saturating_sub(b'0')));
    let nested = |text: &str| serde_json::json!(Vec::from_iter(digits(text).chunks(9)));
    let row = serde_json::json!({"puzzle": TEXTBOOK, "start": nested(TEXTBOOK)}).to_string();
    let copy = pipe("disguise --seed 1 --format jsonl", row).exits(0).out;
    let copy: serde_json::Value = serde_json::from_str(&copy).unwrap();
    assert_eq!(copy["start"], nested(copy["puzzle"].as_str().unwrap()));
}

#[test]
fn guesses_are_those_of_the_copy() {
    let set = run("generate --seed 1 -n 3 --variant x --columns puzzle,variant,guesses").out;
    let copies = pipe("disguise --seed 1", set).exits(0).out;
    let graded = pipe("grade --columns input_guesses,guesses", copies);
    assert_eq!(graded.column("input_guesses"), graded.column("guesses"));
}

#[test]
fn every_grid_of_a_row_counts_from_0_if_its_puzzle_does() {
    let lower = |symbol: char| symbol.to_digit(10).map_or('.', |it| (b'0' + it as u8 - 1).into());
    let [puzzle, solution] =
        [TEXTBOOK, TEXTBOOK_SOLUTION].map(|it| String::from_iter(it.chars().map(lower)));
    let text = format!("puzzle,solution\n{puzzle},{solution}\n");
    assert_eq!(pipe("score --answer-column solution", &text).column("correct"), ["true"]);
    let copy = pipe("disguise --seed 1", &text).exits(0);
    assert_eq!(copy.column("solution"), pipe("solve", &copy.out).column("solution"));
    let hint = run(&format!("hint {puzzle} --board {solution}")).says("count from 0");
    assert_eq!(hint.out, run(&format!("hint {TEXTBOOK} --board {TEXTBOOK_SOLUTION}")).out);
    let blanked = TEXTBOOK_SOLUTION.replace('9', "0");
    let wrong = pipe("score --answer-column a", format!("puzzle,a\n{TEXTBOOK},{blanked}\n"));
    assert_eq!(wrong.column("correct"), ["false"]);
}
