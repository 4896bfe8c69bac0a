//! The commands that the README, the docs and `--help` show must work as shown.

use crate::support::*;

/// Runs each line in a shell, in one folder that starts with the sets that examples refer to.
fn run_all<'a>(source: &str, lines: impl Iterator<Item = &'a str>) -> usize {
    let folder = Folder::new();
    let program = std::path::Path::new(env!("CARGO_BIN_EXE_ninefold"));
    let path = std::env::join_paths(
        [program.parent().unwrap().to_owned()]
            .into_iter()
            .chain(std::env::split_paths(&std::env::var_os("PATH").unwrap())),
    )
    .unwrap();
    folder.write("winter.toml", std::fs::read(project_file("examples/book.toml")).unwrap());
    if source.contains("--help") && source != "generate --help" {
        folder.run("generate -n 1000 --seed 42 -o puzzles.csv").exits(0);
        folder.run("generate -n 5 -o volume2.csv").exits(0);
        folder.write("puzzles.txt", TEXTBOOK);
        folder.write("puzzle.sdk", TEXTBOOK);
        folder.write("board.txt", TEXTBOOK);
        folder.run("print puzzle.sdk --dpi 60 -o photo.png").exits(0);
    }
    let run = |line: &str| {
        let mut shell = std::process::Command::new("sh");
        let done =
            finish(shell.args(["-c", line]).env("PATH", &path).current_dir(folder.path("")), "");
        assert_eq!(done.code, 0, "{source}: {line}: {}", done.err);
    };
    lines.map(str::trim).filter(|line| line.starts_with("ninefold ")).map(run).count()
}

#[test]
fn the_commands_of_every_page_succeed() {
    let pages = std::fs::read_dir(project_file("docs")).unwrap().map(|entry| entry.unwrap().path());
    let mut count = 0;
    for page in pages
        .chain([project_file("README.md")])
        .filter(|page| page.extension().is_some_and(|extension| extension == "md"))
    {
        let text = std::fs::read_to_string(&page).unwrap();
        count += run_all(
            &page.display().to_string(),
            text.lines().filter(|line| line.starts_with("    ") || page.ends_with("README.md")),
        );
    }
    assert!(count > 25, "{count}");
}

#[test]
fn the_examples_of_every_help_succeed() {
    for command in [
        "",
        "generate",
        "solve",
        "grade",
        "explain",
        "hint",
        "print",
        "book",
        "dedupe",
        "overlap",
        "stats",
        "disguise",
        "score",
        "completions",
        "man",
    ] {
        let words = format!("{command} --help");
        let help = run(&words).exits(0).out;
        assert!(run_all(&words, help.split_once("Examples:").unwrap().1.lines()) > 0, "{words}");
    }
}

#[test]
fn the_readme_shows_real_output() {
    let (readme, folder) =
        (std::fs::read_to_string(project_file("README.md")).unwrap(), Folder::new());
    std::fs::create_dir(folder.path("output")).unwrap();
    let words =
        readme.lines().find_map(|line| line.strip_prefix("cargo run --release -- ")).unwrap();
    folder.run(words).exits(0);
    folder.run(words).exits(0);
    let written = String::from_utf8(folder.read("output/puzzles.csv")).unwrap();
    assert!(written.lines().take(3).all(|line| readme.contains(line)));
}

#[test]
fn the_docs_list_every_technique_and_column() {
    let page = |name: &str| std::fs::read_to_string(project_file(name)).unwrap();
    assert!(
        ninefold::Technique::ALL
            .iter()
            .all(|technique| page("docs/techniques.md").contains(&format!("`{technique}`")))
    );
    let refusal = run("generate --columns none").exits(2).err;
    for column in refusal.split_once("choose from ").unwrap().1.trim().split(", ") {
        assert!(page("docs/commands.md").contains(&format!("`{column}`")), "{column}");
    }
}
