//! A generator's variable for a parameter: its name, its type, and a guess at how to draw it.

use crate::text::names;
use crate::workspace::source::Parameter;

const INTEGERS: [&str; 10] =
    ["i8", "i16", "i32", "i64", "isize", "u8", "u16", "u32", "u64", "usize"];

/// What a generator calls each parameter.
pub fn variable_names(parameters: &[Parameter]) -> Vec<String> {
    // The first name is taken.
    let draw = "draw".to_string();
    let given = parameters.iter().map(|parameter| &parameter.name);
    names::in_rust([&draw].into_iter().chain(given)).split_off(1)
}

/// The type that holds a parameter's value: `Vec<String>` for `&[&str]`.
pub fn owned(kind: &str) -> String {
    let mut kind = kind.trim().trim_start_matches('&');
    if kind.starts_with('\'') {
        kind = kind.split_once(' ').unwrap_or_default().1;
    }
    let slice_item = kind.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    match list_item(kind).or(slice_item) {
        Some(item) => format!("Vec<{}>", owned(item)),
        None if kind == "str" => "String".to_string(),
        None => kind.to_string(),
    }
}

fn list_item(kind: &str) -> Option<&str> {
    kind.strip_prefix("Vec<")?.strip_suffix('>')
}

/// An expression that draws a value. Rows have one length, as on the site they nearly always do.
pub fn drawing(kind: &str, is_outermost: bool) -> String {
    if let Some(item) = list_item(kind) {
        let call = if is_outermost { "list_of(1..=100" } else { "list(3" };
        return format!("draw.{call}, |draw| {})", drawing(item, false));
    }
    match kind {
        "bool" => "draw.chance(0.5)".to_string(),
        "f64" => "f64::from(draw.int(0..=1000)) / 10.0".to_string(),
        "String" => "draw.string_of(1..=10, \"abc\")".to_string(),
        integer if INTEGERS.contains(&integer) => "draw.int(1..=100)".to_string(),
        _ => "todo!(\"draw a value of this type\")".to_string(),
    }
}
