//! The comments by which a written generator tells what it is unsure of. A hunt reads them back, so
//! the user withdraws one by deleting it.

/// Starts the comment above a line that would make illegal inputs.
pub const GUESS: &str = "// A guess, to be replaced:";
/// Heads a list of the statement's lines.
pub const UNREAD: &str = "// Not fully understood, so an input may break these:";
pub const UNREAD_ITEM: &str = "// - ";
/// Starts a comment that names quantities.
pub const OPEN: &str = "// Speed is not checked, for want of a sure upper bound on ";

pub fn unread_conditions(generator: &str) -> Vec<String> {
    let items = generator.lines().filter_map(|line| line.trim().strip_prefix(UNREAD_ITEM));
    items.map(String::from).collect()
}

/// Such as `the length of loads`.
pub fn open_bounds(generator: &str) -> Option<String> {
    let rest = generator.lines().find_map(|line| line.trim().strip_prefix(OPEN))?;
    Some(rest.trim_end_matches('.').to_string())
}
