mod constraints;
mod patterns;
mod puzzles;

use super::*;
use crate::text::code;
use crate::text::rng::Rng;
use crate::workspace::source::parameters;

/// In an example, ` | ` parts the lines.
fn written_for(interface: Interface, constraints: &str, examples: &[&str]) -> Result<Generator> {
    let example =
        |text: &&str| Example { name: "example".into(), input: text.replace(" | ", "\n") };
    generator(&interface, constraints, &Vec::from_iter(examples.iter().map(example)))
}

fn written(signature: &str, constraints: &str, examples: &[&str]) -> Result<Generator> {
    let interface = Interface::Function(parameters(&format!("fn solution({signature})")));
    written_for(interface, constraints, examples)
}

/// Why an import would write none.
fn causes(generator: Result<Generator>) -> Vec<String> {
    generator.map_or_else(|cause| vec![cause], |generator| generator.guesses)
}

/// The statements that draw, on one line, less their types and `draw.`.
fn code_of(main: &str) -> String {
    let body = main.split_once("();\n").unwrap().1.split_once("println!").unwrap().0;
    let lines =
        body.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with("//"));
    let mut code = Vec::from_iter(lines).join(" ");
    for noise in ["let ", "draw.", "|draw| ", ": Vec<Vec<i32>>", ": Vec<i32>", ": i32", ": String"]
    {
        code = code.replace(noise, "");
    }
    code
}

fn draws(signature: &str, constraints: &str, examples: &[&str]) -> String {
    let generator = written(signature, constraints, examples).unwrap();
    assert_eq!(generator.guesses, [""; 0], "{constraints}");
    code_of(&generator.main)
}
