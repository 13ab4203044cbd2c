//! # 전국 대회 선발 고사
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const CHOSEN: usize = 3;
const STUDENTS: RangeInclusive<usize> = CHOSEN..=100;

fn generate(draw: &mut Draw) -> (Vec<i32>, Vec<bool>) {
    let n = draw.size(STUDENTS);
    let rank = draw.permutation(n).iter().map(|&place| place as i32 + 1).collect();
    let mut attendance = vec![true; draw.int(CHOSEN..=n)];
    attendance.resize(n, false);
    draw.shuffle(&mut attendance);
    (rank, attendance)
}

fn validate(rank: Vec<i32>, attendance: Vec<bool>) -> Validity {
    numbers_within("rank", &rank, STUDENTS, 1..=rank.len())?;
    no_repeats("rank", &rank)?;
    length_within("attendance", &attendance, rank.len()..=rank.len())?;
    rule(attendance.iter().filter(|&&it| it).count() >= CHOSEN, "at least three must attend")
}

fn solution(rank: Vec<i32>, attendance: Vec<bool>) -> i32 {
    let mut students = Vec::from_iter((0..rank.len()).filter(|&student| attendance[student]));
    students.sort_by_key(|&student| rank[student]);
    students[..CHOSEN].iter().fold(0, |code, &student| 100 * code + student as i32)
}
