//! Puzzles with constraints, through every command.

use crate::support::*;

const KILLERS: &str = "generate --seed 1 -n 3 --variant killer";

fn documented_row() -> String {
    let page = std::fs::read_to_string(project_file("docs/rules.md")).unwrap();
    page.split_once("```csv\n").unwrap().1.split_once("```").unwrap().0.into()
}

#[test]
fn the_documented_row_is_a_puzzle() {
    assert_eq!(pipe("solve", documented_row()).exits(0).column("status"), ["unique"]);
}

#[test]
fn every_format_keeps_the_rules() {
    let folder = Folder::new();
    for request in [KILLERS, "generate --seed 1 -n 3 --variant anti-king --size 6"] {
        let made = run(request);
        let parquet = cfg!(feature = "parquet").then_some("parquet");
        for extension in ["csv", "jsonl", "txt", "sdm"].into_iter().chain(parquet) {
            folder.run(&format!("{request} --force -o a.{extension}")).exits(0);
            folder.run(&format!("solve a.{extension} --force -o b.{extension}")).exits(0);
            let read = folder.run(&format!("grade b.{extension}")).exits(0);
            for column in ["puzzle", "variant", "constraints", "effort"] {
                assert_eq!(read.column(column), made.column(column), "{request} {extension}");
            }
        }
    }
}

#[test]
fn rules_combine_with_jigsaw_regions() {
    let jigsaw = run("generate --seed 1 --variant jigsaw --regions irregular --size 5");
    let [regions, solution] = ["regions", "solution"].map(|name| jigsaw.column(name).remove(0));
    let marks = solution
        .chars()
        .zip(0..)
        .map(|(digit, at)| format!("marks {digit} r{}c{}", at / 5 + 1, at % 5 + 1));
    let row = format!(
        "puzzle,variant,regions,constraints\n{},sukaku,{regions},{}",
        ".".repeat(25),
        Vec::from_iter(marks).join(";")
    );
    let lines = pipe("solve --format lines", row).exits(0).out;
    assert_eq!(pipe("solve", lines).exits(0).column("solution"), [solution]);
}

#[test]
fn a_broken_rule_makes_one_bad_row_that_names_it() {
    let text = run(KILLERS).out.replacen("cage ", "cage 9", 1);
    let read = pipe("solve --columns status,note,constraints", &text)
        .exits(1)
        .says("<stdin>:2: the rule \"cage 9");
    assert_eq!(read.column("status"), ["unreadable", "unique", "unique"]);
    assert_eq!(
        read.column("constraints"),
        Vec::from_iter(rows(&text).iter().map(|row| row["constraints"].clone()))
    );
    pipe("solve --variant killer", ".".repeat(81)).exits(1).says("needs its constraints");
}

#[test]
fn a_variant_with_fixed_rules_needs_only_its_name() {
    let made = run("generate --seed 1 --variant windoku");
    let solved = pipe("solve --variant windoku", made.column("puzzle").remove(0)).exits(0);
    assert_eq!(solved.column("solution"), made.column("solution"));
    assert_eq!(solved.column("constraints"), made.column("constraints"));
}

#[test]
fn sets_are_compared_with_their_rules() {
    let folder = Folder::new();
    folder.run(&format!("{KILLERS} -o a.csv")).exits(0);
    let rows = String::from_utf8(folder.read("a.csv")).unwrap();
    folder.write("b.csv", rows.replace("killer", "custom"));
    assert_eq!(folder.run("dedupe a.csv b.csv").exits(0).out, rows);
    assert_eq!(folder.run("overlap a.csv b.csv --by solution").exits(1).column("index").len(), 3);
    folder.run(&format!("{KILLERS} --exclude b.csv -o c.csv")).exits(0);
    folder.run("overlap a.csv c.csv").exits(0);
}

#[test]
fn the_rating_is_empty_and_the_docs_list_every_rule_and_variant() {
    assert_eq!(pipe("grade --se", run(KILLERS).out).exits(0).column("se"), ["", "", ""]);
    let page = std::fs::read_to_string(project_file("docs/rules.md")).unwrap();
    let refusal = pipe("solve --columns note", documented_row().replace("thermo", "therm"))
        .exits(1)
        .column("note")
        .remove(0);
    let variants =
        ninefold::Variant::ALL.iter().filter(|it| it.has_constraints()).map(|it| it.name());
    for name in refusal.split_once("choose from ").unwrap().1.split(", ").chain(variants) {
        assert!(page.contains(&format!("`{name}")), "{name}");
    }
}

#[test]
fn a_mix_is_one_request_in_any_order_and_reads_back_whole() {
    let made = run("generate --seed 1 -n 2 --variant killer+jigsaw --level easy").exits(0);
    assert_eq!(run("generate --seed 1 -n 2 --variant jigsaw+killer --level easy").out, made.out);
    let read = pipe("grade", &made.out).exits(0);
    for column in ["regions", "constraints", "effort"] {
        assert_eq!(read.column(column), made.column(column));
    }
    run("generate --variant killer+samurai").exits(2).says("only on one grid");
    run("generate --variant killer+kiler").exits(2).says("'kiler'");
}

#[test]
fn a_row_may_name_its_variants_with_a_plus() {
    let made = run("generate --seed 1 --variant thermo+anti-knight --level easy").exits(0);
    let row = made.out.replace("custom", "thermo+anti-knight").replace("; anti-knight", "");
    assert_eq!(pipe("solve", row).exits(0).column("solution"), made.column("solution"));
}

#[test]
fn the_constraints_flag_adds_to_the_rules_of_every_row() {
    let with_cage = |words: &str, input: &str| {
        finish(command(words).args(["--constraints", "cage 7 r1c3 r1c4"]), input)
    };
    let open = "....3...2..3....";
    // There are more lines than the reader samples, since later ones take a short cut.
    let counted =
        with_cage("solve --limit 99 --columns solutions", &format!("{open}\n").repeat(3000));
    let stated = pipe(
        "solve --limit 99 --columns solutions",
        format!("puzzle,constraints\n{open},cage 7 r1c3 r1c4"),
    );
    assert_eq!(counted.column("solutions"), vec![stated.column("solutions").remove(0); 3000]);
    assert_ne!(stated.out, pipe("solve --limit 99 --columns solutions", open).out);

    let own = format!("puzzle,constraints\n{open},less r1c3 r1c4\n{open},\n");
    let both = with_cage("solve", &own).column("constraints");
    assert_eq!(both, ["less r1c3 r1c4; cage 7 r1c3 r1c4", "cage 7 r1c3 r1c4"]);
    for words in ["solve", "solve --format jsonl", "solve --format lines", "dedupe"] {
        let again = pipe("solve --columns constraints", with_cage(words, open).out);
        assert_eq!(again.column("constraints"), ["cage 7 r1c3 r1c4"], "{words}");
    }
    pipe("solve --constraints knight", open).exits(2).says("no rule has that name");
}

#[test]
fn plain_lines_state_the_rules_once_if_a_flag_names_the_variant_too() {
    let set = run("generate --seed 1 --variant killer --size 4").out;
    assert_eq!(
        pipe("solve --variant killer --format lines", &set).out,
        pipe("solve --format lines", &set).out
    );
}
