//! What `explain` and `hint` share: one puzzle in, and steps out.

use std::path::PathBuf;

use anyhow::{Result, bail};
use ninefold::read::Entry;
use ninefold::{Grid, Language, Logic, Position, Puzzle, Search};

use super::board;
use super::input::ReadArgs;
use super::one_of;
use super::progress::say;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum StepFormat {
    /// Sentences
    Text,
    /// One JSON object on each line
    Jsonl,
}

/// What the steps are about.
pub enum Subject {
    Game(Puzzle, Position),
    /// It has several solutions.
    Draft(Grid),
    Unusable,
}

#[derive(clap::Args)]
pub struct LogicArgs {
    /// The most work to spend on rating one puzzle, or `none` for no limit
    #[arg(long, value_name = "WORK", default_value_t = Logic::DEFAULT_BUDGET, value_parser = budget)]
    budget: u64,
}

fn budget(text: &str) -> Result<u64> {
    Ok(if text == "none" { u64::MAX } else { text.parse()? })
}

impl LogicArgs {
    pub fn logic(&self) -> Logic {
        Logic::new().budget(self.budget)
    }
}

#[derive(clap::Args)]
pub struct LanguageArgs {
    /// The language of the sentences. The translations are model-made
    #[arg(long, value_name = "CODE", default_value = "en", value_parser = one_of::<Language>(Language::NAMES), ignore_case = true)]
    pub language: Language,
}

#[derive(clap::Args)]
pub struct StepArgs {
    /// One puzzle, written out or in a file [default: standard input]
    #[arg(value_name = "PUZZLE|FILE")]
    puzzle: Option<PathBuf>,
    /// The player's board, or a file or picture with it: one symbol for each cell, or with pencil marks one
    /// group of digits for each cell [default: the clues]
    #[arg(long, allow_hyphen_values = true)]
    board: Option<String>,
    /// Show the pencil marks before each step, with the step highlighted on a terminal
    #[arg(long)]
    pub grids: bool,
    /// Spell out long proofs, which are otherwise summed up
    #[arg(long)]
    pub full: bool,
    /// Also draw each step, into PREFIX-001.svg, PREFIX-002.svg and so on
    #[cfg(feature = "print")]
    #[arg(long, value_name = "PREFIX")]
    pub svg: Option<PathBuf>,
    /// Replace pictures that exist
    #[cfg(feature = "print")]
    #[arg(long, requires = "svg")]
    pub force: bool,
    /// The format
    #[arg(long, default_value = "text")]
    pub format: StepFormat,
    #[command(flatten)]
    words: LanguageArgs,
    #[command(flatten)]
    logic: LogicArgs,
    #[command(flatten)]
    read: ReadArgs,
}

impl StepArgs {
    pub fn logic(&self) -> Logic {
        self.logic.logic().whole_proofs(self.full).language(self.language())
    }

    pub fn language(&self) -> Language {
        self.words.language
    }

    /// The one grid of the input, with the player's board if it is a puzzle. If it is not, this prints why.
    pub fn subject(&self) -> Result<Subject> {
        let (name, entry) = self.only_entry()?;
        let counts_from_zero = entry.fields.counts_from_zero();
        let subject = self.subject_of(&name, entry)?;
        Ok(match (&self.board, subject) {
            (Some(argument), Subject::Game(puzzle, _)) => {
                let position = board::read(argument, puzzle.clues().geometry(), counts_from_zero)?;
                Subject::Game(puzzle, position)
            }
            // `--board` needs a proper puzzle, since the board is checked against its one solution.
            (Some(_), _) => Subject::Unusable,
            (None, subject) => subject,
        })
    }

    /// The clues, or the player's board where a picture shows one.
    fn start(&self, clues: &Grid, entries: Option<&str>) -> Result<Position> {
        let Some(entries) = entries.filter(|_| self.board.is_none()) else {
            return Ok(Position::new(clues.clone()));
        };
        say(&format!("The player's board was read as {entries}. To correct it, use --board."));
        Ok(Position::new(Grid::parse(entries, clues.geometry())?))
    }

    /// The name of the input, and its one entry.
    fn only_entry(&self) -> Result<(String, Entry)> {
        let mut input = self.read.open(self.puzzle.as_slice())?;
        let name = input.names()[0].clone();
        let Some((_, entry)) = input.next().transpose()? else { bail!("{name} holds no puzzle") };
        if let Some((_, second)) = input.next().transpose()? {
            let line = second.fields.line();
            bail!("{name}:{line}: this is a second puzzle, and the command takes one");
        }
        Ok((name, entry))
    }

    /// A grid of pencil marks is a game in progress, if its digits alone make a puzzle.
    fn subject_of(&self, name: &str, entry: Entry) -> Result<Subject> {
        if let Some(board) = entry.grid.as_ref().ok().and_then(Position::of_pencil_marks)
            && let Ok(puzzle) = Puzzle::new(board.entries().clone())
        {
            return Ok(Subject::Game(puzzle, board));
        }
        let (fault, subject) = match entry.grid.map(|grid| Search::new().run(grid)) {
            Ok(outcome) => match outcome.diagnosis() {
                Some(diagnosis) if outcome.solutions() > 1 => {
                    (diagnosis.to_string(), Subject::Draft(outcome.grid().clone()))
                }
                Some(diagnosis) => (diagnosis.to_string(), Subject::Unusable),
                None => {
                    if let Some(warning) = entry.fields.warning() {
                        say(&format!("warning: {name}:{}: {warning}", entry.fields.line()));
                    }
                    let start = self.start(outcome.grid(), entry.fields.entries())?;
                    return Ok(Subject::Game(outcome.into_puzzle()?, start));
                }
            },
            Err(unreadable) => (unreadable.cause, Subject::Unusable),
        };
        let warning = entry.fields.warning().map(|warning| format!("; {warning}"));
        say(&format!("{name}:{}: {fault}{}", entry.fields.line(), warning.unwrap_or_default()));
        Ok(subject)
    }
}
