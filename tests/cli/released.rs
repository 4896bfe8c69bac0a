//! Sets, unfinished runs and a book that releases left on disk. `tests/released/store` made the sets.

use std::fs;

use serde_json::Value;

use crate::support::*;

/// Each release, with the files that its requests read.
const RELEASES: [(&str, [&str; 2]); 2] =
    [("b01d4e1", ["pattern.txt", "seen.txt"]), ("6831632", ["disguised.csv", "other.csv"])];
/// The sets that are now written differently: with zeros for dots, with a link, with another
/// canonical form, and without a leak.
const CHANGED: [&str; 4] = ["hard.sdm", "x.csv", "canonical.csv", "leaked.csv"];
/// Those of which only a check of every row could tell that they have not changed.
const DOUBTFUL: [&str; 2] = ["links.csv", "sound.csv"];

/// A line of a release's `cases.txt`.
struct Case {
    release: &'static str,
    inputs: [&'static str; 2],
    name: &'static str,
    request: &'static str,
    output: &'static str,
}

fn cases() -> Vec<Case> {
    let mut cases = Vec::new();
    for (release, inputs) in RELEASES {
        let lines = String::from_utf8(stored(release, "cases.txt")).unwrap().leak().lines();
        let files = fs::read_dir(project_file(&format!("tests/released/{release}/finished")));
        assert_eq!(files.unwrap().count(), 2 * lines.clone().count(), "each set has a manifest");
        for parts in lines.map(|line| Vec::from_iter(line.split('|').map(str::trim))) {
            cases.push(Case {
                release,
                inputs,
                name: parts[0],
                request: parts[1],
                output: parts[2],
            });
        }
    }
    cases.retain(|case| cfg!(feature = "parquet") || !case.name.ends_with(".parquet"));
    cases
}

fn stored(release: &str, path: &str) -> Vec<u8> {
    fs::read(project_file("tests/released").join(release).join(path)).unwrap()
}

impl Case {
    fn words(&self) -> String {
        format!("generate {} {} -o {}", self.request, self.output, self.name)
    }

    /// The requests' inputs, and the stored files with these suffixes.
    fn folder(&self, source: &str, suffixes: &[&str]) -> Folder {
        let folder = Folder::new();
        for input in self.inputs {
            folder.write(input, stored(self.release, input));
        }
        for name in suffixes.iter().map(|suffix| format!("{}{suffix}", self.name)) {
            folder.write(&name, stored(self.release, &format!("{source}/{name}")));
        }
        folder
    }

    fn finished(&self) -> Folder {
        self.folder("finished", &["", ".manifest.json"])
    }

    fn manifest(&self, folder: &Folder) -> Value {
        serde_json::from_slice(&folder.read(&format!("{}.manifest.json", self.name))).unwrap()
    }

    /// The file's bytes. Compressors change, so for a packed file it is the rows.
    fn content(&self, folder: &Folder) -> String {
        if self.name.ends_with(".gz") {
            std::io::read_to_string(flate2::read::MultiGzDecoder::new(&folder.read(self.name)[..]))
                .unwrap()
        } else if self.name.ends_with(".parquet") {
            folder.run(&format!("dedupe --exact --format jsonl {}", self.name)).exits(0).out
        } else {
            String::from_utf8(folder.read(self.name)).unwrap()
        }
    }

    #[track_caller]
    fn assert_as_released(&self, folder: &Folder) {
        let released = self.finished();
        assert_eq!(self.content(folder), self.content(&released), "{}", self.name);
        let (new, old) = (self.manifest(folder), self.manifest(&released));
        for key in ["recipe", "seed", "rows"] {
            assert_eq!(new[key], old[key], "{key} of {}", self.name);
        }
        // The release also recorded flags that ask for nothing.
        let mut command = old["command"].as_str().unwrap().replace(" --clues .. ", " ");
        let mut request = old["request"].as_object().unwrap().clone();
        request.retain(|_, value| value != "..");
        if request.contains_key("pattern") {
            command = command.replace(" --size 4 ", " ");
            request.shift_remove("size");
        }
        // The first release had no format for `.sdm` files but lines.
        if self.name == "jigsaw.sdm" {
            command = command.replace("--format lines", "--format sdm");
            request["format"] = "sdm".into();
        }
        // The digest of excluded puzzles is that of their canonical forms.
        if let Some(digest) = request.get_mut("exclude").filter(|_| self.name == "sound.csv") {
            *digest = new["request"]["exclude"].clone();
        }
        assert_eq!((&new["request"], &new["command"]), (&request.into(), &command.into()));
        folder.run(&self.words()).exits(0).says("already there and intact");
    }
}

#[test]
fn a_finished_set_is_found_intact() {
    for case in cases() {
        let folder = case.finished();
        let manifest = case.manifest(&folder);
        // No stored argument has a space, so the shell's quotes can go.
        let recorded = manifest["command"].as_str().unwrap().replace('\'', "");
        let recorded = recorded.strip_prefix("ninefold ").unwrap();
        for words in [&case.words(), &format!("{} --resume", case.words()), recorded] {
            match case.name {
                "leaked.csv" => folder.run(words).exits(2).says("is intact, but leaks: it has 8"),
                _ => folder.run(words).exits(0).says("already there and intact"),
            };
        }
        assert_eq!(
            folder.read(case.name),
            stored(case.release, &format!("finished/{}", case.name))
        );
        assert_eq!(case.manifest(&folder), manifest);
    }
}

#[test]
fn a_finished_set_reads_back() {
    for case in cases().into_iter().filter(|case| case.name != "leaked.csv") {
        let columns = "--columns puzzle,solution,variant,regions,constraints";
        let folder = case.finished();
        let read = folder.run(&format!("solve {} {columns}", case.name)).exits(0);
        let made = folder.run(&format!("generate {} {columns}", case.request)).exits(0);
        assert_eq!(read.out, made.out, "{}", case.name);
        assert_eq!(case.manifest(&folder)["rows"], rows(&read.out).len());
    }
}

#[test]
fn an_unfinished_run_is_continued_or_made_again() {
    for case in cases() {
        let folder = case.folder("unfinished", &[".part", ".part.json"]);
        let is_remade = CHANGED.contains(&case.name) || DOUBTFUL.contains(&case.name);
        let said = if is_remade { "made again from its seed" } else { "Resuming after" };
        folder.run(&format!("{} --resume", case.words())).exits(0).says(said);
        for suffix in [".part", ".part.json"] {
            assert!(!folder.path(&format!("{}{suffix}", case.name)).exists(), "{}", case.name);
        }
        let unbroken = case.folder("finished", &[]);
        unbroken.run(&case.words()).exits(0);
        assert_eq!(case.content(&folder), case.content(&unbroken), "{}", case.name);
        assert_eq!(case.manifest(&folder)["request"], case.manifest(&unbroken)["request"]);
    }
}

#[test]
fn a_new_run_makes_the_released_set() {
    for case in cases().iter().filter(|case| !CHANGED.contains(&case.name)) {
        let folder = case.folder("finished", &[]);
        folder.run(&case.words()).exits(0);
        case.assert_as_released(&folder);
    }
}

/// Many of its 4x4 puzzles are disguises of each other, and it excludes disguises of its 6x6 ones.
#[test]
#[cfg(feature = "print")]
fn a_book_file_keeps_its_puzzles() {
    let folder = Folder::new();
    for name in ["book.toml", "disguised.csv"] {
        folder.write(name, stored("6831632", name));
    }
    folder.run("book book.toml -o book.pdf").exits(0);
    let digits = |pdf: &[u8]| -> Vec<String> {
        // The release did not name the size of a section.
        let text = |page: &crate::pdf::Page| page.text().replace("4x4", "").replace("6x6", "");
        let of_page = |page| text(page).replace(|c: char| !c.is_numeric(), "");
        crate::pdf::read(pdf).iter().map(of_page).collect()
    };
    let released = digits(&stored("6831632", "book.pdf"));
    assert!(released.concat().len() > 24 * 16);
    assert_eq!(digits(&folder.read("book.pdf")), released);
}
