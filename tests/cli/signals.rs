//! Ctrl-C, SIGTERM and SIGHUP.

use std::io::Write;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;

use crate::support::*;

/// The tests may themselves run with a signal ignored. One that they catch is at its default in a child.
fn signals() -> impl Iterator<Item = (&'static str, i32)> {
    let all = [("INT", 2), ("TERM", 15), ("HUP", 1)].into_iter();
    all.take(if cfg!(target_os = "linux") { 3 } else { 2 }).inspect(|&(_, number)| {
        signal_hook::flag::register_conditional_default(number, Arc::new(true.into())).unwrap();
    })
}

fn signal_once_written(child: &Child, part: &std::path::Path, name: &str) {
    while part.metadata().map_or(0, |found| found.len()) < 1000 {
        std::thread::sleep(std::time::Duration::from_millis(2));
    }
    let script = format!("kill -{name} {}", child.id());
    assert!(Command::new("sh").args(["-c", &script]).status().unwrap().success());
}

#[test]
fn generate_dies_by_the_signal_and_says_how_to_resume() {
    for (name, number) in signals() {
        let folder = Folder::new();
        let mut command = folder.command("generate -n 99999999 -o a.csv.gz");
        let child = command.stderr(Stdio::piped()).spawn().unwrap();
        signal_once_written(&child, &folder.path("a.csv.gz.part"), name);
        let done = child.wait_with_output().unwrap();
        assert_eq!(done.status.signal(), Some(number));
        assert_eq!(folder.names(), ["a.csv.gz.part", "a.csv.gz.part.json"]);
        let command = folder.json("a.csv.gz.part.json")["command"].as_str().unwrap().to_owned();
        let said = String::from_utf8(done.stderr).unwrap();
        assert!(said.contains(&format!("To continue: {command} --resume")), "{said}");
    }
}

#[test]
fn a_file_that_cannot_be_resumed_is_removed_even_if_its_input_then_ends() {
    for (name, number) in signals() {
        let folder = Folder::new();
        let mut child = folder.command("solve -o a.csv").stdin(Stdio::piped()).spawn().unwrap();
        let mut input = child.stdin.take().unwrap();
        input.write_all(format!("{TEXTBOOK}\n").repeat(3000).as_bytes()).unwrap();
        signal_once_written(&child, &folder.path("a.csv.part"), name);
        drop(input);
        assert_eq!(child.wait().unwrap().signal(), Some(number));
        assert_eq!(folder.names(), [""; 0]);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_signal_that_was_ignored_at_the_start_stays_ignored() {
    for name in ["INT", "HUP"] {
        let (folder, mut shell) = (Folder::new(), Command::new("sh"));
        let script = format!("trap '' {name}; exec \"$0\" solve -q -o \"$1\"");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_ninefold")]).arg(folder.path("a.csv"));
        let mut child = shell.stdin(Stdio::piped()).spawn().unwrap();
        let mut input = child.stdin.take().unwrap();
        input.write_all(format!("{TEXTBOOK}\n").repeat(3000).as_bytes()).unwrap();
        signal_once_written(&child, &folder.path("a.csv.part"), name);
        drop(input);
        assert!(child.wait().unwrap().success());
        assert_eq!(folder.names(), ["a.csv"]);
    }
}
