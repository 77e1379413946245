//! Builds a source file with the user's own compiler.

use std::env::{self, consts::EXE_SUFFIX};
use std::ffi::OsString;
use std::fs;
use std::path::{self, Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;

use surewin_engine::workspace::decode_lossily;
use surewin_engine::{Error, ErrorKind, Result, msg};

use super::command::{Invocation, find};
use super::execute::{Finish, Limits, execute};
use super::java::Layout;
use super::target::{self, Target};
use super::{MEGABYTE, STACK_BYTES, no_temporary_space, system, text};

const TIME_LIMIT: Duration = Duration::from_secs(120);
const OUTPUT_CAP: usize = 16 * MEGABYTE;
const OUTPUT_RELAYED: usize = 16 * 1024;
const COPY: &str = "copied-source";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Language {
    C,
    Cpp,
    Rust,
    Python,
    Java,
}

impl Language {
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" | "c++" => Some(Self::Cpp),
            "rs" => Some(Self::Rust),
            "py" => Some(Self::Python),
            "java" => Some(Self::Java),
            _ => None,
        }
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::C => "c",
            Self::Cpp => "cpp",
            Self::Rust => "rs",
            Self::Python => "py",
            Self::Java => "java",
        }
    }
}

/// The C++ that makes a whole program of a source that has only functions.
pub struct Grader {
    /// The name by which the source may include `header`.
    pub header_name: &'static str,
    pub header: &'static str,
    /// Reads a role's input, and prints `@returned` and the value on a line for each call.
    pub main: &'static str,
}

/// Builds into `folder`, and returns how to run the result. Only C++ may have a `grader`.
pub(super) fn build(
    language: Language,
    path: &Path,
    source: &str,
    grader: Option<&Grader>,
    folder: &Path,
    relay: &dyn Fn(&str),
) -> Result<Invocation> {
    let build = Build { path, grader, folder, relay };
    match language {
        Language::C | Language::Cpp => build.c_family(language),
        Language::Rust => build.rust(),
        Language::Python => build.python(),
        Language::Java => build.java(source),
    }
}

struct Build<'a> {
    path: &'a Path,
    grader: Option<&'a Grader>,
    folder: &'a Path,
    relay: &'a dyn Fn(&str),
}

impl Build<'_> {
    fn c_family(&self, language: Language) -> Result<Invocation> {
        let (dialect, variable, flags, usual) = match language {
            Language::C => ("c", "CC", "CFLAGS", ["gcc", "cc", "clang"]),
            _ => ("c++", "CXX", "CXXFLAGS", ["g++", "c++", "clang++"]),
        };
        let installed = || target::compilers(usual).iter().find_map(find).map(Invocation::new);
        let compiler =
            chosen_by(variable)?.or_else(installed).ok_or_else(|| self.no_compiler(&usual))?;
        let target = Target::of(&self.ask(compiler.clone().with(["-dumpmachine"]))?);
        let mut command = compiler.clone().with(["-O2", "-DONLINE_JUDGE"]);
        if language == Language::Cpp {
            command =
                command.with(target.cpp_standard(&self.ask(compiler.with(["-dumpversion"]))?));
            if target.needs_all_headers() {
                self.write("bits/stdc++.h", target::all_headers())?;
                command = command.with(["-idirafter".into(), self.folder.to_owned()]);
            }
        }
        let command = (command.with(words_of(flags)?))
            .with(["-x", dialect])
            .with(self.grader_arguments()?)
            .with(self.c_source_arguments()?)
            .with(["-o".into(), self.executable()])
            .with(target.c_link_flags());
        self.compile(command)?;
        Ok(Invocation::new(self.executable()))
    }

    /// MinGW cannot open every name, so there it may get a copy.
    fn c_source_arguments(&self) -> Result<Vec<PathBuf>> {
        if !cfg!(windows) || self.path.as_os_str().is_ascii() {
            return Ok(vec![self.source_argument()]);
        }
        let copy = self.write(COPY, fs::read(self.path).map_err(no_temporary_space)?)?;
        Ok(vec!["-iquote".into(), self.path.with_file_name("."), copy])
    }

    fn grader_arguments(&self) -> Result<Vec<PathBuf>> {
        let Some(grader) = self.grader else { return Ok(Vec::new()) };
        self.write(grader.header_name, grader.header)?;
        Ok(vec!["-I".into(), self.folder.into(), self.write("grader.cpp", grader.main)?])
    }

    fn rust(&self) -> Result<Invocation> {
        let rustc = self.first_of(&["rustc"])?;
        let target = Target::of(&self.ask(rustc.clone().with(["-vV"]))?);
        // The 2021 edition is the judges' usual one, and still lets a function be called `gen`.
        let command = (rustc.with(["-O", "--edition=2021", "--crate-name=solution"]))
            .with(target.rust_link_flag())
            .with([self.source_argument(), "-o".into(), self.executable()]);
        self.compile(command)?;
        Ok(Invocation::new(self.executable()))
    }

    fn python(&self) -> Result<Invocation> {
        const CHECK: &str = "import sys; sys.tracebacklimit = 0; \
            compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
        let python = self.interpreter()?.with(["-B"]);
        self.compile(python.clone().with(["-c", CHECK]).with([self.source_argument()]))?;
        Ok(python.with([path::absolute(self.path).unwrap_or_else(|_| self.path.into())]))
    }

    /// The real interpreter. A shim would slow every run, and may choose by the current folder.
    fn interpreter(&self) -> Result<Invocation> {
        const NAMES: [&str; 3] = ["python3", "python", "py"];
        const LOCATE: &str = "import sys; sys.stdout.buffer.write(sys.executable.encode())";
        let real = |python: &Invocation| -> Result<_> {
            Ok(find(self.ask(python.clone().with(["-c", LOCATE]))?))
        };
        if let Some(python) = chosen_by("PYTHON")? {
            // Flags in the variable would be lost with the shim.
            let program = if python.has_arguments() { None } else { real(&python)? };
            return Ok(program.map_or(python, Invocation::new));
        }
        // Windows has a `python3` that only advertises its store, so each must prove itself.
        for candidate in NAMES.iter().filter_map(find) {
            if let Some(program) = real(&Invocation::new(candidate))? {
                return Ok(Invocation::new(program));
            }
        }
        Err(self.no_compiler(&NAMES))
    }

    fn java(&self, source: &str) -> Result<Invocation> {
        let javac = self.first_of(&["javac"])?;
        // An older `java` earlier on the path could not load the classes.
        let java = match find(javac.program.with_file_name("java")) {
            Some(beside) => Invocation::new(beside),
            None => self.first_of(&["java"])?,
        };
        let layout = Layout::of(source);
        let copy = self.write(&format!("{}.java", layout.file_stem), source)?;
        // Without the flag, a machine that we end leaves a file in the system's temporary folder.
        let javac = javac.with(["-J-XX:-UsePerfData", "-encoding", "UTF-8", "-d"]);
        self.compile(javac.with([self.folder, &copy]))?;
        Ok(java
            .with(["-XX:-UsePerfData", "-XX:+UseSerialGC", "-DONLINE_JUDGE=true"])
            .with([format!("-Xss{}m", STACK_BYTES / MEGABYTE)])
            .with([Path::new("-cp"), self.folder, Path::new(&layout.main_class)]))
    }

    fn executable(&self) -> PathBuf {
        self.folder.join(format!("solution{EXE_SUFFIX}"))
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> Result<PathBuf> {
        let path = self.folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(self.folder))
            .and_then(|()| fs::write(&path, contents))
            .map_err(no_temporary_space)?;
        Ok(path)
    }

    /// Compilers take a leading `-` for a flag, and `@` for a file of flags.
    fn source_argument(&self) -> PathBuf {
        match self.path.as_os_str().as_encoded_bytes() {
            [b'-' | b'@', ..] => Path::new(".").join(self.path),
            _ => self.path.into(),
        }
    }

    fn name(&self) -> String {
        self.path.display().to_string()
    }

    fn first_of(&self, names: &[&str]) -> Result<Invocation> {
        names.iter().find_map(find).map(Invocation::new).ok_or_else(|| self.no_compiler(names))
    }

    fn no_compiler(&self, names: &[&str]) -> Error {
        let cause = msg!("process-no-compiler", name = self.name(), tools = names.join(", "));
        Error::new(ErrorKind::Usage, cause)
    }

    /// Tools run in the user's folder, where their flags and version managers expect to be.
    fn execute(&self, tool: &Invocation) -> Result<Finish> {
        let mut command = tool.command(&[]);
        // A compiler that we end cannot remove its temporary files.
        command
            .stdin(Stdio::null())
            .envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, self.folder)));
        let limits = Limits {
            time: TIME_LIMIT,
            memory: None,
            output: OUTPUT_CAP,
            errors: OUTPUT_CAP,
            file: None,
        };
        execute(command, &limits)
    }

    /// What a tool prints, or nothing if it fails.
    fn ask(&self, tool: Invocation) -> Result<String> {
        let finish = self.execute(&tool)?;
        let succeeded = finish.status.is_some_and(|status| status.success());
        Ok(if succeeded { decode_lossily(&finish.output) } else { String::new() })
    }

    fn compile(&self, compiler: Invocation) -> Result<()> {
        let Finish { status, output, errors, .. } = self.execute(&compiler)?;
        if status.is_some_and(|status| status.success()) {
            return Ok(());
        }
        let timed_out = status.is_none() && output.len().max(errors.len()) <= OUTPUT_CAP;
        let said = (decode_lossily(&output) + &decode_lossily(&errors))
            .replace(&*self.folder.join(COPY).to_string_lossy(), &self.name());
        if !said.is_empty() {
            (self.relay)(&text::head(&said, OUTPUT_RELAYED));
        }
        let name = self.name();
        let tool = compiler.program.file_name().unwrap_or_default().display().to_string();
        let cause = if timed_out {
            msg!("process-build-slow", name, tool, seconds = TIME_LIMIT.as_secs())
        } else {
            msg!("process-build-failed", name, tool)
        };
        Err(Error::new(ErrorKind::Input, cause))
    }
}

/// The tool that an environment variable names: a path, spaces and all, or words like `ccache gcc`.
fn chosen_by(variable: &str) -> Result<Option<Invocation>> {
    let value = env::var_os(variable).unwrap_or_default();
    if let Some(whole) = find(&value) {
        return Ok(Some(Invocation::new(whole)));
    }
    let mut words = words_of(variable)?.into_iter();
    let Some(first) = words.next() else { return Ok(None) };
    let program = find(first).ok_or_else(|| {
        let name = value.to_string_lossy().into_owned();
        Error::new(ErrorKind::Usage, msg!("process-bad-variable", variable, name))
    })?;
    Ok(Some(Invocation::new(program).with(words)))
}

/// An environment variable, split as this system splits a command line.
fn words_of(variable: &str) -> Result<Vec<OsString>> {
    system::split_words(&env::var_os(variable).unwrap_or_default())
        .ok_or_else(|| Error::new(ErrorKind::Usage, msg!("process-open-quote", variable)))
}
