//! Hunts for an input that breaks a solution, and makes it small.

mod answers;
pub mod attempt;
mod choices;
pub mod helper;
pub mod hunt;
pub mod kit;
pub mod reduce;
mod schedule;
mod shrink;
