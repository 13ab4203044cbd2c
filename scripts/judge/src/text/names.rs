//! A site's names for parameters, as Rust can spell them.

/// Rust's keywords, and the three names that clippy forbids.
const RESERVED: &str = "abstract as async await become box break const continue crate do dyn else \
    enum extern false final fn for gen if impl in let loop macro match mod move mut override priv \
    pub ref return self static struct super trait true try type typeof unsafe unsized use virtual \
    where while yield foo baz quux";

/// One name for each, and no two alike.
pub fn in_rust<'a>(given: impl IntoIterator<Item = &'a String>) -> Vec<String> {
    let mut names: Vec<String> = Vec::new();
    for (at, name) in given.into_iter().enumerate() {
        let mut name = snake_case(name).unwrap_or(format!("arg{}", at + 1));
        while names.contains(&name) {
            name = format!("{}_{}", name.trim_end_matches('_'), at + 1);
        }
        names.push(name);
    }
    names
}

fn snake_case(text: &str) -> Option<String> {
    let mut spaced = String::new();
    let mut previous = ' ';
    for symbol in text.chars().take(40) {
        if symbol.is_ascii_uppercase() && previous.is_ascii_lowercase() {
            spaced.push(' ');
        }
        spaced.push(if symbol.is_ascii_alphanumeric() { symbol.to_ascii_lowercase() } else { ' ' });
        previous = symbol;
    }
    let name = spaced.split_whitespace().collect::<Vec<_>>().join("_");
    let suffix = if RESERVED.split(' ').any(|word| word == name) { "_" } else { "" };
    name.starts_with(|first: char| first.is_ascii_alphabetic()).then(|| name + suffix)
}
