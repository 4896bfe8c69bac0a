//! Safe output, manifests and resuming.

use std::fs;

use crate::support::*;

/// With a small budget, this stops part of the way and leaves an unfinished run.
const SLOW: &str = "generate -n 30 --level hard";

#[test]
fn a_file_is_replaced_only_with_force_and_never_by_what_is_read_from_it() {
    let folder = Folder::new();
    folder.write("a.txt", TEXTBOOK);
    folder.write("b.csv", "mine");
    let stats = "stats a.txt --format text -o b.csv";
    for words in ["generate -o b.csv", "solve a.txt -o b.csv", stats] {
        folder.run(words).exits(2).says("--force");
    }
    folder.run("solve a.txt -o ./a.txt --force").exits(2).says("also an input");
    folder.run("generate --exclude a.txt -o a.txt --force").exits(2).says("also an input");
    let piped = folder
        .command("grade -o a.txt --force")
        .stdin(fs::File::open(folder.path("a.txt")).unwrap())
        .output()
        .unwrap();
    assert_eq!(piped.status.code(), Some(2));
    assert_eq!(
        (folder.read("a.txt"), folder.read("b.csv"), folder.names().len()),
        (TEXTBOOK.into(), b"mine".into(), 2)
    );
    folder.run("solve a.txt -o b.csv --force").exits(0);
    assert!(folder.read("b.csv").starts_with(b"puzzle,solution"));
}

#[test]
fn a_failed_command_leaves_no_file() {
    let folder = Folder::new();
    finish(
        &mut folder.command("solve -o out.csv"),
        format!("{}{}", format!("{TEXTBOOK}\n").repeat(5000), "1".repeat(5 << 20)),
    )
    .exits(2);
    folder.run("generate --clues 16 -o out.csv").exits(2);
    assert_eq!(folder.names(), [""; 0]);
}

#[test]
fn unfinished_rows_of_unknown_origin_are_not_discarded() {
    let folder = Folder::new();
    folder.write("a.csv.part", "rows");
    folder.run("generate --resume -o a.csv").exits(2).says("--force");
    assert_eq!(folder.read("a.csv.part"), b"rows");
}

#[test]
fn a_second_run_on_one_file_is_refused() {
    let folder = Folder::new();
    let held = fs::File::create(folder.path("a.csv.part")).unwrap();
    held.lock().unwrap();
    folder.run("generate --force -o a.csv").exits(2).says("another run");
}

#[test]
fn the_manifest_remakes_the_file_and_a_repeat_is_recognised() {
    let folder = Folder::new();
    let words = "generate --seed 3 --level easy=2,hard=2 --symmetry mirror --clues 25.. --shard 2/2 -o a.csv";
    folder.run(words).exits(0);
    assert_eq!(folder.names(), ["a.csv", "a.csv.manifest.json"]);
    let (first, made) = (folder.json("a.csv.manifest.json"), folder.read("a.csv"));
    assert_eq!(
        (&first["manifest"], &first["recipe"], &first["rows"], &first["seed"]),
        (&2.into(), &1.into(), &2.into(), &"3".into())
    );
    folder.run(words).exits(0).says("already there and intact");
    folder.run(&words.replace("seed 3", "seed 4")).exits(2).says("exists");
    folder.write("a.csv", &made[1..]);
    folder.run(words).exits(2).says("has changed");

    let other = Folder::new();
    other.run(first["command"].as_str().unwrap().strip_prefix("ninefold ").unwrap()).exits(0);
    assert_eq!((other.read("a.csv"), other.json("a.csv.manifest.json")), (made, first));
}

#[test]
fn a_run_cut_at_any_offset_resumes_to_the_same_bytes() {
    let parquet = cfg!(feature = "parquet").then_some("a.parquet");
    for target in ["a.csv", "a.csv.gz", "a.jsonl", "a.txt", "a.opensudoku", "a.out --format grid"]
        .into_iter()
        .chain(parquet)
    {
        let (folder, name) = (Folder::new(), target.split(' ').next().unwrap());
        let (words, part, state) = (
            format!("{SLOW} --seed 1 -o {target}"),
            format!("{name}.part"),
            format!("{name}.part.json"),
        );
        folder.run(&format!("{words} --budget 12")).exits(1).says("--resume continues");
        assert_eq!(folder.names(), [part.clone(), state.clone()]);
        let (rows, request) = (folder.read(&part), folder.read(&state));
        assert!(rows.len() > 300);
        folder.run(&format!("{words} --force")).exits(0);
        let whole = folder.read(name);
        let offsets = (0..rows.len())
            .step_by(rows.len() / if name == "a.csv" { 60 } else { 7 })
            .chain([rows.len() - 1, rows.len()]);
        for (turn, offset) in offsets.enumerate() {
            fs::remove_file(folder.path(name)).unwrap();
            folder.write(
                &part,
                [&rows[..offset], ["", "\0\0\0\0", "\n", "junk\n"][turn % 4].as_bytes()].concat(),
            );
            folder.write(&state, &request);
            folder.run(&format!("{words} --resume")).exits(0);
            assert!(folder.read(name) == whole, "{name} cut at {offset}");
            assert_eq!(folder.names(), [name.to_owned(), format!("{name}.manifest.json")]);
        }
    }
}

#[test]
fn resuming_remembers_a_drawn_seed_and_refuses_another_request() {
    let folder = Folder::new();
    folder.run(&format!("{SLOW} --budget 1 --resume -o a.csv")).exits(1);
    let seed = folder.json("a.csv.part.json")["seed"].as_str().unwrap().to_owned();
    for other in [
        "-n 31 --level hard",
        "-n 30",
        "-n 30 --level hard --seed x",
        "-n 30 --level hard --columns puzzle",
    ] {
        folder
            .run(&format!("generate {other} --resume -o a.csv"))
            .exits(2)
            .says("different request");
    }
    folder.run(&format!("{SLOW} --resume -o a.csv")).exits(0);
    assert_eq!(folder.read("a.csv"), run(&format!("{SLOW} --seed {seed}")).out.as_bytes());
    folder.run(&format!("{SLOW} --resume -o a.csv")).exits(0).says("intact");
}

#[cfg(unix)]
#[test]
fn a_run_resumes_after_failed_writes() {
    let (folder, words) = (Folder::new(), "generate -n 300 --seed 1");
    for blocks in [3, 17, 40] {
        let script =
            format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$0\" {words} --resume -o a.csv");
        let mut limited = std::process::Command::new("sh");
        finish(
            limited
                .args(["-c", &script, env!("CARGO_BIN_EXE_ninefold")])
                .current_dir(folder.path("")),
            "",
        )
        .exits(2)
        .says("To continue: ninefold generate");
        assert!(!folder.path("a.csv").exists());
    }
    folder.run(&format!("{words} --resume -o a.csv")).exits(0).says("Resuming after");
    assert_eq!(folder.read("a.csv"), run(words).out.as_bytes());
}

#[cfg(unix)]
#[test]
fn devices_and_named_pipes_are_written_in_place() {
    let folder = Folder::new();
    assert!(
        std::process::Command::new("mkfifo").arg(folder.path("pipe")).status().unwrap().success()
    );
    let mut writer = folder.command("generate -n 3 --seed 1 -q -o pipe").spawn().unwrap();
    assert_eq!(
        folder.read("pipe"),
        run("generate -n 3 --seed 1 -o /dev/stdout").exits(0).out.as_bytes()
    );
    assert!(writer.wait().unwrap().success());
    assert_eq!(folder.names(), ["pipe"]);
}

#[test]
fn every_format_reads_back() {
    let folder = Folder::new();
    for (variant, extra) in [("classic", Some("opensudoku")), ("x", None), ("jigsaw", None)] {
        let words = format!("generate -n 3 --seed 1 --level easy --variant {variant}");
        let solutions = run(&words).column("solution");
        for extension in ["csv", "CSV.gz", "jsonl", "jsonl.gz", "txt"]
            .into_iter()
            .chain(extra)
            .chain(cfg!(feature = "parquet").then_some("parquet"))
        {
            folder.run(&format!("{words} --force -o a.{extension}")).exits(0);
            folder.run(&format!("grade a.{extension} --force -o b.{extension}")).exits(0);
            assert_eq!(
                folder.run(&format!("solve b.{extension}")).exits(0).column("solution"),
                solutions,
                "{variant} {extension}"
            );
        }
    }
    run("generate --size 6 --format opensudoku").exits(2).says("classic 9x9");
    folder.run("generate -o a.xlsx").exits(2).says("cannot be written");
}

#[test]
fn json_lines_have_types_and_links_have_zeros() {
    let line = pipe(
        "grade --format jsonl --columns id,code,clues,se,note,link",
        format!("id,code,puzzle\n7,007,{TEXTBOOK}"),
    )
    .out;
    let link = format!("https://sudokuexchange.com/play/?s={}", TEXTBOOK.replace('.', "0"));
    assert_eq!(
        line,
        format!(
            "{{\"id\":7,\"code\":\"007\",\"clues\":30,\"se\":1.2,\"note\":null,\"link\":\"{link}\"}}\n"
        )
    );
}
