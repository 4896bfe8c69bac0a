//! Variables, and the two things that can be said of each.

use std::ops::Not;

/// The number of an open candidate. A 25x25 has at most 15,625.
pub(super) type Variable = u16;

/// Twice the variable, plus one if it is removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Literal(u16);

impl Literal {
    pub fn placed(variable: Variable) -> Self {
        Self(2 * variable)
    }

    pub fn removed(variable: Variable) -> Self {
        !Self::placed(variable)
    }

    pub fn is_placed(self) -> bool {
        self.0 & 1 == 0
    }

    pub fn variable(self) -> Variable {
        self.0 / 2
    }

    /// Its position in a table with an entry for each variable.
    pub fn variable_index(self) -> usize {
        self.variable().into()
    }

    /// Its position in a table with an entry for each literal.
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}
