//! One length that is equal to another, or to a parameter.

use crate::inference::bounds::Bounds;
use crate::inference::facts::{Fact, Quantity};
use crate::inference::shape::Kind;
use std::collections::HashSet;

pub fn infer(bounds: &mut Bounds) {
    let mut singles = bounds.singles();
    let is_time = |it: &Quantity| matches!(*it, Quantity::Value(field) if matches!(bounds.kind(field), Kind::Clock { .. }));
    // An empty list shows nothing of its rows.
    let is_always_seen =
        |it: &Quantity| bounds.numbers_by_example(*it).iter().all(|numbers| !numbers.is_empty());
    singles.retain(|single| !is_time(single) && is_always_seen(single));
    // Parameters first: they are what a length is most likely said to be.
    singles.sort_by_key(|single| single.is_length());
    for offset in [0, -1] {
        for &length in singles.iter().filter(|single| single.is_length()) {
            for &other in &singles {
                if may_be_equal(bounds, length, other, offset) {
                    let other = other.plus(offset);
                    let sentence =
                        format!("{} is {}", bounds.describe(length), bounds.describe_term(other));
                    bounds.add_pattern(&sentence, Fact::equal(length.plus(0), other));
                }
            }
        }
    }
}

/// Whether it is `other` plus a constant, or a constant.
pub fn is_tied(bounds: &Bounds, one: Quantity, other: Quantity) -> bool {
    let differences = &bounds.differences;
    differences.most(one, other).zip(differences.most(other, one)).is_some_and(|(a, b)| a + b == 0)
}

/// How many different values it has in the examples.
fn variety(bounds: &Bounds, quantity: Quantity) -> usize {
    HashSet::<i128>::from_iter(bounds.numbers_by_example(quantity).concat()).len()
}

fn may_be_equal(bounds: &Bounds, length: Quantity, other: Quantity, offset: i128) -> bool {
    let is_settled = is_tied(bounds, length, other)
        || [length, other].iter().any(|&it| is_tied(bounds, it, Quantity::Zero));
    let is_likely = match [length, other].map(|it| bounds.differences.high(it)) {
        [Some(high), Some(other_high)] => {
            high == other_high + offset && variety(bounds, length) >= 2
        }
        _ => offset == 0 || variety(bounds, length) >= 2,
    };
    !is_settled && (is_likely || variety(bounds, length) >= 3)
}
