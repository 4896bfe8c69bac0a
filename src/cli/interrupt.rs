//! Ctrl-C, SIGTERM and SIGHUP. An unfinished file is sound wherever it is cut, so the program stops at once.
//!
//! It removes the files that cannot be resumed, and then dies by the same signal. A shell stops its
//! loop only for a program that has died so.

use std::io::IsTerminal;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

use signal_hook::consts::{SIGINT, SIGTERM};

use super::progress::say;

const LOOK_EVERY: Duration = Duration::from_millis(20);

/// What to do before a signal ends the program.
pub struct Cleanup {
    pub remove: Vec<PathBuf>,
    pub message: Option<String>,
}

static CLEANUP: Mutex<Cleanup> = Mutex::new(Cleanup { remove: Vec::new(), message: None });

/// Dies if a signal has come. Otherwise none takes effect while the guard is held.
///
/// Ctrl-C also ends the programs that feed this one, and their input then looks complete. So a file
/// is given its name only under this guard.
pub fn cleanup() -> MutexGuard<'static, Cleanup> {
    static SIGNAL: OnceLock<Arc<AtomicUsize>> = OnceLock::new();
    let cleanup = CLEANUP.lock().unwrap_or_else(PoisonError::into_inner);
    match SIGNAL.get_or_init(catch_signals).load(SeqCst) {
        0 => cleanup,
        signal => die(&cleanup, signal as i32),
    }
}

/// Where this fails, the signals still stop the program, but with no clean-up.
fn catch_signals() -> Arc<AtomicUsize> {
    let caught = Arc::new(AtomicUsize::new(0));
    let watch = || {
        loop {
            std::thread::sleep(LOOK_EVERY);
            drop(cleanup());
        }
    };
    if std::thread::Builder::new().spawn(watch).is_ok() {
        for signal in heeded_signals() {
            let _ = signal_hook::flag::register_usize(signal, caught.clone(), signal as usize);
        }
    }
    caught
}

/// A signal that the program was started to ignore, as under `nohup`, stays ignored. Only Linux tells
/// which those are without unsafe code, so elsewhere a hang-up is left as it is.
fn heeded_signals() -> Vec<i32> {
    const SIGHUP: i32 = 1;
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let Some(ignored) = mask.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok()) else {
        return vec![SIGINT, SIGTERM];
    };
    [SIGHUP, SIGINT, SIGTERM]
        .into_iter()
        .filter(|signal| ignored >> (signal - 1) & 1 == 0)
        .collect()
}

fn die(cleanup: &Cleanup, signal: i32) -> ! {
    for path in &cleanup.remove {
        let _ = std::fs::remove_file(path);
    }
    // Holding the lock keeps the progress bar from drawing again.
    let stderr = std::io::stderr().lock();
    if stderr.is_terminal() {
        say("");
    }
    if let Some(message) = &cleanup.message {
        say(message);
    }
    if cfg!(unix) {
        let _ = signal_hook::low_level::emulate_default_handler(signal);
    }
    std::process::exit(128 + signal)
}
