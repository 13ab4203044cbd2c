//! # 커피 심부름
//!
//! - level: 0
//! - set: 코딩 기초 트레이닝

use crate::entry::*;

const LENGTH: RangeInclusive<usize> = 1..=1000;

fn menu() -> Vec<String> {
    let mut menu = vec!["anything".to_string()];
    for drink in ["americano", "cafelatte"] {
        for (before, after) in [("", ""), ("ice", ""), ("hot", ""), ("", "ice"), ("", "hot")] {
            menu.push(format!("{before}{drink}{after}"));
        }
    }
    menu
}

fn generate(draw: &mut Draw) -> Vec<String> {
    let menu = menu();
    draw.list_of(LENGTH, |draw| draw.pick(&menu))
}

fn validate(order: Vec<String>) -> Validity {
    length_within("order", &order, LENGTH)?;
    let menu = menu();
    rule(order.iter().all(|drink| menu.contains(drink)), "every order must be on the menu")
}

fn solution(order: Vec<String>) -> i32 {
    order.iter().map(|drink| if drink.contains("latte") { 5000 } else { 4500 }).sum()
}
