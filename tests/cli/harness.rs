//! Runs the binary as a user would.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{fs, thread};

use serde_json::Value;

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

pub fn sample(name: &str) -> Vec<u8> {
    fs::read(root().join("tests/samples").join(name)).unwrap()
}

/// Every file under `folder` whose name ends in `suffix`, in order.
pub fn files_under(folder: &Path, suffix: &str) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(files_under(&path, suffix));
        } else if path.to_string_lossy().ends_with(suffix) {
            files.push(path);
        }
    }
    files.sort();
    files
}

/// The binary, with no colour settings and with `locale` as the system's.
pub fn binary(locale: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_surewin"));
    for variable in ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "CLICOLOR_FORCE", "NO_COLOR"] {
        command.env_remove(variable);
    }
    command.env("LANG", locale).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// The binary with these arguments, in English unless they say otherwise.
pub fn surewin(arguments: &str) -> Command {
    let mut command = binary("en_US.UTF-8");
    // Only some systems take their locale from the environment.
    if !arguments.contains("--lang") {
        command.arg("--lang=en");
    }
    command.args(shlex::split(arguments).unwrap());
    command
}

pub fn run(arguments: &str) -> Run {
    feed(arguments, "")
}

pub fn feed(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    finish(&mut surewin(arguments), input.as_ref())
}

pub fn run_in(folder: &Path, arguments: &str) -> Run {
    finish(surewin(arguments).current_dir(folder), b"")
}

/// Runs among the example rules files.
pub fn run_example(arguments: &str) -> Run {
    run_in(&root().join("games"), arguments)
}

/// Runs in a new folder whose `game.py` holds `source`.
pub fn run_rules(source: impl AsRef<[u8]>, arguments: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("game.py"), source).unwrap();
    run_in(folder.path(), arguments)
}

/// Runs a problem file on its input.
pub fn answer(source: &str, input: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("game.py"), source).unwrap();
    fs::write(folder.path().join("in.txt"), input).unwrap();
    run_in(folder.path(), "solve game.py -i in.txt")
}

/// The names of the example rules files, without `.py`.
pub fn examples() -> Vec<String> {
    names_in("games")
}

/// The same of the example problem files.
pub fn problems() -> Vec<String> {
    names_in("problems")
}

pub fn names_in(folder: &str) -> Vec<String> {
    let files = files_under(&root().join(folder), ".py");
    assert!(!files.is_empty());
    files.iter().map(|path| path.file_stem().unwrap().to_string_lossy().into()).collect()
}

pub fn finish(command: &mut Command, input: &[u8]) -> Run {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = thread::scope(|scope| {
        // The program may rightly stop reading early.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    Run {
        code: output.status.code(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

/// Each built-in game and puzzle, with parameters if it needs some.
pub fn games() -> Vec<String> {
    let entries = run("list --format json").json();
    assert!(!entries.is_empty());
    entries.iter().map(|entry| entry["examples"][0].as_str().unwrap().to_owned()).collect()
}

pub fn is_chinese(text: &str) -> bool {
    text.contains(|c| matches!(c, '\u{4e00}'..='\u{9fff}'))
}

#[derive(Debug)]
pub struct Run {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    /// The output of a run that succeeded with nothing to note.
    #[track_caller]
    pub fn output(self) -> String {
        assert!(self.code == Some(0) && self.stderr.is_empty(), "{self:#?}");
        self.stdout
    }

    #[track_caller]
    pub fn json(self) -> Vec<Value> {
        self.output().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Checks the exit code, and that standard error has each of `words`.
    #[track_caller]
    pub fn ends_with(self, code: i32, words: &[&str]) -> Self {
        assert_eq!(self.code, Some(code), "{self:#?}");
        for word in words {
            assert!(self.stderr.contains(word), "no {word:?} in {self:#?}");
        }
        self
    }

    /// Checks for exit code 2 and no answer.
    #[track_caller]
    pub fn is_refused(&self, words: &[&str]) {
        let said = words.iter().all(|word| self.stderr.contains(word));
        assert!(self.code == Some(2) && self.stdout.is_empty() && said, "{words:?}: {self:#?}");
    }
}
