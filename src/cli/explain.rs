//! `ninefold explain`.

use std::io::Write;

use anyhow::Result;
use engine::say;
use ninefold::{Stage, Step};

use super::Exit;
use super::failure::with_budget_advice;
use super::progress::say;
use super::steps::{StepArgs, StepFormat};
use super::telling::{Teller, is_rated, label};

const EXAMPLES: &str = "Examples:
  ninefold explain 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
  ninefold generate --seed 1 --technique x-wing | ninefold explain --grids
  ninefold explain puzzle.sdk --board board.txt --language fr
  ninefold explain puzzle.sdk --format jsonl";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    steps: StepArgs,
}

pub fn run(Args { steps: args }: Args) -> Result<Exit> {
    let Some((puzzle, board)) = args.game()? else { return Ok(Exit::Findings) };
    let start = match board.checked(&puzzle) {
        Ok(start) => start,
        Err(mistake) => {
            say(&args.logic().tell(&mistake).text(Stage::Move));
            return Ok(Exit::Findings);
        }
    };
    let mut teller = Teller::new(&args);
    let mut position = start.clone();
    let mut count = 0_usize;
    let mut written = Ok(());
    let mut hardest: Option<Step> = None;
    if args.format == StepFormat::Text && !args.grids {
        writeln!(teller.out, "{:#}\n", start.entries())?;
    }
    let ended = args.logic().explain_from(&puzzle, &start, |step| {
        count += 1;
        written = teller.step(&format!("{count:>3}. "), &step, &position);
        position.apply(&step);
        if hardest.as_ref().is_none_or(|hardest| step.rating > hardest.rating) {
            hardest = Some(step);
        }
        written.is_ok()
    });
    written?;
    if let Err(unsolved) = ended {
        say(&format!(
            "Stopped: {}",
            with_budget_advice(unsolved.to_string(), unsolved.out_of_budget)
        ));
        return Ok(Exit::Findings);
    }
    if args.format == StepFormat::Text {
        let messages = args.language().steps();
        let verdict = hardest.map_or(say!(messages, "already-full"), |step| {
            let key = if is_rated(puzzle.clues().geometry()) { "rating-is" } else { "hardest-is" };
            let (rating, technique) =
                (step.rating.to_string(), label(step.technique, args.language()));
            let hardest = say!(messages, key, rating = rating, technique = technique);
            format!("{} {hardest}", say!(messages, "solved-in", count = count))
        });
        writeln!(teller.out, "\n{:#}\n{verdict}", puzzle.solution())?;
    }
    teller.finish()?;
    Ok(Exit::Success)
}
