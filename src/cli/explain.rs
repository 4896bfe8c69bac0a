//! `ninefold explain`.

use std::io::Write;

use anyhow::Result;
use engine::say;
use ninefold::{Grid, Position, Puzzle, Stage, Step};

use super::Exit;
use super::failure::with_budget_advice;
use super::progress::say;
use super::steps::{StepArgs, StepFormat, Subject};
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
    match args.subject()? {
        Subject::Game(puzzle, board) => explain_puzzle(&args, &puzzle, &board),
        Subject::Draft(draft) => explain_draft(&args, &draft),
        Subject::Unusable => Ok(Exit::Findings),
    }
}

fn explain_puzzle(args: &StepArgs, puzzle: &Puzzle, board: &Position) -> Result<Exit> {
    let start = match board.checked(puzzle) {
        Ok(start) => start,
        Err(mistake) => {
            say(&args.logic().tell(&mistake).text(Stage::Move));
            return Ok(Exit::Findings);
        }
    };
    let mut list = StepList::new(args, start.clone())?;
    let ended = args.logic().explain_from(puzzle, &start, |step| list.add(step));
    let StepList { mut teller, count, hardest, written, .. } = list;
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

/// Explains a grid that has several solutions. The exit status is `Findings`, since it is not a
/// proper puzzle.
fn explain_draft(args: &StepArgs, draft: &Grid) -> Result<Exit> {
    let mut list = StepList::new(args, Position::new(draft.clone()))?;
    let end = args.logic().explain_draft(draft, |step| list.add(step))?;
    let StepList { mut teller, written, .. } = list;
    written?;
    let text = with_budget_advice(end.text, end.out_of_budget);
    if args.format == StepFormat::Text {
        writeln!(teller.out, "\n{}", end.board)?;
        teller.say(&text)?;
    } else {
        say(&text);
    }
    teller.finish()?;
    Ok(Exit::Findings)
}

/// Numbers and writes the steps as they come.
struct StepList<'a> {
    teller: Teller<'a>,
    position: Position,
    count: usize,
    hardest: Option<Step>,
    written: Result<()>,
}

impl<'a> StepList<'a> {
    fn new(args: &'a StepArgs, position: Position) -> Result<Self> {
        let mut teller = Teller::new(args);
        if args.format == StepFormat::Text && !args.grids {
            writeln!(teller.out, "{:#}\n", position.entries())?;
        }
        Ok(Self { teller, position, count: 0, hardest: None, written: Ok(()) })
    }

    /// Tells whether to go on.
    fn add(&mut self, step: Step) -> bool {
        self.count += 1;
        self.written = self.teller.step(&format!("{:>3}. ", self.count), &step, &self.position);
        self.position.apply(&step);
        if self.hardest.as_ref().is_none_or(|hardest| step.rating > hardest.rating) {
            self.hardest = Some(step);
        }
        self.written.is_ok()
    }
}
