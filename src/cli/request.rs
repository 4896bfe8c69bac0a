//! The flags that say which puzzles to make.

use std::ops::{Bound, RangeInclusive};
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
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
    /// Put clues in exactly the cells marked in this file or text: # for a clue, . for a blank
    #[arg(long, value_name = "FILE", value_parser = pattern)]
    pattern: Option<Pattern>,
    /// Rows and columns: 4, 6, 8, 9, 12 or 16; for a jigsaw, 4 to 9 [default: 9]
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    /// x adds both diagonals; jigsaw has irregular regions in place of boxes
    #[arg(long, default_value_t, value_parser = one_of(Variant::ALL, Variant::name))]
    pub variant: Variant,
    /// Give up on a puzzle after about this many tries
    #[arg(long, value_name = "TRIES", default_value_t = Request::DEFAULT_BUDGET, value_parser = clap::value_parser!(u64).range(1..))]
    pub budget: u64,
}

/// Levels in order, each with its count if one was given.
#[derive(Clone)]
struct Mix(Vec<(Level, Option<u64>)>);

impl RequestArgs {
    pub fn is_rated(&self) -> bool {
        self.se.is_some() || self.technique.is_some()
    }

    pub fn is_classic_9x9(&self) -> bool {
        self.size.or(self.pattern.as_ref().map(Pattern::size)).is_none_or(|size| size == 9)
            && self.variant == Variant::Classic
    }

    /// The options that are not at their defaults, each in one spelling.
    pub fn flags(&self) -> Vec<(&'static str, String)> {
        let spell = |range: &RangeInclusive<u32>, number: fn(u32) -> String| {
            let end = |end: u32, open: u32| if end == open { String::new() } else { number(end) };
            format!("{}..{}", end(*range.start(), 0), end(*range.end(), u32::MAX))
        };
        let whole = |range: &RangeInclusive<u32>| spell(range, |number| number.to_string());
        let mix: Vec<String> =
            self.counts().map(|(level, count)| format!("{level}={count}")).collect();
        let all = [
            (
                "level",
                self.level.as_ref().map(|levels| {
                    if let [(level, _)] = levels.0[..] { level.to_string() } else { mix.join(",") }
                }),
            ),
            ("effort", self.effort.as_ref().map(whole)),
            ("clues", self.clues.as_ref().map(whole)),
            (
                "se",
                self.se.as_ref().map(|range| {
                    spell(range, |tenths| Rating::from_tenths(tenths as u16).to_string())
                }),
            ),
            ("technique", self.technique.map(|technique| technique.to_string())),
            ("symmetry", (self.symmetry != Symmetry::None).then(|| self.symmetry.to_string())),
            ("pattern", self.pattern.as_ref().map(|pattern| pattern.to_string())),
            ("size", self.size.filter(|&size| size != 9).map(|size| size.to_string())),
            ("variant", (self.variant != Variant::Classic).then(|| self.variant.to_string())),
        ];
        all.into_iter().filter_map(|(flag, value)| Some((flag, value?))).collect()
    }

    /// How many puzzles the level mix asks for.
    pub fn implied_count(&self) -> u64 {
        self.counts().fold(0, |total: u64, (_, count)| total.saturating_add(count)).max(1)
    }

    fn counts(&self) -> impl Iterator<Item = (Level, u64)> {
        self.level.iter().flat_map(|mix| &mix.0).map(|&(level, count)| (level, count.unwrap_or(1)))
    }

    pub fn request(&self, seed: &str) -> Request {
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
            .fold(request, Request::se);
        let request = self.technique.into_iter().fold(request, Request::technique);
        let request = self.clues.clone().into_iter().fold(request, Request::clues);
        let request = self.pattern.clone().into_iter().fold(request, Request::pattern);
        self.size.into_iter().fold(request, Request::size)
    }
}

fn pattern(text: &str) -> Result<Pattern> {
    if !Path::new(text).exists() && text.chars().all(|c| "#.".contains(c) || c.is_whitespace()) {
        return Ok(text.parse()?);
    }
    read_small_file(text.as_ref())
        .and_then(|picture| Ok(picture.parse()?))
        .map_err(|error| anyhow!("{error:#}"))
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
