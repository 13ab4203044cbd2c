//! Starting generators from releases that wrote no marker line, which workspaces still hold.

/// What those releases copied. No template of today may have the same words, or deleting its
/// marker would not be enough.
const COPIED: [&str; 3] = [
    r#"//! Prints one random input. Take every choice from `draw`, and a failing input shrinks by itself.
//! docs/stress.md lists what can be drawn.

use draw::Draw;

fn main() {
    let mut draw = Draw::new();
    let n = draw.size(1..=1000);
    let numbers = draw.list(n, |draw| draw.int(-1000..=1000).to_string());
    println!("{n}\n{}", numbers.join(" "));
}
"#,
    r#"//! Prints one random input: a JSON value for each argument, one to a line, which `{:?}` spells.
//! Take every choice from `draw`, and a failing input shrinks by itself. docs/stress.md lists what
//! can be drawn.

use draw::Draw;

fn main() {
    let mut draw = Draw::new();
    let n = draw.size(1..=1000);
    let numbers = draw.list(n, |draw| draw.int(-1000..=1000));
    println!("{numbers:?}");
}
"#,
    r#"//! Prints one random input for the referee. Take every choice from `draw`, and a failing input
//! shrinks by itself. docs/stress.md lists what can be drawn.

use draw::Draw;

fn main() {
    let mut draw = Draw::new();
    let bound = draw.size(1..=1000);
    println!("{bound} {}", draw.int(1..=bound));
}
"#,
];
/// In a generator that they wrote for a function, this stands above one `let` for each parameter.
const GUESSES_FOLLOW: &str = "// These bounds are guesses. Put the problem's own in their place.";
/// The value of each such `let` is made of these alone, and of closing brackets.
const GUESSES: [&str; 7] = [
    "draw.list_of(1..=100, |draw| ",
    "draw.list(3, |draw| ",
    "draw.chance(0.5)",
    "f64::from(draw.int(0..=1000)) / 10.0",
    "draw.string_of(1..=10, \"abc\")",
    "draw.int(1..=100)",
    "todo!(\"draw a value of this type\")",
];

/// White space does not count, since a formatter may have changed it.
pub fn is_starting_generator(text: &str) -> bool {
    let text = without_spaces(text.trim_start_matches('\u{feff}'));
    if let Some((_, statements)) = text.split_once(&without_spaces(GUESSES_FOLLOW)) {
        let Some((draws, _)) = statements.rsplit_once("println!") else { return false };
        return draws.trim_end_matches(';').split(";let").all(is_guess);
    }
    COPIED.iter().any(|copied| without_spaces(copied) == text)
}

fn is_guess(statement: &str) -> bool {
    let Some((_, value)) = statement.split_once('=') else { return false };
    let mut rest = value.to_string();
    for guess in GUESSES {
        rest = rest.replace(&without_spaces(guess), "");
    }
    rest.chars().all(|symbol| ['{', '}', ')'].contains(&symbol))
}

fn without_spaces(text: &str) -> String {
    text.split_whitespace().collect()
}
