//! The flags that say how a run works, and how its events reach the terminal.

use std::ops::ControlFlow;

use anyhow::Result;
use ninefold::sets::{Event, Input, Notice, Run, RunError, Summary};

use super::Exit;
use super::failure::with_budget_advice;
use super::progress::{Progress, counted};

/// Buffers run ahead of the rows, which skews the estimate of the total until many have been read.
const ROWS_FOR_ESTIMATE: usize = 8192;

#[derive(clap::Args)]
#[command(next_help_heading = "Running")]
pub struct RunArgs {
    /// How many threads to use [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Show no progress bar and no summary
    #[arg(short, long)]
    pub quiet: bool,
}

impl RunArgs {
    /// For work that writes nothing until it is done.
    pub fn progress(&self) -> Progress {
        Progress::new(None, self.quiet, false)
    }

    /// Gives `work` a run that reports to `progress`.
    pub fn watched<T>(&self, progress: &Progress, work: impl FnOnce(Run) -> T) -> T {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        let watcher = |event: Event| {
            show(event, progress);
            ControlFlow::Continue(())
        };
        work(Run::new().threads(self.threads.map_or_else(cores, usize::from)).watch(&watcher))
    }

    /// The same for a run over an input, whose bad rows are counted at the end.
    pub fn over<'a>(
        &self,
        mut input: Input<'a>,
        progress: &Progress,
        work: impl FnOnce(Run, Input<'a>) -> Result<Summary, RunError>,
    ) -> Result<Summary, RunError> {
        if progress.is_shown() && input.is_all_files() {
            input.look_ahead(ROWS_FOR_ESTIMATE);
        }
        let summary = self.watched(progress, |run| work(run, input))?;
        let unnamed = (summary.problems + summary.warnings).saturating_sub(Notice::MOST);
        if unnamed > 0 {
            progress.say(&format!("and {unnamed} more: the `note` column tells of each"));
        }
        Ok(summary)
    }
}

fn show(event: Event, progress: &Progress) {
    match event {
        Event::Progress { done, total, .. } => progress.update(done, total),
        Event::Seeking(seeking) => progress.seek(&seeking),
        Event::Notice(Notice { place, note, is_warning, out_of_budget, .. }) => {
            let kind = if is_warning { "warning: " } else { "" };
            progress.say(&format!("{place}: {kind}{}", with_budget_advice(note, out_of_budget)));
        }
        Event::StaleColumn(name) => progress.say(&format!(
            "warning: the column {name:?} is left empty where it describes the original puzzle: to keep it, name it original_{name}"
        )),
        _ => {}
    }
}

/// Ends the bar with the closing summary, and gives the exit status.
pub fn conclude(progress: &Progress, verb: &str, details: &str, summary: Summary) -> Exit {
    if summary.problems == 0 {
        progress.finish(verb, details);
        return Exit::Success;
    }
    progress
        .finish(verb, &format!("{details}; {} with a problem", counted(summary.problems, "row")));
    Exit::Findings
}
