//! The puzzles that a book may not use again.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;

use formats::sets::{Fingerprint, Found, Seen};

#[derive(Clone, Default)]
pub(super) struct Used {
    /// Those that are printed, with where each came from.
    places: HashMap<Fingerprint, String>,
    /// Excluded sets, which may be large, by their names.
    sets: Vec<(String, Arc<Seen>)>,
}

impl Used {
    /// Marks the puzzle as used. If it is used already, the error tells where.
    pub fn claim(&mut self, found: &Found) -> Result<(), String> {
        if let Some((name, _)) = self.sets.iter().find(|(_, set)| set.contains(found.fingerprint)) {
            return Err(name.clone());
        }
        match self.places.entry(found.fingerprint) {
            Entry::Occupied(first) => Err(first.get().clone()),
            Entry::Vacant(place) => {
                place.insert(found.place.clone());
                Ok(())
            }
        }
    }

    pub fn add_set(&mut self, name: String, set: Seen) {
        self.sets.push((name, set.into()));
    }

    pub fn add(&mut self, other: &Self) {
        self.places.extend(other.places.clone());
        for set in &other.sets {
            if !self.sets.iter().any(|(name, _)| *name == set.0) {
                self.sets.push(set.clone());
            }
        }
    }
}
