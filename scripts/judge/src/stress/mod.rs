//! Hunts for an input that breaks a solution, and makes it small.

mod choices;
pub mod helpers;
pub mod hunt;
mod schedule;
pub mod shrink;

use crate::data::Data;
use crate::error::Result;
use crate::run::Program;
use crate::scratch::Scratch;
use crate::verdict::{Outcome, Terms};
use helpers::Helper;
use std::ffi::OsString;

/// The programs of one stress test.
pub struct Rig<'a> {
    pub generator: Helper,
    pub brute: Option<Helper>,
    pub solution: Program,
    pub terms: Terms,
    pub scratch: &'a Scratch,
}

/// One input, judged.
pub struct Attempt {
    pub input: Data,
    pub answer: Option<Data>,
    pub outcome: Outcome,
}

impl Rig<'_> {
    fn generate(&self, arguments: &[OsString]) -> Result<Data> {
        self.generator.run(
            arguments,
            &Data::Memory(Vec::new()),
            self.terms.limits.stack,
            self.scratch,
        )
    }

    pub fn judge(&self, input: Data, terms: &Terms) -> Result<Attempt> {
        let answer = self
            .brute
            .as_ref()
            .map(|brute| brute.answer(&input, terms, self.scratch))
            .transpose()?;
        let outcome = terms.judge(&self.solution, &input, answer.as_ref(), self.scratch)?;
        Ok(Attempt { input, answer, outcome })
    }
}
