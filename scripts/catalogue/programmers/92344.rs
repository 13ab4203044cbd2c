//! # 파괴되지 않은 건물
//!
//! - level: 3
//! - set: 2022 KAKAO BLIND RECRUITMENT
//! - efficiency: Tested
//!
//! Mark each skill at its four corners, and then take prefix sums in both directions.

use crate::entry::*;

const SIDE: RangeInclusive<usize> = 1..=1000;
const DURABILITY: RangeInclusive<i32> = 1..=1000;
const SKILLS: RangeInclusive<usize> = 1..=250_000;
const DEGREE: RangeInclusive<i32> = 1..=500;

fn generate(draw: &mut Draw) -> (Vec<Vec<i32>>, Vec<Vec<i32>>) {
    let (rows, columns) = (draw.size(SIDE), draw.size(SIDE));
    // With small numbers a building often ends at exactly 0 or 1.
    let most = draw.kind(&[*DEGREE.end(), 2, 10]);
    let attacks = draw.kind(&[0.5, 0.5, 0.7, 0.9]);
    let board = draw.grid(rows, columns, |draw| draw.int(1..=2 * most));
    let skill = draw.list_of(SKILLS, |draw| {
        let (r1, r2) = draw.interval(0..rows as i32);
        let (c1, c2) = draw.interval(0..columns as i32);
        vec![2 - i32::from(draw.chance(attacks)), r1, c1, r2, c2, draw.int(1..=most)]
    });
    (board, skill)
}

fn validate(board: Vec<Vec<i32>>, skill: Vec<Vec<i32>>) -> Validity {
    rectangle("board", &board, SIDE, SIDE)?;
    each_within("board", board.iter().flatten(), DURABILITY)?;
    rectangle("skill", &skill, SKILLS, 6..=6)?;
    for row in &skill {
        within("type", row[0], 1..=2)?;
        within("r2", row[3], 0..=board.len() - 1)?;
        within("c2", row[4], 0..=board[0].len() - 1)?;
        within("r1", row[1], 0..=row[3])?;
        within("c1", row[2], 0..=row[4])?;
        within("degree", row[5], DEGREE)?;
    }
    Ok(())
}

fn solution(board: Vec<Vec<i32>>, skill: Vec<Vec<i32>>) -> i32 {
    let mut marks = vec![vec![0; board[0].len() + 1]; board.len() + 1];
    for row in &skill {
        let change = if row[0] == 1 { -row[5] } else { row[5] };
        for (edge, change) in [(row[1], change), (row[3] + 1, -change)] {
            marks[edge as usize][row[2] as usize] += change;
            marks[edge as usize][row[4] as usize + 1] -= change;
        }
    }
    let mut changes = vec![0; board[0].len()];
    let mut standing = 0;
    for (buildings, marks) in board.iter().zip(marks) {
        let mut across = 0;
        for (column, durability) in buildings.iter().enumerate() {
            across += marks[column];
            changes[column] += across;
            standing += i32::from(durability + changes[column] > 0);
        }
    }
    standing
}
