//! Which candidates could start the shortest simple chain, worked out for all of them at once.
//!
//! Each candidate holds one bit for each source that has reached it, and one pass over the hops
//! takes every source a hop further.

use std::ops::RangeInclusive;

use super::graph::Graph;
use crate::cells::CellIndex;
use crate::grid::bits;

const WORDS: usize = 4;

type Sources = [u64; WORDS];

const NONE: Sources = [0; WORDS];

/// The sources of the shortest chains and of any cycles as short, ascending, and how many hops such
/// a cycle may have. A chain ends at a rival of its source, which takes the place of one more hop.
///
/// Whatever a cycle removes also starts a chain along it. So a cycle that removes anything has no
/// fewer hops than the shortest chain, and there is none without a chain.
pub(super) fn shortest<C: CellIndex>(
    graph: &Graph<C>,
    hops: &[(u16, u16)],
) -> (Vec<u16>, RangeInclusive<u16>) {
    let (mut found, mut most_hops) = (Vec::new(), u16::MAX);
    let blank = || vec![NONE; graph.candidates.len()];
    for first in graph.all().step_by(64 * WORDS) {
        let (mut own, mut rivals) = (blank(), blank());
        for (index, source) in (first..graph.all().end).take(64 * WORDS).enumerate() {
            let mark = |sources: &mut Sources| sources[index / 64] |= 1 << (index % 64);
            mark(&mut own[usize::from(source)]);
            graph
                .rivals
                .get(source)
                .iter()
                .for_each(|&rival| mark(&mut rivals[usize::from(rival)]));
        }
        let (mut reached, mut before, mut wanted) = (own.clone(), blank(), NONE);
        let (mut next, mut depth) = (blank(), 0);
        while depth < most_hops && reached != before {
            depth += 1;
            for &(from, to) in hops {
                next[usize::from(to)] = union(next[usize::from(to)], reached[usize::from(from)]);
            }
            wanted = union(wanted, common(&next, &own));
            let chains = common(&next, &rivals);
            if chains != NONE && depth < most_hops {
                (wanted, most_hops) = (union(wanted, chains), depth + 1);
            }
            std::mem::swap(&mut before, &mut reached);
            reached.copy_from_slice(&next);
        }
        let members =
            (0..WORDS).flat_map(|word| bits(wanted[word]).map(move |bit| word * 64 + bit));
        found.extend(members.map(|index| first + index as u16));
    }
    (if most_hops < u16::MAX { found } else { Vec::new() }, most_hops - 1..=most_hops)
}

#[inline]
fn union(a: Sources, b: Sources) -> Sources {
    std::array::from_fn(|word| a[word] | b[word])
}

/// The sources that some candidate has in both tables.
fn common(a: &[Sources], b: &[Sources]) -> Sources {
    a.iter()
        .zip(b)
        .fold(NONE, |all, (a, b)| union(all, std::array::from_fn(|word| a[word] & b[word])))
}
