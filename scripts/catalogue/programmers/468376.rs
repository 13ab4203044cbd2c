//! # 최고 속도
//!
//! - level: 3
//! - set: 2025 카카오 하반기 1차
//! - unconfirmed: only one accepted solution was found, and it agrees
//!
//! Cities, cameras and meetings of roads are the nodes. Search for the widest way, where a camera
//! limits every road through its point. Assumed: no road has length 0.

use crate::entry::*;
use std::collections::{BTreeMap, BinaryHeap, HashMap};

const CITIES: RangeInclusive<usize> = 2..=100;
const ROADS: RangeInclusive<usize> = 1..=1000;
const LIMIT: RangeInclusive<i32> = 1..=1_000_000;
const COORDINATE: RangeInclusive<i32> = -1_000_000_000..=1_000_000_000;

type Point = [i32; 2];

fn generate(draw: &mut Draw) -> (Vec<Vec<i32>>, Vec<Vec<i32>>) {
    let count = draw.size(ROADS);
    // Long roads cross most often. Short ones often meet at an end or at a camera.
    let edge = count as i32 + 6;
    let reach = draw.kind(&[2 * edge, 4, 2 * edge, 12]);
    let upright = draw.kind(&[0.5, 0.5, 0.5, 0.5, 0.0]);
    let mut road = vec![vec![-2, 0, 2, 0, draw.int(LIMIT)]];
    for _ in 0..30 * count {
        if road.len() == count {
            break;
        }
        let joint = point_on(draw, &road);
        let axis = usize::from(draw.chance(upright));
        let mut new = [&joint[..], &joint, &[draw.int(LIMIT)]].concat();
        let [before, after] =
            [(); 2].map(|()| if draw.chance(0.25) { 0 } else { draw.int(1..=reach) });
        new[axis] = (new[axis] - before).max(-edge);
        new[axis + 2] = (new[axis + 2] + after).min(edge);
        if is_straight_and_even(&new) && !road.iter().any(|old| overlap(old, &new)) {
            road.push(new);
        }
    }
    let cameras = cameras(&road);
    let wanted = draw.size(CITIES);
    let mut city = Vec::new();
    for point in (0..4 * wanted).map(|_| point_on(draw, &road)) {
        if city.len() < wanted && !cameras.contains_key(&point) && !city.contains(&point) {
            city.push(point);
        }
    }
    draw.require(CITIES.contains(&city.len()));
    let scale = draw.pick(&[1, COORDINATE.end() / edge]);
    road.iter_mut().flat_map(|it| &mut it[..4]).for_each(|value| *value *= scale);
    draw.shuffle(&mut road);
    (city.iter().map(|[x, y]| vec![x * scale, y * scale]).collect(), road)
}

fn point_on(draw: &mut Draw, roads: &[Vec<i32>]) -> Point {
    let road = draw.pick(roads);
    let [one, other] = [(); 2].map(|()| [0, 1].map(|axis| draw.int(road[axis]..=road[axis + 2])));
    draw.pick(&[one, other, middle(&road), [road[0], road[1]], [road[2], road[3]]])
}

fn middle(road: &[i32]) -> Point {
    [(road[0] + road[2]) / 2, (road[1] + road[3]) / 2]
}

fn is_straight_and_even(road: &[i32]) -> bool {
    let (shorter, longer) = unordered(&(road[2] - road[0]), &(road[3] - road[1]));
    shorter == 0 && longer > 0 && longer % 2 == 0
}

/// The ends of what two roads share. A point is given as a road of no length.
fn shared(one: &[i32], other: &[i32]) -> Option<[Point; 2]> {
    let low = [0, 1].map(|axis| one[axis].max(other[axis]));
    let high = [2, 3].map(|axis| one[axis].min(other[axis]));
    (low[0] <= high[0] && low[1] <= high[1]).then_some([low, high])
}

fn overlap(one: &[i32], other: &[i32]) -> bool {
    shared(one, other).is_some_and(|[low, high]| low != high)
}

fn cameras(roads: &[Vec<i32>]) -> BTreeMap<Point, i32> {
    let mut cameras = BTreeMap::new();
    for road in roads {
        let limit = cameras.entry(middle(road)).or_insert(road[4]);
        *limit = road[4].min(*limit);
    }
    cameras
}

fn validate(city: Vec<Vec<i32>>, road: Vec<Vec<i32>>) -> Validity {
    rectangle("city", &city, CITIES, 2..=2)?;
    no_repeats("city", &city)?;
    rectangle("road", &road, ROADS, 5..=5)?;
    let mut meetings = Vec::new();
    for (at, one) in road.iter().enumerate() {
        each_within("a road's ends", &one[..4], COORDINATE)?;
        within("a speed limit", one[4], LIMIT)?;
        rule(is_straight_and_even(one), "a road must run up or right, for an even length")?;
        rule(!city.contains(&middle(one).to_vec()), "no camera may be in a city")?;
        rule(
            !road[..at].iter().any(|other| overlap(one, other)),
            "two roads may share only one point",
        )?;
        meetings.extend(
            (0..at).filter(|&other| shared(one, &road[other]).is_some()).map(|other| (at, other)),
        );
    }
    let is_on_road =
        |place: &Vec<i32>| road.iter().any(|it| shared(it, &place.repeat(2)).is_some());
    rule(city.iter().all(is_on_road), "every city must be on a road")?;
    connected("road", &edge_rows(meetings, 0), 0..=road.len() as i32 - 1)
}

fn solution(city: Vec<Vec<i32>>, road: Vec<Vec<i32>>) -> Vec<i32> {
    let things = Vec::from_iter(city.iter().map(|place| place.repeat(2)).chain(road.clone()));
    let mut next_to: HashMap<Point, Vec<Point>> = HashMap::new();
    for one in &road {
        let met = things.iter().filter_map(|other| shared(one, other)).map(|[point, _]| point);
        let mut points = Vec::from_iter(met.chain([middle(one)]));
        points.sort();
        for pair in points.windows(2) {
            next_to.entry(pair[0]).or_default().push(pair[1]);
            next_to.entry(pair[1]).or_default().push(pair[0]);
        }
    }
    let cameras = cameras(&road);
    let mut speeds = HashMap::new();
    let mut queue = BinaryHeap::from([(i32::MAX, [city[0][0], city[0][1]])]);
    while let Some((speed, point)) = queue.pop() {
        if let Some(around) = next_to.remove(&point) {
            speeds.insert(point, if speed == i32::MAX { 0 } else { speed });
            let onward = cameras.get(&point).map_or(speed, |&limit| speed.min(limit));
            queue.extend(around.into_iter().map(|next| (onward, next)));
        }
    }
    city[1..].iter().map(|place| speeds[&[place[0], place[1]]]).collect()
}
