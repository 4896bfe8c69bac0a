//! The result of a run, which gives its columns to NumPy and to Arrow.

use std::io::Write;

use arrow_array::ffi_stream::FFI_ArrowArrayStream;
use arrow_array::{RecordBatch, RecordBatchIterator};
use ninefold::table::{Batch, Column as Own, Field};
use ninefold::{Grid, Kind, Value};
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyKeyError;
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyCapsule};

use crate::column::{Column, text};
use crate::errors::bad_value;

#[pyclass(frozen, module = "ninefold._core")]
pub struct Rows {
    pub fields: Vec<Field>,
    pub batches: Vec<Batch>,
}

impl Rows {
    fn position(&self, name: &str) -> PyResult<usize> {
        let position = self.fields.iter().position(|field| field.name() == name);
        position.ok_or_else(|| {
            PyKeyError::new_err(format!(
                "no column {name:?}: there are {}",
                self.names().join(", ")
            ))
        })
    }

    fn values(&self, position: usize) -> impl Iterator<Item = &Value> + Clone {
        self.batches.iter().flat_map(move |batch| batch.column(position))
    }

    fn typed(&self, position: usize) -> Column {
        Column::new(&self.fields[position].kind(), self.values(position))
    }

    /// The digits of all the grids, and how many each row has. They are too large to copy twice.
    fn grids<'py>(
        &self,
        py: Python<'py>,
        position: usize,
    ) -> PyResult<[Bound<'py, PyByteArray>; 2]> {
        let grids = self.values(position).map(|it| it.as_grid().map_or(&[][..], Grid::digits));
        let lengths = Vec::from_iter(grids.clone().map(|it| (it.len() as i64).to_ne_bytes()));
        let total = lengths.iter().map(|&length| i64::from_ne_bytes(length) as usize).sum();
        let digits = PyByteArray::new_with(py, total, |mut room| {
            Ok(grids.clone().try_for_each(|digits| room.write_all(digits))?)
        })?;
        Ok([digits, PyByteArray::new(py, lengths.as_flattened())])
    }
}

/// The bytes of each value, and a byte for each that tells whether it is missing.
fn packed<T: Copy + Default, const N: usize>(
    values: Vec<Option<T>>,
    bytes: impl Fn(T) -> [u8; N],
) -> (Vec<u8>, Vec<u8>) {
    let all = values.iter().flat_map(|value| bytes(value.unwrap_or_default())).collect();
    (all, values.iter().map(|value| value.is_none().into()).collect())
}

#[pymethods]
impl Rows {
    fn __len__(&self) -> usize {
        self.batches.iter().map(Batch::len).sum()
    }

    fn names(&self) -> Vec<&str> {
        self.fields.iter().map(Field::name).collect()
    }

    /// A list for text. Otherwise the name of a type, and two buffers.
    fn column(&self, py: Python, name: &str) -> PyResult<Py<PyAny>> {
        let position = self.position(name)?;
        if let Field::Own(Own::Puzzle | Own::Solution) = self.fields[position] {
            let [digits, lengths] = self.grids(py, position)?;
            return ("grid", digits, lengths).into_py_any(py);
        }
        let (kind, (values, more)) = match py.detach(|| self.typed(position)) {
            Column::Texts(texts) => return texts.into_py_any(py),
            Column::Integers(values) => ("int64", packed(values, i64::to_ne_bytes)),
            Column::Decimals(values) => ("float64", packed(values, f64::to_ne_bytes)),
            Column::Booleans(values) => ("bool", packed(values, |truth| [truth.into()])),
        };
        (kind, PyByteArray::new(py, &values), PyByteArray::new(py, &more)).into_py_any(py)
    }

    fn strings(&self, py: Python, name: &str) -> PyResult<Vec<Option<String>>> {
        let position = self.position(name)?;
        Ok(py.detach(|| self.values(position).map(text).collect()))
    }

    fn arrow_stream<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyCapsule>> {
        let column = |(position, name)| (name, self.typed(position));
        stream(py, self.names().into_iter().enumerate().map(column))
    }
}

/// The stream of a table that was pickled. Each column has its name, NumPy's name for its type, and
/// its values as text.
#[pyfunction]
pub fn arrow_stream<'py>(
    py: Python<'py>,
    columns: Vec<(String, String, Vec<Option<String>>)>,
) -> PyResult<Bound<'py, PyCapsule>> {
    let typed = |(name, kind, texts): (String, String, Vec<Option<String>>)| {
        let kind = match &*kind {
            "int64" => Kind::Integer,
            "float64" => Kind::Decimal,
            "bool" => Kind::Boolean,
            _ => return (name, Column::Texts(texts)),
        };
        let value = |text: Option<String>| text.map_or(Value::Empty, |it| Value::Text(it.into()));
        (name, Column::new(&kind, Vec::from_iter(texts.into_iter().map(value)).iter()))
    };
    stream(py, columns.into_iter().map(typed))
}

fn stream<'py>(
    py: Python<'py>,
    columns: impl Iterator<Item = (impl AsRef<str>, Column)> + Send,
) -> PyResult<Bound<'py, PyCapsule>> {
    let arrays = columns.map(|(name, column)| (name, column.into_arrow(), true));
    let batch =
        py.detach(|| RecordBatch::try_from_iter_with_nullable(arrays)).map_err(bad_value)?;
    let schema = batch.schema();
    let stream = FFI_ArrowArrayStream::new(Box::new(RecordBatchIterator::new([Ok(batch)], schema)));
    PyCapsule::new_with_value(py, stream, c"arrow_array_stream")
}
