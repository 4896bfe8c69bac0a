//! The order of decisions: first the variable that took part in most of the recent conflicts.

use super::literal::Variable;

/// How much more each conflict weighs than the one before.
const GROWTH: f64 = 1.02;
/// All scores are scaled down when the weight passes this.
const HEAVIEST: f64 = 1e100;
const ABSENT: u16 = u16::MAX;

/// A binary heap of variables with the highest score on top. It holds at least the open ones.
pub(super) struct Activity {
    scores: Vec<f64>,
    weight: f64,
    heap: Vec<Variable>,
    /// Where each variable stands in the heap, or `ABSENT`.
    positions: Vec<u16>,
}

impl Activity {
    /// Starts from these scores. A conflict adds at least 1, so scores below 1 only give a first order.
    pub fn new(scores: Vec<f64>) -> Self {
        let count = scores.len();
        let mut activity =
            Self { scores, weight: 1.0, heap: Vec::new(), positions: vec![ABSENT; count] };
        for variable in 0..count as Variable {
            activity.insert(variable);
        }
        activity
    }

    #[inline]
    pub fn insert(&mut self, variable: Variable) {
        if self.positions[usize::from(variable)] == ABSENT {
            self.heap.push(variable);
            self.rise(variable, self.heap.len() - 1);
        }
    }

    pub fn pop(&mut self) -> Option<Variable> {
        let last = self.heap.pop()?;
        let top = self.heap.first().copied().unwrap_or(last);
        if top != last {
            self.sink_from_top(last);
        }
        self.positions[usize::from(top)] = ABSENT;
        Some(top)
    }

    /// Notes that a variable takes part in the present conflict.
    pub fn bump(&mut self, variable: Variable) {
        self.scores[usize::from(variable)] += self.weight;
        let position = self.positions[usize::from(variable)];
        if position != ABSENT {
            self.rise(variable, position.into());
        }
    }

    /// Makes the conflicts so far count for less than the next.
    pub fn decay(&mut self) {
        self.weight *= GROWTH;
        if self.weight > HEAVIEST {
            self.weight /= HEAVIEST;
            self.scores.iter_mut().for_each(|score| *score /= HEAVIEST);
        }
    }

    fn score(&self, variable: Variable) -> f64 {
        self.scores[usize::from(variable)]
    }

    fn put(&mut self, variable: Variable, position: usize) {
        self.heap[position] = variable;
        self.positions[usize::from(variable)] = position as u16;
    }

    fn rise(&mut self, variable: Variable, mut position: usize) {
        while position > 0 {
            let parent = (position - 1) / 2;
            if self.score(self.heap[parent]) >= self.score(variable) {
                break;
            }
            self.put(self.heap[parent], position);
            position = parent;
        }
        self.put(variable, position);
    }

    fn sink_from_top(&mut self, variable: Variable) {
        let mut position = 0;
        while let Some(&left) = self.heap.get(2 * position + 1) {
            let right_is_higher = self
                .heap
                .get(2 * position + 2)
                .is_some_and(|&right| self.score(right) > self.score(left));
            let child = 2 * position + 1 + usize::from(right_is_higher);
            if self.score(self.heap[child]) <= self.score(variable) {
                break;
            }
            self.put(self.heap[child], position);
            position = child;
        }
        self.put(variable, position);
    }
}
