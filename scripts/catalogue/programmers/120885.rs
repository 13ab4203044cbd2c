//! # 이진수 더하기
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=10;

fn generate(draw: &mut Draw) -> (String, String) {
    [(); 2].map(|()| format!("{:b}", draw.int(0..1_i32 << LENGTH.end()))).into()
}

fn validate(bin1: String, bin2: String) -> Validity {
    each_text_within("bin1 and bin2", [&bin1, &bin2], LENGTH, "01")?;
    rule(
        [bin1, bin2].iter().all(|bits| bits == "0" || bits.starts_with('1')),
        "a number may have no leading zero",
    )
}

fn solution(bin1: String, bin2: String) -> String {
    let [one, other] = [bin1, bin2].map(|bits| i32::from_str_radix(&bits, 2).unwrap());
    format!("{:b}", one + other)
}
