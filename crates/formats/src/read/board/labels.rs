//! The labels that people put above the columns and beside the rows of a grid.

/// Whether these are `0 1 2 …`, `1 2 3 …` or `A B C …`, perhaps each after `r` or `c`.
pub fn counts_up<'a>(labels: impl Iterator<Item = &'a str> + Clone) -> bool {
    let numbers = |from: usize| {
        let number = |label: &str| label.trim_start_matches(['r', 'c', 'R', 'C']).parse();
        (from..).zip(labels.clone()).all(|(expected, label)| number(label) == Ok(expected))
    };
    let spell = |alphabet: &str| {
        let mut letters = alphabet.split_inclusive(|_| true);
        labels
            .clone()
            .all(|label| letters.next().is_some_and(|next| next.eq_ignore_ascii_case(label)))
    };
    // Some leave out I, which looks like 1.
    let alphabets = ["abcdefghijklmnopqrstuvwxy", "abcdefghjklmnopqrstuvwxyz", "123456789abcdefg"];
    (numbers(0) || numbers(1) || alphabets.into_iter().any(spell)) && labels.count() >= 4
}
