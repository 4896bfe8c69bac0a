//! The flags that say which puzzles to make.

use std::ops::{Bound, RangeInclusive};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use ninefold::{Level, Pattern, Rating, Request, Symmetry, Technique, Variant};

use super::input::read_small_file;
use super::one_of;

#[derive(clap::Args)]
#[command(next_help_heading = "Which puzzles")]
pub struct RequestArgs {
    /// easy, medium, hard, expert or extreme; or a mix in order, such as easy=50,medium=30,hard=20
    #[arg(long, value_name = "LEVEL", value_parser = mix)]
    level: Option<Mix>,
    /// The effort: A..B, A.. or ..B
    #[arg(long, value_name = "RANGE", value_parser = whole_range)]
    effort: Option<RangeInclusive<u32>>,
    /// The number of clues: N, A..B, A.. or ..B [default: minimal; 36..38 for easy]
    #[arg(long, value_name = "RANGE", value_parser = whole_range)]
    clues: Option<RangeInclusive<u32>>,
    /// The rating on the Sudoku Explainer scale, such as 4.2..6.5 or 9.0..
    #[arg(long, value_name = "RANGE", value_parser = rating_range)]
    se: Option<RangeInclusive<u32>>,
    /// The solve uses this technique, such as x-wing, and nothing harder
    #[arg(long, value_name = "NAME", hide_possible_values = true, ignore_case = true, value_parser = one_of(Technique::ALL, Technique::name))]
    technique: Option<Technique>,
    /// The symmetry of the clues' positions
    #[arg(long, default_value_t, value_parser = one_of(Symmetry::ALL, Symmetry::name))]
    symmetry: Symmetry,
    /// Put clues in exactly the cells marked in this file: rows of # for a clue and . for a blank
    #[arg(long, value_name = "FILE")]
    pattern: Option<PathBuf>,
    /// Rows and columns: 4, 6, 8, 9, 12 or 16; for a jigsaw, 4 to 9 [default: 9]
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    /// x adds both diagonals; jigsaw has irregular regions in place of boxes
    #[arg(long, default_value_t, value_parser = one_of(Variant::ALL, Variant::name))]
    pub variant: Variant,
    /// Give up on a puzzle after about this many tries
    #[arg(long, value_name = "TRIES", default_value_t = Request::DEFAULT_BUDGET, value_parser = clap::value_parser!(u64).range(1..))]
    budget: u64,
}

/// Levels in order, each with its count if one was given.
#[derive(Clone)]
struct Mix(Vec<(Level, Option<u64>)>);

impl RequestArgs {
    pub fn is_rated(&self) -> bool {
        self.se.is_some() || self.technique.is_some()
    }

    /// How many puzzles the level mix asks for.
    pub fn implied_count(&self) -> u64 {
        self.counts().fold(0, |total: u64, (_, count)| total.saturating_add(count)).max(1)
    }

    fn counts(&self) -> impl Iterator<Item = (Level, u64)> {
        self.level.iter().flat_map(|mix| &mix.0).map(|&(level, count)| (level, count.unwrap_or(1)))
    }

    pub fn request(&self, seed: &str) -> Result<Request> {
        let request = Request::new(seed)
            .levels(self.counts())
            .symmetry(self.symmetry)
            .variant(self.variant)
            .budget(self.budget);
        let request = self.effort.clone().into_iter().fold(request, Request::effort);
        let rating = |&tenths: &u32| {
            u16::try_from(tenths)
                .map_or(Bound::Unbounded, |tenths| Bound::Included(Rating::from_tenths(tenths)))
        };
        let request = self
            .se
            .iter()
            .map(|range| (rating(range.start()), rating(range.end())))
            .fold(request, Request::rating);
        let request = self.technique.into_iter().fold(request, Request::technique);
        let request = self.clues.clone().into_iter().fold(request, Request::clues);
        let request = self.pattern()?.into_iter().fold(request, Request::pattern);
        Ok(self.size.into_iter().fold(request, Request::size))
    }

    fn pattern(&self) -> Result<Option<Pattern>> {
        let Some(path) = &self.pattern else { return Ok(None) };
        read_small_file(path)?.parse().map(Some).with_context(|| path.display().to_string())
    }
}

fn mix(text: &str) -> Result<Mix> {
    let part = |part: &str| -> Result<(Level, Option<u64>)> {
        Ok(match part.split_once('=') {
            Some((level, count)) => (
                level.parse()?,
                Some(count.trim().parse().with_context(|| format!("{count:?} is not a count"))?),
            ),
            None => (part.parse()?, None),
        })
    };
    text.split(',').map(part).collect::<Result<_>>().map(Mix)
}

fn whole_range(text: &str) -> Result<RangeInclusive<u32>> {
    range(text, |end| end.parse().ok())
}

fn rating_range(text: &str) -> Result<RangeInclusive<u32>> {
    range(text, |end| end.parse().ok().map(|rating: Rating| rating.tenths().into()))
}

/// `N`, `A..B`, `A..` or `..B`. Both ends are included.
fn range(text: &str, number: fn(&str) -> Option<u32>) -> Result<RangeInclusive<u32>> {
    ensure!(!text.trim().is_empty(), "the range is empty");
    let (low, high) =
        text.split_once("..=").or_else(|| text.split_once("..")).unwrap_or((text, text));
    let end = |end: &str, open: u32| match end.trim() {
        "" => Ok(open),
        end => number(end).with_context(|| {
            format!("{end:?} is not a number that fits here: write N, A..B, A.. or ..B")
        }),
    };
    let (low, high) = (end(low, 0)?, end(high, u32::MAX)?);
    ensure!(low <= high, "the range runs backwards");
    Ok(low..=high)
}
