//! Leads a crate's paths from its own root to the module that the crate has become.

use super::files::ModuleFile;
use crate::text::code::{self, is_in_word};
use crate::text::outline::TopLevelNames;
use std::collections::HashSet;
use std::ops::Range;

/// The keyword that starts a path at the top of a program.
pub const ROOT: &str = "crate";

/// A crate's `lib.rs` that a source declares as a module.
pub struct CrateModule {
    /// That module's path from the top of the program, less the keyword.
    path: String,
    top_level: TopLevelNames,
    /// These alone end up at the top of the program.
    exported_macros: HashSet<String>,
    /// Whether the crate has no name of its own like that path's first, so that a path which starts
    /// with it can only have been written for this module.
    may_name_itself: bool,
}

impl CrateModule {
    /// `None` unless the file is a crate's root. `modules` lead to it from the top of the program.
    pub fn new(file: &ModuleFile, text: &str, modules: &[String]) -> Option<CrateModule> {
        let path = &file.path;
        let is_root = path.ends_with("src/lib.rs")
            || (path.ends_with("lib.rs") && path.with_file_name("Cargo.toml").is_file());
        let code = is_root.then(|| code_of_crate(file))?;
        let words = Vec::from_iter(code.split(|it| !is_in_word(it)).filter(|it| !it.is_empty()));
        let exports = words.split(|&word| word == "macro_export").skip(1);
        let exports =
            exports.filter_map(|rest| rest.iter().skip_while(|&&it| it != "macro_rules").nth(1));
        Some(CrateModule {
            path: modules.join("::"),
            top_level: TopLevelNames::of(text),
            exported_macros: exports.map(|name| name.to_string()).collect(),
            may_name_itself: words.windows(2).all(|two| two[1] != modules[0] || two[0] == ROOT),
        })
    }

    /// The text of one of its files, with each path from its root led to its module. So no path can
    /// reach an item of the source, whose names are `outside`.
    pub fn redirect(&self, text: &str, outside: &TopLevelNames) -> String {
        let code = code::of_rust(text);
        let mut insertions = Vec::new();
        for keyword in path_starts(text, ROOT) {
            let entries = entries(&code, keyword.end);
            let own = entries.iter().filter(|&&at| !self.stays(&code[at..], outside));
            let own = Vec::from_iter(own.map(|&at| (at, format!("{}::", self.path))));
            if own.len() == entries.len() {
                insertions.push((keyword.end, format!("::{}", self.path)));
            } else {
                insertions.extend(own);
            }
        }
        let mut text = text.to_string();
        insertions.iter().rev().for_each(|(at, path)| text.insert_str(*at, path));
        text
    }

    /// Whether the path that `rest` starts with is right as it is, from the top of the program.
    fn stays(&self, rest: &str, outside: &TopLevelNames) -> bool {
        let after = rest.trim_start_matches(is_in_word);
        let name = &rest[..rest.len() - after.len()];
        if self.may_name_itself && rest.starts_with(&format!("{}::", self.path)) {
            return true;
        }
        let is_call = after.starts_with('!') && !after.starts_with("!=");
        let may_be_item = after.starts_with("::")
            || self.top_level.names.contains(name)
            || outside.names.contains(name);
        self.exported_macros.contains(name) && (is_call || !may_be_item)
    }
}

/// That of its root and of every module under it.
fn code_of_crate(root: &ModuleFile) -> String {
    let mut code = String::new();
    let mut seen = HashSet::new();
    let mut pending = vec![root.clone()];
    while let Some(file) = pending.pop() {
        if file.path.canonicalize().is_ok_and(|real| seen.insert(real)) {
            code +=
                &(code::of_rust(&std::fs::read_to_string(&file.path).unwrap_or_default()) + "\n");
            pending.extend(file.declared());
        }
    }
    code
}

/// Where the path after a keyword starts, or each path of the `{list}` there.
fn entries(code: &str, after_keyword: usize) -> Vec<usize> {
    let next_word = |at: usize| {
        code.len() - code[at..].trim_start_matches(|it: char| it.is_whitespace() || it == ':').len()
    };
    let start = next_word(after_keyword);
    if !code[start..].starts_with('{') {
        return vec![start];
    }
    let mut entries = Vec::new();
    let mut depth = 0;
    for (at, mark) in code[start..].match_indices(['{', '}', ',']) {
        depth += i32::from(mark == "{") - i32::from(mark == "}");
        match (depth, mark) {
            (0, _) => break,
            (1, "{" | ",") => entries.push(next_word(start + at + 1)),
            _ => {}
        }
    }
    entries.retain(|&at| !code[at..].starts_with('}'));
    entries
}

/// Where a word is the first part of a path, outside comments and strings. `$crate` is `crate`.
pub fn path_starts(source: &str, word: &str) -> Vec<Range<usize>> {
    let code = code::of_rust(source);
    let starts_path = |place: &Range<usize>| {
        let before = code[..place.start].trim_end_matches('$');
        let after = code[place.end..].trim_start();
        let is_renamed = before.ends_with("use ") && after.starts_with("as ");
        !before.ends_with(is_in_word)
            && !before.ends_with("::")
            && (after.starts_with("::") || is_renamed)
    };
    code.match_indices(word).map(|(at, _)| at..at + word.len()).filter(starts_path).collect()
}

pub fn replaced(text: &str, places: &[Range<usize>], new: &str) -> String {
    let mut text = text.to_string();
    for place in places.iter().rev() {
        text.replace_range(place.clone(), new);
    }
    text
}
