//! When the search restarts, and when it forgets clauses.

pub(super) struct Schedule {
    /// Restarts come after this many conflicts, times the terms of Luby's sequence.
    restart_unit: u64,
    restarts: u64,
    conflicts_since_restart: u64,
    /// The clauses are reduced when there are this many, and then the room for them grows.
    clause_room: usize,
    room_growth: usize,
}

impl Schedule {
    pub const USUAL: Self = Self::new(100, 2000);

    pub const fn new(restart_unit: u64, clause_room: usize) -> Self {
        let room_growth = clause_room.div_ceil(10);
        Self { restart_unit, restarts: 0, conflicts_since_restart: 0, clause_room, room_growth }
    }

    pub fn note_conflict(&mut self) {
        self.conflicts_since_restart += 1;
    }

    /// Whether a restart is due. If so, it counts as done.
    pub fn take_restart(&mut self) -> bool {
        let is_due = self.conflicts_since_restart >= self.restart_unit * luby(self.restarts + 1);
        if is_due {
            self.restarts += 1;
            self.conflicts_since_restart = 0;
        }
        is_due
    }

    /// Whether so many clauses are due for a reduction. If so, it counts as done.
    pub fn take_reduction(&mut self, clauses: usize) -> bool {
        let is_due = clauses >= self.clause_room;
        if is_due {
            self.clause_room += self.room_growth;
        }
        is_due
    }
}

/// The terms of 1, 1, 2, 1, 1, 2, 4, 1, ..., counted from 1.
fn luby(mut term: u64) -> u64 {
    while !(term + 1).is_power_of_two() {
        term -= (1 << term.ilog2()) - 1;
    }
    term.div_ceil(2)
}
