//! The engine's imports go down only, and no files import one another in a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use proc_macro2::{TokenStream, TokenTree};

use crate::harness::{files_under, root};

/// From the bottom. Neighbours on one floor do not know one another.
const FLOORS: &[&[&str]] = &[
    &["base"],
    &["conway", "model"],
    &["input", "search", "sequence"],
    &["present"],
    &["topic"],
    &["game", "puzzle"],
    &["subject"],
    &["builtin"],
    &["catalogue", "workspace"],
    &[""],
];

type Module = Vec<String>;
type Imports = BTreeMap<Module, BTreeSet<Module>>;

#[test]
fn the_engine_has_floors() {
    let folder = root().join("crates/engine/src");
    let sources = files_under(&folder, ".rs").into_iter().map(|path| {
        let name = path.strip_prefix(&folder).unwrap().to_string_lossy().replace('\\', "/");
        (name, fs::read_to_string(&path).unwrap())
    });
    let imports = imports(sources.filter(|(name, _)| !name.contains("/tests")).collect());
    assert!(imports.values().map(BTreeSet::len).sum::<usize>() > 300, "few imports were seen");
    assert_eq!(faults(&imports), [""; 0]);
}

#[test]
fn each_kind_of_fault_is_seen() {
    let faults_of = |source: &str| {
        let files = [
            ("lib.rs", ""),
            ("base/mod.rs", ""),
            ("search/mod.rs", ""),
            ("game/mod.rs", ""),
            ("input/mod.rs", "pub use list::List;"),
            ("input/list.rs", "use super::reader::Reader;"),
            ("input/reader.rs", source),
        ];
        faults(&imports(files.map(|(name, text)| (name.into(), text.into())).into()))
    };
    assert_eq!(faults_of("use crate::base::A; #[cfg(test)] mod tests { use crate::B; }"), [""; 0]);
    assert_eq!(faults_of("mod inner { use super::List; }"), [""; 0]);
    for (source, fault) in [
        ("mod inner { use super::super::List; }", "a circle"),
        ("use crate::{base::A, game::{B, C}};", "input::reader imports game"),
        ("fn f() { crate::search::g() }", "input::reader imports search"),
        ("use super::super::game::B;", "input::reader imports game"),
        ("use crate::Game;", "input::reader imports the root"),
        ("use super::list::List;", "a circle"),
        ("use super::List;", "a circle"),
    ] {
        assert!(faults_of(source).iter().any(|it| it.starts_with(fault)), "{source}");
    }
}

fn faults(imports: &Imports) -> Vec<String> {
    let name =
        |module: &Module| if module.is_empty() { "the root".into() } else { module.join("::") };
    let floor = |module: &Module| {
        let folder = module.first().map_or("", String::as_str);
        FLOORS.iter().position(|it| it.contains(&folder)).expect("every folder is on a floor")
    };
    let mut faults = Vec::new();
    for (from, targets) in imports {
        let upward =
            targets.iter().filter(|to| to.first() != from.first() && floor(to) >= floor(from));
        faults.extend(upward.map(|to| format!("{} imports {}", name(from), name(to))));
    }
    // What cannot be peeled off from either end is in a circle.
    let mut left: BTreeSet<_> = imports.keys().collect();
    while let Some(&end) = left.iter().find(|&&it| {
        imports[it].iter().all(|to| !left.contains(to))
            || left.iter().all(|&by| !imports[by].contains(it))
    }) {
        left.remove(end);
    }
    faults.extend(left.into_iter().map(|module| format!("a circle has {}", name(module))));
    faults
}

/// For each file, the files that its paths lead into.
fn imports(sources: Vec<(String, String)>) -> Imports {
    let module_of = |name: &str| -> Module {
        let words = name.trim_end_matches(".rs").split('/');
        words.filter(|it| !["mod", "lib"].contains(it)).map(str::to_owned).collect()
    };
    let modules: BTreeSet<_> = sources.iter().map(|(name, _)| module_of(name)).collect();
    let of_file = |(name, source): &(String, String)| {
        let (own, mut found) = (module_of(name), Vec::new());
        find_paths(source.parse().unwrap(), &[], &mut found);
        let resolve = |path: &Vec<String>| {
            let mut module = own.clone();
            for word in path {
                match word.as_str() {
                    "crate" => module.clear(),
                    "super" => drop(module.pop()),
                    "self" => {}
                    _ if modules.contains(&[&module[..], std::slice::from_ref(word)].concat()) => {
                        module.push(word.clone())
                    }
                    _ => break,
                }
            }
            module
        };
        (own.clone(), found.iter().map(resolve).filter(|it| *it != own).collect())
    };
    sources.iter().map(of_file).collect()
}

/// Finds every path of two or more words, outside tests and macros' definitions.
fn find_paths(tokens: TokenStream, prefix: &[String], found: &mut Vec<Vec<String>>) {
    let (mut path, mut continues) = (prefix.to_vec(), !prefix.is_empty());
    let (mut skips_block, mut opens_module) = (false, false);
    for token in tokens.into_iter().chain("; ".parse::<TokenStream>().unwrap()) {
        match token {
            TokenTree::Punct(colon) if colon.as_char() == ':' => {
                continues |= colon.spacing() == proc_macro2::Spacing::Joint;
                continue;
            }
            TokenTree::Ident(word) if continues => path.push(word.to_string()),
            TokenTree::Group(group) if continues && path.len() > prefix.len() => {
                find_paths(group.stream(), &path, found);
                path.truncate(prefix.len());
            }
            token => {
                found.extend((path.len() > 1.max(prefix.len())).then(|| path.clone()));
                path.truncate(prefix.len());
                match token {
                    TokenTree::Ident(word) => {
                        skips_block |= word == "tests" || word == "macro_rules";
                        opens_module |= word == "mod";
                        path.push(word.to_string());
                    }
                    TokenTree::Group(_) if skips_block => {
                        (skips_block, opens_module) = (false, false)
                    }
                    TokenTree::Group(group) => {
                        let start = found.len();
                        find_paths(group.stream(), &[], found);
                        // Within an inline module, `super` is this file.
                        let inner =
                            found[start..].iter_mut().filter(|it| opens_module && it[0] == "super");
                        inner.for_each(|path| path[0] = "self".into());
                        opens_module = false;
                    }
                    TokenTree::Punct(mark) if mark.as_char() == ';' => {
                        (skips_block, opens_module) = (false, false)
                    }
                    _ => {}
                }
            }
        }
        continues = false;
    }
}
