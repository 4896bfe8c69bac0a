//! `ninefold generate`.

mod args;
mod earlier;
mod job;

use anyhow::{Result, ensure};
pub use args::Args;
use job::Job;

use super::Exit;
use super::restart::Restart;

pub fn run(args: Args) -> Result<Exit> {
    let (indices, to) = (args.indices()?, &args.output.to);
    let encoder = args.encoder(indices.end - indices.start == 1)?;
    let files =
        ["pattern", "draft"].into_iter().filter_map(|it| args.request.get(it)?.file.clone());
    to.check_not_input(&Vec::from_iter(files.chain(args.exclude.iter().cloned())))?;
    ensure!(!args.resume || to.file().is_some(), "--resume needs a regular file as -o");
    match to.file() {
        Some(path) => {
            let restart = Restart::lock(path, to, args.resume)?;
            Job::new(&args, restart.seed(), indices, encoder)?.write_file(path, restart)
        }
        None => Job::new(&args, None, indices, encoder)?.write_stream(),
    }
}
