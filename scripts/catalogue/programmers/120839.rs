//! # 가위 바위 보
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=100;
const HANDS: &str = "025";

fn generate(draw: &mut Draw) -> String {
    draw.string_of(LENGTH, HANDS)
}

fn validate(rsp: String) -> Validity {
    text_within("rsp", &rsp, LENGTH, HANDS)
}

fn solution(rsp: String) -> String {
    let winner = |hand| match hand {
        '2' => '0',
        '0' => '5',
        _ => '2',
    };
    rsp.chars().map(winner).collect()
}
