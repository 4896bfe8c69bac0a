//! The numbers around a large board, where a cell such as r14c19 is hard to find by counting.

/// The most columns that a board has without numbers.
pub(super) const MOST_UNLABELLED: usize = 16;

/// The start of a line: the number of its row, or as many spaces.
pub(super) fn beside(row: Option<usize>) -> String {
    row.map_or_else(|| "   ".into(), |row| format!("{:>2} ", row + 1))
}

/// The line of column numbers. `gap_left` tells for each column whether a gap comes before it.
pub(super) fn above(gap_left: &[bool], width: usize) -> String {
    let mut line = beside(None);
    for (number, &has_gap) in (1..).zip(gap_left) {
        line += &format!("{}{number:^width$}", if has_gap { " " } else { "" });
    }
    line
}
