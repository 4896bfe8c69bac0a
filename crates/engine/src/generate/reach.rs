//! Requests that a search would spend its whole budget on. Unlike those in `feasible`, they are known by
//! measurement and not by proof, so a budget above the default lets the search try.

use super::plan::Plan;
use super::span::Span;
use super::{GenerateError, Request};
use crate::grade::Level::{self, Expert, Extreme, Hard};
use crate::grid::Variant::{self, *};

/// At a size, the variants that do not reach a level.
type Gap = (usize, Level, &'static [Variant]);

/// The gaps of puzzles that are not designed. List one only if no seed is known to give a puzzle
/// there, since released seeds must go on working.
const GAPS: [Gap; 5] = [
    (4, Hard, &[Killer, Kropki, GreaterThan]),
    (4, Expert, &[Killer, Jigsaw]),
    (4, Extreme, &[Killer, Jigsaw, GreaterThan]),
    (6, Expert, &[AntiKnight]),
    (6, Extreme, &[AntiKnight]),
];
/// A near gap, where one seed in about fifty gives a puzzle. So the level is not offered, and not refused.
const RARE: Gap = (6, Extreme, &[OddEven]);
/// The gaps of designed puzzles, in place of [`GAPS`]. A mix has a gap where all its variants do.
const DESIGNED_GAPS: [Gap; 2] = [
    (6, Expert, &[AntiKnight]),
    (6, Extreme, &[X, Jigsaw, AntiKnight, AntiKing, OddEven, Consecutive, Xv, XSum, Palindrome]),
];

/// For each level, the most clues that a designed 9x9 can have: with cages, and without. `hard` has
/// fewer than `expert`, because no trial adds to its effort.
const MOST_CLUES: [[usize; 2]; 5] = [[70, 70], [42, 66], [17, 33], [22, 45], [22, 45]];
/// With fewer blanks, a large grid hardly ever has a second solution for its rules to rule out.
const FEWEST_BLANKS: usize = 5;

impl Request {
    /// The levels that can be asked for with the other options, in rising order. A menu should offer
    /// only these, since a request for another is refused or nearly always fails.
    ///
    /// ```
    /// # use ninefold_engine as ninefold;
    /// use ninefold::{Level, Request, Variant};
    ///
    /// let small_killers = Request::new(1).variant(Variant::Killer).size(4);
    /// assert_eq!(small_killers.reachable_levels(), [Level::Easy, Level::Medium]);
    /// ```
    pub fn reachable_levels(&self) -> Vec<Level> {
        let is_reached = |&level: &Level| {
            Plan::new(self, Some(level)).is_ok()
                && reaches(self, level)
                && !is_in(self, level, &RARE)
        };
        Level::ALL.iter().copied().filter(is_reached).collect()
    }
}

pub(super) fn check(request: &Request, level: Option<Level>) -> Result<(), GenerateError> {
    let level = level.unwrap_or(Level::Easy);
    if reaches(request, level) {
        return Ok(());
    }
    let (size, name, most) = (request.size, request.variant_name(), most_clues(request, level));
    let reason = if fewest_clues(request) > most_clues(request, Level::Easy) {
        let most = most_clues(request, Level::Easy);
        format!(
            "with more than {most} clues, a {size}x{size} hardly ever needs the rules of {name}"
        )
    } else {
        let levels = Vec::from_iter(request.reachable_levels().into_iter().map(Level::name));
        let clues = if fewest_clues(request) > most {
            format!(" with more than {most} clues")
        } else {
            String::new()
        };
        format!(
            "a {size}x{size} {name}{clues} does not reach {level}: choose from {}",
            levels.join(", ")
        )
    };
    Err(GenerateError::Impossible(reason))
}

fn reaches(request: &Request, level: Level) -> bool {
    request.budget > Request::DEFAULT_BUDGET
        || request.draft.is_some()
        || fewest_clues(request) <= most_clues(request, level) && !has_gap(request, level)
}

fn has_gap(request: &Request, level: Level) -> bool {
    let gaps: &[Gap] = if request.get_designed() { &DESIGNED_GAPS } else { &GAPS };
    // These options steer the search in other ways, which were not measured.
    let is_steered = request.effort != Span::ANY || request.minimal;
    !is_steered && gaps.iter().any(|gap| is_in(request, level, gap))
}

fn is_in(request: &Request, level: Level, &(size, missing, variants): &Gap) -> bool {
    (size, missing) == (request.size, level) && request.parts.iter().all(|it| variants.contains(it))
}

fn fewest_clues(request: &Request) -> usize {
    request.pattern.as_ref().map_or(request.clues.low as usize, |pattern| pattern.cells.len())
}

fn most_clues(request: &Request, level: Level) -> usize {
    let cells = request.size.pow(2);
    if request.get_designed() {
        MOST_CLUES[level as usize][usize::from(!request.parts.contains(&Killer))] * cells / 81
    } else if request.variant.has_constraints() && request.size == 9 && request.pattern.is_none() {
        cells - FEWEST_BLANKS
    } else {
        usize::MAX
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_level_is_listed_if_and_only_if_it_can_be_asked_for() {
        for (&variant, size) in Variant::ALL.iter().flat_map(|it| [4, 6, 9].map(|size| (it, size)))
        {
            let request = Request::new(1).variant(variant).size(size);
            let is_accepted = |&level: &Level| request.clone().level(level).generator().is_ok();
            let mut accepted = Vec::from_iter(Level::ALL.iter().copied().filter(is_accepted));
            accepted.retain(|&level| (variant, size, level) != (OddEven, 6, Extreme));
            assert_eq!(request.reachable_levels(), accepted, "{request:?}");
        }
    }

    #[test]
    fn every_level_that_is_listed_for_a_4x4_is_made() {
        for &variant in Variant::ALL {
            let request = Request::new(1).variant(variant).size(4);
            for level in request.reachable_levels() {
                let puzzle = request.clone().level(level).generator().unwrap().puzzle(0);
                assert_eq!(puzzle.unwrap().grade().level, level);
            }
        }
    }

    #[test]
    fn what_is_out_of_reach_is_refused_unless_the_budget_is_raised() {
        let of = |variant| Request::new(1).variant(variant);
        for (request, reason) in [
            (
                of(Killer).size(4).level(Hard),
                "a 4x4 killer does not reach hard: choose from easy, medium",
            ),
            (
                of(Killer).clues(30..).level(Hard),
                "killer with more than 17 clues does not reach hard",
            ),
            (of(Thermo).clues(77..=77), "with more than 76 clues"),
            (
                of(X).variants([OddEven, AntiKnight]).size(6).level(Extreme),
                "does not reach extreme",
            ),
        ] {
            assert!(request.generator().unwrap_err().to_string().contains(reason), "{request:?}");
            assert!(request.budget(Request::DEFAULT_BUDGET + 1).generator().is_ok());
        }
    }
}
