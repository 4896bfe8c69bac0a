//! The cheap waves for classic 9x9, on all nine boxes and digits at once.
//!
//! There is one word for each of the nine places in a box. It holds that place's candidates in
//! every box, each in a field of nine bits under a clear guard bit:
//!
//! ```text
//!   bit   89 88 .. 80        29 28 .. 20  19 18 .. 10   9  8 ... 0
//!         g  box 9     ...   g  box 3     g  box 2      g  box 1
//! ```
//!
//! So a box is looked at by combining the nine words, and a line by combining three of them and
//! then turning the fields within a band or a stack.

use std::array::from_fn;

use super::waves::{Move, Sheet};
use crate::grid::{Candidate, DigitSet, Marks};
use crate::solve::Puzzle;

type Word = u128;

const FIRST_STACK: Word = 0x1FF * (1 | 1 << 30 | 1 << 60);
const ALL: Word = FIRST_STACK * (1 | 1 << 10 | 1 << 20);
const GUARDS: Word = ALL / 0x1FF * 0x200;

/// The word of each cell, and the lowest bit of its field.
const fn seat(cell: usize) -> (usize, usize) {
    (cell / 9 % 3 * 3 + cell % 3, (cell / 27 * 3 + cell % 9 / 3) * 10)
}

/// The cell at a place of a box.
const fn cell_at(place: usize, square: usize) -> usize {
    square / 3 * 27 + square % 3 * 3 + place / 3 * 9 + place % 3
}

/// Whole fields, for those that are not empty.
#[inline]
fn occupied(word: Word) -> Word {
    let guards = (word + ALL) & GUARDS;
    guards - (guards >> 9)
}

/// Rows, or columns.
#[derive(Clone, Copy)]
enum Lines {
    Rows,
    Columns,
}

impl Lines {
    /// Which of a box's three lines a place is on.
    #[inline]
    fn of(self, place: usize) -> usize {
        match self {
            Self::Rows => place / 3,
            Self::Columns => place % 3,
        }
    }

    /// The three words of one line of a box.
    #[inline]
    fn words(self, words: &[Word; 9], line: usize) -> [Word; 3] {
        from_fn(|along| match self {
            Self::Rows => words[line * 3 + along],
            Self::Columns => words[along * 3 + line],
        })
    }

    /// For each line of each box, the digits in it.
    #[inline]
    fn unions(self, words: &[Word; 9]) -> [Word; 3] {
        from_fn(|line| self.words(words, line).into_iter().fold(0, |all, word| all | word))
    }

    /// Each box's field becomes the union of the two other boxes along these lines.
    #[inline]
    fn beyond(self, word: Word) -> Word {
        let (first, last) = (FIRST_STACK, FIRST_STACK << 20);
        match self {
            Self::Rows => {
                (word >> 10 & (ALL ^ last))
                    | (word << 10 & (ALL ^ first))
                    | (word >> 20 & first)
                    | (word << 20 & last)
            }
            Self::Columns => (word >> 30 | word << 30 | word >> 60 | word << 60) & ALL,
        }
    }
}

/// What is in exactly one of the words, and what is in several.
#[inline]
fn lone_and_several(words: impl IntoIterator<Item = Word>) -> (Word, Word) {
    let (once, twice) =
        words.into_iter().fold((0, 0), |(once, twice), word| (once | word, twice | (once & word)));
    (once & !twice, twice)
}

/// For each place, what `per_line` gives for its row and for its column.
#[inline(always)]
fn by_lines(per_line: impl Fn(Lines) -> [Word; 3]) -> [Word; 9] {
    let (rows, columns) = (per_line(Lines::Rows), per_line(Lines::Columns));
    from_fn(|place| rows[Lines::Rows.of(place)] | columns[Lines::Columns.of(place)])
}

/// What the other two of three hold.
#[inline]
fn others(three: [Word; 3], one: usize) -> Word {
    three[(one + 1) % 3] | three[(one + 2) % 3]
}

/// One bit for each digit of a grid.
fn pack(digits: &[u8]) -> [Word; 9] {
    let (digits, mut words) = (&digits[..81], [0; 9]);
    for (place, word) in words.iter_mut().enumerate() {
        for band in 0..3 {
            let field = |stack: usize| {
                u32::from(<DigitSet>::of(digits[cell_at(place, band * 3 + stack)]).0)
                    << (stack * 10)
            };
            *word |= Word::from(field(0) | field(1) | field(2)) << (band * 30);
        }
    }
    words
}

pub(super) struct Boxes {
    marks: [Word; 9],
    answers: [Word; 9],
    empty: u32,
}

impl Boxes {
    pub fn new(puzzle: &Puzzle) -> Self {
        let mut boxes =
            Self { marks: [ALL; 9], answers: pack(puzzle.solution().digits()), empty: 81 };
        boxes.fill(pack(puzzle.clues().digits()));
        boxes
    }

    /// Places these candidates, and tells whether there were any.
    fn fill(&mut self, placed: [Word; 9]) -> bool {
        let in_box = placed.iter().fold(0, |all, word| all | word);
        if in_box != 0 {
            let in_lines = by_lines(|lines| lines.unions(&placed).map(|line| lines.beyond(line)));
            self.marks = from_fn(|place| {
                self.marks[place] & !(in_box | in_lines[place] | occupied(placed[place]))
            });
            self.empty -= in_box.count_ones();
        }
        in_box != 0
    }
}

impl Sheet for Boxes {
    fn empty(&self) -> u32 {
        self.empty
    }

    fn cross_hatch(&mut self) -> Option<Move> {
        let (outright, several) = lone_and_several(self.marks);
        let struck = by_lines(|lines| {
            let unions = lines.unions(&self.marks);
            from_fn(|line| lines.beyond(several & !others(unions, line)))
        });
        let left: [Word; 9] = from_fn(|place| self.marks[place] & !struck[place]);
        let (lone, _) = lone_and_several(left);
        self.fill(left.map(|word| word & lone)).then_some(if outright != 0 {
            Move::RegionSingle
        } else {
            Move::PointedSingle
        })
    }

    fn line_singles(&mut self) -> bool {
        let lone = by_lines(|lines| {
            let unions = lines.unions(&self.marks);
            from_fn(|line| {
                lone_and_several(lines.words(&self.marks, line)).0 & !lines.beyond(unions[line])
            })
        });
        self.fill(from_fn(|place| self.marks[place] & lone[place]))
    }

    fn naked_singles(&mut self) -> bool {
        self.fill(from_fn(|place| {
            self.answers[place] & !occupied(self.marks[place] ^ self.answers[place])
        }))
    }

    fn locked_candidates(&mut self) -> bool {
        let barred = by_lines(|lines| {
            let unions = lines.unions(&self.marks);
            let claimed = unions.map(|line| line & !lines.beyond(line));
            from_fn(|line| {
                lines.beyond(unions[line] & !others(unions, line)) | others(claimed, line)
            })
        });
        let before = self.marks;
        self.marks = from_fn(|place| before[place] & !barred[place]);
        self.marks != before
    }

    fn marks(&self) -> Marks {
        let mut marks: Marks = Marks::default();
        for (place, &word) in self.marks.iter().enumerate() {
            for square in 0..9 {
                marks.0[cell_at(place, square)] = DigitSet((word >> (square * 10)) as u16 & 0x1FF);
            }
        }
        marks
    }

    fn remove(&mut self, (cell, digit): Candidate) {
        let (word, shift) = seat(cell.into());
        self.marks[word] &= !(Word::from(<DigitSet>::of(digit).0) << shift);
    }
}
