//! Programmers' example table, and the starter code that gives its columns their types.

pub mod cell;
pub mod grid;
pub mod starter;
pub mod table;
