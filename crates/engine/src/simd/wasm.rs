//! WebAssembly's `simd128`.
//!
//! Its intrinsics need no contract: an engine that lacks them refuses the whole module.

use std::arch::wasm32::*;

use super::register::vector;
use super::twin::Twin;
use super::{Task, Vector};

pub(super) fn run(task: impl Task) {
    task.run::<Simd128>();
}

vector! {
    Simd128(v128), 4 lanes, eight: Twin<Self>,
    splat: |word| u32x4_splat(word),
    is_zero: |v| u32x4_eq(v, u32x4_splat(0)),
    zero_lanes: |v| u32x4_bitmask(v.is_zero().0).into(),
    operators: BitAnd bitand v128_and, BitOr bitor v128_or, BitXor bitxor v128_xor,
        Add add u32x4_add, Sub sub u32x4_sub;
    shifts: Shl shl |v, by| u32x4_shl(v, by as u32), Shr shr |v, by| u32x4_shr(v, by as u32);
}
