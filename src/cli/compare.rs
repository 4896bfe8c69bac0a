//! What `dedupe`, `overlap` and `generate --exclude` share.

use std::sync::Once;

use anyhow::Result;
use ninefold::{Geometry, Search};

use super::input::{Entries, Header};
use super::output::{OutputArgs, RunArgs};
use super::progress::Progress;
use super::scan::{Findings, Scan};
use crate::batch::fingerprint::{Fingerprint, Sameness, Seen};
use crate::record::{Column, Record};

fn fingerprints(
    records: &[Record],
    sameness: Sameness,
    progress: &Progress,
) -> Vec<Option<Fingerprint>> {
    static SAID: Once = Once::new();
    let classic = Geometry::default();
    if !sameness.exact
        && records.iter().filter_map(Record::grid).any(|grid| *grid.geometry() != classic)
    {
        SAID.call_once(|| progress.say("Puzzles that are not classic 9x9 are compared up to relabelled digits, turns and reflections only."));
    }
    records.iter().map(|record| sameness.of_record(record)).collect()
}

/// Reads a whole set into fingerprints.
pub fn remember(
    header: &Header,
    entries: Entries,
    sameness: Sameness,
    run: &RunArgs,
) -> Result<(Seen, Findings)> {
    let (mut seen, progress) = (Seen::default(), run.progress());
    let scan = Scan {
        header,
        entries,
        search: Search::new(),
        logic: None,
        threads: run.threads(),
        progress: &progress,
    };
    let findings = scan.run(
        |records| fingerprints(&records, sameness, &progress),
        |prints| {
            prints.into_iter().flatten().for_each(|print| _ = seen.insert(print));
            Ok(())
        },
    )?;
    Ok((seen, findings))
}

pub struct Filtered {
    pub kept: u64,
    pub findings: Findings,
    pub progress: Progress,
}

/// Writes the rows that `keep` accepts, with all their columns. It is asked in order, and gets no
/// fingerprint for an unreadable row.
pub fn filter(
    (header, entries): (Header, Entries),
    sameness: Sameness,
    output: &OutputArgs,
    inputs: &[std::path::PathBuf],
    mut keep: impl FnMut(Option<Fingerprint>) -> bool + Send,
) -> Result<Filtered> {
    let encoder = output.encoder(&[Column::Puzzle], header.geometry, &header.columns, false)?;
    let (mut sink, progress, mut kept) =
        (output.to.open(Some(&encoder), inputs)?, output.progress(None), 0);
    let logic = encoder.needs_rating().then(ninefold::Logic::new);
    let scan = Scan {
        header: &header,
        entries,
        search: Search::new(),
        logic,
        threads: output.run.threads(),
        progress: &progress,
    };
    let findings = scan.run(
        |records| (fingerprints(&records, sameness, &progress), encoder.encode(&records)),
        |(prints, encoded)| {
            let encoded = encoded?;
            let rows: Vec<&[u8]> = encoded
                .records()
                .zip(prints)
                .filter(|&(_, print)| keep(print))
                .map(|(row, _)| row)
                .collect();
            kept += rows.len() as u64;
            sink.write(&rows.concat())
        },
    )?;
    sink.finish(None)?;
    Ok(Filtered { kept, findings, progress })
}
