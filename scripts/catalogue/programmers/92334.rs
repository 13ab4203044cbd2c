//! # 신고 결과 받기
//!
//! - level: 1
//! - set: 2022 KAKAO BLIND RECRUITMENT

use crate::entry::*;
use std::collections::{HashMap, HashSet};

const USERS: RangeInclusive<usize> = 2..=1000;
const ID: RangeInclusive<usize> = 1..=10;
const REPORTS: RangeInclusive<usize> = 1..=200_000;
const K: RangeInclusive<i32> = 1..=200;

fn generate(draw: &mut Draw) -> (Vec<String>, Vec<String>, i32) {
    let users = draw.size(USERS);
    // With two letters, one id is often part of another.
    let alphabet = if users < 100 { draw.pick(&["ab", LOWER]) } else { LOWER };
    let id_list = draw.unique(users, |draw| {
        let length = draw.int(ID);
        draw.string(length, alphabet)
    });
    let suspects = draw.kind(&[users, users.div_ceil(3)]);
    let report = draw.list_of(REPORTS, |draw| {
        let reported = draw.int(0..suspects);
        let reporter = (reported + draw.int(1..users)) % users;
        format!("{} {}", id_list[reporter], id_list[reported])
    });
    let mut counts = Vec::from_iter(reporters(&report).values().map(HashSet::len));
    counts.sort();
    let k = draw.pick(&counts) as i32 + draw.pick(&[0, 0, 0, 1]);
    (id_list, report, k.min(*K.end()))
}

fn reporters(report: &[String]) -> HashMap<&str, HashSet<&str>> {
    let mut reporters: HashMap<_, HashSet<_>> = HashMap::new();
    for (reporter, reported) in report.iter().filter_map(|line| line.split_once(' ')) {
        reporters.entry(reported).or_default().insert(reporter);
    }
    reporters
}

fn validate(id_list: Vec<String>, report: Vec<String>, k: i32) -> Validity {
    length_within("id_list", &id_list, USERS)?;
    each_text_within("id_list", &id_list, ID, LOWER)?;
    no_repeats("id_list", &id_list)?;
    length_within("report", &report, REPORTS)?;
    let ids: HashSet<&str> = id_list.iter().map(String::as_str).collect();
    for line in &report {
        let (one, other) = line.split_once(' ').unwrap_or_default();
        let is_sound = one != other && ids.contains(one) && ids.contains(other);
        rule(is_sound, "a report must name two different users")?;
    }
    within("k", k, K)
}

fn solution(id_list: Vec<String>, report: Vec<String>, k: i32) -> Vec<i32> {
    let mut bans = reporters(&report);
    bans.retain(|_, reporters| reporters.len() as i32 >= k);
    let mails = |id: &String| bans.values().filter(|it| it.contains(id.as_str())).count() as i32;
    id_list.iter().map(mails).collect()
}
