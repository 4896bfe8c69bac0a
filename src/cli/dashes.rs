//! Grids whose first cell is a blank that is written `-`, which would be taken for flags.

use std::ffi::OsString;

use clap::Command;

use super::input::resembles_puzzle;

/// Joins each such grid to the flag whose value it is. Any other grid gets a leading space, which the
/// reader skips. Letting clap take values that start with a dash would turn each mistyped flag into a
/// file name.
pub fn with_grids_as_values(arguments: Vec<OsString>, program: fn() -> Command) -> Vec<OsString> {
    let (mut mended, mut are_flags_over) = (Vec::new(), false);
    for argument in arguments {
        are_flags_over |= argument == "--";
        if are_flags_over || !argument.to_str().is_some_and(is_dashed_grid) {
            mended.push(argument);
            continue;
        }
        let mut joined = match awaits_value(&mended, program()) {
            true => mended.pop().unwrap_or_default(),
            false => OsString::new(),
        };
        joined.push(if joined.is_empty() { " " } else { "=" });
        joined.push(argument);
        mended.push(joined);
    }
    mended
}

/// A flag has a small letter right after its dashes. In a grid only `x` may stand there.
fn is_dashed_grid(text: &str) -> bool {
    let is_flag = |rest: &str| rest.starts_with(|it: char| it.is_ascii_lowercase() && it != 'x');
    text.starts_with('-') && !is_flag(text.trim_start_matches('-')) && resembles_puzzle(text)
}

/// Whether the last of these arguments is a flag that takes a value.
fn awaits_value(arguments: &[OsString], mut program: Command) -> bool {
    let [_, name, .., last] = arguments else { return false };
    program.build();
    let flags = program.find_subcommand(name).into_iter().flat_map(Command::get_arguments);
    flags.filter(|flag| flag.get_num_args().is_some_and(|count| count.takes_values())).any(|flag| {
        let long = flag.get_long().map(|long| format!("--{long}"));
        let short = flag.get_short().map(|short| format!("-{short}"));
        [long, short].into_iter().flatten().any(|spelled| *last == *spelled)
    })
}
