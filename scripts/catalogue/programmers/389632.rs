//! # 문자열과 알파벳과 쿼리
//!
//! - level: 5
//! - set: 2025 프로그래머스 코드챌린지 본선
//! - unconfirmed: only one accepted solution was found, and it agrees
//!
//! Treat each letter apart. Its places form runs, each run belongs to a group, and a string owns at
//! most one group. A move of a range replaces its runs by one, and a merge joins two groups.

use crate::entry::*;
use std::collections::BTreeMap;

const LENGTH: RangeInclusive<usize> = 1..=100_000;
const QUERIES: RangeInclusive<usize> = 1..=200_000;
const WORD: RangeInclusive<usize> = 1..=26;

fn generate(draw: &mut Draw) -> (String, Vec<String>) {
    let alphabet = draw.kind(&[LOWER, "abz", "ab", "abcdez"]);
    let s = draw.string_of(LENGTH, alphabet);
    let kinds = draw.kind(&["1234", "123", "11233444", "124", "1333"]);
    let mut query = draw.list_of(0..*QUERIES.end(), |draw| {
        let (x, y) = (draw.int(1..=s.len()), draw.int(1..=s.len()));
        let length = draw.log_uniform(1..=alphabet.len());
        let word = draw.string(length, alphabet);
        // A shuffle varies the kinds even where every `pick` is alike.
        let mut kinds = Vec::from_iter(kinds.chars());
        draw.shuffle(&mut kinds);
        match kinds[0] {
            '2' => format!("2 {x} {word}"),
            '3' => format!("3 {} {} {word}", x.min(y), x.max(y)),
            kind => format!("{kind} {x} {y}"),
        }
    });
    query.push("5".to_string());
    (s, query)
}

/// A query's kind, its two places counted from 0, and its word.
fn read(line: &str, length: usize) -> Result<(&str, usize, usize, &str), String> {
    let (kind, x, y, word) = match Vec::from_iter(line.split(' '))[..] {
        [kind @ ("1" | "4"), x, y] => (kind, x, y, LOWER),
        ["2", x, word] => ("2", x, x, word),
        ["3", x, y, word] => ("3", x, y, word),
        _ => return Err(format!("{line:?} is no query of kind 1 to 4")),
    };
    let (x, y) = (read_number(x)?, read_number(y)?);
    each_within("x and y", &[x, y], 1..=length)?;
    rule(kind != "3" || x <= y, "a range may not end before it starts")?;
    Ok((kind, x as usize - 1, y as usize - 1, word))
}

fn validate(s: String, query: Vec<String>) -> Validity {
    text_within("s", &s, LENGTH, LOWER)?;
    length_within("query", &query, QUERIES)?;
    rule(query[query.len() - 1] == "5", "the last query must be 5")?;
    let mut others = query[..query.len() - 1].iter();
    others.try_for_each(|line| text_within("a word", read(line, s.len())?.3, WORD, LOWER))
}

/// Where one letter's places are. A string is numbered by the query that made it.
struct Letter {
    /// The group of each run, by its first place.
    runs: BTreeMap<usize, u32>,
    parents: Vec<u32>,
    owners: Vec<u32>,
    groups: BTreeMap<u32, u32>,
}

impl Letter {
    fn group_at(&self, place: usize) -> u32 {
        *self.runs.range(..=place).next_back().unwrap().1
    }

    fn string_at(&mut self, place: usize) -> u32 {
        let mut group = self.group_at(place) as usize;
        while self.parents[group] as usize != group {
            self.parents[group] = self.parents[self.parents[group] as usize];
            group = self.parents[group] as usize;
        }
        self.owners[group]
    }

    fn move_range(&mut self, first: usize, last: usize, string: u32) {
        self.runs.insert(last + 1, self.group_at(last + 1));
        while let Some((&inner, _)) = self.runs.range(first..=last).next() {
            self.runs.remove(&inner);
        }
        let group = self.parents.len() as u32;
        self.parents.push(group);
        self.owners.push(string);
        self.groups.insert(string, group);
        self.runs.insert(first, group);
    }

    fn move_all(&mut self, from: u32, to: u32) {
        if let Some(group) = self.groups.remove(&from) {
            self.parents[group as usize] = *self.groups.entry(to).or_insert(group);
            self.owners[group as usize] = to;
        }
    }
}

fn solution(s: String, query: Vec<String>) -> Vec<String> {
    let s = Vec::from_iter(s.bytes().map(|byte| usize::from(byte - b'a')));
    let whole = || Letter {
        runs: [(0, 0)].into(),
        parents: vec![0],
        owners: vec![0],
        groups: [(0, 0)].into(),
    };
    let mut letters = Vec::from_iter(LOWER.chars().map(|_| whole()));
    let mut result = Vec::new();
    for (new, (kind, x, y, word)) in (1..).zip(query.iter().flat_map(|line| read(line, s.len()))) {
        let [one, other] = [x, y].map(|place| letters[s[place]].string_at(place));
        if kind == "1" {
            result.push(if one == other { "YES" } else { "NO" }.to_string());
            continue;
        }
        for (_, letter) in LOWER.chars().zip(&mut letters).filter(|(name, _)| word.contains(*name))
        {
            match kind {
                "2" => letter.move_all(one, new),
                "3" => letter.move_range(x, y, new),
                _ => letter.move_all(one.max(other), one.min(other)),
            }
        }
    }
    let mut strings: BTreeMap<u32, BTreeMap<&str, i32>> = BTreeMap::new();
    for (place, &letter) in s.iter().enumerate() {
        let counts = strings.entry(letters[letter].string_at(place)).or_default();
        *counts.entry(&LOWER[letter..=letter]).or_default() += 1;
    }
    for counts in strings.values() {
        let pairs = counts.iter().map(|(letter, count)| format!("{letter} {count}"));
        result.push(Vec::from_iter(pairs).join(" "));
    }
    result
}
