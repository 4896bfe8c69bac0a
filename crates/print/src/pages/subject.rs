//! Small puzzles that have the same rules as those that they introduce.

use std::collections::{BTreeMap, BTreeSet};

use engine::internal::{Kind, Rule, name_for};
use engine::{Geometry, Grid, Level, Puzzle, Request, Variant};

/// How many puzzles of each size are tried.
const TRIES: usize = 20;

/// The puzzles of a section that one example can introduce.
pub(super) struct Subject {
    /// The generator whose puzzles are most like them.
    pub variant: Variant,
    /// Whether some have rules that no generator makes.
    pub lacks_rules: bool,
    /// The rules on the whole grid that they all have, such as `all-white`.
    on_whole_grid: Vec<Rule>,
    /// The kinds of rule that any of them has. A kropki may have dots of only one colour.
    kinds: BTreeSet<&'static Kind>,
}

impl Subject {
    /// The puzzles are grouped by their rules, since a variant's name may say less.
    pub fn all_in(puzzles: impl IntoIterator<Item = Puzzle>) -> Vec<Self> {
        let mut subjects = BTreeMap::new();
        for own in puzzles.into_iter().map(|puzzle| Self::of(puzzle.clues().geometry())) {
            let (lacks_rules, on_whole_grid) = (own.lacks_rules, own.on_whole_grid.clone());
            let kinds = own.kinds.clone();
            let shared = subjects.entry(own.variant).or_insert(own);
            shared.kinds.extend(kinds);
            shared.lacks_rules |= lacks_rules;
            shared.on_whole_grid.retain(|rule| on_whole_grid.contains(rule));
        }
        subjects.into_values().collect()
    }

    fn of(geometry: &Geometry) -> Self {
        let (board, list) = (geometry.board().variant, geometry.rule_list());
        let name = (board == Variant::Classic && !list.is_empty())
            .then(|| name_for(list, geometry.size()))
            .filter(|&name| name != Variant::Custom);
        Self {
            variant: name.unwrap_or(board),
            lacks_rules: name.is_none() && !list.is_empty(),
            on_whole_grid: list.iter().filter(|rule| rule.cells.is_empty()).cloned().collect(),
            kinds: list.iter().map(|rule| rule.kind).collect(),
        }
    }

    /// Easy puzzles, the smallest first. Overlapping grids have no small form.
    pub fn small_puzzles(&self) -> impl Iterator<Item = Puzzle> {
        // The regions of a 4x4 jigsaw hardly differ from rows and boxes.
        let smallest = if self.variant == Variant::Jigsaw { 5 } else { 4 };
        let request = Request::new("example").variant(self.variant).level(Level::Easy);
        let sizes = (smallest..=9).filter(|_| !self.variant.is_overlapping());
        let generators = sizes.filter_map(move |size| request.clone().size(size).generator().ok());
        let drawn =
            generators.flat_map(|generator| Vec::from_iter(generator.iter().take(TRIES).flatten()));
        drawn.filter_map(|puzzle| self.fitted(puzzle))
    }

    /// The puzzle with only this subject's kinds of rule and its whole-grid rules, and with any
    /// further clues that it then needs. Nothing, if its solution breaks those rules.
    fn fitted(&self, puzzle: Puzzle) -> Option<Puzzle> {
        let own = puzzle.clues().geometry();
        let is_kept = |rule: &&Rule| !rule.cells.is_empty() && self.kinds.contains(rule.kind);
        let drawn = own.rule_list().iter().filter(is_kept);
        let list: Vec<Rule> = drawn.chain(&self.on_whole_grid).cloned().collect();
        if list.is_empty() {
            return (!own.has_rules()).then_some(puzzle);
        }
        let geometry = own.with_rules(own.variant(), list).ok()?;
        let made_of = |digits: &[u8]| Puzzle::new(Grid::from_digits(digits, &geometry).ok()?).ok();
        let (mut clues, solution) = (puzzle.clues().digits().to_vec(), puzzle.solution().digits());
        made_of(solution)?;
        made_of(&clues).or_else(|| {
            (0..clues.len()).find_map(|cell| {
                clues[cell] = solution[cell];
                made_of(&clues)
            })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_example_has_the_rules_on_the_whole_grid_that_its_puzzles_share() {
        let solution = "1234341221434321";
        let puzzle = |constraints: &str| {
            let board = Geometry::new(4, Variant::Classic).unwrap();
            let geometry = board.with_constraints(Variant::Killer, constraints).unwrap();
            let digits = Vec::from_iter(solution.bytes().map(|symbol| symbol - b'0'));
            Puzzle::new(Grid::from_digits(&digits, &geometry).unwrap()).unwrap()
        };
        let subjects = Subject::all_in([puzzle("white r1c1 r1c2"), puzzle("black r1c1 r1c2")]);
        let [dots] = &subjects[..] else { panic!("both are kropki puzzles, whatever their name") };
        let example = dots.small_puzzles().next().unwrap().clues().geometry().constraints();
        assert!(example.contains("white") && !example.contains("all-"), "{example}");

        let [black] = &Subject::all_in([puzzle("black r1c1 r1c2")])[..] else { panic!() };
        let example = black.small_puzzles().next().unwrap().clues().geometry().constraints();
        assert!(example.contains("black") && !example.contains("white"), "{example}");

        let kings = Subject {
            on_whole_grid: vec![Rule::new(&engine::internal::kinds::ANTI_KING, [])],
            ..Subject::of(&Geometry::default())
        };
        assert!(kings.small_puzzles().all(|it| it.clues().geometry().constraints() == "anti-king"));
    }
}
