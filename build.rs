//! Lists `games/*.py` for `src/examples.rs`, so that the binary carries whatever is there.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=games");
    let mut names = Vec::new();
    for entry in fs::read_dir("games")? {
        let file = entry?.file_name();
        names.extend(file.to_string_lossy().strip_suffix(".py").map(str::to_owned));
    }
    names.sort();
    let entries: String = names.iter().map(|name| format!("example!({name:?}),")).collect();
    let folder = env::var_os("OUT_DIR").expect("cargo sets it");
    fs::write(Path::new(&folder).join("examples.rs"), format!("&[{entries}]"))
}
