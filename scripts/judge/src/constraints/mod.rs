//! A generator from the constraints of a Programmers statement. A bound is right or absent: only
//! regular forms are read, and whatever is then left open is reported as a gap.
//!
//! `reader` turns the text into `facts`, `bounds` gives each quantity its range, and `writer`
//! turns those into Rust.

mod bounds;
mod choices;
mod clause;
mod conditions;
mod differences;
mod facts;
mod layout;
mod places;
mod ranges;
mod reader;
mod scanner;
pub mod variables;
mod writer;

use crate::text::data::Data;
use crate::workspace::source::Parameter;
use bounds::Bounds;
use facts::Shape;
use std::path::Path;

pub use writer::GUESS;

/// Beside a problem's cases, for `scripts/stress --init`.
pub const FILE: &str = "constraints.md";
/// In bytes. The longest of the site's are about a third of this.
pub const MAX_SIZE: usize = 16_000;
pub const ADVICE: &str =
    "Check its bounds, then delete its first line. Until then, some failures on its inputs are only warnings.";
const MAX_PARAMETERS: usize = 32;

/// What the constraints come to.
pub struct Generator {
    /// Its `fn main`, with a guess for each gap. `None` if they give no bound to keep.
    pub main: Option<String>,
    /// What they leave open, such as `no upper bound on n`.
    pub gaps: Vec<String>,
    /// How many lines were not understood in full.
    pub unread: usize,
}

/// The constraints that an import kept in a problem's folder, or else nothing.
pub fn stored(folder: &Path) -> String {
    let bytes = Data::Case(folder.join(FILE)).start(MAX_SIZE as u64 + 1).unwrap_or_default();
    String::from_utf8_lossy(&bytes).into_owned()
}

pub fn generator(constraints: &str, parameters: &[Parameter]) -> Generator {
    let refused =
        |reason: &str| Generator { main: None, gaps: vec![reason.to_string()], unread: 0 };
    if constraints.len() > MAX_SIZE {
        return refused("the constraints are over 16 KB long");
    }
    if !(1..=MAX_PARAMETERS).contains(&parameters.len()) {
        return refused("`solution` must have from 1 to 32 parameters");
    }
    let named = variables::variable_names(parameters).into_iter().zip(parameters);
    let shapes: Vec<Shape> = named
        .map(|(name, parameter)| Shape::new(name, variables::owned(&parameter.kind)))
        .collect();
    let bounds = Bounds::of(&shapes, reader::read(constraints, &shapes));
    let mut gaps: Vec<String> = bounds.gaps.iter().map(|gap| gap.reason.clone()).collect();
    let unread = bounds.constraints.iter().filter(|one| !one.is_understood).count();
    if bounds.differences.is_contradictory {
        if gaps.is_empty() {
            gaps.push("the bounds contradict each other".to_string());
        }
        return Generator { main: None, gaps, unread };
    }
    if !gaps.is_empty() && bounds.constraints.iter().all(|one| one.facts.is_empty()) {
        return Generator { main: None, gaps, unread };
    }
    Generator { main: Some(writer::main_function(&bounds)), gaps, unread }
}

#[cfg(test)]
mod tests;
