//! The progress bar and the closing summary, on standard error.

use std::io::Write;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{HumanCount, ProgressBar, ProgressDrawTarget, ProgressState, ProgressStyle};
use ninefold::Seeking;
use ninefold::write::printable;

use super::seeking::{self, Wait};

const BAR: &str = "{wide_bar:.cyan/blue} {human_pos}/{human_len}  {rate}  {eta} left";
const SPINNER: &str = "{spinner:.cyan} {human_pos} puzzles  {rate}  {elapsed}";
const SEEKING: &str = "{spinner:.cyan} {human_pos}/{human_len}  {msg}";

/// Writes a line to standard error. A closed standard error is no reason to stop.
pub fn say(message: &str) {
    // One write, so that the lines of programs in a pipeline do not mix.
    let _ = std::io::stderr().write_all(format!("{}\n", printable(message)).as_bytes());
}

/// "1 puzzle", "1,000 puzzles".
pub fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", HumanCount(count), if count == 1 { "" } else { "s" })
}

/// A summary counts from the command's start, since opening an input can be most of the work.
pub static STARTED: LazyLock<Instant> = LazyLock::new(Instant::now);

pub struct Progress {
    bar: ProgressBar,
    wait: Mutex<Wait>,
    quiet: bool,
    /// Whether the output goes to the terminal too.
    shared: bool,
}

impl Progress {
    /// A bar over `total` puzzles, where that is known. It is drawn only on a terminal.
    pub fn new(total: Option<u64>, quiet: bool, shared: bool) -> Self {
        let target = if quiet {
            ProgressDrawTarget::hidden()
        } else {
            ProgressDrawTarget::stderr_with_hz(10)
        };
        let bar = ProgressBar::with_draw_target(None, target);
        let progress = Self { bar, wait: Mutex::new(Wait::since(Instant::now())), quiet, shared };
        progress.expect(total);
        if !progress.bar.is_hidden() {
            progress.bar.enable_steady_tick(Duration::from_millis(100));
        }
        progress
    }

    pub fn is_shown(&self) -> bool {
        !self.bar.is_hidden()
    }

    /// Sets or corrects the total.
    fn expect(&self, total: Option<u64>) {
        if self.is_shown() && self.bar.length().is_none() {
            self.draw_as(if total.is_some() { BAR } else { SPINNER });
        }
        if let Some(total) = total {
            self.bar.set_length(total);
        }
    }

    fn draw_as(&self, template: &str) {
        let rate = |state: &ProgressState, out: &mut dyn std::fmt::Write| {
            let _ = out.write_str(&rate(state.per_sec()));
        };
        let style = ProgressStyle::with_template(template).expect("a valid template");
        self.bar.set_style(style.with_key("rate", rate));
    }

    fn wait(&self) -> MutexGuard<'_, Wait> {
        self.wait.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Tells of a long search in place of the bar, until the next row is done.
    pub fn seek(&self, seeking: &Seeking) {
        if self.is_shown() && self.wait().shows(seeking.index, Instant::now()) {
            self.bar.set_message(seeking::line(seeking));
            self.draw_as(SEEKING);
        }
    }

    pub fn update(&self, done: u64, total: Option<u64>) {
        if std::mem::replace(&mut *self.wait(), Wait::since(Instant::now())).is_shown() {
            self.draw_as(BAR);
        }
        self.expect(total);
        self.bar.set_position(done);
    }

    pub fn done(&self) -> u64 {
        self.bar.position()
    }

    /// The bar, if it has to share the terminal with the output.
    pub fn shared_bar(&self) -> Option<ProgressBar> {
        self.shared.then(|| self.bar.clone())
    }

    /// Prints a line above the bar, even when quiet.
    pub fn say(&self, message: &str) {
        self.bar.suspend(|| say(message));
    }

    /// Ends with, say, "Solved 12 puzzles in 0.01 s (1,200/s)" and then `details`.
    pub fn finish(&self, verb: &str, details: &str) {
        self.bar.finish_and_clear();
        if !self.quiet {
            let (done, seconds) = (self.done(), STARTED.elapsed().as_secs_f64());
            let speed = if done > 1 {
                format!(" ({})", rate(done as f64 / seconds))
            } else {
                String::new()
            };
            say(&format!("{verb} {} in {seconds:.2} s{speed}{details}", counted(done, "puzzle")));
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}

fn rate(per_second: f64) -> String {
    if per_second < 10.0 {
        format!("{per_second:.1}/s")
    } else {
        format!("{}/s", HumanCount(per_second as u64))
    }
}
