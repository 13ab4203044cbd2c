//! Closes every range that is still open, with the values in the examples or else with a guess.

use super::bounds::Bounds;
use super::differences::Differences;
use super::examples::lengths::is_tied;
use super::examples::phrases::{are_said, UPPER_BOUND};
use super::facts::{Fact, Field, Key, Property, Quantity, Term, Text};
use super::shape::{limits_of, Form, Kind};

/// The most numbers or characters in one argument. Sizes that multiply to more are not all meant
/// at once, and would make inputs of gigabytes.
pub const MAX_ITEMS: i128 = 10_000_000;
const FEW_EXAMPLES: usize = 3;
const GUESSED_HIGH: i128 = 100;
const GUESSED_INNER_LENGTH: i128 = 10;

pub fn close(bounds: &mut Bounds) {
    let quantities = bounds.quantities();
    let parameters = 0..bounds.shapes.len();
    quantities.iter().for_each(|&quantity| close_low(bounds, quantity));
    // With few examples, this is a better bound on a length than their own.
    if bounds.examples.len() <= FEW_EXAMPLES {
        let shapes = bounds.shapes;
        for parameter in parameters.clone().filter(|&at| shapes[at].has_integers()) {
            make_room_for_distinct(bounds, parameter);
        }
    }
    quantities.iter().for_each(|&quantity| close_high(bounds, quantity));
    for parameter in parameters {
        make_room_for_distinct(bounds, parameter);
        limit_items(bounds, parameter);
    }
}

/// An empty word would shift the others on its line.
pub fn keep_words_filled(bounds: &mut Bounds, is_function: bool) {
    for field in bounds.fields() {
        let length = Quantity::Characters(field);
        let is_word = !is_function || bounds.shapes[field.parameter].form != Form::Plain;
        if is_word && bounds.seen(length).is_some_and(|(shortest, _)| shortest > 0) {
            bounds.differences.add(Term::constant(1), length.plus(0));
        }
    }
}

/// A size that the patterns keep below half of its stated bound says nothing of speed.
pub fn note_lowered(bounds: &mut Bounds, stated: &Differences) {
    let highs = bounds.singles().into_iter().map(|it| (it, bounds.differences.high(it)));
    let mut highs = Vec::from_iter(highs);
    for field in bounds.fields() {
        if bounds.texts(field).any(|text| matches!(text, Text::Words(_))) {
            let length = Quantity::Characters(field);
            highs.push((length, bounds.seen(length).map(|(_, longest)| longest)));
        }
    }
    for (size, high) in highs {
        let is_lowered =
            high.zip(stated.high(size)).is_some_and(|(high, stated)| 2 * high.max(10) < stated);
        if is_lowered && !bounds.open.contains(&size) {
            bounds.open.push(size);
        }
    }
}

/// That an index lies within a length does not tell how short that may be.
fn has_own_low(bounds: &Bounds, quantity: Quantity) -> bool {
    let is_own = |term: Term| is_tied(bounds, term.quantity, quantity);
    let is_constant = |fact: &Fact| matches!(*fact, Fact::AtMost(low, term) if low.quantity == Quantity::Zero && is_own(term));
    let is_stated = bounds.stated_comparisons().any(|(_, greater)| is_own(greater));
    (is_stated || bounds.facts().any(is_constant)) && bounds.differences.low(quantity).is_some()
}

fn close_low(bounds: &mut Bounds, quantity: Quantity) {
    let (least, _) = limits_of(bounds.rust_type(quantity)).unwrap_or_default();
    let own = quantity.plus(0);
    if has_own_low(bounds, quantity) {
        return bounds.differences.add(Term::constant(least), own);
    }
    let high = bounds.differences.high(quantity);
    let low = match bounds.seen(quantity) {
        Some(_) if clock_high(bounds, quantity).is_some() => 0,
        // A statement that gives only the upper bound counts from 1, unless an example is lower.
        Some((seen, _)) if high.is_some() => seen.min(1),
        Some((seen, _)) => seen,
        None => high.unwrap_or(1).min(1),
    };
    bounds.differences.add(Term::constant(low.max(least)), own);
}

/// The last minute or second of a day, for a time that is of one day in every example.
fn clock_high(bounds: &Bounds, quantity: Quantity) -> Option<i128> {
    let Quantity::Value(field) = quantity else { return None };
    let Kind::Clock { has_seconds } = bounds.kind(field) else { return None };
    let last = if has_seconds { 24 * 60 * 60 - 1 } else { 24 * 60 - 1 };
    Some(last.max(bounds.seen(quantity)?.1))
}

fn close_high(bounds: &mut Bounds, quantity: Quantity) {
    let kind = bounds.rust_type(quantity).to_string();
    let (_, greatest) = limits_of(&kind).unwrap_or_default();
    let name = bounds.describe(quantity);
    let field = quantity.field().unwrap_or(Field::whole(0));
    let at_most = |high: i128| Fact::AtMost(quantity.plus(0), Term::constant(high));
    if let Some(high) = bounds.differences.high(quantity).or(clock_high(bounds, quantity)) {
        if high > greatest {
            bounds.guesses.push((field, format!("the bounds of {name} do not fit {kind}")));
        }
        return bounds.differences.add(quantity.plus(0), Term::constant(high.min(greatest)));
    }
    let low = bounds.differences.low(quantity).unwrap_or_default();
    match bounds.seen(quantity) {
        Some((_, high)) => {
            let remark = format!("In every example, {name} is at most {high}.");
            bounds.add_remark(remark, vec![at_most(high.max(low))]);
            let is_constant_or_flag =
                low == high || ((low, high) == (0, 1) && !quantity.is_length());
            if !is_constant_or_flag
                || (low == high && are_said(bounds, field, UPPER_BOUND))
                || bounds.numbers_by_example(quantity).concat().len() <= 2
            {
                bounds.open.push(quantity);
            }
        }
        None => {
            let is_inner = quantity.is_length() && !bounds.is_single(quantity)
                || matches!(quantity, Quantity::Length { depth: 1.., .. });
            let usual = if is_inner { GUESSED_INNER_LENGTH } else { GUESSED_HIGH };
            bounds.differences.add(quantity.plus(0), Term::constant(usual.max(low)));
            bounds.guesses.push((field, format!("no upper bound on {name}, and no example of it")));
        }
    }
}

/// A list of different numbers, or strings, is no longer than there are such.
fn make_room_for_distinct(bounds: &mut Bounds, parameter: usize) {
    let column = bounds.properties(parameter).find_map(|property| match *property {
        Property::Distinct(Key::Item) => Some(None),
        Property::Distinct(Key::Column(index)) => Some(Some(index)),
        _ => None,
    });
    let Some(column) = column else { return };
    let field = Field { parameter, column };
    let length = Quantity::Length { parameter, depth: bounds.shapes[parameter].depth() - 1 };
    let longest =
        bounds.differences.high(Quantity::Characters(field)).and_then(|it| it.try_into().ok());
    let letters = bounds.letters(field).map(|letters| letters.chars().count() as i128);
    if let Some((letters, longest)) = letters.zip(longest) {
        let seen = bounds.seen(length).map_or(0, |(_, most)| most);
        let most = letters
            .saturating_pow(longest)
            .max(seen)
            .max(bounds.differences.low(length).unwrap_or(0));
        bounds.differences.add(length.plus(0), Term::constant(most.min(MAX_ITEMS)));
    }
    let value = Quantity::Value(field);
    let Some(low) = bounds.differences.low(value) else { return };
    for top in bounds.singles().into_iter().chain([Quantity::Zero]) {
        if let Some(most) = bounds.differences.most(value, top) {
            bounds.differences.add(length.plus(0), top.plus(most + 1 - low));
        }
    }
}

/// Lowers the longest of a parameter's lengths until their product is small enough.
fn limit_items(bounds: &mut Bounds, parameter: usize) {
    let is_own = |it: &Quantity| it.is_length() && it.field() == Some(Field::whole(parameter));
    let lengths: Vec<Quantity> = bounds.quantities().into_iter().filter(is_own).collect();
    loop {
        let high = |length: &Quantity| bounds.differences.high(*length).unwrap_or(1);
        let items = lengths.iter().map(high).fold(1, i128::saturating_mul);
        let longest = lengths.iter().max_by_key(|length| high(length));
        let is_too_large = items > MAX_ITEMS && !bounds.differences.is_contradictory;
        let Some(&longest) = longest.filter(|_| is_too_large) else { return };
        bounds.differences.add(longest.plus(0), Term::constant(high(&longest) / 2));
        if !bounds.open.contains(&longest) {
            bounds.open.push(longest);
        }
    }
}
