//! Bounds in a sentence that names no parameter, such as `심사관은 1명 이상 100,000명 이하입니다`.
//!
//! A quantity that has no bound keeps to every such range that could be its own. One of them is, so
//! its values are legal. Its bound is known only where one range is left.

use super::choices;
use super::scanner::{is_korean, Scanner};
use crate::inference::bounds::Bounds;
use crate::inference::facts::{Constraint, Fact, Field, Property, Quantity, Term};
use crate::inference::gaps::MAX_ITEMS;
use crate::inference::shape::Kind;

/// Units in which things are counted, and in which characters are.
const COUNTERS: &str = "개|명|편|종|문제|대|곡|장|마리|권";
const CHARACTER_COUNTERS: &str = "자리|글자|자";

#[derive(Clone, Copy, PartialEq)]
enum Measure {
    Count,
    Characters,
    /// Of a list or of a string.
    Length,
    Value,
    /// `크기`, of a list or of a number.
    Any,
}

#[derive(Clone)]
struct Range {
    low: Option<i128>,
    high: i128,
    measure: Measure,
    line: Constraint,
}

pub fn infer(bounds: &mut Bounds) {
    let ranges = Vec::from_iter(bounds.unread().flat_map(ranges_in));
    let mut open = bounds.quantities();
    let is_node = |quantity: Quantity| match quantity {
        Quantity::Value(Field { parameter, column: Some(0 | 1) }) => {
            bounds.properties(parameter).any(|it| matches!(it, Property::Graph { .. }))
        }
        _ => false,
    };
    open.retain(|&quantity| bounds.differences.high(quantity).is_none() && !is_node(quantity));
    let fitting = |quantity: Quantity| {
        let mut fitting =
            Vec::from_iter((0..ranges.len()).filter(|&at| fits(bounds, &ranges[at], quantity)));
        let is_named = |&at: &usize| !ranges[at].line.subjects.is_empty();
        if fitting.iter().any(is_named) {
            fitting.retain(is_named);
        }
        fitting
    };
    let candidates = Vec::from_iter(open.iter().map(|&quantity| fitting(quantity)));
    for (&quantity, own) in open.iter().zip(&candidates) {
        let is_anothers = |at: &usize| own.len() > 1 && candidates.contains(&vec![*at]);
        let mut own = own.clone();
        if !own.iter().all(is_anothers) {
            own.retain(|at| !is_anothers(at));
        }
        let Some(range) = own.iter().map(|&at| &ranges[at]).min_by_key(|range| range.high) else {
            continue;
        };
        // What is tied to another may have its bound by now.
        if bounds.differences.high(quantity).is_some() {
            continue;
        }
        let mut facts = vec![Fact::AtMost(quantity.plus(0), Term::constant(range.high))];
        let low = own.iter().filter_map(|&at| ranges[at].low).max();
        facts.extend(low.map(|low| Fact::AtMost(Term::constant(low), quantity.plus(0))));
        bounds.add_remark(format!("Taken to be about this: {}", range.line.text), facts);
        if own.iter().any(|&at| ranges[at].high != range.high) {
            bounds.open.push(quantity);
        }
    }
}

fn fits(bounds: &Bounds, range: &Range, quantity: Quantity) -> bool {
    let Some(field) = quantity.field() else { return false };
    let is_measured = match (quantity, range.measure) {
        (Quantity::Value(_), _) if matches!(bounds.kind(field), Kind::Clock { .. }) => false,
        (Quantity::Value(_), Measure::Characters) => false,
        (Quantity::Value(_), _) if bounds.is_single(quantity) => true,
        (Quantity::Value(_), measure) => matches!(measure, Measure::Value | Measure::Any),
        (_, Measure::Value) => false,
        (Quantity::Characters(_), Measure::Count) => bounds.shapes[field.parameter].depth() == 0,
        (Quantity::Length { .. }, Measure::Characters) => false,
        _ => range.high <= MAX_ITEMS,
    };
    let low = Term::constant(range.low.unwrap_or(-range.high.abs()));
    is_measured
        && !bounds.examples.is_empty()
        && range.line.may_be_about(field)
        && bounds.holds(&Fact::between(low, quantity, Term::constant(range.high)))
}

/// Less any that was read with its subject, and any that is of a sum.
fn ranges_in(line: &Constraint) -> Vec<Range> {
    let mut ranges = Vec::new();
    let mut text = Scanner(&line.text);
    let mut subject_start = 0;
    let mut low = None;
    while !text.is_empty() {
        let at = line.text.len() - text.0.len();
        if let Some((low, high)) = text.attempt(one_of) {
            ranges.push(Range {
                low: Some(low),
                high,
                measure: Measure::Value,
                line: line.clone(),
            });
            continue;
        }
        let Some((number, end, unit)) = text.attempt(|text| limit(text, &line.text[..at])) else {
            skip_token(&mut text);
            continue;
        };
        if end == End::Low {
            low = Some(number);
            continue;
        }
        let subject = &line.text[subject_start..at];
        subject_start = at;
        let is_natural = Scanner(text.0.trim_start_matches(['의', '인'])).sees("자연수");
        // As in `100 이하 2 이상`.
        let later = || {
            limit(&mut text.clone(), "")
                .filter(|it| it.1 == End::Low && it.0 < number)
                .map(|it| it.0)
        };
        let low = low.take().or_else(later).or(is_natural.then_some(1));
        let is_read = |fact: &Fact| matches!(fact, Fact::AtMost(_, high) if high.offset == number);
        if !line.facts.iter().any(is_read) && !subject.contains(" 합") {
            let measure = measure(subject, unit);
            ranges.push(Range { low, high: number, measure, line: line.clone() });
        }
    }
    ranges
}

/// `1, 2, 3 중 하나`.
fn one_of(text: &mut Scanner) -> Option<(i128, i128)> {
    choices::numbers(text).filter(|_| text.eat("중 하나"))
}

fn skip_token(text: &mut Scanner) {
    if text.run(|symbol| symbol.is_ascii_alphanumeric() || symbol == '_').is_none() {
        let mut symbols = text.0.trim_start().chars();
        symbols.next();
        text.0 = symbols.as_str();
    }
}

#[derive(Clone, Copy, PartialEq)]
enum End {
    Low,
    High,
}

/// A number, the end of a range that it is, and the text after it, which starts with its unit.
fn limit<'a>(text: &mut Scanner<'a>, before: &str) -> Option<(i128, End, Scanner<'a>)> {
    let number = text.number()?;
    let unit = *text;
    let before = before.trim_end();
    let is_sign = |signs: &[&str]| signs.iter().any(|sign| before.ends_with(sign));
    if is_sign(&["최대", "≤", "<="]) || is_sign(&["<"]) {
        return Some((number - i128::from(is_sign(&["<"])), End::High, unit));
    }
    if is_sign(&["최소"]) {
        return Some((number, End::Low, unit));
    }
    let words = [
        ("이상|보다 크거나 같|≤|<=", 0, End::Low),
        ("초과|보다 크|보다 큰|<", 1, End::Low),
        ("이하|을 넘지 않|를 넘지 않|를 넘기지 않|보다 작거나 같|보다 같거나 작", 0, End::High),
        ("미만|보다 작", -1, End::High),
    ];
    // The unit has at most three characters.
    for _ in 0..=3 {
        if let Some((_, offset, end)) = words.into_iter().find(|word| text.eat(word.0)) {
            return Some((number + offset, end, unit));
        }
        let is_unit =
            |symbol: char| is_korean(symbol) || symbol.is_ascii_lowercase() || symbol == '%';
        text.0 = text.0.trim_start().strip_prefix(is_unit)?;
    }
    None
}

fn measure(subject: &str, unit: Scanner) -> Measure {
    let has = |words: &[&str]| words.iter().any(|word| subject.contains(word));
    if unit.sees(CHARACTER_COUNTERS) {
        Measure::Characters
    } else if unit.sees(COUNTERS) || has(&["개수", " 수는", " 수 "]) {
        Measure::Count
    } else if has(&["길이", "높이"]) {
        Measure::Length
    } else if has(&["크기"]) {
        Measure::Any
    } else {
        Measure::Value
    }
}
