//! # 두 수의 합
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=100_000;

fn generate(draw: &mut Draw) -> (String, String) {
    // Nines pass a carry on beyond the shorter number.
    let mut number = || match draw.kind(&["any", "any", "nines", "any", "digit"]) {
        "any" => draw.digits(LENGTH),
        "nines" => draw.string_of(LENGTH, "9"),
        _ => draw.string(1, "0019"),
    };
    (number(), number())
}

fn validate(a: String, b: String) -> Validity {
    [("a", a), ("b", b)].into_iter().try_for_each(|(name, number)| {
        text_within(name, &number, LENGTH, DIGITS)?;
        rule(number == "0" || !number.starts_with('0'), "a number may have no leading 0")
    })
}

fn solution(a: String, b: String) -> String {
    let (mut a, mut b) = (a.into_bytes(), b.into_bytes());
    let (mut digits, mut carry) = (Vec::new(), 0);
    while !a.is_empty() || !b.is_empty() || carry > 0 {
        carry += [a.pop(), b.pop()].iter().flatten().map(|digit| digit - b'0').sum::<u8>();
        digits.push(char::from(b'0' + carry % 10));
        carry /= 10;
    }
    digits.into_iter().rev().collect()
}
