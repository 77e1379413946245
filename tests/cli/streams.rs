//! Pipes that wait, close or fill up.

use std::io::{BufRead, BufReader, Write};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use crate::harness::{finish, surewin};

#[test]
fn a_case_is_answered_before_the_next_is_sent() {
    for format in ["judge", "json"] {
        let mut child = surewin(&format!("solve league --format {format}")).spawn().unwrap();
        let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
        let (sender, answers) = mpsc::channel();
        thread::spawn(move || {
            BufReader::new(stdout).lines().try_for_each(|it| sender.send(it.unwrap()))
        });
        for (case, question) in [("2 6 6\n", "01"), ("14 15 14\n", "11")] {
            stdin.write_all(case.as_bytes()).unwrap();
            let answer =
                answers.recv_timeout(Duration::from_secs(60)).expect("the answer was held back");
            assert!(answer.contains(question), "{answer}");
        }
        drop(stdin);
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    for arguments in [
        "gen escape --seed 1 --count 1e15",
        "solve monks 1 5 9",
        "play monks --seed 1",
        "completions zsh",
        "--help",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ended = finish(surewin(arguments).stdout(writer), b"");
        assert_eq!((ended.code, ended.stderr.as_str()), (Some(0), ""), "{arguments}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    for arguments in
        ["solve monks 1 5 9 --format judge", "gen escape --seed 1 --count 1e15", "--version"]
    {
        let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
        finish(surewin(arguments).stdout(full), b"")
            .is_refused(&["standard output", "disk is full"]);
    }
}
