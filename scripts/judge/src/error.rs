//! A fault of the call, the cases or the set-up. A solution's fault is a verdict instead.

use std::fmt::Display;
use std::path::Path;

/// The error is the message for the user: what is wrong, where, and what to type next.
pub type Result<T> = std::result::Result<T, String>;

/// How a command ends.
#[derive(Clone, Copy, PartialEq)]
pub enum Exit {
    Done = 0,
    /// The solution is at fault.
    Solution = 1,
    /// The call, the cases or the set-up are at fault.
    SetUp = 2,
}

pub trait At<T> {
    /// Puts the file that an error concerns before its message.
    fn at(self, path: impl AsRef<Path>) -> Result<T>;
}

impl<T, E: Display> At<T> for std::result::Result<T, E> {
    fn at(self, path: impl AsRef<Path>) -> Result<T> {
        self.map_err(|error| format!("{}: {error}", path.as_ref().display()))
    }
}
