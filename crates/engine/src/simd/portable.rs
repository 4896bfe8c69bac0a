//! Plain arrays, which the compiler may turn into vector instructions.

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

use super::Vector;

#[derive(Clone, Copy)]
#[repr(C, align(16))]
pub(super) struct Portable([u32; 4]);

macro_rules! lanewise {
    ($($op:ident $method:ident($operand:ty) |$a:ident, $b:ident, $i:ident| $lane:expr;)*) => {$(
        impl $op<$operand> for Portable {
            type Output = Self;
            #[inline(always)]
            fn $method(self, $b: $operand) -> Self {
                let $a = self.0;
                let lane = |$i: usize| $lane;
                Self([lane(0), lane(1), lane(2), lane(3)])
            }
        }
    )*};
}

lanewise! {
    BitAnd bitand(Self) |a, b, i| a[i] & b.0[i];
    BitOr bitor(Self) |a, b, i| a[i] | b.0[i];
    BitXor bitxor(Self) |a, b, i| a[i] ^ b.0[i];
    Add add(Self) |a, b, i| a[i].wrapping_add(b.0[i]);
    Sub sub(Self) |a, b, i| a[i].wrapping_sub(b.0[i]);
    Shl shl(i32) |a, by, i| a[i] << by;
    Shr shr(i32) |a, by, i| a[i] >> by;
}

impl Not for Portable {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self::splat(u32::MAX)
    }
}

impl Vector for Portable {
    const LANES: usize = 4;
    type Eight = super::twin::Twin<Self>;

    #[inline(always)]
    fn splat(word: u32) -> Self {
        Self([word; 4])
    }

    #[inline(always)]
    fn is_zero(self) -> Self {
        let lane = |i: usize| if self.0[i] == 0 { u32::MAX } else { 0 };
        Self([lane(0), lane(1), lane(2), lane(3)])
    }

    #[inline(always)]
    fn zero_lanes(self) -> u32 {
        (0..Self::LANES).fold(0, |mask, lane| mask | u32::from(self.0[lane] == 0) << lane)
    }

    #[inline(always)]
    fn lane(&self, lane: usize) -> u32 {
        self.0[lane]
    }

    #[inline(always)]
    fn lane_mut(&mut self, lane: usize) -> &mut u32 {
        &mut self.0[lane]
    }
}
