//! # [1차] 뉴스 클러스터링
//!
//! - level: 2
//! - set: 2018 KAKAO BLIND RECRUITMENT
//!
//! Assumed: the strings hold only printable ASCII.

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 2..=1000;
const SCALE: i32 = 65536;

fn generate(draw: &mut Draw) -> (String, String) {
    // Few letters make pairs repeat. Some signs lie between Z and a, or just outside the letters.
    let alphabet = draw.kind(&["aAbB", "abAB 1", "azAZaz_^", "aAzZaZ@[`{", "abcABC+", LETTERS]);
    let str1 = draw.string_of(LENGTH, alphabet);
    let mut str2 = draw.string_of(LENGTH, alphabet);
    if draw.chance(0.4) {
        let shared = draw.int(1..=str1.len().min(str2.len()));
        str2.replace_range(..shared, &str1[str1.len() - shared..].to_uppercase());
    }
    (str1, str2)
}

fn validate(str1: String, str2: String) -> Validity {
    within("the length of str1", str1.chars().count(), LENGTH)?;
    within("the length of str2", str2.chars().count(), LENGTH)
}

fn pair_counts(text: &str) -> Vec<i32> {
    let mut counts = vec![0; LOWER.len() * LOWER.len()];
    let letters = Vec::from_iter(text.chars().map(|it| LOWER.find(it.to_ascii_lowercase())));
    for pair in letters.windows(2) {
        if let [Some(first), Some(second)] = pair {
            counts[first * LOWER.len() + second] += 1;
        }
    }
    counts
}

fn solution(str1: String, str2: String) -> i32 {
    let (mut common, mut all) = (0, 0);
    for (one, other) in pair_counts(&str1).into_iter().zip(pair_counts(&str2)) {
        common += one.min(other);
        all += one.max(other);
    }
    (SCALE * common).checked_div(all).unwrap_or(SCALE)
}
