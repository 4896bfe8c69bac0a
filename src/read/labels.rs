//! The labels that people put above the columns and beside the rows of a grid.

/// Whether these are `0 1 2 …`, `1 2 3 …` or `A B C …`, perhaps each after `r` or `c`.
pub(super) fn counts_up<'a>(labels: impl Iterator<Item = &'a str>) -> bool {
    let labels: Vec<String> = labels.map(str::to_lowercase).collect();
    let numbers = |from: usize| {
        (from..)
            .zip(&labels)
            .all(|(number, label)| label.trim_start_matches(['r', 'c']).parse() == Ok(number))
    };
    // Some leave out I, which looks like 1.
    let letters =
        ["abcdefghijklmnopqrstuvwxy", "abcdefghjklmnopqrstuvwxyz"].iter().any(|letters| {
            labels.iter().all(|label| label.len() == 1) && letters.starts_with(&labels.concat())
        });
    labels.len() >= 4 && (numbers(0) || numbers(1) || letters)
}

/// Whether a row of symbols could be a grid's header: column numbers, or Markdown's empty one.
pub(super) fn could_head(row: &str) -> bool {
    ["123456789ABCDEFG", "0123456789", "ABCDEFG", "................"]
        .iter()
        .any(|header| header.starts_with(row))
}

/// Whether these rows, which follow one another, are grids that each have a header above them.
pub(super) fn are_headed(rows: &[&str], size: usize) -> bool {
    rows.len() > size && could_head(rows[0]) && rows.chunks(size + 1).all(|grid| grid[0] == rows[0])
}
