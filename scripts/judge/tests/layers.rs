//! The layer table of `docs/architecture.md` is the crate's listing, and no import points up it.

use std::fs;
use std::path::{Path, PathBuf};

const CRATE: &str = env!("CARGO_MANIFEST_DIR");

/// The modules of each row, from the top.
fn layers() -> Vec<Vec<String>> {
    let page = fs::read_to_string(Path::new(CRATE).join("../../docs/architecture.md")).unwrap();
    let table = page.lines().skip_while(|line| !line.starts_with("| Layer |")).skip(2);
    let cells = table.map_while(|row| row.split('|').nth(1));
    let name = |name: &str| name.trim_matches([' ', '`', '/']).to_string();
    cells.map(|cell| cell.split(',').map(name).collect()).collect()
}

fn files(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_path_buf()],
    }
}

#[test]
fn a_layer_uses_only_those_below_it() {
    let (layers, source) = (layers(), Path::new(CRATE).join("src"));
    let row = |name: &str| layers.iter().position(|row| row.iter().any(|module| module == name));
    let mut seen = Vec::new();
    for file in files(&source).iter().filter(|file| !file.ends_with("src/main.rs")) {
        let within = file.strip_prefix(&source).unwrap();
        let own = within.iter().next().unwrap().to_str().unwrap().trim_end_matches(".rs");
        assert!(row(own).is_some(), "{own} is not in the table");
        seen.push(own.to_string());
        let text = fs::read_to_string(file).unwrap();
        for path in text.split("crate::").skip(1) {
            let used = path.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap();
            assert!(used == own || row(used) > row(own), "{within:?} uses crate::{used}");
        }
        // `super` must not lead out of the layer, where the check above would not follow.
        let depth = within.iter().count() - usize::from(within.ends_with("mod.rs"));
        let code = text.split("mod tests {").next().unwrap();
        assert!(!code.contains(&"super::".repeat(depth)), "{within:?} leaves its layer by super");
    }
    assert!(layers.concat().iter().all(|module| seen.contains(module)), "{layers:?}");
}
