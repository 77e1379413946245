//! The real problems of problems/, each with its sample, a right program and several wrong ones.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::harness::{files_under, root, run};
use crate::programs::{quoted, report};

/// It shows only if lights past 255 by 255 have nim products that cancel exactly.
const TOO_RARE: &str = "wrong_square_of_256";

/// Each problem file as an argument, with its folder of samples and programs.
fn problems() -> Vec<(String, PathBuf)> {
    let files = files_under(&root().join("problems"), ".py");
    assert!(files.len() >= 15);
    let folder = |file: &PathBuf| root().join("tests/problems").join(file.file_stem().unwrap());
    files.iter().map(|file| (quoted(file), folder(file))).collect()
}

#[test]
fn each_file_gives_its_samples_output_and_reads_what_it_generates() {
    for (file, folder) in problems() {
        let input = quoted(&folder.join("sample-1.in"));
        let output = fs::read_to_string(folder.join("sample-1.out")).unwrap();
        assert_eq!(run(&format!("solve {file} -i {input}")).output(), output, "{file}");
        let generated = run(&format!("gen {file} --seed 1 --size 4")).output();
        assert!(!crate::harness::feed(&format!("solve {file}"), generated).output().is_empty());
    }
}

/// The words that run a program, which is built if it needs that.
fn command_of(source: &Path, folder: &Path) -> Vec<String> {
    let python = std::env::var("PYTHON").unwrap_or("python3".into());
    if source.extension().unwrap() == "py" {
        return vec![python, "-S".into(), source.display().to_string()];
    }
    let program = folder.join(source.file_stem().unwrap());
    assert!(
        Command::new("c++")
            .args(["-O1", "-w", "-o"])
            .args([&program, source])
            .status()
            .unwrap()
            .success()
    );
    vec![program.display().to_string()]
}

fn fails_a_test(command: &[String], package: &Path) -> bool {
    files_under(package, ".in").iter().any(|input| {
        let ran = Command::new(&command[0])
            .args(&command[1..])
            .stdin(File::open(input).unwrap())
            .output()
            .unwrap();
        let right = fs::read_to_string(input.with_extension("out")).unwrap();
        !ran.status.success()
            || !String::from_utf8_lossy(&ran.stdout).split_whitespace().eq(right.split_whitespace())
    })
}

#[test]
#[ignore = "needs c++ and python3"]
fn stress_and_packages_tell_right_programs_from_wrong_ones() {
    let (mut wrong, mut survivors) = (0, Vec::new());
    for (number, (file, folder)) in problems().into_iter().enumerate() {
        let scratch = tempfile::tempdir().unwrap();
        let right = shlex::try_quote(&command_of(&folder.join("right.cpp"), scratch.path())[0])
            .unwrap()
            .into_owned();
        let against = format!("{file} --against {right} --time-limit 20");
        assert_eq!(report(&format!("{against} --count 200 {right}"))["verdict"], "ok", "{file}");
        let package = scratch.path().join("tests");
        let pack = format!("pack {file} --for oj --seed 1 --solution {right} --time-limit 20");
        run(&format!("{pack} -o {}", quoted(&package))).says(0, &["20 tests"]);

        let is_wrong =
            |path: &PathBuf| path.file_name().unwrap().to_string_lossy().starts_with("wrong_");
        for (index, source) in files_under(&folder, "").into_iter().filter(is_wrong).enumerate() {
            let (command, name) =
                (command_of(&source, scratch.path()), source.file_stem().unwrap().to_owned());
            wrong += 1;
            let survives = !fails_a_test(&command, &package);
            survivors.extend(survives.then(|| name.clone()));
            // Each run of `stress` first spends seconds on checking the right program.
            let is_chosen = survives
                || index == 0 && number % 3 == 0
                || std::env::var_os("EVERY_PROGRAM").is_some();
            if is_chosen && name != TOO_RARE {
                let words = shlex::try_join(command.iter().map(String::as_str)).unwrap();
                assert_ne!(report(&format!("{against} -- {words}"))["verdict"], "ok", "{source:?}");
            }
        }
    }
    let are_named = survivors.iter().any(|it| it == "wrong_parity" || it == "wrong_first_100");
    assert!(wrong >= 60 && 10 * survivors.len() <= wrong && !are_named, "{survivors:?} of {wrong}");
}
