//! The generator and the brute force that `scripts/stress --init` writes.

use super::{constraints, files, names};
use crate::error::Result;
use crate::workspace::source::{self, Parameter};

/// The templates that a release copied as they were. Their text must stay, for `is_untouched`.
const RELEASED: [&str; 4] = ["gen.rs", "gen-function.rs", "gen-referee.rs", "brute.rs"];
pub const FROM_STATEMENT: &str = "// Written from the statement.";
const INTEGERS: [&str; 10] =
    ["i8", "i16", "i32", "i64", "isize", "u8", "u16", "u32", "u64", "usize"];

/// Whether a generator still has the first line that says it was written from the statement.
pub fn is_from_statement(generator: &str) -> bool {
    generator.lines().take(3).any(|line| line.contains(FROM_STATEMENT))
}

/// The text of a new `gen.rs` or `brute.rs`, by its stem, for the problem that has this solution.
pub fn starting_helper(
    stem: &str,
    solution: &str,
    is_function: bool,
    is_interactive: bool,
) -> Result<String> {
    if is_interactive && stem == "gen" {
        return files::read("gen-referee.rs");
    }
    match source::signature(solution).filter(|_| is_function) {
        None => files::read(&format!("{stem}.rs")),
        Some(signature) if stem == "gen" => generator(&source::parameters(&signature)),
        Some(signature) => brute_force(&signature),
    }
}

/// Whether a helper is still as `--init` wrote it, white space aside. The solution's signature may
/// have changed since, so the helper is also held against what its own parameters would give.
/// A generator that owes all its bounds to the statement's constraints is no starting file.
pub fn is_untouched(
    text: &str,
    stem: &str,
    solution: &str,
    constraints: &str,
    is_function: bool,
    is_interactive: bool,
) -> bool {
    let mut starts = Vec::from(RELEASED.map(files::shipped));
    starts.push(starting_helper(stem, solution, is_function, is_interactive));
    starts.push(match source::signature(text) {
        Some(signature) => brute_force(&signature),
        None => generator(&drawn_parameters(text)),
    });
    if let Ok(stated) = constraints::generator(constraints, &drawn_parameters(text)) {
        starts.extend(stated.text.filter(|_| !stated.gaps.is_empty()).map(Ok));
    }
    let words = text.trim_start_matches('\u{feff}').split_whitespace();
    starts.iter().flatten().any(|start| start.split_whitespace().eq(words.clone()))
}

/// A function that is yet to be written. Naming its parameters keeps them from being called unused.
pub fn unwritten(signature: &str, remark: &str) -> String {
    let parameters = source::parameters(signature);
    let is_name = |name: &&str| name.starts_with(char::is_alphabetic);
    let names = parameters.iter().map(|parameter| parameter.name.as_str()).filter(is_name);
    let shown: Vec<String> = names.map(|name| format!("{{{name}:?}}")).collect();
    format!("{signature} {{\n    todo!(\"{remark}{}\")\n}}", shown.join(" "))
}

fn brute_force(signature: &str) -> Result<String> {
    let solution = unwritten(signature, "write the brute force for ");
    with_function("brute-function.rs", "solution", &solution)
}

/// What a generator calls each parameter.
pub fn variable_names(parameters: &[Parameter]) -> Vec<String> {
    // The first name is taken.
    let draw = "draw".to_string();
    let given = parameters.iter().map(|parameter| &parameter.name);
    names::in_rust([&draw].into_iter().chain(given)).split_off(1)
}

fn generator(parameters: &[Parameter]) -> Result<String> {
    let names = variable_names(parameters);
    let mut main = "fn main() {\n    let mut draw = Draw::new();\n".to_string();
    main += "    // These bounds are guesses. Put the problem's own in their place.\n";
    for (name, parameter) in names.iter().zip(parameters) {
        let kind = owned(&parameter.kind);
        main += &format!("    let {name}: {kind} = {};\n", drawing(&kind, true));
    }
    let shown: Vec<String> = names.iter().map(|name| format!("{{{name}:?}}")).collect();
    main += &format!("    println!(\"{}\");\n}}", shown.join("\\n"));
    with_function("gen-function.rs", "main", &main)
}

/// The parameters that a generator was written for, if we wrote it: the variables that it prints.
fn drawn_parameters(generator: &str) -> Vec<Parameter> {
    let variable =
        |line: &str| Parameter::parse(line.trim().strip_prefix("let ")?.split_once(" =")?.0);
    let printing: String =
        generator.lines().filter(|line| line.trim().starts_with("println!")).collect();
    let place = |variable: &Parameter| printing.find(&format!("{{{}:?}}", variable.name));
    let mut parameters: Vec<Parameter> = generator.lines().filter_map(variable).collect();
    parameters.retain(|variable| place(variable).is_some());
    parameters.sort_by_key(place);
    parameters
}

/// A template, with one of its functions replaced if it has it.
pub fn with_function(template: &str, name: &str, function: &str) -> Result<String> {
    let mut text = files::read(template)?;
    if let Some(place) = source::function(&text, name) {
        text.replace_range(place, function);
    }
    Ok(text)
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

#[cfg(test)]
mod tests {
    use super::*;

    const SOLUTION: &str =
        "fn solution<'a>(mut n: u8, draw: &[&'a str], rows: &Vec<Vec<f64>>, _: bool) -> i64 { 1 }";

    #[test]
    fn a_generator_has_a_line_for_each_parameter() {
        let text = starting_helper("gen", SOLUTION, true, false).unwrap();
        let expected = r#"
    let n: u8 = draw.int(1..=100);
    let draw_3: Vec<String> = draw.list_of(1..=100, |draw| draw.string_of(1..=10, "abc"));
    let rows: Vec<Vec<f64>> = draw.list_of(1..=100, |draw| draw.list(3, |draw| f64::from(draw.int(0..=1000)) / 10.0));
    let arg5: bool = draw.chance(0.5);
    println!("{n:?}\n{draw_3:?}\n{rows:?}\n{arg5:?}");
}
"#;
        assert!(text.ends_with(expected), "{text}");
    }

    #[test]
    fn a_brute_force_starts_as_only_the_function() {
        let text = starting_helper("brute", SOLUTION, true, false).unwrap();
        assert_eq!(source::signature(&text), source::signature(SOLUTION));
        assert_eq!(source::function(&text, "main"), None);
    }

    #[test]
    fn a_helper_is_untouched_until_a_word_of_it_changes() {
        for (stem, is_function, is_interactive, word) in [
            ("gen", false, false, "1000"),
            ("gen", false, true, "1000"),
            ("gen", true, false, "abc"),
            ("brute", false, false, "todo"),
            ("brute", true, false, "todo"),
        ] {
            let text = starting_helper(stem, SOLUTION, is_function, is_interactive).unwrap();
            for solution in [SOLUTION, "fn solution(changed: i32) {}"] {
                let is = |text: &str| {
                    is_untouched(text, stem, solution, "", is_function, is_interactive)
                };
                assert!(
                    is(&text) && is(&format!("\u{feff}{}", text.replace('\n', "\r\n"))),
                    "{text}"
                );
                assert!(!is(&text.replacen(word, "7", 1)), "{text}");
            }
        }
    }

    #[test]
    fn what_a_release_wrote_is_untouched() {
        for (stem, text) in [
            ("gen", include_str!("../../../tests/fixtures/stress/released/gen.rs")),
            ("gen", include_str!("../../../tests/fixtures/stress/released/gen-function.rs")),
            ("gen", include_str!("../../../tests/fixtures/stress/released/gen-referee.rs")),
            ("brute", include_str!("../../../tests/fixtures/stress/released/brute.rs")),
        ] {
            assert!(is_untouched(text, stem, SOLUTION, "", true, false), "{text}");
        }
    }
}
