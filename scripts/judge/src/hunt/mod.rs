//! Hunts for an input that breaks a solution, and makes it small.

mod answers;
pub mod attempt;
pub mod automatic;
pub mod basis;
mod choices;
pub mod find;
pub mod helper;
pub mod javascript;
pub mod kept;
pub mod kit;
pub mod reduce;
mod schedule;
pub mod search;
mod shrink;
pub mod summary;
