//! What a judge asks of the text that is pasted into it.

pub mod lint;
