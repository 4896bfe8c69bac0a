//! TypeScript's types for what does not serialise field by field. The others derive theirs.

use std::path::PathBuf;

use ts_rs::{Config, TS, TypeVisitor};

use crate::cells::WrittenCell;
use crate::grid::SavedGeometry;
use crate::logic::{Staged, WrittenMark};
use crate::{Cell, Geometry, Level, Mark, Told, UnitKind};

/// A type that serialises as another does.
macro_rules! written_as {
    ($own:ty, $written:ty) => {
        impl TS for $own {
            type WithoutGenerics = Self;
            type OptionInnerType = Self;

            fn docs() -> Option<String> {
                <$written>::docs()
            }

            fn name(config: &Config) -> String {
                <$written>::name(config)
            }

            fn inline(config: &Config) -> String {
                <$written>::inline(config)
            }

            fn inline_flattened(config: &Config) -> String {
                <$written>::inline_flattened(config)
            }

            fn visit_dependencies(visitor: &mut impl TypeVisitor)
            where
                Self: 'static,
            {
                <$written>::visit_dependencies(visitor);
            }

            fn output_path() -> Option<PathBuf> {
                <$written>::output_path()
            }
        }
    };
}

written_as!(Cell, WrittenCell);
written_as!(Mark, WrittenMark);
written_as!(Geometry, SavedGeometry);
written_as!(Told<'_>, Staged<'static>);

/// A named enum is the union of its names.
macro_rules! one_of_its_names {
    ($enum:ident) => {
        impl TS for $enum {
            type WithoutGenerics = Self;
            type OptionInnerType = Self;

            fn name(_: &Config) -> String {
                stringify!($enum).into()
            }

            fn inline(_: &Config) -> String {
                format!("\"{}\"", Self::NAMES.join("\" | \""))
            }

            // Only a type with a path counts as declared.
            fn output_path() -> Option<PathBuf> {
                Some(stringify!($enum).into())
            }
        }
    };
}

one_of_its_names!(Level);
one_of_its_names!(UnitKind);
