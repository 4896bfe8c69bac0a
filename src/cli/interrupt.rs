//! Ctrl-C. An unfinished file is sound wherever it is cut, so the program can stop at once.

use std::io::IsTerminal;
use std::path::PathBuf;

use super::progress::say;

/// What a shell reports for a program that Ctrl-C has ended.
const INTERRUPTED: i32 = 130;

fn on_interrupt(last_words: impl Fn() + Send + 'static) {
    // Without a handler, Ctrl-C still stops the program.
    let _ = ctrlc::set_handler(move || {
        // Holding the lock keeps the progress bar from drawing again.
        let stderr = std::io::stderr().lock();
        if stderr.is_terminal() {
            say("");
        }
        last_words();
        std::process::exit(INTERRUPTED);
    });
}

pub fn say_on_interrupt(message: String) {
    on_interrupt(move || say(&message));
}

pub fn remove_on_interrupt(path: PathBuf) {
    on_interrupt(move || _ = std::fs::remove_file(&path));
}
