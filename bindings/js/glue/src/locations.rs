//! A panic that has become a trap prints nothing. Its file and line are still among the module's data,
//! where they are blanked, so that they compress to nearly nothing.

use std::ops::Range;

use walrus::ir::Value;
use walrus::{ConstExpr, DataKind, Module};

/// A `Location` is the address and the length of a file's name, a line and a column.
const LOCATION: usize = 16;

pub fn blank(module: &mut Module) {
    for id in Vec::from_iter(module.data.iter().map(|data| data.id())) {
        let data = module.data.get_mut(id);
        let DataKind::Active { offset: ConstExpr::Value(Value::I32(start)), .. } = data.kind else {
            continue;
        };
        let places = (0..data.value.len()).step_by(4);
        let found = places.filter_map(|at| {
            Some([at..at + LOCATION, file_name(&data.value, start as usize, at)?])
        });
        for range in Vec::from_iter(found.flatten()) {
            data.value[range].fill(0);
        }
    }
}

/// Where the name of its file is, if there is a location at this place. The bytes begin at the address `start`.
fn file_name(bytes: &[u8], start: usize, at: usize) -> Option<Range<usize>> {
    let (words, _) = bytes.get(at..at + LOCATION)?.as_chunks::<4>();
    let [address, length] = [words[0], words[1]].map(|word| u32::from_le_bytes(word) as usize);
    let name = address.checked_sub(start)?..address - start + length;
    // The compiler ends each name with a zero.
    let (text, end) = (bytes.get(name.clone())?, bytes.get(name.end)?);
    (text.ends_with(b".rs") && text.iter().all(u8::is_ascii_graphic) && *end == 0).then_some(name)
}
