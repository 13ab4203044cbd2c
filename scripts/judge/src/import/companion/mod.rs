//! Takes problems from the browser extension Competitive Companion.

mod http;
mod server;

pub use server::{bind, serve_all};
