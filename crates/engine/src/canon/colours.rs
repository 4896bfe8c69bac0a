//! Telling the lines of a solved board apart by what they hold, wherever they lie.
//!
//! Each row, column and digit has a *colour*, which is a hash. A round mixes into it the colours of
//! all that it meets. Rounds split the lines into ever smaller classes, and no shuffle or renaming
//! changes which colour a line ends with.

use crate::cells::Board;
use crate::grid::Cell;
use crate::shuffles::Shuffles;
use crate::sorting::Sort;

/// The lines of a board. Rows and columns are numbered together, and the digits follow them.
pub(super) struct Lines {
    /// For each cell, its row and its column.
    pub of_cells: Vec<[usize; 2]>,
    /// For each line, its band or stack.
    bands: Vec<usize>,
    /// For each line, its first colour: a hash of which bands its own band may swap with.
    kinds: Vec<u64>,
}

impl Lines {
    pub fn new(board: &Board, shuffles: Shuffles) -> Self {
        let named = shuffles.lines_of_cells(board);
        let highest = named.as_flattened().iter().map(|[line, ..]| *line).max().unwrap_or(0);
        let (mut numbers, mut bands, mut kinds) = (vec![None; highest + 1], Vec::new(), Vec::new());
        let mut number = |[line, band, kind]: [usize; 3]| {
            *numbers[line].get_or_insert_with(|| {
                bands.push(band);
                kinds.push(mix(kind as u64 + 1));
                bands.len() - 1
            })
        };
        let of_cells = named.into_iter().map(|lines| lines.map(&mut number)).collect();
        Self { of_cells, bands, kinds }
    }

    pub fn count(&self) -> usize {
        self.bands.len()
    }

    pub fn first_colours(&self, size: usize) -> Vec<u64> {
        [&self.kinds[..], &vec![0; size]].concat()
    }

    /// Makes rounds until no class splits. `cells` has each cell's digit and its own colour.
    pub fn refine(&self, colours: &mut [u64], cells: &[(u8, u64)]) {
        let mut classes = class_count(colours);
        while classes < colours.len() {
            let mut met = vec![0u64; colours.len()];
            let mut of_bands = vec![0u64; self.bands.iter().max().map_or(0, |last| last + 1)];
            for (&[row, column], &(digit, own)) in self.of_cells.iter().zip(cells) {
                let all = [row, column, self.count() + usize::from(digit) - 1];
                let [a, b, c] = all.map(|at| colours[at]);
                let colour = mix(own ^ a ^ b.rotate_left(21) ^ c.rotate_left(42));
                all.iter().for_each(|&at| met[at] = met[at].wrapping_add(colour));
            }
            for (line, &band) in self.bands.iter().enumerate() {
                of_bands[band] = of_bands[band].wrapping_add(mix(met[line]));
            }
            for (at, colour) in colours.iter_mut().enumerate() {
                let band = self.bands.get(at).map_or(0, |&band| of_bands[band]);
                *colour = mix(mix(*colour ^ band).wrapping_add(met[at]));
            }
            let before = std::mem::replace(&mut classes, class_count(colours));
            if classes <= before {
                return;
            }
        }
    }

    /// The largest class of lines that share a colour. It is empty once each line has its own. Taking the
    /// smallest would pick rows again and again, though no class splits until a column is singled out.
    pub fn alike(&self, colours: &[u64]) -> Vec<usize> {
        let mut lines = Vec::from_iter(0..self.count());
        lines.order_by_key(|&line| colours[line]);
        let classes = lines.chunk_by(|&a, &b| colours[a] == colours[b]);
        classes.filter(|class| class.len() > 1).max_by_key(|it| it.len()).unwrap_or(&[]).to_vec()
    }
}

fn class_count(colours: &[u64]) -> usize {
    let mut sorted = colours.to_vec();
    sorted.order_quickly();
    sorted.dedup();
    sorted.len()
}

/// Spreads each bit over the whole word.
#[inline]
pub(super) fn mix(word: u64) -> u64 {
    let once = (word ^ word >> 32).wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let twice = (once ^ once >> 29).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    twice ^ twice >> 32
}

/// A colour for each cell of a solution. In a full grid every line meets every digit once, so
/// rounds alone would tell none apart.
///
/// Two lines of one band permute the places along them: from a place, go to where the first line
/// has the digit that the second has here. A cell's colour has the lengths of its cycles.
pub(super) fn of_cycles(board: &Board, solution: &[u8]) -> Vec<u64> {
    let (size, (height, width)) = (board.size, board.box_shape().expect("it has boxes"));
    let mut colours = vec![0u64; solution.len()];
    for &(top, left) in board.grids {
        let at = |row: usize, column: usize| {
            let cell = Cell { row: top + row, column: left + column };
            board.position(cell).expect("it is on the board")
        };
        let rows = Vec::from_iter((0..size * size).map(|it| at(it / size, it % size)));
        let columns = Vec::from_iter((0..size * size).map(|it| rows[it % size * size + it / size]));
        for band in rows.chunks(size * height).chain(columns.chunks(size * width)) {
            for (number, first) in band.chunks(size).enumerate() {
                for second in band.chunks(size).take(number) {
                    add_cycles([first, second], solution, &mut colours);
                }
            }
        }
    }
    colours
}

fn add_cycles([first, second]: [&[usize]; 2], solution: &[u8], colours: &mut [u64]) {
    let mut places = [0; 26];
    for (place, &cell) in first.iter().enumerate() {
        places[usize::from(solution[cell])] = place;
    }
    let next = |place: usize| places[usize::from(solution[second[place]])];
    let mut is_done = [false; 25];
    for start in 0..first.len() {
        if is_done[start] {
            continue;
        }
        let cycle =
            std::iter::successors(Some(start), |&at| Some(next(at)).filter(|&n| n != start));
        let colour = mix(cycle.clone().count() as u64);
        for place in cycle {
            is_done[place] = true;
            for cell in [first[place], second[place]] {
                colours[cell] = colours[cell].wrapping_add(colour);
            }
        }
    }
}
