//! The generator and the brute force that `scripts/stress --init` writes.

use super::files;
use crate::constraints;
use crate::constraints::variables::{drawing, owned, variable_names};
use crate::error::Result;
use crate::workspace::source::{self, Parameter};

/// The templates that a release copied as they were. Their text must stay, for `is_untouched`.
const RELEASED: [&str; 4] = ["gen.rs", "gen-function.rs", "gen-referee.rs", "brute.rs"];
const FROM_STATEMENT: &str = "// Written from the statement.";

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

/// The text of a `gen.rs` around the `main` that was written from a statement's constraints.
pub fn generator_from_statement(main: &str) -> Result<String> {
    let code = with_function("gen-function.rs", "main", main)?;
    let marker =
        format!("{FROM_STATEMENT} Delete this line once checked, and a failure will stop paste.");
    Ok(format!("{marker}\n{code}"))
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
    let stated = constraints::generator(constraints, &drawn_parameters(text));
    if !stated.gaps.is_empty() {
        starts.extend(stated.main.as_deref().map(generator_from_statement));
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
fn with_function(template: &str, name: &str, function: &str) -> Result<String> {
    let mut text = files::read(template)?;
    if let Some(place) = source::function(&text, name) {
        text.replace_range(place, function);
    }
    Ok(text)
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
    fn only_an_unedited_generator_with_guesses_is_untouched() {
        let stated = "1 ≤ n ≤ 7";
        for (signature, has_guesses) in [("(n: u8, k: u8)", true), ("(n: u8)", false)] {
            let main = constraints::generator(stated, &source::parameters(signature)).main;
            let text = generator_from_statement(&main.unwrap()).unwrap();
            assert_eq!(is_untouched(&text, "gen", SOLUTION, stated, true, false), has_guesses);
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
