//! A list for each cell, all in one allocation, since a jigsaw's tables are built for each grid.

#[derive(Debug)]
pub(super) struct Lists<T> {
    items: Vec<T>,
    /// Where each list starts and ends among the items.
    spans: Vec<(u32, u32)>,
}

impl<T> Lists<T> {
    /// There is room for `total` items at first.
    pub fn new(lists: impl Iterator<Item = impl Iterator<Item = T>>, total: usize) -> Self {
        let mut items = Vec::with_capacity(total);
        let spans = Vec::from_iter(lists.map(|list| {
            let start = items.len() as u32;
            list.for_each(|item| items.push(item));
            (start, items.len() as u32)
        }));
        Self { items, spans }
    }

    #[inline]
    pub fn get(&self, index: usize) -> &[T] {
        let (start, end) = self.spans[index];
        &self.items[start as usize..end as usize]
    }
}
