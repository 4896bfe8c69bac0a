//! What one solve's chain searches keep from step to step.
//!
//! Many assumptions lead to the same marks: those of one search, those of the next level, and those
//! of the next step if they removed its candidate anyway. What follows from those marks is worked
//! out once.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::rc::Rc;

use super::graph::Graph;
use crate::cells::{CellIndex, Word};
use crate::grid::{Candidate, Marks};
use crate::logic::Technique;
use crate::logic::candidates::{Block, Candidates};

/// Beyond about this much, no new marks are remembered until a step has made room.
const MOST_BYTES: usize = 32 << 20;

/// The four patterns, simple and multiple chains, and four levels of dynamic ones.
const TOOLS: usize = 10;

/// A pattern or a chain that may be used inside a dynamic chain.
pub(super) struct Finding<C: CellIndex> {
    pub technique: Technique,
    pub length: u32,
    pub relies_on: Vec<Block<C>>,
    pub denied: Vec<Candidate<C>>,
}

/// All that one tool finds on one board, and what the search is charged.
pub(super) struct Findings<C: CellIndex> {
    pub list: Vec<Rc<Finding<C>>>,
    pub work: u64,
}

/// The findings of each tool that has been tried on one board.
pub(super) type Notes<C> = [OnceCell<Findings<C>>; TOOLS];

/// Notes by their marks, for boards with the same empty cells.
#[derive(Default)]
pub(super) struct Notebook<C: CellIndex> {
    notes: HashMap<Vec<u32>, Rc<Notes<C>>>,
    bytes: usize,
}

/// The graph and the notes of earlier searches. Each board may only have lost candidates since the last.
#[derive(Default)]
pub(in crate::logic) struct Memory<'a, C: CellIndex> {
    graph: Option<Graph<'a, C>>,
    notebook: Notebook<C>,
}

impl<C: CellIndex> Findings<C> {
    fn bytes(&self) -> usize {
        let bytes = |finding: &Rc<Finding<C>>| {
            2 * size_of::<Finding<C>>() + finding.relies_on.capacity() * size_of::<Block<C>>()
        };
        self.list.iter().map(bytes).sum()
    }
}

fn key<C: CellIndex>(board: &Candidates<C>, marks: &Marks<C>) -> Vec<u32> {
    marks.0.as_ref()[..board.layout.cell_count()].iter().map(|marks| marks.0.to_u32()).collect()
}

fn page_bytes<C: CellIndex>(key: &[u32]) -> usize {
    size_of_val(key) + size_of::<Notes<C>>()
}

impl<C: CellIndex> Notebook<C> {
    /// One that remembers nothing.
    #[cfg(test)]
    pub fn full() -> Self {
        Self { notes: HashMap::new(), bytes: MOST_BYTES }
    }

    /// The notes about the board with only these marks left.
    pub fn about(&mut self, board: &Candidates<C>, marks: &Marks<C>) -> Rc<Notes<C>> {
        let key = key(board, marks);
        if self.bytes >= MOST_BYTES {
            return self.notes.get(&key).cloned().unwrap_or_default();
        }
        let notes = self.notes.entry(key).or_insert_with_key(|key| {
            self.bytes += page_bytes::<C>(key);
            Rc::default()
        });
        Rc::clone(notes)
    }

    /// Adds the size of findings that are about to be noted to the bytes in use.
    pub fn weigh(&mut self, findings: &Findings<C>) {
        self.bytes = self.bytes.saturating_add(findings.bytes());
    }

    /// Drops the notes about marks that no assumption on this board can lead to.
    fn keep_within(&mut self, board: &Candidates<C>) {
        let (left, mut bytes) = (key(board, &board.marks), 0);
        self.notes.retain(|key, notes| {
            let is_within = key.iter().zip(&left).all(|(marks, left)| marks & !left == 0);
            if is_within {
                let findings = notes.iter().filter_map(OnceCell::get);
                bytes += page_bytes::<C>(key) + findings.map(Findings::bytes).sum::<usize>();
            }
            is_within
        });
        self.bytes = bytes;
    }
}

impl<'a, C: CellIndex> Memory<'a, C> {
    /// The graph of this board, and the notes that still apply.
    pub(super) fn recall(
        &mut self,
        board: &Candidates<'a, C>,
    ) -> (&Graph<'a, C>, &mut Notebook<C>) {
        let graph = match self.graph.take() {
            Some(graph) if graph.board.marks == board.marks => graph,
            Some(graph) => {
                if graph.board.empty == board.empty {
                    self.notebook.keep_within(board);
                } else {
                    self.notebook = Notebook::default();
                }
                // Removed candidates slow a search down, so the frame is rebuilt once a quarter of
                // its own are gone.
                if 4 * graph.count > 3 * graph.candidates.len() {
                    graph.narrowed(board.clone())
                } else {
                    Graph::new(board.clone())
                }
            }
            None => Graph::new(board.clone()),
        };
        (self.graph.insert(graph), &mut self.notebook)
    }
}
