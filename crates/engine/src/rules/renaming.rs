//! New names for the digits.

pub(crate) struct Renaming {
    pub size: usize,
    /// For each digit, its new name.
    pub names: [u8; 17],
    /// Whether it only reverses their order, which sums and differences survive.
    pub is_reversal: bool,
}

impl Renaming {
    pub fn reversal(size: usize) -> Self {
        let names = std::array::from_fn(|digit| {
            if (1..=size).contains(&digit) { (size + 1 - digit) as u8 } else { 0 }
        });
        Self { size, names, is_reversal: true }
    }

    /// From the new name of each digit, after a 0 for the blank.
    pub fn of(names: &[u8]) -> Self {
        let size = names.len() - 1;
        let names = std::array::from_fn(|digit| names.get(digit).copied().unwrap_or(0));
        Self { size, names, is_reversal: names == Self::reversal(size).names }
    }
}
