//! Times ninefold and its peers in turn on the same work, and prints the ratios.
//!
//!     cargo bench --bench peers [-- FILE...]
//!
//! Each FILE, with one 9x9 puzzle on a line, is a further set on which to count solutions. A
//! `.csv` FILE holds killers or other puzzles with constraints, one to a line below its header. The
//! `sudoku` crate is built here for this processor. qqwing and sgt-solo (Debian's sgt-puzzles) are
//! used where they are installed.

use std::error::Error;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const NINEFOLD: &str = env!("CARGO_BIN_EXE_ninefold");
const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");
const ROUNDS: usize = 5;
const LEVELS: [&str; 5] = ["easy", "medium", "hard", "expert", "extreme"];
const DESIGNED: &str = "thermo arrow consecutive little-killer sandwich x-sum skyscraper renban whisper \
    region-sum palindrome between zipper entropic quad killer+x killer+jigsaw thermo+anti-knight \
    arrow+kropki renban+whisper sandwich+thermo";

/// A command that handles so many puzzles.
struct Work {
    program: PathBuf,
    words: String,
    puzzles: usize,
    input: Option<PathBuf>,
    simd: &'static str,
    /// How many processes do the work side by side.
    copies: usize,
}

impl Work {
    fn new(program: impl Into<PathBuf>, words: &str, puzzles: usize) -> Self {
        Self {
            program: program.into(),
            words: words.replace('#', &puzzles.to_string()),
            puzzles,
            input: None,
            simd: "",
            copies: 1,
        }
    }

    fn ours(words: &str, puzzles: usize) -> Self {
        Self::new(NINEFOLD, &format!("{words} --threads 1"), puzzles)
    }

    fn generate(options: &str, puzzles: usize) -> Self {
        Self::ours(&format!("generate --seed 1 -n # {options}"), puzzles)
    }

    fn reading(self, input: &Path) -> Self {
        Self { input: Some(input.to_owned()), ..self }
    }

    fn command(&self) -> Result<Command> {
        let input =
            self.input.as_ref().map(File::open).transpose()?.map_or(Stdio::null(), Stdio::from);
        let mut command = Command::new(&self.program);
        command
            .args(self.words.split_whitespace())
            .env("NINEFOLD_SIMD", self.simd)
            .stdin(input)
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        Ok(command)
    }

    /// Microseconds for each puzzle.
    fn time(&self) -> Result<f64> {
        let began = Instant::now();
        for mut child in
            (0..self.copies).map(|_| Ok(self.command()?.spawn()?)).collect::<Result<Vec<_>>>()?
        {
            if !child.wait()?.success() {
                return Err(format!("{} {} failed", self.program.display(), self.words).into());
            }
        }
        Ok(began.elapsed().as_secs_f64() * 1e6 / (self.puzzles * self.copies) as f64)
    }
}

/// Prints the round with the median ratio.
fn compare(name: &str, ours: &Work, theirs: &Work) -> Result<()> {
    let round = |_| Ok((ours.time()?, theirs.time()?));
    let mut rounds = (0..ROUNDS).map(round).collect::<Result<Vec<(f64, f64)>>>()?;
    rounds.sort_by(|a, b| (a.1 / a.0).total_cmp(&(b.1 / b.0)));
    let (ours, theirs) = rounds[ROUNDS / 2];
    println!("| {name} | {ours:.1} | {theirs:.1} | {:.2}x |", theirs / ours);
    Ok(())
}

fn build_peer() -> Result<PathBuf> {
    let (manifest, target) = (
        Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/peer/Cargo.toml"),
        Path::new(SCRATCH).join("peer"),
    );
    let mut cargo = Command::new(env!("CARGO"));
    cargo
        .args(["build", "--release", "--locked", "--quiet", "--manifest-path"])
        .arg(manifest)
        .arg("--target-dir")
        .arg(&target);
    let built = cargo.env("RUSTFLAGS", "-C target-cpu=native").status()?.success();
    built.then(|| target.join("release/peer-sudoku")).ok_or("the peer did not build".into())
}

fn installed(name: &str) -> Option<PathBuf> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let found = std::env::split_paths(&path)
        .chain(["/usr/games".into()])
        .map(|folder| folder.join(name))
        .find(|program| program.is_file());
    if found.is_none() {
        println!("| {name} is not installed | | | |");
    }
    found
}

/// A file of so many minimal puzzles.
fn minimal(puzzles: usize) -> Result<PathBuf> {
    generated(&format!("minimal-{puzzles}.txt"), "--format lines", puzzles)
}

fn generated(name: &str, options: &str, puzzles: usize) -> Result<PathBuf> {
    let path = Path::new(SCRATCH).join(name);
    let made = Work::generate(options, puzzles)
        .command()?
        .stdout(File::create(&path)?)
        .status()?
        .success();
    made.then_some(path).ok_or("no puzzles were made".into())
}

fn against_the_crate(peer: &Path, sets: &[PathBuf]) -> Result<()> {
    let theirs = Work::new(peer, "generate #", 4_000);
    for (name, simd) in [("", ""), (", AVX2", "avx2"), (", portable", "off")] {
        compare(
            &format!("Minimal puzzles{name}; the crate"),
            &Work { simd, ..Work::generate("--columns puzzle", 20_000) },
            &theirs,
        )?;
    }
    compare("The same, graded; the crate ungraded", &Work::generate("", 20_000), &theirs)?;
    compare(
        "SE rating; the crate making a puzzle",
        &Work::ours("grade --columns se", 3_000).reading(&minimal(3_000)?),
        &theirs,
    )?;
    for set in sets {
        let (name, puzzles) = (
            set.file_stem().unwrap_or_default().display(),
            std::fs::read_to_string(set)?.lines().count(),
        );
        let ours = Work::ours("solve --columns solutions", puzzles).reading(set);
        compare(
            &format!("Counting to two, {name}; the crate"),
            &ours,
            &Work::new(peer, "count", puzzles).reading(set),
        )?;
    }
    let set = minimal(20_000)?;
    compare(
        "`dedupe`; the crate's canonical form",
        &Work::ours("dedupe", 20_000).reading(&set),
        &Work::new(peer, "canon", 20_000).reading(&set),
    )
}

fn against_qqwing(qqwing: &Path) -> Result<()> {
    let theirs = Work::new(qqwing, "--generate # --difficulty expert", 50);
    LEVELS.iter().try_for_each(|level| {
        compare(
            &format!("Level {level}; qqwing expert"),
            &Work::generate(&format!("--level {level}"), 1_000),
            &theirs,
        )
    })
}

/// Solo's basic level needs singles, its advanced one subsets, and its extreme one chains.
fn against_solo(solo: &Path) -> Result<()> {
    for (name, options, grid, theirs) in [
        ("16x16", "--size 16", "4x4", 2),
        ("X", "--variant x", "3x3x", 20),
        ("Jigsaw", "--variant jigsaw", "9j", 10),
    ] {
        for (level, nearest, code) in
            [("easy", "basic", 'b'), ("hard", "advanced", 'a'), ("expert", "extreme", 'e')]
        {
            let theirs = Work::new(
                solo,
                &format!("--generate # {grid}d{code}"),
                theirs * if code == 'b' { 5 } else { 1 },
            );
            compare(
                &format!("{name} {level}; Solo {nearest}"),
                &Work::generate(&format!("{options} --level {level}"), 150),
                &theirs,
            )?;
        }
    }
    let theirs = Work::new(solo, "--generate # 5x5db", 1);
    compare("25x25 easy; Solo basic", &Work::generate("--size 25 --level easy", 20), &theirs)?;
    let theirs = Work::new(solo, "--generate # 3x3kdi", 30);
    LEVELS.iter().try_for_each(|level| {
        let ours = Work::generate(&format!("--variant killer --level {level}"), 100);
        compare(&format!("Killer {level}; Solo intermediate"), &ours, &theirs)
    })
}

/// None of the peers solves a killer from text, so these rows have no ratio.
fn solving_killers(given: Vec<PathBuf>) -> Result<()> {
    let killers = |level| {
        let options = format!("--variant killer --level {level} --format csv");
        generated(&format!("killer-{level}.csv"), &options, 500)
    };
    for set in [killers("easy")?, killers("extreme")?].into_iter().chain(given) {
        let puzzles = std::fs::read_to_string(&set)?.lines().skip(1).count();
        let work =
            Work::ours("solve --columns solutions --budget 1000000000", puzzles).reading(&set);
        let mut times = (0..ROUNDS).map(|_| work.time()).collect::<Result<Vec<f64>>>()?;
        times.sort_by(f64::total_cmp);
        let name = set.file_stem().unwrap_or_default().display();
        println!("| Counting to two, {name} | {:.1} | | |", times[ROUNDS / 2]);
    }
    Ok(())
}

/// No peer makes these.
fn designing() -> Result<()> {
    for variant in DESIGNED.split_whitespace() {
        for (level, puzzles) in [("easy", 100), ("hard", 100), ("expert", 20), ("extreme", 10)] {
            let options = format!("--variant {variant} --designed --level {level}");
            let time = Work::generate(&options, puzzles).time()?;
            println!("| Designed {variant}, {level} | {time:.0} | | |");
        }
    }
    Ok(())
}

/// Two separate processes show what the machine itself allows.
fn two_threads(set: &Path, puzzles: usize) -> Result<()> {
    for (name, words, puzzles) in [
        ("generate", "generate --seed 1 -n #", 40_000),
        ("solve", "solve", puzzles),
        ("grade", "grade", puzzles / 4),
    ] {
        let set = if name == "grade" { minimal(puzzles)? } else { set.to_owned() };
        let with = |threads: usize| {
            Work::new(NINEFOLD, &format!("{words} --threads {threads}"), puzzles).reading(&set)
        };
        compare(&format!("`{name}` on two threads; on one"), &with(2), &with(1))?;
        compare("The same as two processes", &Work { copies: 2, ..with(1) }, &with(1))?;
    }
    Ok(())
}

fn main() -> Result<()> {
    let (peer, set) = (build_peer()?, minimal(400_000)?);
    let given =
        std::env::args().skip(1).filter(|argument| !argument.starts_with("--")).map(PathBuf::from);
    let (tables, given): (Vec<_>, Vec<_>) =
        given.partition(|path| path.extension().is_some_and(|extension| extension == "csv"));
    println!("| Work; peer | ninefold, µs | Peer, µs | Ratio |\n|---|---|---|---|");
    against_the_crate(&peer, &[set.clone()].into_iter().chain(given).collect::<Vec<_>>())?;
    installed("qqwing").as_deref().map_or(Ok(()), against_qqwing)?;
    installed("sgt-solo").as_deref().map_or(Ok(()), against_solo)?;
    solving_killers(tables)?;
    designing()?;
    two_threads(&set, 400_000)?;
    let cold = Work::new(NINEFOLD, "generate --seed 1", 1);
    let starts = (0..100).map(|_| cold.time()).sum::<Result<f64>>()?;
    println!("| One puzzle from a cold start | {:.0} | | |", starts / 100.0);
    Ok(())
}
