//! The waves of many classic 9x9 puzzles at once.
//!
//! In each step, every lane makes its cheapest wave. Scalar code then counts the waves, makes an
//! advanced one for each lane that had none, and refills the lanes that are done.

use super::advanced::AdvancedWaves;
use super::boxes::Boxes;
use super::wave::{Wave, WaveKind};
use crate::grid::{Candidate, Marks, bits};
use crate::simd::{Backend, MAX_LANES, Task, Vector};
use crate::solve::Puzzle;

/// The kinds of wave that the lanes make themselves, and last a stand-in for the advanced ones.
const KINDS: [WaveKind; 6] = [
    WaveKind::RegionSingle,
    WaveKind::PointedSingle,
    WaveKind::LineSingle,
    WaveKind::NakedSingle,
    WaveKind::LockedCandidates,
    WaveKind::Subset,
];

/// Tells of each wave with the position of its puzzle. Each puzzle's waves come in order.
pub(super) fn waves_of_all(backend: Backend, puzzles: &[&Puzzle], tell: impl FnMut(usize, Wave)) {
    backend.run(Solves { backend, puzzles, tell });
}

struct Solves<'a, F> {
    backend: Backend,
    puzzles: &'a [&'a Puzzle],
    tell: F,
}

#[derive(Default)]
struct Lane<'a> {
    position: usize,
    empty: u32,
    advanced: Option<Box<AdvancedWaves<'a, u8>>>,
}

impl<'a, F: FnMut(usize, Wave)> Task for Solves<'a, F> {
    #[inline(always)]
    fn run<V: Vector>(mut self) {
        let (mut marks, mut placed) = (Boxes::<V>::none(), Boxes::none());
        let mut lanes: [Lane; MAX_LANES] = Default::default();
        let mut waiting = self.puzzles.iter().enumerate();
        let (mut busy, mut removed) = (0u32, Vec::new());
        let mut vacant = u32::MAX >> (32 - V::LANES);
        loop {
            busy &= !vacant;
            for lane in bits(vacant).map(|lane| lane % V::LANES) {
                let Some((position, puzzle)) = waiting.find(|(_, p)| p.clues() != p.solution())
                else {
                    break;
                };
                let empty = 81 - puzzle.clues().clue_count() as u32;
                lanes[lane] = Lane { position, empty, advanced: None };
                marks.open_lane(lane);
                placed.set_lane(lane, puzzle.clues().digits());
                busy |= 1 << lane;
            }
            if busy == 0 {
                return;
            }
            marks.fill(&placed);
            let kinds = cheapest_waves(&mut marks, &mut placed, busy);
            let filled = placed.in_boxes();
            vacant = 0;
            for lane in bits(busy).map(|lane| lane % V::LANES) {
                let state = &mut lanes[lane];
                let mut wave =
                    Wave { kind: KINDS[kinds.lane(lane) as usize], empty: state.empty, depth: 0 };
                if wave.kind == WaveKind::Subset {
                    (wave.kind, wave.depth) =
                        self.advanced_wave(state, &marks.lane_marks(lane), &mut removed);
                    for candidate in removed.drain(..) {
                        marks.remove_in_lane(lane, candidate);
                    }
                }
                (self.tell)(state.position, wave);
                for band in &filled {
                    state.empty -= band.lane(lane).count_ones();
                }
                vacant |= u32::from((state.empty == 0) | (wave.kind == WaveKind::Beyond)) << lane;
            }
        }
    }
}

impl<'a, F> Solves<'a, F> {
    fn advanced_wave(
        &self,
        lane: &mut Lane<'a>,
        marks: &Marks,
        removed: &mut Vec<Candidate>,
    ) -> (WaveKind, u32) {
        let puzzle = self.puzzles[lane.position];
        let start =
            || AdvancedWaves::new(self.backend, puzzle.clues().layout(), puzzle.solution()).into();
        lane.advanced.get_or_insert_with(start).next(marks, removed)
    }
}

/// Finds each lane's wave, and gives its position in [`KINDS`]. Singles go to `placed`, and locked
/// candidates leave `marks` at once. A kind is looked for only if some busy lane has none cheaper.
#[inline(always)]
fn cheapest_waves<V: Vector>(marks: &mut Boxes<V>, placed: &mut Boxes<V>, busy: u32) -> V {
    let outright;
    (*placed, outright) = marks.cross_hatched();
    // A mask of all ones is -1, so each kind that a lane lacks takes it on to the next.
    let mut lacking = placed.any().is_zero();
    let mut kinds = V::splat(0) - outright.is_zero() - lacking;
    if !lacking.zero_lanes() & busy != 0 {
        let singles = marks.line_singles();
        placed.add(&singles, lacking);
        lacking = lacking & singles.any().is_zero();
        kinds = kinds - lacking;
    }
    if !lacking.zero_lanes() & busy != 0 {
        let singles = marks.naked_singles();
        placed.add(&singles, lacking);
        lacking = lacking & singles.any().is_zero();
        kinds = kinds - lacking;
    }
    if !lacking.zero_lanes() & busy != 0 {
        let locked_out = marks.locked_out();
        marks.remove(&locked_out, lacking);
        kinds = kinds - (lacking & locked_out.any().is_zero());
    }
    kinds
}
