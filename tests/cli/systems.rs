//! What depends on the machine: its compilers, its browser and its terminal.

use std::fs;

use crate::harness::{finish, root, surewin};

#[test]
#[ignore = "needs a C++ compiler"]
fn cpp_builds_where_the_temporary_folder_has_a_chinese_name() {
    let home = tempfile::tempdir().unwrap();
    let temporary = home.path().join("张 三");
    fs::create_dir(&temporary).and_then(|()| fs::create_dir(home.path().join("lib"))).unwrap();
    fs::write(home.path().join("lib/mine.h"), "").unwrap();
    fs::copy(root().join("tests/programs/monks.cpp"), temporary.join("高僧.cpp")).unwrap();
    let mut command = surewin("stress monks '张 三/高僧.cpp' --count 5");
    command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, &temporary)));
    command.current_dir(home.path());
    finish(command.env("CXXFLAGS", "-Ilib -include mine.h"), b"").ends_with(0, &[]);
    assert_eq!(fs::read_dir(&temporary).unwrap().count(), 1);
}

#[cfg(target_os = "linux")]
mod linux {
    use std::io::{BufRead, BufReader, Read, Write};
    use std::os::unix::fs::PermissionsExt;
    use std::path::{Path, PathBuf};

    use rustix::pty::{OpenptFlags, ioctl_tiocgptpeer, openpt, unlockpt};

    use super::*;
    use crate::programs::source;

    fn script(folder: &Path, name: &str, body: &str) -> PathBuf {
        let path = folder.join(name);
        fs::write(&path, format!("#!/bin/sh\n{body}\n")).unwrap();
        fs::set_permissions(&path, PermissionsExt::from_mode(0o755)).unwrap();
        path
    }

    #[test]
    #[ignore = "needs a C++ compiler"]
    fn apples_compiler_is_given_a_standard_a_stack_and_the_header_that_it_lacks() {
        let folder = tempfile::tempdir().unwrap();
        // Our header is put first, so that it is the one that is compiled.
        let body = r#"[ "$1" = -dumpmachine ] && exec echo arm64-apple-darwin23.6.0
            echo "$@" > "$0.log"
            exec c++ $(echo "$@" | sed 's/-idirafter/-I/; s/-Wl,-stack_size,[^ ]*//') -MD -MF "$0.d""#;
        let compiler = script(folder.path(), "clang++", body);
        let mut command = surewin(&format!("stress monks {} --count 5", source("monks.cpp")));
        command.env("CXX", &compiler).env("CXXFLAGS", "-std=c++17 -include bits/stdc++.h");
        finish(&mut command, b"").ends_with(0, &[]);
        let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
        let (log, headers) = (read("clang++.log"), read("clang++.d"));
        assert!(log.find("-std=gnu++20").unwrap() < log.find("-std=c++17").unwrap(), "{log}");
        assert!(log.contains("-Wl,-stack_size,0x10000000"), "{log}");
        assert!(headers.contains("/surewin-") && headers.contains("/bitset"), "{headers}");
    }

    #[test]
    fn serve_opens_the_browser_or_says_that_it_cannot() {
        for has_browser in [true, false] {
            let folder = tempfile::tempdir().unwrap();
            let heard = folder.path().join("heard");
            rustix::fs::mkfifoat(rustix::fs::CWD, &heard, 0o600.into()).unwrap();
            if has_browser {
                script(folder.path(), "xdg-open", &format!("echo $1 > {}", heard.display()));
            }
            let mut command = surewin("serve --open --port 0");
            let mut server = command.env("PATH", folder.path()).spawn().unwrap();
            let first_line = |from: &mut dyn Read| BufReader::new(from).lines().next().unwrap();
            let address = first_line(server.stdout.as_mut().unwrap()).unwrap();
            let (said, expected) = match has_browser {
                true => (fs::read_to_string(&heard), &*address),
                false => (first_line(server.stderr.as_mut().unwrap()), "no browser"),
            };
            server.kill().and_then(|()| server.wait()).unwrap();
            assert!(said.as_ref().unwrap().contains(expected), "{said:?}");
        }
    }

    #[test]
    fn play_has_history_and_editing_at_a_terminal() {
        let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
        let mut keyboard = fs::File::from(openpt(flags).unwrap());
        unlockpt(&keyboard).unwrap();
        let terminal = || ioctl_tiocgptpeer(&keyboard, flags).unwrap();
        let mut player = (surewin("play monks 1 5 --rounds 3").env("TERM", "xterm"))
            .stdin(terminal())
            .stdout(terminal())
            .spawn()
            .unwrap();
        let (mut shown, mut byte) = (Vec::new(), [0]);
        // Home and a missing digit, half a character, the arrow up, and Ctrl-C.
        for keys in [&b" 4\x011\r"[..], b"\xff", b"\x1b[A\r", b"\x03"] {
            // The editor turns on bracketed paste when it is ready for a line.
            while keyboard.read_exact(&mut byte).map(|()| shown.push(byte[0])).is_ok()
                && !shown.ends_with(b"\x1b[?2004h")
            {}
            keyboard.write_all(keys).unwrap();
        }
        // A terminal's end comes as an error.
        let _ = keyboard.read_to_end(&mut shown);
        let shown = String::from_utf8_lossy(&shown);
        assert!(player.wait().unwrap().success(), "{shown}");
        assert!(
            shown.contains("not UTF-8") && shown.contains("Final score: 2 of 2 won"),
            "{shown}"
        );
    }
}
