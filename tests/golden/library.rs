//! Runs a case through the library, on the targets for which the program is not built.

use std::collections::BTreeMap;

use ninefold::Request;
use ninefold::read::Options;
use ninefold::sets::{Input, Run, Sameness, Seen, Source};
use ninefold::table::{Field, Table};
use ninefold::write::{Encoder, Format};

/// A file that a case names, or a puzzle. The files are built in, since WebAssembly can open none.
fn input(argument: &str) -> Input<'_> {
    let text = match argument {
        "output/sample.csv" => include_str!("../../output/sample.csv"),
        "tests/data/ruled.csv" => include_str!("../data/ruled.csv"),
        "tests/data/symmetric-grid.txt" => include_str!("../data/symmetric-grid.txt"),
        "tests/data/techniques.csv" => include_str!("../data/techniques.csv"),
        "tests/data/to-disguise.csv" => include_str!("../data/to-disguise.csv"),
        puzzle => puzzle,
    };
    Input::open([Source::stream("case", text.as_bytes())], Options::new()).unwrap()
}

pub fn output_of(command: &str) -> String {
    let command =
        command.replace("--minimal", "--minimal true").replace("--designed", "--designed true");
    let words: Vec<&str> = command.split(' ').collect();
    let first_flag = if words[0] == "generate" { 1 } else { 2 };
    let mut flags: BTreeMap<&str, &str> = words[first_flag..]
        .chunks(2)
        .map(|pair| (pair[0].trim_start_matches('-'), pair[1]))
        .collect();
    let [columns, count, start, exclude] =
        ["columns", "n", "start", "exclude"].map(|f| flags.remove(f));
    let (copies, seed) = (flags.remove("copies"), flags.get("seed").copied());
    let request = Request::new("").with(flags).unwrap();
    let table = match columns {
        Some(names) => Table::new(Field::named(&Vec::from_iter(names.split(',')), &[]).unwrap()),
        None => Table::for_request(&request),
    };
    let mut writer = Encoder::new(Format::Csv, table.fields()).writer(Vec::new()).unwrap();
    if words[0] == "generate" {
        let mut generator = request.generator().unwrap();
        if let Some(file) = exclude {
            let mut seen = Seen::new(Sameness::default());
            Run::new().remember(input(file), &mut seen).unwrap();
            generator = generator.excluding(move |puzzle| seen.has(puzzle));
        }
        let start = start.map_or(0, |start| start.parse().unwrap());
        let count = count.map_or(request.implied_count(), |count| count.parse().unwrap());
        writer.write(table.generate(&generator, start..start + count).unwrap()).unwrap();
    } else if words[0] == "disguise" {
        let (seed, copies) = (seed.unwrap(), copies.unwrap().parse().unwrap());
        Run::new().disguise(input(words[1]), seed, copies, &table, &mut writer).unwrap();
    } else {
        Run::new().tabulate(input(words[1]), &table, &mut writer).unwrap();
    }
    String::from_utf8(writer.finish().unwrap()).unwrap()
}
