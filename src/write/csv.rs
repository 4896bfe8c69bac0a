//! CSV.

use super::append;
use crate::record::{Column, Record};

pub fn header(columns: &[Column]) -> Vec<u8> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer
        .write_record(columns.iter().map(|column| column.name()))
        .expect("writing to memory cannot fail");
    writer.into_inner().expect("writing to memory cannot fail")
}

pub fn rows(columns: &[Column], records: &[Record]) -> Vec<u8> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    let (mut row, mut field) = (csv::ByteRecord::new(), Vec::new());
    for record in records {
        row.clear();
        for &column in columns {
            field.clear();
            append(&mut field, &record.value(column));
            row.push_field(&field);
        }
        writer.write_byte_record(&row).expect("writing to memory cannot fail");
    }
    writer.into_inner().expect("writing to memory cannot fail")
}
