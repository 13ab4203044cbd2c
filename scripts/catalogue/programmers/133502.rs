//! # 햄버거 만들기
//!
//! - level: 1
//! - set: 연습문제
//!
//! Take a burger off the top of the stack as soon as it is whole.

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=1_000_000;
const BURGER: [i32; 4] = [1, 2, 3, 1];

fn generate(draw: &mut Draw) -> Vec<i32> {
    let length = draw.size(LENGTH);
    // Burgers within burgers are the worst case for searching anew after each one.
    let nesting = draw.kind(&[0.2, 0.0, 0.3, 0.1]);
    let is_tower = draw.is_largest() && draw.kind(&[false, true, false]);
    if is_tower {
        return [BURGER[..2].repeat(length / 4), BURGER[2..].repeat(length / 4)].concat();
    }
    let stray = draw.pick(&[0.0, 0.05, 0.3]);
    let (mut ingredient, mut owed) = (Vec::new(), Vec::new());
    while ingredient.len() < length {
        let has_room = ingredient.len() + owed.len() + BURGER.len() <= length;
        if owed.is_empty() || (has_room && draw.chance(nesting)) {
            owed.extend(BURGER.iter().rev());
        }
        let next = owed.pop().unwrap();
        ingredient.push(if draw.chance(stray) { draw.int(1..=3) } else { next });
        // Two burgers that share a bun count as one.
        if owed.is_empty() && draw.chance(stray) {
            owed.extend(BURGER[1..].iter().rev());
        }
    }
    ingredient
}

fn validate(ingredient: Vec<i32>) -> Validity {
    numbers_within("ingredient", &ingredient, LENGTH, 1..=3)
}

fn solution(ingredient: Vec<i32>) -> i32 {
    let mut stack = Vec::new();
    for &item in &ingredient {
        stack.push(item);
        if stack.ends_with(&BURGER) {
            stack.truncate(stack.len() - BURGER.len());
        }
    }
    ((ingredient.len() - stack.len()) / BURGER.len()) as i32
}
