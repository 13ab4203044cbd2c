//! Leads a crate's paths from its own root to the module that the crate has become.

use crate::text::code::{self, is_in_word};
use crate::text::outline::TopLevelNames;
use std::ops::Range;
use std::path::Path;

/// The keyword that starts a path at the top of a program.
pub const ROOT: &str = "crate";

/// A crate's `lib.rs` that a source declares as a module.
pub struct CrateModule {
    /// That module's path from the top of the program.
    path: String,
    top_level: TopLevelNames,
}

impl CrateModule {
    /// `None` unless the file is a crate's root. `modules` lead to it from the top of the program.
    pub fn new(file: &Path, text: &str, modules: &[String]) -> Option<CrateModule> {
        let is_root = file.ends_with("src/lib.rs")
            || (file.ends_with("lib.rs") && file.with_file_name("Cargo.toml").is_file());
        is_root.then(|| CrateModule {
            path: format!("{ROOT}::{}", modules.join("::")),
            top_level: TopLevelNames::of(text),
        })
    }

    /// The text of one of its files, with the paths to its own items changed. Any other path stays,
    /// as one to an item of the source, whose names are `outside`, or to an exported macro.
    pub fn redirect(&self, text: &str, outside: &TopLevelNames) -> String {
        let code = code::of_rust(text);
        let mut places = path_starts(text, ROOT);
        places.retain(|place| self.is_own(&code[place.end..], outside));
        replaced(text, &places, &self.path)
    }

    /// `rest` is the code that follows a path's keyword. In a `{list}`, the first name decides.
    fn is_own(&self, rest: &str, outside: &TopLevelNames) -> bool {
        let rest =
            rest.trim_start_matches(|symbol: char| symbol.is_whitespace() || ":{".contains(symbol));
        let after = rest.trim_start_matches(is_in_word);
        let name = &rest[..rest.len() - after.len()];
        let is_macro = after.starts_with('!') && !after.starts_with("!=");
        match name {
            // The root itself, or all that it holds.
            "" | "self" | "as" => true,
            _ if self.top_level.names.contains(name) => true,
            _ => self.top_level.has_glob && !is_macro && !outside.names.contains(name),
        }
    }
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
