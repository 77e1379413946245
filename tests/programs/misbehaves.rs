// Plays Nim on one position, and misbehaves as its first argument says.
// The second, if any, is a folder in which it keeps records.
use std::io::{self, Write};
use std::process::{self, Command};
use std::time::Duration;
use std::{env, fs, thread};

/// A file named after this process, which stays locked for as long as the process lives.
fn record(folder: &str, text: &str) {
    let path = format!("{folder}/{}", process::id());
    let mut file = fs::File::create(&path).unwrap();
    file.lock().unwrap();
    file.write_all(text.as_bytes()).unwrap();
    std::mem::forget(file);
}

/// Starts a child that shares our output, and waits until it has made its record.
fn fork(folder: &str) {
    let child = Command::new(env::current_exe().unwrap()).args(["child", folder]).spawn().unwrap();
    while !fs::metadata(format!("{folder}/{}", child.id())).is_ok_and(|it| it.len() > 0) {
        thread::sleep(Duration::from_millis(1));
    }
}

/// Not for ever, so that a failing test leaves nothing for long.
fn hang() {
    thread::sleep(Duration::from_secs(120));
}

fn flood(mut stream: impl Write) {
    while stream.write_all(&[b'x'; 1 << 16]).is_ok() {}
}

fn answer() -> (String, &'static str) {
    let input = io::read_to_string(io::stdin()).unwrap();
    let sum = input.split_whitespace().fold(0, |sum, heap| sum ^ heap.parse::<u64>().unwrap());
    (input, if sum == 0 { "second" } else { "first" })
}

fn main() {
    let folder = env::args().nth(2).unwrap_or_default();
    match env::args().nth(1).unwrap().as_str() {
        "child" => {
            record(&folder, "child");
            hang();
        }
        "forks-and-hangs" => {
            record(&folder, "parent");
            fork(&folder);
            hang();
        }
        "forks-and-answers" => {
            fork(&folder);
            println!("{}", answer().1);
        }
        "records" => {
            let (input, answer) = answer();
            let mut log = fs::File::options().append(true).read(true).open(folder + "/inputs").unwrap();
            // Under Wine, two that append at once may write in one place.
            log.lock().unwrap();
            log.write_all(input.as_bytes()).unwrap();
            println!("{answer}");
        }
        "hoards" => {
            let (input, answer) = answer();
            let megabytes = if input.starts_with('0') { 1 } else { 80 };
            std::hint::black_box(vec![1_u8; megabytes << 20]);
            println!("{answer}");
        }
        "dawdles" => {
            thread::sleep(Duration::from_millis(100));
            let (input, answer) = answer();
            let is_long = input.split_whitespace().count() == 50;
            println!("{}", if is_long && folder == "when-long" { "neither" } else { answer });
        }
        "uses-files" => {
            let heap = fs::read_to_string("input.txt").unwrap();
            fs::write("output.txt", if heap.trim() == "0" { "second" } else { "first" }).unwrap();
        }
        "floods-output" => flood(io::stdout()),
        "floods-errors" => flood(io::stderr()),
        "never-reads" => println!("first"),
        "wrong-then-crashes" => {
            println!("neither");
            eprintln!("last words");
            process::exit(7);
        }
        "wrong-then-hangs" => {
            println!("neither");
            hang();
        }
        "right-then-crashes" => {
            println!("{}", answer().1);
            process::exit(7);
        }
        "untidy" => {
            eprintln!("a note to self");
            print!("{} \t\r\n\r\n", answer().1);
        }
        "no-newline" => print!("{}", answer().1),
        "twice" => println!("{0}\n{0}", answer().1),
        "not-utf-8" => io::stdout().write_all(b"\x1b[2J\x80\xff\n").unwrap(),
        other => panic!("no way to misbehave called {other}"),
    }
}
