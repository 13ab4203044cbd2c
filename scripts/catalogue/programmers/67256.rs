//! # [카카오 인턴] 키패드 누르기
//!
//! - level: 1
//! - set: 2020 카카오 인턴십

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=1000;
const KEY: RangeInclusive<i32> = 0..=9;
const HANDS: [&str; 2] = ["left", "right"];

fn generate(draw: &mut Draw) -> (Vec<i32>, String) {
    // Only in the middle column is there a choice.
    let middle = draw.kind(&[0.0, 0.5]);
    let key = |draw: &mut Draw| {
        if draw.chance(middle) {
            draw.pick(&[0, 2, 5, 8])
        } else {
            draw.int(KEY)
        }
    };
    (draw.list_of(LENGTH, key), draw.pick(&HANDS).to_string())
}

fn validate(numbers: Vec<i32>, hand: String) -> Validity {
    numbers_within("numbers", &numbers, LENGTH, KEY)?;
    rule(HANDS.contains(&hand.as_str()), "hand must be left or right")
}

fn solution(numbers: Vec<i32>, hand: String) -> String {
    let mut thumbs = [(3, 0), (3, 2)];
    let press = |number: i32| {
        let (row, column) = if number == 0 { (3, 1) } else { ((number - 1) / 3, (number - 1) % 3) };
        let [left, right] =
            thumbs.map(|thumb: (i32, i32)| row.abs_diff(thumb.0) + column.abs_diff(thumb.1));
        let is_right = match column {
            1 if left == right => hand == "right",
            1 => right < left,
            _ => column == 2,
        };
        thumbs[usize::from(is_right)] = (row, column);
        ['L', 'R'][usize::from(is_right)]
    };
    numbers.into_iter().map(press).collect()
}
