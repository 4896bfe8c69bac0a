//! Free text: one puzzle on a line, or blocks of rows, among titles and comments.

use std::collections::VecDeque;

use super::answers;
use super::drawing::{Drawing, refuse_legend};
use super::error::Result;
use super::labels::{are_headed, could_head};
use super::large::{Piece, Pieces};
use super::lines::{Line, Lines};
use super::row::{Row, Table, kinds_of};
use super::ruled_line::RuledLine;
use super::samurai;
use super::shape::{Shape, shape};
use super::symbols::{SIZES, could_answer, fits, has_blanks};
use crate::value::Kind;

pub(super) const COLUMNS: [&str; 6] =
    ["puzzle", "label", "solution", "variant", "regions", "constraints"];
pub(super) const LABEL: usize = 1;
pub(super) const SOLUTION: usize = 2;

/// The habits of one file, as its first lines show them.
#[derive(Clone, Default)]
struct Style {
    drawing: Drawing,
    small_lines: bool,
    /// The usual width of a row, where the file has blocks.
    width: Option<usize>,
    /// The characters that the file's rows use for blanks.
    blanks: String,
    /// Whether words on a line of their own are titles, not broken puzzles.
    titled: bool,
    /// The line of the first puzzle. Words or a count above it are a heading.
    start: u64,
    /// Whether a blank line follows most rows.
    spaced: bool,
    /// Whether each grid has a header that looks like one more row.
    headed: bool,
}

impl Style {
    fn of(sample: &[Line]) -> Self {
        let (mut lines, mut first_board) = (Vec::new(), None);
        for piece in Pieces::new(Lines::replay(sample)).flatten() {
            match piece {
                Piece::Line(line) => lines.push(line),
                Piece::Board(line, _) => first_board = first_board.or(Some(line.number)),
            }
        }
        let drawing = Drawing::of(&lines);
        let plain = |line: &Line| {
            let text = RuledLine::of(&line.text).map_or(line.text.as_str(), |ruled| ruled.head);
            Line { number: line.number, text: drawing.plain(text.into()) }
        };
        let sample: Vec<Line> = lines.iter().map(plain).collect();
        let is_large_row = |line: &Line| matches!(shape(&line.text, false), Shape::Row(row) if row.len() == 16 && fits(&row, 16) && row.contains(char::is_alphabetic) && !fits(&row, 4));
        let small_lines = sample.iter().filter(|line| is_large_row(line)).count() < 3;
        let mut shapes: Vec<(u64, Shape)> =
            sample.iter().map(|line| (line.number, shape(&line.text, small_lines))).collect();
        shapes.retain(|(_, shape)| !matches!(shape, Shape::Empty | Shape::Remark | Shape::Rule(_)));
        let rows = || {
            shapes
                .iter()
                .filter_map(|(_, shape)| if let Shape::Row(row) = shape { Some(row) } else { None })
        };
        let rows_of = |size: usize| rows().filter(move |row| row.len() == size && fits(row, size));
        let width = SIZES
            .into_iter()
            .max_by_key(|&size| rows_of(size).count())
            .filter(|&size| rows_of(size).count() >= 3);
        let count =
            |test: fn(&Shape) -> bool| shapes.iter().filter(|(_, shape)| test(shape)).count();
        let grids = count(|shape| matches!(shape, Shape::Grids(..) | Shape::Broken(_)));
        let titles = shapes
            .windows(2)
            .filter(|pair| matches!(pair, [(_, Shape::Words), (_, Shape::Grids(..))]))
            .count();
        let is_count = |number: u64| {
            let text = sample
                .iter()
                .find(|line| line.number == number)
                .map_or("", |line| line.text.trim());
            text.len() < 9 && Some(text.len()) != width && text.parse::<u64>().is_ok()
        };
        let first =
            shapes.iter().find(|(number, shape)| *shape != Shape::Words && !is_count(*number));
        let runs: Vec<Option<&str>> = shapes
            .iter()
            .map(|(_, shape)| if let Shape::Row(row) = shape { Some(row.as_str()) } else { None })
            .collect();
        let headed = width.is_some_and(|size| {
            runs.split(Option::is_none)
                .any(|run| are_headed(&run.iter().flatten().copied().collect::<Vec<_>>(), size))
        });
        Self {
            drawing,
            headed,
            small_lines,
            width,
            blanks: "-_*"
                .chars()
                .filter(|&blank| {
                    width.is_some_and(|size| rows_of(size).any(|row| row.contains(blank)))
                })
                .collect(),
            titled: width.is_some()
                || first_board.is_some()
                || titles >= 2 && titles * 4 >= grids * 3,
            spaced: sample.iter().filter(|line| line.text.trim().is_empty()).count() * 3
                >= rows().count() * 2,
            start: first
                .map(|&(number, _)| number)
                .into_iter()
                .chain(first_board)
                .min()
                .unwrap_or(0),
        }
    }
}

/// Rows gathered so far.
struct Block {
    line: u64,
    size: usize,
    rows: usize,
    symbols: String,
    fault: Option<String>,
}

struct Parser<'a> {
    pieces: Pieces<'a>,
    style: Style,
    title: String,
    block: Option<Block>,
    after_header: bool,
    ready: VecDeque<Row>,
}

impl<'a> Parser<'a> {
    fn new(lines: Lines<'a>, style: Style) -> Self {
        Self {
            pieces: Pieces::new(lines),
            style,
            title: String::new(),
            block: None,
            after_header: false,
            ready: VecDeque::new(),
        }
    }

    fn read(&mut self, line: Line) {
        let is_row = |symbols: &str| match (&self.block, self.style.width) {
            (Some(block), _) => symbols.len().abs_diff(block.size) <= block.size / 2,
            (None, Some(width)) => {
                symbols.len().abs_diff(width) <= 2
                    || SIZES.contains(&symbols.len()) && has_blanks(&symbols.replace('0', ""))
            }
            (None, None) => false,
        };
        match shape(&line.text, self.style.small_lines) {
            Shape::Remark => {}
            Shape::Rule(Some(blanks))
                if self.style.width == Some(blanks.len())
                    && blanks.starts_with(|c| self.style.blanks.contains(c)) =>
            {
                self.add_row(line.number, blanks)
            }
            Shape::Rule(_) => {}
            // A blank line may part the bands of a grid, or every row.
            Shape::Empty
                if self
                    .block
                    .as_ref()
                    .is_some_and(|block| block.rows + 1 == block.size && !self.style.spaced) =>
            {
                self.close_block()
            }
            Shape::Empty => {}
            Shape::Row(symbols) if line.number >= self.style.start && is_row(&symbols) => {
                self.add_row(line.number, symbols)
            }
            Shape::Grids(grids, words) => {
                self.close_block();
                grids.into_iter().for_each(|grid| self.add_grid(line.number, grid, &words));
            }
            Shape::Broken(text) => {
                self.close_block();
                let label = line.text.replacen(&text, "", 1);
                self.add_grid(
                    line.number,
                    text,
                    &[if label.len() < line.text.len() { label } else { String::new() }],
                );
            }
            Shape::Row(_) | Shape::Words => {
                self.close_block();
                if self.style.titled {
                    self.title = line.text.trim().to_owned();
                } else if line.number >= self.style.start {
                    self.ready.push_back(Row::single(line.number, line.text));
                }
            }
        }
    }

    /// Reads the head as any line, and gives its rows the rules.
    fn read_ruled(&mut self, number: u64, line: &RuledLine) {
        self.close_block();
        let first = self.ready.len();
        self.read(Line { number, text: line.head.into() });
        for row in self.ready.range_mut(first..) {
            let stated = [line.variant, line.regions, line.constraints];
            *row = Row::of(number, (0..=SOLUTION).map(|column| row.cell(column)).chain(stated));
        }
    }

    /// A last `x` or `samurai`, or `jigsaw` and its regions, give the variant, and a full grid may be the solution.
    /// The other words are the label.
    fn add_grid(&mut self, line: u64, grid: String, words: &[String]) {
        let mut words: Vec<&str> = words.iter().map(String::as_str).collect();
        let (variant, regions) = match words[..] {
            [.., "jigsaw", regions] => ("jigsaw", regions),
            [.., variant @ ("x" | "classic")] => (variant, ""),
            [.., variant @ "samurai"] if grid.len() == samurai::CELLS => (variant, ""),
            _ => ("", ""),
        };
        words.truncate(
            words.len() - usize::from(!variant.is_empty()) - usize::from(!regions.is_empty()),
        );
        let answer = words.iter().position(|word| could_answer(word, &grid));
        let solution = answer.map_or("", |at| words.remove(at));
        let title = std::mem::take(&mut self.title);
        words.insert(0, &title);
        self.ready.push_back(Row::of(
            line,
            [grid.as_str(), words.join(" ").trim(), solution, variant, regions],
        ));
    }

    fn add_row(&mut self, line: u64, symbols: String) {
        self.after_header =
            self.style.headed && self.block.is_none() && !self.after_header && could_head(&symbols);
        if self.after_header {
            return;
        }
        let width = symbols.chars().count();
        let usual =
            self.style.width.filter(|usual| usual.abs_diff(width) <= 1 || !SIZES.contains(&width));
        let block = self.block.get_or_insert(Block {
            line,
            size: usual.unwrap_or(width),
            rows: 0,
            symbols: String::new(),
            fault: None,
        });
        if width != block.size {
            block.fault.get_or_insert(format!(
                "the row on line {line} has {width} cells, not {}",
                block.size
            ));
        }
        block.symbols += &symbols;
        block.rows += 1;
        if block.rows == block.size {
            self.close_block();
        }
    }

    fn close_block(&mut self) {
        let Some(block) = self.block.take() else { return };
        let short = (block.rows < block.size)
            .then(|| format!("the grid has {} rows, not {}", block.rows, block.size));
        self.add_gathered(block.line, block.symbols, short.or(block.fault));
    }

    /// A grid that was put together from its rows.
    fn add_gathered(&mut self, line: u64, symbols: String, fault: Option<String>) {
        self.add_grid(line, symbols, &[]);
        if let Some(row) = self.ready.back_mut() {
            row.fault = fault.map(Into::into);
        }
    }
}

impl Iterator for Parser<'_> {
    type Item = Result<Row>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() {
            match self.pieces.next() {
                Some(Ok(Piece::Line(line)))
                    if line.text.len() == 81
                        && self.block.is_none()
                        && self.title.is_empty()
                        && fits(&line.text, 9)
                        && !line.text.starts_with("---------------------------") =>
                {
                    return Some(Ok(Row::single(line.number, line.text)));
                }
                Some(Ok(Piece::Board(line, fault))) => {
                    self.close_block();
                    self.add_gathered(line.number, line.text, fault);
                }
                Some(Ok(Piece::Line(line))) => match RuledLine::of(&line.text) {
                    Some(ruled) => self.read_ruled(line.number, &ruled),
                    None => {
                        if let Err(error) = refuse_legend(&line) {
                            return Some(Err(error));
                        }
                        let text = self.style.drawing.plain(line.text);
                        self.read(Line { text, ..line })
                    }
                },
                Some(Err(error)) => return Some(Err(error)),
                None if self.block.is_some() => self.close_block(),
                None => return None,
            }
        }
        self.ready.pop_front().map(Ok)
    }
}

pub(super) fn table<'a>(lines: Lines<'a>, sample: &[Line]) -> Table<'a> {
    let style = Style::of(sample);
    let first: Vec<Row> = Parser::new(Lines::replay(sample), style.clone()).flatten().collect();
    let is_qqwing = sample.iter().any(|line| line.text.starts_with("Difficulty: "));
    let paired = answers::follow_puzzles(&first, is_qqwing);
    // Columns that the first rows leave empty are not shown, though a later variant still counts.
    let shown = |column: usize| {
        column == 0
            || column == SOLUTION && paired
            || first.iter().any(|row| !row.cell(column).is_empty())
    };
    let hidden = (0..COLUMNS.len()).filter(|&column| !shown(column)).collect();
    let rows = answers::attach(Parser::new(lines, style), paired);
    let mut kinds = kinds_of(&first, COLUMNS.len(), false);
    // An answer under its puzzle is not yet in its column.
    kinds[SOLUTION] = Kind::Text;
    Table { hidden, kinds, ..Table::new(COLUMNS.map(str::to_owned).to_vec(), 0, rows) }
}
