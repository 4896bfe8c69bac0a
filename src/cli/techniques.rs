//! `ninefold techniques`.

use std::io::{self, Write};

use anyhow::Result;
use ninefold::{Example, Lesson, Position, Rating, Stage, Step, Technique, Term};

use super::steps::StepFormat;
use super::telling::{self, BOLD, terminal_width};
use super::{Exit, one_of};

const EXAMPLES: &str = "Examples:
  ninefold techniques
  ninefold techniques x-wing
  ninefold techniques innies --format jsonl";

const WIDTH: usize = 80;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The technique to teach [default: list them all, and explain the notation]
    #[arg(value_parser = one_of::<Technique>(Technique::NAMES), ignore_case = true, hide_possible_values = true)]
    name: Option<Technique>,
    /// The format
    #[arg(long, default_value = "text")]
    format: StepFormat,
}

/// A line of JSON Lines.
#[derive(serde::Serialize)]
struct Written<'a> {
    technique: Technique,
    rating: Rating,
    needs_constraints: bool,
    #[serde(flatten)]
    lesson: Lesson,
    example: WrittenExample<'a>,
}

#[derive(serde::Serialize)]
struct WrittenExample<'a> {
    board: &'a Position,
    step: &'a Step,
}

pub fn run(Args { name, format }: Args) -> Result<Exit> {
    let out = &mut anstream::stdout();
    match (name, format) {
        (None, StepFormat::Text) => write_list(out).and_then(|()| write_notation(out))?,
        (Some(technique), StepFormat::Text) => write_lesson(out, technique)?,
        (Some(technique), StepFormat::Jsonl) => write_json(out, technique)?,
        (None, StepFormat::Jsonl) => {
            for &technique in Technique::ALL {
                write_json(out, technique)?;
            }
        }
    }
    Ok(Exit::Success)
}

fn write_json(out: &mut impl Write, technique: Technique) -> Result<()> {
    let Example { board, step, .. } = &technique.example();
    let written = Written {
        technique,
        rating: *technique.ratings().start(),
        needs_constraints: technique.needs_constraints(),
        lesson: technique.lesson(),
        example: WrittenExample { board, step },
    };
    Ok(writeln!(out, "{}", serde_json::to_string(&written)?)?)
}

fn write_list(out: &mut impl Write) -> io::Result<()> {
    let width = Technique::NAMES.iter().map(|name| name.len()).max().unwrap_or(0);
    for (needs_constraints, heading) in [
        (false, "Techniques, each with its lowest rating"),
        (true, "For killers and other rules, where the number only orders the steps"),
    ] {
        writeln!(out, "{BOLD}{heading}{BOLD:#}")?;
        for name in Technique::ALL.iter().filter(|it| it.needs_constraints() == needs_constraints) {
            let label = format!("  {name:width$}  {}  ", name.ratings().start());
            write_wrapped(out, &label, name.lesson().summary)?;
        }
        writeln!(out)?;
    }
    Ok(())
}

fn write_notation(out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{BOLD}Notation{BOLD:#}")?;
    let width = Term::ALL.iter().map(|term| term.term.len()).max().unwrap_or(0);
    for term in Term::ALL {
        write_wrapped(out, &format!("  {:width$}  ", term.term), term.meaning)?;
        for line in term.figure.lines() {
            writeln!(out, "  {:width$}    {line}", "")?;
        }
    }
    writeln!(out, "\nFor a lesson with an example: ninefold techniques NAME")
}

fn write_lesson(out: &mut impl Write, technique: Technique) -> io::Result<()> {
    let (lesson, example) = (technique.lesson(), technique.example());
    write!(out, "{BOLD}{technique}{BOLD:#}")?;
    if !technique.needs_constraints() {
        let ratings = technique.ratings();
        let from = if ratings.start() == ratings.end() { "" } else { "from " };
        write!(out, " (rated {from}{})", ratings.start())?;
    }
    writeln!(out, "\n{}\n", lesson.summary)?;
    write_wrapped(out, "Look for:  ", lesson.look_for)?;
    write_wrapped(out, "Why:       ", lesson.why)?;
    write_wrapped(out, "Then:      ", lesson.gives)?;

    writeln!(out, "\n{BOLD}Example{BOLD:#}")?;
    let has_rules = !example.board.entries().geometry().constraints().is_empty();
    if example.needs_marks() {
        writeln!(out, "{}", example.board)?;
    } else if has_rules {
        writeln!(out, "{:#}", example.board.entries())?;
    }
    telling::write_compact(out, &example.board, &example.step.spotlight(Stage::Move))?;
    write_wrapped(out, "", &example.step.text)?;
    writeln!(out)?;
    if lesson.has_practice {
        writeln!(out, "To practise: ninefold generate --technique {technique}")?;
    }
    writeln!(out, "For the notation: ninefold techniques")
}

/// A lesson is wrapped in a file too, and indented as far as its label reaches.
fn write_wrapped(out: &mut impl Write, label: &str, text: &str) -> io::Result<()> {
    telling::write_wrapped(out, label, label.len(), text, terminal_width().unwrap_or(WIDTH))
}
