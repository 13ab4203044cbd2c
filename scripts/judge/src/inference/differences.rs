//! Bounds of the form `a ≤ b + 3`, with all that follows from them. Whatever values are drawn
//! within these, in any order, the remaining quantities still have a value left.

use super::facts::{Quantity, Term};
use std::collections::HashMap;

#[derive(Clone, Default)]
pub struct Differences {
    quantities: Vec<Quantity>,
    /// The most by which the first can exceed the second.
    most: HashMap<(Quantity, Quantity), i128>,
    pub is_contradictory: bool,
}

impl Differences {
    /// The most by which `one` can exceed `other`.
    pub fn most(&self, one: Quantity, other: Quantity) -> Option<i128> {
        if one == other {
            return Some(0);
        }
        self.most.get(&(one, other)).copied()
    }

    pub fn high(&self, quantity: Quantity) -> Option<i128> {
        self.most(quantity, Quantity::Zero)
    }

    pub fn low(&self, quantity: Quantity) -> Option<i128> {
        self.most(Quantity::Zero, quantity).map(|most| -most)
    }

    /// Its value, if it has only one.
    pub fn fixed(&self, quantity: Quantity) -> Option<i128> {
        self.low(quantity).filter(|&low| self.high(quantity) == Some(low))
    }

    /// Adds that `lesser ≤ greater`.
    pub fn add(&mut self, lesser: Term, greater: Term) {
        let most = greater.offset - lesser.offset;
        let (lesser, greater) = (lesser.quantity, greater.quantity);
        if self.most(greater, lesser).is_some_and(|back| back + most < 0) {
            self.is_contradictory = true;
            return;
        }
        if self.most(lesser, greater).is_some_and(|known| known <= most) {
            return;
        }
        for quantity in [lesser, greater] {
            if !self.quantities.contains(&quantity) {
                self.quantities.push(quantity);
            }
        }
        for &one in &self.quantities {
            let Some(before) = self.most(one, lesser) else { continue };
            for &other in &self.quantities {
                let Some(after) = self.most(greater, other) else { continue };
                let through = before + most + after;
                let known = self.most.entry((one, other)).or_insert(through);
                *known = through.min(*known);
            }
        }
    }
}
