//! AVX2 and AVX-512.
//!
//! The contract behind every intrinsic here: the vector types are private, and reach a task only
//! through [`Detected::run`], and a `Detected` exists only for features that the processor has.

use std::arch::x86_64::*;

use super::register::vector;
use super::{Task, Vector};

/// Proof that the processor has AVX2, and perhaps AVX-512.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Detected {
    avx512: bool,
}

impl Detected {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let avx2 = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        let avx512 = avx2 && is_x86_feature_detected!("avx512f") && is_x86_feature_detected!("fma");
        [avx2.then_some(Self { avx512: false }), avx512.then_some(Self { avx512 })]
            .into_iter()
            .flatten()
    }

    pub(super) fn name(self) -> &'static str {
        if self.avx512 { "avx512" } else { "avx2" }
    }

    pub(super) fn run(self, task: impl Task) {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn with_avx2(task: impl Task) {
            task.run::<Avx2>();
        }
        #[target_feature(enable = "avx512f,bmi1,bmi2,popcnt")]
        fn with_avx512(task: impl Task) {
            task.run::<Avx512>();
        }
        // SAFETY: `all` made `self` only after detecting the features that these functions enable.
        unsafe { if self.avx512 { with_avx512(task) } else { with_avx2(task) } }
    }

    /// AVX-512 would gain little here, and be another copy to compile.
    pub(super) fn run_plain<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: `all` made `self` only after detecting the features that this function enables.
        unsafe { with_avx2(work) }
    }
}

vector! {
    Avx2(__m256i), 8 lanes, eight: Self,
    splat: |word| _mm256_set1_epi32(word as i32),
    is_zero: |v| _mm256_cmpeq_epi32(v, _mm256_setzero_si256()),
    zero_lanes: |v| _mm256_movemask_ps(_mm256_castsi256_ps(v.is_zero().0)) as u32,
    operators: BitAnd bitand _mm256_and_si256, BitOr bitor _mm256_or_si256,
        BitXor bitxor _mm256_xor_si256, Add add _mm256_add_epi32, Sub sub _mm256_sub_epi32;
    shifts: Shl shl |v, by| _mm256_sll_epi32(v, _mm_cvtsi32_si128(by)),
        Shr shr |v, by| _mm256_srl_epi32(v, _mm_cvtsi32_si128(by));
}

vector! {
    Avx512(__m512i), 16 lanes, eight: Avx2,
    splat: |word| _mm512_set1_epi32(word as i32),
    is_zero: |v| _mm512_maskz_set1_epi32(_mm512_testn_epi32_mask(v, v), -1),
    zero_lanes: |v| _mm512_testn_epi32_mask(v.0, v.0).into(),
    operators: BitAnd bitand _mm512_and_si512, BitOr bitor _mm512_or_si512,
        BitXor bitxor _mm512_xor_si512, Add add _mm512_add_epi32, Sub sub _mm512_sub_epi32;
    shifts: Shl shl |v, by| _mm512_sll_epi32(v, _mm_cvtsi32_si128(by)),
        Shr shr |v, by| _mm512_srl_epi32(v, _mm_cvtsi32_si128(by));
}
