//! Rules that search cannot trust or cannot finish.

use crate::harness::run_rules;

const NO_FLOOR: &str = "def moves(n):\n yield n - 1";
#[cfg(target_os = "linux")]
const RING: &str = "def moves(n):\n return [(n * 2 + 1) % 3000017, (n + 1) % 3000017]";

#[test]
fn rules_that_change_their_mind_are_refused() {
    let seen = "seen = set()\ndef moves(n):\n for k in (1, 3, 4):
  if k <= n and (n > LATE or n - k not in seen):
   if n <= LATE: seen.add(n - k)
   yield n - k";
    for source in [
        seen.replace("LATE", "1000"),
        seen.replace("LATE", "20"),
        "STEPS = map(int, '134')\ndef moves(n):\n return [n - k for k in STEPS if k <= n]".into(),
        "c = 0\ndef moves(n):\n global c\n c += 1\n return [n - 1] if n and c < 50 else []".into(),
    ] {
        run_rules(source, "solve game.py 700").is_refused(&["different moves for one position"]);
    }
    let ending = "seen = set()\ndef moves(n): return [n - 1] * (n > 0)
def outcome(n):\n if n in seen: return DRAW\n seen.add(n)";
    run_rules(ending, "solve game.py 7").is_refused(&["different outcomes for one position"]);
}

#[test]
fn caches_and_printing_work_as_written() {
    let listed = "[n - k for k in (1, 3, 4) if k <= n]";
    for source in [
        format!(
            "memo = {{}}\ndef moves(n):\n if n not in memo: memo[n] = {listed}\n return memo[n]"
        ),
        format!("from functools import cache\n@cache\ndef moves(n): return {listed}"),
        format!(
            "def f(n, memo={{}}): return memo.setdefault(n, {listed})\ndef moves(n): return f(n)"
        ),
        format!("calls = 0\ndef moves(n):\n global calls\n calls += 1\n yield from {listed}"),
    ] {
        let run = run_rules(source, "solve game.py 7005 --format judge --answer grundy");
        assert_eq!(run.output(), "3\n");
    }
    let printed =
        run_rules("def moves(n):\n print(n)\n return []", "solve game.py 5 --format judge");
    assert_eq!(printed.stderr, "5\n");
}

#[test]
fn a_limit_shows_where_play_was_heading() {
    let run = run_rules(NO_FLOOR, "solve game.py 5 --max-states 1000");
    run.ends_with(3, &["5, 4, 3, … -994", "Does play ever end?"]);
}

#[cfg(target_os = "linux")]
mod memory {
    use std::fs;
    use std::process::Command;

    use super::{NO_FLOOR, RING};

    /// The exit code of `solve` under a `ulimit`.
    fn exit_code(limit: &str, source: &str, arguments: &str) -> Option<i32> {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("game.py"), source).unwrap();
        let script = format!("ulimit {limit} && exec \"$0\" solve game.py {arguments}");
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_surewin")]).current_dir(folder.path());
        shell.output().unwrap().status.code()
    }

    #[test]
    fn the_limits_of_the_system_end_a_search_and_do_not_abort_it() {
        for limit in ["-v 200000", "-d 200000"] {
            for source in [NO_FLOOR, RING, "def moves(n):\n yield (n, 1) if n == 5 else n + n"] {
                assert_eq!(exit_code(limit, source, "5"), Some(3), "{limit}: {source}");
            }
        }
    }

    /// The most megabytes that were resident, by the time that `solve` reports its limit.
    fn peak(source: &str, arguments: &str) -> u64 {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("game.py"), source).unwrap();
        let mut command = crate::harness::surewin(&format!("solve game.py {arguments}"));
        let mut child = command.current_dir(folder.path()).spawn().unwrap();
        let (status, mut peak) = (format!("/proc/{}/status", child.id()), 0);
        while child.try_wait().unwrap().is_none() {
            let text = fs::read_to_string(&status).unwrap_or_default();
            let line = text.lines().find_map(|line| line.strip_prefix("VmHWM:"));
            peak = line.map_or(peak, |it| it.trim_end_matches("kB").trim().parse().unwrap());
            std::thread::sleep(std::time::Duration::from_millis(1));
        }
        assert_eq!(child.wait().unwrap().code(), Some(3), "{source}");
        peak >> 10
    }

    #[test]
    fn all_that_is_remembered_shares_one_budget() {
        let both = "KEPT = list(range(3 * 10**6))\ndef moves(n):\n yield n - 1";
        for source in [RING, NO_FLOOR, both] {
            let peak = peak(source, "1 --max-memory 80");
            assert!((20..=120).contains(&peak), "{peak} MB: {source}");
        }
    }
}
