//! A source file in each language, under an awkward name.

use std::cell::RefCell;
use std::fs;

use surewin_engine::workspace::message_id;
use surewin_judge::process::{Ending, Program};
use tempfile::TempDir;

use crate::{PATIENT, build, supervise, with_files};

pub fn built(extension: &str, source: impl AsRef<[u8]>) -> (Program, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(format!("-my 和尚's.{extension}"));
    fs::write(&path, source).unwrap();
    (build(&path), folder)
}

fn assert_doubles(extension: &str, source: impl AsRef<[u8]>) {
    let (program, _folder) = built(extension, source);
    let run = program.run(b"21\n", &PATIENT).unwrap();
    assert_eq!((run.ending, run.output.trim()), (Ending::Finished, "42"), "{}", run.errors);
}

/// Checks that the build fails, and returns what the compiler said.
fn complaint(extension: &str, source: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(format!("bad.{extension}"));
    fs::write(&path, source).unwrap();
    let said = RefCell::new(String::new());
    let error = Program::from_source(&path, &|text| said.borrow_mut().push_str(text)).unwrap_err();
    assert_eq!(message_id(error.cause()), "process-build-failed");
    said.into_inner()
}

#[test]
fn a_compilers_errors_are_relayed_and_capped() {
    let _supervisor = supervise();
    let errors: String = (0..300).map(|n| format!("compile_error!(\"oops{n}\");\n")).collect();
    let said = complaint("rs", &errors);
    assert!(said.contains("oops0") && said.ends_with("\n...\n") && said.len() < 17_000, "{said}");
}

#[test]
#[ignore = "needs a C compiler"]
fn c() {
    let _supervisor = supervise();
    let source = "#include <math.h>\n#include <stdio.h>\n#ifdef ONLINE_JUDGE\n\
        int main() { double new; scanf(\"%lf\", &new); printf(\"%.0f\", exp(log(new) + log(2))); }\n\
        #endif\n";
    assert_doubles("C", source);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn cpp_with_freopen() {
    let _supervisor = supervise();
    let source = r#"#include <cstdio>
        int main() {
            freopen("a.in", "r", stdin); freopen("a.out", "w", stdout);
            int n = 0; scanf("%d", &n); printf("%d", 2 * n);
        }"#;
    let (program, _folder) = built("cpp", source);
    assert_eq!(program.freopen_name(), Some("a"));
    assert_eq!(program.run(b"21", &with_files()).unwrap().output, "42");
    assert_eq!(program.run(b"21", &PATIENT).unwrap().output, "");
    assert!(complaint("cpp", "int main() { return oops; }").contains("oops"));
}

#[test]
#[ignore = "needs Python"]
fn python() {
    let _supervisor = supervise();
    assert_doubles("py", "\u{feff}# 和尚\nprint(2 * int(input()))\n");
    let said = complaint("py", "\nprint(oops\n");
    assert!(said.contains("SyntaxError") && said.contains("bad.py\", line 2"), "{said}");
}

#[test]
#[ignore = "needs a JDK"]
fn java_in_gbk_with_a_package() {
    let _supervisor = supervise();
    let source = b"package contest.day1; // \xba\xcd\xc9\xd0
        class Helper {}
        public class Monks {
            public static void main(String[] arguments) {
                int n = new java.util.Scanner(System.in).nextInt();
                System.out.println(n * \"\xba\xcd\xc9\xd0\".length());
            }
        }";
    assert_doubles("java", source);
    assert!(complaint("java", "public class A { int x = oops; }").contains("oops"));
}

#[test]
#[ignore = "needs a C++ compiler"]
fn cpp_as_contestants_write_it() {
    let _supervisor = supervise();
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("twice.h"), "auto twice = [](auto n) { return 2 * n; };").unwrap();
    let source = r#"#include <bits/stdc++.h>
        #include "twice.h"
        int deep(int n) { volatile char room[100] = {1}; return n ? deep(n - 1) * room[0] : 1; }
        int main() { int n; std::cin >> n; std::cout << twice(n) * deep(1000000); }"#;
    let path = folder.path().join("和尚.cpp");
    fs::write(&path, source).unwrap();
    assert_eq!(build(&path).run(b"21", &PATIENT).unwrap().output, "42");
    fs::write(&path, "\nint main() { return oops; }").unwrap();
    Program::from_source(&path, &|said| assert!(said.contains("和尚.cpp:2:"), "{said}"))
        .unwrap_err();
}
