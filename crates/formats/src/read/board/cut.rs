//! Choosing the boards that explain the most of some lines.

use super::fit::{Fit, Fitter, SOUND};
use super::strip::{Kind, Strip};

/// The boards whose scores add up highest, each with the position of its first row.
pub fn best_fits(strips: &[Strip]) -> Vec<(usize, Fit<'_>)> {
    let fitter = Fitter::new(strips);
    // For each position: the best board that starts there, and the best total from there on. Each
    // run of unused rows costs a point, so there is a second total for when such a run is under way.
    let mut best: Vec<Option<(Fit, isize)>> = strips.iter().map(|_| None).collect();
    let mut totals = vec![[0; 2]; strips.len() + 1];
    let skipped = |totals: &[[isize; 2]], position: usize, is_open: bool| {
        let strip = &strips[position];
        let alone = if strip.kind == Kind::SmallGrid { SOUND as isize } else { 0 };
        let stays_open = strip.is_row() || is_open && strip.is_break();
        (
            totals[position + 1][usize::from(stays_open)] + alone
                - isize::from(stays_open && !is_open),
            stays_open,
        )
    };
    for start in (0..strips.len()).rev() {
        let fits = fitter.at(start).into_iter().rev().map(|fit| {
            let total = fit.score as isize + totals[fit.end()][0];
            (fit, total)
        });
        best[start] = fits.max_by_key(|(fit, total)| (*total, fit.extent()));
        let taken = best[start].as_ref().map_or(isize::MIN, |&(_, total)| total);
        totals[start] = [false, true].map(|is_open| taken.max(skipped(&totals, start, is_open).0));
    }
    let (mut fits, mut taken) = (Vec::new(), vec![false; strips.len()]);
    let (mut position, mut is_open) = (0, false);
    while position < strips.len() {
        match best[position]
            .take()
            .filter(|&(_, total)| total == totals[position][usize::from(is_open)])
        {
            Some((fit, _)) => {
                taken[position..fit.end()].fill(true);
                is_open = false;
                fits.push((std::mem::replace(&mut position, fit.end()), fit));
            }
            None => (position, is_open) = (position + 1, skipped(&totals, position, is_open).1),
        }
    }
    // Drop a board whose digits clash if an unused row touches it: together they are one grid with
    // too many rows.
    fits.retain(|(start, fit)| {
        let is_spare = |position: usize| {
            strips.get(position).is_some_and(|strip| {
                !taken[position] && strip.is_row() && strip.is_near(fit.extent())
            })
        };
        fit.is_sound || !is_spare(start.wrapping_sub(1)) && !is_spare(fit.end())
    });
    fits
}
