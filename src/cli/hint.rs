//! `ninefold hint`.

use std::io::Write;

use anyhow::Result;
use ninefold::{Hint, Mark, Position, Puzzle, Stage, Step};

use super::Exit;
use super::failure::with_budget_advice;
use super::progress::say;
use super::steps::{StepArgs, StepFormat};
use super::telling::{Teller, terminal_width, write_compact};

const EXAMPLES: &str = "Examples:
  ninefold hint 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
  ninefold hint puzzle.sdk --stage 1
  ninefold hint puzzle.sdk --board board.txt --grids
  ninefold hint 1..4....2..3.3.2 --board '1 2 3 4  34 4 12 12  2 1 4 3  4 3 12 2' --format jsonl";

/// The further steps up to the next digit are summed up if they have more bytes than this.
const MOST_FURTHER_TEXT: usize = 1200;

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
    let Some((puzzle, position)) = args.game()? else { return Ok(Exit::Findings) };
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
        if let Hint::Step { step, .. } = &hint {
            teller.picture(step, &board)?;
        }
        writeln!(teller.out, "{}", serde_json::to_string(&hint)?)?;
    } else {
        let stage = [Stage::Area, Stage::Pattern, Stage::Move][usize::from(stage) - 1];
        tell(&mut teller, &hint, stage, board, &args)?;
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

fn tell(
    teller: &mut Teller,
    hint: &Hint,
    stage: Stage,
    mut board: Position,
    args: &StepArgs,
) -> Result<()> {
    let pencils_step = args.grids && stage == Stage::Move && matches!(hint, Hint::Step { .. });
    if !pencils_step && (args.grids || terminal_width().is_some()) {
        write_compact(&mut teller.out, &board, &hint.spotlight(stage))?;
    }
    let (Hint::Step { step, then, .. }, Stage::Move) = (hint, stage) else {
        if stage == Stage::Pattern && hint.text(stage) != hint.text(Stage::Area) {
            teller.say(&hint.text(Stage::Area))?;
        }
        return Ok(teller.say(&hint.text(stage))?);
    };
    teller.step("", step, &board)?;
    if !args.full && then.iter().map(|step| step.text.len()).sum::<usize>() > MOST_FURTHER_TEXT {
        return Ok(teller.sum_up(&summary(then))?);
    }
    for (before, step) in [step].into_iter().chain(then).zip(then) {
        board.apply(before);
        teller.step("Then ", step, &board)?;
    }
    Ok(())
}

fn summary(steps: &[Step]) -> String {
    let techniques = std::collections::BTreeSet::from_iter(steps.iter().map(|step| step.technique));
    let names = Vec::from_iter(techniques.iter().map(|technique| technique.name())).join(", ");
    let count = super::progress::counted(steps.len() as u64, "more step");
    match steps.last().and_then(|step| step.place.first()) {
        Some(mark) => format!("Then it takes {count} ({names}) to fill {}.", mark.cell),
        None => {
            format!("Then come {count} ({names}), and the budget ends before a cell is filled.")
        }
    }
}
