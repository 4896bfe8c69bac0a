//! How each family of rules gets onto a solved grid.

mod marks;
mod paths;

use crate::cells::Family;
use crate::generate::Symmetry;
use crate::grade::Level;
use crate::grid::Grid;
use crate::random::Random;
use crate::rules::{Kind, Rule, kinds};

#[derive(Clone, Copy)]
pub(super) enum Method {
    /// Every puzzle has the same rules, and the grid is filled under them.
    Fixed,
    /// The rules are fitted to a solution, and then clues are dug.
    Fitted(fn(Wish) -> Placed),
    /// There are no clues. Cages are cut again and again.
    Cutting,
    /// There are no clues. Candidates are added to the solution.
    Marking,
}

/// What rules are fitted to.
pub(super) struct Wish<'a> {
    pub solution: &'a Grid,
    pub level: Level,
    pub symmetry: Symmetry,
    pub random: &'a mut Random,
}

pub(super) struct Placed {
    pub rules: Vec<Rule>,
    /// The rules on the whole grid that say that no sign is missing.
    pub says_all: &'static [&'static Kind],
    /// Whether rules may be removed one by one, if removing clues leaves the puzzle too easy.
    pub may_thin: bool,
}

impl Placed {
    fn of(rules: Vec<Rule>) -> Self {
        Self { rules, says_all: &[], may_thin: false }
    }
}

static ALL_DOTS: [&Kind; 2] = [&kinds::ALL_WHITE, &kinds::ALL_BLACK];
static ALL_WHITE_DOTS: [&Kind; 1] = [&kinds::ALL_WHITE];
static ALL_XV: [&Kind; 1] = [&kinds::ALL_XV];

impl Family {
    /// The sizes at which it is generated.
    pub(super) fn sizes(self) -> &'static [usize] {
        match self {
            Self::Cages => &[4, 6, 8, 9, 12],
            Self::Dots | Self::Signs => &[4, 6, 8, 9],
            Self::Windows => &[9],
            // The digits must split into three equal groups.
            Self::Entropics => &[6, 9],
            _ => &[6, 8, 9],
        }
    }

    /// How the family is generated when it is not designed. `None` for those that are always designed.
    pub(super) fn method(self) -> Option<Method> {
        use Method::{Cutting, Fitted, Fixed, Marking};
        Some(match self {
            Self::Cages => Cutting,
            Self::Marks => Marking,
            Self::Windows | Self::Knights | Self::Kings => Fixed,
            Self::Dots => Fitted(dots),
            Self::Signs => Fitted(signs),
            Self::WhiteDots => Fitted(white_dots),
            Self::Xv => Fitted(xv),
            Self::Parity => Fitted(parity),
            Self::Thermometers => Fitted(thermometers),
            Self::Arrows => Fitted(arrows),
            _ => return None,
        })
    }
}

fn dots(wish: Wish) -> Placed {
    let rules = marks::kropki(wish.solution, wish.random);
    // A kropki that shows every dot, and has the rule that says so, is never very hard.
    let may_thin = wish.level >= Level::Expert;
    Placed { rules, says_all: if may_thin { &[] } else { &ALL_DOTS }, may_thin }
}

fn signs(wish: Wish) -> Placed {
    Placed { may_thin: true, ..Placed::of(marks::signs(wish.solution)) }
}

fn white_dots(wish: Wish) -> Placed {
    Placed { says_all: &ALL_WHITE_DOTS, ..Placed::of(marks::consecutive(wish.solution)) }
}

fn xv(wish: Wish) -> Placed {
    Placed { says_all: &ALL_XV, ..Placed::of(marks::xv(wish.solution)) }
}

fn parity(wish: Wish) -> Placed {
    Placed::of(marks::parity(wish.solution, wish.symmetry, wish.random))
}

fn thermometers(wish: Wish) -> Placed {
    Placed::of(paths::thermometers(wish.solution, wish.random))
}

fn arrows(wish: Wish) -> Placed {
    Placed::of(paths::arrows(wish.solution, wish.random))
}
