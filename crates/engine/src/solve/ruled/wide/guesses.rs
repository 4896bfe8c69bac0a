//! Where to split each board: where the contradictions have been, and the candidates are few.

use super::lanes::Lanes;
use super::program::Program;
use super::sweep::Boards;
use crate::sorting::Sort;

/// How much a digit with two places is preferred to a cell with two candidates and as much blame.
const PLACES_BONUS: f32 = 1.3;
/// The choices are ranked again after this many rounds.
const ROUNDS_PER_RANKING: u64 = 4;

/// How to split a board in two. One half keeps only `digit` in the cell, or with `None` the lower
/// half of the cell's candidates. The other half keeps the rest.
#[derive(Clone, Copy)]
pub(super) struct Guess {
    pub cell: u8,
    pub digit: Option<u8>,
}

/// A cell to guess in, on the boards where it has `count` candidates. With `None`, on the boards
/// where it has more than two, and is one of the two places that some digit has in a unit.
#[derive(Clone, Copy)]
struct Choice {
    cell: u8,
    count: Option<usize>,
}

pub(super) struct Guesses {
    choices: Vec<Choice>,
    /// For each choice, the bits of its score in the high half and its index in the low half. The
    /// best is last.
    ranking: Vec<u64>,
    rounds: u64,
}

impl Guesses {
    pub fn new(program: &Program) -> Self {
        let mut choices = Vec::new();
        for &cell in &program.open {
            let counts = (2..=program.marks[cell].len()).map(Some).chain([None]);
            choices.extend(counts.map(|count| Choice { cell, count }));
        }
        Self { choices, ranking: Vec::new(), rounds: 0 }
    }

    /// The best guess for each living board that has an open cell.
    pub fn choose(&mut self, boards: &Boards) -> [Option<Guess>; Lanes::COUNT] {
        if self.rounds.is_multiple_of(ROUNDS_PER_RANKING) {
            self.rank(boards);
        }
        self.rounds += 1;
        let (mut guesses, mut undecided) = ([None; Lanes::COUNT], boards.alive);
        for &ranked in self.ranking.iter().rev() {
            let Choice { cell, count } = self.choices[ranked as u32 as usize];
            let more_than = &boards.more_than[usize::from(cell)];
            let mut decide = |lanes: Lanes, digit: Option<u8>| {
                if !(lanes & undecided).is_empty() {
                    (lanes & undecided)
                        .iter()
                        .for_each(|lane| guesses[lane] = Some(Guess { cell, digit }));
                    undecided &= !lanes;
                }
            };
            match count {
                Some(count) => decide(more_than[count - 1] - more_than[count], None),
                None => boards.program.marks[cell].iter().for_each(|digit| {
                    let is_paired = boards.paired[usize::from(boards.program.plane(cell, digit))];
                    decide(is_paired & more_than[2], Some(digit));
                }),
            }
            if undecided.is_empty() {
                break;
            }
        }
        guesses
    }

    fn rank(&mut self, boards: &Boards) {
        self.ranking.clear();
        self.ranking.extend((0..).zip(&self.choices).map(|(position, choice)| {
            let score =
                boards.blame[choice.cell] / choice.count.map_or(2.0 / PLACES_BONUS, |it| it as f32);
            // Positive floats are in the order of their bits.
            u64::from(score.to_bits()) << 32 | position
        }));
        self.ranking.order_quickly();
    }
}
