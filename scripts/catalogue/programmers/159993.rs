//! # 미로 탈출
//!
//! - level: 2
//! - set: 연습문제
//!
//! One search from the lever gives both parts of the way.

use crate::entry::*;

const SIDE: RangeInclusive<usize> = 5..=100;

fn generate(draw: &mut Draw) -> Vec<String> {
    let (rows, columns) = (draw.size(SIDE), draw.size(SIDE));
    // An open maze is the worst case for a search that marks cells late.
    let walls = draw.kind(&[0.0, 0.2, 0.3, 0.38, 0.45]);
    let cells = draw.grid(rows, columns, |draw| if draw.chance(walls) { 'X' } else { 'O' });
    let mut maps = Vec::from_iter(cells.into_iter().map(String::from_iter));
    if draw.kind(&[true, false, false, false]) {
        maps[0].replace_range(..1, "S");
        maps[0].replace_range(columns - 1.., "E");
        maps[rows - 1].replace_range(columns - 1.., "L");
    } else {
        draw.place(&mut maps, "SLE", 0);
    }
    maps
}

fn validate(maps: Vec<String>) -> Validity {
    rectangle::<u8>("maps", &maps, SIDE, SIDE)?;
    each_text_within("maps", &maps, SIDE, "SELOX")?;
    let is_single = |mark: char| maps.concat().matches(mark).count() == 1;
    rule("SLE".chars().all(is_single), "maps must hold one each of S, L and E")
}

fn solution(maps: Vec<String>) -> i32 {
    let find = |mark: char| (0..maps.len()).find_map(|row| Some((row, maps[row].find(mark)?)));
    let [start, lever, exit] = ['S', 'L', 'E'].map(|mark| find(mark).unwrap());
    let is_open = |(row, column): Cell| maps[row].as_bytes()[column] != b'X';
    let steps = steps_from(lever, (maps.len(), maps[0].len()), is_open);
    steps[start.0][start.1].zip(steps[exit.0][exit.1]).map_or(-1, |(there, on)| there + on)
}
