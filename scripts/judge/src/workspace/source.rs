//! What the harness needs to know of a Rust source's text.

use crate::text::code;

const SOLUTION: &str = "fn solution";
/// How the line starts that parts a Programmers solution from its adapter.
const MARKER: &str = "\n// ---- adapter";

/// The part of a source that its author wrote: all of it, where there is no marker.
pub fn above_marker(source: &str) -> &str {
    source.rsplit_once(MARKER).map_or(source, |parts| parts.0)
}

/// The head of `fn solution` on one line, if the source defines it outside comments and strings.
pub fn signature(source: &str) -> Option<String> {
    let code = code::of_rust(source).split_whitespace().collect::<Vec<&str>>().join(" ");
    let is_whole = |&at: &usize| {
        let after = code[at + SOLUTION.len()..].trim_start();
        !code[..at].ends_with(code::is_in_word) && after.starts_with(['(', '<'])
    };
    let start = code.match_indices(SOLUTION).map(|found| found.0).find(is_whole)?;
    Some(code[start..].split('{').next()?.trim().replace("( ", "(").replace(", )", ")"))
}

/// Whether the source sends its own `println!` to stderr, as the adapter does.
pub fn redirects_printing(source: &str) -> bool {
    code::of_rust(source).contains("eprintln as println")
}

#[cfg(test)]
mod tests {
    use super::signature;

    #[test]
    fn only_real_code_defines_solution() {
        for source in
            ["fn solution(", "pub fn\n solution <T>(", "fn a<'a>(){'\"';}fn /* x */ solution("]
        {
            assert!(signature(source).is_some(), "{source}");
        }
        for source in [
            "// fn solution()",
            "/* /* */ fn solution() */",
            "\"\\\" fn solution(\"",
            "r#\"\" fn solution(\"#",
            "fn solution_of()",
            "fn main() { solution() }",
        ] {
            assert_eq!(signature(source), None, "{source}");
        }
        let spread = "pub fn solution(\n    a: &str, // why\n    b: usize,\n) -> i64 { 1 }";
        assert_eq!(signature(spread).unwrap(), "fn solution(a: &str, b: usize) -> i64");
    }
}
