//! # 메뉴 리뉴얼
//!
//! - level: 2
//! - set: 2021 KAKAO BLIND RECRUITMENT
//!
//! Count every subset of every order.

use crate::entry::*;
use std::collections::BTreeMap;

const ORDERS: RangeInclusive<usize> = 2..=20;
const DISHES: RangeInclusive<usize> = 2..=10;
const COURSES: RangeInclusive<usize> = 1..=9;

fn generate(draw: &mut Draw) -> (Vec<String>, Vec<i32>) {
    let mut menu = Vec::from_iter(UPPER.chars());
    draw.shuffle(&mut menu);
    menu.truncate(draw.kind(&[26, 4, 6, 12]));
    let longest = menu.len().min(*DISHES.end());
    let varies = draw.chance(0.5);
    let orders = draw.list_of(ORDERS, |draw| {
        draw.shuffle(&mut menu);
        let length = if varies { draw.int(2..=longest) } else { draw.size(2..=longest) };
        String::from_iter(&menu[..length])
    });
    let count = draw.size(COURSES);
    let mut course = Vec::from_iter(draw.distinct(count, DISHES).iter().map(|&size| size as i32));
    course.sort();
    draw.require(!solution(orders.clone(), course.clone()).is_empty());
    (orders, course)
}

fn validate(orders: Vec<String>, course: Vec<i32>) -> Validity {
    length_within("orders", &orders, ORDERS)?;
    each_text_within("orders", &orders, DISHES, UPPER)?;
    orders.iter().try_for_each(|order| no_repeats("an order", order.chars()))?;
    numbers_within("course", &course, COURSES, DISHES)?;
    rule(course.is_sorted_by(|one, next| one < next), "course must rise strictly")?;
    rule(!solution(orders, course).is_empty(), "the answer may not be empty")
}

fn solution(orders: Vec<String>, course: Vec<i32>) -> Vec<String> {
    let mut counts = BTreeMap::new();
    for order in &orders {
        let mut sets = vec![String::new()];
        for dish in UPPER.chars().filter(|&dish| order.contains(dish)) {
            sets.extend(sets.clone().iter().map(|set| format!("{set}{dish}")));
        }
        for set in sets {
            *counts.entry(set).or_insert(0) += 1;
        }
    }
    let mut most = vec![2; DISHES.end() + 1];
    for (set, &count) in &counts {
        most[set.len()] = most[set.len()].max(count);
    }
    counts.retain(|set, count| course.contains(&(set.len() as i32)) && *count == most[set.len()]);
    counts.into_keys().collect()
}
