//! How far a puzzle is from what was asked.

use super::Request;
use super::overlaps::comes_apart;
use super::span::Span;
use crate::grade::{Grade, Level};
use crate::guesses::Guesses;
use crate::logic::{Logic, Rating, Technique};
use crate::solve::{Puzzle, Search};

/// The distance that one clue too many or too few adds. No other miss is as large.
const CLUE_MISS: u64 = 10_000;
const LEVEL_MISS: u64 = 200;
/// Added where the grade misses, in which case the slower rating is not worked out.
const GRADE_MISS: u64 = 2_000;
/// Added when a minimal puzzle is wanted, but the puzzle misses in another way and so its spare
/// clues are not counted. It is more than the spare clues of any dug puzzle.
const UNCHECKED_MISS: u64 = 200;
/// The nodes in which the general solver must show that a clue is needed.
const NODES_TO_NEED_CLUE: u64 = 100_000;
/// The budget for rating one puzzle. Running out can reject the puzzle, so what chains take from a
/// budget is part of the recipe.
const RATING_BUDGET: u64 = 1_000_000;
/// In tenths. About one classic draw in thirty takes more guesses than this.
const COMMON_GUESSES: u32 = 60;
/// The tries that are charged when counting a puzzle's guesses gives up.
const UNCOUNTED_TRIES: u64 = 50_000;

#[derive(Clone, Debug)]
pub(super) struct Target {
    pub level: Option<Level>,
    pub effort: Span,
    pub clues: Span,
    /// In tenths.
    pub guesses: Span,
    se: Span,
    technique: Option<Technique>,
    pub minimal: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Miss {
    /// Zero exactly where the puzzle meets the target.
    pub distance: u64,
    /// Whether more clues would bring it nearer.
    pub wants_clues: bool,
    /// What it cost to measure, in tries.
    pub tries: u64,
}

impl Target {
    pub fn new(request: &Request, level: Option<Level>) -> Self {
        Self {
            level,
            effort: request.effort,
            clues: request.clues,
            guesses: request.guesses,
            se: request.se,
            technique: request.technique,
            minimal: request.minimal,
        }
    }

    /// The same difficulty, whatever the clues.
    #[cfg(feature = "completion")]
    pub fn of_any_clues(&self) -> Self {
        Self { clues: Span::ANY, minimal: false, ..self.clone() }
    }

    pub fn miss(&self, puzzle: &Puzzle) -> Miss {
        self.graded_miss(puzzle, self.grade_if_needed(puzzle))
    }

    /// The same, given the grade if it [is needed](Self::needs_grade). The slow tests come last, and
    /// only for a puzzle that passes the others.
    pub fn graded_miss(&self, puzzle: &Puzzle, grade: Option<Grade>) -> Miss {
        let mut miss = self.figures_miss(puzzle, grade);
        if miss.distance == 0 && comes_apart(puzzle) {
            miss.distance = 1;
        } else if miss.distance == 0 && self.minimal {
            miss.distance = self.spare_clues(puzzle);
            miss.tries += if puzzle.clues().geometry().is_classic_9x9() { 2 } else { 20 };
        } else if self.minimal {
            miss.distance += UNCHECKED_MISS;
        }
        miss
    }

    /// How many clues keep a puzzle from being minimal, if it has to be.
    fn spare_clues(&self, puzzle: &Puzzle) -> u64 {
        if !self.minimal {
            return 0;
        }
        // Only the general solver's nodes are part of the recipe, so the others get no limit.
        let geometry = puzzle.clues().geometry();
        let nodes = if geometry.is_classic_9x9() || geometry.has_rules() {
            u64::MAX
        } else {
            NODES_TO_NEED_CLUE
        };
        puzzle.spare_clues(&Search::new().budget(nodes))
    }

    /// The miss in clues, then in the grade, then in the rating and the guesses.
    fn figures_miss(&self, puzzle: &Puzzle, grade: Option<Grade>) -> Miss {
        let clues = puzzle.clues().clue_count() as u32;
        if self.clues.miss(clues) > 0 {
            return Miss {
                distance: CLUE_MISS * u64::from(self.clues.miss(clues)),
                wants_clues: clues < self.clues.low,
                tries: 0,
            };
        }
        match grade.map(|grade| self.level_and_effort_miss(puzzle, grade)) {
            Some(miss) if miss.distance > 0 => {
                Miss { distance: GRADE_MISS + miss.distance, ..miss }
            }
            _ => {
                let (rating, guesses) = (self.rating_miss(puzzle), self.guess_miss(puzzle));
                Miss {
                    distance: rating.distance + guesses.distance,
                    wants_clues: rating.wants_clues || guesses.wants_clues,
                    tries: rating.tries + guesses.tries,
                }
            }
        }
    }

    /// Whether some puzzle would come nearer with more clues.
    pub fn can_be_too_hard(&self) -> bool {
        self.level.is_some_and(|level| level < Level::Extreme)
            || self.clues.low > 0
            || self.effort.high < u32::MAX
            || self.guesses != Span::ANY
            || self.is_rated()
    }

    /// Whether only many guesses make the target rare, so that the search can steer by those alone.
    pub fn is_hard_to_search(&self) -> bool {
        self.guesses.low > COMMON_GUESSES && self.clues.high == u32::MAX && !self.is_rated()
    }

    fn guess_miss(&self, puzzle: &Puzzle) -> Miss {
        if self.guesses == Span::ANY {
            return Miss::default();
        }
        let Some(tenths) = puzzle.guesses().map(Guesses::tenths) else {
            return Miss { distance: 1_000, wants_clues: true, tries: UNCOUNTED_TRIES };
        };
        let per_try = if puzzle.clues().geometry().is_classic_9x9() { 30 } else { 1 };
        Miss {
            distance: self.guesses.relative_miss(tenths),
            wants_clues: tenths > self.guesses.high,
            tries: 1 + u64::from(tenths / per_try),
        }
    }

    /// Whether the puzzle's grade decides how far it is.
    pub fn needs_grade(&self, puzzle: &Puzzle) -> bool {
        (self.level.is_some() || self.effort != Span::ANY)
            && self.clues.miss(puzzle.clues().clue_count() as u32) == 0
    }

    pub fn grade_if_needed(&self, puzzle: &Puzzle) -> Option<Grade> {
        self.needs_grade(puzzle).then(|| puzzle.grade())
    }

    fn level_and_effort_miss(&self, puzzle: &Puzzle, grade: Grade) -> Miss {
        let mut miss = Miss {
            distance: self.effort.relative_miss(grade.effort),
            wants_clues: grade.effort > self.effort.high,
            tries: 0,
        };
        if let Some(level) = self.level.filter(|&level| level != grade.level) {
            let board = puzzle.clues().geometry().board();
            let band = Span::new(level.band_of(board.size, board.cell_count()));
            miss.distance += LEVEL_MISS * (level as u64).abs_diff(grade.level as u64)
                + band.relative_miss(grade.effort);
            miss.wants_clues |= grade.level > level;
        }
        miss
    }

    pub fn is_rated(&self) -> bool {
        self.se != Span::ANY || self.technique.is_some()
    }

    /// The ratings, in tenths, that both the range and the technique allow.
    pub fn ratings(&self) -> Span {
        let Some(own) = self.technique.map(Technique::ratings) else { return self.se };
        Span {
            low: self.se.low.max(own.start().tenths().into()),
            high: self.se.high.min(own.end().tenths().into()),
        }
    }

    /// The miss in rating and technique, from a solve that stops at the highest rating allowed.
    /// Nearest is a solve that used the technique and then got stuck, by the cells left empty.
    /// Farther is one that never used it or is rated too low, by how far the rating falls short.
    fn rating_miss(&self, puzzle: &Puzzle) -> Miss {
        if !self.is_rated() {
            return Miss::default();
        }
        let ratings = self.ratings();
        let attempt = Logic::new()
            .budget(RATING_BUDGET)
            .attempt_up_to(Rating(ratings.high.min(u16::MAX.into()) as u16), puzzle);
        let short = u64::from(ratings.miss(attempt.rated.se.tenths().into()));
        let left =
            (puzzle.clues().digits().len() - puzzle.clues().clue_count() - attempt.placed) as u64;
        let distance = match self.technique {
            Some(technique) if attempt.rated.technique == Some(technique) && short == 0 => left,
            None if short == 0 => left,
            Some(technique) if attempt.rated.techniques.contains(&technique) => 300 + left,
            _ => 600 + short * 5,
        };
        Miss { distance, wants_clues: !attempt.finished, tries: 2 + attempt.work / 20 }
    }

    /// A puzzle in the terms of a request, for the message that says how near a search came.
    pub fn describe(&self, puzzle: &Puzzle) -> String {
        let grade = puzzle.grade();
        if comes_apart(puzzle) && self.figures_miss(puzzle, Some(grade)).distance == 0 {
            return "a grid that can be solved alone".into();
        }
        let rated = self.is_rated().then(|| puzzle.rate().ok()).flatten();
        let rating = rated
            .and_then(|rated| Some(format!(", SE {} ({})", rated.se, rated.technique?)))
            .unwrap_or_default();
        let guesses = (self.guesses != Span::ANY).then(|| puzzle.guesses()).flatten();
        let guesses = guesses.map(|guesses| format!(", {guesses} guesses")).unwrap_or_default();
        let spare = match self.spare_clues(puzzle) {
            0 => String::new(),
            spare => format!(" ({spare} to spare)"),
        };
        format!(
            "{} clues{spare}, effort {}, level {}{rating}{guesses}",
            puzzle.clues().clue_count(),
            grade.effort,
            grade.level
        )
    }
}
