//! Patches of paper that are square and closed in by lines. A lattice can grow from any one that is a cell.

use crate::lines::Ink;
use crate::picture::Layer;
use crate::point::Point;

/// By how much a line differs from the paper on both its sides. Blurred lines need the first, and grainy paper
/// the second.
const CONTRASTS: [f32; 2] = [0.012, 0.05];
const FEWEST_PIXELS: usize = 64;
/// Comparing every two seeds must stay quick on a picture that is all small squares.
const MOST_SEEDS: usize = 1_500;

#[derive(Clone, Copy)]
pub(crate) struct Seed {
    /// Clockwise, from the one at the top left.
    pub corners: [Point; 4],
    pub centre: Point,
    pub side: f32,
    pub ink: Ink,
}

/// Those with the most neighbours of their size come first.
pub(crate) fn all(layer: &Layer) -> Vec<Seed> {
    let (width, smooth) = (layer.width, smoothed(layer));
    let reach = width.max(layer.height) / 130 + 3;
    let mut ranked = Vec::new();
    for (ink, contrast) in Ink::BOTH.into_iter().flat_map(|ink| CONTRASTS.map(|it| (ink, it))) {
        let is_paper = |index: usize| {
            let stands_out = |other: usize| {
                smooth.get(other).is_none_or(|&it| ink.contrast(smooth[index], it) > contrast)
            };
            let ways = [1, width, width - 1, width + 1].map(|way| way * reach);
            !ways
                .into_iter()
                .any(|way| stands_out(index + way) && stands_out(index.wrapping_sub(way)))
        };
        let mut seeds = patches((0..smooth.len()).map(is_paper).collect(), layer, ink);
        seeds.sort_by(|a, b| b.side.total_cmp(&a.side));
        seeds.truncate(MOST_SEEDS);
        for seed in &seeds {
            let is_beside = |other: &&Seed| {
                (0.8..1.25).contains(&(other.side / seed.side))
                    && (other.centre - seed.centre).length() < 2.0 * seed.side
            };
            let neighbours = seeds.iter().filter(is_beside).count() - 1;
            ranked.push((neighbours.min(6) as f32 * seed.side.sqrt(), *seed));
        }
    }
    ranked.retain(|(rank, _)| *rank > 0.0);
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
    ranked.into_iter().map(|(_, seed)| seed).collect()
}

/// The brightness of each pixel, with that of its neighbours mixed in.
fn smoothed(layer: &Layer) -> Vec<f32> {
    let mixed = |values: Vec<f32>, step: usize| {
        let at = |index: usize, own: f32| values.get(index).copied().unwrap_or(own);
        let mean = |(index, &own): (usize, &f32)| {
            (at(index.wrapping_sub(step), own) + own + at(index + step, own)) / 3.0
        };
        Vec::from_iter(values.iter().enumerate().map(mean))
    };
    mixed(mixed(layer.brightnesses().map(f32::from).collect(), 1), layer.width)
}

fn patches(mut is_paper: Vec<bool>, layer: &Layer, ink: Ink) -> Vec<Seed> {
    let (width, mut seeds, mut patch) = (layer.width, Vec::new(), Vec::new());
    for first in 0..is_paper.len() {
        if !std::mem::take(&mut is_paper[first]) {
            continue;
        }
        patch.clear();
        patch.push(first);
        let mut done = 0;
        while let Some(&index) = patch.get(done) {
            // The end of a row counts as touching the start of the next. That only joins patches at
            // the picture's edge.
            for next in [index.wrapping_sub(1), index + 1, index.wrapping_sub(width), index + width]
            {
                if is_paper.get_mut(next).is_some_and(std::mem::take) {
                    patch.push(next);
                }
            }
            done += 1;
        }
        if (FEWEST_PIXELS..is_paper.len() / 14).contains(&patch.len()) {
            let point = |&index: &usize| {
                let (x, y) = ((index % width) as f32 + 0.5, (index / width) as f32 + 0.5);
                Point { x, y } * (1.0 / layer.scale)
            };
            seeds.extend(square(&Vec::from_iter(patch.iter().map(point)), layer.scale, ink));
        }
    }
    seeds
}

/// The square that the points fill, if they roughly do. A digit leaves a hole in it.
fn square(points: &[Point], scale: f32, ink: Ink) -> Option<Seed> {
    let farthest = |measure: &dyn Fn(Point) -> f32| {
        let measured = points.iter().map(|&point| (measure(point), point));
        measured.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, point)| point)
    };
    let first = farthest(&|point| (point - points[0]).length())?;
    let first = farthest(&|point| (point - first).length())?;
    let third = farthest(&|point| (point - first).length())?;
    let second = farthest(&|point| -(third - first).cross(point - first))?;
    let fourth = farthest(&|point| (third - first).cross(point - first))?;
    let mut corners = [first, second, third, fourth];
    let area = (third - first).cross(fourth - second) / 2.0;
    let (side, filled) = (area.sqrt(), points.len() as f32 / (scale * scale * area));
    let is_side =
        |at: usize| (0.7..1.4).contains(&((corners[at] - corners[(at + 1) % 4]).length() / side));
    if !(0..4).all(is_side) || !(0.55..1.45).contains(&filled) {
        return None;
    }
    let rightward = |&at: &usize| (corners[(at + 1) % 4] - corners[at]).x as i32;
    let top_left = (0..4).max_by_key(rightward)?;
    corners.rotate_left(top_left);
    let centre = (first + second + third + fourth) * 0.25;
    Some(Seed { corners, centre, side, ink })
}
