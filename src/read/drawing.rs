//! Drawn grids that need more than their frame taken off: those with labels around them, and those
//! whose blanks are spaces between bars, as in a Markdown table.

use super::error::{ReadError, Result};
use super::labels::counts_up;
use super::limits;
use super::lines::Line;
use super::symbols::{SIZES, has_blanks, is_frame, is_rule, unframed};
use crate::grid::LEGEND;

/// How one file draws its grids.
#[derive(Clone, Copy, Default)]
pub(super) struct Drawing {
    /// Whether blanks are left as spaces.
    spaces: bool,
    /// The size of the grids, if each row starts with a label.
    labelled: Option<usize>,
}

impl Drawing {
    pub fn of(sample: &[Line]) -> Self {
        let barred = || sample.iter().filter_map(|line| Some((line, dotted(&line.text)?)));
        let is_mixed = |(line, dotted): &(&Line, String)| {
            let cells = line.text.split_once(is_bar).map_or("", |(_, cells)| cells);
            dotted.contains('.') && !has_blanks(cells) && cells.contains(char::is_alphanumeric)
        };
        let spaces = barred().filter(is_mixed).count() >= 3;
        let plain = Self { spaces, labelled: None };
        let rows: Vec<String> = sample
            .iter()
            .filter(|line| {
                !is_rule(&line.text) && !is_labels(&line.text) && !line.text.trim().is_empty()
            })
            .map(|line| plain.dot(line.text.clone()))
            .collect();
        // A first column may count up by chance, but then the rows do not come out even.
        let is_labelled = |&size: &usize| {
            let labels: Vec<_> = rows.iter().map(|row| Some(split_label(row, size)?.0)).collect();
            let cut_short = sample.len() == limits::SAMPLE_ROWS;
            labels.split(Option::is_none).any(|run| {
                run.len() >= size
                    && (run.len().is_multiple_of(size) || cut_short && run.len() > 3 * size)
                    && run.chunks_exact(size).all(|grid| counts_up(grid.iter().flatten().copied()))
            })
        };
        Self { labelled: SIZES.into_iter().find(is_labelled), ..plain }
    }

    /// The line as a plain grid would have it. Column labels that cannot be a row become a comment.
    pub fn plain(self, text: String) -> String {
        if (self.labelled.is_some()
            || ["H", "h", "C1", "c1"].iter().any(|label| text.contains(label)))
            && is_labels(&text)
        {
            return "#".into();
        }
        let text = self.dot(text);
        match self.labelled.and_then(|size| split_label(&text, size)) {
            Some((_, row)) => row.to_owned(),
            None => text,
        }
    }

    fn dot(self, text: String) -> String {
        self.spaces.then(|| dotted(&text)).flatten().unwrap_or(text)
    }
}

/// The digits of a drawing with constraints would read as another puzzle, a classic one.
pub(super) fn refuse_legend(line: &Line) -> Result<()> {
    if line.text.trim() != LEGEND {
        return Ok(());
    }
    Err(ReadError::new(format!(
        "line {} gives extra rules, which cannot be read from a drawing: use a table with a \
         constraints column",
        line.number
    )))
}

fn is_labels(text: &str) -> bool {
    counts_up(text.split(is_frame).filter(|word| !word.is_empty()))
}

fn is_bar(c: char) -> bool {
    "|│┃║".contains(c)
}

/// A row with a dot in each empty cell, where bars part it evenly into cells or boxes.
fn dotted(line: &str) -> Option<String> {
    let (label, inside) = line.trim_end().strip_suffix(is_bar)?.split_once(is_bar)?;
    let parts: Vec<&str> = inside.split(is_bar).filter(|part| !part.is_empty()).collect();
    let cells: Vec<&str> = if parts.iter().all(|part| part.trim().len() <= 2) && parts.len() >= 4 {
        parts.iter().map(|part| part.trim()).collect()
    } else {
        // Each cell of a box has a space before it, and the last also one after it.
        let is_spaced = |part: &&str| {
            part.len() == parts[0].len()
                && part.len() % 2 == 1
                && part.is_ascii()
                && part.bytes().step_by(2).all(|byte| byte == b' ')
        };
        parts.iter().all(is_spaced).then_some(())?;
        parts
            .iter()
            .flat_map(|part| (1..part.len()).step_by(2).map(|at| part[at..=at].trim()))
            .collect()
    };
    let row: Vec<&str> =
        cells.iter().map(|&cell| if cell.is_empty() { "." } else { cell }).collect();
    (row.len() >= 4).then(|| format!("{label} {}", row.join(" ")))
}

/// The first word of a line, and the rest, if that is a whole row.
fn split_label(line: &str, size: usize) -> Option<(&str, &str)> {
    let (label, row) = line.trim_start_matches(is_frame).split_once(is_frame)?;
    (label.len() <= 3 && row.len() < 400 && unframed(row).len() == size).then_some((label, row))
}
