//! Cases that come as files: a folder, a zip, a suite or a contest's package.

pub mod flags;
pub mod folder;
pub mod package;
pub mod pairs;
pub mod polygon;
pub mod suite;
pub mod zip;
