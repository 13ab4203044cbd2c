//! # 공원 산책
//!
//! - level: 1
//! - set: 연습문제

use crate::entry::*;

const SIDE: RangeInclusive<usize> = 3..=50;
const ROUTES: RangeInclusive<usize> = 1..=50;
const STEPS: RangeInclusive<usize> = 1..=9;

fn generate(draw: &mut Draw) -> (Vec<String>, Vec<String>) {
    let (rows, columns) = (draw.size(SIDE), draw.size(SIDE));
    let obstacles = draw.kind(&[0.1, 0.0, 0.25]);
    let row =
        |draw: &mut Draw| draw.list(columns, |draw| if draw.chance(obstacles) { 'X' } else { 'O' });
    let mut park = draw.list(rows, |draw| String::from_iter(row(draw)));
    draw.place(&mut park, "S", 0);
    let farthest = draw.pick(&[2, 4, *STEPS.end()]);
    let route = |draw: &mut Draw| {
        format!("{} {}", draw.pick(&['N', 'S', 'W', 'E']), draw.int(1..=farthest))
    };
    (park, draw.list_of(ROUTES, route))
}

fn validate(park: Vec<String>, routes: Vec<String>) -> Validity {
    rectangle::<u8>("park", &park, SIDE, SIDE)?;
    each_text_within("park", &park, SIDE, "SOX")?;
    rule(park.concat().matches('S').count() == 1, "park must have one S")?;
    length_within("routes", &routes, ROUTES)?;
    let is_route =
        |route: &String| matches!(route.as_bytes(), [b'N' | b'S' | b'W' | b'E', b' ', b'1'..=b'9']);
    rule(
        routes.iter().all(is_route),
        "a route must be N, S, W or E, a space and a digit from 1 to 9",
    )
}

fn solution(park: Vec<String>, routes: Vec<String>) -> Vec<i32> {
    let start = park.concat().find('S').unwrap();
    let mut at = (start / park[0].len(), start % park[0].len());
    for route in routes.iter().map(String::as_bytes) {
        let step = |(row, column): Cell, _| {
            let next = match route[0] {
                b'N' => (row.checked_sub(1)?, column),
                b'S' => (row + 1, column),
                b'W' => (row, column.checked_sub(1)?),
                _ => (row, column + 1),
            };
            (*park.get(next.0)?.as_bytes().get(next.1)? != b'X').then_some(next)
        };
        at = (b'0'..route[2]).try_fold(at, step).unwrap_or(at);
    }
    vec![at.0 as i32, at.1 as i32]
}
