//! Seeds and rules files keep their meaning. The samples are never updated: `0.1.0` has the first
//! release's, and `additions` those of the files, games and options that it lacked.

use std::fs;

use crate::harness::{files_under, root, run_in};

/// In a transcript, a command follows each `$ `. For `pack`, the output shown is each file's name
/// and text.
fn assert_replayed(transcript: &str, count: usize) {
    let (path, folder) =
        (root().join("tests/samples").join(transcript), tempfile::tempdir().unwrap());
    let (folder, tests) = (folder.path(), folder.path().join("tests"));
    for rules in files_under(path.parent().unwrap(), ".py") {
        fs::copy(&rules, folder.join(rules.file_name().unwrap())).unwrap();
    }
    let transcript = fs::read_to_string(&path).unwrap();
    assert_eq!(transcript.matches("$ ").count(), count);
    for record in transcript.split("$ ").skip(1) {
        let (command, expected) = record.split_once('\n').unwrap();
        let mut output = run_in(folder, command).ends_with(0, &[]).stdout;
        if command.starts_with("pack") {
            output.clear();
            for file in files_under(&tests, "") {
                let name = file.file_name().unwrap().display();
                output += &format!("{name}: {}", fs::read_to_string(&file).unwrap());
            }
            fs::remove_dir_all(&tests).unwrap();
        }
        assert_eq!(output, expected, "{command}");
    }
}

#[test]
fn gen_writes_the_same_bytes() {
    assert_replayed("0.1.0/gen.txt", 25);
}

#[test]
fn pack_writes_the_same_tests() {
    assert_replayed("0.1.0/pack.txt", 10);
}

#[test]
fn rules_files_are_the_same_games() {
    assert_replayed("0.1.0/rules.txt", 8);
}

#[test]
fn later_games_and_files_keep_their_seeds_and_meaning() {
    assert_replayed("additions/transcript.txt", 24);
}
