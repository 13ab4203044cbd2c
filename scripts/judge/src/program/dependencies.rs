//! Reads the list of files that a compiler read, which gcc, clang and rustc write as a make rule.

use std::ffi::OsString;
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;

/// The files after the colon of the first rule.
pub fn parse(rules: &[u8]) -> Vec<PathBuf> {
    let mut words = vec![Vec::new()];
    let mut rest = rules;
    loop {
        let (letter, after) = match rest {
            [] | [b'\n', ..] => break,
            [b'\\', b'\n', after @ ..] | [b' ', after @ ..] => (None, after),
            [b'\\', letter @ (b' ' | b'#'), after @ ..]
            | [b'$', letter @ b'$', after @ ..]
            | [letter, after @ ..] => (Some(*letter), after),
        };
        match letter {
            Some(letter) => words.last_mut().unwrap().push(letter),
            None => words.push(Vec::new()),
        }
        rest = after;
    }
    let files = words.into_iter().skip_while(|word| !word.ends_with(b":")).skip(1);
    files.filter(|file| !file.is_empty()).map(|file| OsString::from_vec(file).into()).collect()
}

#[test]
fn any_list_of_files_is_read_back() {
    let mut rng = crate::text::rng::Rng(28);
    let pieces = [("a", "a"), ("/", "/"), (" ", "\\ "), ("#", "\\#"), ("$", "$$"), ("합", "합")];
    for _ in 0..500 {
        let mut rule = "a:\\ b/program:".to_string();
        let mut files = Vec::new();
        for _ in 0..rng.below(4) {
            rule += if rng.below(2) == 0 { " " } else { " \\\n  " };
            let mut file = String::new();
            for _ in 0..=rng.below(6) {
                let (plain, escaped) = pieces[rng.below(6)];
                file += plain;
                rule += escaped;
            }
            files.push(PathBuf::from(file));
        }
        rule += "\n\nother: rule\n";
        assert_eq!(parse(rule.as_bytes()), files, "{rule}");
    }
}
