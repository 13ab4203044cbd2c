//! What the harness needs to know of a Rust source's text.

/// How the line starts that parts a Programmers solution from its adapter.
const MARKER: &str = "\n// ---- adapter";

/// The part of a source that its author wrote: all of it, where there is no marker.
pub fn above_marker(source: &str) -> &str {
    source.rsplit_once(MARKER).map_or(source, |parts| parts.0)
}

/// Whether the source defines `fn solution`, outside comments and strings.
pub fn defines_solution(source: &str) -> bool {
    let code = code_of(source);
    let words: Vec<&str> = code
        .split(|c: char| c.is_whitespace() || c == '(' || c == '<')
        .filter(|word| !word.is_empty())
        .collect();
    let is_fn =
        |word: &str| word.rsplit(|c: char| !c.is_alphanumeric() && c != '_').next() == Some("fn");
    words.windows(2).any(|pair| pair[1] == "solution" && is_fn(pair[0]))
}

/// The source with a space in place of each comment, string and character literal.
fn code_of(source: &str) -> String {
    let (mut code, mut rest) = (String::new(), source);
    while let Some(first) = rest.chars().next() {
        let skipped = comment_length(rest).or_else(|| literal_length(rest));
        code.push(if skipped.is_some() { ' ' } else { first });
        rest = &rest[skipped.unwrap_or(first.len_utf8())..];
    }
    code
}

fn comment_length(text: &str) -> Option<usize> {
    if text.starts_with("//") {
        return Some(text.find('\n').unwrap_or(text.len()));
    }
    text.strip_prefix("/*")?;
    let (mut depth, mut at) = (1, 2);
    while depth > 0 && at < text.len() {
        match text.as_bytes()[at..] {
            [b'/', b'*', ..] => (depth, at) = (depth + 1, at + 2),
            [b'*', b'/', ..] => (depth, at) = (depth - 1, at + 2),
            _ => at += 1,
        }
    }
    Some(at)
}

fn literal_length(text: &str) -> Option<usize> {
    let mut symbols = text.char_indices();
    match symbols.next()?.1 {
        'r' => {
            let opening = text.len() - text[1..].trim_start_matches('#').len();
            let close = format!("\"{}", &text[1..opening]);
            Some(opening + 1 + text[opening..].strip_prefix('"')?.find(&close)? + close.len())
        }
        // A lone quote opens a lifetime.
        '\'' if !text.starts_with("'\\") && text.chars().nth(2) != Some('\'') => None,
        quote @ ('"' | '\'') => loop {
            match symbols.next()? {
                (_, '\\') => drop(symbols.next()),
                (at, symbol) if symbol == quote => return Some(at + 1),
                _ => {}
            }
        },
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::defines_solution;

    #[test]
    fn only_real_code_defines_solution() {
        for source in
            ["fn solution(", "pub fn\n solution <T>(", "fn a<'a>(){'\"';}fn /* x */ solution("]
        {
            assert!(defines_solution(source), "{source}");
        }
        for source in [
            "// fn solution()",
            "/* /* */ fn solution() */",
            "\"\\\" fn solution(\"",
            "r#\"\" fn solution(\"#",
            "fn solution_of()",
            "fn main() { solution() }",
        ] {
            assert!(!defines_solution(source), "{source}");
        }
    }
}
