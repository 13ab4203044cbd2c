//! # 카카오프렌즈 컬러링북
//!
//! - level: 2
//! - set: 2017 카카오코드 예선

use crate::entry::*;

const SIDE: RangeInclusive<usize> = 1..=100;
const COLOUR: RangeInclusive<i32> = 0..=i32::MAX;

fn generate(draw: &mut Draw) -> (i32, i32, Vec<Vec<i32>>) {
    let (m, n) = (draw.size(SIDE), draw.size(SIDE));
    let variety = draw.kind(&[1, 2, 3, 5]);
    let colours = draw.distinct(variety, 1..=*COLOUR.end());
    let blanks = draw.kind(&[0.0, 0.1, 0.3, 0.4, 0.8]);
    let picture = draw.grid(m, n, |draw| if draw.chance(blanks) { 0 } else { draw.pick(&colours) });
    (m as i32, n as i32, picture)
}

fn validate(m: i32, n: i32, picture: Vec<Vec<i32>>) -> Validity {
    within("m", m, SIDE)?;
    within("n", n, SIDE)?;
    rectangle("picture", &picture, m..=m, n..=n)?;
    each_within("picture", picture.iter().flatten(), COLOUR)
}

fn solution(m: i32, n: i32, mut picture: Vec<Vec<i32>>) -> Vec<i32> {
    let (rows, columns) = (m as usize, n as usize);
    let (mut regions, mut largest) = (0, 0);
    for start in (0..rows * columns).map(|at| (at / columns, at % columns)) {
        let colour = picture[start.0][start.1];
        let mut area = 0;
        let mut pending = vec![start];
        while let Some((row, column)) = pending.pop() {
            if colour != 0 && picture[row][column] == colour {
                picture[row][column] = 0;
                area += 1;
                pending.extend(neighbours((row, column), (rows, columns)));
            }
        }
        regions += i32::from(area > 0);
        largest = largest.max(area);
    }
    vec![regions, largest]
}
