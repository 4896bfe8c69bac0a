//! Values as Parquet stores them, so that any type can be written back as it was read.
//!
//! Parquet splits a nested column into *leaves*, each of one scalar type. One row gives each leaf
//! one or more *slots*. A slot's *definition level* counts the optional or repeated nodes above it
//! that are present. Its *repetition level* tells which list it continues, and is 0 at a new row.

mod nesting;
mod scalar;
mod spelling;

use std::fmt;
use std::sync::Arc;

use nesting::Nesting;
use parquet::basic::Repetition;
use parquet::errors::{ParquetError, Result};
use parquet::schema::types::{ColumnDescriptor, Type};
pub(crate) use scalar::{Scalar, Slot};
use spelling::Spelling;

/// The type of a Parquet column. Two are equal if they store their values alike.
#[derive(Clone, Debug)]
pub struct ParquetType {
    node: Arc<Type>,
    shape: Arc<Nesting>,
}

/// A value of a [`ParquetType`]. It prints as plain text, or as JSON if it is nested.
#[derive(Clone, Debug, PartialEq)]
pub struct ParquetValue {
    pub(crate) of: ParquetType,
    /// The slots of each leaf.
    pub(crate) leaves: Box<[Vec<Slot>]>,
}

impl ParquetType {
    /// A required column becomes optional, since another file may lack it. Its definition levels
    /// are then one higher.
    pub(crate) fn new(node: &Type) -> Result<Self> {
        let node = renamed(node, "")?;
        let unreadable = || ParquetError::General("a column is empty or nested too deep".into());
        let shape = Nesting::of(&node).ok_or_else(unreadable)?;
        Ok(Self { node: node.into(), shape: shape.into() })
    }

    pub(crate) fn leaf_count(&self) -> usize {
        self.shape.leaf_count
    }

    /// The schema of a column of this type.
    pub(crate) fn node(&self, name: &str) -> Result<Type> {
        renamed(&self.node, name)
    }

    /// Nothing for a nested column.
    pub(super) fn scalar_descriptor(&self) -> Option<&ColumnDescriptor> {
        self.shape.scalar_type().map(scalar::ScalarType::descriptor)
    }
}

impl PartialEq for ParquetType {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.shape, &other.shape) || self.shape == other.shape
    }
}

/// The node under another name, and optional if it was required.
fn renamed(node: &Type, name: &str) -> Result<Type> {
    let info = node.get_basic_info();
    let repetition = match info.repetition() {
        Repetition::REPEATED => Repetition::REPEATED,
        _ => Repetition::OPTIONAL,
    };
    match node {
        Type::PrimitiveType { physical_type, type_length, scale, precision, .. } => {
            Type::primitive_type_builder(name, *physical_type)
                .with_repetition(repetition)
                .with_converted_type(info.converted_type())
                .with_logical_type(info.logical_type_ref().cloned())
                .with_length(*type_length)
                .with_precision(*precision)
                .with_scale(*scale)
                .build()
        }
        Type::GroupType { fields, .. } => Type::group_type_builder(name)
            .with_repetition(repetition)
            .with_converted_type(info.converted_type())
            .with_logical_type(info.logical_type_ref().cloned())
            .with_fields(fields.clone())
            .build(),
    }
}

impl ParquetValue {
    /// The value as JSON. Dates, times and bytes are strings, and a float that is not finite is null.
    pub fn to_json(&self) -> String {
        self.spelled(Spelling::Json).expect("the reader has checked the levels")
    }

    /// The text in which the reader looks for a puzzle. There is none if the leaves disagree.
    pub(crate) fn record_text(&self) -> Option<String> {
        match self.scalar() {
            Some((scalar, of)) => Some(of.record_text(scalar)),
            None => self.spelled(Spelling::Record),
        }
    }

    fn scalar(&self) -> Option<(&Scalar, &scalar::ScalarType)> {
        Some((self.leaves[0].first()?.scalar.as_ref()?, self.of.shape.scalar_type()?))
    }

    fn spelled(&self, spelling: Spelling) -> Option<String> {
        let leaves: Vec<&[Slot]> = self.leaves.iter().map(Vec::as_slice).collect();
        self.of.shape.spell(&leaves, spelling)
    }
}

impl fmt::Display for ParquetValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.scalar() {
            Some((scalar, of)) => f.write_str(&of.text(scalar)),
            None => f.write_str(&self.to_json()),
        }
    }
}
