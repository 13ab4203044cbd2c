//! What rustc or clippy says under `--error-format=json`.

use crate::text::json::Json;
use crate::text::source_map::{compiled_name, SourceMap};
use crate::text::visible::without_colour;

pub const FLAGS: [&str; 2] = ["--error-format=json", "--json=diagnostic-rendered-ansi"];
/// A library holds more than any one solution uses.
const UNUSED: [&str; 3] = ["dead_code", "unused_imports", "unused_macros"];
const NO_MAIN: &str = "E0601";

pub struct Diagnostic {
    pub is_error: bool,
    /// A lint's name, or an error's number.
    pub code: String,
    /// The line of the source that it points to.
    pub line: Option<usize>,
    /// The offset in the source that it points to.
    byte: Option<usize>,
    pub message: String,
    /// As the compiler would print it, in colour.
    pub text: String,
}

/// A line that is not JSON, as from a wrapper or a crash, is kept as it is.
pub fn parse(output: &str) -> Vec<Diagnostic> {
    let read = |line: &str| {
        let json = Json::parse(line).unwrap_or(Json::Null);
        let spans = json.get("spans").list().unwrap_or_default();
        let primary = spans.iter().find(|span| *span.get("is_primary") == Json::Bool(true));
        let number = |key: &str| Some(primary.or(spans.first())?.get(key).number()? as usize);
        Diagnostic {
            is_error: json.get("level").text() == Some("error"),
            code: json.get("code").get("code").text().unwrap_or_default().to_string(),
            line: number("line_start"),
            byte: number("byte_start"),
            message: json.get("message").text().unwrap_or_default().to_string(),
            text: json.get("rendered").text().map_or_else(|| format!("{line}\n"), str::to_string),
        }
    };
    output.lines().map(read).collect()
}

/// Has each name the file and the line that the user wrote, and a gap's error name its real cause.
pub fn in_own_files(mut diagnostics: Vec<Diagnostic>, map: &SourceMap) -> Vec<Diagnostic> {
    diagnostics.retain(|one| {
        let is_in_module = one.line.is_some_and(|line| map.is_in_module(line));
        one.is_error || !is_in_module || !UNUSED.contains(&one.code.as_str())
    });
    for one in &mut diagnostics {
        let byte = one.byte.filter(|_| one.is_error);
        if let Some(gap) = byte.and_then(|at| map.gaps.iter().find(|gap| gap.bytes.contains(&at))) {
            one.text = format!("error: {}\n --> {}\n\n", gap.cause, gap.place);
        } else if map.moves_lines() {
            one.text = renumbered(&one.text, map);
        }
    }
    diagnostics
}

/// An excerpt may run from one file into another, and then gets a heading for each.
fn renumbered(rendered: &str, map: &SourceMap) -> String {
    let source = compiled_name(map.place(0).file) + ":";
    let mut text = String::new();
    // The file that the last heading names, unless that is one of std's.
    let mut heading = Some(map.place(0).file);
    for line in rendered.split_inclusive('\n') {
        let plain = without_colour(line);
        let mut words = plain.split_whitespace();
        let first = words.next().unwrap_or_default();
        let is_excerpt = matches!(words.next(), Some("|" | "+" | "-" | "~"));
        if ["-->", ":::"].contains(&first) {
            let place = plain.trim_start()[first.len()..].trim_start().strip_prefix(&source);
            let number = place.and_then(|place| place.split(':').next()?.parse().ok());
            heading = number.map(|number| map.place(number).file);
        } else if first == "help:" {
            // A suggestion is for the source, even after an excerpt of std.
            heading = heading.or(Some(""));
        }
        let Some(number) = first.parse().ok().filter(|_| is_excerpt && heading.is_some()) else {
            text += &map.translate_text(line);
            continue;
        };
        let place = map.place(number);
        let width = plain.len() - plain.trim_start().len() + first.len();
        if heading.replace(place.file) != Some(place.file) {
            text += &format!("{:width$}::: {place}\n", "");
        }
        text += &with_gutter(line, first, place.line);
    }
    text
}

/// The number that starts a line comes after any colour codes, which hold digits too.
fn with_gutter(line: &str, old: &str, new: usize) -> String {
    let mut rest = line.trim_start();
    while let Some((_, after)) = rest.strip_prefix('\x1b').and_then(|code| code.split_once('m')) {
        rest = after.trim_start();
    }
    let before = &line[..line.len() - rest.len()];
    format!("{before}{new:>width$}{}", rest.strip_prefix(old).unwrap_or(rest), width = old.len())
}

/// What to show for a build that failed. Of a missing `main`, rustc names the copy that it was given.
pub fn errors(diagnostics: &[Diagnostic], path: &str) -> String {
    if !diagnostics.iter().any(|one| one.code == NO_MAIN) {
        return text(diagnostics);
    }
    let is_other = |one: &&Diagnostic| one.is_error && one.line.is_some() && one.code != NO_MAIN;
    let others = text(diagnostics.iter().filter(is_other));
    format!("error: {path} has no `fn main`\n\n{others}").trim_end().to_string()
}

pub fn text<'a>(diagnostics: impl IntoIterator<Item = &'a Diagnostic>) -> String {
    let text: String = diagnostics.into_iter().map(|diagnostic| diagnostic.text.as_str()).collect();
    text.trim_end().to_string()
}
