//! Kept columns keep their types and values.

use crate::support::{Folder, pipe};

const PUZZLE: &str = "1..4....2..3.3.2";
/// More rows than the reader looks at to guess a type.
const MANY: usize = 600;

/// One JSON record for each of these lists of members.
fn records<'a>(members: impl IntoIterator<Item = &'a str>) -> String {
    members.into_iter().map(|members| format!("{{\"puzzle\":\"{PUZZLE}\",{members}}}\n")).collect()
}

fn many_then(usual: &'static str, last: &'static str) -> impl Iterator<Item = &'static str> {
    std::iter::repeat_n(usual, MANY).chain([last])
}

#[test]
fn json_values_pass_unchanged() {
    let input = records([
        r#""a":"12","b":0.30000000000000004,"c":123456789012345678901234567890,"d":true"#,
        r#""a":12,"b":" x ","c":{"e":[0.1234567890123456789012,"\"1"]},"d":"""#,
        r#""a":null,"b":-7,"c":[1,2,3,4,3,4,2,1,2,1,4,3,4,3,1,2],"d":18446744073709551615"#,
    ]);
    assert_eq!(pipe("solve --format jsonl --columns puzzle,a,b,c,d", &input).exits(0).out, input);
}

#[test]
fn a_csv_column_is_all_numbers_or_all_strings() {
    let csv = format!("puzzle,a,b\n{PUZZLE},12,12\n{PUZZLE},,007\n{PUZZLE},-0.5,3\n");
    let wanted = records([r#""a":12,"b":"12""#, r#""a":null,"b":"007""#, r#""a":-0.5,"b":"3""#]);
    assert_eq!(pipe("solve --format jsonl --columns puzzle,a,b", csv).exits(0).out, wanted);
}

#[test]
fn a_late_cell_decides_for_a_file_and_stands_out_in_a_pipe() {
    let rows: String = many_then("1", "A7").map(|cell| format!("{PUZZLE},{cell}\n")).collect();
    let (folder, csv) = (Folder::new(), format!("puzzle,a\n{rows}"));
    folder.write("in.csv", &csv);
    let words = "solve --format jsonl --columns puzzle,a";
    let from_file = folder.run(&format!("{words} in.csv")).exits(0).out;
    assert_eq!(from_file, records(many_then(r#""a":"1""#, r#""a":"A7""#)));
    assert_eq!(pipe(words, csv).exits(0).out, records(many_then(r#""a":1"#, r#""a":"A7""#)));
}

#[cfg(feature = "parquet")]
mod parquet_files {
    use std::fs::File;
    use std::sync::Arc;

    use parquet::basic::{ColumnOrder, Type as Physical};
    use parquet::data_type::{ByteArrayType, FixedLenByteArrayType};
    use parquet::file::metadata::{FileMetaData, ParquetMetaDataReader};
    use parquet::file::reader::{FileReader, SerializedFileReader};
    use parquet::file::writer::SerializedFileWriter;
    use parquet::record::{Row, RowAccessor};
    use parquet::schema::parser::parse_message_type;

    use super::*;
    use crate::support::{finish, project_file};

    fn fixture(name: &str) -> Vec<u8> {
        std::fs::read(project_file(&format!("tests/data/parquet/{name}.parquet"))).unwrap()
    }

    fn footer(folder: &Folder, name: &str) -> FileMetaData {
        let file = File::open(folder.path(name)).unwrap();
        ParquetMetaDataReader::new().parse_and_finish(&file).unwrap().file_metadata().clone()
    }

    fn physical_types(folder: &Folder, name: &str) -> Vec<Physical> {
        let footer = footer(folder, name);
        footer.schema_descr().columns().iter().map(|leaf| leaf.physical_type()).collect()
    }

    const COLUMNS: &str = "code,int8,uint64,float32,float64,seen,day,hour,moment,price,image,hash,\
                           rows,by,votes,nothing,required";

    fn shown(format: &str, file: Vec<u8>) -> String {
        pipe(&format!("solve --format {format} --columns {COLUMNS}"), file).exits(0).out
    }

    #[test]
    fn parquet_becomes_natural_json() {
        let json = shown("jsonl", fixture("types"));
        let first = concat!(
            r#"{"code":"12","int8":-128,"uint64":0,"float32":0.1,"float64":0.30000000000000004,"#,
            r#""seen":true,"day":"2024-02-29","hour":"01:02:03.000","#,
            r#""moment":"2024-02-29 12:00:00.000000000","price":-0.05,"image":"0xff00","#,
            r#""hash":"0x0001","rows":[[1,null],[],null],"by":{"name":"A","tags":["x","y"]},"#,
            r#""votes":{"1":"a","2":null},"nothing":null,"required":1}"#,
        );
        let lines: Vec<&str> = json.lines().collect();
        assert_eq!(lines[0], first);
        assert_eq!(lines[1].matches(":null").count(), 16);
        for member in [r#""code":" ""#, ":18446744073709551615,", ":12345678901234567890.10,"] {
            assert!(lines[2].contains(member), "{member} is not in {}", lines[2]);
        }
    }

    #[test]
    fn csv_shows_bytes_and_nested_values() {
        let run = pipe("solve --format csv", fixture("types")).exits(0);
        assert_eq!(run.column("image"), ["0xff00", "", "text"]);
        assert_eq!(run.column("hash"), ["0x0001", "", "0x3078"]);
        assert_eq!(run.column("rows"), ["[[1,null],[],null]", "", "[]"]);
        assert_eq!(run.column("day"), ["2024-02-29", "", "2147483647"]);
    }

    #[test]
    fn parquet_keeps_every_type() {
        let folder = Folder::new();
        folder.write("in.parquet", fixture("types"));
        folder.run(&format!("solve in.parquet --columns puzzle,{COLUMNS} -o out.parquet")).exits(0);
        let (before, after) = (footer(&folder, "in.parquet"), footer(&folder, "out.parquet"));
        // The last column was required, and is now optional.
        assert_eq!(before.schema().get_fields()[..17], after.schema().get_fields()[..17]);
        assert_eq!(shown("jsonl", folder.read("out.parquet")), shown("jsonl", fixture("types")));
        // Polars up to 1.38 knows no other order.
        let is_plain = |order| matches!(order, &ColumnOrder::TYPE_DEFINED_ORDER(_));
        assert!(after.column_orders().unwrap().iter().all(is_plain));
    }

    #[test]
    fn an_interval_is_kept() {
        let schema = "message m { required binary puzzle (UTF8); required fixed_len_byte_array(12) took (INTERVAL); }";
        let schema = Arc::new(parse_message_type(schema).unwrap());
        let mut file = SerializedFileWriter::new(Vec::new(), schema, Arc::default()).unwrap();
        let mut group = file.next_row_group().unwrap();
        let mut leaf = group.next_column().unwrap().unwrap();
        leaf.typed::<ByteArrayType>().write_batch(&[PUZZLE.into()], None, None).unwrap();
        leaf.close().unwrap();
        let took = [1u32, 2, 3].map(u32::to_le_bytes).concat();
        let mut leaf = group.next_column().unwrap().unwrap();
        leaf.typed::<FixedLenByteArrayType>().write_batch(&[took.into()], None, None).unwrap();
        leaf.close().unwrap();
        group.close().unwrap();

        let folder = Folder::new();
        folder.write("in.parquet", file.into_inner().unwrap());
        folder.run("solve in.parquet -o out.parquet").exits(0);
        let run = folder.run("solve out.parquet --format jsonl --columns took").exits(0);
        assert_eq!(run.out, "{\"took\":{\"months\":1,\"days\":2,\"milliseconds\":3}}\n");
    }

    #[test]
    fn json_columns_get_the_type_of_all_their_rows() {
        use Physical::{BOOLEAN, BYTE_ARRAY, DOUBLE, INT64};
        let folder = Folder::new();
        let usual = r#""a":null,"b":1,"c":true,"d":1,"e":0.5"#;
        let last = r#""a":-9007199254740993,"b":0.5,"c":false,"d":"1","e":9007199254740993"#;
        folder.write("in.jsonl", records(many_then(usual, last)));
        folder.run("solve in.jsonl --columns puzzle,a,b,c,d,e -o out.parquet").exits(0);
        let wanted = [BYTE_ARRAY, INT64, DOUBLE, BOOLEAN, BYTE_ARRAY, BYTE_ARRAY];
        assert_eq!(physical_types(&folder, "out.parquet"), wanted);
        let back = folder.run("solve out.parquet --format jsonl --columns a,b,c,d,e").exits(0).out;
        let last = r#"{"a":-9007199254740993,"b":0.5,"c":false,"d":"1","e":"9007199254740993"}"#;
        assert_eq!(back.lines().last(), Some(last));
    }

    #[test]
    fn a_late_misfit_in_a_pipe_stops_parquet() {
        for last in [r#""a":"2""#, r#""a":0.5"#] {
            let folder = Folder::new();
            finish(
                &mut folder.command("solve -o out.parquet"),
                records(many_then(r#""a":1"#, last)),
            )
            .exits(2)
            .says("<stdin>:601")
            .says("does not fit the a column");
            assert!(!folder.path("out.parquet").exists());
        }
    }

    #[test]
    fn several_files_share_a_type() {
        let folder = Folder::new();
        folder.write("types.parquet", fixture("types"));
        folder.write("more.jsonl", records([r#""int8":1000,"seen":"maybe""#]));
        let columns = "--columns puzzle,int8,seen,required";
        folder.run(&format!("solve types.parquet more.jsonl {columns} -o out.parquet")).exits(0);
        let wanted = [Physical::BYTE_ARRAY, Physical::INT64, Physical::BYTE_ARRAY, Physical::INT32];
        assert_eq!(physical_types(&folder, "out.parquet"), wanted);
        let back = folder.run("solve out.parquet --format csv").exits(0);
        assert_eq!(back.column("int8"), ["-128", "", "127", "1000"]);
        assert_eq!(back.column("required"), ["1", "2", "3", ""]);
    }

    #[test]
    fn csv_stays_text_unless_the_set_is_ninefolds() {
        let folder = Folder::new();
        folder.write("other.csv", format!("puzzle,index\n{PUZZLE},7\n"));
        folder.run("generate -n 2 --seed 1 -o own.csv").exits(0);
        for (name, wanted) in [("other", Physical::BYTE_ARRAY), ("own", Physical::INT64)] {
            folder.run(&format!("solve {name}.csv --columns index -o {name}.parquet")).exits(0);
            assert_eq!(physical_types(&folder, &format!("{name}.parquet")), [wanted]);
        }
    }

    #[test]
    fn the_bytes_do_not_depend_on_threads() {
        let folder = Folder::new();
        let long = format!("\"a\":\"{}\"", "word ".repeat(1000));
        folder.write("in.jsonl", records([long.as_str(); 5]));
        for threads in [1, 3] {
            let words = format!("disguise in.jsonl --seed 1 --copies 300 --threads {threads}");
            folder.run(&format!("{words} -o {threads}.parquet")).exits(0);
        }
        assert!(folder.read("1.parquet") == folder.read("3.parquet"));
        let file = File::open(folder.path("3.parquet")).unwrap();
        let facts = ParquetMetaDataReader::new().parse_and_finish(&file).unwrap();
        assert_eq!((facts.num_row_groups(), facts.file_metadata().num_rows()), (2, 1500));
        assert_eq!(
            folder.run("solve 3.parquet --format csv --columns clues").column("clues").len(),
            1500
        );
    }

    #[test]
    fn grids_and_their_gaps_are_read_back_from_many_pages_and_row_groups() {
        let folder = Folder::new();
        let puzzles = folder.run("generate -n 100 --seed 1 --columns puzzle").column("puzzle");
        let clash = format!("{:.<81}", "11");
        // Runs of every length, with a solution and without. Each wide row helps to fill a group.
        let mut text = String::from("puzzle,wide\n");
        for length in 1..=70 {
            let run = puzzles[..length].iter().chain(std::iter::repeat_n(&clash, length));
            text.extend(run.map(|puzzle| format!("{puzzle},{}\n", "w".repeat(1500))));
        }
        folder.write("in.csv", text);
        folder.run("solve in.csv --columns puzzle,solution,wide -o out.parquet").exits(1);

        let reader = SerializedFileReader::new(File::open(folder.path("out.parquet")).unwrap());
        let reader = reader.unwrap();
        assert_eq!(reader.num_row_groups(), 2);
        let cells = |row: Row| [0, 1].map(|column| row.get_string(column).ok().cloned());
        let stored = Vec::from_iter(reader.into_iter().map(|row| cells(row.unwrap())));
        let plain = folder.run("solve in.csv --columns puzzle,solution");
        let plain = plain.column("puzzle").into_iter().zip(plain.column("solution"));
        let plain = plain.map(|(puzzle, it)| [Some(puzzle), Some(it).filter(|it| !it.is_empty())]);
        assert_eq!(stored.len(), 70 * 71);
        assert!(stored.into_iter().eq(plain));
    }

    #[test]
    fn every_codec_is_read() {
        for name in ["zstd", "lz4", "brotli", "delta"] {
            let run = pipe("solve --format csv", fixture(name));
            if name == "zstd" && !cfg!(feature = "zstd") {
                run.exits(2).says("zstd, which this build leaves out");
            } else {
                assert_eq!(run.exits(0).column("n"), ["1", "", "3"], "{name}");
            }
        }
    }

    #[test]
    fn damage_is_an_error_and_never_a_panic() {
        let whole = fixture("delta");
        for start in (4..whole.len() - 8).step_by(3) {
            // As a count or a size, these bytes are two billion.
            let mut damaged = whole.clone();
            damaged[start..start + 5].copy_from_slice(&[0xFE, 0xFF, 0xFF, 0xFF, 0x0F]);
            let run = pipe("solve --format jsonl", damaged);
            assert!(run.code <= 2 && !run.err.contains("panicked"), "at {start}: {}", run.err);
        }
    }
}
