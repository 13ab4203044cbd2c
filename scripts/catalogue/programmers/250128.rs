//! # [PCCE 기출문제] 6번 / 가채점
//!
//! - level: 0
//! - set: PCCE 기출문제

use crate::entry::*;

const ASKING: RangeInclusive<usize> = 1..=10;
const STUDENTS: RangeInclusive<usize> = 2..=31;
const SCORE: RangeInclusive<i32> = 0..=100;

fn generate(draw: &mut Draw) -> (Vec<i32>, Vec<i32>, Vec<i32>) {
    let score_list = draw.list_of(STUDENTS, |draw| draw.int(SCORE));
    let asking = draw.size(ASKING).min(score_list.len());
    let numbers = draw.distinct(asking, 1..=score_list.len() as i32);
    let guess = |&number: &i32| {
        if draw.chance(0.5) {
            draw.int(SCORE)
        } else {
            score_list[number as usize - 1]
        }
    };
    let our_score = numbers.iter().map(guess).collect();
    (numbers, our_score, score_list)
}

fn validate(numbers: Vec<i32>, our_score: Vec<i32>, score_list: Vec<i32>) -> Validity {
    numbers_within("score_list", &score_list, STUDENTS, SCORE)?;
    numbers_within("numbers", &numbers, ASKING, 1..=score_list.len())?;
    no_repeats("numbers", &numbers)?;
    numbers_within("our_score", &our_score, numbers.len()..=numbers.len(), SCORE)
}

fn solution(numbers: Vec<i32>, our_score: Vec<i32>, score_list: Vec<i32>) -> Vec<String> {
    let real = numbers.iter().map(|&number| score_list[number as usize - 1]);
    let verdict = |(real, guess)| if real == guess { "Same" } else { "Different" };
    real.zip(our_score).map(verdict).map(String::from).collect()
}
