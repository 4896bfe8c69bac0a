//! Vectors of 32-bit lanes, and the choice of a back end at run time.
//!
//! A kernel is written once, as a [`Task`] over any [`Vector`]. [`Backend::run`] compiles it for
//! each instruction set and calls the one that the processor has.

mod portable;
mod twin;
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod x86;

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};
use std::sync::OnceLock;

/// The most lanes that any task gets.
pub(crate) const MAX_LANES: usize = 32;
/// With fewer jobs than this, doubled lanes would stand idle for too much of the time.
const JOBS_TO_DOUBLE: usize = 96;

/// Lanes of `u32` that are worked on all at once. Sums and differences wrap.
pub(crate) trait Vector:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Shl<i32, Output = Self>
    + Shr<i32, Output = Self>
{
    const LANES: usize;

    fn splat(word: u32) -> Self;

    /// Bit `i` is set where lane `i` is zero.
    fn zero_lanes(self) -> u32;

    fn lane(&self, lane: usize) -> u32;

    fn lane_mut(&mut self, lane: usize) -> &mut u32;
}

/// Work that is generic over the vector type.
pub(crate) trait Task {
    /// This and all that it calls on vectors must be `#[inline(always)]`, to be compiled with the
    /// back end's instructions.
    fn run<V: Vector>(self);
}

/// An instruction set that this processor has.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Backend {
    Portable,
    #[cfg(target_arch = "x86_64")]
    X86(x86::Detected),
}

impl Backend {
    /// Every back end that can run here, fastest last.
    pub fn available() -> Vec<Self> {
        let all = std::iter::once(Self::Portable);
        #[cfg(target_arch = "x86_64")]
        let all = all.chain(x86::Detected::all().map(Self::X86));
        all.collect()
    }

    /// The fastest back end that `NINEFOLD_SIMD` allows: `off` for the portable one, `avx2` for
    /// nothing wider.
    pub fn best() -> Self {
        static BEST: OnceLock<Backend> = OnceLock::new();
        *BEST.get_or_init(|| {
            let allowed = match std::env::var("NINEFOLD_SIMD").as_deref() {
                Ok("off") => 1,
                Ok("avx2") => 2,
                _ => usize::MAX,
            };
            Self::available().into_iter().take(allowed).next_back().unwrap_or(Self::Portable)
        })
    }

    /// Runs a task that shares so many jobs among its lanes.
    pub fn run_jobs(self, jobs: usize, task: impl Task) {
        if jobs < JOBS_TO_DOUBLE { self.run(task) } else { self.run(twin::Doubled(task)) }
    }

    pub fn run(self, task: impl Task) {
        match self {
            Self::Portable => task.run::<portable::Portable>(),
            #[cfg(target_arch = "x86_64")]
            Self::X86(detected) => detected.run(task),
        }
    }
}
