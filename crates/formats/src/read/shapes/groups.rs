//! Lists of cells, as cages or as regions.

use std::collections::BTreeSet;

use engine::Cell;

use super::Ground;
use super::cells::{Numbering, Place, are_connected};
use super::hint::Hint;
use super::maps::Lists;
use super::parts::{Found, Group, Part};
use super::reading::{Reading, Source, add_distinct};
use crate::read::board::alphabet::{LARGEST, SIZES};

/// No board has more cells, so longer lists are not laid on one.
const MOST_PLACES: usize = 4 * LARGEST * LARGEST;

/// The groups of one column that stand under like names, and so are one kind of thing.
pub struct Family<'a> {
    column: usize,
    hint: Hint,
    groups: Vec<&'a Group>,
}

/// The cells of each group under one numbering, and whether that puts columns first.
struct Layout {
    groups: Vec<Vec<Cell>>,
    is_turned: bool,
}

pub fn families(found: &[Found]) -> Vec<Family<'_>> {
    let mut families: Vec<Family> = Vec::new();
    for Found { column, hint, part } in found {
        let Part::Group(group) = part else { continue };
        match families.iter_mut().rfind(|family| (family.column, family.hint) == (*column, *hint)) {
            Some(family) => family.groups.push(group),
            None => families.push(Family { column: *column, hint: *hint, groups: vec![group] }),
        }
    }
    families
}

impl Family<'_> {
    fn places(&self) -> impl Iterator<Item = Place> + Clone {
        self.groups.iter().flat_map(|group| group.places.iter().copied())
    }

    /// Whether it is a list of cells, and not one cell or just some numbers.
    pub fn is_evident(&self) -> bool {
        self.is_evident_on(LARGEST)
    }

    fn is_evident_on(&self, extent: usize) -> bool {
        let has_sum = self.groups.iter().any(|group| group.sum.is_some());
        let are_cells = self.places().all(|place| place.is_evident(extent));
        // Two numbers under `position` are one cell.
        let count = if are_cells { self.places().count() } else { self.places().count() / 2 };
        self.hint.names_rule()
            || (are_cells || self.hint.cells) && (count > 1 || has_sum && self.hint.sums)
    }

    /// Whether some numbering makes it cover a whole board with patches.
    pub fn covers_board(&self) -> bool {
        let count = self.places().count();
        // A lone cell may be written as two numbers, and so be counted twice.
        let mut sizes =
            SIZES.into_iter().filter(|size| (size * size..2 * size * size).contains(&count));
        self.groups.len() >= 4
            && sizes.any(|size| self.layouts(size).iter().any(|layout| layout.covers(size)))
    }

    /// The numberings that put every cell on the board.
    fn layouts(&self, extent: usize) -> Vec<Layout> {
        let layout = |numbering: Numbering| {
            let groups = self.groups.iter().map(|group| numbering.cells(&group.places, extent));
            Some(Layout { groups: groups.collect::<Option<_>>()?, is_turned: numbering.is_turned })
        };
        let mut layouts: Vec<Layout> = Vec::new();
        if self.places().count() <= MOST_PLACES {
            for layout in Numbering::all(self.places()).filter_map(layout) {
                if layouts.iter().all(|known| known.groups != layout.groups) {
                    layouts.push(layout);
                }
            }
        }
        layouts
    }

    /// The cages or regions that the groups state, or nothing if they are no rule. If they may be a
    /// rule but cannot be read, the error is their column.
    pub fn read(&self, ground: Ground, lists: &mut Lists) -> Result<Option<Source>, usize> {
        let Ground { size, extent, clues } = ground;
        let mut layouts = self.layouts(extent);
        let (is_evident, covers) =
            (self.is_evident_on(extent), layouts.iter().any(|layout| layout.covers(extent)));
        let says_nothing = || layouts.iter().any(|layout| layout.says_nothing(clues, extent));
        if !is_evident && !covers || !self.hint.names_rule() && says_nothing() {
            return Ok(None);
        }
        if covers {
            layouts.retain(|layout| layout.covers(extent));
        } else if !self.hint.cages || layouts.iter().any(Layout::is_patchwork) {
            layouts.retain(Layout::is_patchwork);
        }
        let readings = |read: &dyn Fn(&Layout) -> Reading| {
            let mut readings = Vec::new();
            for layout in &layouts {
                add_distinct(
                    &mut readings,
                    Reading { is_turned: layout.is_turned, ..read(layout) },
                );
            }
            readings
        };
        let own = |readings| Source { columns: vec![self.column], readings };
        let sums: Option<Vec<u32>> = self.groups.iter().map(|group| group.sum).collect();
        let has_no_sum = self.groups.iter().all(|group| group.sum.is_none());
        let is_cages = covers || self.hint.cages || self.hint.sums;
        let source = match sums {
            _ if self.hint.other_rule || layouts.is_empty() => None,
            Some(sums) if is_cages => {
                lists.note_cages();
                Some(own(readings(&|layout| layout.cages(&sums))))
            }
            None if has_no_sum && covers && self.groups.len() == size && !self.hint.cages => {
                Some(own(readings(&|layout| {
                    Reading::of_regions(layout.groups.iter().map(Vec::as_slice), size)
                })))
            }
            None if has_no_sum && is_cages => {
                let source = lists.take_sums(|list| match list.numbers() {
                    Some(sums) if sums.len() == self.groups.len() => {
                        readings(&|it| it.cages(&sums))
                    }
                    _ => Vec::new(),
                });
                source.map(|it| Source { columns: [vec![self.column], it.columns].concat(), ..it })
            }
            _ => None,
        };
        source.map(Some).ok_or(self.column)
    }
}

impl Layout {
    fn cells(&self) -> impl Iterator<Item = Cell> {
        self.groups.iter().flatten().copied()
    }

    fn is_patchwork(&self) -> bool {
        self.groups.iter().all(|cells| are_connected(cells))
    }

    fn covers(&self, size: usize) -> bool {
        self.cells().count() == size * size
            && (size..size * size).contains(&self.groups.len())
            && BTreeSet::from_iter(self.cells()).len() == size * size
            && self.is_patchwork()
    }

    /// Whether it only lists the cells that have a clue, those that have none, or those of each line.
    fn says_nothing(&self, clues: &[bool], size: usize) -> bool {
        let listed = BTreeSet::from_iter(self.cells().map(|cell| cell.row * size + cell.column));
        let is_one_list = self.groups.len() == 1 || self.groups.len() == listed.len();
        let lists = |wanted: bool| {
            listed.iter().copied().eq((0..clues.len()).filter(|&cell| clues[cell] == wanted))
        };
        let are_lines = |line: fn(&Cell) -> usize| {
            let is_line = |cells: &Vec<Cell>| cells.iter().all(|it| line(it) == line(&cells[0]));
            self.groups.len() == size
                && listed.len() == size * size
                && self.groups.iter().all(is_line)
        };
        is_one_list && (lists(true) || lists(false))
            || are_lines(|cell| cell.row)
            || are_lines(|cell| cell.column)
    }

    fn cages(&self, sums: &[u32]) -> Reading {
        Reading::of_cages(sums.iter().copied().zip(self.groups.iter().map(Vec::as_slice)))
    }
}
