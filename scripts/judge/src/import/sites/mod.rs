//! What each judge's site gives: its problem page, and the JSON that tools make of it.

pub mod boj;
pub mod codingame;
pub mod json;
pub mod programmers;
