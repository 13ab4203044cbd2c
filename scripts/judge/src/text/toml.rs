//! Cuts TOML into its statements, so that a manifest can be read and edited where it stands.

use std::ops::Range;

/// A table's header, or a `key = value` with all the lines of its value.
pub struct Statement<'a> {
    /// As written, with any dots and quotes.
    pub key: &'a str,
    /// `None` for a header.
    pub value: Option<&'a str>,
    /// Its whole lines.
    pub span: Range<usize>,
}

pub fn statements(text: &str) -> Vec<Statement<'_>> {
    each_statement(text).collect()
}

fn each_statement(text: &str) -> impl Iterator<Item = Statement<'_>> {
    let mut start = 0;
    std::iter::from_fn(move || {
        while start < text.len() {
            let (code, length) = statement_lengths(&text.as_bytes()[start..], b'\n');
            let line = text[start..start + code].trim();
            let span = start..start + length;
            start = span.end;
            if line.starts_with('[') {
                return Some(Statement { key: line.trim_matches(['[', ']']), value: None, span });
            } else if let Some((key, value)) = line.split_once('=') {
                return Some(Statement { key, value: Some(value.trim()), span });
            }
        }
        None
    })
}

/// Where the first statement's code ends, and where the `separator` after it does.
fn statement_lengths(text: &[u8], separator: u8) -> (usize, usize) {
    let mut at = 0;
    let mut code = 0;
    let mut depth = 0usize;
    while let Some(&byte) = text.get(at) {
        match byte {
            _ if byte == separator && depth == 0 => return (code, at + 1),
            b'#' => {
                at += text[at..].iter().take_while(|&&byte| byte != b'\n').count();
                continue;
            }
            b'"' | b'\'' => at += string_length(&text[at..]) - 1,
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        at += 1;
        code = at;
    }
    (code, text.len())
}

fn string_length(text: &[u8]) -> usize {
    let quote = &text[..if text.starts_with(&[text[0]; 3]) { 3 } else { 1 }];
    let mut at = quote.len();
    while at < text.len() && !text[at..].starts_with(quote) {
        at += if text[at] == b'\\' && quote[0] == b'"' { 2 } else { 1 };
    }
    text.len().min(at + quote.len())
}

/// The parts of a dotted key.
pub fn path(key: &str) -> impl Iterator<Item = &str> {
    key.split('.').map(|part| part.trim().trim_matches(['"', '\''])).filter(|part| !part.is_empty())
}

/// The first value at or under a key, as written, whether headers, dots or inline tables lead to it.
/// The text after it is not read.
pub fn value<'a>(text: &'a str, wanted: &[&str]) -> Option<&'a str> {
    let mut table = Vec::new();
    for statement in each_statement(text.trim_start_matches('\u{feff}')) {
        let Some(value) = statement.value else {
            table = path(statement.key).collect();
            continue;
        };
        let key: Vec<&str> = table.iter().copied().chain(path(statement.key)).collect();
        if let Some(found) = within(&key, value, wanted) {
            return Some(found);
        }
    }
    None
}

/// The same for one `key = value`.
fn within<'a>(key: &[&str], value: &'a str, wanted: &[&str]) -> Option<&'a str> {
    if key.starts_with(wanted) {
        return Some(value);
    }
    let rest = wanted.strip_prefix(key).filter(|_| !key.is_empty())?;
    let mut members = value.strip_prefix('{')?.strip_suffix('}')?;
    while !members.is_empty() {
        let (code, length) = statement_lengths(members.as_bytes(), b',');
        let (key, value) = members[..code].split_once('=')?;
        let key: Vec<&str> = path(key).collect();
        if let Some(found) = within(&key, value.trim(), rest) {
            return Some(found);
        }
        members = &members[length..];
    }
    None
}

/// An inline table of strings from the value of this key on.
pub fn member<'a>(table: &'a str, wanted: &str) -> Option<&'a str> {
    let mut rest = table.strip_prefix('{')?;
    loop {
        let (key, value) = rest.split_once('=')?;
        if path(key.trim_start().trim_start_matches(',')).eq([wanted]) {
            return Some(value);
        }
        let value = &value[value.find(['"', '\''])?..];
        rest = value.get(string_length(value.as_bytes())..)?;
    }
}

/// The first quoted text in a value.
pub fn string(value: &str) -> Option<&str> {
    let start = value.find(['"', '\''])?;
    value[start + 1..].split(&value[start..=start]).next()
}

#[test]
fn statements_are_found_whatever_their_values_hold() {
    let mut rng = super::rng::Rng(6);
    let values =
        ["1", "\"a\\\"[#\"", "'['", "[\n[1], # ]\n]", "\"\"\"\n[[bin]]\n\"\"\"", "{ a = '}' }"];
    for _ in 0..2000 {
        let picked: Vec<&str> =
            (0..rng.below(5)).map(|_| values[rng.below(values.len())]).collect();
        let lines = picked.iter().map(|value| format!("[t] # '\r\n\nk = {value} # \"\n"));
        let text: String = lines.collect();
        let found: Vec<&str> = statements(&text).iter().filter_map(|one| one.value).collect();
        assert_eq!((found, statements(&text).len()), (picked.clone(), 2 * picked.len()));
        statements(&rng.mutate(&text));
        let alias = rng.text(&["problem", " = ", ",", "'", "\\\"", "한"], 4);
        let table = format!("{{ alias = \"{alias}\" , 'problem'='u' }}");
        assert_eq!(member(&table, "problem").and_then(string), Some("u"), "{table}");
        member(&rng.mutate(&table), "problem");
    }
}
