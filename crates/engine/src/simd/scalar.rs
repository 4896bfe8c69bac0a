//! One lane, in an ordinary register.

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

use super::Vector;

#[derive(Clone, Copy)]
#[repr(transparent)]
pub(super) struct Scalar(u32);

macro_rules! on_word {
    ($($op:ident $method:ident($operand:ty) |$a:ident, $b:ident| $word:expr;)*) => {$(
        impl $op<$operand> for Scalar {
            type Output = Self;
            #[inline(always)]
            fn $method(self, $b: $operand) -> Self {
                let $a = self.0;
                Self($word)
            }
        }
    )*};
}

on_word! {
    BitAnd bitand(Self) |a, b| a & b.0;
    BitOr bitor(Self) |a, b| a | b.0;
    BitXor bitxor(Self) |a, b| a ^ b.0;
    Add add(Self) |a, b| a.wrapping_add(b.0);
    Sub sub(Self) |a, b| a.wrapping_sub(b.0);
    Shl shl(i32) |a, by| a << by;
    Shr shr(i32) |a, by| a >> by;
}

impl Not for Scalar {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

impl Vector for Scalar {
    const LANES: usize = 1;
    type Eight = <super::portable::Portable as Vector>::Eight;

    #[inline(always)]
    fn splat(word: u32) -> Self {
        Self(word)
    }

    #[inline(always)]
    fn is_zero(self) -> Self {
        Self(if self.0 == 0 { u32::MAX } else { 0 })
    }

    #[inline(always)]
    fn zero_lanes(self) -> u32 {
        u32::from(self.0 == 0)
    }

    #[inline(always)]
    fn lane(&self, _: usize) -> u32 {
        self.0
    }

    #[inline(always)]
    fn lane_mut(&mut self, _: usize) -> &mut u32 {
        &mut self.0
    }
}
