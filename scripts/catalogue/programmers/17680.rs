//! # [1차] 캐시
//!
//! - level: 2
//! - set: 2018 KAKAO BLIND RECRUITMENT
//!
//! Assumed: there is a city, and no name is empty.

use crate::entry::*;

const CACHE: RangeInclusive<usize> = 0..=30;
const MOST_CITIES: usize = 100_000;
const NAME: RangeInclusive<usize> = 1..=20;

fn generate(draw: &mut Draw) -> (i32, Vec<String>) {
    let [any, small] = [draw.int(CACHE), draw.int(0..=4)];
    let cache_size = draw.kind(&[any, small, small]);
    // With a few more names than places, it matters which one is dropped.
    let variety = cache_size + draw.int(1..=3);
    let name = |_| {
        let length = draw.int(NAME);
        draw.string(length, LOWER)
    };
    let names = Vec::from_iter((0..variety).map(name));
    let count = (draw.size(1..=MOST_CITIES) * draw.pick(&[1, 3])).min(MOST_CITIES);
    let city = |_| {
        let mut name = draw.pick(&names);
        let capitals = draw.pick(&[1, 1, 0, name.len()]);
        name[..capitals].make_ascii_uppercase();
        name
    };
    (cache_size as i32, (0..count).map(city).collect())
}

fn validate(cache_size: i32, cities: Vec<String>) -> Validity {
    within("cacheSize", cache_size, CACHE)?;
    length_within("cities", &cities, 0..=MOST_CITIES)?;
    each_text_within("cities", &cities, NAME, LETTERS)
}

fn solution(cache_size: i32, cities: Vec<String>) -> i32 {
    let mut newest_first: Vec<String> = Vec::new();
    let mut time = 0;
    for city in cities {
        let before = newest_first.len();
        newest_first.retain(|cached| !cached.eq_ignore_ascii_case(&city));
        time += if newest_first.len() < before { 1 } else { 5 };
        newest_first.insert(0, city);
        newest_first.truncate(cache_size as usize);
    }
    time
}
