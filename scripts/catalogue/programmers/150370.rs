//! # 개인정보 수집 유효기간
//!
//! - level: 1
//! - set: 2023 KAKAO BLIND RECRUITMENT
//!
//! Count the days from the start of 2000, 28 to a month.

use crate::entry::*;
use std::collections::HashMap;

const TERMS: RangeInclusive<usize> = 1..=20;
const MONTHS: RangeInclusive<i64> = 1..=100;
const RECORDS: RangeInclusive<usize> = 1..=100;
const MONTH: i64 = 28;
const YEAR: i64 = 12 * MONTH;

fn generate(draw: &mut Draw) -> (String, Vec<String>, Vec<String>) {
    let count = draw.size(TERMS);
    let names = draw.distinct(count, b'A'..=b'Z');
    let terms = Vec::from_iter(names.into_iter().map(|name| (char::from(name), draw.int(MONTHS))));
    // A month's or a year's first and last days are where a date is carried wrongly.
    let unit = draw.pick(&[1, MONTH, YEAR]);
    let today = 23 * YEAR - 1 - (draw.int(0..21 * YEAR) / unit * unit - draw.int(0..=1)).max(0);
    let privacies = draw.list_of(RECORDS, |draw| {
        let (name, months) = draw.pick(&terms);
        let offset =
            if draw.chance(0.6) { draw.int(-1..=1) } else { draw.int(-2 * YEAR..=2 * YEAR) };
        format!("{} {name}", date((today - months * MONTH + offset).clamp(0, today - 1)))
    });
    let terms = Vec::from_iter(terms.iter().map(|(name, months)| format!("{name} {months}")));
    draw.require(validate(date(today), terms.clone(), privacies.clone()).is_ok());
    (date(today), terms, privacies)
}

fn date(day: i64) -> String {
    format!("{}.{:02}.{:02}", 2000 + day / YEAR, day % YEAR / MONTH + 1, day % MONTH + 1)
}

fn read_date(text: &str) -> Result<i64, String> {
    text_within("a date", text, 10..=10, "0123456789.")?;
    let [year, month, day] = [0..4, 5..7, 8..10].map(|part| read_number(&text[part]));
    let days = (year? - 2000) * YEAR + (month? - 1) * MONTH + day? - 1;
    let is_date = (0..23 * YEAR).contains(&days) && date(days) == text;
    rule(is_date, "a date must be from 2000.01.01 to 2022.12.28, with 28 days to a month")?;
    Ok(days)
}

fn expired(today: &str, terms: &[String], privacies: &[String]) -> Result<Vec<i32>, String> {
    let today = read_date(today)?;
    let mut periods = HashMap::new();
    for term in terms {
        let (name, months) = term.split_once(' ').ok_or("a term must be a letter and a number")?;
        text_within("a term's name", name, 1..=1, UPPER)?;
        let months = read_number(months)?;
        within("a term's months", months, MONTHS)?;
        rule(periods.insert(name, months * MONTH).is_none(), "no two terms may share a name")?;
    }
    let mut numbers = Vec::new();
    for (number, record) in (1..).zip(privacies) {
        let (day, name) = record.split_once(' ').ok_or("a record must be a date and a term")?;
        let age = today - read_date(day)?;
        rule(age >= 0, "no record may be later than today")?;
        if age >= *periods.get(name).ok_or("a record's term must be among terms")? {
            numbers.push(number);
        }
    }
    Ok(numbers)
}

fn validate(today: String, terms: Vec<String>, privacies: Vec<String>) -> Validity {
    length_within("terms", &terms, TERMS)?;
    length_within("privacies", &privacies, RECORDS)?;
    rule(!expired(&today, &terms, &privacies)?.is_empty(), "some record must have expired")
}

fn solution(today: String, terms: Vec<String>, privacies: Vec<String>) -> Vec<i32> {
    expired(&today, &terms, &privacies).unwrap()
}
