//! # 할 일 목록
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const TASKS: RangeInclusive<usize> = 1..=100;
const NAME: RangeInclusive<usize> = 2..=20;

fn generate(draw: &mut Draw) -> (Vec<String>, Vec<bool>) {
    let (count, done) = (draw.size(TASKS), draw.density());
    let mut finished = draw.list(count, |draw| draw.chance(done));
    finished[draw.int(0..count)] = false;
    (draw.unique(count, |draw| draw.string_of(NAME, LOWER)), finished)
}

fn validate(todo_list: Vec<String>, finished: Vec<bool>) -> Validity {
    length_within("todo_list", &todo_list, TASKS)?;
    each_text_within("todo_list", &todo_list, NAME, LOWER)?;
    no_repeats("todo_list", &todo_list)?;
    rule(finished.len() == todo_list.len(), "the two lists must be equally long")?;
    rule(finished.contains(&false), "some task must be unfinished")
}

fn solution(todo_list: Vec<String>, finished: Vec<bool>) -> Vec<String> {
    let tasks = todo_list.into_iter().zip(finished);
    tasks.filter_map(|(task, is_done)| (!is_done).then_some(task)).collect()
}
