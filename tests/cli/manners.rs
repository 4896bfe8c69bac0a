//! File names, neighbouring files and odd arguments.

use crate::support::*;

#[test]
fn an_sdm_file_is_81_digits_to_a_line() {
    let folder = Folder::new();
    let digits = run("generate -n 3 --seed 1 --format lines").out.replace('.', "0");
    folder.run("generate -n 3 --seed 1 -o a.sdm").exits(0);
    folder.run("grade a.sdm -o b.sdm").exits(0);
    assert_eq!([folder.read("a.sdm"), folder.read("b.sdm")], [digits.as_bytes(); 2]);
    for other in ["--size 6", "--variant x"] {
        folder.run(&format!("generate --seed 1 {other} --force -o c.sdm")).exits(0);
        let lines = run(&format!("generate --seed 1 {other} --format lines")).out;
        assert_eq!(folder.read("c.sdm"), lines.as_bytes());
    }
}

#[test]
fn the_extension_of_a_format_that_is_not_written_is_refused() {
    let folder = Folder::new();
    folder.write("in.txt", TEXTBOOK);
    let mut calls = vec!["generate -o a.npy", "generate -o a.csv.xz", "solve in.txt -o a.ODS"];
    calls.extend(["dedupe in.txt -o a.feather.gz", "stats in.txt -o a.parquet"]);
    if cfg!(feature = "print") {
        calls.extend(["print in.txt -o a.pptx", "print in.txt -o a.pdf.gz"]);
    }
    for words in calls {
        folder.run(words).exits(2).says("cannot be written");
    }
    assert_eq!(folder.names(), ["in.txt"]);
    folder.run("generate -o a.out").exits(0);
    folder.run("generate -o a.tsv --format csv").exits(0);
}

#[test]
fn someone_elses_files_beside_the_output_stay() {
    for suffix in [".part", ".part.json", ".manifest.json", ".packed.part", ".manifest.json.part"] {
        for words in ["solve in.txt", "generate"] {
            let (folder, theirs) = (Folder::new(), format!("a.csv.gz{suffix}"));
            folder.write("in.txt", TEXTBOOK);
            folder.write(&theirs, "mine");
            let done = folder.run(&format!("{words} -o a.csv.gz"));
            assert_eq!(folder.read(&theirs), b"mine", "{words} {suffix}");
            assert_eq!(done.code == 0, folder.path("a.csv.gz").exists());
            assert!(done.code == 0 || words == "generate" && done.err.contains(&theirs));
            assert!(folder.names().iter().all(|name| !name.contains("ninefold")));
        }
    }
}

#[test]
fn a_manifest_goes_with_the_file_that_it_describes() {
    let folder = Folder::new();
    folder.run("generate -o a.csv").exits(0);
    folder.run(&format!("solve {TEXTBOOK} --force -o a.csv")).exits(0);
    assert_eq!(folder.names(), ["a.csv"]);
}

#[test]
fn force_never_overwrites_what_the_run_reads() {
    let (folder, pattern) = (Folder::new(), "##.#\n..#.\n.#..\n#.##\n");
    for name in ["p.txt", "p.txt.part", "p.txt.manifest.json", "p.txt.part.json"] {
        folder.write(name, pattern);
        let words = format!("generate --pattern {name} --force -o p.txt");
        folder.run(&words).exits(2).says("also an input");
        assert_eq!(folder.read(name), pattern.as_bytes());
    }
}

#[test]
fn what_a_kill_just_after_packing_leaves_is_cleared() {
    let (folder, words) = (Folder::new(), "generate -n 5 --seed 1");
    folder.run(&format!("{words} -o a.csv.gz")).exits(0);
    let finished = folder.names();
    for (rows, has_manifest) in
        [(run(words).out, true), (run(words).out, false), (String::new(), true)]
    {
        folder.write("a.csv.gz.part", rows);
        if has_manifest {
            folder.write("a.csv.gz.part.json", folder.read("a.csv.gz.manifest.json"));
        }
        folder.run(&format!("{words} -o a.csv.gz")).exits(0).says("intact");
        assert_eq!(folder.names(), finished);
    }
}

#[test]
fn a_link_or_a_pattern_can_be_an_argument() {
    let link = pipe("solve --columns link", TEXTBOOK).column("link").remove(0);
    assert_eq!(run(&format!("solve {link}")).exits(0).column("solution"), [TEXTBOOK_SOLUTION]);
    assert_eq!(
        run(&format!("hint {link} --board {link}")).exits(0).out,
        pipe("hint", TEXTBOOK).out
    );
    let made = |pattern: &str| run(&format!("generate --seed 1 --pattern {pattern}")).exits(0).out;
    for pattern in ["xx.x..x..x..x.xx", "1203004002003041", "**-*--*--*--*-**"] {
        assert_eq!(made(pattern), made("##.#..#..#..#.##"));
    }
    run("generate --pattern my-pattern-1.txt").exits(2).says("cannot read my-pattern-1.txt");
}

#[test]
fn control_characters_in_an_argument_are_escaped() {
    for words in ["generate --level @", "generate --@", "@", "solve @", "generate --pattern @"] {
        let mut forced = command(&words.replace('@', "a\u{1b}]0;title\u{7}\u{8}\u{9b}b"));
        let said = finish(forced.env("CLICOLOR_FORCE", "1"), "").exits(2).err;
        assert!(!said.contains(|c: char| c.is_control() && c != '\n'), "{said:?}");
    }
}
