//! Lists with a label for each cell, as regions or as cages beside their sums.

use engine::Cell;
use engine::internal::Sort;

use super::Ground;
use super::hint::Hint;
use super::list::{Label, List};
use super::parts::{Found, Part};
use super::reading::{Reading, Source, add_distinct};

/// Below this size, an id or a model's wrong answer often has equal neighbours by chance.
const SMALLEST_TELLING: usize = 6;

struct Entry<'a> {
    column: usize,
    hint: Hint,
    list: &'a List,
    is_used: bool,
}

/// The lists of one row, and which of them have been read as part of a rule.
pub struct Lists<'a> {
    entries: Vec<Entry<'a>>,
    ground: Ground<'a>,
    has_cages: bool,
}

impl<'a> Lists<'a> {
    pub fn new(found: &'a [Found], ground: Ground<'a>) -> Self {
        let entry = |Found { column, hint, part }: &'a Found| match part {
            Part::List(list) => Some(Entry { column: *column, hint: *hint, list, is_used: false }),
            _ => None,
        };
        Self { entries: found.iter().filter_map(entry).collect(), ground, has_cages: false }
    }

    pub fn read_maps(&mut self) -> Vec<Source> {
        let (size, mut sources) = (self.ground.extent, Vec::new());
        for position in 0..self.entries.len() {
            let Entry { column, hint, list, is_used } = self.entries[position];
            if is_used || hint.other_rule || list.labels.len() != size * size {
                continue;
            }
            self.entries[position].is_used = true;
            let groups = list.groups();
            let is_full = groups.iter().map(|(_, cells)| cells.len()).sum::<usize>() == size * size;
            let is_patchwork = list.is_patchwork();
            let is_regions = is_full && groups.len() == size && is_patchwork;
            let cages =
                (!is_regions && list.equal_neighbours() > 0).then(|| self.cages(list, &groups));
            // A map that is meant as regions is taken for them even if it is damaged, so that the
            // message can name the region at fault.
            let is_nearly_regions = || {
                groups.len().abs_diff(size) <= 1
                    && (hint.regions && is_full
                        || size >= SMALLEST_TELLING
                            && list.equal_neighbours() * 3 >= size * size * 2)
            };
            match cages.flatten() {
                Some(mut source) => {
                    source.columns.push(column);
                    sources.push(source);
                }
                None if (is_regions || is_nearly_regions())
                    && !list.numbers_lines()
                    && !hint.cages =>
                {
                    let regions = Reading::of_regions(groups.iter().map(|it| &it.1[..]), size);
                    sources.push(Source { columns: vec![column], readings: vec![regions] });
                }
                None => self.entries[position].is_used = false,
            }
        }
        sources
    }

    /// The cages of a map, with the sums of each list that fits them.
    fn cages(&mut self, map: &List, groups: &[(&Label, Vec<Cell>)]) -> Option<Source> {
        let (size, is_patchwork) = (self.ground.extent, map.is_patchwork());
        self.take_sums(|list| {
            if list.labels.len() == size * size && list.keys.is_empty() {
                return Vec::from_iter(summed_in_place(groups, list, size));
            }
            let cages = |sums: Vec<u32>| {
                Reading::of_cages(sums.into_iter().zip(groups.iter().map(|it| &it.1[..])))
            };
            let orders = if is_patchwork { sums_by_label(groups, list) } else { Vec::new() };
            orders.into_iter().map(cages).collect()
        })
    }

    /// The readings that `read` gives with any list that is still free as the sums of some cages.
    pub fn take_sums(&mut self, read: impl Fn(&List) -> Vec<Reading>) -> Option<Source> {
        let free = self.entries.iter_mut().filter(|entry| !entry.is_used && !entry.hint.other_rule);
        let mut fitting = Vec::from_iter(free.map(|entry| (read(entry.list), entry)));
        fitting.retain(|(readings, _)| !readings.is_empty());
        if fitting.iter().any(|(_, entry)| entry.hint.sums) {
            fitting.retain(|(_, entry)| entry.hint.sums);
        }
        let mut source = Source { columns: Vec::new(), readings: Vec::new() };
        for (readings, entry) in fitting {
            entry.is_used = true;
            source.columns.push(entry.column);
            readings.into_iter().for_each(|reading| add_distinct(&mut source.readings, reading));
        }
        self.has_cages |= !source.readings.is_empty();
        (!source.readings.is_empty()).then_some(source)
    }

    pub fn note_cages(&mut self) {
        self.has_cages = true;
    }

    /// Fails with the column of a list that was not read, and may be a rule.
    pub fn check_rest(&self) -> Result<(), usize> {
        let unread = self.entries.iter().find(|entry| !entry.is_used && self.may_be_rule(entry));
        unread.map_or(Ok(()), |entry| Err(entry.column))
    }

    fn may_be_rule(&self, Entry { hint, list, .. }: &Entry) -> bool {
        let Ground { size, extent, clues } = self.ground;
        let (length, cells) = (list.labels.len(), extent * extent);
        if list.labels.iter().all(|label| matches!(label, Label::Blank | Label::Number(0))) {
            return false;
        } else if length != cells || !list.keys.is_empty() {
            // Words under a rule's name are tags, and numbers are its clues.
            let has_words =
                list.labels.iter().any(|label| label.number().is_none() && *label != Label::Blank);
            let is_damaged_map = length.abs_diff(cells) <= size && hint.names_rule();
            return is_damaged_map
                || !has_words
                    && !list.is_one_word
                    && (hint.other_rule || hint.cages && !self.has_cages);
        }
        let filled = list.filled();
        let marks_clues = filled == clues || filled.iter().zip(clues).all(|(a, b)| a != b);
        let is_id = || {
            let is_varied = list.groups().len() > 3 && list.equal_neighbours() * 3 < cells;
            list.is_one_word && (is_varied || size < SMALLEST_TELLING)
        };
        match hint {
            _ if list.numbers_lines() => false,
            // Beside cages that were read, a further map only colours them.
            Hint { cages: true, other_rule: false, .. } if self.has_cages => false,
            Hint { other_rule: true, .. } => true,
            Hint { cages: true, .. } if list.equal_neighbours() > 0 => true,
            _ => !list.is_digits(size) && !marks_clues && !is_id(),
        }
    }
}

/// Each way to give the groups their sums from a list: by its keys, or in some order of the labels.
fn sums_by_label(groups: &[(&Label, Vec<Cell>)], list: &List) -> Vec<Vec<u32>> {
    let Some(sums) = list.numbers().filter(|_| !list.is_one_word) else { return Vec::new() };
    let labels = Vec::from_iter(groups.iter().map(|(label, _)| *label));
    let with_keys = |keys: &[&Label]| -> Option<Vec<u32>> {
        let sum_of = |label| sums.get(keys.iter().position(|key| key == label)?).copied();
        labels.iter().map(sum_of).collect::<Option<_>>().filter(|_| keys.len() == sums.len())
    };
    if !list.keys.is_empty() {
        return Vec::from_iter(with_keys(&Vec::from_iter(&list.keys)));
    }
    let sorted_by = |rank: fn(&Label) -> u8| {
        let mut sorted = labels.clone();
        sorted.order_by_key(|&label| (rank(label), label));
        sorted
    };
    let mut orders = vec![sorted_by(|_| 0)];
    if labels.iter().any(|label| label.number().is_none()) {
        // After the letters run out, programs go on with other symbols in orders of their own. So
        // also try capitals last, and the order of first appearance.
        orders.push(sorted_by(|label| matches!(label, Label::Letter('A'..='Z')).into()));
        orders.push(labels.clone());
    }
    orders.iter().filter_map(|keys| with_keys(keys)).collect()
}

/// Cages whose sums stand in their cells. The labels may be colours, so each patch of one is a cage.
fn summed_in_place(groups: &[(&Label, Vec<Cell>)], sums: &List, size: usize) -> Option<Reading> {
    if sums.is_digits(size) && sums.labels.iter().all(|sum| sum.number() <= Some(size as u32)) {
        return None;
    }
    let mut cages = Vec::new();
    for cells in groups.iter().flat_map(|(_, cells)| super::cells::patches(cells)) {
        let written =
            cells.iter().filter_map(|cell| sums.labels[cell.row * size + cell.column].number());
        let written = std::collections::BTreeSet::from_iter(written.filter(|&sum| sum > 0));
        cages.push((*written.first().filter(|_| written.len() == 1)?, cells));
    }
    cages.order_by_key(|(_, cells)| cells[0]);
    Some(Reading::of_cages(cages.iter().map(|(sum, cells)| (*sum, &cells[..]))))
}
