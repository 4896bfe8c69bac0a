//! `ninefold completions` and `ninefold man`.

use std::io::Write;

use anyhow::Result;
use clap::CommandFactory;
use clap_mangen::Man;

use super::{Command, Exit};

const COMPLETIONS_EXAMPLES: &str = "Examples:
  ninefold completions bash > ninefold.bash
  ninefold completions zsh > _ninefold";

const MAN_EXAMPLES: &str = "Examples:
  ninefold man > ninefold.1";

#[derive(clap::Args)]
#[command(after_help = COMPLETIONS_EXAMPLES)]
pub struct CompletionsArgs {
    /// The shell
    shell: clap_complete::Shell,
}

#[derive(clap::Args)]
#[command(after_help = MAN_EXAMPLES)]
pub struct ManArgs {}

pub fn completions(args: CompletionsArgs) -> Result<Exit> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Command::command(), "ninefold", &mut script);
    write(&script)
}

/// One page, with a section for each command.
pub fn man(_: ManArgs) -> Result<Exit> {
    let mut root = Command::command().disable_help_subcommand(true);
    root.build();
    let (whole, mut page) = (Man::new(root.clone()), Vec::new());
    whole.render_title(&mut page)?;
    whole.render_name_section(&mut page)?;
    whole.render_synopsis_section(&mut page)?;
    section(&mut page, "DESCRIPTION", &root.render_long_help().to_string())?;
    for command in root.get_subcommands_mut() {
        section(
            &mut page,
            &format!("NINEFOLD {}", command.get_name().to_uppercase()),
            &command.render_long_help().to_string(),
        )?;
    }
    write(&page)
}

/// The text is already laid out, so it is set as it stands.
fn section(page: &mut Vec<u8>, name: &str, text: &str) -> std::io::Result<()> {
    use clap_mangen::roff::{Roff, roman};
    let mut roff = Roff::new();
    roff.control("SH", [name]).control("nf", []);
    for line in text.lines() {
        roff.text([roman(line)]);
    }
    roff.control("fi", []).to_writer(page)
}

fn write(bytes: &[u8]) -> Result<Exit> {
    let mut out = std::io::stdout();
    out.write_all(bytes).and_then(|()| out.flush())?;
    Ok(Exit::Success)
}
