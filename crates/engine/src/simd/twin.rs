//! Two vectors as one.

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

use super::{Task, Vector};

/// Twice the lanes. A long chain of dependent operations leaves a processor half idle, and a second
/// chain beside it costs little more time.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub(super) struct Twin<V>([V; 2]);

macro_rules! on_both {
    ($($op:ident $method:ident($operand:ty) |$other:ident| $first:expr, $second:expr;)*) => {$(
        impl<V: Vector> $op<$operand> for Twin<V> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, $other: $operand) -> Self {
                Self([self.0[0].$method($first), self.0[1].$method($second)])
            }
        }
    )*};
}

on_both! {
    BitAnd bitand(Self) |other| other.0[0], other.0[1];
    BitOr bitor(Self) |other| other.0[0], other.0[1];
    BitXor bitxor(Self) |other| other.0[0], other.0[1];
    Add add(Self) |other| other.0[0], other.0[1];
    Sub sub(Self) |other| other.0[0], other.0[1];
    Shl shl(i32) |by| by, by;
    Shr shr(i32) |by| by, by;
}

impl<V: Vector> Not for Twin<V> {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        Self([!self.0[0], !self.0[1]])
    }
}

impl<V: Vector> Vector for Twin<V> {
    const LANES: usize = 2 * V::LANES;
    type Eight = V::Eight;

    #[inline(always)]
    fn splat(word: u32) -> Self {
        // In a build for size, `[vector; 2]` would be a loop that goes through memory.
        Self([V::splat(word), V::splat(word)])
    }

    #[inline(always)]
    fn is_zero(self) -> Self {
        Self([self.0[0].is_zero(), self.0[1].is_zero()])
    }

    #[inline(always)]
    fn zero_lanes(self) -> u32 {
        self.0[0].zero_lanes() | self.0[1].zero_lanes() << V::LANES
    }

    #[inline(always)]
    fn lane(&self, lane: usize) -> u32 {
        const { assert!(size_of::<Self>() == Self::LANES * size_of::<u32>()) };
        // Choosing a half first would double the instructions that copy a board from a lane.
        // SAFETY: every vector is its lanes in order, and the size shows that it is nothing else.
        unsafe { std::slice::from_raw_parts(std::ptr::from_ref(self).cast(), Self::LANES)[lane] }
    }

    #[inline(always)]
    fn lane_mut(&mut self, lane: usize) -> &mut u32 {
        const { assert!(size_of::<Self>() == Self::LANES * size_of::<u32>()) };
        let words = std::ptr::from_mut(self).cast();
        // SAFETY: as for `lane`, and every bit pattern is a valid vector.
        unsafe { &mut std::slice::from_raw_parts_mut(words, Self::LANES)[lane] }
    }
}

/// A task on twice the lanes.
pub(super) struct Doubled<T>(pub T);

impl<T: Task> Task for Doubled<T> {
    #[inline(always)]
    fn run<V: Vector>(self) {
        self.0.run::<Twin<V>>();
    }
}
