//! From rules to primitives.

use std::collections::HashSet;

use super::relation::Pairs;
use super::{ConstraintError, Group, Kind, Mask, Relation, Rule, Rules, Sum};
use crate::cells::{CellSet, DigitSet, Layout};

/// What a kind of rule adds its primitives to.
pub(crate) struct Compiler<'a> {
    all: &'a [Rule],
    /// The position of the rule that is being compiled.
    rule: usize,
    rules: Rules,
}

impl Compiler<'_> {
    pub(super) fn run(base: &Layout, list: Vec<Rule>) -> Result<Rules, ConstraintError> {
        let rules = Rules {
            size: base.size,
            list: Vec::new(),
            masks: Vec::new(),
            groups: Vec::new(),
            relations: Vec::new(),
            sums: Vec::new(),
            peers: base.cells().map(|cell| base.peer_set(cell)).collect(),
        };
        let mut compiler = Compiler { all: &list, rule: 0, rules };
        // A rule on the whole grid is large, so repeating it must cost nothing.
        let mut whole_grid = HashSet::new();
        for (position, rule) in list.iter().enumerate() {
            if !rule.cells.is_empty() || whole_grid.insert(rule.kind) {
                compiler.rule = position;
                (rule.kind.compile)(rule, &mut compiler)
                    .map_err(|cause| ConstraintError::of(rule, base.size, cause))?;
            }
        }
        let mut rules = compiler.rules;
        for relation in &mut rules.relations {
            if rules.peers[usize::from(relation.cells[0])].contains(relation.cells[1]) {
                relation.pairs = relation.pairs.unequal();
            }
        }
        Ok(Rules { list, ..rules })
    }

    /// The number of digits.
    pub fn size(&self) -> usize {
        self.rules.size
    }

    pub fn mask(&mut self, cells: &[u8], digits: DigitSet) {
        let rule = self.rule;
        self.rules.masks.extend(cells.iter().map(|&cell| Mask { cell, digits, rule }));
    }

    pub fn group(&mut self, cells: &[u8]) -> Result<(), String> {
        if cells.len() > self.size() {
            return Err(format!("{} cells cannot hold different digits", cells.len()));
        }
        let set: CellSet = cells.iter().copied().collect();
        for &cell in cells {
            self.rules.peers[usize::from(cell)] |= set - CellSet::of(cell);
        }
        self.rules.groups.push(Group { cells: set, rule: self.rule });
        Ok(())
    }

    /// In each pair of cells, the first digit and the second must pass the test.
    pub fn relate(
        &mut self,
        pairs_of_cells: impl IntoIterator<Item = [u8; 2]>,
        allows: impl Fn(u8, u8) -> bool,
    ) {
        let (pairs, rule) = (Pairs::new(self.size(), allows), self.rule);
        let relations = pairs_of_cells.into_iter().map(|cells| Relation { cells, pairs, rule });
        self.rules.relations.extend(relations);
    }

    /// A cell that comes twice has its weights added.
    pub fn sum(
        &mut self,
        terms: impl IntoIterator<Item = (u8, i32)>,
        total: i32,
    ) -> Result<(), String> {
        let sum = Sum::new(terms, total, self.rule);
        if !sum.range(self.size()).contains(&total) {
            return Err("no digits can make that sum".into());
        }
        self.rules.sums.push(sum);
        Ok(())
    }

    /// Every two cells that are so many rows and columns apart, either way round.
    pub fn apart(&self, [near, far]: [usize; 2]) -> Vec<[u8; 2]> {
        let size = self.size();
        let mut pairs = Vec::new();
        for a in 0..size * size {
            for b in a + 1..(size * size).min((a / size + far + 1) * size) {
                let (down, across) = (b / size - a / size, (b % size).abs_diff(a % size));
                if [down.min(across), down.max(across)] == [near, far] {
                    pairs.push([a as u8, b as u8]);
                }
            }
        }
        pairs
    }

    /// Every two cells side by side that no rule of these kinds joins.
    pub fn unmarked_neighbours(&self, marks: [&Kind; 2]) -> Vec<[u8; 2]> {
        let marked: HashSet<[u8; 2]> = (self.all.iter())
            .filter(|rule| marks.contains(&rule.kind))
            .map(|rule| [rule.cells[0].min(rule.cells[1]), rule.cells[0].max(rule.cells[1])])
            .collect();
        let mut pairs = self.apart([0, 1]);
        pairs.retain(|pair| !marked.contains(pair));
        pairs
    }
}
