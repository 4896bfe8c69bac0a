//! Which variants with constraints can be generated together, and at which sizes.

use super::Request;
use super::span::Span;
use crate::grid::{Grid, Variant};
use crate::rules::{Rule, implied_by};
use crate::solve::{Search, Status};

/// The smallest grid with room for a design.
const SMALLEST_DESIGNED: usize = 6;

/// Why no puzzle with these constraints can meet the request, if that is known.
pub(super) fn check(request: &Request) -> Result<(), String> {
    let (size, parts, name) = (request.size, &request.parts, request.variant_name());
    if parts.contains(&Variant::Custom) {
        return Err("custom is for puzzles that are read: choose a variant to generate".into());
    } else if let Some(part) = parts.iter().find(|part| part.is_overlapping()) {
        return Err(format!(
            "{name} cannot be made: further rules work only on one grid, and a {part} has several"
        ));
    }
    if parts.contains(&Variant::Consecutive) && parts.contains(&Variant::Kropki) {
        return Err(format!("{name} cannot be made: both give the white dots"));
    }
    let sizes = sizes(request);
    if !sizes.contains(&size) {
        let sizes = Vec::from_iter(sizes.iter().map(usize::to_string)).join(", ");
        let how = if request.designed { "designed" } else { "generated" };
        Err(format!("{name} is not {how} at {size}x{size}: the sizes are {sizes}"))
    } else if request.se != Span::ANY || request.technique.is_some() {
        Err(format!("the Sudoku Explainer scale and its techniques do not rate {name} puzzles"))
    } else if request.asks_for_clues() && parts.contains(&Variant::Sukaku) {
        Err("a sukaku has no clues".into())
    } else if has_no_grid(request) {
        Err(format!("{name} cannot be made: no {size}x{size} grid keeps all those rules"))
    } else {
        Ok(())
    }
}

fn sizes(request: &Request) -> Vec<usize> {
    let suits = |part: &Variant, size: usize| match part {
        Variant::Jigsaw => size <= 9,
        _ => part.families().iter().all(|family| family.sizes().contains(&size)),
    };
    let smallest = if request.get_designed() { SMALLEST_DESIGNED } else { 4 };
    [4, 6, 8, 9, 12]
        .into_iter()
        .filter(|&size| size >= smallest && request.parts.iter().all(|it| suits(it, size)))
        .collect()
}

/// The rules that every puzzle of these variants has.
pub(super) fn fixed_rules(parts: &[Variant], size: usize) -> Vec<Rule> {
    parts.iter().filter_map(|&part| implied_by(part, size)).flatten().collect()
}

fn has_no_grid(request: &Request) -> bool {
    let has_several =
        request.parts.iter().filter(|&&it| implied_by(it, request.size).is_some()).count() > 1;
    let Some(board) = request.board(Variant::Classic).ok().filter(|_| has_several) else {
        return false;
    };
    let ruled = board.with_rules(Variant::Custom, fixed_rules(&request.parts, request.size));
    // Those rules treat all digits alike, so any first row will do.
    let mut grid = Grid::empty(&ruled.expect("fixed rules suit their sizes"));
    (0..request.size).for_each(|cell| grid.set(cell, cell as u8 + 1));
    !request.parts.contains(&Variant::Jigsaw)
        && Search::new().run(grid).status() == Status::NoSolution
}
