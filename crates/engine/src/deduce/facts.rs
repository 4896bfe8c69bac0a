//! What is known about a puzzle before any move: its units, relations, sums and machines.

use std::cell::OnceCell;

use crate::cells::{CellSet, Layout, UnitCells, UnitKind};
use crate::rules::{Derived, Machine, Mask, Primitives, Relation, Rules, Side, Sum};

/// The most cells of a sum by the rule of 45, unless [`Facts::with_derived`] supplies the sums.
const MOST_DERIVED_CELLS: usize = 6;

pub(crate) struct Facts<'a> {
    /// The board without the units and peers that the rules add.
    pub base: &'a Layout,
    pub rules: &'a Rules,
    pub masks: &'a [Mask],
    pub relations: &'a [Relation],
    pub own_sums: &'a [Sum],
    pub machines: &'a [Machine],
    /// The groups that hold every digit, and are no units of the base.
    own_units: Vec<UnitCells>,
    /// The derived sums of single units, which also begin `derived`. Most solves never need the
    /// others, which take longer to find.
    of_one_unit: OnceCell<Vec<Derived>>,
    derived: OnceCell<Vec<Derived>>,
}

/// One of the puzzle's own sums, or one that follows from the rule of 45.
#[derive(Clone, Copy)]
pub(crate) struct KnownSum<'a> {
    pub sum: &'a Sum,
    /// For the rule of 45, the side of the border and the cells of the whole units.
    pub derived: Option<(Side, CellSet)>,
}

impl<'a> Facts<'a> {
    pub fn new(base: &'a Layout, rules: &'a Rules) -> Self {
        let (masks, relations, own_sums, machines, own_units, of_one_unit, derived) =
            Default::default();
        let mut facts = Self {
            base,
            rules,
            masks,
            relations,
            own_sums,
            machines,
            own_units,
            of_one_unit,
            derived,
        };
        for primitives in rules.primitives() {
            match primitives {
                Primitives::Masks(masks) => facts.masks = masks,
                Primitives::Groups(_) => rules.units().for_each(|unit| facts.add_unit(unit.cells)),
                Primitives::Relations(relations) => facts.relations = relations,
                Primitives::Sums(sums) => facts.own_sums = sums,
                Primitives::Machines(machines) => facts.machines = machines,
            }
        }
        facts
    }

    fn add_unit(&mut self, cells: CellSet) {
        if self.units().all(|(_, unit)| unit.set != cells) {
            self.own_units.push(UnitCells::new(UnitKind::Extra, cells));
        }
    }

    /// The same with just these sums by the rule of 45.
    pub fn with_derived(self, derived: Vec<Derived>) -> Self {
        Self { derived: derived.into(), ..self }
    }

    pub fn all_cells(&self) -> CellSet {
        CellSet::first(self.base.cell_count())
    }

    /// Each with its number.
    #[inline]
    pub fn units(&self) -> impl Iterator<Item = (usize, &UnitCells)> {
        self.base.units.iter().chain(&self.own_units).enumerate()
    }

    #[inline]
    pub fn unit(&self, unit: usize) -> &UnitCells {
        self.base.units.get(unit).unwrap_or_else(|| &self.own_units[unit - self.base.units.len()])
    }

    #[inline]
    pub fn peers(&self, cell: u8) -> CellSet {
        self.rules.peers[usize::from(cell)]
    }

    /// The derived sums, from the smallest stretches up to at least those of so many units.
    pub(super) fn derived(&self, units: usize) -> &[Derived] {
        let derive = |units| self.rules.derive_within(self.base, MOST_DERIVED_CELLS, units);
        match self.derived.get() {
            None if units == 1 => self.of_one_unit.get_or_init(|| derive(1)),
            _ => self.derived.get_or_init(|| derive(usize::MAX)),
        }
    }

    /// Sums are numbered with the puzzle's own first.
    #[inline]
    pub fn sum(&self, index: usize) -> KnownSum<'_> {
        match index.checked_sub(self.own_sums.len()) {
            None => KnownSum { sum: &self.own_sums[index], derived: None },
            Some(index) => {
                let Derived { sum, side, stretch, .. } = &self.derived(1)[index];
                KnownSum { sum, derived: Some((*side, *stretch)) }
            }
        }
    }
}
