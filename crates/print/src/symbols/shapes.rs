//! Nine shapes that a child can name and draw. They differ in outline, so they need no colour.

use crate::ink::{BLACK, Point};
use crate::paths::Path;

pub(super) const COUNT: usize = 9;

/// Each lies within 1 of its centre, with y downwards.
enum Outline {
    Circle,
    Corners(&'static [Point]),
    Curves(&'static [[Point; 3]]),
}

/// Every other one is filled. The first four are the easiest to tell apart.
#[rustfmt::skip]
const SHAPES: [Outline; COUNT] = [
    Outline::Circle,
    // A square
    Outline::Corners(&[(-0.78, -0.78), (0.78, -0.78), (0.78, 0.78), (-0.78, 0.78)]),
    // A triangle
    Outline::Corners(&[(0.0, -0.92), (1.0, 0.82), (-1.0, 0.82)]),
    // A star
    Outline::Corners(&[
        (0.0, -0.92), (0.27, -0.27), (0.97, -0.22), (0.44, 0.24), (0.6, 0.92),
        (0.0, 0.56), (-0.6, 0.92), (-0.44, 0.24), (-0.97, -0.22), (-0.27, -0.27),
    ]),
    // A heart
    Outline::Curves(&[
        [(0.25, -1.1), (1.0, -0.95), (1.0, -0.3)], [(1.0, 0.15), (0.4, 0.5), (0.0, 0.95)],
        [(-0.4, 0.5), (-1.0, 0.15), (-1.0, -0.3)], [(-1.0, -0.95), (-0.25, -1.1), (0.0, -0.45)],
    ]),
    // A moon
    Outline::Curves(&[
        [(-0.15, -1.1), (-0.7, -0.6), (-0.7, 0.0)], [(-0.7, 0.6), (-0.15, 1.1), (0.65, 0.85)],
        [(0.2, 0.72), (-0.08, 0.4), (-0.08, 0.0)], [(-0.08, -0.4), (0.2, -0.72), (0.65, -0.85)],
    ]),
    // A cross
    Outline::Corners(&[
        (-0.3, -0.92), (0.3, -0.92), (0.3, -0.3), (0.92, -0.3), (0.92, 0.3), (0.3, 0.3),
        (0.3, 0.92), (-0.3, 0.92), (-0.3, 0.3), (-0.92, 0.3), (-0.92, -0.3), (-0.3, -0.3),
    ]),
    // A diamond
    Outline::Corners(&[(0.0, -0.98), (0.6, 0.0), (0.0, 0.98), (-0.6, 0.0)]),
    // An arrow
    Outline::Corners(&[
        (-0.95, -0.28), (0.05, -0.28), (0.05, -0.8), (1.0, 0.0), (0.05, 0.8), (0.05, 0.28), (-0.95, 0.28),
    ]),
];

pub(super) fn path(index: usize, (x, y): Point, radius: f32, finest_line: f32) -> Path {
    let path = match index % 2 {
        0 => Path::filled(BLACK),
        _ => Path::outlined(BLACK, (radius * 0.14).max(finest_line)),
    };
    let placed = |&(across, down): &Point| (x + across * radius, y + down * radius);
    match SHAPES[index] {
        Outline::Circle => path.circles(&[(x, y)], radius * 0.9),
        Outline::Corners(corners) => path.polygon(&Vec::from_iter(corners.iter().map(placed))),
        Outline::Curves(curves) => {
            path.curves(&Vec::from_iter(curves.iter().map(|curve| curve.each_ref().map(placed))))
        }
    }
}
