//! `ninefold hint`.

use std::io::Write;

use anyhow::Result;
use engine::say;
use ninefold::{Hint, Language, Mark, Position, Puzzle, Stage, Step};

use super::Exit;
use super::failure::with_budget_advice;
use super::progress::say;
use super::steps::{StepArgs, StepFormat, Subject};
use super::telling::{Teller, label, terminal_width, write_compact};

const EXAMPLES: &str = "Examples:
  ninefold hint 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
  ninefold hint puzzle.sdk --stage 1 --language de
  ninefold hint puzzle.sdk --board board.txt --grids
  ninefold hint photo.png
  ninefold hint 1..4....2..3.3.2 --board '1 2 3 4  34 4 12 12  2 1 4 3  4 3 12 2' --format jsonl";

/// The further steps up to the next digit are summed up if they have more bytes than this.
const MOST_FURTHER_TEXT: usize = 2000;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// How much to tell: 1 where to look, 2 the pattern, 3 the move
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..=3))]
    stage: u8,
    /// List every step that is available now, easiest first
    #[arg(long, conflicts_with = "stage")]
    all: bool,
    #[command(flatten)]
    steps: StepArgs,
}

pub fn run(Args { stage, all, steps: args }: Args) -> Result<Exit> {
    let Subject::Game(puzzle, position) = args.subject()? else { return Ok(Exit::Findings) };
    let hint = match args.logic().hint(&puzzle, &position) {
        Ok(hint) => hint,
        Err(unsolved) => {
            say(&format!(
                "No hint: {}",
                with_budget_advice(unsolved.to_string(), unsolved.out_of_budget)
            ));
            return Ok(Exit::Findings);
        }
    };
    let (board, mut teller) = (with_clues(&puzzle, position), Teller::new(&args));
    if all && matches!(hint, Hint::Step { .. }) {
        for step in args.logic().available(&puzzle, &board)? {
            teller.step("", &step, &board)?;
        }
    } else if args.format == StepFormat::Jsonl {
        let mut before = board;
        for step in hint.steps() {
            teller.picture(step, &before)?;
            before.apply(step);
        }
        writeln!(teller.out, "{}", serde_json::to_string(&args.logic().tell(&hint))?)?;
    } else {
        let stage = [Stage::Area, Stage::Pattern, Stage::Move][usize::from(stage) - 1];
        match hint {
            Hint::Step { .. } if stage == Stage::Move => {
                tell_steps(&mut teller, &hint, board, &args)?
            }
            _ => tell_stage(&mut teller, &hint, stage, board, &args)?,
        }
    }
    teller.finish()?;
    Ok(Exit::Success)
}

/// A board need not repeat the clues, but its picture shows them.
fn with_clues(puzzle: &Puzzle, mut board: Position) -> Position {
    board.checked(puzzle).unwrap_or_else(|_| {
        for cell in puzzle.clues().geometry().cells() {
            if let (Some(digit), None) = (puzzle.clues().get(cell), board.entries().get(cell)) {
                board.place(Mark { cell, digit });
            }
        }
        board
    })
}

fn tell_stage(
    teller: &mut Teller,
    hint: &Hint,
    stage: Stage,
    mut board: Position,
    args: &StepArgs,
) -> Result<()> {
    let (told, mut lines) = (args.logic().tell(hint), Vec::new());
    if let Hint::Step { hardest, nudge, lesson, .. } = hint {
        lines.extend([nudge.clone(), lesson.clone()]);
        hint.steps().take(*hardest).for_each(|step| board.apply(step));
    } else if stage == Stage::Pattern {
        lines.push(told.text(Stage::Area));
    }
    if !lines.contains(&told.text(stage)) {
        lines.push(told.text(stage));
    }
    if args.grids || terminal_width().is_some() {
        write_compact(&mut teller.out, &board, &hint.spotlight(stage))?;
    }
    Ok(teller.say(&lines.join("\n"))?)
}

/// On a terminal, each step has its own picture.
fn tell_steps(
    teller: &mut Teller,
    hint: &Hint,
    mut board: Position,
    args: &StepArgs,
) -> Result<()> {
    let steps = Vec::from_iter(hint.steps());
    let further: usize = steps[1..].iter().map(|step| step.text.len()).sum();
    let then = format!("{} ", say!(args.language().steps(), "then"));
    for (number, step) in steps.iter().enumerate() {
        if number > 0 && !args.full && further > MOST_FURTHER_TEXT {
            return Ok(teller.sum_up(&summary(&steps[1..], args.language()))?);
        }
        if !args.grids && terminal_width().is_some() {
            write_compact(&mut teller.out, &board, &step.spotlight(Stage::Move))?;
        }
        teller.step(if number == 0 { "" } else { &then }, step, &board)?;
        board.apply(step);
    }
    Ok(())
}

fn summary(steps: &[&Step], language: Language) -> String {
    let techniques = std::collections::BTreeSet::from_iter(steps.iter().map(|step| step.technique));
    let names = Vec::from_iter(techniques.into_iter().map(|it| label(it, language))).join(", ");
    let (messages, count) = (language.steps(), steps.len());
    match steps.last().and_then(|step| step.place.first()) {
        Some(mark) => {
            say!(messages, "more-steps", count = count, techniques = names, cell = mark.cell)
        }
        None => say!(messages, "more-steps-unfinished", count = count, techniques = names),
    }
}
