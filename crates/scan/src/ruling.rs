//! What the lines and the shading of a grid say of its rules.

use crate::lattice::Lattice;
use crate::patch::Patch;
use crate::picture::Picture;
use crate::quantile;

/// A side is thick if it has this many times the ink of the thin ones near it.
const THICK: f32 = 1.6;
/// So many thick sides within boxes, with as many thin ones between boxes, make regions irregular.
const FEWEST_STRAY_SIDES: usize = 2;
/// Paper that differs by this share of its brightness is shaded.
const SHADED: f32 = 0.025;

/// The rows and the columns of a box, or nothing if the thick lines make other regions. Where no line
/// is thicker, the boxes are the usual ones.
pub(crate) fn boxes(picture: &Picture, lattice: &Lattice) -> Option<(usize, usize)> {
    let size = lattice.size();
    let upright = thick_sides(picture, lattice);
    let level = thick_sides(picture, &lattice.turned(1));
    let strays = |&(rows, columns): &(usize, usize)| {
        let sides = upright.iter().map(|&(line, is_thick)| (line % columns == 0, is_thick));
        let sides = sides.chain(level.iter().map(|&(line, is_thick)| (line % rows == 0, is_thick)));
        [(false, true), (true, false)]
            .map(|stray| sides.clone().filter(|side| *side == stray).count())
    };
    let shapes: &[(usize, usize)] = match size {
        4 => &[(2, 2)],
        6 => &[(2, 3), (3, 2)],
        _ => &[(3, 3)],
    };
    let shape = shapes.iter().min_by_key(|shape| strays(shape).iter().sum::<usize>())?;
    let [thick_within, thin_between] = strays(shape);
    (thick_within.min(thin_between) < FEWEST_STRAY_SIDES).then_some(*shape)
}

/// Each inner upright side of a cell: the number of its line, and whether it is thick.
fn thick_sides(picture: &Picture, lattice: &Lattice) -> Vec<(usize, bool)> {
    let (size, layer) = (lattice.size(), picture.layer_for(lattice.cell_width(), 32.0));
    let ink_of = |row: usize, line: usize| {
        let ([top, bottom], across) = (lattice.side(row, line), lattice.across(row, line));
        let at = |share: f32| {
            let brightness = |step: i32| {
                layer.brightness(top.toward(bottom, share) + across * (0.02 * step as f32))
            };
            let papers = [brightness(-8), brightness(8)];
            let ink = |step| {
                papers
                    .map(|it| lattice.ink.contrast(brightness(step), it))
                    .into_iter()
                    .fold(1.0, f32::min)
            };
            (-7..=7).map(|step| ink(step).max(0.0)).sum::<f32>()
        };
        quantile([0.18, 0.26, 0.5, 0.74, 0.82].map(at).into(), 0.5)
    };
    let rows =
        Vec::from_iter((0..size).map(|row| Vec::from_iter((1..size).map(|it| ink_of(row, it)))));
    let mut sides = Vec::new();
    for (row, inks) in rows.iter().enumerate() {
        let thin = quantile(rows[row.saturating_sub(1)..size.min(row + 2)].concat(), 0.25);
        sides.extend((1..).zip(inks).map(|(line, &ink)| (line, ink > THICK * thin + 0.05)));
    }
    sides
}

/// Whether one diagonal or both, or the windows of a windoku, are on other paper than the cells beside them.
pub(crate) fn has_shaded_units(patches: &[Patch], size: usize) -> bool {
    let in_window = |line: usize| !line.is_multiple_of(4);
    let units: [&dyn Fn(usize, usize) -> bool; 4] = [
        &|row, column| row == column,
        &|row, column| row + column == size - 1,
        &|row, column| row == column || row + column == size - 1,
        &|row, column| in_window(row) && in_window(column),
    ];
    units[..if size == 9 { 4 } else { 3 }].iter().any(|is_in| {
        let mut steps = Vec::new();
        for (a, b) in (0..size * size).flat_map(|cell| [(cell, cell + 1), (cell, cell + size)]) {
            let are_beside = b < size * size && (b == a + size || b % size > 0);
            let is_a_in = is_in(a / size, a % size);
            if are_beside && is_a_in != is_in(b / size, b % size) {
                let [inner, outer] =
                    if is_a_in { [a, b] } else { [b, a] }.map(|it| patches[it].look.paper);
                steps.push(
                    [0, 1, 2].map(|it| (inner[it] - outer[it]) / inner[3].max(outer[3]).max(80.0)),
                );
            }
        }
        // Shading makes three quarters of the steps go the same way. Uneven light makes as many up as down.
        (0..3).any(|channel| {
            let steps = Vec::from_iter(steps.iter().map(|step| step[channel]));
            quantile(steps.clone(), 0.25) > SHADED || quantile(steps, 0.75) < -SHADED
        })
    })
}
