//! Takes problems from the browser extension Competitive Companion.

pub mod http;
