//! Gives each parameter its form: which lists are rows, and what its strings are made of.

use crate::inference::check::examples;
use crate::inference::differences::Differences;
use crate::inference::facts::{Constraint, Fact, Field, Property, Quantity, Text};
use crate::inference::shape::{Column, Form, Kind, Shape, Value, MAX_COLUMNS};
use std::collections::{HashMap, HashSet};

/// A wider row whose values the statement bounds all alike is a plain list.
const WIDEST_UNNAMED_ROW: usize = 3;
const SEPARATORS: [&str; 4] = [" ", ",", "-", "."];

pub fn split(shapes: &mut [Shape], constraints: &[Constraint]) {
    let facts = Vec::from_iter(constraints.iter().flat_map(|constraint| &constraint.facts));
    for parameter in 0..shapes.len() {
        if shapes[parameter].form == Form::Plain {
            match row_width(shapes, parameter, &facts) {
                Some(width) => into_columns(&mut shapes[parameter], parameter, width, &facts),
                None if shapes[parameter].has_text() => {
                    split_strings(&mut shapes[parameter], parameter, &facts)
                }
                None => {}
            }
        }
        read_numbers(&mut shapes[parameter]);
    }
}

/// `None` unless the innermost list is a row.
fn row_width(shapes: &[Shape], parameter: usize, facts: &[&Fact]) -> Option<usize> {
    let shape = &shapes[parameter];
    let depth = shape.lists.checked_sub(1).filter(|&depth| depth <= 1)?;
    let length = Quantity::Length { parameter, depth };
    let mut stated = Differences::default();
    let mut names_columns = false;
    for fact in facts {
        let Fact::AtMost(lesser, greater) = **fact else { continue };
        stated.add(lesser, greater);
        let fields = [lesser, greater].into_iter().filter_map(|term| term.quantity.field());
        names_columns |=
            fields.into_iter().any(|it| it.parameter == parameter && it.column.is_some());
    }
    let examples = examples(shapes);
    let widths = Vec::from_iter(examples.iter().flat_map(|example| example.numbers(length)));
    let width = widths.first().copied().or(stated.fixed(length))?;
    let is_fixed = widths.iter().all(|&other| other == width)
        && (2..=MAX_COLUMNS as i128).contains(&width)
        && stated.high(length).is_none_or(|_| stated.fixed(length) == Some(width));
    names_columns |= facts
        .iter()
        .any(|fact| matches!(fact, Fact::Has(owner, Property::Columns(_)) if *owner == parameter));
    let is_square =
        examples.iter().all(|example| example.numbers(Quantity::length(parameter)) == [width]);
    let is_alike = width as usize > WIDEST_UNNAMED_ROW
        && stated.high(Quantity::Value(Field::whole(parameter))).is_some();
    let is_row = (names_columns && (depth == 1 || stated.fixed(length).is_some()))
        || (depth == 1 && !is_square && !is_alike);
    (is_fixed && is_row && (shape.has_integers() || shape.has_text())).then_some(width as usize)
}

fn into_columns(shape: &mut Shape, parameter: usize, width: usize, facts: &[&Fact]) {
    let names = facts.iter().find_map(|fact| match fact {
        Fact::Has(owner, Property::Columns(names)) if *owner == parameter => Some(names),
        _ => None,
    });
    let names = names.filter(|names| names.len() == width);
    let kind = shape.columns[0].kind;
    let column = |index: usize| Column { name: names.map(|names| names[index].clone()), kind };
    shape.columns = (0..width).map(column).collect();
    shape.form = Form::Columns;
}

/// Every item of every example, to be changed.
fn items_of(shape: &mut Shape) -> Vec<&mut Value> {
    let depth = shape.depth();
    let mut values = Vec::from_iter(&mut shape.examples);
    for _ in 0..depth {
        values = values.into_iter().flat_map(Value::items_mut).collect();
    }
    values
}

fn split_strings(shape: &mut Shape, parameter: usize, facts: &[&Fact]) {
    let is_stated = |separator: &&str| {
        facts.iter().any(|fact| match fact {
            Fact::Text(field, Text::Letters(letters)) if field.parameter == parameter => {
                letters.contains(*separator)
            }
            _ => false,
        })
    };
    let separators = Vec::from_iter(SEPARATORS.into_iter().filter(|it| !is_stated(it)));
    let lists = shape.lists;
    let mut items = items_of(shape);
    let texts = Vec::from_iter(items.iter().filter_map(|item| item.text().map(String::from)));
    let texts = Vec::from_iter(texts.iter().map(String::as_str));
    if lists > 1 || texts.is_empty() {
        return;
    }
    let (columns, between) = fields(&texts, &separators);
    if columns.len() > 1 && has_commands(&columns) {
        return;
    }
    let list_of = |pieces: Vec<&str>| Value::List(pieces.into_iter().map(Value::from).collect());
    // A few strings may well have as many words by chance.
    if (2..=MAX_COLUMNS).contains(&columns.len()) && texts.len() + lists >= 3 {
        for (row, item) in items.iter_mut().enumerate() {
            **item = list_of(columns.iter().map(|column| column[row]).collect());
        }
        shape.columns = vec![Column { name: None, kind: Kind::Text }; columns.len()];
        shape.form = Form::Fields(between);
    } else if separators.contains(&" ") && are_tokens(&texts, lists) {
        for (item, text) in items.iter_mut().zip(&texts) {
            **item = list_of(text.split(' ').collect());
        }
        shape.form = Form::Tokens;
    }
}

/// Parts strings into columns, at each separator that they all have equally often. Also gives the
/// separators between the columns.
fn fields<'a>(texts: &[&'a str], separators: &[&str]) -> (Vec<Vec<&'a str>>, Vec<String>) {
    let Some((&separator, others)) = separators.split_first() else {
        return (vec![texts.to_vec()], Vec::new());
    };
    let rows = Vec::from_iter(texts.iter().map(|text| Vec::from_iter(text.split(separator))));
    let is_field = |piece: &&str| {
        piece.contains(char::is_alphanumeric) || (separator == " " && !piece.is_empty())
    };
    let is_regular = |row: &Vec<&str>| row.len() == rows[0].len() && row.iter().all(is_field);
    if rows[0].len() > MAX_COLUMNS || !rows.iter().all(is_regular) {
        return fields(texts, others);
    }
    let mut columns = Vec::new();
    let mut between = Vec::new();
    for index in 0..rows[0].len() {
        let (inner, within) = fields(&Vec::from_iter(rows.iter().map(|row| row[index])), others);
        between.extend((index > 0).then(|| separator.to_string()));
        between.extend(within);
        columns.extend(inner);
    }
    (columns, between)
}

/// Whether the first column decides what the second may be, as in `"I 16"`, `"D 1"` and `"D -1"`.
/// Such columns cannot be drawn one by one.
fn has_commands(columns: &[Vec<&str>]) -> bool {
    let mut arguments: HashMap<&str, Vec<&str>> = HashMap::new();
    for (&command, &argument) in columns[0].iter().zip(&columns[1]) {
        arguments.entry(command).or_default().push(argument);
    }
    let variety = |arguments: &Vec<&str>| HashSet::<&&str>::from_iter(arguments).len();
    let is_narrow = |own: &Vec<&str>| own.len() >= 6 && variety(own) <= 2;
    arguments.len() <= 6 && arguments.values().any(is_narrow) && variety(&columns[1]) >= 6
}

/// Whether strings are lists of like things: numbers, single characters, or a sentence's words.
fn are_tokens(texts: &[&str], lists: usize) -> bool {
    let tokens = Vec::from_iter(texts.iter().flat_map(|text| text.split(' ')));
    let is_word = |token: &&str| !token.is_empty() && token.chars().all(char::is_alphabetic);
    2 * tokens.len() >= 3 * texts.len()
        && (tokens.iter().all(|token| integer(token, 0).is_some())
            || tokens.iter().all(|token| token.chars().count() == 1)
            || (lists == 0 && tokens.iter().all(is_word)))
}

/// Turns each column of strings that are all times, or all integers, into numbers.
fn read_numbers(shape: &mut Shape) {
    let has_rows = shape.has_rows();
    for index in 0..shape.columns.len() {
        if shape.columns[index].kind != Kind::Text || shape.depth() > 2 {
            continue;
        }
        let is_whole_string = shape.form == Form::Plain;
        let is_nested = is_whole_string && shape.lists > 1;
        let mut cells = items_of(shape);
        if has_rows {
            cells = cells.into_iter().filter_map(|row| row.items_mut().get_mut(index)).collect();
        }
        let texts = Vec::from_iter(cells.iter().filter_map(|cell| cell.text()));
        let digits = texts.first().map_or(0, |text| text.len());
        let mut kinds = vec![Kind::Clock { has_seconds: false }, Kind::Clock { has_seconds: true }];
        // A whole string of digits may be a phone number, or longer than any integer.
        if !is_whole_string || texts.iter().any(|text| text.starts_with('-')) {
            kinds.extend([Kind::Integer { digits: 0 }, Kind::Integer { digits }]);
        }
        let read = |kind: Kind| {
            let numbers: Option<Vec<i128>> = texts.iter().map(|text| number(text, kind)).collect();
            Some((kind, numbers.filter(|numbers| !numbers.is_empty() && !is_nested)?))
        };
        let Some((kind, numbers)) = kinds.into_iter().find_map(read) else { continue };
        cells.into_iter().zip(numbers).for_each(|(cell, number)| *cell = Value::Integer(number));
        shape.columns[index].kind = kind;
    }
}

fn number(text: &str, kind: Kind) -> Option<i128> {
    match kind {
        Kind::Integer { digits } => integer(text, digits),
        Kind::Clock { has_seconds } => {
            let parts: Vec<i128> =
                text.split(':').map(|it| integer(it, 2)).collect::<Option<_>>()?;
            let is_time = parts.len() == 2 + usize::from(has_seconds)
                && parts[0] >= 0
                && parts[1..].iter().all(|part| (0..60).contains(part));
            is_time.then(|| parts.iter().fold(0, |total, part| total * 60 + part))
        }
        _ => None,
    }
}

/// `None` unless it is spelled just as the generator would spell it.
fn integer(text: &str, digits: usize) -> Option<i128> {
    let number: i64 = text.parse().ok()?;
    (digits <= 18 && format!("{number:0digits$}") == text).then_some(number.into())
}
