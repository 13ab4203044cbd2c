//! Numbers that are indexes: they stay within a parameter, or within a length.

use super::lengths::is_tied;
use crate::inference::bounds::Bounds;
use crate::inference::facts::{Fact, Field, Quantity, Term};
use crate::inference::shape::Kind;
use std::collections::HashSet;

/// Binds the numbers that reach a size's last index in half of the examples.
pub fn infer_sure(bounds: &mut Bounds) {
    for (field, size) in candidates(bounds) {
        let fields = with_other_end(bounds, field, size);
        let reaches = |(top, size): &(i128, i128)| *top >= size - 1;
        let is_reached = fields.iter().any(|&field| mostly(bounds, field, size, reaches));
        // Where the statement has a bound of its own for it, this takes three different sizes.
        let reached: HashSet<_> =
            tops(bounds, field, size).into_iter().filter(reaches).map(|it| it.1).collect();
        if is_reached && (!bounds.is_stated_above(Quantity::Value(field)) || reached.len() >= 3) {
            bind(bounds, field, size);
        }
    }
}

/// Binds what still has no bound. A number that stays far below the size may be a code of its own,
/// so it also keeps to the examples' range.
pub fn infer_likely(bounds: &mut Bounds) {
    for (field, size) in candidates(bounds) {
        let value = Quantity::Value(field);
        if bounds.differences.high(value).is_some() {
            continue;
        }
        bind(bounds, field, size);
        let follows = mostly(bounds, field, size, |(top, size)| 2 * top >= *size);
        if let Some((_, high)) = bounds.seen(value).filter(|_| !follows) {
            let sentence = format!("{} is at most {high}", bounds.describe(value));
            bounds.add_pattern(&sentence, vec![Fact::AtMost(value.plus(0), Term::constant(high))]);
            bounds.open.push(value);
        }
    }
}

/// Each field that has no bound of this kind yet, with the tightest size that it stays within.
fn candidates(bounds: &Bounds) -> Vec<(Field, Quantity)> {
    let singles = bounds.singles();
    let mut candidates = Vec::new();
    for field in bounds.fields().into_iter().filter(|&field| bounds.kind(field).is_number()) {
        let value = Quantity::Value(field);
        let others = || singles.iter().copied().filter(|&single| single != value);
        let is_related = |fact: &Fact| match *fact {
            Fact::AtMost(lesser, greater) => {
                lesser.quantity == value && others().any(|single| single == greater.quantity)
            }
            _ => false,
        };
        let is_size = others().any(|single| is_tied(bounds, value, single))
            || candidates.iter().any(|&(_, size)| size == value);
        let is_flag =
            bounds.seen(value).is_none_or(|(_, most)| most <= 1 && !bounds.is_single(value));
        if is_size || is_flag || bounds.facts().any(is_related) {
            continue;
        }
        let sizes = others().filter(|&size| stays_within(bounds, field, size));
        let slack = |&size: &Quantity| {
            let slack: i128 = tops(bounds, field, size).iter().map(|(top, size)| size - top).sum();
            (size.parameter() == Some(field.parameter), slack, size.is_length())
        };
        candidates.extend(sizes.min_by_key(slack).map(|size| (field, size)));
    }
    candidates
}

fn stays_within(bounds: &Bounds, field: Field, size: Quantity) -> bool {
    let is_time = |field: Field| matches!(bounds.kind(field), Kind::Clock { .. });
    let is_size_time = matches!(size, Quantity::Value(size) if is_time(size));
    let facts = Fact::between(Term::constant(0), Quantity::Value(field), size.plus(0));
    is_time(field) == is_size_time && bounds.holds(&facts)
}

/// A field's greatest value in each example, with the size there.
fn tops(bounds: &Bounds, field: Field, size: Quantity) -> Vec<(i128, i128)> {
    let tops = bounds.examples.iter().filter_map(|example| {
        let [top, size] =
            [Quantity::Value(field), size].map(|it| example.numbers(it).into_iter().max());
        top.zip(size)
    });
    tops.collect()
}

fn mostly(
    bounds: &Bounds,
    field: Field,
    size: Quantity,
    holds: impl Fn(&(i128, i128)) -> bool,
) -> bool {
    let tops = tops(bounds, field, size);
    2 * tops.iter().filter(|top| holds(top)).count() >= tops.len()
}

/// The two ends of an edge are numbered alike, though only one may show how.
fn with_other_end(bounds: &Bounds, field: Field, size: Quantity) -> Vec<Field> {
    let other = field.column.filter(|&column| column < 2).map(|column| 1 - column);
    let other = other.map(|column| Field::column(field.parameter, column));
    let is_alike =
        |&other: &Field| bounds.kind(other).is_number() && stays_within(bounds, other, size);
    other.filter(is_alike).into_iter().chain([field]).collect()
}

/// Where the examples do not show whether it counts from 0 or from 1, it avoids both ends.
fn bind(bounds: &mut Bounds, field: Field, size: Quantity) {
    let fields = with_other_end(bounds, field, size);
    let is_always = |fact: &dyn Fn(Term) -> Fact| {
        fields.iter().all(|&field| bounds.holds(&[fact(Quantity::Value(field).plus(0))]))
    };
    let low = i128::from(is_always(&|value| Fact::AtMost(Term::constant(1), value)));
    let high = size.plus(-i128::from(is_always(&|value| Fact::AtMost(value, size.plus(-1)))));
    let value = Quantity::Value(field);
    let sentence =
        format!("{} is from {low} to {}", bounds.describe(value), bounds.describe_term(high));
    bounds.add_pattern(&sentence, Fact::between(Term::constant(low), value, high));
}
