//! A [`Vector`](super::Vector) in one of the processor's registers, from a list of intrinsics.

/// Defines a vector type. The contract: the register is exactly so many `u32`, and the module that
/// calls this lets the type reach a task only where the processor has every instruction listed.
macro_rules! vector {
    (
        $name:ident($register:ty), $lanes:literal lanes, eight: $eight:ty,
        splat: |$word:ident| $splat:expr,
        is_zero: |$tested:ident| $is_zero:expr,
        zero_lanes: |$v:ident| $zero_lanes:expr,
        operators: $($op:ident $method:ident $intrinsic:ident),*;
        shifts: $($shift_op:ident $shift_method:ident |$shifted:ident, $by:ident| $shift:expr),*;
    ) => {
        #[derive(Clone, Copy)]
        #[repr(transparent)]
        struct $name($register);

        const _: () = assert!(size_of::<$register>() == size_of::<[u32; $lanes]>());

        $(impl std::ops::$op for $name {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                // SAFETY: the processor has the instruction, by the macro's contract.
                Self(unsafe { $intrinsic(self.0, other.0) })
            }
        })*

        $(impl std::ops::$shift_op<i32> for $name {
            type Output = Self;
            #[inline(always)]
            fn $shift_method(self, $by: i32) -> Self {
                let $shifted = self.0;
                // SAFETY: the processor has the instructions, by the macro's contract.
                Self(unsafe { $shift })
            }
        })*

        impl std::ops::Not for $name {
            type Output = Self;
            #[inline(always)]
            fn not(self) -> Self {
                self ^ Self::splat(u32::MAX)
            }
        }

        impl Vector for $name {
            const LANES: usize = $lanes;
            type Eight = $eight;

            #[inline(always)]
            fn splat($word: u32) -> Self {
                // SAFETY: the processor has the instruction, by the macro's contract.
                Self(unsafe { $splat })
            }

            #[inline(always)]
            fn is_zero(self) -> Self {
                let $tested = self.0;
                // SAFETY: the processor has the instructions, by the macro's contract.
                Self(unsafe { $is_zero })
            }

            #[inline(always)]
            fn zero_lanes(self) -> u32 {
                let $v = self;
                // SAFETY: the processor has the instructions, by the macro's contract.
                unsafe { $zero_lanes }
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

pub(super) use vector;
