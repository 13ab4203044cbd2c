//! Builds a program, and runs it once under limits.

pub mod build;
pub mod capture;
pub mod cause;
pub mod diagnostics;
pub mod limits;
pub mod run;
