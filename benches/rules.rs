//! Rules files beside the programs that they replace. docs/performance.md has the figures.
//!
//! It computes Grundy values, checks that all agree, and fails if a target is missed. Add
//! `-- squares`, `wythoff`, `splitting`, `chomp`, `flips`, `cram`, `domineering`, `memory` or
//! `start` for one part. It needs a C++17 compiler (`c++`, or `$CXX`) and about four minutes. With
//! `-- slow` as well, it needs `python3` and a minute more.
//!
//! - Each game is phrased in several ways, in `games` and `benches/phrasings`.
//! - `games_arrays.cpp` uses plain arrays, where the game allows.
//! - `games_map.cpp` is a contestant's brute force, with `std::map` to remember values and
//!   `std::set` for the mex. For the games of numbers, only `slow` runs it.
//! - `cached.py` runs the first phrasing in CPython, with `functools.cache`, for `slow`.
//! - `igs` is a solver made for Cram, with an unbounded table and no endgame database.
//! - `cgt` is a library of partisan values, with Domineering built in.
//! - `start` times a small `solve` beside the surewin that `$BASELINE` names.
//!
//! Times are by the wall clock, from start to exit, so they include compiling the rules. Each is
//! the median of eleven runs in which the two programs take turns, or of three for the largest boards.

mod common;

use std::fs;
use std::io::Result;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use common::{Bench, Job, Timing, line};

const ROUNDS: usize = 11;

/// Each game, its size, and whether it is set against arrays.
const CONTESTS: [(&str, usize, bool); 5] = [
    ("squares", 200_000, true),
    ("wythoff", 299, true),
    ("splitting", 8000, true),
    ("chomp", 9, false),
    ("flips", 23, false),
];

/// The rows, the columns, the published value, and whether the time has a target.
const BOARDS: [(usize, usize, &str, bool); 5] = [
    (5, 5, "0", false),
    (4, 7, "3", false),
    (5, 6, "2", false),
    (4, 9, "1", true),
    (5, 7, "1", true),
];

const GRUNDY: &str = "--answer grundy --format judge";

fn main() -> Result<ExitCode> {
    if cfg!(debug_assertions) {
        println!("Only an optimised build is worth timing: run `cargo bench`.");
        return Ok(ExitCode::SUCCESS);
    }
    let mut bench = Bench::new()?;
    let (map, arrays) = (bench.compile_cpp("games_map")?, bench.compile_cpp("games_arrays")?);
    for (name, size, has_arrays) in CONTESTS.into_iter().filter(|it| Bench::wants(it.0)) {
        let [map, arrays] = [&map, &arrays].map(|it| Job::new(it, &format!("{name} {size}")));
        let files = phrasings(name)?;
        for file in &files {
            compare(
                &mut bench,
                &job(file, size),
                file,
                if has_arrays { &arrays } else { &map },
                has_arrays,
            )?;
        }
        if std::env::args().any(|it| it == "slow") {
            let python =
                Job::new("python3", &format!("benches/baselines/cached.py {} {size}", files[0]));
            let [ours, map, python] = bench.race(1, [&job(&files[0], size), &map, &python])?;
            for (label, theirs) in [("C++, std::map", map), ("CPython", python)] {
                assert_eq!(values(&theirs), values(&ours), "{label} disagrees");
                println!(
                    "{}  surewin is {:.1}x faster",
                    line(label, &theirs),
                    theirs.seconds / ours.seconds
                );
            }
        }
    }
    if Bench::wants("cram") {
        cram(&mut bench)?;
    }
    if Bench::wants("domineering") {
        domineering(&mut bench)?;
    }
    if Bench::wants("memory") {
        memory(&mut bench)?;
    }
    if let Some(baseline) = std::env::var_os("BASELINE").filter(|_| Bench::wants("start")) {
        start(&mut bench, Path::new(&baseline))?;
    }
    Ok(bench.finish())
}

/// The plainest comes first.
fn phrasings(name: &str) -> Result<Vec<String>> {
    let mut files = Vec::new();
    for folder in ["games", "benches/phrasings"] {
        for file in fs::read_dir(folder)? {
            let file = file?.file_name().to_string_lossy().into_owned();
            files.extend(file.starts_with(name).then(|| format!("{folder}/{file}")));
        }
    }
    files.sort_by_key(|file| (file.contains('-'), file.clone()));
    Ok(files)
}

fn job(file: &str, size: usize) -> Job {
    Job::surewin(&match file.contains("chomp") {
        true => format!("solve {file}{} {GRUNDY}", format!(" {size}").repeat(size)),
        false => format!("table {file} --to {size} {GRUNDY}"),
    })
}

fn values(timing: &Timing) -> Vec<&str> {
    str::from_utf8(&timing.output).expect("the output is text").split_whitespace().collect()
}

fn compare(
    bench: &mut Bench,
    ours: &Job,
    file: &str,
    theirs: &Job,
    has_arrays: bool,
) -> Result<()> {
    let [ours, theirs] = bench.race(ROUNDS, [ours, theirs])?;
    assert!(!ours.output.is_empty() && values(&theirs) == values(&ours), "{file} disagrees");
    let name = file.rsplit('/').next().unwrap_or(file);
    let (both, ratio) = (
        format!("{}, C++ {:.2} ms", line(name, &ours), theirs.seconds * 1e3),
        ours.seconds / theirs.seconds,
    );
    match has_arrays {
        true => bench.judge(&format!("{both}: {ratio:.2}x the time of arrays"), "3x", ratio <= 3.0),
        false => bench.judge(
            &format!("{both}: {:.2}x as fast as std::map", 1.0 / ratio),
            "3x",
            ratio <= 1.0 / 3.0,
        ),
    }
    Ok(())
}

/// Builds the project of a peer that surewin never links, and gives the folder of its program.
fn build_peer(name: &str) -> Result<PathBuf> {
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--quiet", "--release", "--manifest-path"]);
    cargo.arg(format!("benches/baselines/{name}/Cargo.toml")).arg("--target-dir").arg(&target);
    assert!(cargo.status()?.success(), "cannot build {name}");
    Ok(target.join("release"))
}

fn domineering(bench: &mut Bench) -> Result<()> {
    let peer = build_peer("cgt")?.join("cgt-domineering");
    for (rows, columns) in [(4, 5), (5, 5)] {
        let board = vec![".".repeat(columns); rows].join("/");
        let ours = Job::surewin(&format!("solve games/domineering.py {board} --format judge"));
        let theirs = Job::new(&peer, &format!("{rows} {columns}"));
        let [ours, theirs] = bench.race(ROUNDS, [&ours, &theirs])?;
        assert_eq!(ours.output, theirs.output);
        let (name, ratio) =
            (format!("Domineering, {rows} by {columns}"), ours.seconds / theirs.seconds);
        println!(
            "{}, cgt {:.0} ms: {ratio:.2}x the time",
            line(&name, &ours),
            theirs.seconds * 1e3
        );
    }
    Ok(())
}

fn cram(bench: &mut Bench) -> Result<()> {
    let peer = build_peer("igs")?.join("igs-cram");
    for (rows, columns, value, has_target) in BOARDS {
        let board = vec![".".repeat(columns); rows].join("/");
        let ours = Job::surewin(&format!("solve games/cram.py {board} {GRUNDY}"));
        let theirs = Job::new(&peer, &format!("{rows} {columns}"));
        let [ours, theirs] = bench.race(3, [&ours, &theirs])?;
        assert_eq!([values(&ours), values(&theirs)], [[value]; 2]);
        let (name, ratio) =
            (format!("Cram, {rows} by {columns}, is {value}"), ours.seconds / theirs.seconds);
        let figure = format!(
            "{}, igs {:.0} ms: {ratio:.1}x the time",
            line(&name, &ours),
            theirs.seconds * 1e3
        );
        if has_target { bench.judge(&figure, "30x", ratio <= 30.0) } else { println!("{figure}") }
    }
    Ok(())
}

fn memory(bench: &mut Bench) -> Result<()> {
    const LAST: usize = 10_000_000;
    let (command, output) = (format!("table games/take.py --to {LAST}"), bench.path("output"));
    let peak = Job::surewin(&format!("{command} --format judge")).peak_megabytes(&output)?;
    let period = ["0", "1", "0", "1", "2", "3", "2"];
    assert!(fs::read_to_string(output)?.lines().eq(period.into_iter().cycle().take(LAST + 1)));
    match peak {
        Some(peak) => bench.judge(&format!("{command}: {peak:.0} MB"), "40 MB", peak <= 40.0),
        None => println!("{command}: memory not measured"),
    }
    Ok(())
}

fn start(bench: &mut Bench, baseline: &Path) -> Result<()> {
    for arguments in ["solve games/take.py 12 --format judge", "solve games/wythoff.py 9 14"] {
        let [ours, theirs] =
            bench.race(501, [&Job::surewin(arguments), &Job::new(baseline, arguments)])?;
        let ratio = ours.seconds / theirs.seconds;
        bench.judge(
            &format!("{}: {ratio:.2}x the baseline's time", line(arguments, &ours)),
            "1x",
            ratio <= 1.0,
        );
    }
    Ok(())
}
