//! No false verdict, and no process left behind.

use std::path::Path;
use std::thread;
use std::time::Duration;

use surewin_judge::process::{Ending, Program, Run, Settings};

use crate::{ACTOR, PATIENT, act, supervise, with_files};

/// How many of the three processes that recorded their pids still exist. Zombies count.
fn survivors(run: &Run) -> usize {
    let pids: Vec<i32> = run.errors.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(pids.len(), 3, "{run:?}");
    pids.into_iter().filter(|&pid| exists(pid)).count()
}

#[cfg(unix)]
fn exists(pid: i32) -> bool {
    use rustix::process::{Pid, test_kill_process};
    test_kill_process(Pid::from_raw(pid).unwrap()).is_ok()
}

#[cfg(windows)]
fn exists(pid: i32) -> bool {
    let list = std::process::Command::new("tasklist").args(["/FO", "CSV"]).output().unwrap();
    String::from_utf8_lossy(&list.stdout).contains(&format!("\"actor.exe\",\"{pid}\""))
}

fn sentence(run: &Run) -> String {
    match &run.ending {
        Ending::Crashed(message) => format!("crashed: {message}"),
        Ending::Flooded(message) => format!("flooded: {message}"),
        other => panic!("{other:?}"),
    }
}

#[test]
fn threads_get_their_own_whole_output() {
    let _supervisor = supervise();
    thread::scope(|scope| {
        for thread in 0..4 {
            scope.spawn(move || {
                for round in 0..50 {
                    let text = format!("{thread} {round}\r\n").repeat(round * round * 10);
                    let run = act(&format!("echo\n{text}"), &PATIENT);
                    assert_eq!(run.ending, Ending::Finished);
                    assert!(run.output == text, "{} of {} bytes", run.output.len(), text.len());
                }
            });
        }
    });
}

#[test]
fn each_run_has_an_empty_folder_that_is_then_removed() {
    let _supervisor = supervise();
    for _ in 0..2 {
        let run = act("folder", &PATIENT);
        assert!(!Path::new(run.output.strip_prefix("0 ").unwrap()).exists());
    }
}

#[test]
fn a_loop_times_out_and_its_tree_is_ended() {
    let _supervisor = supervise();
    // A busy machine may need longer to start the three.
    let run = [200, 2000, 20_000]
        .map(Duration::from_millis)
        .into_iter()
        .map(|time_limit| act("loop", &Settings { time_limit, ..PATIENT }))
        .find(|run| run.errors.matches('\n').count() == 3)
        .unwrap();
    assert_eq!((survivors(&run), run.ending), (0, Ending::TimedOut));
}

#[test]
fn floods_are_stopped_and_named() {
    let _supervisor = supervise();
    for (sink, name) in [("output", "bytes to standard output"), ("a.out", "bytes to a.out")] {
        let run = act(&format!("flood {sink}"), &with_files());
        assert!(sentence(&run).starts_with("flooded") && sentence(&run).contains(name));
        assert!(run.output.len() < 2 << 20);
        assert_eq!(survivors(&run), 0);
    }
    let run = act("flood errors", &PATIENT);
    assert_eq!(sentence(&run), "flooded: The program wrote more than 16 MB to standard error.");
}

#[test]
fn the_cap_is_exact_and_comes_before_a_crash() {
    let _supervisor = supervise();
    let cap = (1 << 20) + 16 * "print 1234567".len();
    let run = act(&format!("print {cap}"), &PATIENT);
    assert_eq!((run.ending, run.output.len()), (Ending::Finished, cap));
    for _ in 0..10 {
        assert!(sentence(&act(&format!("print {}", cap + 1), &PATIENT)).starts_with("flooded"));
        assert!(sentence(&act("flood-and-crash", &PATIENT)).starts_with("flooded"));
    }
}

#[test]
fn only_the_end_of_standard_error_is_kept() {
    let _supervisor = supervise();
    let run = act("chatter", &PATIENT);
    assert_eq!((run.ending, run.errors), (Ending::Finished, "错".repeat(681) + "end"));
}

#[test]
fn a_program_that_never_reads_does_not_block_us() {
    let _supervisor = supervise();
    let program = Program::from_command(&[ACTOR.clone().into(), "print".into(), "2".into()]);
    let run = program.unwrap().run(&vec![b'1'; 8 << 20], &PATIENT).unwrap();
    assert_eq!((run.ending, &*run.output), (Ending::Finished, "xx"));
}

#[test]
fn crashes_are_explained() {
    let _supervisor = supervise();
    assert_eq!(sentence(&act("exit 4", &PATIENT)), "crashed: The program exited with code 4.");
    let cases = if cfg!(unix) {
        [("signal 11", "segmentation"), ("signal 8", "by zero"), ("signal 15", "signal 15")]
    } else {
        [
            ("exit -1073741819", "segmentation fault (0xC0000005)"),
            ("exit -1073741676", "by zero"),
            ("exit -1073741571", "overflowed its stack"),
        ]
    };
    for (order, meaning) in cases.into_iter().chain([("abort", "aborted")]) {
        let sentence = sentence(&act(order, &PATIENT));
        assert!(sentence.starts_with("crashed") && sentence.contains(meaning), "{sentence}");
    }
}

#[test]
fn deep_recursion_has_room() {
    let _supervisor = supervise();
    let run = act("recurse 20000", &PATIENT);
    assert_eq!((run.ending, &*run.output), (Ending::Finished, "20000"));
}

#[test]
fn children_that_hold_the_pipes_change_nothing_and_are_ended() {
    let _supervisor = supervise();
    let run = act("fork stay", &PATIENT);
    assert_eq!((survivors(&run), run.ending, &*run.output), (0, Ending::Finished, "done"));
}

#[cfg(target_os = "linux")]
#[test]
fn children_that_leave_the_group_are_ended_with_their_run() {
    let _supervisor = supervise();
    let run = act("fork setsid", &PATIENT);
    assert_eq!((survivors(&run), run.ending, &*run.output), (0, Ending::Finished, "done"));
}

#[cfg(target_os = "linux")]
#[test]
fn the_supervisor_ends_children_that_hide_and_no_others() {
    use std::os::unix::process::CommandExt;
    use std::process::{Command, Stdio};

    let actor = (supervise(), &*ACTOR).1;
    let _alone = crate::STAGE.write().unwrap();
    let mut bystander = Command::new(actor);
    let mut bystander =
        bystander.arg("echo").stdin(Stdio::piped()).process_group(0).spawn().unwrap();
    let supervisor = surewin_judge::process::Supervisor::start().unwrap();
    let run = act("fork hide", &PATIENT);
    assert_eq!((survivors(&run), &run.ending, &*run.output), (2, &Ending::Finished, "done"));
    drop(supervisor);
    assert_eq!(survivors(&run), 0);
    assert!(bystander.wait().unwrap().success());
}

#[test]
fn any_bytes_become_text() {
    let _supervisor = supervise();
    for (bytes, text) in [
        ("ef bb bf 31 0a", "1\n"),
        ("e8 83 9c", "胜"),
        ("cf c8 ca d6 0a", "先手\n"),
        ("ff fe 31 00 dc 80", "1胜"),
        ("fe ff 00 31", "1"),
        ("31 20 ff 20 32", "1 \u{fffd} 2"),
        ("e8 83 9c e8", "胜\u{fffd}"),
    ] {
        assert_eq!(act(&format!("bytes {bytes}"), &PATIENT).output, text);
    }
}

#[test]
fn the_named_file_is_the_output_if_there_is_one() {
    let _supervisor = supervise();
    assert_eq!(act("files\nabc", &with_files()).output, "FILES\nABC");
    assert_eq!(act("echo\nabc", &with_files()).output, "abc");
    for kind in ["fifo", "link", "folder"] {
        let run = act(&format!("odd-file {kind}"), &with_files());
        assert_eq!((run.ending, &*run.output), (Ending::Finished, "printed"), "{kind}");
    }
}
