//! Checking a finished set from an earlier release, whose `--exclude` recognised fewer disguises.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use ninefold::Request;
use ninefold::read::Options;
use ninefold::sets::{Run, Seen};
use ninefold::table::{Column, Table};

use crate::cli::input;
use crate::cli::progress::counted;

/// Fails if the set has a puzzle that its exclusion should have kept out.
pub fn check_for_leaks(path: &Path, request: &Request, excluded: &Seen) -> Result<()> {
    const ADVICE: &str = "make it again under another name, or replace it with --force";
    let count = || -> Result<u64> {
        let paths = [path.into()];
        let set = input::open(&paths, Options::new())?.beside(request);
        let table = Table::new([Column::Index]);
        Ok(Run::new().overlap(set, excluded, &table, &mut Vec::new())?.written)
    };
    let name = path.display();
    let leaked = count().with_context(|| {
        format!("{name} is intact, but cannot be checked against --exclude: {ADVICE}")
    })?;
    ensure!(
        leaked == 0,
        "{name} is intact, but leaks: it has {} of --exclude, which the release that made it did not see through. Keep it, {ADVICE}",
        counted(leaked, "puzzle")
    );
    Ok(())
}
