//! `ninefold techniques`.

use std::io::{self, Write};

use anyhow::Result;
use engine::say;
use ninefold::{Example, Language, Lesson, Position, Rating, Stage, Step, Technique, Term};

use super::steps::{LanguageArgs, StepFormat};
use super::telling::{self, BOLD, terminal_width};
use super::{Exit, one_of};

const EXAMPLES: &str = "Examples:
  ninefold techniques
  ninefold techniques x-wing --language es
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
    #[command(flatten)]
    words: LanguageArgs,
}

/// A line of JSON Lines.
#[derive(serde::Serialize)]
struct Written<'a> {
    technique: Technique,
    title: String,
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

pub fn run(Args { name, format, words: LanguageArgs { language } }: Args) -> Result<Exit> {
    let out = &mut anstream::stdout();
    match (name, format) {
        (None, StepFormat::Text) => {
            write_list(out, language).and_then(|()| write_notation(out, language))?
        }
        (Some(technique), StepFormat::Text) => write_lesson(out, technique, language)?,
        (Some(technique), StepFormat::Jsonl) => write_json(out, technique, language)?,
        (None, StepFormat::Jsonl) => {
            for &technique in Technique::ALL {
                write_json(out, technique, language)?;
            }
        }
    }
    Ok(Exit::Success)
}

fn write_json(out: &mut impl Write, technique: Technique, language: Language) -> Result<()> {
    let Example { board, step, .. } = &technique.example_in(language);
    let written = Written {
        technique,
        title: technique.title_in(language),
        rating: *technique.ratings().start(),
        needs_constraints: technique.needs_constraints(),
        lesson: technique.lesson_in(language),
        example: WrittenExample { board, step },
    };
    Ok(writeln!(out, "{}", serde_json::to_string(&written)?)?)
}

fn write_list(out: &mut impl Write, language: Language) -> io::Result<()> {
    let width = Technique::NAMES.iter().map(|name| name.len()).max().unwrap_or(0);
    for (needs_constraints, heading) in [(false, "heading-techniques"), (true, "heading-ruled")] {
        writeln!(out, "{BOLD}{}{BOLD:#}", say!(language.lessons(), heading))?;
        for name in Technique::ALL.iter().filter(|it| it.needs_constraints() == needs_constraints) {
            let label = format!("  {name:width$}  {}  ", name.ratings().start());
            write_wrapped(out, &label, name.lesson_in(language).summary)?;
        }
        writeln!(out)?;
    }
    Ok(())
}

fn write_notation(out: &mut impl Write, language: Language) -> io::Result<()> {
    let (messages, terms) = (language.lessons(), Term::all_in(language));
    writeln!(out, "{BOLD}{}{BOLD:#}", say!(messages, "heading-notation"))?;
    let width = terms.iter().map(|term| term.term.chars().count()).max().unwrap_or(0);
    for term in terms {
        write_wrapped(out, &format!("  {:width$}  ", term.term), term.meaning)?;
        for line in term.figure.lines() {
            writeln!(out, "  {:width$}    {line}", "")?;
        }
    }
    writeln!(out, "\n{}", say!(messages, "for-lesson", command = "ninefold techniques NAME"))
}

fn write_lesson(out: &mut impl Write, technique: Technique, language: Language) -> io::Result<()> {
    let (lesson, example) = (technique.lesson_in(language), technique.example_in(language));
    let messages = language.lessons();
    write!(out, "{BOLD}{}{BOLD:#}", telling::label(technique, language))?;
    if !technique.needs_constraints() {
        let ratings = technique.ratings();
        let key = if ratings.start() == ratings.end() { "rated" } else { "rated-from" };
        write!(out, " ({})", say!(messages, key, rating = ratings.start().to_string()))?;
    }
    writeln!(out, "\n{}\n", lesson.summary)?;
    let labels = ["label-look-for", "label-why", "label-gives"].map(|key| say!(messages, key));
    let width = labels.iter().map(|label| label.chars().count()).max().unwrap_or(0);
    for (label, text) in labels.iter().zip([lesson.look_for, lesson.why, lesson.gives]) {
        write_wrapped(out, &format!("{label:width$}  "), text)?;
    }

    writeln!(out, "\n{BOLD}{}{BOLD:#}", say!(messages, "heading-example"))?;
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
        let command = format!("ninefold generate --technique {technique}");
        writeln!(out, "{}", say!(messages, "to-practise", command = command))?;
    }
    writeln!(out, "{}", say!(messages, "for-notation", command = "ninefold techniques"))
}

/// Wraps a lesson's text, even when the output is not a terminal, and indents it by the width of its label.
fn write_wrapped(out: &mut impl Write, label: &str, text: &str) -> io::Result<()> {
    telling::write_wrapped(
        out,
        label,
        label.chars().count(),
        text,
        terminal_width().unwrap_or(WIDTH),
    )
}
