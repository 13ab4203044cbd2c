//! # 캐릭터의 좌표
//!
//! - level: 0
//! - set: 코딩테스트 입문

use crate::entry::*;

const PRESSES: RangeInclusive<usize> = 0..=50;
const SIDE: RangeInclusive<i32> = 1..=99;
const KEYS: [&str; 4] = ["left", "right", "down", "up"];

fn generate(draw: &mut Draw) -> (Vec<String>, Vec<i32>) {
    // On a small board the walls are hit often.
    let reach = draw.kind(&[SIDE.end() / 2, 1, 3]);
    let keys = draw.list_of(PRESSES, |draw| draw.pick(&KEYS).to_string());
    (keys, draw.list(2, |draw| 2 * draw.int(0..=reach) + 1))
}

fn validate(keyinput: Vec<String>, board: Vec<i32>) -> Validity {
    length_within("keyinput", &keyinput, PRESSES)?;
    rule(
        keyinput.iter().all(|key| KEYS.contains(&key.as_str())),
        "a key must be up, down, left or right",
    )?;
    numbers_within("board", &board, 2..=2, SIDE)?;
    rule(board.iter().all(|side| side % 2 == 1), "the sides must be odd")
}

fn solution(keyinput: Vec<String>, board: Vec<i32>) -> Vec<i32> {
    let mut place = vec![0; 2];
    for key in keyinput {
        let at = KEYS.iter().position(|&known| known == key).unwrap();
        let (axis, step) = (at / 2, [-1, 1][at % 2]);
        place[axis] = i32::clamp(place[axis] + step, -board[axis] / 2, board[axis] / 2);
    }
    place
}
