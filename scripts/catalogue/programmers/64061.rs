//! # 크레인 인형뽑기 게임
//!
//! - level: 1
//! - set: 2019 카카오 개발자 겨울 인턴십

use crate::entry::*;

const SIDE: RangeInclusive<usize> = 5..=30;
const DOLL: RangeInclusive<i32> = 1..=100;
const MOVES: RangeInclusive<usize> = 1..=1000;

fn generate(draw: &mut Draw) -> (Vec<Vec<i32>>, Vec<i32>) {
    let n = draw.size(SIDE);
    // Few shapes make chains of pairs, and empty the basket.
    let variety = draw.kind(&[2, 3, 1, 5]);
    let dolls = draw.distinct(variety, DOLL);
    let tops = draw.list(n, |draw| draw.int(0..=n));
    let mut board = draw.grid(n, n, |draw| draw.pick(&dolls));
    for (column, top) in tops.into_iter().enumerate() {
        board[..top].iter_mut().for_each(|row| row[column] = 0);
    }
    let count = (draw.size(MOVES) * draw.pick(&[1, 4])).min(*MOVES.end());
    (board, draw.list(count, |draw| draw.int(1..=n as i32)))
}

fn validate(board: Vec<Vec<i32>>, moves: Vec<i32>) -> Validity {
    rectangle("board", &board, SIDE, board.len()..=board.len())?;
    let cells = board.concat();
    each_within("board", &cells, 0..=*DOLL.end())?;
    let mut stacked = cells.iter().zip(&cells[board.len()..]);
    rule(stacked.all(|(&above, &below)| above == 0 || below != 0), "no doll may float")?;
    numbers_within("moves", &moves, MOVES, 1..=board.len())
}

fn solution(mut board: Vec<Vec<i32>>, moves: Vec<i32>) -> i32 {
    let mut basket = Vec::new();
    let mut gone = 0;
    for column in moves.into_iter().map(|place| place as usize - 1) {
        let Some(row) = board.iter_mut().find(|row| row[column] != 0) else { continue };
        let doll = std::mem::take(&mut row[column]);
        match basket.pop_if(|top| *top == doll) {
            Some(_) => gone += 2,
            None => basket.push(doll),
        }
    }
    gone
}
