//! From rules to primitives.

use super::machine::Steps;
use super::relation::Pairs;
use super::{ConstraintError, Group, Kind, Machine, Mask, Relation, Rule, Rules, State, Sum};
use crate::cells::{CellSet, DigitSet, Layout};

/// The most edges of all machines together. Sandwiches on every row and column of a 16x16 take half of it.
const MOST_EDGES: usize = 4_000_000;
/// Of a long list of equal sums, each is compared with this many of those that follow it.
const MOST_COMPARED: usize = 6;

/// What a kind of rule adds its primitives to.
pub(crate) struct Compiler<'a> {
    /// The rows, columns and regions.
    pub base: &'a Layout,
    all: &'a [Rule],
    /// The position of the rule that is being compiled.
    rule: usize,
    rules: Rules,
    /// How many edges the machines so far have in all.
    edges: usize,
}

impl Compiler<'_> {
    /// Only the rules at the positions that pass `is_enforced` get primitives.
    pub(super) fn run(
        base: &Layout,
        list: Vec<Rule>,
        is_enforced: &dyn Fn(usize) -> bool,
    ) -> Result<Rules, ConstraintError> {
        let rules = Rules {
            size: base.size,
            list: Vec::new(),
            masks: Vec::new(),
            groups: Vec::new(),
            relations: Vec::new(),
            sums: Vec::new(),
            machines: Vec::new(),
            peers: base.cells().map(|cell| base.peer_set(cell)).collect(),
        };
        let mut compiler = Compiler { base, all: &list, rule: 0, rules, edges: 0 };
        // A rule on the whole grid is large, so repeating it must cost nothing.
        let mut whole_grid = Vec::new();
        for (position, rule) in list.iter().enumerate() {
            if is_enforced(position) && !whole_grid.contains(&rule) {
                whole_grid.extend(rule.cells.is_empty().then_some(rule));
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
        self.rules.groups.push(Group { cells: set, is_run: false, rule: self.rule });
        Ok(())
    }

    /// The cells hold consecutive digits in any order. `n` different digits are consecutive exactly
    /// if no two differ by `n` or more.
    pub fn run_of_digits(&mut self, cells: &[u8]) -> Result<(), String> {
        self.group(cells)?;
        self.rules.groups.last_mut().expect("one was just added").is_run = true;
        let pairs = (0..cells.len()).flat_map(|i| cells[..i].iter().map(move |&a| [a, cells[i]]));
        self.relate(pairs, |a, b| usize::from(a.abs_diff(b)) < cells.len());
        Ok(())
    }

    /// In each pair of cells, the first digit and the second must pass the test.
    pub fn relate(
        &mut self,
        pairs_of_cells: impl IntoIterator<Item = [u8; 2]>,
        allows: impl Fn(u8, u8) -> bool,
    ) {
        let (pairs, rule) = (Pairs::new(self.size(), &allows), self.rule);
        let relations = pairs_of_cells.into_iter().map(|cells| Relation { cells, pairs, rule });
        self.rules.relations.extend(relations);
    }

    /// A cell that comes twice has its weights added.
    pub fn sum(
        &mut self,
        terms: impl IntoIterator<Item = (u8, i32)>,
        total: i32,
    ) -> Result<(), String> {
        self.add_sum(Sum::new(terms, total, self.rule))
    }

    /// The cells on the left add up to those on the right, each times its weight.
    pub fn balance(&mut self, left: &[u8], right: &[(u8, i32)]) -> Result<(), String> {
        let right = right.iter().map(|&(cell, weight)| (cell, -weight));
        let sum = Sum::new(left.iter().map(|&cell| (cell, 1)).chain(right), 0, self.rule);
        if sum.terms.is_empty() { Ok(()) } else { self.add_sum(sum.in_parts(self.base)) }
    }

    /// The cells of each list add up to one and the same total.
    pub fn equal_sums(&mut self, lists: &[&[u8]]) -> Result<(), String> {
        for (position, first) in lists.iter().enumerate() {
            for second in lists[position + 1..].iter().take(MOST_COMPARED) {
                self.balance(first, &Vec::from_iter(second.iter().map(|&cell| (cell, 1))))?;
            }
        }
        Ok(())
    }

    fn add_sum(&mut self, sum: Sum) -> Result<(), String> {
        if !sum.range(self.size()).contains(&sum.total) {
            return Err("no digits can make that sum".into());
        }
        self.rules.sums.push(sum);
        Ok(())
    }

    /// The digits of the cells, in this order, lead a machine from one of its starts to its end.
    pub fn machine(
        &mut self,
        cells: &[u8],
        starts: Vec<State>,
        steps: Steps,
    ) -> Result<(), String> {
        let machine = Machine::new(cells, starts, steps, self.size(), self.rule);
        self.edges += machine.edge_count();
        if machine.edge_count() == 0 {
            return Err("no digits can keep it".into());
        } else if self.edges > MOST_EDGES {
            return Err("there are too many rules of its kind".into());
        }
        self.rules.machines.push(machine);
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
        let mut joined = vec![CellSet::EMPTY; self.base.cell_count()];
        for Rule { cells, .. } in self.all.iter().filter(|rule| marks.contains(&rule.kind)) {
            joined[usize::from(cells[0].min(cells[1]))].insert(cells[0].max(cells[1]));
        }
        let mut pairs = self.apart([0, 1]);
        pairs.retain(|&[first, second]| !joined[usize::from(first)].contains(second));
        pairs
    }
}
