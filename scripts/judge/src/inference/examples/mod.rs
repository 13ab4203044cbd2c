//! Finds what the constraints leave out, in what holds in every example.
//!
//! Two or three examples also agree by chance. So a pattern that makes an input illegal if it is
//! broken is kept at once, and one that would only hide bugs needs a phrase in the statement, or
//! more items than chance explains.

pub mod grids;
pub mod indexes;
pub mod lengths;
pub mod lists;
pub mod phrases;
pub mod rows;
pub mod splitting;
pub mod texts;
