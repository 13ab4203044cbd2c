//! # 쿠키 구입
//!
//! - level: 4
//! - set: Summer/Winter Coding(~2018)
//! - efficiency: Tested
//!
//! Among the prefix sums, look for three that are evenly spaced.

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=2000;
const COOKIES: RangeInclusive<i32> = 1..=500;

fn generate(draw: &mut Draw) -> Vec<i32> {
    let most = draw.kind(&[*COOKIES.end(), 5, 20, *COOKIES.end()]);
    draw.list_of(LENGTH, |draw| draw.int(1..=most))
}

fn validate(cookie: Vec<i32>) -> Validity {
    numbers_within("cookie", &cookie, LENGTH, COOKIES)
}

fn solution(cookie: Vec<i32>) -> i32 {
    let mut sums = vec![0];
    for count in cookie {
        sums.push(sums[sums.len() - 1] + count);
    }
    let widest = |middle: &i32| {
        let mut shares = sums.iter().map(|sum| middle - sum);
        shares.find(|share| sums.binary_search(&(middle + share)).is_ok())
    };
    sums.iter().filter_map(widest).max().unwrap()
}
