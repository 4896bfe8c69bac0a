//! Any puzzle, in any container and under any name, comes out with the same rules or is refused.

use std::collections::BTreeSet;

use ninefold::read::{Entry, Options};
use ninefold::sets::{Input, Run, Source};
use ninefold::table::{Column, Field, Table};
use ninefold::write::{Encoder, Format};
use ninefold::{Geometry, Grid, Level, Request, Variant};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde_json::json;

/// What must survive: the clues, the regions, and the rules in any order.
#[derive(Debug, PartialEq)]
struct Meaning(String, String, BTreeSet<BTreeSet<String>>);

fn meaning(grid: &Grid) -> Meaning {
    let rules = all_rules(grid.geometry());
    let mut pieces = BTreeSet::new();
    for rule in rules.split("; ").filter(|rule| !rule.is_empty()) {
        let words = Vec::from_iter(rule.split(' ').map(str::to_owned));
        match words[0].as_str() {
            // Other formats write these one cell at a time.
            "odd" | "even" => {
                pieces.extend(words[1..].iter().map(|cell| [words[0].clone(), cell.clone()].into()))
            }
            "thermo" | "less" | "arrow" => _ = pieces.insert([rule.to_owned()].into()),
            _ => _ = pieces.insert(words.into_iter().collect()),
        }
    }
    Meaning(grid.to_string(), grid.geometry().regions(), pieces)
}

fn all_rules(geometry: &Geometry) -> String {
    match geometry.variant() {
        Variant::X => "diagonal-up; diagonal-down".into(),
        _ => geometry.constraints(),
    }
}

/// One of every variant that comes in a small size, and mixes of them.
fn grids() -> Vec<Grid> {
    let made = |request: Request| request.level(Level::Easy).generator().ok()?.puzzle(0).ok();
    let request = Request::new("kept");
    let small = |&variant: &Variant| {
        made(request.clone().variant(variant).size(6))
            .or_else(|| made(request.clone().variant(variant)))
    };
    let tall = made(request.clone().with([("boxes", "3x2"), ("variant", "killer")]).unwrap());
    let puzzles = Variant::ALL.iter().filter_map(small).chain(tall);
    let mut grids = Vec::from_iter(puzzles.map(|puzzle| puzzle.clues().clone()));
    for grid in grids.clone().iter().filter(|grid| !grid.geometry().variant().is_overlapping()) {
        let text = format!("{}; sum 7 r1c1 r3c2", all_rules(grid.geometry()));
        let mixed = grid.geometry().with_constraints(Variant::Custom, &text).unwrap();
        grids.push(Grid::from_digits(grid.digits(), &mixed).unwrap());
    }
    grids
}

/// The puzzle, the variant, the regions and the constraints, with a name that adds no rule.
fn spelled(grid: &Grid, random: &mut ChaCha8Rng) -> [String; 4] {
    let (geometry, mut draw) =
        (grid.geometry(), |choices: usize| random.next_u32() as usize % choices);
    let (own, mut rules) = (geometry.variant().name(), all_rules(geometry));
    let label = if rules.is_empty() { own } else { "thermo" };
    // Only its name tells a butterfly from a 12x12.
    let names = if geometry.variant() == Variant::Butterfly { 2 } else { 6 };
    let name = [own, &own.to_uppercase(), "", "classic", "custom", label][draw(names)].to_owned();
    if name == own && geometry.is_told_by_variant() && draw(2) == 0 {
        rules.clear();
    }
    let is_usual = geometry.box_shape().is_some_and(|(rows, columns)| rows <= columns);
    let regions = if is_usual && draw(3) > 0 { String::new() } else { geometry.regions() };
    let rules = [rules.clone(), rules.to_uppercase(), rules.replace(' ', ",")][draw(3)].clone();
    [grid.to_string(), name, regions, rules]
}

fn containers(rows: &[[String; 4]]) -> Vec<String> {
    const NAMES: [&str; 4] = ["puzzle", "variant", "regions", "constraints"];
    let table = |separator: &str| {
        let line = |row: &[String; 4]| {
            row.each_ref().map(|cell| format!("\"{cell}\"")).join(separator) + "\n"
        };
        NAMES.join(separator) + "\n" + &rows.iter().map(line).collect::<String>()
    };
    let object = |row: &[String; 4]| {
        let filled = NAMES.into_iter().zip(row).filter(|(_, text)| !text.is_empty());
        serde_json::Value::from_iter(filled.map(|(name, text)| (name, text.as_str())))
    };
    let nested = |row: &[String; 4]| {
        let name = if row[1].is_empty() { "classic" } else { &row[1] };
        json!({"clues": row[0], "rules": {"variant": name, "regions": row[2], "constraints": row[3]}})
    };
    let by_column = NAMES
        .into_iter()
        .enumerate()
        .map(|(at, name)| (name, Vec::from_iter(rows.iter().map(|row| &*row[at]))));
    vec![
        table(","),
        table(";"),
        table("\t"),
        rows.iter().map(|row| format!("{}\n", object(row))).collect(),
        rows.iter().map(|row| format!("{}\n", nested(row))).collect(),
        json!({"puzzles": Vec::from_iter(rows.iter().map(object))}).to_string(),
        serde_json::Value::from_iter(by_column).to_string(),
    ]
}

fn read(bytes: &[u8]) -> Vec<Meaning> {
    let entries = Options::new().open(bytes).unwrap();
    let grid = |entry: Entry| {
        entry.grid.unwrap_or_else(|fault| panic!("{fault:?}: {}", bytes.escape_ascii()))
    };
    entries.map(|entry| meaning(&grid(entry.unwrap()))).collect()
}

/// The set with its default columns, which the first rows decide.
fn rewritten(bytes: &[u8], format: Format) -> Vec<u8> {
    let input = Input::open([Source::stream("set", bytes)], Options::new()).unwrap();
    let own = [vec![Column::Puzzle], input.rule_columns()].concat();
    let has_room = matches!(format, Format::Csv | Format::JsonLines | Format::Parquet);
    let table = Table::new(Field::with_input(&own, if has_room { input.columns() } else { &[] }));
    let mut file =
        Encoder::new(format, table.fields()).guard_rules(true).writer(Vec::new()).unwrap();
    Run::new().tabulate(input, &table, &mut file).unwrap();
    file.finish().unwrap()
}

#[test]
fn rules_survive_every_container_and_every_name() {
    let grids = grids();
    let expected = Vec::from_iter(grids.iter().map(meaning));
    let parquet = cfg!(feature = "parquet").then_some(Format::Parquet);
    for seed in 0..6 {
        let random = &mut ChaCha8Rng::seed_from_u64(seed);
        let rows = Vec::from_iter(grids.iter().map(|grid| spelled(grid, random)));
        for text in containers(&rows) {
            assert_eq!(read(text.as_bytes()), expected, "{text}");
        }
        let text = &containers(&rows)[seed as usize];
        for format in [Format::Csv, Format::JsonLines, Format::Lines].into_iter().chain(parquet) {
            let written = rewritten(text.as_bytes(), format);
            assert_eq!(read(&written), expected, "{}", String::from_utf8_lossy(&written));
        }
    }
}

#[test]
fn rules_that_come_late_are_obeyed_and_written() {
    let (grids, random) = (grids(), &mut ChaCha8Rng::seed_from_u64(1));
    let rows = Vec::from_iter(grids.iter().map(|grid| spelled(grid, random)));
    let (late, classic) = (containers(&rows), &grids[0]);
    let expected = Vec::from_iter([classic; 600].into_iter().chain(&grids).map(meaning));
    let lines = format!("{}\n", json!({"puzzle": classic.to_string()})).repeat(600) + &late[3];
    let table = format!("id,puzzle\n{}{}", format!("1,{classic}\n").repeat(600), late[0]);
    for text in [lines, table] {
        assert!(read(text.as_bytes()) == expected);
        for format in [Format::JsonLines, Format::Lines] {
            assert!(read(&rewritten(text.as_bytes(), format)) == expected, "{format}");
        }
    }
}

#[test]
fn a_name_adds_its_own_rules_beside_any_other() {
    for (variant, own) in [
        (Variant::AntiKing, "anti-king"),
        (Variant::X, "diagonal-up"),
        (Variant::Windoku, "cage r2c2"),
    ] {
        let stated = json!({"size": 9, "variant": variant.name(), "constraints": "odd r1c1"});
        let row = format!("puzzle,variant,constraints\n{},{variant},odd r1c1", ".".repeat(81));
        let entry = Options::new().open(row.as_bytes()).unwrap().next().unwrap().unwrap();
        for geometry in
            [serde_json::from_value(stated).unwrap(), entry.grid.unwrap().geometry().clone()]
        {
            let rules = Geometry::constraints(&geometry);
            assert!(rules.starts_with("odd r1c1; ") && rules.contains(own), "{rules}");
        }
    }
    let unknown = json!({"size": 9, "variant": "classic", "cages": []});
    assert!(serde_json::from_value::<Geometry>(unknown).unwrap_err().to_string().contains("cages"));
}

#[test]
fn a_saved_game_keeps_the_rules_that_it_was_played_by() {
    let geometry = json!({"size": 4, "variant": "anti-king", "constraints": "odd r1c1"});
    let saved = json!({"version": 1, "geometry": geometry, "clues": "1..4....2..3.3.2", "moves": [], "undone": 0});
    let game: ninefold::Game = serde_json::from_value(saved).unwrap();
    assert_eq!(game.puzzle().clues().geometry().constraints(), "odd r1c1");
}
