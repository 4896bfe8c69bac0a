//! A smooth surface through the corners of a lattice. One corner that has caught on a digit or a
//! crease would otherwise lead all the corners beyond it astray.

use crate::point::Point;

const TERMS: usize = 8;
/// How strongly each term is held to 0, so that a few corners give a flat sheet.
const STIFFNESS: [f32; TERMS] = [0.0, 0.0, 0.0, 0.02, 0.06, 0.06, 0.3, 0.3];
/// A corner that is this share of a cell off the surface counts half.
const STRAY: f32 = 0.06;
const ROUNDS: usize = 3;

/// A polynomial in the row and the column. It is close enough to perspective, and can also bend.
pub(crate) struct Surface {
    middle: [f32; 2],
    factors: [Point; TERMS],
}

impl Surface {
    /// By least squares, again and again with less weight for the corners that lie far off.
    pub fn through(corners: &[Vec<Point>]) -> Self {
        let middle = [corners.len(), corners[0].len()].map(|count| (count - 1) as f32 / 2.0);
        let mut surface = Self { middle, factors: Default::default() };
        let cell = (corners[1][1] - corners[0][0]).length().max(1.0) / std::f32::consts::SQRT_2;
        for round in 0..ROUNDS {
            let (mut matrix, mut sums) = ([[0.0; TERMS]; TERMS], [Point::default(); TERMS]);
            (0..TERMS).for_each(|term| matrix[term][term] = STIFFNESS[term]);
            for (row, line) in corners.iter().enumerate() {
                for (column, &corner) in line.iter().enumerate() {
                    let off = (corner - surface.at(row, column)).length() / (STRAY * cell);
                    let weight = if round == 0 { 1.0 } else { 1.0 / (1.0 + off * off) };
                    let terms = surface.terms(row, column);
                    for a in 0..TERMS {
                        sums[a] = sums[a] + corner * (weight * terms[a]);
                        (0..TERMS).for_each(|b| matrix[a][b] += weight * terms[a] * terms[b]);
                    }
                }
            }
            surface.factors = solved(matrix, sums);
        }
        surface
    }

    pub fn at(&self, row: usize, column: usize) -> Point {
        let both = self.factors.iter().zip(self.terms(row, column));
        both.fold(Point::default(), |sum, (&factor, term)| sum + factor * term)
    }

    fn terms(&self, row: usize, column: usize) -> [f32; TERMS] {
        let (u, v) = ((row as f32 - self.middle[0]) / 4.0, (column as f32 - self.middle[1]) / 4.0);
        [1.0, u, v, u * v, u * u, v * v, u * u * v, u * v * v]
    }
}

/// Gauss and Jordan's elimination. The matrix is positive definite, so no rows need be swapped.
fn solved(mut matrix: [[f32; TERMS]; TERMS], mut sums: [Point; TERMS]) -> [Point; TERMS] {
    for pivot in 0..TERMS {
        for row in (0..TERMS).filter(|&row| row != pivot) {
            let (factor, own) = (matrix[row][pivot] / matrix[pivot][pivot], matrix[pivot]);
            (0..TERMS).for_each(|column| matrix[row][column] -= factor * own[column]);
            sums[row] = sums[row] - sums[pivot] * factor;
        }
    }
    std::array::from_fn(|term| sums[term] * (1.0 / matrix[term][term]))
}
