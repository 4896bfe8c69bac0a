//! How each family of rules gets onto a solved grid.

mod marks;
mod paths;

use crate::cells::Family;
use crate::generate::Symmetry;
use crate::grade::Level;
use crate::grid::{Grid, Variant};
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
    /// Whether single rules may go, once taking clues away is not enough.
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
    /// The sizes at which it is generated, and how.
    pub(super) fn generator(self) -> (&'static [usize], Method) {
        use Method::{Cutting, Fitted, Fixed, Marking};
        const FROM_4: &[usize] = &[4, 6, 8, 9];
        const FROM_6: &[usize] = &[6, 8, 9];
        match self {
            Self::Cages => (FROM_4, Cutting),
            Self::Marks => (FROM_6, Marking),
            Self::Windows => (&[9], Fixed),
            Self::Knights | Self::Kings => (FROM_6, Fixed),
            Self::Dots => (FROM_4, Fitted(dots)),
            Self::Signs => (FROM_4, Fitted(signs)),
            Self::WhiteDots => (FROM_6, Fitted(white_dots)),
            Self::Xv => (FROM_6, Fitted(xv)),
            Self::Parity => (FROM_6, Fitted(parity)),
            Self::Thermometers => (FROM_6, Fitted(thermometers)),
            Self::Arrows => (FROM_6, Fitted(arrows)),
        }
    }
}

/// The sizes at which all of a variant's families are generated.
pub(super) fn sizes(variant: Variant) -> Vec<usize> {
    let has = |size: &usize| variant.families().iter().all(|it| it.generator().0.contains(size));
    (4..=16).filter(has).collect()
}

pub(super) fn has_no_clues(variant: Variant) -> bool {
    matches!(leading_method(variant), Method::Cutting | Method::Marking)
}

/// The first family leads the search.
pub(super) fn leading_method(variant: Variant) -> Method {
    variant.families()[0].generator().1
}

fn dots(wish: Wish) -> Placed {
    let rules = marks::kropki(wish.solution, wish.random);
    // With every dot given and said to be, a kropki is never very hard.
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
