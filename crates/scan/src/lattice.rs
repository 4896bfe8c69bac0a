//! Finding grids. A lattice starts as one cell, and gains a whole row or column at a time for as long
//! as its lines go on. Each new corner is expected on a smooth surface through the others, so the lattice follows
//! perspective and curved paper, and needs no outer border.

use crate::lines::{self, Ink, Ridges};
use crate::picture::{Layer, Picture};
use crate::point::Point;
use crate::quantile;
use crate::seeds::{self, Seed};
use crate::surface::Surface;

const SIZES: [usize; 3] = [4, 6, 9];
/// Seeds are sought in the first layer with no more pixels than this. If that fails, small cells may
/// show in a larger layer, and thick lines in a smaller one.
const PIXELS_FOR_SEEDS: usize = 500_000;
/// So many seeds are tried in a layer, and so many more for each grid that is found.
const SEEDS_TRIED: (usize, usize) = (50, 10);
/// Lines are followed in a layer where a cell is at least so many pixels wide.
const CELL_PIXELS: f32 = 22.0;
/// A lower ridge may be only grain.
const FAINTEST: f32 = 0.012;
/// A strip of cells is added if its lines are at least this share of a thin line.
const LEAST_EVIDENCE: f32 = 0.35;

#[derive(Clone)]
pub(crate) struct Lattice {
    /// Row by row.
    corners: Vec<Vec<Point>>,
    pub ink: Ink,
    /// The ridge of its thin lines.
    thin: f32,
}

/// Every square lattice that has the size of a Sudoku.
pub(crate) fn all(picture: &Picture) -> Vec<Lattice> {
    let layers = &picture.layers;
    let is_small = |layer: &Layer| layer.width * layer.height <= PIXELS_FOR_SEEDS;
    let usual = layers.iter().position(is_small).unwrap_or(layers.len() - 1);
    let mut found = Vec::new();
    add_from_seeds(picture, &layers[usual], &mut found);
    // Small cells seldom become seeds, so a page of small grids may have more than were found.
    let is_fine = |lattice: &Lattice| lattice.cell_width() * layers[usual].scale < CELL_PIXELS;
    if usual > 0 && found.iter().all(is_fine) {
        add_from_seeds(picture, &layers[usual - 1], &mut found);
    }
    for layer in layers[usual + 1..].iter().take(2) {
        if found.is_empty() {
            add_from_seeds(picture, layer, &mut found);
        }
    }
    found
}

fn add_from_seeds(picture: &Picture, layer: &Layer, found: &mut Vec<Lattice>) {
    let mut tried = Vec::<Seed>::new();
    for seed in seeds::all(layer) {
        let is_near = |other: &Seed| {
            other.ink == seed.ink
                && (0.8..1.25).contains(&(other.side / seed.side))
                && (other.centre - seed.centre).length() < 2.0 * seed.side
        };
        let is_known = |lattice: &Lattice| lattice.ink == seed.ink && lattice.covers(seed.centre);
        if tried.len() >= SEEDS_TRIED.0 + SEEDS_TRIED.1 * found.len()
            || tried.iter().any(is_near)
            || found.iter().any(is_known)
        {
            continue;
        }
        tried.push(seed);
        let Some(lattice) = Lattice::grown(picture, &seed) else { continue };
        // A sharpened line has a pale rim, which can pass for a line of the other ink.
        let rival =
            found.iter_mut().find(|it| it.covers(lattice.centre()) || lattice.covers(it.centre()));
        match rival {
            Some(rival) if (lattice.size(), lattice.thin) > (rival.size(), rival.thin) => {
                *rival = lattice
            }
            Some(_) => {}
            None => found.push(lattice),
        }
    }
}

impl Lattice {
    fn grown(picture: &Picture, seed: &Seed) -> Option<Self> {
        let layer = picture.layer_for(seed.side, CELL_PIXELS);
        // The seed is the paper within the lines.
        let [a, b, c, d] = seed.corners.map(|corner| seed.centre.toward(corner, 1.15));
        let mut lattice = Self { corners: vec![vec![a, b], vec![d, c]], ink: seed.ink, thin: 0.05 };
        lattice.settle(layer);
        lattice.settle(layer);
        while lattice.corners.len().max(lattice.corners[0].len()) <= SIZES[2] + 1 {
            let mut best = (LEAST_EVIDENCE, None);
            for turns in 0..4 {
                let (evidence, wider) = lattice.turned(turns).widened(picture, layer);
                if evidence > best.0 {
                    best = (evidence, Some(wider.turned(4 - turns)));
                }
            }
            let Some(wider) = best.1 else { break };
            lattice = wider;
            if lattice.corners.len() * lattice.corners[0].len() <= 16
                || lattice.corners.len() == lattice.corners[0].len()
            {
                lattice.settle(layer);
            }
        }
        let is_square = lattice.corners.len() == lattice.corners[0].len();
        (is_square && SIZES.contains(&lattice.size())).then(|| {
            lattice.settle(layer);
            lattice
        })
    }

    /// With one more column on the right, and how clearly the lines of the rows go on into it.
    fn widened(mut self, picture: &Picture, layer: &Layer) -> (f32, Self) {
        let last = self.corners[0].len() - 1;
        let surface = Surface::through(&self.corners);
        for (row, corners) in self.corners.iter_mut().enumerate() {
            corners.push(surface.at(row, last + 1) + (corners[last] - surface.at(row, last)) * 0.5);
        }
        self.snap_column(layer, last + 1);
        let (mut near, mut far) = (Vec::new(), Vec::new());
        for (row, corners) in self.corners.iter().enumerate() {
            let (start, end, down) = (corners[last], corners[last + 1], self.down(row, last));
            near.push(lines::ridges(layer, self.ink, [start, end], down));
            // The picture may end within the last cell.
            let is_cut = !picture.contains(end) && picture.contains(start.toward(end, 0.7));
            let end = if is_cut { start.toward(end, 0.75) } else { end };
            far.push(match picture.contains(start.toward(end, 0.8)) {
                true => lines::ridges(layer, self.ink, [end, start], down),
                false => Ridges::default(),
            });
        }
        let mut evidence = 0.0;
        for (row, shift) in lines::shifts(&far, self.thin).into_iter().enumerate() {
            let height =
                lines::height_near(&near[row], 0.0, 2).min(lines::height_near(&far[row], shift, 1));
            evidence += (height / self.thin).clamp(0.0, 1.0) / far.len() as f32;
            self.corners[row][last + 1] =
                self.corners[row][last + 1] + self.down(row, last) * shift;
        }
        (evidence, self)
    }

    /// Smooths the lattice, moves every line onto its ridge, and measures the thin ones.
    fn settle(&mut self, layer: &Layer) {
        let (mut heights, surface) = (Vec::new(), Surface::through(&self.corners));
        for (row, corners) in self.corners.iter_mut().enumerate() {
            (0..corners.len()).for_each(|column| corners[column] = surface.at(row, column));
        }
        for turns in [1, 3] {
            for column in 0..self.corners[0].len() {
                heights.extend(self.snap_column(layer, column));
            }
            *self = self.turned(turns);
        }
        self.thin = quantile(heights, 0.3).max(FAINTEST);
    }

    /// Moves the line of a column sideways onto its ridge, and gives the ridge of each of its sides.
    fn snap_column(&mut self, layer: &Layer, column: usize) -> Vec<f32> {
        let rows = self.corners.len() - 1;
        let side = |row| {
            lines::side_ridges(layer, self.ink, self.side(row, column), self.across(row, column))
        };
        let sides = Vec::from_iter((0..rows).map(side));
        let shifts = lines::shifts(&sides, self.thin);
        for row in 0..=rows {
            let shift = (shifts[row.saturating_sub(1)] + shifts[row.min(rows - 1)]) / 2.0;
            self.corners[row][column] =
                self.corners[row][column] + self.across(row, column) * shift;
        }
        sides.iter().zip(shifts).map(|(side, shift)| lines::height_near(side, shift, 0)).collect()
    }

    /// The left side of a cell.
    pub fn side(&self, row: usize, column: usize) -> [Point; 2] {
        [self.corners[row][column], self.corners[row + 1][column]]
    }

    /// The step to the next column at a corner.
    pub fn across(&self, row: usize, column: usize) -> Point {
        self.corners[row][column.max(1)] - self.corners[row][column.max(1) - 1]
    }

    fn down(&self, row: usize, column: usize) -> Point {
        self.corners[row.max(1)][column] - self.corners[row.max(1) - 1][column]
    }

    /// As it is seen after the picture is turned to the left, by so many quarters.
    pub fn turned(&self, quarters: usize) -> Self {
        let mut turned = self.clone();
        for _ in 0..quarters % 4 {
            let column = |column: usize| turned.corners.iter().map(|row| row[column]).collect();
            turned.corners = (0..turned.corners[0].len()).rev().map(column).collect();
        }
        turned
    }

    /// The number of rows.
    pub fn size(&self) -> usize {
        self.corners.len() - 1
    }

    /// A place in a cell, with `across` and `down` from 0 to 1 within it.
    pub fn place(&self, row: usize, column: usize, across: f32, down: f32) -> Point {
        let on_line =
            |row: usize| self.corners[row][column].toward(self.corners[row][column + 1], across);
        on_line(row).toward(on_line(row + 1), down)
    }

    /// Clockwise.
    fn outer_corners(&self) -> [Point; 4] {
        let (size, corners) = (self.size(), &self.corners);
        [corners[0][0], corners[0][size], corners[size][size], corners[size][0]]
    }

    pub fn area(&self) -> f32 {
        let [a, b, c, d] = self.outer_corners();
        (c - a).cross(d - b) / 2.0
    }

    pub fn cell_width(&self) -> f32 {
        self.area().sqrt() / self.size() as f32
    }

    pub fn centre(&self) -> Point {
        self.outer_corners().into_iter().fold(Point::default(), |sum, corner| sum + corner * 0.25)
    }

    fn covers(&self, point: Point) -> bool {
        let corners = self.outer_corners();
        (0..4).all(|at| (corners[(at + 1) % 4] - corners[at]).cross(point - corners[at]) > 0.0)
    }
}
