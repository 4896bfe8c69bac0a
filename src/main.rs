//! The `ninefold` command line. All Sudoku logic is in the library.

mod cli;

fn main() -> std::process::ExitCode {
    cli::main()
}
