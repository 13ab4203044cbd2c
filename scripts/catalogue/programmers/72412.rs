//! # 순위 검색
//!
//! - level: 2
//! - set: 2021 KAKAO BLIND RECRUITMENT
//! - efficiency: Tested
//!
//! Keep sorted scores for each of the 24 kinds of applicant, and search those that a query allows.
//! Assumed: a query's score has the range of an applicant's.

use crate::entry::*;
use std::collections::BTreeMap;

const APPLICANTS: RangeInclusive<usize> = 1..=50_000;
const QUERIES: RangeInclusive<usize> = 1..=100_000;
const SCORE: RangeInclusive<i32> = 1..=100_000;
const FIELDS: [&[&str]; 4] = [
    &["cpp", "java", "python"],
    &["backend", "frontend"],
    &["junior", "senior"],
    &["chicken", "pizza"],
];

fn generate(draw: &mut Draw) -> (Vec<String>, Vec<String>) {
    // Open conditions and tied scores are the worst case for a scan.
    let open = draw.kind(&[0.5, 1.0, 0.2, 0.8]);
    let many = if draw.is_largest() { *APPLICANTS.end() } else { 30 };
    let levels = draw.kind(&[many, 2, 6]);
    let scores = draw.distinct(levels, SCORE);
    let info = draw.list_of(APPLICANTS, |draw| {
        let words = FIELDS.map(|options| draw.pick(options));
        format!("{} {}", words.join(" "), draw.pick(&scores))
    });
    let query = draw.list_of(QUERIES, |draw| {
        let words = FIELDS.map(|options| if draw.chance(open) { "-" } else { draw.pick(options) });
        let score = draw.pick(&scores) + draw.pick(&[0, 0, -1, 1]);
        format!("{} {}", words.join(" and "), score.clamp(1, *SCORE.end()))
    });
    (info, query)
}

fn read<'a>(line: &'a str, separator: &str) -> Result<(Vec<&'a str>, i64), String> {
    let (words, score) = line.rsplit_once(' ').ok_or("a line must end with a score")?;
    Ok((words.split(separator).collect(), read_number(score)?))
}

fn valid_line(line: &str, separator: &str, may_be_open: bool) -> Validity {
    let (words, score) = read(line, separator)?;
    let is_known =
        |(word, options): (&&str, &[&str])| options.contains(word) || may_be_open && *word == "-";
    let are_known = words.len() == FIELDS.len() && words.iter().zip(FIELDS).all(is_known);
    rule(are_known, "a line must name a language, a job, a career and a food")?;
    within("a score", score, SCORE)
}

fn validate(info: Vec<String>, query: Vec<String>) -> Validity {
    length_within("info", &info, APPLICANTS)?;
    length_within("query", &query, QUERIES)?;
    info.iter().try_for_each(|line| valid_line(line, " ", false))?;
    query.iter().try_for_each(|line| valid_line(line, " and ", true))
}

fn solution(info: Vec<String>, query: Vec<String>) -> Vec<i32> {
    let mut groups: BTreeMap<_, Vec<i64>> = BTreeMap::new();
    for (words, score) in info.iter().flat_map(|line| read(line, " ")) {
        groups.entry(words).or_default().push(score);
    }
    groups.values_mut().for_each(|scores| scores.sort());
    let count = |(wanted, least): (Vec<&str>, i64)| {
        let mut found = 0;
        for (words, scores) in &groups {
            if wanted.iter().zip(words).all(|(want, word)| *want == "-" || want == word) {
                found += scores.len() - scores.partition_point(|&score| score < least);
            }
        }
        found as i32
    };
    query.iter().flat_map(|line| read(line, " and ")).map(count).collect()
}
