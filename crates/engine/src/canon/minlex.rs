//! The least disguise of a classic 9x9 solution.
//!
//! Digits are renamed so that the first row reads 123456789. The second row then depends only on
//! which two rows lead and on the order of the columns, and at its least it starts with 456, or
//! else 457. That leaves 12 or 18 column orders for each of the 36 pairs of rows, in place of 1,296.

use crate::sorting::Sort;

/// Which row, column and digit of the original goes where.
#[derive(Clone, Copy)]
struct Arrangement {
    transposed: bool,
    rows: [u8; 9],
    columns: [u8; 9],
}

const ORDERS: [[u8; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

type Rows = [[u8; 9]; 9];

/// For each of the [`finalists`], the original cell that lands on each cell.
pub(super) fn moves(digits: &[u8]) -> Vec<Vec<usize>> {
    let cells = |way: Arrangement| {
        let (down, across) = if way.transposed { (1, 9) } else { (9, 1) };
        (0..81).map(|cell| at(way.rows[cell / 9] * down + way.columns[cell % 9] * across)).collect()
    };
    finalists(digits).into_iter().map(cells).collect()
}

/// The arrangements that make the first band least. The least grid is among them, and so is every
/// other way to reach it, where the grid has automorphisms.
fn finalists(digits: &[u8]) -> Vec<Arrangement> {
    let grids: [Rows; 2] = [(9, 1), (1, 9)].map(|(down, across)| {
        std::array::from_fn(|r| std::array::from_fn(|c| digits[r * down + c * across]))
    });
    let (mut least, mut leaders) = ((u64::MAX, u64::MAX), Vec::new());
    for (rows, transposed) in grids.iter().zip([false, true]) {
        for top in
            [0, 3, 6].into_iter().flat_map(|band| ORDERS.map(|order| order.map(|row| band + row)))
        {
            let mut column_of = [0; 16];
            (0..9).for_each(|column| column_of[at(rows[at(top[0])][at(column)])] = column);
            // For the second and the third row: the column in which the first row has each cell's digit.
            let mut links = [[0; 16]; 2];
            for (link, row) in links.iter_mut().zip(&top[1..]) {
                (0..9).for_each(|column| link[column] = column_of[at(rows[at(*row)][column])]);
            }
            column_orders(&links[0], |columns| {
                // Most orders already lose at the third or fourth digit of the second row.
                if opening(&links[0], &columns) > (least.0 >> 20) as u8 {
                    return;
                }
                let mut position = [0u8; 16];
                (0..9).for_each(|place| position[at(columns[at(place)])] = place);
                let spell = |link: &[u8; 16]| {
                    columns.iter().fold(0, |row, &column| {
                        row << 4 | u64::from(position[at(link[at(column)])])
                    })
                };
                let second = spell(&links[0]);
                let band = (second, if second <= least.0 { spell(&links[1]) } else { 0 });
                if band < least {
                    least = band;
                    leaders.clear();
                }
                leaders.extend((band == least).then_some((transposed, top, columns)));
            });
        }
    }
    let arrange = |(transposed, top, columns)| Arrangement {
        transposed,
        rows: row_order(&grids[usize::from(transposed)], top, columns),
        columns,
    };
    leaders.into_iter().map(arrange).collect()
}

#[inline]
fn at(index: u8) -> usize {
    index.into()
}

/// A lower bound on the third and fourth digits of the renamed second row, from 0, in four bits each.
#[inline]
fn opening(link: &[u8; 16], columns: &[u8; 9]) -> u8 {
    let (third, fourth) = (link[at(columns[2])], link[at(columns[3])]);
    let is = |digit: u8, place: usize| u8::from(digit == columns[place]);
    (6 - is(third, 5)) << 4 | (3 - 3 * is(fourth, 0) - 2 * is(fourth, 1) - is(fourth, 2))
}

/// Every order of the columns that starts the second row as low as these two rows allow.
#[inline]
fn column_orders(link: &[u8; 16], mut visit: impl FnMut([u8; 9])) {
    let next = |column: u8| link[at(column)];
    let third = |a: u8, b: u8| a / 3 * 9 + 3 - a - b;
    for stack in [0, 3, 6] {
        for order in ORDERS {
            let [a, b, c] = order.map(|column| stack + column);
            let (d, e, g) = (next(a), next(b), next(c));
            if d / 3 != e / 3 {
                continue;
            } else if g / 3 == d / 3 {
                visit([a, b, c, d, e, g, next(d), next(e), next(g)]);
            } else {
                let h = g / 3 * 3 + (g + 1) % 3;
                visit([a, b, c, d, e, third(d, e), g, h, third(g, h)]);
                visit([a, b, c, d, e, third(d, e), g, third(g, h), h]);
            }
        }
    }
}

/// Below the first band, rows and bands go in order of their first cell.
fn row_order(rows: &Rows, top: [u8; 3], columns: [u8; 9]) -> [u8; 9] {
    let first_row = columns.map(|column| rows[at(top[0])][at(column)]);
    let rank =
        |row: &u8| first_row.iter().position(|&digit| digit == rows[at(*row)][at(columns[0])]);
    let mut bands = [3, 6].map(|down| {
        let mut band = [0, 1, 2].map(|row| (top[0] / 3 * 3 + down) % 9 + row);
        band.order_by_key(rank);
        band
    });
    bands.order_by_key(|band| rank(&band[0]));
    std::array::from_fn(|row| [top, bands[0], bands[1]][row / 3][row % 3])
}
