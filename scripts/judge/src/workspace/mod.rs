//! The user's files: problems, suites, cases and manifests, and every write to them.

pub mod address;
pub mod case_folder;
pub mod cases;
pub mod changes;
pub mod context;
pub mod edition;
pub mod entry;
mod grading;
pub mod helpers;
pub mod judge;
pub mod manifest;
pub mod origin;
mod package_validator;
pub mod pairing;
pub mod problem;
pub mod provided;
pub mod source;
pub mod sources;
pub mod statement;
pub mod suite;
