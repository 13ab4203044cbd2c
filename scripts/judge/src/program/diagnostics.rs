//! What rustc or clippy says under `--error-format=json`.

use crate::text::json::Json;

pub const FLAGS: [&str; 2] = ["--error-format=json", "--json=diagnostic-rendered-ansi"];

pub struct Diagnostic {
    pub is_error: bool,
    /// A lint's name, or an error's number.
    pub code: String,
    /// The line of the source that it points to.
    pub line: Option<usize>,
    pub message: String,
    /// As the compiler would print it, in colour.
    pub text: String,
}

/// A line that is not JSON, as from a wrapper or a crash, is kept as it is.
pub fn parse(output: &str) -> Vec<Diagnostic> {
    let read = |line: &str| {
        let json = Json::parse(line).unwrap_or(Json::Null);
        Diagnostic {
            is_error: json.get("level").text() == Some("error"),
            code: json.get("code").get("code").text().unwrap_or_default().to_string(),
            line: json
                .get("spans")
                .list()
                .and_then(|spans| Some(spans.first()?.get("line_start").number()? as usize)),
            message: json.get("message").text().unwrap_or_default().to_string(),
            text: json.get("rendered").text().map_or_else(|| format!("{line}\n"), str::to_string),
        }
    };
    output.lines().map(read).collect()
}

pub fn text<'a>(diagnostics: impl IntoIterator<Item = &'a Diagnostic>) -> String {
    let text: String = diagnostics.into_iter().map(|diagnostic| diagnostic.text.as_str()).collect();
    text.trim_end().to_string()
}
