//! Which problem a solution is for, by its path in a repository.

use crate::workspace::address;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

/// A smaller number is a level or an attempt, and a larger one a date or a modulus.
const IDS: RangeInclusive<u32> = 1000..=999_999;
/// Names that tell nothing, where an id is made of words.
const COMMON: [&str; 6] = ["main", "solution", "src", "bin", "rs", "rust"];

/// The part of a path that names its problem.
pub struct NamePart {
    /// The file, or one of its folders.
    pub place: PathBuf,
    /// More than one where it is ambiguous.
    pub ids: Vec<String>,
}

/// The file's name if that holds an id, or else the nearest folder's that does.
pub fn naming(path: &Path, has_numbers: bool) -> Option<NamePart> {
    path.ancestors().find_map(|place| {
        let name = place.file_name()?.to_string_lossy();
        let name = name.strip_suffix(".rs").unwrap_or(&name);
        if is_title_of(place.parent()?, name) {
            return None;
        }
        let ids = if has_numbers { numbers(name) } else { Vec::from_iter(words(name)) };
        (!ids.is_empty()).then(|| NamePart { place: place.to_path_buf(), ids })
    })
}

/// BaekjoonHub writes `ID. TITLE/TITLE.rs`, and a title may be a number.
fn is_title_of(folder: &Path, name: &str) -> bool {
    let folder = folder.file_name().unwrap_or_default().to_string_lossy();
    folder
        .split_once('.')
        .is_some_and(|(id, title)| !numbers(id).is_empty() && title.trim() == name)
}

/// Those of the first word that has any. What follows it is a title, as in `12100 - 2048 (Easy)`.
fn numbers(name: &str) -> Vec<String> {
    let in_word = |word: &str| {
        let runs = word.split(|symbol: char| !symbol.is_ascii_digit());
        let ids = runs.filter_map(|run| run.parse().ok()).filter(|id| IDS.contains(id));
        let mut ids: Vec<String> = ids.map(|id| id.to_string()).collect();
        ids.dedup();
        ids
    };
    name.split_whitespace().map(in_word).find(|ids| !ids.is_empty()).unwrap_or_default()
}

/// The name as an address would spell it.
fn words(name: &str) -> Option<String> {
    let name = name.to_lowercase();
    let words: Vec<&str> = name.split([' ', '_', '-']).filter(|word| !word.is_empty()).collect();
    Some(words.join("-")).filter(|id| address::is_bin_name(id) && !COMMON.contains(&id.as_str()))
}

#[test]
fn the_nearest_name_with_an_id_gives_it() {
    let ids = |path: &str, has_numbers: bool| {
        naming(path.as_ref(), has_numbers).map_or(String::new(), |naming| naming.ids.join(" "))
    };
    for (path, expected) in [
        ("01000/1001 - A - B.rs", "1001"),
        ("12000/12100 - 2048 (Easy).rs", "12100"),
        ("Gold/12100.\u{2005}2048/2048.rs", "12100"),
        ("silver5/1920/src/main2.rs", "1920"),
        ("src/bin/p02557.rs", "2557"),
        ("[BOJ] 1463번 1로 만들기.rs", "1463"),
        ("20240131_1000_v2.rs", "1000"),
        ("2024_1000.rs", "2024 1000"),
        ("day12/template.rs", ""),
    ] {
        assert_eq!(ids(path, true), expected, "{path}");
    }
    assert_eq!(ids("easy/Don't_Panic - 1/src/main.rs", false), "don't-panic-1");
    assert_eq!(ids("src/main.rs", false), "");
    let mut rng = crate::text::rng::Rng(19);
    for _ in 0..5000 {
        let path = rng.text(&["10", "007", "/", " ", ".", ".rs", "_", "가", "A", "\""], 8);
        let found = naming(path.as_ref(), rng.below(2) == 0).map_or(Vec::new(), |found| found.ids);
        assert!(found.iter().all(|id| address::is_bin_name(id)), "{path}");
    }
}
