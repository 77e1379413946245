//! CPython says what a rules file means. The scripts in `python/` ask it.

use std::collections::BTreeSet;
use std::fs;
use std::panic::catch_unwind;
use std::path::{Path, PathBuf};
use std::process::Command;

use surewin_engine::{Budget, ErrorKind, Game, Result};
use surewin_rules::Options;

use crate::harness::{game, run};

fn path(relative: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(relative)
}

/// Runs a script that prints records of `N` fields, each field ended by a zero byte.
fn ask_python<const N: usize>(script: &str) -> Vec<[String; N]> {
    let mut command = Command::new(if cfg!(windows) { "python" } else { "python3" });
    let output = command.arg("-B").arg(path("tests/rules/python").join(script)).output();
    let output = output.expect("Python 3.11 or later is installed");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let text = String::from_utf8(output.stdout).unwrap();
    let fields: Vec<String> = text.split_terminator('\0').map(str::to_owned).collect();
    let (records, rest) = fields.as_chunks();
    assert!(rest.is_empty() && !records.is_empty());
    records.to_vec()
}

/// `raised` is empty if CPython ran the program to its end.
fn disagreement([_, program, printed, raised]: &[String; 4]) -> Option<String> {
    let Ok((ours, ending)) = catch_unwind(|| run(program)) else {
        return Some(format!("{program}\n  panicked"));
    };
    let agrees = match &ending {
        Ok(()) => raised.is_empty() && ours == *printed,
        Err(error) => {
            // We may refuse a program before it prints anything.
            let is_same_so_far = ours == *printed || ours.is_empty();
            let is_placed = error.kind() == ErrorKind::Rules && error.place().is_some();
            !raised.is_empty() && is_same_so_far && is_placed
        }
    };
    let error = ending.err().map(|error| error.to_string()).unwrap_or_default();
    (!agrees)
        .then(|| format!("{program}\n  CPython: {printed:?} {raised}\n  ours:    {ours:?} {error}"))
}

fn assert_programs_agree(script: &str) {
    let records = ask_python::<4>(script);
    let raising = records.iter().filter(|[.., raised]| !raised.is_empty()).count();
    println!("{} programs, of which {raising} raise", records.len());
    assert!(0 < raising && raising < records.len() / 2);

    let mut failing = BTreeSet::new();
    for record @ [origin, ..] in &records {
        if !failing.contains(origin)
            && let Some(report) = disagreement(record)
        {
            println!("--- {origin}\n{report}");
            failing.insert(origin);
        }
    }
    assert!(failing.is_empty(), "{} cases differ from CPython", failing.len());
}

#[test]
#[ignore = "needs python3"]
fn the_corpus_means_what_it_does_in_cpython() {
    assert_programs_agree("corpus.py");
}

#[test]
#[ignore = "needs python3"]
fn random_programs_mean_what_they_do_in_cpython() {
    assert_programs_agree("random_programs.py");
}

/// The outcome, Grundy value, score and winning moves, as `examples.py` writes them.
fn facts(game: &mut Game, position: &str) -> Result<String> {
    let budget = Budget::default();
    let position = game.position(position, &budget)?;
    let outcome = game.outcome(&position, &budget)?;
    let (grundy, score) = (game.grundy(&position, &budget)?, game.score(&position, &budget)?);
    let mut winning = Vec::new();
    game.winning_moves(&position, &budget, |played| {
        winning.push(played.to_string());
        Ok(())
    })?;
    Ok(format!("{outcome} {grundy:?} {score:?} {}", winning.join(" | ")))
}

#[test]
#[ignore = "needs python3"]
fn the_examples_have_the_values_that_a_python_solver_finds() {
    let records = ask_python::<4>("examples.py");
    println!("{} positions", records.len());
    for positions in records.chunk_by(|a, b| a[1] == b[1]) {
        let [name, source, ..] = &positions[0];
        let mut game = game(source, &Options::default(), &Budget::default()).unwrap();
        for [.., position, expected] in positions {
            let found = facts(&mut game, position).unwrap_or_else(|error| error.to_string());
            assert_eq!(&found, expected, "{name} at {position}");
        }
    }
    for file in fs::read_dir(path("../../games")).unwrap() {
        let file = file.unwrap().file_name().into_string().unwrap();
        assert!(!file.ends_with(".py") || records.iter().any(|[name, ..]| *name == file), "{file}");
    }
}
