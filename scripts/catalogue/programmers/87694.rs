//! # 아이템 줍기
//!
//! - level: 3
//! - set: 깊이/너비 우선 탐색(DFS/BFS)
//!
//! With doubled coordinates, two parts of the border that are 1 apart no longer touch.

use crate::entry::*;

const RECTANGLES: RangeInclusive<usize> = 1..=4;
const COORDINATE: RangeInclusive<i32> = 1..=50;
/// Which of eight ascending coordinates make four rectangles around a hole.
const RING: [[usize; 4]; 4] = [[0, 0, 3, 7], [4, 2, 7, 5], [1, 1, 6, 3], [2, 4, 5, 6]];

fn generate(draw: &mut Draw) -> (Vec<Vec<i32>>, i32, i32, i32, i32) {
    let is_ring = draw.kind(&[false, false, false, false, true]);
    let count = if is_ring { RING.len() } else { draw.size(RECTANGLES) };
    // Crowded coordinates make gaps and strips of width 1.
    let tight = 2 * count as i32;
    let span = draw.kind(&[*COORDINATE.end(), tight, tight + 3]);
    let least = draw.int(1..=COORDINATE.end() - span + 1);
    let land = |draw: &mut Draw| {
        let [mut xs, mut ys] = [(); 2].map(|()| draw.distinct(2 * count, least..least + span));
        if is_ring {
            xs.sort_unstable();
            ys.sort_unstable();
            return RING.map(|at| vec![xs[at[0]], ys[at[1]], xs[at[2]], ys[at[3]]]).to_vec();
        }
        let spanned = |(x, y): (&[i32], &[i32])| {
            vec![x[0].min(x[1]), y[0].min(y[1]), x[0].max(x[1]), y[0].max(y[1])]
        };
        xs.chunks(2).zip(ys.chunks(2)).map(spanned).collect()
    };
    let rectangles = draw.until(land, |rectangles| check_land(rectangles).is_ok());
    let border = outer_border(&rectangles);
    let ends = draw.distinct(2, 0..border.len());
    let (character, item) = (border[ends[0]], border[ends[1]]);
    (rectangles, character.0, character.1, item.0, item.1)
}

fn check_land(rectangles: &[Vec<i32>]) -> Validity {
    no_repeats("the x coordinates", rectangles.iter().flat_map(|it| [it[0], it[2]]))?;
    no_repeats("the y coordinates", rectangles.iter().flat_map(|it| [it[1], it[3]]))?;
    let mut overlaps = Vec::new();
    for (at, one) in (0..).zip(rectangles) {
        rule(one[0] < one[2] && one[1] < one[3], "the lower left corner must come first")?;
        for (other_at, other) in (0..).zip(rectangles) {
            let holds =
                (0..2).all(|axis| one[axis] < other[axis] && other[axis + 2] < one[axis + 2]);
            rule(!holds, "no rectangle may lie within another")?;
            if (0..2).all(|axis| one[axis] < other[axis + 2] && other[axis] < one[axis + 2]) {
                overlaps.push(vec![at, other_at]);
            }
        }
    }
    connected("the overlaps of the rectangles", &overlaps, 0..=rectangles.len() as i32 - 1)
}

fn half_steps(rectangles: &[Vec<i32>], x: i32, y: i32) -> Vec<Vec<Option<i32>>> {
    let side = 2 * *COORDINATE.end() as usize + 1;
    steps_from((2 * x as usize, 2 * y as usize), (side, side), |(x, y)| {
        let (x, y) = (x as i32, y as i32);
        let depth = |it: &Vec<i32>| {
            (x - 2 * it[0]).min(y - 2 * it[1]).min(2 * it[2] - x).min(2 * it[3] - y)
        };
        rectangles.iter().map(depth).max() == Some(0)
    })
}

fn outer_border(rectangles: &[Vec<i32>]) -> Vec<(i32, i32)> {
    let leftmost = rectangles.iter().min().unwrap();
    let steps = half_steps(rectangles, leftmost[0], leftmost[1]);
    let points = COORDINATE.flat_map(|x| COORDINATE.map(move |y| (x, y)));
    points.filter(|&(x, y)| steps[2 * x as usize][2 * y as usize].is_some()).collect()
}

fn validate(
    rectangles: Vec<Vec<i32>>,
    character_x: i32,
    character_y: i32,
    item_x: i32,
    item_y: i32,
) -> Validity {
    rectangle("rectangle", &rectangles, RECTANGLES, 4..=4)?;
    each_within("rectangle", rectangles.iter().flatten(), COORDINATE)?;
    check_land(&rectangles)?;
    let (ends, border) =
        ([(character_x, character_y), (item_x, item_y)], outer_border(&rectangles));
    rule(
        ends.iter().all(|end| border.contains(end)),
        "the character and the item must be on the outer border",
    )?;
    rule(ends[0] != ends[1], "the character may not start at the item")
}

fn solution(
    rectangle: Vec<Vec<i32>>,
    character_x: i32,
    character_y: i32,
    item_x: i32,
    item_y: i32,
) -> i32 {
    let steps = half_steps(&rectangle, character_x, character_y);
    steps[2 * item_x as usize][2 * item_y as usize].unwrap() / 2
}
