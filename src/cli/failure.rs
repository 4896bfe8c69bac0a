//! Errors as the user sees them. The library names no flags, so the advice is added here.

use std::ffi::OsString;
use std::io;

use ninefold::sets::RunError;
use ninefold::write::{WriteError, printable};

fn write_error(error: &anyhow::Error) -> Option<&WriteError> {
    match error.downcast_ref() {
        Some(RunError::Write(error)) => Some(error),
        _ => error.downcast_ref(),
    }
}

pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let cause = match write_error(error) {
        Some(WriteError::Io(cause)) => Some(cause),
        _ => error.downcast_ref::<io::Error>(),
    };
    cause.is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}

pub fn message(error: &anyhow::Error) -> String {
    let advice = match (error.downcast_ref(), write_error(error)) {
        (Some(RunError::Read { cause, .. }), _) if cause.needs_puzzle_column() => {
            "; choose one with --puzzle-column"
        }
        (_, Some(WriteError::MissingColumn { .. })) => {
            ": write JSON Lines, choose the columns with --columns, or read a file of text and not a pipe"
        }
        _ => "",
    };
    format!("error: {error:#}{advice}")
}

pub fn with_budget_advice(note: String, out_of_budget: bool) -> String {
    if out_of_budget { note + " (--budget none lifts the limit)" } else { note }
}

/// A panic that the reader catches becomes an ordinary error, and needs no report of its own.
pub fn hide_caught_panics() {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if !ninefold::read::is_catching_panics() {
            report(panic);
        }
    }));
}

/// Ends as clap does. It quotes arguments as they are, so their control characters are escaped.
pub fn exit_with_usage(error: &clap::Error, arguments: &[OsString]) -> ! {
    let is_safe = |text: &str| printable(text) == text;
    if arguments.iter().all(|argument| is_safe(&argument.to_string_lossy())) {
        error.exit();
    }
    let text = error.render().to_string();
    let lines: Vec<_> = text.split('\n').map(printable).collect();
    let out: &mut dyn io::Write =
        if error.use_stderr() { &mut io::stderr() } else { &mut io::stdout() };
    let _ = out.write_all(lines.join("\n").as_bytes());
    std::process::exit(error.exit_code())
}
