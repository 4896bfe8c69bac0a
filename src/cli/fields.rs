//! Which columns a command writes, so that nothing of the input is lost.

use anyhow::{Context, Result};
use clap::ValueEnum;

use crate::record::{Column, Field, Kind};

/// The long help of `--columns`.
pub fn help() -> String {
    let own: Vec<String> = Column::value_variants().iter().map(|column| column.name()).collect();
    format!(
        "Write exactly these columns, and compute only these\n\n[possible values: {}, or any column of the input]",
        own.join(", ")
    )
}

fn has_own_header(input: &[String]) -> bool {
    let starts_with = |own: &[Column]| {
        input.len() >= own.len()
            && own.iter().zip(input).all(|(column, name)| column.name() == *name)
    };
    [Column::GENERATE, Column::SOLVE, Column::GRADE].into_iter().any(starts_with)
}

/// Only a set with ninefold's own header is trusted to have numbers where ninefold writes them.
fn kept(input: &[String], number: usize, name: String) -> Field {
    let own = Column::named(&input[number]).filter(|_| has_own_header(input));
    Field::Kept { number, name, kind: own.map_or(Kind::Text, Column::kind) }
}

/// Exactly the named columns: ninefold's own, or the input's.
pub fn chosen(names: &[String], input: &[String]) -> Result<Vec<Field>> {
    let in_input = |name: &str| input.iter().position(|column| column.eq_ignore_ascii_case(name));
    let field = |name: &str| match Column::named(name) {
        Some(Column::Index) if in_input(name).is_some() => {
            Some(kept(input, in_input(name)?, name.to_lowercase()))
        }
        Some(column) => Some(Field::Own(column)),
        None => in_input(name)
            .or_else(|| in_input(name.strip_prefix("input_")?))
            .map(|number| kept(input, number, name.to_owned())),
    };
    let unknown = |name: &str| {
        let own = Column::value_variants().iter().map(|column| column.name());
        let all: Vec<String> =
            own.chain(input.iter().filter(|name| Column::named(name).is_none()).cloned()).collect();
        format!("there is no column {name:?}: choose from {}", all.join(", "))
    };
    let fields = names
        .iter()
        .map(|name| field(name.trim()).with_context(|| unknown(name)))
        .collect::<Result<Vec<_>>>()?;
    let repeated = (0..fields.len()).find(|&i| fields[..i].contains(&fields[i]));
    repeated.map_or(Ok(fields), |i| anyhow::bail!("the column {:?} is named twice", names[i]))
}

/// The columns that a command writes, with all of the input's. A set with ninefold's own header
/// keeps its order, and is refreshed in place. Elsewhere a name that clashes becomes `input_NAME`.
pub fn with_input(written: &[Column], input: &[String]) -> Vec<Field> {
    let rewritten = |name: &str| Column::named(name).filter(|column| written.contains(column));
    let only_copies = written
        .iter()
        .all(|column| matches!(column, Column::Puzzle | Column::Variant | Column::Regions));
    let in_place = only_copies || has_own_header(input);
    let mut fields: Vec<Field> =
        if in_place { Vec::new() } else { written.iter().copied().map(Field::Own).collect() };
    for (number, name) in input.iter().enumerate() {
        match rewritten(name) {
            Some(column) if in_place => fields.push(Field::Own(column)),
            // These are the puzzle itself, which is written anew.
            Some(Column::Puzzle | Column::Variant | Column::Regions) => {}
            Some(_) => {
                let mut name = format!("input_{name}");
                while input
                    .iter()
                    .cloned()
                    .chain(fields.iter().map(Field::name))
                    .any(|taken| taken.eq_ignore_ascii_case(&name))
                {
                    name.insert_str(0, "input_");
                }
                fields.push(kept(input, number, name));
            }
            None => fields.push(kept(input, number, name.clone())),
        }
    }
    let missing: Vec<Field> =
        written.iter().copied().map(Field::Own).filter(|field| !fields.contains(field)).collect();
    [fields, missing].concat()
}
