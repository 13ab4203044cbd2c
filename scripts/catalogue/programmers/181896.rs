//! # 첫 번째로 나오는 음수
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 5..=100;
const VALUE: RangeInclusive<i32> = -10..=100;

fn generate(draw: &mut Draw) -> Vec<i32> {
    let mut list = draw.list_of(LENGTH, |draw| draw.int(0..=*VALUE.end()));
    for _ in 0..draw.kind(&[1, 0, 3]) {
        let at = draw.int(0..list.len());
        list[at] = draw.int(*VALUE.start()..0);
    }
    list
}

fn validate(num_list: Vec<i32>) -> Validity {
    numbers_within("num_list", &num_list, LENGTH, VALUE)
}

fn solution(num_list: Vec<i32>) -> i32 {
    num_list.iter().position(|&number| number < 0).map_or(-1, |at| at as i32)
}
