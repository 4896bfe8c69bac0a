//! Vectors of 32-bit lanes, and the choice of a back end at run time.
//!
//! A kernel is written once, as a [`Task`] over any [`Vector`]. [`Backend::run`] compiles it for
//! each instruction set and calls the one that the processor has.

#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
#[allow(unsafe_code)]
mod neon;
mod portable;
#[cfg(any(target_arch = "x86_64", target_feature = "neon", target_feature = "simd128"))]
mod register;
mod scalar;
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod sse2;
#[cfg(test)]
mod tests;
#[allow(unsafe_code)]
mod twin;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
#[allow(unsafe_code, unused_unsafe)]
mod wasm;
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod x86;

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};
use std::sync::OnceLock;

/// The most lanes that any task gets.
pub(crate) const MAX_LANES: usize = 32;
/// With fewer jobs than this, doubled lanes would stand idle for too much of the time.
pub(crate) const JOBS_TO_DOUBLE: usize = 96;
/// Whether each task is compiled for only one number of lanes, to keep the WebAssembly download small.
const HAS_ONE_FORM: bool = cfg!(all(target_arch = "wasm32", target_feature = "simd128"));

/// A `for` loop over a few numbers, written out. WebAssembly is optimised for size, which unrolls
/// nothing, and an array that a loop indexes cannot stay in registers.
macro_rules! unrolled {
    (for $index:ident in [$($number:literal),*] $body:block) => {
        $({
            let $index: usize = $number;
            $body
        })*
    };
}
pub(crate) use unrolled;

/// Lanes of `u32` that are worked on all at once. Sums and differences wrap.
///
/// In memory a vector must be its lanes in order, which the `unsafe` in [`twin`] relies on.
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

    /// The same back end's vector of exactly eight lanes, for work within one job.
    type Eight: Vector;

    fn splat(word: u32) -> Self;

    /// All ones in each lane that is zero, and zero in the others.
    #[allow(clippy::wrong_self_convention)]
    fn is_zero(self) -> Self;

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
    #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
    Neon,
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    Simd128,
}

impl Backend {
    /// Every back end that can run here, fastest last.
    pub fn available() -> Vec<Self> {
        let all = [
            Self::Portable,
            #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
            Self::Neon,
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Self::Simd128,
        ]
        .into_iter()
        .skip(HAS_ONE_FORM.into());
        #[cfg(target_arch = "x86_64")]
        let all = all.chain(x86::Detected::all().map(Self::X86));
        all.collect()
    }

    /// The fastest back end that `NINEFOLD_SIMD` allows.
    pub fn best() -> Self {
        static BEST: OnceLock<Backend> = OnceLock::new();
        *BEST.get_or_init(|| Self::named(&std::env::var("NINEFOLD_SIMD").unwrap_or_default()))
    }

    /// The back end with this name, or else the fastest here that is no wider.
    fn named(name: &str) -> Self {
        let fits = |backend: &Self| register_bits(backend.name()) <= register_bits(name);
        let all = Self::available();
        all.iter().copied().rfind(fits).unwrap_or(all[0])
    }

    fn name(self) -> &'static str {
        match self {
            Self::Portable => "portable",
            #[cfg(target_arch = "x86_64")]
            Self::X86(detected) => detected.name(),
            #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
            Self::Neon => "neon",
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Self::Simd128 => "simd128",
        }
    }

    /// Runs a task that shares so many jobs among its lanes.
    pub fn run_jobs(self, jobs: usize, task: impl Task) {
        match jobs {
            _ if HAS_ONE_FORM => self.run(task),
            // Plain words beat a vector with one lane in use. From two jobs on, they do not.
            ..=1 => task.run::<scalar::Scalar>(),
            2..JOBS_TO_DOUBLE => self.run(task),
            _ => self.run(twin::Doubled(task)),
        }
    }

    /// As `run_jobs`, for the task that takes most of a generator's time. Even with
    /// [`HAS_ONE_FORM`], it is worth the larger code of doubled lanes.
    pub fn run_hottest_jobs(self, jobs: usize, task: impl Task) {
        if HAS_ONE_FORM { self.run(twin::Doubled(task)) } else { self.run_jobs(jobs, task) }
    }

    /// Runs code that uses no [`Vector`], compiled with the back end's instructions. The closure, and
    /// all that it calls and is to gain by them, must be `#[inline(always)]`.
    #[inline(always)]
    pub fn run_plain<T>(self, work: impl FnOnce() -> T) -> T {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::X86(detected) => detected.run_plain(work),
            _ => work(),
        }
    }

    pub fn run(self, task: impl Task) {
        match self {
            // Every value of an unoptimised kernel has its own place on the stack, and as vectors
            // they would take megabytes.
            _ if cfg!(unoptimised) => task.run::<scalar::Scalar>(),
            Self::Portable if HAS_ONE_FORM => unreachable!("it is not available"),
            #[cfg(target_arch = "x86_64")]
            Self::Portable => sse2::run(task),
            #[cfg(not(target_arch = "x86_64"))]
            Self::Portable => task.run::<portable::Portable>(),
            #[cfg(target_arch = "x86_64")]
            Self::X86(detected) => detected.run(task),
            #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
            Self::Neon => neon::run(task),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Self::Simd128 => wasm::run(task),
        }
    }
}

/// How wide the vector registers are that a back end's name asks for. Other text sets no limit.
fn register_bits(name: &str) -> u32 {
    match name {
        "off" | "portable" => 0,
        "neon" | "simd128" => 128,
        "avx2" => 256,
        "avx512" => 512,
        _ => u32::MAX,
    }
}
