//! The `ninefold` command line. All Sudoku logic is in the library.

mod batch;
mod cli;
mod record;
mod write;

fn main() -> std::process::ExitCode {
    cli::main()
}
