//! # [PCCP 기출문제] 3번 / 충돌위험 찾기
//!
//! - level: 2
//! - set: PCCP 기출문제
//!
//! List where each robot is at each second, and count the places and times that occur twice or more.

use crate::entry::*;

const POINTS: RangeInclusive<usize> = 2..=100;
const COORDINATE: RangeInclusive<i32> = 1..=100;
const ROBOTS: RangeInclusive<usize> = 2..=100;
const STOPS: RangeInclusive<usize> = 2..=100;

fn generate(draw: &mut Draw) -> (Vec<Vec<i32>>, Vec<Vec<i32>>) {
    let n = draw.size(POINTS);
    // On a small floor robots meet often. It lies at either end of the range.
    let tight = n.isqrt() as i32 + 1;
    let side = draw.kind(&[*COORDINATE.end(), tight, tight + 8]);
    let first = draw.pick(&[1, COORDINATE.end() + 1 - side]);
    let cells = draw.distinct(n, 0..side * side);
    let points = cells.iter().map(|cell| vec![first + cell / side, first + cell % side]);
    let stops = draw.size(STOPS);
    let routes = draw.list_of(ROBOTS, |draw| {
        let mut point = draw.int(0..n);
        draw.list(stops, |draw| {
            point = (point + draw.int(1..n)) % n;
            point as i32 + 1
        })
    });
    (points.collect(), routes)
}

fn validate(points: Vec<Vec<i32>>, routes: Vec<Vec<i32>>) -> Validity {
    rectangle("points", &points, POINTS, 2..=2)?;
    each_within("points", points.iter().flatten(), COORDINATE)?;
    no_repeats("points", &points)?;
    rectangle("routes", &routes, ROBOTS, STOPS)?;
    each_within("routes", routes.iter().flatten(), 1..=points.len())?;
    let mut legs = routes.iter().flat_map(|route| route.windows(2));
    rule(legs.all(|leg| leg[0] != leg[1]), "a route may not have a point twice in a row")
}

fn solution(points: Vec<Vec<i32>>, routes: Vec<Vec<i32>>) -> i32 {
    let place = |point: i32| [0, 1].map(|axis| points[point as usize - 1][axis]);
    let mut visits = Vec::new();
    for route in &routes {
        let (mut second, mut at) = (0, place(route[0]));
        visits.push((second, at));
        for goal in route.iter().map(|&point| place(point)) {
            while at != goal {
                let axis = usize::from(at[0] == goal[0]);
                at[axis] += (goal[axis] - at[axis]).signum();
                second += 1;
                visits.push((second, at));
            }
        }
    }
    visits.sort();
    visits.chunk_by(|one, other| one == other).filter(|robots| robots.len() > 1).count() as i32
}
