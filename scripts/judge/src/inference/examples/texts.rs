//! What strings are: taken from another list, one of a few words, or made of an alphabet.

use super::phrases::are_said;
use crate::inference::bounds::Bounds;
use crate::inference::facts::{Fact, Field, Property, Quantity, Term, Text};
use crate::inference::shape::{Form, Kind};
use crate::inference::statement::choices::{DIGITS, LOWER, UPPER};
use std::collections::{BTreeSet, HashSet};

const MOST_WORDS: usize = 12;
const MOST_COPIED: usize = 40;
const LONGEST_WORD: usize = 60;
/// A class of characters, how many of them stand for it all, and the words that name it.
const CLASSES: [(&str, usize, &str); 3] = [
    (LOWER, 6, "소문자|lowercase"),
    (UPPER, 8, "대문자|대소문자|uppercase|capital"),
    (DIGITS, 5, "숫자로|digits"),
];

/// `may_copy` is whether a list of strings of unknown structure may be made of the examples' own.
pub fn infer(bounds: &mut Bounds, may_copy: bool) {
    let mut fields = bounds.fields();
    for &field in &fields {
        if bounds.kind(field) == Kind::Other {
            let shape = &bounds.shapes[field.parameter];
            let reason = format!("no way to draw the {} in {}", shape.item_kind, shape.name);
            bounds.guesses.push((field, reason));
        }
    }
    fields.retain(|&field| bounds.kind(field) == Kind::Text);
    for &field in fields.iter().rev() {
        if is_free(bounds, field) {
            add_source(bounds, field, &fields);
        }
    }
    for &field in &fields {
        let is_stated = bounds.texts(field).any(|text| matches!(text, Text::Letters(_)));
        let is_known = bounds.is_picked(field)
            || is_stated
            || (is_free(bounds, field) && add_words(bounds, field))
            || add_letters(bounds, field);
        if !is_known {
            copy_examples(bounds, field, may_copy);
        }
        if !bounds.is_picked(field) {
            add_habits(bounds, field, &fields);
        }
    }
}

fn seen<'a>(bounds: &Bounds<'a>, field: Field) -> Vec<&'a str> {
    bounds.examples.iter().flat_map(|example| example.texts(field)).collect()
}

fn name_of(bounds: &Bounds, field: Field) -> String {
    bounds.describe(Quantity::Value(field))
}

/// Whether it may be picked whole, since its length is not held to anything but constants.
fn is_free(bounds: &Bounds, field: Field) -> bool {
    let length = Quantity::Characters(field);
    let binds = |fact: &Fact| match *fact {
        Fact::AtMost(lesser, greater) => {
            let pair = [lesser.quantity, greater.quantity];
            pair.contains(&length) && !pair.contains(&Quantity::Zero)
        }
        _ => false,
    };
    !bounds.is_picked(field) && !bounds.facts().any(binds)
}

fn is_source(bounds: &Bounds, field: Field) -> bool {
    bounds.facts().any(|fact| match fact {
        Fact::Text(_, Text::AlwaysFrom(source) | Text::OftenFrom(source)) => {
            source.parameter == field.parameter
        }
        _ => false,
    })
}

/// The fields of other lists, which take nothing from a third, and which `field` could be drawn from.
fn sources(bounds: &Bounds, field: Field, fields: &[Field]) -> Vec<Field> {
    let may_serve = |source: &Field| {
        let parameter = source.parameter;
        let is_taken = |text: &Text| matches!(text, Text::AlwaysFrom(_) | Text::OftenFrom(_));
        let mut own = bounds.fields_of(parameter).into_iter();
        parameter != field.parameter
            && bounds.shapes[parameter].depth() == 1
            && !own.any(|field| bounds.texts(field).any(is_taken))
            && bounds.holds(&[is_not_empty(parameter)])
            && fits_into(bounds, *source, field)
    };
    fields.iter().copied().filter(may_serve).filter(|_| !is_source(bounds, field)).collect()
}

/// Whether each string of `source` keeps to what the statement says of `field`.
fn fits_into(bounds: &Bounds, source: Field, field: Field) -> bool {
    let [from, to] = [source, field].map(Quantity::Characters);
    let differences = &bounds.differences;
    let (shortest, longest) = bounds.seen(from).unwrap_or_default();
    let letters = bounds.letters(source).zip(bounds.letters(field));
    differences.high(to).is_none_or(|high| differences.high(from).unwrap_or(longest) <= high)
        && differences
            .low(to)
            .is_none_or(|low| differences.low(from).unwrap_or(shortest.min(1)) >= low)
        && letters.is_none_or(|(from, to)| from.chars().all(|letter| to.contains(letter)))
}

fn is_not_empty(parameter: usize) -> Fact {
    Fact::AtMost(Term::constant(1), Quantity::length(parameter).plus(0))
}

fn add_source(bounds: &mut Bounds, field: Field, fields: &[Field]) {
    if seen(bounds, field).len() < 2 {
        return;
    }
    for source in sources(bounds, field, fields) {
        let mut facts =
            vec![Fact::Text(field, Text::AlwaysFrom(source)), is_not_empty(source.parameter)];
        let is_plain_list = |field: Field| {
            let shape = &bounds.shapes[field.parameter];
            shape.form == Form::Plain && shape.lists == 1
        };
        let [length, whole] = [field, source].map(|it| Quantity::length(it.parameter).plus(0));
        let sample = [
            Fact::Has(field.parameter, Property::Sample(source.parameter)),
            Fact::AtMost(length, whole),
        ];
        if is_plain_list(field) && is_plain_list(source) && bounds.holds(&sample) {
            facts.extend(sample);
        }
        let sentence = format!("{} is some {}", name_of(bounds, field), name_of(bounds, source));
        if bounds.add_pattern(&sentence, facts) {
            return;
        }
    }
}

/// The words that a line of the statement quotes, or else the few that the examples keep repeating.
fn add_words(bounds: &mut Bounds, field: Field) -> bool {
    let seen = seen(bounds, field);
    let different = BTreeSet::from_iter(seen.iter().copied());
    let quoted =
        bounds.unread().map(|line| BTreeSet::from_iter(line.text.split('"').skip(1).step_by(2)));
    let is_list = |words: &BTreeSet<&str>| {
        words.len() > 1 && words.is_superset(&different) && words.iter().all(|word| word.is_ascii())
    };
    let quoted = quoted.into_iter().find(is_list).filter(|_| !seen.is_empty());
    let is_grid = field.column.is_none()
        && bounds.shapes[field.parameter].lists == 1
        && bounds.is_single(Quantity::Characters(field))
        && different.iter().any(|word| word.len() > 1);
    let is_few = !is_grid
        && (1..=MOST_WORDS).contains(&different.len())
        && 2 * seen.len() >= 3 * different.len() + 2
        && different.iter().all(|word| word.len() <= LONGEST_WORD);
    let Some(words) = quoted.or(is_few.then_some(different)) else { return false };
    let words = words.into_iter().map(String::from).collect();
    let sentence = format!("{} is one of a few words", name_of(bounds, field));
    bounds.add_pattern(&sentence, vec![Fact::Text(field, Text::Words(words))])
}

/// Not for strings that mix letters, digits and signs, as a formula does: few such are legal.
fn add_letters(bounds: &mut Bounds, field: Field) -> bool {
    let seen = seen(bounds, field);
    let mut letters: BTreeSet<char> = seen.iter().flat_map(|text| text.chars()).collect();
    let is_grid = bounds.shapes[field.parameter].depth() > 0
        && bounds.is_single(Quantity::Characters(field))
        && field.column.is_none();
    let classes = [char::is_alphabetic, char::is_numeric, |it: char| !it.is_alphanumeric()];
    let is_plain = is_grid
        || seen.iter().all(|text| text.chars().count() == 1)
        || classes.iter().any(|is_in| letters.iter().all(|&letter| is_in(letter)));
    if !is_plain || letters.is_empty() {
        return false;
    }
    let is_map = is_grid && letters.iter().any(|letter| !letter.is_alphanumeric());
    for (class, enough, words) in CLASSES.into_iter().filter(|_| !is_map) {
        let count = class.chars().filter(|letter| letters.contains(letter)).count();
        if count > 0 && are_said(bounds, field, words) {
            letters.extend(class.chars());
        } else if count >= enough {
            // The digits on a map often start at 1.
            letters.extend(class.chars().filter(|&letter| !is_grid || letter != '0'));
        }
    }
    let sentence = format!("{} is made of these characters", name_of(bounds, field));
    bounds.add_pattern(
        &sentence,
        vec![Fact::Text(field, Text::Letters(letters.into_iter().collect()))],
    )
}

fn copy_examples(bounds: &mut Bounds, field: Field, may_copy: bool) {
    let name = name_of(bounds, field);
    let different = BTreeSet::from_iter(seen(bounds, field));
    if different.iter().all(|text| text.is_empty()) {
        bounds
            .guesses
            .push((field, format!("no list of the characters in {name}, and no example")));
        return;
    }
    let is_short =
        different.len() <= MOST_COPIED && different.iter().all(|it| it.len() <= LONGEST_WORD);
    if !may_copy
        || !is_short
        || !is_free(bounds, field)
        || bounds.shapes[field.parameter].depth() == 0
    {
        bounds
            .guesses
            .push((field, format!("{name} has a structure that the examples do not settle")));
    }
    let text = if is_short && is_free(bounds, field) {
        Text::Words(different.into_iter().map(String::from).collect())
    } else {
        Text::Letters(
            BTreeSet::from_iter(String::from_iter(different).chars()).into_iter().collect(),
        )
    };
    bounds.add_remark(
        format!("These are the examples' own, for {name}."),
        vec![Fact::Text(field, text)],
    );
}

/// Random strings would hardly ever be equal, where those of the examples often are.
fn add_habits(bounds: &mut Bounds, field: Field, fields: &[Field]) {
    let name = name_of(bounds, field);
    let length = Quantity::Characters(field);
    let is_grid = bounds.shapes[field.parameter].depth() > 0 && bounds.is_single(length);
    if !is_grid && bounds.texts(field).any(|text| *text == Text::Letters(DIGITS.to_string())) {
        let facts =
            vec![Fact::Text(field, Text::Number), Fact::AtMost(Term::constant(1), length.plus(0))];
        bounds.add_pattern(&format!("{name} does not start with 0"), facts);
    }
    let meets = |source: &Field| {
        bounds.examples.iter().any(|example| {
            let own: HashSet<&str> = example.texts(field).into_iter().collect();
            example.texts(*source).iter().any(|text| own.contains(text))
        })
    };
    let repeats = bounds.examples.iter().any(|example| {
        let own = example.texts(field);
        HashSet::<&&str>::from_iter(&own).len() < own.len()
    });
    let is_earlier = |source: &Field| {
        source.parameter < field.parameter || bounds.shapes[field.parameter].depth() == 0
    };
    let source = sources(bounds, field, fields).into_iter().filter(is_earlier).find(meets);
    if let Some(source) = source.filter(|_| is_free(bounds, field)) {
        let remark = format!("In an example, {name} is some {}.", name_of(bounds, source));
        let facts =
            vec![Fact::Text(field, Text::OftenFrom(source)), is_not_empty(source.parameter)];
        bounds.add_remark(remark, facts);
    } else if repeats && !is_grid {
        let remark = format!("In an example, {name} repeats.");
        bounds.add_remark(remark, vec![Fact::Text(field, Text::Repeated)]);
    }
}
