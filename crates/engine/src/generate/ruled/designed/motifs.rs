//! The shapes of each family: where one may go, what room it takes, and which rule it is.

use super::space::Spot;
use crate::cells::DIRECTIONS;
use crate::cells::{Cell, Family, Layout, neighbours};
use crate::generate::plan::Plan;
use crate::grid::Grid;
use crate::random::Random;
use crate::rules::{Kind, Rule, kinds, of_listed_digits, step};
use crate::sorting::Sort;

/// How often a line has no bend, one and two.
const BENDS: [usize; 3] = [2, 5, 3];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    /// With one of these numbers of cells at 9x9.
    Line(&'static [usize]),
    Dot,
    Sign,
    Patch,
    Corner,
    /// A row or a column, from the side of its clue.
    Beside,
    Diagonal,
}

impl Form {
    /// The points that no other shape may have.
    pub fn footprint(self, cells: &[u8], size: usize) -> Vec<Spot> {
        let place = |cell: u8| Cell::at(cell.into(), size);
        let centres = cells.iter().map(|&cell| Spot::between(place(cell), place(cell)));
        let steps = cells.windows(2).map(|pair| Spot::between(place(pair[0]), place(pair[1])));
        match self {
            Self::Line(_) | Self::Patch => centres.chain(steps).collect(),
            Self::Dot | Self::Sign => steps.collect(),
            Self::Corner => vec![Spot::between(place(cells[0]), place(cells[3]))],
            Self::Beside | Self::Diagonal => {
                vec![Spot::before(place(cells[0]), step(place(cells[0]), place(cells[1])))]
            }
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Motif {
    pub family: Family,
    pub form: Form,
    /// How many a hard 9x9 with no other shapes starts with.
    pub count: usize,
}

impl Motif {
    /// Those of a plan's families whose shapes are chosen one by one.
    pub fn all(plan: &Plan) -> Vec<Self> {
        plan.families().filter_map(|family| Self::of(family, plan.parts.len() > 1)).collect()
    }

    pub fn of(family: Family, is_mixed: bool) -> Option<Self> {
        use Form::{Beside, Corner, Diagonal, Dot, Line, Patch, Sign};
        let (form, count) = match family {
            Family::Thermometers => (Line(&[3, 4, 4, 5, 5, 6]), 8),
            Family::Arrows => (Line(&[3, 3, 4, 4, 4, 5]), 10),
            Family::Renbans => (Line(&[3, 4, 4, 5]), 10),
            Family::Whispers => (Line(&[4, 5, 5, 6, 7]), 7),
            Family::RegionSums => (Line(&[4, 5, 5, 6, 7]), 8),
            Family::Palindromes => (Line(&[4, 5, 5, 6, 7]), 7),
            Family::Betweens => (Line(&[4, 4, 5, 5, 6]), 8),
            Family::Zippers => (Line(&[5, 5, 7]), 7),
            Family::Entropics => (Line(&[4, 5, 6, 7]), 7),
            Family::Dots => (Dot, 22),
            // With every sign shown, other rules would have nothing left to do.
            Family::WhiteDots | Family::Xv if is_mixed => (Dot, 22),
            Family::Signs => (Sign, 36),
            Family::Parity => (Patch, 24),
            Family::Quads => (Corner, 10),
            Family::Sandwiches | Family::Skyscrapers => (Beside, 16),
            Family::XSums => (Beside, 12),
            Family::LittleKillers => (Diagonal, 12),
            Family::Cages | Family::Marks | Family::WhiteDots | Family::Xv => return None,
            Family::Windows | Family::Knights | Family::Kings => return None,
        };
        Some(Self { family, form, count })
    }

    /// Whether few solutions keep such a shape, so that it is best chosen before the grid is filled.
    /// The others take their numbers from the solution.
    pub fn comes_first(self) -> bool {
        matches!(self.form, Form::Line(_) | Form::Dot)
    }

    /// Whether a clue in its cells would hide it, or make it idle.
    pub fn keeps_cells_blank(self) -> bool {
        matches!(self.form, Form::Line(_) | Form::Dot | Form::Patch | Form::Corner)
    }

    /// The cells of a random shape, unless it has left the grid.
    pub fn propose(self, size: usize, random: &mut Random) -> Option<Vec<u8>> {
        let cell = random.below(size * size) as u8;
        let mut from_edge = |ways: [usize; 4]| {
            let way = DIRECTIONS[ways[random.below(4)]];
            let start = *walk(cell, way.map(|it| -it), size).last()?;
            Some(walk(start, way, size))
        };
        match self.form {
            Form::Line(lengths) => {
                let length = self.shortened(lengths[random.below(lengths.len())], size);
                line(cell, length.max(lengths[0].min(size - 2)), size, random)
            }
            Form::Dot | Form::Sign => Some(vec![cell, random.pick(neighbours(cell, size))]),
            Form::Patch => Some(vec![cell]),
            Form::Corner => {
                let [right, below] = [2, 4].map(|way| moved(cell, DIRECTIONS[way], size));
                Some(vec![cell, right?, below?, below? + 1])
            }
            Form::Beside => from_edge([0, 2, 4, 6]),
            Form::Diagonal => from_edge([1, 3, 5, 7]).filter(|cells| cells.len() > 1),
        }
    }

    /// The cells in the order that its rule has, if such a shape can hold there and says something.
    pub fn settled(self, mut cells: Vec<u8>, base: &Layout) -> Option<Vec<u8>> {
        let region = |cell: &u8| base.regions[usize::from(*cell)];
        let sees = |a: u8, b: u8| base.peer_set(a).contains(b);
        let suits = match self.family {
            Family::Palindromes => cells.iter().zip(cells.iter().rev()).all(|(&a, &b)| !sees(a, b)),
            Family::RegionSums => {
                let visits =
                    Vec::from_iter(cells.chunk_by(|a, b| region(a) == region(b)).map(<[u8]>::len));
                let lone = visits.iter().filter(|&&count| count == 1).count();
                let longest = visits.iter().copied().max().unwrap_or(0);
                visits.len() > 1 && lone <= 1 && longest <= 4 - lone
            }
            Family::Signs => region(&cells[0]) == region(&cells[1]),
            _ => true,
        };
        // These read the same both ways. A sandwich's clue then stands above or on the left.
        if self.family == Family::Sandwiches
            || matches!(self.form, Form::Corner | Form::Dot | Form::Sign)
        {
            cells.order();
        }
        suits.then_some(cells)
    }

    /// The rule of a shape that [comes first](Self::comes_first).
    pub fn free_rule(self, cells: Vec<u8>, size: usize, random: &mut Random) -> Rule {
        match self.family {
            Family::Dots => {
                Rule::new([&kinds::WHITE, &kinds::BLACK][random.weighted(&[2, 1])], cells)
            }
            Family::Xv => Rule::new([&kinds::X, &kinds::V][random.weighted(&[3, 2])], cells),
            Family::Whispers => Rule::valued(&kinds::WHISPER, size.div_ceil(2) as u32, cells),
            _ => Rule::new(self.kind(), cells),
        }
    }

    /// The rule of any other shape, as it holds in the solution.
    pub fn fitted_rule(self, mut cells: Vec<u8>, solution: &Grid, random: &mut Random) -> Rule {
        let mut digits = Vec::from_iter(cells.iter().map(|&cell| solution.digit(cell)));
        let total = |digits: &[u8]| digits.iter().map(|&digit| u32::from(digit)).sum();
        let number = match self.family {
            Family::Parity => {
                return Rule::new([&kinds::EVEN, &kinds::ODD][usize::from(digits[0] % 2)], cells);
            }
            Family::Signs => {
                if digits[0] > digits[1] {
                    cells.reverse();
                }
                return Rule::new(&kinds::LESS, cells);
            }
            Family::Quads => {
                random.shuffle(&mut digits);
                digits.truncate(2 + random.weighted(&[2, 3, 3]));
                of_listed_digits(digits).expect("four digits fit")
            }
            Family::Sandwiches => {
                let is_crust = |&digit: &u8| digit == 1 || usize::from(digit) == cells.len();
                digits.split(is_crust).nth(1).map_or(0, total)
            }
            Family::XSums => total(&digits[..digits[0].into()]),
            Family::Skyscrapers => (0..digits.len())
                .filter(|&at| digits[..at].iter().all(|&it| it < digits[at]))
                .count() as u32,
            _ => total(&digits),
        };
        Rule::numbered(self.kind(), number, cells)
    }

    /// A penalty for a rule that tells little, in the units of [`crowding`](super::space::Space::crowding).
    /// Only a diagonal's sum has one, which is larger the nearer the sum is to the mean.
    pub fn dullness(self, rule: &Rule, size: usize) -> usize {
        let (Form::Diagonal, Some(sum)) = (self.form, rule.number) else { return 0 };
        let length = rule.cells.len();
        100 * length * size / (2 + (2 * sum as usize).abs_diff(length * (size + 1)))
    }

    /// The length on a smaller grid of a line that has this many cells at 9x9.
    fn shortened(self, length: usize, size: usize) -> usize {
        // A zipper keeps its middle cell.
        let is_odd = self.family == Family::Zippers;
        length.saturating_sub(if is_odd { 2 * (9 - size).div_ceil(4) } else { (10 - size) / 2 })
    }

    fn kind(self) -> &'static Kind {
        self.family.kinds()[0]
    }
}

fn moved(cell: u8, [down, right]: [isize; 2], size: usize) -> Option<u8> {
    let Cell { row, column } = Cell::at(cell.into(), size);
    let (row, column) = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
    (row < size && column < size).then(|| (row * size + column) as u8)
}

/// From the cell to the edge of the grid.
fn walk(cell: u8, way: [isize; 2], size: usize) -> Vec<u8> {
    std::iter::successors(Some(cell), |&cell| moved(cell, way, size)).collect()
}

/// It bends at most twice, and by at most a right angle.
fn line(start: u8, length: usize, size: usize, random: &mut Random) -> Option<Vec<u8>> {
    let mut bends = Vec::from_iter(2..length);
    random.shuffle(&mut bends);
    bends.truncate(random.weighted(&BENDS).min(length / 2 - usize::from(length == 4)));
    // Straight steps are easier to follow than slanting ones.
    let (mut cells, mut way) = (vec![start], random.weighted(&[2, 1, 2, 1, 2, 1, 2, 1]));
    while cells.len() < length {
        if bends.contains(&cells.len()) {
            way = (way + [1, 2, 6, 7][random.below(4)]) % 8;
        }
        cells.push(moved(cells[cells.len() - 1], DIRECTIONS[way], size)?);
    }
    Some(cells)
}
