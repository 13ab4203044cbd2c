//! What each judge's site gives: its problem page, and the JSON that tools make of it.

pub mod boj;
pub mod codingame;
mod codingame_game;
pub mod codingame_starter;
pub mod codingame_tests;
pub mod json;
pub mod programmers;
