//! All that a search has seen, before it is put into words.

use super::attempt::Attempt;
use super::coverage::Coverage;
use super::decision::Doubt;
use std::mem::discriminant;

#[derive(Default)]
pub struct Findings {
    pub coverage: Coverage,
    pub counterexample: Option<Attempt>,
    /// The first possible counterexample of each verdict and doubt. The coverage counts them all.
    pub possible: Vec<(Attempt, Doubt)>,
    /// Passes that have more to tell: the first of each kind, and every large shape.
    pub passes: Vec<Attempt>,
}

impl Findings {
    pub fn add_possible(&mut self, attempt: Attempt, doubt: Doubt) {
        let kind =
            |attempt: &Attempt, doubt: &Doubt| (attempt.outcome.verdict(), discriminant(doubt));
        if !self.possible.iter().any(|known| kind(&known.0, &known.1) == kind(&attempt, &doubt)) {
            self.possible.push((attempt, doubt));
        }
    }

    pub fn add_pass(&mut self, attempt: Attempt) {
        let kind = |it: &Attempt| {
            (it.overflow.is_some(), it.outcome.warning.is_some(), it.outvoted.clone())
        };
        let is_first = !self.passes.iter().any(|known| kind(known) == kind(&attempt));
        if is_first || attempt.input.is_large_shape() {
            self.passes.push(attempt);
        }
    }
}
