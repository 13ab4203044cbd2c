//! The generator that an import writes from a Programmers statement's constraints.

use crate::sandbox::*;

const GENERATOR: &str = "testcases/programmers/1/gen.rs";

fn import(sandbox: &Sandbox, statement: &str) -> Ran {
    sandbox.feed(&["import", "programmers/1", "-"], statement).exits(0)
}

fn statement() -> String {
    fixture("reported/programmers-bounds.md")
}

/// The weights, the carts and the name that the generator prints.
fn generate(sandbox: &Sandbox, words: &[&str]) -> (Vec<usize>, usize, String) {
    let printed =
        sandbox.run(&[&["run", GENERATOR], words].concat()).exits(0).omits("warning").stdout;
    let lines: Vec<&str> = printed.lines().collect();
    let weights = lines[0].trim_matches(['[', ']']).split(", ").map(|item| item.parse().unwrap());
    (weights.collect(), lines[1].parse().unwrap(), lines[2].trim_matches('"').to_string())
}

#[test]
fn the_generator_reaches_the_stated_bounds_and_starts_small() {
    let sandbox = Sandbox::new();
    import(&sandbox, &statement()).says("wrote gen.rs from the constraints, with 1 line not");
    let text = sandbox.read(GENERATOR);
    assert!(text.starts_with("// Written from the statement, so"), "{text}");
    assert!(text.contains("these:\n    // - 가장 무거운 상자는 항상 하나입니다.\n"), "{text}");

    let (weights, carts, name) = generate(&sandbox, &["0", "max"]);
    assert_eq!((weights.len(), carts, name.len()), (200_000, 200_000, 30));
    assert!(weights.iter().all(|weight| (5..=1_000_000_000).contains(weight)));
    assert!(name.bytes().all(|letter| letter.is_ascii_lowercase()));
    assert_eq!(generate(&sandbox, &["1", "max", "descending"]).1, 100_000);
    let (weights, carts, _) = generate(&sandbox, &["7", "3"]);
    assert!(carts <= weights.len() && weights.len() <= 4);
}

#[test]
fn a_generator_of_the_users_is_never_replaced_or_joined() {
    let sandbox = Sandbox::new();
    sandbox.write("testcases/programmers/1/gen.py", "print(1)\n");
    import(&sandbox, &statement()).omits("gen.rs");
    assert!(!sandbox.has(GENERATOR));
}

#[test]
fn a_missing_bound_is_named_and_init_marks_its_guess() {
    let sandbox = Sandbox::new();
    let statement = statement().replace("- `name`의 길이 : 30 이하의 자연수\n", "");
    import(&sandbox, &statement).says("no upper bound on the length of name");
    assert!(!sandbox.has(GENERATOR));

    let ran = sandbox.run(&["stress", "--init", "programmers/1"]).exits(0);
    ran.says("marked guesses").says("Delete the first line of gen.rs").omits("line of brute.rs");
    let text = sandbox.read(GENERATOR);
    assert!(text.contains("draw.size(1..=200_000)"), "{text}");
    assert!(text.contains("of name.\n    let name_len = draw.size(1..=100);"), "{text}");
}
