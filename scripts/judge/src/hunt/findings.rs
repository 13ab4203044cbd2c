//! All that a search has seen, before it is put into words.

use super::attempt::Attempt;
use super::coverage::Coverage;

#[derive(Default)]
pub struct Findings {
    pub coverage: Coverage,
    pub counterexample: Option<Attempt>,
    /// Its number among the random inputs, if it is one.
    pub number: Option<usize>,
    /// The first possible counterexample of each verdict and doubt. The coverage counts them all.
    pub possible: Vec<Attempt>,
    /// Passes that have more to tell: the first of each kind, and every large shape.
    pub passes: Vec<Attempt>,
}

impl Findings {
    pub fn add_possible(&mut self, attempt: Attempt) {
        let kind = |it: &Attempt| (it.outcome.verdict(), it.doubt.as_ref().map(|doubt| doubt.kind));
        if !self.possible.iter().any(|known| kind(known) == kind(&attempt)) {
            self.possible.push(attempt);
        }
    }

    pub fn add_pass(&mut self, attempt: Attempt) {
        let dissenters = |it: &Attempt| it.vote.as_ref().map(|vote| vote.dissenters.clone());
        let kind = |it: &Attempt| (it.overflow.is_some(), it.warning().is_some(), dissenters(it));
        let is_first = !self.passes.iter().any(|known| kind(known) == kind(&attempt));
        if is_first || attempt.input.is_large_shape() {
            self.passes.push(attempt);
        }
    }
}
