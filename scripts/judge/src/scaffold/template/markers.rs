//! The lines that mark a helper as ours, until the user deletes them.

use super::unmarked;
use crate::inference::remarks::GUESS;
use crate::text::data::checksum;

const STARTING: &str = "Delete this line once the file fits the problem.";
const FROM_STATEMENT: &str = "// Written from the statement";
const UNWRITTEN_BRUTE_FORCE: &str = "todo!(\"write the brute force";

/// Whether a generator or a brute force has yet to be fitted to its problem.
pub fn is_starting_file(text: &str) -> bool {
    has_starting_line(text)
        || has_unwritten_brute_force(text)
        || (is_from_statement(text) && text.contains(GUESS))
        || unmarked::is_starting_generator(text)
}

/// Whether a file has the comment line that a new starting file begins with.
pub fn has_starting_line(text: &str) -> bool {
    text.contains(STARTING)
}

fn has_unwritten_brute_force(text: &str) -> bool {
    text.lines().any(|line| line.trim_start().starts_with(UNWRITTEN_BRUTE_FORCE))
}

/// Whether a generator was written from the statement, and the user has not vouched for it.
pub fn is_from_statement(text: &str) -> bool {
    text.lines().take(3).any(|line| line.contains(FROM_STATEMENT))
}

/// Gives a starting file its marker, unless it has one, as our brute force does in its `todo!`.
pub fn mark_as_starting(code: String) -> String {
    if has_starting_line(&code) || has_unwritten_brute_force(&code) {
        return code;
    }
    format!("// A starting file, which paste does not use. {STARTING}\n{code}")
}

/// A generator that has guesses is also a starting file.
pub fn mark_as_from_statement(code: &str) -> String {
    let advice = if code.contains(GUESS) {
        format!("with guesses. {STARTING}")
    } else {
        "so its inputs may be illegal. Check it, then delete this line.".to_string()
    };
    format!("{FROM_STATEMENT}, {advice} {}\n{code}", checksum(code.bytes()))
}

/// Whether a generator from the statement is just as it was written, so that none of it is the user's.
pub fn is_as_written(text: &str) -> bool {
    let (first, code) = text.split_once('\n').unwrap_or_default();
    first.contains(FROM_STATEMENT) && first.trim_end().ends_with(&checksum(code.bytes()))
}
