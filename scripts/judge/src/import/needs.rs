//! What a solution had in its old home, and may lack here: other crates, and its edition.

use crate::bundle::path_starts;
use crate::text::code::{self, is_in_word};
use crate::text::toml;
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

const NO_CRATES: [&str; 6] = ["std", "core", "alloc", "crate", "self", "super"];

pub struct Needs {
    pub crates: BTreeSet<String>,
    /// Where its package's manifest states one.
    pub edition: Option<u16>,
}

impl Needs {
    /// `text` has the file's modules put in. `offered` are the judge's crates.
    pub fn of(file: &Path, text: &str, offered: &[String]) -> Needs {
        let read = |folder: &Path| fs::read_to_string(folder.join("Cargo.toml")).ok();
        let manifest = file.ancestors().find_map(read).unwrap_or_default();
        let edition = toml::value(&manifest, &["package", "edition"]).and_then(toml::string);
        let known = offered.iter().cloned().chain(dependencies(&manifest));
        Needs {
            crates: crates_in(text, known),
            edition: edition.and_then(|year| year.parse().ok()),
        }
    }
}

/// As code spells them.
fn dependencies(manifest: &str) -> Vec<String> {
    let mut table = "";
    let mut names = Vec::new();
    for statement in toml::statements(manifest) {
        if statement.value.is_none() {
            table = statement.key;
        }
        let mut path = toml::path(table).chain(toml::path(statement.key));
        if path.next() == Some("dependencies") && statement.value.is_some() {
            names.extend(path.next().map(|name| name.replace('-', "_")));
        }
    }
    names
}

/// The names that start an import, or a path if they are `known`, and that the source does not declare.
fn crates_in(source: &str, known: impl Iterator<Item = String>) -> BTreeSet<String> {
    let code = code::of_rust(source);
    let mut crates =
        BTreeSet::from_iter(known.filter(|name| !path_starts(source, name).is_empty()));
    let mut declared = BTreeSet::from(NO_CRATES);
    for statement in code.split(';') {
        let words =
            Vec::from_iter(statement.split(|it| !is_in_word(it)).filter(|it| !it.is_empty()));
        for at in 0..words.len() {
            match words[at..] {
                ["mod", name, ..] => _ = declared.insert(name),
                ["use", first, ref rest @ ..] | ["extern", "crate", first, ref rest @ ..] => {
                    crates.insert(first.to_string());
                    // `use proconio::input` and `use std::io` bring in names, but `use a::a` still needs `a`.
                    declared.extend(rest.iter().filter(|name| **name != first));
                }
                _ => {}
            }
        }
    }
    // A capital starts a type. After `use std::*`, any name may be one of its modules.
    let is_crate = |name: &str| name.starts_with(char::is_lowercase) && !declared.contains(name);
    crates.retain(|name| is_crate(name) && !code.contains("std::*"));
    crates
}

#[test]
fn only_names_from_outside_the_source_are_crates() {
    let manifest = "[package]\nname = 'a'\n[dependencies]\nmy-kit = { path = '../kit' }\n[dependencies.time]\nversion = '1'\n";
    assert_eq!(dependencies(manifest), ["my_kit", "time"]);
    let pieces = [
        ("use itertools::Itertools;", "itertools"),
        ("#[macro_use] extern crate text_io;", "text_io"),
        ("fn f() { my_kit::g() }", "my_kit"),
        ("use std::io; use io::Read;", ""),
        ("use std::{fmt, time}; fn g() { time::Instant::now(); }", ""),
        ("mod own { use super::*; } use own::f;", ""),
        ("use Kind::*; // use rand::Rng;\n", ""),
    ];
    let mut rng = crate::text::rng::Rng(32);
    for _ in 0..500 {
        let picked = [(); 3].map(|()| pieces[rng.below(pieces.len())]);
        let source = String::from_iter(picked.map(|piece| piece.0));
        let expected = picked.iter().map(|piece| piece.1.to_string()).filter(|it| !it.is_empty());
        let found = crates_in(&source, dependencies(manifest).into_iter());
        assert_eq!(found, BTreeSet::from_iter(expected), "{source}");
        crates_in(&rng.mutate(&source), dependencies(&rng.mutate(manifest)).into_iter());
    }
}
