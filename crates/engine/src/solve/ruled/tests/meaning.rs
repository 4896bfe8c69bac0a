//! What each rule means, and brute force. This shares nothing with the primitives.

use std::collections::BTreeSet;

use crate::grid::{Cell, Geometry, symbol};

/// Each name, with the fewest and the most cells that the tests give it.
pub const NAMES: [(&str, usize, usize); 38] = [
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
    ("region-sum", 2, 6),
    ("palindrome", 2, 4),
    ("zipper", 2, 6),
    ("between", 3, 5),
    ("lockout", 2, 5),
    ("double-arrow", 3, 6),
    ("entropic", 2, 5),
    ("modular", 2, 5),
    ("quad", 1, 5),
    ("clone", 2, 4),
    ("sandwich", 1, 1),
    ("x-sum", 1, 1),
    ("skyscraper", 1, 1),
    ("numbered-room", 1, 1),
    ("index-column", 1, 2),
    ("index-row", 1, 2),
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
    ("disjoint", 0, 0),
];

/// These take a whole row or column.
pub const OUTSIDE: [&str; 4] = ["sandwich", "x-sum", "skyscraper", "numbered-room"];

#[derive(Clone, Debug)]
pub struct PlainRule {
    pub name: &'static str,
    pub number: Option<u32>,
    /// The digits of `marks` or `quad`.
    pub listed: Vec<u8>,
    pub cells: Vec<usize>,
}

impl PlainRule {
    pub fn new(name: &'static str, cells: Vec<usize>) -> Self {
        Self { name, number: None, listed: Vec::new(), cells }
    }

    pub fn text(&self, size: usize) -> String {
        let mut words = vec![self.name.to_owned()];
        words.extend(self.number.map(|number| number.to_string()));
        words.push(self.listed.iter().map(|&digit| symbol(digit)).collect());
        words.extend(self.cells.iter().map(|&cell| Cell::at(cell, size).to_string()));
        words.join(" ")
    }

    /// Whether a full grid keeps this one of `all` the rules.
    pub fn holds(&self, all: &[Self], base: &Geometry, grid: &[u8]) -> bool {
        let digits: Vec<u32> = self.cells.iter().map(|&cell| grid[cell].into()).collect();
        let (count, size) = (digits.len(), base.size());
        let (number, total) =
            (|usual: u32| self.number.unwrap_or(usual), |it: &[u32]| it.iter().sum::<u32>());
        let differ = |it: &[u32]| (0..it.len()).all(|i| !it[..i].contains(&it[i]));
        let each_step =
            |test: &dyn Fn(u32, u32) -> bool| digits.windows(2).all(|d| test(d[0], d[1]));
        let cycles = |period: u32, class: &dyn Fn(u32) -> u32| {
            let classes = Vec::from_iter(digits.iter().map(|&digit| class(digit)));
            classes.windows(count.min(period as usize)).all(differ)
        };
        let ends = || (digits[0].min(digits[count - 1]), digits[0].max(digits[count - 1]));
        let inner = || &digits[1..count - 1];
        let place_of = |digit: usize| digits.iter().position(|&own| own == digit as u32).unwrap();
        let indexes = |across: usize, along: usize| {
            self.cells.iter().all(|&cell| {
                let (line, own) = (cell / across % size, cell / along % size);
                usize::from(grid[line * across + usize::from(grid[cell] - 1) * along]) == own + 1
            })
        };
        match self.name {
            "cage" => differ(&digits) && total(&digits) == number(total(&digits)),
            "sum" => total(&digits) == number(0),
            "arrow" => {
                let (bulb, shaft) = digits.split_at(count.min(number(1) as usize));
                bulb.iter().fold(0, |joined, digit| 10 * joined + digit) == total(shaft)
            }
            "thermo" | "less" => each_step(&|a, b| a < b),
            "white" => each_step(&|a, b| a.abs_diff(b) == number(1)),
            "black" => each_step(&|a, b| a == number(2) * b || b == number(2) * a),
            "x" => each_step(&|a, b| a + b == 10),
            "v" => each_step(&|a, b| a + b == 5),
            "whisper" => each_step(&|a, b| a.abs_diff(b) >= number(5)),
            "region-sum" => {
                let region = |cell: &usize| base.board().regions[*cell];
                let visits = self.cells.chunk_by(|a, b| region(a) == region(b));
                let totals =
                    visits.map(|visit| visit.iter().map(|&cell| u32::from(grid[cell])).sum());
                totals.collect::<BTreeSet<u32>>().len() == 1
            }
            "palindrome" => digits.iter().eq(digits.iter().rev()),
            "clone" => digits[..count / 2] == digits[count / 2..],
            "zipper" => {
                let pairs = (0..count / 2).map(|i| digits[i] + digits[count - 1 - i]);
                let middle = (count % 2 == 1).then_some(digits[count / 2]);
                pairs.chain(middle).collect::<BTreeSet<u32>>().len() == 1
            }
            "between" => inner().iter().all(|&digit| ends().0 < digit && digit < ends().1),
            "lockout" => {
                ends().1 - ends().0 >= number(4)
                    && inner().iter().all(|&digit| digit < ends().0 || ends().1 < digit)
            }
            "double-arrow" => ends().0 + ends().1 == total(inner()),
            "entropic" => cycles(3, &|digit| (digit - 1) * 3 / size as u32),
            "modular" => cycles(number(3), &|digit| digit % number(3)),
            "quad" => self.listed.iter().all(|&digit| {
                let held = digits.iter().filter(|&&own| own == u32::from(digit)).count();
                held >= self.listed.iter().filter(|&&listed| listed == digit).count()
            }),
            "sandwich" => {
                let (low, high) = (place_of(1), place_of(size));
                total(&digits[low.min(high) + 1..low.max(high)]) == number(0)
            }
            "x-sum" => total(&digits[..digits[0] as usize]) == number(0),
            "skyscraper" => {
                let is_seen = |&i: &usize| digits[..i].iter().all(|&before| before < digits[i]);
                (0..count).filter(is_seen).count() as u32 == number(0)
            }
            "numbered-room" => digits[digits[0] as usize - 1] == number(0),
            "index-column" => indexes(size, 1),
            "index-row" => indexes(1, size),
            "renban" => {
                let least = digits.iter().min().unwrap();
                (0..digits.len() as u32).all(|step| digits.contains(&(least + step)))
            }
            "odd" => digits.iter().all(|digit| digit % 2 == 1),
            "even" => digits.iter().all(|digit| digit % 2 == 0),
            "marks" => self.cells.iter().all(|&cell| self.listed.contains(&grid[cell])),
            _ => pairs(grid.len()).all(|pair| self.holds_for_pair(pair, all, base, grid)),
        }
    }

    /// For the rules on the whole grid.
    fn holds_for_pair(
        &self,
        [a, b]: [usize; 2],
        all: &[Self],
        base: &Geometry,
        grid: &[u8],
    ) -> bool {
        let size = grid.len().isqrt();
        let (down, across) = ((a / size).abs_diff(b / size), (a % size).abs_diff(b % size));
        let both = |test: &dyn Fn(usize, usize) -> bool| {
            test(a / size, a % size) && test(b / size, b % size)
        };
        let would_hold =
            |name| Self { name, cells: vec![a, b], ..self.clone() }.holds(all, base, grid);
        let is_unmarked = |marks: [&str; 2]| {
            let joins = |rule: &Self| rule.cells.contains(&a) && rule.cells.contains(&b);
            down + across == 1 && !all.iter().any(|rule| marks.contains(&rule.name) && joins(rule))
        };
        let is_broken = match self.name {
            "all-white" => is_unmarked(["white", "black"]) && would_hold("white"),
            "all-black" => is_unmarked(["white", "black"]) && would_hold("black"),
            "all-xv" => is_unmarked(["x", "v"]) && (would_hold("x") || would_hold("v")),
            "disjoint" => base.box_shape().is_none_or(|(high, wide)| {
                grid[a] == grid[b] && down % high == 0 && across % wide == 0
            }),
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
