//! The puzzles that a new set must not have.

use engine::internal::{Key, fill};
use engine::{BoxShape, Geometry, Puzzle, Request, Variant};

use super::{By, Input, Run, RunError, Sameness, Seen, Summary};

/// The largest size that has so few different grids that a set can hold them all.
const FEW_GRIDS: usize = 6;
/// How many random grids are tried to find one that is not excluded. The rarest of the 49 different
/// 6x6 grids comes about once in 2,500.
const FILLS: usize = 40_000;

impl Input<'_> {
    /// Reads a row that states no rules on the request's board if it is a puzzle there, and as a
    /// classic if it is not. So a set to exclude may be of either kind.
    #[must_use]
    pub fn beside(mut self, request: &Request) -> Self {
        std::sync::Arc::make_mut(&mut self.header).preferred = board_of(request);
        self
    }
}

impl Run<'_> {
    /// The fingerprints of a set, for [`Generator::excluding`](engine::Generator::excluding). The rows
    /// are read [beside](Input::beside) the request. It fails if they leave no grid to build on.
    pub fn exclusion(
        &self,
        input: Input,
        request: &Request,
        by: By,
    ) -> Result<(Seen, Summary), RunError> {
        let mut seen = Seen::new(Sameness::default().by(by));
        let summary = self.remember(input.beside(request), &mut seen)?;
        let board = board_of(request).filter(|_| {
            request.get_draft().is_none() && !request.get_variants().contains(&Variant::Jigsaw)
        });
        if let Some(board) = board.filter(|board| by == By::Solution && board.size() <= FEW_GRIDS) {
            let mut random = Key::of("grids that are left").stream(0);
            let mut grids = (0..FILLS).filter_map(|_| fill(&board, &mut random)).peekable();
            if grids.peek().is_some() && grids.all(|it| seen.has(&Puzzle::proved(it.clone(), it))) {
                return Err(RunError::AllExcluded(board.size()));
            }
        }
        Ok((seen, summary))
    }
}

/// The request's boxes, with any rules that all its puzzles share.
fn board_of(request: &Request) -> Option<Geometry> {
    if let Some(draft) = request.get_draft() {
        return Some(draft.geometry().clone());
    }
    let boxes = request.get_boxes().or_else(|| BoxShape::usual(request.get_size()).ok())?;
    let with = |variant| Geometry::with_boxes(boxes.rows(), boxes.columns(), variant).ok();
    with(request.get_variant()).or_else(|| with(Variant::Classic))
}
