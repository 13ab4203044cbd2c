//! A judge's `Cargo.toml`: which problems it lists, and the text that lists one more.

use crate::error::{At, Result};
use crate::text::data::without_bom;

pub struct Manifest {
    text: String,
}

const METADATA: &str = "package.metadata.cargo-compete.bin";

impl Manifest {
    pub fn read(path: &str) -> Result<Manifest> {
        let bytes = std::fs::read(path).at(path)?;
        Ok(Manifest { text: std::str::from_utf8(without_bom(&bytes)).at(path)?.to_string() })
    }

    /// The tables whose text holds `word`, each from its header on. A search for one word keeps
    /// a manifest of thousands of problems from being parsed whole.
    fn tables_with<'a>(&'a self, word: &'a str) -> impl Iterator<Item = Table<'a>> {
        self.text.match_indices(word).filter_map(|(at, _)| {
            let mut start = at;
            loop {
                start = self.text[..start].rfind('\n').map_or(0, |newline| newline + 1);
                if is_header(&self.text[start..]) {
                    return Some(Table(&self.text[start..]));
                }
                start = start.checked_sub(1)?;
            }
        })
    }

    /// The name of the bin that is built from `ID.rs`.
    pub fn bin_of(&self, id: &str) -> Option<String> {
        let file = format!("{id}.rs");
        let builds_file = |table: &Table| {
            let path = table.get("path").map(|path| path.trim_start_matches("./"));
            table.header() == "bin" && path == Some(&file)
        };
        let table = self.tables_with(&file).find(builds_file)?;
        table.get("name").map(str::to_string)
    }

    pub fn has_bin(&self, bin: &str) -> bool {
        self.tables_with(bin).any(|table| table.header() == "bin" && table.get("name") == Some(bin))
    }

    /// The address that cargo-compete's entry for `bin` gives, which may be empty.
    pub fn address(&self, bin: &str) -> Option<String> {
        self.tables_with(bin).find_map(|table| {
            let header = table.header();
            if header == format!("{METADATA}.{bin}") {
                return Some(table.get("problem").unwrap_or_default().to_string());
            }
            // cargo-compete itself writes `BIN = { alias = "…", problem = "…" }`.
            let inline = table.raw(bin).filter(|_| header == METADATA)?;
            let address = inline.split_once("problem").and_then(|(_, rest)| quoted(rest));
            Some(address.unwrap_or_default().to_string())
        })
    }

    /// The manifest with whichever of a problem's two entries it lacks, if it lacks one.
    pub fn with(&self, judge: &str, id: &str, address: &str) -> Result<Option<String>> {
        let mut added = String::new();
        let listed = self.bin_of(id);
        let bin = listed.clone().unwrap_or_else(|| format!("{judge}-{id}"));
        if listed.is_none() {
            if self.has_bin(&bin) {
                return Err(format!("the bin {bin} has a path other than {id}.rs; correct it"));
            }
            // Without `test = false`, `cargo test` would build, and stop at, an unfinished problem.
            added += &format!("\n[[bin]]\nname = \"{bin}\"\npath = \"{id}.rs\"\ntest = false\n");
        }
        if self.address(&bin).is_none() {
            added += &format!("\n[{METADATA}.{bin}]\nalias = \"{id}\"\nproblem = \"{address}\"\n");
        }
        if added.is_empty() {
            return Ok(None);
        }
        if !self.text.ends_with('\n') {
            added.insert(0, '\n');
        }
        if self.text.contains("\r\n") {
            added = added.replace('\n', "\r\n");
        }
        Ok(Some(self.text.clone() + &added))
    }
}

/// A manifest's text from one table's header on.
struct Table<'a>(&'a str);

impl<'a> Table<'a> {
    fn header(&self) -> String {
        let header = self.0.split(']').next().unwrap_or_default();
        header.replace(['[', '"', '\'', ' ', '\t'], "")
    }

    fn raw(&self, key: &str) -> Option<&'a str> {
        let lines = self.0.lines().skip(1).take_while(|line| !is_header(line));
        let mut pairs = lines.filter_map(|line| line.split_once('='));
        pairs.find(|pair| pair.0.trim().trim_matches(['"', '\'']) == key).map(|pair| pair.1)
    }

    fn get(&self, key: &str) -> Option<&'a str> {
        quoted(self.raw(key)?)
    }
}

fn is_header(line: &str) -> bool {
    line.trim_start_matches([' ', '\t']).starts_with('[')
}

fn quoted(text: &str) -> Option<&str> {
    text.split(['"', '\'']).nth(1)
}

#[cfg(test)]
mod tests {
    use super::Manifest;

    fn manifest(text: &str) -> Manifest {
        Manifest { text: text.to_string() }
    }

    #[test]
    fn an_id_is_matched_whole_and_never_in_a_comment() {
        let listed =
            manifest("[[bin]] # x\r\nname='boj-11'\r\n path = './11.rs'\r\n# path = \"2.rs\"\r\n");
        assert_eq!(listed.bin_of("11").as_deref(), Some("boj-11"));
        assert_eq!(listed.bin_of("1"), None);
        assert_eq!(listed.bin_of("2"), None);
    }

    #[test]
    fn only_what_is_missing_is_added() {
        let once = manifest("[package]").with("boj", "1", "url").unwrap().unwrap();
        assert!(once.starts_with("[package]\n\n[[bin]]\n"));
        assert_eq!(manifest(&once).address("boj-1").as_deref(), Some("url"));
        assert_eq!(manifest(&once).with("boj", "1", "other"), Ok(None));

        let inline =
            "[package.metadata.cargo-compete.bin]\nboj-1 = { alias = \"1\", problem = \"u\" }\n";
        let completed = manifest(inline).with("boj", "1", "url").unwrap().unwrap();
        assert!(completed.ends_with("test = false\n"));
        assert_eq!(manifest(&completed).address("boj-1").as_deref(), Some("u"));
    }

    #[test]
    fn a_taken_bin_name_is_refused() {
        let taken = manifest("[[bin]]\nname = \"boj-1\"\npath = \"one.rs\"\n");
        assert!(taken.with("boj", "1", "url").unwrap_err().contains("boj-1"));
    }
}
