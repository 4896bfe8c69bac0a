//! SSE2, which is the portable back end on x86-64. The compiler makes the same instructions from plain
//! arrays only by luck: a small change to a kernel can leave half of it scalar.
//!
//! The contract behind every intrinsic here: every x86-64 processor has SSE2.

use std::arch::x86_64::*;

use super::register::vector;
use super::twin::Twin;
use super::{Task, Vector};

pub(super) fn run(task: impl Task) {
    task.run::<Sse2>();
}

vector! {
    Sse2(__m128i), 4 lanes, eight: Twin<Self>,
    splat: |word| _mm_set1_epi32(word as i32),
    is_zero: |v| _mm_cmpeq_epi32(v, _mm_setzero_si128()),
    zero_lanes: |v| _mm_movemask_ps(_mm_castsi128_ps(v.is_zero().0)) as u32,
    operators: BitAnd bitand _mm_and_si128, BitOr bitor _mm_or_si128, BitXor bitxor _mm_xor_si128,
        Add add _mm_add_epi32, Sub sub _mm_sub_epi32;
    shifts: Shl shl |v, by| _mm_sll_epi32(v, _mm_cvtsi32_si128(by)),
        Shr shr |v, by| _mm_srl_epi32(v, _mm_cvtsi32_si128(by));
}
