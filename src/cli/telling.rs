//! Steps as the terminal and the files get them: sentences, grids and pictures.

use std::io::{self, IsTerminal, Write};

use anstyle::{AnsiColor, Style};
use anyhow::Result;
use engine::say;
use ninefold::{Geometry, Language, Mark, Position, Role, Spotlight, Step, Technique};

use super::steps::{StepArgs, StepFormat};

pub const BOLD: Style = Style::new().bold();
const PLACED: Style = AnsiColor::Green.on_default().bold().invert();
const REMOVED: Style = AnsiColor::Red.on_default().bold().invert();
const PROOF: Style = AnsiColor::Cyan.on_default().bold();
const AREA: Style = AnsiColor::Yellow.on_default();

/// Longer lines are hard to read, however wide the terminal.
const WIDEST: usize = 100;

/// How wide the text may be, if it goes to a terminal.
pub fn terminal_width() -> Option<usize> {
    let columns = terminal_size::terminal_size().map_or(80, |(width, _)| width.0.into());
    io::stdout().is_terminal().then(|| columns.min(WIDEST))
}

/// Breaks each line between words, and indents all that follows the label by `indent`.
pub fn write_wrapped(
    out: &mut impl Write,
    label: &str,
    indent: usize,
    text: &str,
    width: usize,
) -> io::Result<()> {
    for (number, line) in text.lines().enumerate() {
        let words = line.trim_start();
        let own = line.len() - words.len();
        let first = if number == 0 { label.to_owned() } else { " ".repeat(indent + own) };
        // The rest of a chain's branch stands further in, so that it is not taken for a new one.
        let rest = " ".repeat(indent + 2 * own);
        let options = textwrap::Options::new(width).initial_indent(&first).subsequent_indent(&rest);
        let options =
            options.break_words(false).word_splitter(textwrap::WordSplitter::NoHyphenation);
        writeln!(out, "{}", textwrap::fill(words, options))?;
    }
    Ok(())
}

/// The board with its rows and columns numbered, and what a hint is about picked out.
pub fn write_compact(
    out: &mut impl Write,
    board: &Position,
    spotlight: &Spotlight,
) -> io::Result<()> {
    let paint = |role: Role, text: &str| {
        let style = match role {
            Role::Placed => PLACED,
            Role::Cleared | Role::Wrong => REMOVED,
            Role::Area => AREA,
            _ => PROOF,
        };
        format!("{style}{text}{style:#}")
    };
    writeln!(out, "{}", board.draw_compact(spotlight, paint))
}

/// With constraints, ratings only order the steps, so the text leaves them out.
pub fn is_rated(geometry: &Geometry) -> bool {
    geometry.constraints().is_empty()
}

/// A technique's label. In English it is the name that options and columns take, and otherwise its title.
pub fn label(technique: Technique, language: Language) -> String {
    if language == Language::English { technique.to_string() } else { technique.title_in(language) }
}

/// Writes the steps of one command.
pub struct Teller<'a> {
    args: &'a StepArgs,
    pub out: anstream::Stdout,
    width: usize,
    steps: usize,
    has_summed_up: bool,
}

impl<'a> Teller<'a> {
    pub fn new(args: &'a StepArgs) -> Self {
        let width = terminal_width().unwrap_or(usize::MAX);
        Self { args, out: anstream::stdout(), width, steps: 0, has_summed_up: false }
    }

    pub fn say(&mut self, text: &str) -> io::Result<()> {
        write_wrapped(&mut self.out, "", 0, text, self.width)
    }

    /// Says something that `--full` would spell out.
    pub fn sum_up(&mut self, text: &str) -> io::Result<()> {
        self.has_summed_up = true;
        self.say(text)
    }

    /// `position` is the board before the step.
    pub fn step(&mut self, prefix: &str, step: &Step, position: &Position) -> Result<()> {
        self.picture(step, position)?;
        if self.args.format == StepFormat::Jsonl {
            return Ok(writeln!(self.out, "{}", serde_json::to_string(step)?)?);
        } else if self.args.grids {
            writeln!(self.out, "\n{}", pencil_marks(step, position))?;
        }
        self.has_summed_up |= step.is_summary;
        let is_rated = is_rated(position.entries().geometry());
        let rating = if is_rated { format!(" ({})", step.rating) } else { String::new() };
        let label = format!(
            "{prefix}{BOLD}{}{rating}{BOLD:#}: ",
            label(step.technique, self.args.language())
        );
        Ok(write_wrapped(
            &mut self.out,
            &label,
            prefix.chars().count().max(2),
            &step.text,
            self.width,
        )?)
    }

    /// Writes the step's SVG, if those are asked for.
    #[cfg_attr(not(feature = "print"), allow(unused_variables))]
    pub fn picture(&mut self, step: &Step, position: &Position) -> Result<()> {
        self.steps += 1;
        #[cfg(feature = "print")]
        if let Some(prefix) = &self.args.svg {
            let is_named = prefix.extension().is_some_and(|end| end.eq_ignore_ascii_case("svg"));
            let prefix = if is_named { prefix.with_extension("") } else { prefix.clone() };
            let path = super::part_file::with_suffix(&prefix, &format!("-{:03}.svg", self.steps));
            anyhow::ensure!(
                self.args.force || !path.exists(),
                "{} exists: --force replaces it",
                path.display()
            );
            let picture = ninefold::print::step_svg(position, step);
            super::part_file::PartFile::replace(&path, picture.as_bytes(), self.args.force)?;
        }
        Ok(())
    }

    pub fn finish(mut self) -> io::Result<()> {
        if self.has_summed_up {
            self.say(&say!(self.args.language().steps(), "summed-up"))
        } else {
            Ok(())
        }
    }
}

fn pencil_marks(step: &Step, position: &Position) -> String {
    position.draw(|mark: Mark, symbol: char| {
        let styles = [
            (step.place.contains(&mark), PLACED),
            (step.remove.contains(&mark), REMOVED),
            (step.cells.contains(&mark.cell), PROOF),
        ];
        let style = styles.iter().find(|(applies, _)| *applies);
        style.map_or(symbol.into(), |(_, style)| format!("{style}{symbol}{style:#}"))
    })
}
