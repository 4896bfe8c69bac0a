//! Sets and unfinished runs that the first release left on disk. `tests/released/store` made them.

use std::fs;

use serde_json::Value;

use crate::support::*;

/// A line of `cases.txt`.
struct Case {
    name: &'static str,
    request: &'static str,
    output: &'static str,
}

fn cases() -> Vec<Case> {
    let case = |line: &'static str| {
        let parts: Vec<_> = line.split('|').map(str::trim).collect();
        Case { name: parts[0], request: parts[1], output: parts[2] }
    };
    let mut cases: Vec<_> = include_str!("../released/cases.txt").lines().map(case).collect();
    let files = fs::read_dir(project_file("tests/released/finished")).unwrap().count();
    assert_eq!(files, 2 * cases.len(), "each stored set has a case and a manifest");
    cases.retain(|case| cfg!(feature = "parquet") || !case.name.ends_with(".parquet"));
    cases
}

fn stored(path: &str) -> Vec<u8> {
    fs::read(project_file("tests/released").join(path)).unwrap()
}

impl Case {
    fn words(&self) -> String {
        format!("generate {} {} -o {}", self.request, self.output, self.name)
    }

    /// The requests' inputs, and the stored files with these suffixes.
    fn folder(&self, source: &str, suffixes: &[&str]) -> Folder {
        let folder = Folder::new();
        for input in ["pattern.txt", "seen.txt"] {
            folder.write(input, stored(input));
        }
        for name in suffixes.iter().map(|suffix| format!("{}{suffix}", self.name)) {
            folder.write(&name, stored(&format!("{source}/{name}")));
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
        for key in ["manifest", "recipe", "seed", "rows"] {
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
            folder.run(words).exits(0).says("already there and intact");
        }
        assert_eq!(folder.read(case.name), stored(&format!("finished/{}", case.name)));
        assert_eq!(case.manifest(&folder), manifest);
    }
}

#[test]
fn a_finished_set_reads_back() {
    for case in cases() {
        let (folder, columns) = (case.finished(), "--columns puzzle,solution,variant,regions");
        let read = folder.run(&format!("solve {} {columns}", case.name)).exits(0);
        let made = folder.run(&format!("generate {} {columns}", case.request)).exits(0);
        assert_eq!(read.out, made.out, "{}", case.name);
        assert_eq!(case.manifest(&folder)["rows"], rows(&read.out).len());
    }
}

#[test]
fn an_unfinished_run_resumes_to_the_released_set() {
    for case in cases() {
        let folder = case.folder("unfinished", &[".part", ".part.json"]);
        folder.run(&format!("{} --resume", case.words())).exits(0).says("Resuming after");
        for suffix in [".part", ".part.json"] {
            assert!(!folder.path(&format!("{}{suffix}", case.name)).exists(), "{}", case.name);
        }
        case.assert_as_released(&folder);
    }
}

#[test]
fn a_new_run_makes_the_released_set() {
    // The release wrote `.sdm` with dots, which other programs reject. It also left the links of
    // variants empty.
    let is_unchanged = |case: &&Case| !case.name.ends_with(".sdm") && case.name != "x.csv";
    for case in cases().iter().filter(is_unchanged) {
        let folder = case.folder("finished", &[]);
        folder.run(&case.words()).exits(0);
        case.assert_as_released(&folder);
    }
}
