//! # 푸드 파이트 대회
//!
//! - level: 1
//! - set: 연습문제

use crate::entry::*;

const FOODS: RangeInclusive<usize> = 2..=9;
const AMOUNT: RangeInclusive<i32> = 1..=1000;

fn generate(draw: &mut Draw) -> Vec<i32> {
    let mut food = draw.list_of(FOODS, |draw| draw.log_uniform(AMOUNT));
    food[0] = 1;
    if food.iter().all(|&amount| amount == 1) {
        food[1] = 2;
    }
    food
}

fn validate(food: Vec<i32>) -> Validity {
    numbers_within("food", &food, FOODS, AMOUNT)?;
    rule(food[0] == 1, "there must be just one water")?;
    rule(food.iter().any(|&amount| amount > 1), "some food must be enough for both players")
}

fn solution(food: Vec<i32>) -> String {
    let share = |kind: usize| kind.to_string().repeat(food[kind] as usize / 2);
    let half: String = (1..food.len()).map(share).collect();
    format!("{half}0{}", String::from_iter(half.chars().rev()))
}
