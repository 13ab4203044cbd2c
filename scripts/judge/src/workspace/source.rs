//! What the harness needs to know of a Rust source's text.

use crate::text::{code, outline};
use std::ops::Range;

/// How the line starts that parts a Programmers solution from its adapter.
const MARKER: &str = "\n// ---- adapter";

/// The part of a source that its author wrote: all of it, where there is no marker.
pub fn above_marker(source: &str) -> &str {
    source.rsplit_once(MARKER).map_or(source, |parts| parts.0)
}

/// Where the source defines a function, from `fn` to its closing brace. Comments and strings do
/// not count. Nor does one in a module, unless the code outside names it and has none of its own.
pub fn function(source: &str, name: &str) -> Option<Range<usize>> {
    let outer = outside_modules(source);
    if !outer.split(|symbol| !code::is_in_word(symbol)).any(|word| word == name) {
        return None;
    }
    function_in(&outer, name).or_else(|| function_in(&code::of_rust(source), name))
}

/// The source's code, with spaces in place of each module's body.
fn outside_modules(source: &str) -> String {
    let mut code = code::of_rust(source);
    for body in outline::of(source).bodies {
        code.replace_range(body.clone(), &" ".repeat(body.len()));
    }
    code
}

fn function_in(code: &str, name: &str) -> Option<Range<usize>> {
    let is_it = |&at: &usize| {
        let after = code[at + "fn".len()..].strip_prefix(char::is_whitespace);
        let after = after.and_then(|after| after.trim_start().strip_prefix(name));
        !code[..at].ends_with(code::is_in_word)
            && after.is_some_and(|after| after.trim_start().starts_with(['(', '<']))
    };
    let start = code.match_indices("fn").map(|found| found.0).find(is_it)?;
    let mut depth = 0;
    for (at, brace) in code[start..].match_indices(['{', '}']) {
        depth += if brace == "{" { 1 } else { -1 };
        if depth == 0 {
            return Some(start..start + at + 1);
        }
    }
    Some(start..code.len())
}

/// The head of `fn solution` on one line, less any `mut` before a name, which no caller sees.
pub fn signature(source: &str) -> Option<String> {
    let code = code::of_rust(&source[function(source, "solution")?]);
    let head: Vec<&str> = code.split('{').next()?.split_whitespace().collect();
    Some(
        head.join(" ")
            .replace("( ", "(")
            .replace(", )", ")")
            .replace("(mut ", "(")
            .replace(", mut ", ", "),
    )
}

#[derive(Debug, PartialEq)]
pub struct Parameter {
    pub name: String,
    /// Its type, as written.
    pub kind: String,
}

impl Parameter {
    /// Reads `name: Type`.
    pub fn parse(text: &str) -> Option<Parameter> {
        let (pattern, kind) = text.split_once(':')?;
        let name = pattern.trim().trim_start_matches("mut ").trim_start_matches("r#");
        Some(Parameter { name: name.to_string(), kind: kind.trim().to_string() })
    }

    /// Its name without the `_` that marks it as unused.
    pub fn plain_name(&self) -> &str {
        self.name.strip_prefix('_').filter(|rest| !rest.is_empty()).unwrap_or(&self.name)
    }
}

pub fn parameters(signature: &str) -> Vec<Parameter> {
    let list = signature.split_once('(').unwrap_or_default().1;
    let mut parameters = Vec::new();
    let mut start = 0;
    let mut depth = 0;
    for (at, symbol) in list.char_indices() {
        if depth == 0 && [',', ')'].contains(&symbol) {
            parameters.extend(Parameter::parse(&list[start..at]));
            start = at + 1;
        }
        match symbol {
            ')' if depth == 0 => break,
            '(' | '[' | '<' => depth += 1,
            ')' | ']' | '>' => depth -= 1,
            _ => {}
        }
    }
    parameters
}

/// Whether the source sends its own `println!` to stderr, as the adapter does.
pub fn redirects_printing(source: &str) -> bool {
    outside_modules(source).contains("eprintln as println")
}

/// Whether a module of the user's reaches for stdin or stdout by itself.
pub fn has_streams_in_module(source: &str) -> bool {
    let source = above_marker(source);
    let code = code::of_rust(source);
    let has_streams = |body: &Range<usize>| {
        let mut words = code[body.clone()].split(|symbol| !code::is_in_word(symbol));
        words.any(|word| ["stdin", "stdout"].contains(&word))
    };
    outline::of(source).bodies.iter().any(has_streams)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::rng::Rng;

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

    #[test]
    fn a_modules_function_counts_only_where_the_source_takes_it_up() {
        let module = "mod slow { pub fn solution(a: u8) {} }";
        for (rest, expected) in [
            ("fn solution(b: i8) {}", Some("fn solution(b: i8)")),
            ("use slow::solution;", Some("fn solution(a: u8)")),
            ("fn main() {}", None),
        ] {
            assert_eq!(signature(&format!("{module} {rest}")).as_deref(), expected, "{rest}");
        }
    }

    #[test]
    fn a_function_ends_at_its_own_brace() {
        let main = "fn main() { if a { \"}\" } /* 한 } */ }";
        let source = format!("// 글 fn main() {{\n{main}\nfn other() {{}}");
        assert_eq!(&source[function(&source, "main").unwrap()], main);
    }

    #[test]
    fn parameters_are_read_back_and_no_text_panics() {
        let kinds = ["i32", "&'a str", "Vec<(u8, u8)>", "[i64; 2]", "std::a::Map<u8, Vec<u8>>"];
        let mut rng = Rng(1);
        for _ in 0..500 {
            let mut source = "fn solution<'a>(".to_string();
            let mut expected = Vec::new();
            for at in 0..rng.below(4) {
                let kind = kinds[rng.below(kinds.len())].to_string();
                let before = ["", "mut ", "\n  ", "/* 한, b: u8) */"][rng.below(4)];
                source += &format!("{before}p{at}: {kind},");
                expected.push(Parameter { name: format!("p{at}"), kind });
            }
            source += ") -> (u8, u8) { (1, 2) }";
            assert_eq!(parameters(&signature(&source).unwrap()), expected, "{source}");
            parameters(&signature(&rng.mutate(&source)).unwrap_or_default());
        }
    }
}
