//! # 표현 가능한 이진트리
//!
//! - level: 3
//! - set: 2023 KAKAO BLIND RECRUITMENT
//!
//! In the least full tree that holds the bits, no 1 may be below a 0.

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=10_000;
const VALUE: RangeInclusive<i64> = 1..=1_000_000_000_000_000;

fn generate(draw: &mut Draw) -> Vec<i64> {
    draw.list_of(LENGTH, |draw| {
        let width = draw.pick(&[1, 3, 7, 15, 31, 63, 63]);
        let fullness = draw.pick(&[0.5, 0.8, 0.95]);
        // Bit 47 is the left child of the highest root, so the bits above 48 can go.
        let tree = tree_bits(draw, width, fullness) % (1 << 49);
        let number = match draw.pick(&["tree", "flipped", "tree", "any"]) {
            "flipped" => tree ^ 1 << draw.int(0..width.min(50)),
            "any" => draw.log_uniform(VALUE),
            _ => tree,
        };
        number.clamp(1, *VALUE.end())
    })
}

fn tree_bits(draw: &mut Draw, width: u32, fullness: f64) -> i64 {
    let half = width / 2;
    let mut bits = 1 << half;
    for shift in [0, half + 1] {
        if half > 0 && draw.chance(fullness) {
            bits |= tree_bits(draw, half, fullness) << shift;
        }
    }
    bits
}

fn validate(numbers: Vec<i64>) -> Validity {
    numbers_within("numbers", &numbers, LENGTH, VALUE)
}

fn is_tree(bits: i64, width: u32) -> bool {
    let half = width / 2;
    let children = [bits >> (half + 1), bits % (1 << half)];
    bits == 0 || bits >> half & 1 == 1 && children.iter().all(|&child| is_tree(child, half))
}

fn solution(numbers: Vec<i64>) -> Vec<i32> {
    let width = |number: i64| (number.ilog2() + 2).next_power_of_two() - 1;
    numbers.iter().map(|&number| is_tree(number, width(number)).into()).collect()
}
