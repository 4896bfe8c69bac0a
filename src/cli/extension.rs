//! File names that promise a format.

use std::path::Path;

use anyhow::{Result, bail};

/// Other programs open these by their name, so a file of another format would open in nothing. Any
/// extension that is not here, such as `.out` or a date, promises nothing.
const KNOWN: &str = "\
    csv tsv tab psv json jsonl ndjson json5 xml yaml yml toml txt \
    sdm sdk sdx ss opensudoku \
    parquet parq pq feather arrow arrows ipc orc avro lance npy npz pkl pickle joblib pt pth \
    safetensors h5 hdf hdf5 nc mat rds rda rdata dta sav tfrecord tfrecords msgpack cbor bson \
    db sqlite sqlite3 duckdb sql mdb accdb dbf \
    xls xlsx xlsm xlsb ods fods numbers \
    gz tgz bz2 tbz2 xz txz lzma lz lz4 br sz snappy zst zstd z zip 7z rar tar \
    pdf ps eps ai xps svg svgz emf wmf png jpg jpeg gif webp avif heic jxl tif tiff bmp ico psd \
    doc docx odt rtf pages tex ppt pptx odp odg key pub indd idml epub mobi azw3 kpf html htm xhtml";

/// The last extension, in lower case.
pub fn of(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Refuses an extension that names a format. Call it once the extension is known not to be one that
/// the command writes.
pub fn refuse_known(extension: &str, advice: &str) -> Result<()> {
    if KNOWN.split(' ').any(|known| known == extension) {
        bail!(".{extension} files cannot be written by this command: {advice}");
    }
    Ok(())
}
