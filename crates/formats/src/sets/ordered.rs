//! Parallel work whose results come out in order.
//!
//! Every thread does the same: take a chunk from the source, work on it, and hand in the result.
//! Whichever thread hands in the chunk that is due also passes on all that are ready behind it. No
//! thread is set aside for reading or writing, so N threads use N cores.

use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

type Result<T> = std::result::Result<T, super::RunError>;

/// Chunks grow or shrink to take about this long. Their size never shows in the output.
const CHUNK_TIME: Duration = Duration::from_millis(200);
const MAX_CHUNK: usize = 1024;
/// Work this quick is mostly moving memory, so its chunks stay small enough for the cache.
const SHORT_TIME: Duration = Duration::from_millis(1);
const CACHED_CHUNK: usize = 512;
/// How many chunks each thread may run ahead of the slowest, which bounds memory.
const LEAD: usize = 8;
const MAX_LEAD: usize = 128;
/// In WebAssembly with no system beneath it, asking for the time panics.
const HAS_CLOCK: bool = !cfg!(all(target_family = "wasm", target_os = "unknown"));

struct Intake<S> {
    source: S,
    taken: usize,
    ended: bool,
}

struct Outlet<K, R> {
    sink: K,
    due: usize,
    ready: BTreeMap<usize, Result<R>>,
    /// Set by the first failure, or by a thread that panicked.
    stop: Option<Result<()>>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs `work` on each chunk from `source`, which is asked for about so many items, and gives the
/// results to `sink` in order. An error takes effect at its place in that order.
pub(super) fn run<C, R: Send>(
    threads: usize,
    mut source: impl FnMut(usize) -> Result<Option<C>> + Send,
    work: impl Fn(C) -> R + Sync,
    mut sink: impl FnMut(R) -> Result<()> + Send,
) -> Result<()> {
    run_shared(threads, &mut source, &work, &mut sink)
}

/// This is compiled once for all callers with the same types of chunk and result.
fn run_shared<C, R: Send>(
    threads: usize,
    source: &mut (dyn FnMut(usize) -> Result<Option<C>> + Send),
    work: &(dyn Fn(C) -> R + Sync),
    sink: &mut (dyn FnMut(R) -> Result<()> + Send),
) -> Result<()> {
    keep_freed_memory();
    let intake = Mutex::new(Intake { source, taken: 0, ended: false });
    let outlet = Mutex::new(Outlet { sink, due: 0, ready: BTreeMap::new(), stop: None });
    let advanced = Condvar::new();
    let lead = (threads * LEAD).min(MAX_LEAD).max(threads);
    let max_chunk = (MAX_CHUNK * 32 / lead).clamp(64, MAX_CHUNK);

    let worker = || {
        let _release_others = OnPanic(|| {
            lock(&outlet).stop.get_or_insert(Ok(()));
            advanced.notify_all();
        });
        let mut size = 1;
        while let Some((number, chunk)) = lock_and_take(&intake, size) {
            let began = HAS_CLOCK.then(Instant::now);
            let result = chunk.map(work);
            // With no clock, chunks grow slowly, so that slow puzzles still show progress.
            size = began.map_or(size + 1, |began| next_size(size, began.elapsed())).min(max_chunk);
            let mut outlet = lock(&outlet);
            outlet.hand_in(number, result);
            advanced.notify_all();
            let behind =
                |outlet: &mut Outlet<_, R>| outlet.stop.is_none() && number >= outlet.due + lead;
            let outlet =
                advanced.wait_while(outlet, behind).unwrap_or_else(PoisonError::into_inner);
            if outlet.stop.is_some() {
                break;
            }
        }
    };
    on_threads(threads, &worker);
    lock(&outlet).stop.take().unwrap_or(Ok(()))
}

fn on_threads(threads: usize, worker: &(dyn Fn() + Sync)) {
    std::thread::scope(|scope| {
        // Where the system refuses more threads, those that started do the work.
        for _ in 1..threads {
            if std::thread::Builder::new().spawn_scoped(scope, worker).is_err() {
                break;
            }
        }
        worker();
    });
}

fn next_size(size: usize, took: Duration) -> usize {
    if took < SHORT_TIME && size >= CACHED_CHUNK {
        size
    } else if took < CHUNK_TIME / 16 && size < CACHED_CHUNK / 8 {
        // Small chunks leave vector lanes idle, so they are outgrown quickly.
        size * 8
    } else if took < CHUNK_TIME / 2 {
        size * 2
    } else if took > CHUNK_TIME * 2 {
        size.div_ceil(2)
    } else {
        size
    }
}

/// Allocates and frees one large block. Until glibc has seen such a block freed, it returns memory to
/// the system after each chunk and faults it in again for the next. The block is never touched, so it
/// costs no memory.
fn keep_freed_memory() {
    drop(std::hint::black_box(Vec::<u8>::with_capacity(2 << 20)));
}

fn lock_and_take<C, S>(intake: &Mutex<Intake<S>>, size: usize) -> Option<(usize, Result<C>)>
where
    S: FnMut(usize) -> Result<Option<C>>,
{
    let mut intake = lock(intake);
    if intake.ended {
        return None;
    }
    let chunk = (intake.source)(size).transpose();
    intake.ended = !matches!(chunk, Some(Ok(_)));
    intake.taken += 1;
    Some((intake.taken - 1, chunk?))
}

impl<K: FnMut(R) -> Result<()>, R> Outlet<K, R> {
    fn hand_in(&mut self, number: usize, result: Result<R>) {
        self.ready.insert(number, result);
        while self.stop.is_none()
            && let Some(result) = self.ready.remove(&self.due)
        {
            self.due += 1;
            self.stop = result.and_then(&mut self.sink).err().map(Err);
        }
    }
}

struct OnPanic<F: Fn()>(F);

impl<F: Fn()> Drop for OnPanic<F> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            (self.0)();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sets::RunError;

    fn squares(threads: usize, fail_at: usize) -> (Vec<usize>, Result<()>) {
        let (mut next, mut all) = (0, Vec::new());
        let source = |size: usize| {
            if next >= fail_at {
                return Err(RunError::Cancelled);
            }
            let chunk = next..(next + size).min(fail_at).min(5000);
            next = chunk.end;
            Ok((!chunk.is_empty()).then_some(chunk))
        };
        let work = |chunk: std::ops::Range<usize>| {
            std::thread::sleep(Duration::from_micros((chunk.start % 7 * 300) as u64));
            chunk.map(|n| n * n).collect::<Vec<_>>()
        };
        let result = run(threads, source, work, |part| {
            all.extend(part);
            Ok(())
        });
        (all, result)
    }

    #[test]
    fn results_keep_their_order() {
        for threads in [1, 2, 9] {
            let (all, result) = squares(threads, usize::MAX);
            assert!(result.is_ok());
            assert!(all.into_iter().eq((0..5000).map(|n| n * n)));
        }
    }

    #[test]
    fn everything_before_an_error_is_delivered() {
        let (all, result) = squares(4, 1234);
        assert_eq!(all.len(), 1234);
        assert!(matches!(result, Err(RunError::Cancelled)));
    }
}
