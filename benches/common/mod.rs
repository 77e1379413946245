//! Times whole commands against each other.

#![allow(dead_code, reason = "each benchmark uses a part")]

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::Result;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

/// A command line, and the file that it reads as standard input.
pub struct Job {
    program: OsString,
    arguments: Vec<String>,
    input: Option<PathBuf>,
}

impl Job {
    pub fn new(program: impl AsRef<OsStr>, arguments: &str) -> Self {
        let arguments = arguments.split_whitespace().map(str::to_owned).collect();
        Self { program: program.as_ref().to_owned(), arguments, input: None }
    }

    pub fn surewin(arguments: &str) -> Self {
        Self::new(env!("CARGO_BIN_EXE_surewin"), arguments)
    }

    pub fn reading(self, input: &Path) -> Self {
        Self { input: Some(input.to_owned()), ..self }
    }

    fn command(&self, output: &Path) -> Result<Command> {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments).stdout(File::create(output)?);
        // Cargo sets this for its children, and it slows the start of every program alike.
        command.env_remove("LD_LIBRARY_PATH");
        command.stdin(
            self.input.as_ref().map(File::open).transpose()?.map_or(Stdio::null(), Stdio::from),
        );
        Ok(command)
    }

    /// The time from start to exit.
    pub fn run(&self, output: &Path) -> Result<Duration> {
        let mut command = self.command(output)?;
        let start = Instant::now();
        let status = command.status()?;
        let elapsed = start.elapsed();
        assert!(status.success(), "{command:?}: {status}");
        Ok(elapsed)
    }

    /// The seconds from start to exit, or `None` if it had to be stopped after `patience`.
    pub fn run_within(&self, patience: f64, output: &Path) -> Result<Option<f64>> {
        let mut command = self.command(output)?;
        let start = Instant::now();
        let mut child = command.spawn()?;
        while start.elapsed().as_secs_f64() < patience {
            if let Some(status) = child.try_wait()? {
                assert!(status.success(), "{command:?}: {status}");
                return Ok(Some(start.elapsed().as_secs_f64()));
            }
            std::thread::sleep(start.elapsed() / 200);
        }
        child.kill()?;
        child.wait().map(|_| None)
    }

    /// The peak resident memory in a run of its own, where Linux's `/proc` tells it.
    ///
    /// The figure vanishes when the process ends, so it is polled until then.
    pub fn peak_megabytes(&self, output: &Path) -> Result<Option<f64>> {
        let mut child = self.command(output)?.spawn()?;
        let (path, mut peak) = (format!("/proc/{}/status", child.id()), None);
        while child.try_wait()?.is_none() {
            let status = fs::read_to_string(&path).unwrap_or_default();
            let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
            let kibibytes =
                line.and_then(|line| line.trim_end_matches("kB").trim().parse::<f64>().ok());
            peak = kibibytes.map(|it| it * 1024.0 / 1e6).or(peak);
        }
        Ok(peak)
    }
}

/// How a job did.
pub struct Timing {
    /// The median over the rounds.
    pub seconds: f64,
    pub output: Vec<u8>,
}

/// A scratch directory, and whether every target so far was met.
pub struct Bench {
    directory: TempDir,
    missed: bool,
}

impl Bench {
    pub fn new() -> Result<Self> {
        Ok(Self { directory: TempDir::new_in(env!("CARGO_TARGET_TMPDIR"))?, missed: false })
    }

    /// Whether the command line, as in `cargo bench -- escape`, asks for this part.
    pub fn wants(part: &str) -> bool {
        let names: Vec<_> = std::env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
        names.is_empty() || names.iter().any(|name| name == part)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.directory.path().join(name)
    }

    /// Builds `benches/baselines/NAME.c` with `$CC -O2`, or else `cc -O2`.
    pub fn compile(&self, name: &str) -> Result<PathBuf> {
        self.build(name, "c", std::env::var_os("CC").unwrap_or("cc".into()))
    }

    /// Builds `benches/baselines/NAME.cpp` with `$CXX -O2`, or else `c++ -O2`.
    pub fn compile_cpp(&self, name: &str) -> Result<PathBuf> {
        self.build(name, "cpp", std::env::var_os("CXX").unwrap_or("c++".into()))
    }

    fn build(&self, name: &str, extension: &str, compiler: OsString) -> Result<PathBuf> {
        let source = format!("{}/benches/baselines/{name}.{extension}", env!("CARGO_MANIFEST_DIR"));
        let stem = name.rsplit('/').next().unwrap_or(name);
        let program = self.path(&format!("{stem}{}", std::env::consts::EXE_SUFFIX));
        let status = Command::new(&compiler).args(["-O2", &source, "-o"]).arg(&program).status();
        assert!(
            status.as_ref().is_ok_and(|it| it.success()),
            "{compiler:?} could not build {source}: {status:?}"
        );
        Ok(program)
    }

    /// Runs the jobs in turn, so that a busy spell of the machine slows them all.
    pub fn race<const N: usize>(&self, rounds: usize, jobs: [&Job; N]) -> Result<[Timing; N]> {
        let outputs: [_; N] = std::array::from_fn(|index| self.path(&format!("output-{index}")));
        let mut times = [const { Vec::new() }; N];
        for _ in 0..rounds {
            for (index, job) in jobs.iter().enumerate() {
                times[index].push(job.run(&outputs[index])?);
            }
        }
        let mut timings = times.map(|mut times| {
            times.sort();
            Timing { seconds: times[rounds / 2].as_secs_f64(), output: Vec::new() }
        });
        for (timing, output) in timings.iter_mut().zip(outputs) {
            timing.output = fs::read(output)?;
        }
        Ok(timings)
    }

    /// Prints a figure that has a target.
    pub fn judge(&mut self, figure: &str, target: &str, met: bool) {
        println!("{figure}  [{target}: {}]", if met { "met" } else { "MISSED" });
        self.missed |= !met;
    }

    pub fn finish(self) -> ExitCode {
        if self.missed { ExitCode::FAILURE } else { ExitCode::SUCCESS }
    }
}

/// The start of a line of the report.
pub fn line(name: &str, timing: &Timing) -> String {
    format!("  {name:<28}{:>10.2} ms", timing.seconds * 1e3)
}
