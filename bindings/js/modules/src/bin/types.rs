//! Writes the package's TypeScript types: its results from their Rust types, and its options from the
//! library's tables. As WebAssembly, it shares the build of the other modules.

#![no_main]

use std::collections::BTreeMap;

use ninefold::print::Printer;
use ninefold::read::Options;
use ninefold::{Request, Setting};
use ninefold_js::data;
use ts_rs::{Config, TS, TypeVisitor};
use wasm_bindgen::prelude::*;

/// Each type that it visits, and all those within, by name.
struct Declarations(Config, BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Numbers, lists and the like have no path, and need no declaration.
        if T::output_path().is_some() {
            let (name, comment) = (T::name(&self.0), T::docs().as_deref().map(summary));
            let declared = format!(
                "{}export type {name} = {};\n",
                comment.unwrap_or_default(),
                T::inline(&self.0)
            );
            if self.1.insert(name, declared).is_none() {
                T::visit_dependencies(self);
            }
        }
    }
}

/// The first sentence of a comment. The rest speaks of Rust.
fn summary(comment: &str) -> String {
    let words = comment.split_whitespace().filter(|word| !["/**", "*", "*/"].contains(word));
    let text = Vec::from_iter(words).join(" ");
    format!("/** {} */\n", text.split_inclusive(". ").next().unwrap_or_default().trim_end())
}

fn options<T>(name: &str, table: &[Setting<T>]) -> String {
    let mut text = format!("export interface {name} {{\n");
    for setting in table {
        let kind = match setting.value_name {
            _ if setting.is_switch() => "boolean",
            "N" | "TRIES" => "number",
            "RANGE" => "Range",
            _ => "string",
        };
        text += &format!("/** {}. */\n{}?: {kind};\n", setting.help, camel_case(setting.name));
    }
    text + "}\n"
}

fn camel_case(name: &str) -> String {
    let mut words = name.split('_');
    let first = words.next().unwrap_or_default().to_owned();
    words.fold(first, |name, word| name + &word[..1].to_ascii_uppercase() + &word[1..])
}

const RANGE: &str =
    "/** A range has both ends included. As text it may be open, as in `\"24..\"`. */
export type Range = number | string | readonly [number, number];\n";

#[wasm_bindgen]
pub fn declarations() -> String {
    let mut all = Declarations(Config::new().with_large_int("number"), BTreeMap::new());
    all.visit::<data::Choices>();
    all.visit::<data::Count>();
    all.visit::<data::Description>();
    all.visit::<data::Explained>();
    all.visit::<data::GameState>();
    all.visit::<data::Grade>();
    all.visit::<data::GradedFile>();
    all.visit::<data::Hint>();
    all.visit::<data::Lesson>();
    all.visit::<data::Names>();
    all.visit::<data::Outcome>();
    all.visit::<data::Preview>();
    all.visit::<data::Puzzle>();
    all.visit::<data::Rated>();
    all.visit::<data::Reading>();
    all.visit::<data::Spare>();
    all.visit::<data::Parts>();
    all.visit::<ninefold::RuleKind>();
    let options = [
        RANGE.into(),
        options("RequestSettings", Request::SETTINGS),
        options("ReadSettings", Options::SETTINGS),
        options("PrintSettings", Printer::SETTINGS),
    ];
    Vec::from_iter(all.1.into_values().chain(options)).join("\n")
}
