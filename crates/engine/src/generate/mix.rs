//! Mixes of levels or of efforts: which request each index belongs to.

use super::Request;
use super::span::Span;
use crate::grade::Level;

/// What one part of a mix asks for.
pub(super) type Part = (Option<Level>, Span);

/// Runs of so many puzzles from one part, which repeat.
pub(super) struct Mix {
    /// Each is listed once, however many runs it has.
    pub parts: Vec<Part>,
    runs: Vec<(usize, u64)>,
}

impl Mix {
    /// The mix of a request, or why it makes none.
    pub fn new(request: &Request) -> Result<Self, String> {
        let (noun, asked): (_, Vec<(Part, u64)>) = match (&request.mix[..], &request.efforts[..]) {
            ([], []) => ("level", vec![((None, request.effort), 1)]),
            (levels, []) => {
                let run = |&(level, count)| ((Some(level), request.effort), count);
                ("level", levels.iter().map(run).collect())
            }
            ([] | [_], efforts) => {
                let level = request.mix.first().map(|&(level, _)| level);
                ("effort", efforts.iter().map(|&(span, count)| ((level, span), count)).collect())
            }
            (levels, efforts) => ("effort", in_pairs(levels, efforts)?),
        };
        let total = asked.iter().try_fold(0u64, |total, &(_, count)| total.checked_add(count));
        if total.is_none_or(|total| total == 0) {
            return Err(format!("the {noun} counts must add up to at least 1 and fit 64 bits"));
        }
        let mut mix = Self { parts: Vec::new(), runs: Vec::new() };
        for (part, count) in asked.into_iter().filter(|&(_, count)| count > 0) {
            let known = mix.parts.iter().position(|&other| other == part);
            mix.runs.push((known.unwrap_or(mix.parts.len()), count));
            if known.is_none() {
                mix.parts.push(part);
            }
        }
        Ok(mix)
    }

    /// The part of an index, and how many earlier indices have that part.
    pub fn place(&self, index: u64) -> (usize, u64) {
        let share = |runs: &[(usize, u64)], part: usize| {
            runs.iter().filter(|run| run.0 == part).map(|run| run.1).sum::<u64>()
        };
        let round: u64 = self.runs.iter().map(|run| run.1).sum();
        let (mut run, mut offset) = (0, index % round);
        while offset >= self.runs[run].1 {
            offset -= self.runs[run].1;
            run += 1;
        }
        let part = self.runs[run].0;
        (part, index / round * share(&self.runs, part) + share(&self.runs[..run], part) + offset)
    }
}

/// Each range of efforts with the level that has the same place in its list.
fn in_pairs(levels: &[(Level, u64)], efforts: &[(Span, u64)]) -> Result<Vec<(Part, u64)>, String> {
    if levels.len() != efforts.len() || levels.iter().any(|&(_, count)| count != 1) {
        return Err("a mix of efforts goes with one level, or with one for each range and no counts of levels".into());
    }
    let pair = |(&(level, _), &(span, count))| ((Some(level), span), count);
    Ok(levels.iter().zip(efforts).map(pair).collect())
}
