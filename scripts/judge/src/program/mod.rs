//! Builds a program, and runs it once under limits.

pub mod build;
mod build_cache;
pub mod cache;
mod capture;
pub mod cause;
mod compiler;
#[cfg(test)]
mod compiler_tests;
mod dependencies;
pub mod diagnostics;
pub mod external;
mod installation;
pub mod interactive;
mod java;
pub mod language;
pub mod limits;
mod linked;
mod precompiled;
pub mod run;
pub mod server;
pub mod spool;
pub mod start;
