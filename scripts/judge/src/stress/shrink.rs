//! Shrinks a failing input by replaying its generator with fewer and smaller choices, for as long
//! as the verdict stays. Every candidate is the generator's own output, so each is valid.

use super::choices::{self, Choice, Governed, LAYOUTS};
use super::schedule::GeneratorArgs;
use super::{GeneratedCase, StressTest};
use crate::error::{At, Result};
use crate::os::sys;
use crate::report::terminal;
use crate::text::data::Data;
use crate::verdict::{Grader, Verdict};
use crate::workspace::case_folder::{fingerprint, Fingerprint};
use std::collections::HashSet;
use std::fs;
use std::time::Instant;

/// A count bounds the work, so that a seed always gives one result. The deadline is a last resort.
const REPLAYS: usize = 3000;
/// How many fresh inputs are tried at each smaller size.
const REROLLS: usize = 60;
/// A call that drew this few choices may be drawing sizes, though it is not `size`.
const FEW: usize = 4;

struct Shrinker<'a> {
    test: &'a StressTest<'a>,
    grader: Grader,
    args: GeneratorArgs,
    best: GeneratedCase,
    choices: Vec<Choice>,
    size: u64,
    /// The fingerprints of inputs that lack the verdict.
    passed: HashSet<Fingerprint>,
    replays: usize,
    deadline: Instant,
}

pub enum Shrunk {
    Fully(GeneratedCase),
    /// Time ran out first.
    Partly(GeneratedCase),
    /// The generator takes no choices from the helper.
    Not(GeneratedCase),
}

pub fn shrink(
    test: &StressTest,
    args: GeneratorArgs,
    found: GeneratedCase,
    deadline: Instant,
) -> Result<Shrunk> {
    // An input that only just exceeds a limit would pass the next time it is run.
    let mut grader = test.grader.clone();
    match found.outcome.verdict() {
        Verdict::TimeLimit => grader.limits.cpu = grader.limits.cpu * 3 / 2,
        Verdict::MemoryLimit => grader.limits.memory = grader.limits.memory * 3 / 2,
        _ => {}
    }
    let (size, passed) = (found.input.size()?, HashSet::new());
    let mut shrinker = Shrinker {
        test,
        grader,
        args,
        best: found,
        choices: Vec::new(),
        size,
        passed,
        replays: 0,
        deadline,
    };
    shrinker.choices =
        shrinker.replay(&[], args.seed).map(|replayed| replayed.1).unwrap_or_default();
    if shrinker.choices.is_empty() {
        return Ok(Shrunk::Not(shrinker.best));
    }
    // The cheap passes go first, and any gain starts over with them.
    while shrinker.cut_sizes()
        || shrinker.clear_runs()
        || shrinker.lower_values()
        || shrinker.reroll()
    {}
    Ok(if Instant::now() < deadline {
        Shrunk::Fully(shrinker.best)
    } else {
        Shrunk::Partly(shrinker.best)
    })
}

impl Shrinker<'_> {
    fn is_spent(&self) -> bool {
        self.replays >= REPLAYS || Instant::now() >= self.deadline || sys::interrupted()
    }

    /// What the generator prints on these choices, and those it made. The seed fills any gap.
    fn replay(&mut self, choices: &[Choice], seed: u64) -> Result<(Data, Vec<Choice>)> {
        self.replays += 1;
        terminal::progress(|| format!("shrinking: {} bytes", self.size));
        let [replay, record] = [(); 2].map(|()| self.test.scratch.temporary());
        fs::write(&replay.0, choices::replay_text(choices)).at(&replay.0)?;
        let mut arguments = GeneratorArgs { seed, ..self.args }.arguments(true);
        arguments.extend([replay.0.clone().into(), record.0.clone().into()]);
        let input = self.test.generate(&arguments)?;
        Ok((input, choices::parse(&fs::read_to_string(&record.0).at(&record.0)?)))
    }

    fn adopts(&mut self, choices: &[Choice]) -> bool {
        self.adopts_with(choices, self.args.seed)
    }

    /// Keeps a candidate that is simpler and fails alike. One that breaks a helper is passed over.
    fn adopts_with(&mut self, choices: &[Choice], seed: u64) -> bool {
        !self.is_spent() && self.consider(choices, seed).unwrap_or(false)
    }

    fn consider(&mut self, choices: &[Choice], seed: u64) -> Result<bool> {
        let (input, made) = self.replay(choices, seed)?;
        let (size, print) = (input.size()?, fingerprint(input.cursor()?)?);
        let order = (size, made.len()).cmp(&(self.size, self.choices.len()));
        let distances =
            || made.iter().map(Choice::distance).cmp(self.choices.iter().map(Choice::distance));
        if order.then_with(distances).is_ge() || self.passed.contains(&print) {
            return Ok(false);
        }
        if print != fingerprint(self.best.input.cursor()?)? {
            let case = self.test.judge(input, &self.grader)?;
            if case.outcome.verdict() != self.best.outcome.verdict() {
                self.passed.insert(print);
                return Ok(false);
            }
            self.best = case;
        }
        (self.choices, self.size) = (made, size);
        Ok(true)
    }

    fn with_value(&self, at: usize, value: i128) -> Vec<Choice> {
        let mut choices = self.choices.clone();
        choices[at].value = value;
        choices
    }

    /// The choices that may count things, and could count fewer.
    fn sizes(&self) -> Vec<usize> {
        let calls = choices::by_call(&self.choices);
        let may_count = |&at: &usize| {
            let choice = self.choices[at];
            choice.value > choice.low.max(0) && (choice.is_size || calls[&choice.call].len() <= FEW)
        };
        (0..self.choices.len()).filter(may_count).collect()
    }

    /// Drops items, rows or columns from anywhere, together with their count.
    fn cut_sizes(&mut self) -> bool {
        let (mut gained, mut nth) = (false, 0);
        while let Some(&at) = self.sizes().get(nth).filter(|_| !self.is_spent()) {
            match self.cut_size(at) {
                true => gained = true,
                false => nth += 1,
            }
        }
        gained
    }

    fn cut_size(&mut self, at: usize) -> bool {
        let size = self.choices[at];
        let Ok((_, lower)) = self.replay(&self.with_value(at, size.value - 1), self.args.seed)
        else {
            return false;
        };
        let governed = Governed::learn(&self.choices, at, &lower);
        if governed.is_empty() {
            return false;
        }
        let (count, spare) = (size.value as usize, (size.value - size.low.max(0)) as usize);
        let mut step = spare.min(count.div_ceil(2));
        while step > 0 {
            for start in (0..count).step_by(step).map(|start| start.min(count - step)).rev() {
                for layout in LAYOUTS {
                    if self.is_spent() {
                        return false;
                    }
                    if governed
                        .cut(&self.choices, &(start..start + step), layout)
                        .is_some_and(|cut| self.adopts(&cut))
                    {
                        return true;
                    }
                }
            }
            step /= 2;
        }
        false
    }

    /// Sets whole runs of choices to their simplest, halving the runs' length.
    fn clear_runs(&mut self) -> bool {
        let (mut gained, mut length) = (false, self.choices.len());
        while length > 1 {
            for start in (0..self.choices.len()).step_by(length) {
                let is_plain = |choice: &Choice| choice.is_size || choice.distance() == 0;
                if self.is_spent() || self.choices.iter().skip(start).take(length).all(is_plain) {
                    continue;
                }
                let mut cleared = self.choices.clone();
                let run =
                    cleared.iter_mut().skip(start).take(length).filter(|choice| !choice.is_size);
                run.for_each(|choice| choice.value = choice.simplest());
                gained |= self.adopts(&cleared);
            }
            length /= 2;
        }
        gained
    }

    /// Moves each choice towards its simplest by bisection. Equal values move together first,
    /// since a bug may need them equal.
    fn lower_values(&mut self) -> bool {
        let (mut gained, mut at) = (false, 0);
        while at < self.choices.len() && !self.is_spent() {
            let choice = self.choices[at];
            let is_twin = |&other: &usize| self.choices[other] == choice;
            let twins: Vec<usize> = (0..self.choices.len()).filter(is_twin).take(FEW + 1).collect();
            if (2..=FEW).contains(&twins.len()) && twins[0] == at {
                gained |= self.lower(&twins);
            }
            gained |= self.lower(&[at]);
            at += 1;
        }
        gained
    }

    fn lower(&mut self, positions: &[usize]) -> bool {
        let Some(&choice) = self.choices.get(positions[0]).filter(|choice| choice.distance() > 0)
        else {
            return false;
        };
        let mut fails_at = |value: i128| {
            let mut lowered = self.choices.clone();
            positions
                .iter()
                .filter(|&&at| at < self.choices.len())
                .for_each(|&at| lowered[at].value = value);
            self.adopts(&lowered)
        };
        let (mut passing, mut failing) = (choice.simplest(), choice.value);
        if fails_at(passing) {
            return true;
        }
        while passing.abs_diff(failing) > 1 {
            let middle = (passing + failing) / 2;
            *(if fails_at(middle) { &mut failing } else { &mut passing }) = middle;
        }
        failing != choice.value
    }

    /// Draws everything afresh at a smaller size, where the bug may need another pattern.
    fn reroll(&mut self) -> bool {
        let is_size = |&at: &usize| self.choices[at].is_size;
        let sizes: Vec<usize> = self.sizes().into_iter().filter(is_size).take(FEW).collect();
        (0..REROLLS * sizes.len()).any(|number| {
            let at = sizes[number % sizes.len()];
            let Choice { value, low, .. } = self.choices[at];
            let mut smaller = self.with_value(
                at,
                low.max(value - 1 - (number / sizes.len() % 3) as i128 * value / 4),
            );
            smaller.retain(|choice| choice.is_size);
            self.adopts_with(&smaller, GeneratorArgs::of(self.args.seed, self.replays, None).seed)
        })
    }
}
