//! What rustc or clippy says under `--error-format=json`.

use crate::text::json::Json;

pub const FLAGS: [&str; 2] = ["--error-format=json", "--json=diagnostic-rendered-ansi"];

pub struct Diagnostic {
    pub is_error: bool,
    /// Whether it points into the source.
    pub has_place: bool,
    /// As the compiler would print it, in colour.
    pub text: String,
}

/// A line that is not JSON, as from a wrapper or a crash, is kept as it is.
pub fn parse(output: &str) -> Vec<Diagnostic> {
    let read = |line: &str| {
        let json = Json::parse(line).unwrap_or(Json::Null);
        Diagnostic {
            is_error: json.get("level").text() == Some("error"),
            has_place: json.get("spans").list().is_some_and(|spans| !spans.is_empty()),
            text: json.get("rendered").text().map_or_else(|| format!("{line}\n"), str::to_string),
        }
    };
    output.lines().map(read).collect()
}

pub fn text<'a>(diagnostics: impl IntoIterator<Item = &'a Diagnostic>) -> String {
    let text: String = diagnostics.into_iter().map(|diagnostic| diagnostic.text.as_str()).collect();
    text.trim_end().to_string()
}
