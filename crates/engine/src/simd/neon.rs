//! NEON, on 64-bit Arm.
//!
//! The contract behind every intrinsic here: the module is compiled only for targets that always
//! have NEON.

use std::arch::aarch64::*;

use super::register::vector;
use super::twin::Twin;
use super::{Task, Vector};

pub(super) fn run(task: impl Task) {
    task.run::<Neon>();
}

/// NEON cannot gather one bit from each lane, so each lane keeps its own bit and they are summed.
#[inline(always)]
fn lane_bits() -> Neon {
    let mut bits = Neon::splat(0);
    for lane in 0..Neon::LANES {
        *bits.lane_mut(lane) = 1 << lane;
    }
    bits
}

vector! {
    Neon(uint32x4_t), 4 lanes, eight: Twin<Self>,
    splat: |word| vdupq_n_u32(word),
    is_zero: |v| vceqzq_u32(v),
    zero_lanes: |v| vaddvq_u32((v.is_zero() & lane_bits()).0),
    operators: BitAnd bitand vandq_u32, BitOr bitor vorrq_u32, BitXor bitxor veorq_u32,
        Add add vaddq_u32, Sub sub vsubq_u32;
    shifts: Shl shl |v, by| vshlq_u32(v, vdupq_n_s32(by)),
        Shr shr |v, by| vshlq_u32(v, vdupq_n_s32(-by));
}
