//! All the rules of a board in words.

use super::{Geometry, Variant, symbol};
use crate::rules::phrases;

impl Geometry {
    /// Every sentence that a player needs: what to put in the board, and then the
    /// [instructions](Self::instructions) for any constraints. The wording may change.
    ///
    /// ```
    /// # use ninefold_engine as ninefold;
    /// use ninefold::{Geometry, Variant};
    ///
    /// let sentences = Geometry::new(16, Variant::AntiKing)?.how_to_play();
    /// assert_eq!(sentences[0], "Put 1 to 9 and A to G once in every row, column and box.");
    /// assert_eq!(sentences[1], "Cells that touch at a corner hold different digits.");
    /// # Ok::<(), ninefold::GeometryError>(())
    /// ```
    pub fn how_to_play(&self) -> Vec<String> {
        [self.task_in(phrases::english), self.instructions()].concat()
    }

    /// What to put in the board, constraints aside, in the words that `say` gives for each key.
    #[doc(hidden)]
    pub fn task_in<'a>(&self, say: impl Fn(&str) -> &'a str) -> Vec<String> {
        let keys: &[&str] = match self.board().variant {
            Variant::X => &["task-x"],
            Variant::Jigsaw => &["task-jigsaw"],
            Variant::Samurai => &["how-samurai", "task-samurai"],
            other if other.is_overlapping() => &["how-overlapping", "task-samurai"],
            _ => &["task"],
        };
        let digits = digits_in(self.size(), &say);
        keys.iter().map(|key| phrases::filled(say(key), &[("digits", &digits)])).collect()
    }
}

/// "1 to 6", or "1 to 9 and A to G".
#[doc(hidden)]
pub fn digits_in<'a>(size: usize, say: impl Fn(&str) -> &'a str) -> String {
    let key = if size > 9 { "digits-and-letters" } else { "digits" };
    phrases::filled(say(key), &[("last", &symbol(size as u8).to_string())])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn text(variant: Variant, constraints: &str) -> String {
        let geometry = Geometry::default().with_constraints(variant, constraints).unwrap();
        geometry.how_to_play().join(" ")
    }

    #[test]
    fn each_board_names_its_own_digits_and_units() {
        let told = |size, variant| Geometry::new(size, variant).unwrap().how_to_play().join(" ");
        assert_eq!(told(6, Variant::Classic), "Put 1 to 6 once in every row, column and box.");
        assert!(
            told(25, Variant::X).contains("A to P") && told(4, Variant::X).contains("diagonal")
        );
        assert!(told(9, Variant::Samurai).ends_with("box of each 9x9 grid."));
        let jigsaw = Geometry::jigsaw("1112122233343444").unwrap();
        let killer = jigsaw.with_constraints(Variant::Killer, "cage 3 r1c1 r1c2").unwrap();
        assert!(killer.how_to_play()[0].ends_with("area with heavy lines."));
    }

    #[test]
    fn signs_are_said_to_be_incomplete_unless_a_rule_says_that_all_are_given() {
        for (constraints, caveat) in [
            ("white r1c1 r1c2", Some("dots")),
            ("black r1c1 r1c2; white r2c1 r2c2", Some("dots")),
            ("black r1c1 r1c2; all-white", Some("black dots")),
            ("white r1c1 r1c2; all-black", Some("white dots")),
            ("white r1c1 r1c2; all-white", None),
            ("black r1c1 r1c2; all-white; all-black", None),
            ("v r1c1 r1c2", Some("X and V signs")),
            ("x r1c1 r1c2; all-xv", None),
            ("less r1c1 r1c2", None),
        ] {
            let text = text(Variant::Custom, constraints);
            let told = text.split_once("Not all ").and_then(|it| it.1.split_once(" are given."));
            assert_eq!(told.map(|(signs, _)| signs), caveat, "{constraints}");
        }
    }
}
