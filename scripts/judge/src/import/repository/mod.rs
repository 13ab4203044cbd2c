//! Somebody's folder of solutions: which problem each file is for.

pub mod identify;
mod needs;
pub mod own_solutions;
mod path_id;

#[derive(Clone, Copy, PartialEq)]
pub enum Reason {
    NoSolution,
    NoId,
    Ambiguous,
    Other,
}

/// Why a file is not taken for a problem's solution.
pub struct Refusal {
    pub reason: Reason,
    pub cause: String,
}

pub type OrRefusal<T> = std::result::Result<T, Refusal>;

impl Refusal {
    pub fn new(reason: Reason, cause: String) -> Refusal {
        Refusal { reason, cause }
    }
}
