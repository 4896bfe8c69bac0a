//! Choosing among the likely readings of a grid, and deciding whether the choice is sure.
//!
//! Most misreadings of a digit leave no solution or several, so the solver rules them out. A missed
//! clue often leaves a puzzle. So the choice is sure only if all the other puzzles among the readings
//! are together far less likely.

use engine::{Cell, Diagnosis, Geometry, Grid, Search, Status};

/// Costs are natural logarithms of how much less likely a reading is than the likeliest. No dearer
/// reading is tried.
const DEAREST: f32 = 11.0;
const MOST_READINGS: usize = 600;
/// The highest cost of a reading that can be sure. A dearer one may be a puzzle only by chance, when
/// the picture shows a variant or a misprint.
const DEAREST_ANSWER: f32 = 4.0;
/// The other puzzles together may be at most this share as likely as the chosen one.
const MOST_RIVALRY: f32 = 0.03;
/// A cell is doubtful if another reading of it costs less.
const DOUBTFUL: f32 = 5.0;

/// For one cell, the natural logarithm of the chance of no clue, and of each digit as a clue.
pub(crate) type Chances = Vec<f32>;

pub(crate) struct Choice {
    pub clues: Vec<u8>,
    pub solution: Option<Vec<u8>>,
    /// That of the clues.
    pub status: Status,
    pub is_sure: bool,
    pub doubtful: Vec<Cell>,
}

pub(crate) fn choose(cells: &[Chances], geometry: &Geometry) -> Choice {
    let readings = likely_readings(cells);
    let grid =
        |(_, digits): &(f32, Vec<u8>)| Grid::from_digits(digits, geometry).expect("they fit");
    let outcomes = Search::new().run_all(readings.iter().map(grid).collect());
    let both = readings.iter().zip(&outcomes);
    let puzzles =
        Vec::from_iter(both.filter(|it| it.1.puzzle().is_some()).map(|(reading, _)| reading));
    let (best, status, rivals) = match puzzles.split_first() {
        Some((&best, rivals)) if best.0 <= DEAREST_ANSWER => {
            (best, Status::Unique, rivals.to_vec())
        }
        _ => (&readings[0], outcomes[0].status(), readings.iter().collect()),
    };
    let (cost, clues) = best.clone();
    let rivalry: f32 = rivals.iter().map(|rival| (cost - rival.0).exp()).sum();
    // Where the list of readings was cut short, a likely rival may be missing from it.
    let is_complete =
        readings.len() < MOST_READINGS || readings[MOST_READINGS - 1].0 > cost + DOUBTFUL;
    let is_sure = status == Status::Unique && rivalry <= MOST_RIVALRY && is_complete;
    let has_rival = |cell: usize| {
        let near = if is_complete { rivals.clone() } else { readings.iter().collect() };
        !is_sure && near.iter().any(|it| it.0 < cost + DOUBTFUL && it.1[cell] != clues[cell])
    };
    // One of two digits that clash is misread, however clear both seem.
    let clashing = match (status == Status::Clash).then(|| outcomes[0].diagnosis()).flatten() {
        Some(Diagnosis::Clash { cells, .. }) => cells.to_vec(),
        _ => Vec::new(),
    };
    let is_doubtful = |(index, cell): &(usize, Cell)| has_rival(*index) || clashing.contains(cell);
    let doubtful = geometry.cells().enumerate().filter(is_doubtful).map(|it| it.1).collect();
    let chosen = readings.iter().zip(&outcomes).find(|(reading, _)| reading.1 == clues);
    let solution = chosen.and_then(|it| it.1.puzzle()).map(|it| it.solution().digits().to_vec());
    Choice { clues, solution, status, is_sure, doubtful }
}

/// The cheapest readings with their costs, in rising order.
fn likely_readings(cells: &[Chances]) -> Vec<(f32, Vec<u8>)> {
    let mut readings = vec![(0.0, Vec::new())];
    for chances in cells {
        let highest = chances.iter().copied().fold(f32::MIN, f32::max);
        let mut longer = Vec::new();
        for (digit, chance) in (0..).zip(chances) {
            let with_digit =
                readings.iter().map(|(cost, digits)| (cost + highest - chance, digits));
            let cheap = with_digit.take_while(|(cost, _)| *cost <= DEAREST);
            longer.extend(cheap.map(|(cost, digits)| (cost, [digits, &[digit][..]].concat())));
        }
        longer.sort_by(|a, b| a.0.total_cmp(&b.0));
        longer.truncate(MOST_READINGS);
        readings = longer;
    }
    readings
}
