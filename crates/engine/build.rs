//! Tells the crate whether it is built without optimisation, which no built-in `cfg` does. Also takes
//! the notes for translators out of the English messages, which browsers must download.

use std::path::Path;
use std::{env, fs, io};

const ENGLISH: &str = "src/messages/en/steps.ftl";

fn main() -> io::Result<()> {
    println!("cargo::rustc-check-cfg=cfg(unoptimised)");
    if env::var("OPT_LEVEL").is_ok_and(|level| level == "0") {
        println!("cargo::rustc-cfg=unoptimised");
    }

    println!("cargo::rerun-if-changed={ENGLISH}");
    let file = fs::read_to_string(ENGLISH)?;
    let messages: String = file.split_inclusive('\n').filter(|it| !it.starts_with('#')).collect();
    let folder = env::var_os("OUT_DIR").expect("Cargo sets it");
    fs::write(Path::new(&folder).join("steps.ftl"), messages)
}
