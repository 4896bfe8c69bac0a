//! AVX2 and AVX-512.
//!
//! The contract behind every intrinsic here: the vector types are private, and reach a task only
//! through [`Detected::run`], and a `Detected` exists only for features that the processor has.

use std::arch::x86_64::*;
use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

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
}

macro_rules! vector {
    (
        $name:ident($register:ty), $lanes:literal lanes,
        splat: $splat:ident,
        zero_lanes: |$v:ident| $zero_lanes:expr,
        operators: $($op:ident $method:ident $intrinsic:ident),*;
        shifts: $($shift_op:ident $shift_method:ident $shift:ident),*;
    ) => {
        #[derive(Clone, Copy)]
        #[repr(transparent)]
        struct $name($register);

        $(impl $op for $name {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                // SAFETY: the processor has the instruction, by the module's contract.
                Self(unsafe { $intrinsic(self.0, other.0) })
            }
        })*

        $(impl $shift_op<i32> for $name {
            type Output = Self;
            #[inline(always)]
            fn $shift_method(self, by: i32) -> Self {
                // SAFETY: the processor has the instruction, by the module's contract.
                Self(unsafe { $shift(self.0, _mm_cvtsi32_si128(by)) })
            }
        })*

        impl Not for $name {
            type Output = Self;
            #[inline(always)]
            fn not(self) -> Self {
                self ^ Self::splat(u32::MAX)
            }
        }

        impl Vector for $name {
            const LANES: usize = $lanes;

            #[inline(always)]
            fn splat(word: u32) -> Self {
                // SAFETY: the processor has the instruction, by the module's contract.
                Self(unsafe { $splat(word as i32) })
            }

            #[inline(always)]
            fn zero_lanes(self) -> u32 {
                let $v = self.0;
                // SAFETY: the processor has the instructions, by the module's contract.
                unsafe { $zero_lanes as u32 }
            }

            #[inline(always)]
            fn lane(&self, lane: usize) -> u32 {
                // SAFETY: the register is exactly this many words, and more strictly aligned.
                unsafe { (*std::ptr::from_ref(self).cast::<[u32; $lanes]>())[lane] }
            }

            #[inline(always)]
            fn lane_mut(&mut self, lane: usize) -> &mut u32 {
                // SAFETY: as for `lane`, and every bit pattern is a valid register.
                unsafe { &mut (*std::ptr::from_mut(self).cast::<[u32; $lanes]>())[lane] }
            }
        }
    };
}

vector! {
    Avx2(__m256i), 8 lanes,
    splat: _mm256_set1_epi32,
    zero_lanes: |v| _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpeq_epi32(v, _mm256_setzero_si256()))),
    operators: BitAnd bitand _mm256_and_si256, BitOr bitor _mm256_or_si256,
        BitXor bitxor _mm256_xor_si256, Add add _mm256_add_epi32, Sub sub _mm256_sub_epi32;
    shifts: Shl shl _mm256_sll_epi32, Shr shr _mm256_srl_epi32;
}

vector! {
    Avx512(__m512i), 16 lanes,
    splat: _mm512_set1_epi32,
    zero_lanes: |v| _mm512_testn_epi32_mask(v, v),
    operators: BitAnd bitand _mm512_and_si512, BitOr bitor _mm512_or_si512,
        BitXor bitxor _mm512_xor_si512, Add add _mm512_add_epi32, Sub sub _mm512_sub_epi32;
    shifts: Shl shl _mm512_sll_epi32, Shr shr _mm512_srl_epi32;
}
