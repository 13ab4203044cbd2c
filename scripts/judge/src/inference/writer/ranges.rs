//! Spells the range of a quantity in Rust, in terms of the variables that were drawn before it.

use crate::inference::bounds::Bounds;
use crate::inference::facts::{Quantity, Term};
use crate::inference::shape::limits_of;

/// A quantity that has been drawn.
pub struct Variable {
    pub quantity: Quantity,
    pub name: String,
}

pub struct Range {
    pub low: String,
    pub high: String,
}

#[derive(Clone, Copy, PartialEq)]
enum End {
    Low,
    High,
}

impl Range {
    pub fn of(quantity: Quantity, earlier: &[Variable], bounds: &Bounds) -> Range {
        let low = end(End::Low, quantity, earlier, bounds);
        let high = end(End::High, quantity, earlier, bounds);
        Range { low, high }
    }

    pub fn is_one_value(&self) -> bool {
        self.low == self.high
    }

    /// Its ends, if neither depends on a variable.
    pub fn constants(&self) -> Option<(i128, i128)> {
        let [low, high] = [&self.low, &self.high].map(|end| end.replace('_', "").parse().ok());
        low.zip(high)
    }
}

impl std::fmt::Display for Range {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "{}..={}", self.low, self.high)
    }
}

/// The tightest of the bounds at one end, less any that another one implies.
fn end(end: End, quantity: Quantity, earlier: &[Variable], bounds: &Bounds) -> String {
    // How far `one` can lie beyond `other`, towards this end.
    let beyond = |one, other| match end {
        End::High => bounds.differences.most(one, other),
        End::Low => bounds.differences.most(other, one),
    };
    let is_implied = |bound, by| {
        let through = beyond(quantity, by).zip(beyond(by, bound)).map(|(near, far)| near + far);
        through.is_some() && through <= beyond(quantity, bound)
    };
    let mut kept: Vec<&Variable> = Vec::new();
    // Of two that say the same, the later is the parameter, and the earlier only a length.
    for variable in earlier.iter().rev().filter(|it| beyond(quantity, it.quantity).is_some()) {
        let mut others = kept.iter().map(|other| other.quantity).chain([Quantity::Zero]);
        if !others.any(|other| is_implied(variable.quantity, other)) {
            kept.retain(|other| !is_implied(other.quantity, variable.quantity));
            kept.push(variable);
        }
    }
    let offset = |bound| {
        let distance = beyond(quantity, bound).unwrap_or_default();
        if end == End::High {
            distance
        } else {
            -distance
        }
    };
    let mut terms = Vec::new();
    for variable in &kept {
        let term = variable.quantity.plus(offset(variable.quantity));
        terms.push(converted(&variable.name, term, quantity, bounds));
    }
    if !kept.iter().any(|variable| is_implied(Quantity::Zero, variable.quantity)) {
        terms.push(literal(offset(Quantity::Zero)));
    }
    let method = if end == End::High { "min" } else { "max" };
    let mut text = terms.remove(0);
    if text.contains(' ') && !terms.is_empty() {
        text = format!("({text})");
    }
    terms.iter().fold(text, |text, term| format!("{text}.{method}({term})"))
}

/// A variable with its offset, in the type of the quantity that it bounds.
fn converted(name: &str, term: Term, bounded: Quantity, bounds: &Bounds) -> String {
    let range = |quantity| {
        let differences = &bounds.differences;
        [differences.low(quantity), differences.high(quantity)].map(Option::unwrap_or_default)
    };
    let kind = bounds.rust_type(bounded);
    let (least, greatest) = limits_of(kind).unwrap_or_default();
    let offset = match term.offset {
        0 => String::new(),
        1.. => format!(" + {}", literal(term.offset)),
        _ => format!(" - {}", literal(-term.offset)),
    };
    let [low, high] = range(term.quantity);
    let steps = [low, high, low + term.offset, high + term.offset, term.offset.abs()];
    if !steps.iter().all(|step| (least..=greatest).contains(step)) {
        let [low, high] = range(bounded).map(literal);
        return format!("({name} as i128{offset}).clamp({low}, {high}) as {kind}");
    }
    if bounds.rust_type(term.quantity) == kind {
        return format!("{name}{offset}");
    }
    format!("{name} as {kind}{offset}")
}

/// As in `200_000`.
pub fn literal(number: i128) -> String {
    if number.abs() < 10_000 {
        return number.to_string();
    }
    let mut text = number.to_string();
    let digits = text.trim_start_matches('-').len();
    let length = text.len();
    for from_end in (3..digits).step_by(3) {
        text.insert(length - from_end, '_');
    }
    text
}
