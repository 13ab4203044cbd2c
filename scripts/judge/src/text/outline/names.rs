//! The names that a source declares or imports at its top level.

use super::{code, tokens};
use std::collections::HashSet;

const ITEM_KEYWORDS: [&str; 10] =
    ["mod", "fn", "const", "static", "mut", "struct", "enum", "union", "type", "trait"];

#[derive(Default)]
pub struct TopLevelNames {
    pub names: HashSet<String>,
}

impl TopLevelNames {
    pub fn of(source: &str) -> TopLevelNames {
        let code = code::of_rust(source);
        let words: Vec<&str> = tokens(&code).iter().map(|token| token.text).collect();
        let mut found = TopLevelNames::default();
        // For each open bracket, whether it hides what it holds. A macro's may declare items.
        let mut open: Vec<bool> = Vec::new();
        for (at, &word) in words.iter().enumerate() {
            let after = &words[at + 1..];
            match word {
                "(" | "[" | "{" => open.push(!words[..at].ends_with(&["!"])),
                ")" | "]" | "}" => _ = open.pop(),
                _ if open.contains(&true) => {}
                "use" => found.add_imports(after.split(|&word| word == ";").next().unwrap_or(&[])),
                _ if ITEM_KEYWORDS.contains(&word) && !words[..at].ends_with(&["'"]) => {
                    found.add(after.first().unwrap_or(&""));
                }
                _ => {}
            }
        }
        found
    }

    /// `tree` is what stands between `use` and its semicolon.
    fn add_imports(&mut self, tree: &[&str]) {
        for (at, word) in tree.iter().enumerate() {
            match tree[at + 1..] {
                [] | ["," | "}", ..] | [":", ":", "{", "self", "," | "}", ..] => self.add(word),
                _ => {}
            }
        }
    }

    fn add(&mut self, word: &str) {
        let is_keyword = word == "self" || ITEM_KEYWORDS.contains(&word);
        if word.starts_with(code::is_in_word) && !is_keyword {
            self.names.insert(word.to_string());
        }
    }
}

#[test]
fn only_names_of_the_top_level_are_found() {
    let items: [(&str, &[&str]); 8] = [
        ("pub mod a { fn inner() {} }", &["a"]),
        ("pub const fn b(mut n: u8) { const INNER: u8 = 1; }", &["b"]),
        ("static mut C: &'static str = \"fn no()\";", &["C"]),
        ("use x::{d, y::e as f, g::{self, h}};", &["d", "f", "g", "h"]),
        ("thread_local! { static I: u8 = 1; }", &["I"]),
        ("impl J { fn new() {} } // struct No;\n", &[]),
        ("macro_rules! k { () => { struct No; } }", &[]),
        ("use ::std::io::*;", &[]),
    ];
    let mut rng = crate::text::rng::Rng(4);
    for _ in 0..500 {
        let picked = [(); 4].map(|()| items[rng.below(items.len())]);
        let source: String = picked.iter().map(|item| item.0).collect();
        let names = picked.iter().flat_map(|item| item.1).map(|name| name.to_string()).collect();
        let found = TopLevelNames::of(&source);
        assert_eq!(found.names, names, "{source}");
        TopLevelNames::of(&rng.mutate(&source));
    }
}
