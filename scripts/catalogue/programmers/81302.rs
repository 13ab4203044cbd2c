//! # 거리두기 확인하기
//!
//! - level: 2
//! - set: 2021 카카오 채용연계형 인턴십
//!
//! A room is safe if no person has another beside them, and no empty table has two.

use crate::entry::*;

const ROOMS: usize = 5;
const SIDE: usize = 5;

fn generate(draw: &mut Draw) -> Vec<Vec<String>> {
    draw.list(ROOMS, |draw| {
        let partitions = draw.density();
        let mut room =
            draw.grid(SIDE, SIDE, |draw| if draw.chance(partitions) { b'X' } else { b'O' });
        // Seat people safely, and maybe one who is too near, so that one pair decides.
        let mut may_offend = draw.chance(0.5);
        let tries = draw.pick(&[0, 2, 4, 8, 16, 25]);
        for cell in draw.permutation(SIDE * SIDE).into_iter().take(tries) {
            let mut fuller = room.clone();
            fuller[cell / SIDE][cell % SIDE] = b'P';
            if is_safe(&fuller) {
                room = fuller;
            } else if may_offend && draw.chance(0.5) {
                room = fuller;
                may_offend = false;
            }
        }
        room.into_iter().map(|row| String::from_utf8(row).unwrap()).collect()
    })
}

fn validate(places: Vec<Vec<String>>) -> Validity {
    rectangle("places", &places, ROOMS..=ROOMS, SIDE..=SIDE)?;
    each_text_within("places", places.concat(), SIDE..=SIDE, "POX")
}

fn is_safe(room: &[impl AsRef<[u8]>]) -> bool {
    let mark = |(row, column): Cell| room[row].as_ref()[column];
    let people_by = |cell| neighbours(cell, (SIDE, SIDE)).filter(|&it| mark(it) == b'P').count();
    let mut cells = (0..SIDE * SIDE).map(|cell| (cell / SIDE, cell % SIDE));
    cells.all(|cell| match mark(cell) {
        b'P' => people_by(cell) == 0,
        b'O' => people_by(cell) <= 1,
        _ => true,
    })
}

fn solution(places: Vec<Vec<String>>) -> Vec<i32> {
    places.iter().map(|room| is_safe(room).into()).collect()
}
