//! What each rule means, and brute force. This shares nothing with the primitives.

use crate::grid::{Cell, Geometry, symbol};

/// Each name, with the fewest and the most cells that the tests give it.
pub const NAMES: [(&str, usize, usize); 21] = [
    ("cage", 1, 6),
    ("sum", 1, 7),
    ("arrow", 2, 5),
    ("thermo", 2, 4),
    ("less", 2, 2),
    ("white", 2, 2),
    ("black", 2, 2),
    ("x", 2, 2),
    ("v", 2, 2),
    ("renban", 1, 4),
    ("whisper", 2, 3),
    ("odd", 1, 3),
    ("even", 1, 3),
    ("marks", 1, 2),
    ("all-white", 0, 0),
    ("all-black", 0, 0),
    ("all-xv", 0, 0),
    ("anti-knight", 0, 0),
    ("anti-king", 0, 0),
    ("diagonal-up", 0, 0),
    ("diagonal-down", 0, 0),
];

#[derive(Clone, Debug)]
pub struct PlainRule {
    pub name: &'static str,
    pub total: Option<u32>,
    /// The digits of `marks`.
    pub listed: Vec<u8>,
    pub cells: Vec<usize>,
}

impl PlainRule {
    pub fn new(name: &'static str, cells: Vec<usize>) -> Self {
        Self { name, total: None, listed: Vec::new(), cells }
    }

    pub fn text(&self, size: usize) -> String {
        let mut words = vec![self.name.to_owned()];
        words.extend(self.total.map(|total| total.to_string()));
        words.push(self.listed.iter().map(|&digit| symbol(digit)).collect());
        words.extend(self.cells.iter().map(|&cell| Cell::at(cell, size).to_string()));
        words.join(" ")
    }

    /// Whether a full grid keeps this one of `all` the rules.
    pub fn holds(&self, all: &[Self], grid: &[u8]) -> bool {
        let digits: Vec<u32> = self.cells.iter().map(|&cell| grid[cell].into()).collect();
        let all_differ = (0..digits.len()).all(|i| !digits[..i].contains(&digits[i]));
        let makes_total = self.total.is_none_or(|total| total == digits.iter().sum::<u32>());
        let each_step = |test: fn(u32, u32) -> bool| digits.windows(2).all(|d| test(d[0], d[1]));
        match self.name {
            "cage" => all_differ && makes_total,
            "sum" => makes_total,
            "arrow" => digits[0] == digits[1..].iter().sum::<u32>(),
            "thermo" | "less" => each_step(|a, b| a < b),
            "white" => each_step(|a, b| a.abs_diff(b) == 1),
            "black" => each_step(|a, b| a == 2 * b || b == 2 * a),
            "x" => each_step(|a, b| a + b == 10),
            "v" => each_step(|a, b| a + b == 5),
            "whisper" => each_step(|a, b| a.abs_diff(b) >= 5),
            "renban" => {
                let least = digits.iter().min().unwrap();
                (0..digits.len() as u32).all(|step| digits.contains(&(least + step)))
            }
            "odd" => digits.iter().all(|digit| digit % 2 == 1),
            "even" => digits.iter().all(|digit| digit % 2 == 0),
            "marks" => self.cells.iter().all(|&cell| self.listed.contains(&grid[cell])),
            _ => pairs(grid.len()).all(|pair| self.holds_for_pair(pair, all, grid)),
        }
    }

    /// For the rules on the whole grid.
    fn holds_for_pair(&self, [a, b]: [usize; 2], all: &[Self], grid: &[u8]) -> bool {
        let size = grid.len().isqrt();
        let (down, across) = ((a / size).abs_diff(b / size), (a % size).abs_diff(b % size));
        let both = |test: &dyn Fn(usize, usize) -> bool| {
            test(a / size, a % size) && test(b / size, b % size)
        };
        let would_hold = |name| Self::new(name, vec![a, b]).holds(all, grid);
        let is_unmarked = |marks: [&str; 2]| {
            let joins = |rule: &Self| rule.cells.contains(&a) && rule.cells.contains(&b);
            down + across == 1 && !all.iter().any(|rule| marks.contains(&rule.name) && joins(rule))
        };
        let is_broken = match self.name {
            "all-white" => is_unmarked(["white", "black"]) && would_hold("white"),
            "all-black" => is_unmarked(["white", "black"]) && would_hold("black"),
            "all-xv" => is_unmarked(["x", "v"]) && (would_hold("x") || would_hold("v")),
            _ if grid[a] != grid[b] => false,
            "anti-knight" => down * across == 2,
            "anti-king" => down * across == 1,
            "diagonal-up" => both(&|row, column| row + column == size - 1),
            "diagonal-down" => both(&|row, column| row == column),
            name => panic!("{name} has no meaning here"),
        };
        !is_broken
    }
}

pub fn pairs(cells: usize) -> impl Iterator<Item = [usize; 2]> {
    (0..cells).flat_map(|b| (0..b).map(move |a| [a, b]))
}

/// Every way to fill the blanks that keeps the rows, columns and regions.
pub fn fillings(base: &Geometry, clues: &[u8]) -> Vec<Vec<u8>> {
    let layout = base.layout();
    let (mut unfinished, mut full) = (vec![clues.to_vec()], Vec::new());
    while let Some(grid) = unfinished.pop() {
        let options = |cell: u8| {
            let seen = layout.peers(cell).iter().map(|&peer| grid[usize::from(peer)]);
            layout.digits() - seen.collect()
        };
        let blanks = layout.cells().filter(|&cell| grid[usize::from(cell)] == 0);
        let Some(cell) = blanks.min_by_key(|&cell| options(cell).len()) else {
            full.push(grid);
            continue;
        };
        for digit in options(cell).iter() {
            let mut next = grid.clone();
            next[usize::from(cell)] = digit;
            unfinished.push(next);
        }
    }
    full
}
