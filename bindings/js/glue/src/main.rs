//! Runs wasm-bindgen. As a library it has the version in `Cargo.lock`, which the installed program
//! would have to match exactly.

mod locations;
mod panics;

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let [path, folder, name] = &Vec::from_iter(std::env::args().skip(1))[..] else {
        bail!("usage: ninefold-glue MODULE.wasm FOLDER NAME");
    };
    // `wasm-opt` orders the engine's functions by their names, and then drops those.
    let mut module =
        walrus::ModuleConfig::new().generate_name_section(name == "engine").parse_file(path)?;
    panics::turn_into_traps(&mut module);
    locations::blank(&mut module);
    Bindgen::new()
        .input_module(name, module)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate(folder)
}
