//! Many searches side by side. Their draws are dug and graded together, which fills the vector lanes.

use std::ops::ControlFlow;

use super::GenerateError;
use super::search::{End, PuzzleSearch};
use crate::simd::JOBS_TO_DOUBLE;
use crate::solve::{Puzzle, dig_all};

/// The most draws that one search makes in a round.
const MOST_AHEAD: usize = 6;

/// A fresh puzzle, and the position of the search that drew it.
type Draw = (usize, Puzzle);

/// The puzzle of each search, up to and including the first error. A search whose draws all miss
/// goes on to climb by itself.
pub(super) fn find_all(mut searches: Vec<PuzzleSearch>) -> Vec<Result<Puzzle, GenerateError>> {
    let mut ends: Vec<Option<End>> = searches.iter().map(|_| None).collect();
    let mut drawing: Vec<usize> =
        (0..searches.len()).filter(|&i| searches[i].is_drawing()).collect();
    while !drawing.is_empty() {
        let draws = draw_round(&mut searches, &drawing);
        // Each puzzle keeps its grade for when it is judged.
        let to_grade = draws.iter().filter(|(i, it)| searches[*i].plan.target.needs_grade(it));
        Puzzle::grade_all(to_grade.map(|(_, puzzle)| puzzle));
        for (i, puzzle) in draws {
            if ends[i].is_none() {
                ends[i] = judge_draw(&mut searches[i], puzzle).break_value();
            }
        }
        drawing.retain(|&i| ends[i].is_none() && searches[i].is_drawing());
    }
    until_error(searches.iter_mut().zip(ends).map(|(search, end)| {
        let end = end.unwrap_or_else(|| search.climb_until_end());
        search.result(end)
    }))
}

/// The next draws of the searches at these positions. When few are left, each draws ahead so that
/// the lanes stay full.
fn draw_round(searches: &mut [PuzzleSearch], drawing: &[usize]) -> Vec<Draw> {
    let ahead = (JOBS_TO_DOUBLE / drawing.len()).clamp(1, MOST_AHEAD);
    let each_draw = |&i: &usize| std::iter::repeat_n(i, ahead.min(searches[i].most_ahead()));
    let owners: Vec<usize> = drawing.iter().flat_map(each_draw).collect();
    let digs = owners.iter().map(|&i| searches[i].plan.draw(&mut searches[i].random)).collect();
    owners.into_iter().zip(dig_all(digs)).collect()
}

fn judge_draw(search: &mut PuzzleSearch, puzzle: Puzzle) -> ControlFlow<End> {
    let drawn = search.judge(puzzle)?;
    search.after_draw(drawn).map_continue(drop)
}

/// Collects up to and including the first error.
pub(super) fn until_error<T, E>(results: impl Iterator<Item = Result<T, E>>) -> Vec<Result<T, E>> {
    let mut kept = Vec::with_capacity(results.size_hint().0);
    for result in results {
        kept.push(result);
        if kept.last().is_some_and(Result::is_err) {
            break;
        }
    }
    kept
}
