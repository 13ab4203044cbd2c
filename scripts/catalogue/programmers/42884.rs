//! # 단속카메라
//!
//! - level: 3
//! - set: 탐욕법(Greedy)
//! - efficiency: Tested
//!
//! Put a camera where the first unseen car leaves. Assumed: no car leaves before it enters.

use crate::entry::*;

const CARS: RangeInclusive<usize> = 1..=10_000;
const END: i32 = 30_000;

fn generate(draw: &mut Draw) -> Vec<Vec<i32>> {
    let count = draw.size(CARS);
    // On a short stretch, routes touch and nest. Short routes need many cameras.
    let reach = count as i32 + 1;
    let stretches = [-END..=END, -reach..=reach, -END..=reach - END, END - reach..=END];
    let stretch = draw.kind(&stretches);
    let longest = draw.kind(&[2 * END, 2, 5]);
    draw.list(count, |draw| {
        let entry = draw.int(stretch.clone());
        vec![entry, draw.int(entry..=(entry + longest).min(*stretch.end()))]
    })
}

fn validate(routes: Vec<Vec<i32>>) -> Validity {
    rectangle("routes", &routes, CARS, 2..=2)?;
    each_within("routes", routes.iter().flatten(), -END..=END)?;
    rule(routes.iter().all(|route| route.is_sorted()), "a car may not leave before it enters")
}

fn solution(mut routes: Vec<Vec<i32>>) -> i32 {
    routes.sort_by_key(|route| route[1]);
    let mut cameras = Vec::new();
    for route in routes {
        if cameras.last().is_none_or(|&camera| camera < route[0]) {
            cameras.push(route[1]);
        }
    }
    cameras.len() as i32
}
