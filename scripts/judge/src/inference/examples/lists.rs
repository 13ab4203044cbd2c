//! Lists whose items are all different, or sorted.

use super::phrases::{self, are_said, DISTINCT, SORTED};
use crate::inference::bounds::Bounds;
use crate::inference::facts::{Fact, Field, Key, Property, Quantity, Text};
use crate::inference::shape::{Form, Kind, Value};

/// With this many items in order, and none out of it, a list is not sorted by chance.
const SURELY_SORTED: usize = 25;
/// Nor are its items different by chance, if random ones would have had this many equal pairs.
const EXPECTED_REPEATS: f64 = 3.0;

pub fn infer(bounds: &mut Bounds) {
    for parameter in 0..bounds.shapes.len() {
        let has = |is_wanted: fn(&Property) -> bool| bounds.properties(parameter).any(is_wanted);
        let is_settled = has(|it| matches!(it, Property::Sample(_) | Property::Triangle));
        let is_distinct = has(|it| matches!(it, Property::Distinct(_) | Property::Graph { .. }));
        let is_sorted = has(|it| matches!(it, Property::Sorted(_)));
        if is_settled || !(1..=2).contains(&bounds.shapes[parameter].depth()) {
            continue;
        }
        if !is_sorted {
            add_sorted(bounds, parameter);
        }
        if !is_distinct {
            add_distinct(bounds, parameter);
        }
    }
}

fn lists<'a>(bounds: &Bounds<'a>, parameter: usize) -> Vec<&'a [Value]> {
    bounds.examples.iter().flat_map(|example| example.innermost_lists(parameter)).collect()
}

fn add_distinct(bounds: &mut Bounds, parameter: usize) {
    let fields = bounds.fields_of(parameter);
    let name = &bounds.shapes[parameter].name;
    let has_ends =
        fields.len() > 1 && bounds.facts().any(|it| *it == Fact::Differ(fields[0], fields[1]));
    let is_said = are_said(bounds, Field::whole(parameter), DISTINCT);
    let mut keys = Vec::new();
    for &field in fields.iter().filter(|&&field| !has_ends && is_meant_distinct(bounds, field)) {
        let sentence = format!("{} never repeats", bounds.describe(Quantity::Value(field)));
        keys.push((field.column.map_or(Key::Item, Key::Column), sentence));
    }
    if has_ends {
        keys.push((Key::Ends, format!("no two rows of {name} join the same pair")));
    }
    if fields.len() > 1 && (has_ends || is_said) {
        keys.push((Key::Item, format!("no row of {name} repeats")));
    }
    for (key, sentence) in keys {
        if bounds.add_pattern(&sentence, vec![Fact::Has(parameter, Property::Distinct(key))]) {
            return;
        }
    }
}

fn is_meant_distinct(bounds: &Bounds, field: Field) -> bool {
    let Field { parameter, column } = field;
    let lists = lists(bounds, parameter);
    if phrases::allow_repeats(bounds, field) || lists.iter().all(|list| list.len() < 2) {
        return false;
    }
    let is_said = are_said(bounds, field, DISTINCT);
    if bounds.kind(field) == Kind::Text {
        let is_picked = bounds.texts(field).any(|text| matches!(text, Text::Words(_)));
        let is_grid = bounds.is_single(Quantity::Characters(field)) && column.is_none();
        let is_source =
            |fact: &Fact| matches!(fact, Fact::Text(_, Text::AlwaysFrom(it)) if *it == field);
        let is_name = !is_grid
            && column.is_none_or(|column| column == 0)
            && bounds.shapes[parameter].form != Form::Tokens;
        return !is_picked && (is_said || is_name || bounds.facts().any(is_source));
    }
    let value = Quantity::Value(field);
    let length = Quantity::Length { parameter, depth: bounds.shapes[parameter].depth() - 1 };
    // One column of many must not be what limits the number of rows.
    let room = bounds.differences.high(value).zip(bounds.differences.high(length));
    let has_room = column.is_none() || room.is_none_or(|(values, rows)| values + 1 >= rows);
    let mut expected_repeats = 0.0;
    let mut is_permutation = column.is_none();
    for numbers in bounds.numbers_by_example(value) {
        let Some((low, high)) = numbers.iter().min().zip(numbers.iter().max()) else { continue };
        let count = numbers.len() as f64;
        expected_repeats += count * (count - 1.0) / 2.0 / (high - low + 1) as f64;
        is_permutation &= *low <= 1 && (high - low + 1) as f64 == count;
    }
    let is_index = bounds.differences.most(value, length).is_some_and(|most| most <= 0);
    let is_unlikely = expected_repeats >= EXPECTED_REPEATS * if is_index { 1.0 } else { 3.0 };
    bounds.kind(field).is_number()
        && has_room
        && (is_said
            || is_unlikely
            || bounds.has(parameter, &Property::Sorted(column))
            || (is_index && is_permutation))
}

fn add_sorted(bounds: &mut Bounds, parameter: usize) {
    let steps: usize = lists(bounds, parameter).iter().map(|it| it.len().saturating_sub(1)).sum();
    for field in bounds.fields_of(parameter) {
        let value = Quantity::Value(field);
        let varies = bounds.seen(value).is_some_and(|(low, high)| low < high);
        let is_meant = are_said(bounds, field, SORTED) || (varies && steps >= SURELY_SORTED);
        let sentence = format!("{} never falls", bounds.describe(value));
        let facts = vec![Fact::Has(parameter, Property::Sorted(field.column))];
        if is_meant && steps > 0 && bounds.add_pattern(&sentence, facts) {
            return;
        }
    }
}
