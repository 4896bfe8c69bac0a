//! Which long search the progress line tells of, and in what words.

use std::time::{Duration, Instant};

use ninefold::Seeking;

/// A search is shown once no row has come for this long, and is taken to be over once it has been
/// silent for as long.
const PATIENCE: Duration = Duration::from_secs(1);

/// The time since the last row.
pub struct Wait {
    began: Instant,
    /// The index of the search that is shown, and when it was last heard of.
    shown: Option<(u64, Instant)>,
}

impl Wait {
    pub fn since(began: Instant) -> Self {
        Self { began, shown: None }
    }

    pub fn is_shown(&self) -> bool {
        self.shown.is_some()
    }

    /// Whether to show the search for this index. Of several, the earliest holds up the output.
    pub fn shows(&mut self, index: u64, now: Instant) -> bool {
        let shows = now - self.began >= PATIENCE
            && self.shown.is_none_or(|(shown, heard)| index <= shown || now - heard >= PATIENCE);
        if shows {
            self.shown = Some((index, now));
        }
        shows
    }
}

pub fn line(seeking: &Seeking) -> String {
    let percent = u128::from(seeking.tries) * 100 / u128::from(seeking.budget.max(1));
    format!("Puzzle {}: {percent}% of budget; nearest {}", seeking.index, seeking.nearest())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_earliest_search_is_shown_after_a_second_until_it_falls_silent() {
        let began = Instant::now();
        let mut wait = Wait::since(began);
        let reports = [(5, 500), (6, 1000), (5, 1100), (6, 1200), (5, 1300), (6, 2400)];
        let shown =
            reports.map(|(index, millis)| wait.shows(index, began + Duration::from_millis(millis)));
        assert_eq!(shown, [false, true, true, false, true, true]);
    }
}
