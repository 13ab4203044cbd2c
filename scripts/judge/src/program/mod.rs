//! Builds a program, and runs it once under limits.

pub mod build;
mod capture;
pub mod cause;
pub mod diagnostics;
pub mod foreign;
pub mod limits;
pub mod run;
pub mod spool;
pub mod start;
pub mod talker;
