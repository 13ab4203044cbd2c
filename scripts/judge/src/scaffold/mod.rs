//! Everything that writes into the user's tree.

mod changes;
pub mod limits;
mod shelf;
pub mod template;

pub use changes::Changes;
pub use shelf::{fingerprint, Fingerprint, Known, Shelf};
