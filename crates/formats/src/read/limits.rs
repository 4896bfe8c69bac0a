//! What the reader refuses. `docs/input.md` states these limits.

/// One line, one CSV record, one JSON value or one XML tag.
pub const LINE_BYTES: usize = 4 << 20;
/// JSON and XML.
pub const NESTING: usize = 64;
/// How deep objects may nest. It is low, since a puzzle is scanned again for each object around it.
pub const JSON_OBJECTS: usize = 10;
pub const JSON_ELEMENTS: usize = 400_000;
/// The fields of a JSON object that are copied to each puzzle inside it.
pub const INHERITED_BYTES: usize = 1024;
/// The rules of a JSON object, in all their copies.
pub const SHARED_RULE_BYTES: usize = 128 << 20;
pub const COLUMNS: usize = 1024;
/// A grid typed one digit to a cell is laid out as a whole, so its rows are held in memory.
pub const CELL_GRID_ROWS: usize = 100_000;
#[cfg(feature = "xlsx")]
pub const WORKBOOK_BYTES: u64 = 64 << 20;
#[cfg(feature = "xlsx")]
pub const UNPACKED_WORKBOOK_BYTES: u64 = 256 << 20;
/// The estimated memory for a workbook's strings, styles and rows together.
#[cfg(feature = "xlsx")]
pub const WORKBOOK_MEMORY: usize = 512 << 20;
/// One tag, one cell or one row of a workbook.
#[cfg(feature = "xlsx")]
pub const WORKBOOK_PIECE_BYTES: usize = 32 << 20;
#[cfg(feature = "xlsx")]
pub const SHARED_STRINGS: usize = 4_000_000;
/// The list of a zip's files.
#[cfg(feature = "xlsx")]
pub const ZIP_INDEX_BYTES: u64 = 4 << 20;
/// A picture file. It is enough for the most pixels that the scanner takes, even uncompressed.
#[cfg(feature = "scan")]
pub const PICTURE_BYTES: u64 = 256 << 20;
/// A zip inside a zip or gzip is copied to a temporary file.
#[cfg(feature = "xlsx")]
pub const NESTED_ZIP_BYTES: u64 = 1 << 30;

/// The format and the columns are guessed from this much of the start.
pub const SAMPLE_ROWS: usize = 500;
pub const SAMPLE_BYTES: usize = 256 << 10;
