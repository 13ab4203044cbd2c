//! Hunts for an input that breaks a solution, and makes it small.

mod choices;
pub mod helpers;
pub mod hunt;
mod schedule;
pub mod shrink;

use crate::error::Result;
use crate::os::scratch::Scratch;
use crate::program::start::Program;
use crate::text::data::Data;
use crate::verdict::{Grader, Outcome};
use helpers::Helper;
use std::ffi::OsString;

/// The programs of one stress test.
pub struct StressTest<'a> {
    pub generator: Helper,
    pub brute: Option<Helper>,
    pub solution: Program,
    pub grader: Grader,
    pub scratch: &'a Scratch,
}

/// One input, judged.
pub struct GeneratedCase {
    pub input: Data,
    pub answer: Option<Data>,
    pub outcome: Outcome,
}

impl StressTest<'_> {
    fn generate(&self, arguments: &[OsString]) -> Result<Data> {
        self.generator.run(arguments, &Data::Memory(Vec::new()), &self.grader.limits, self.scratch)
    }

    pub fn judge(&self, input: Data, grader: &Grader) -> Result<GeneratedCase> {
        // One file serves both programs.
        let input = if input.path().is_some() {
            input
        } else {
            Data::Spooled(input.to_file(self.scratch)?)
        };
        let answer = self
            .brute
            .as_ref()
            .map(|brute| brute.answer(&input, grader, self.scratch))
            .transpose()?;
        let outcome = match &answer {
            Some(answer) => grader.grade(&self.solution, &input, Some(answer), self.scratch)?,
            None => grader.grade_alone(&self.solution, &input, self.scratch)?,
        };
        Ok(GeneratedCase { input, answer, outcome })
    }
}
