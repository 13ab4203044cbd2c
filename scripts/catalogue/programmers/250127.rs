//! # [PCCE 기출문제] 7번 / 가습기
//!
//! - level: 0
//! - set: PCCE 기출문제
//! - unconfirmed: only one accepted solution was found, and it agrees

use crate::entry::*;

const MODES: [&str; 3] = ["auto", "target", "minimum"];
const PERCENT: RangeInclusive<i32> = 0..=100;

fn generate(draw: &mut Draw) -> (String, i32, i32) {
    let (any, setting) = (draw.int(PERCENT), draw.int(PERCENT));
    let edge = 10 * draw.int(1..=5);
    let humidity = draw.pick(&[any, setting, edge, edge - 1]);
    (draw.kind(&MODES).to_string(), humidity, setting)
}

fn validate(mode_type: String, humidity: i32, val_set: i32) -> Validity {
    rule(MODES.contains(&mode_type.as_str()), "mode_type must be auto, target or minimum")?;
    within("humidity", humidity, PERCENT)?;
    within("val_set", val_set, PERCENT)
}

fn solution(mode_type: String, humidity: i32, val_set: i32) -> i32 {
    match (mode_type.as_str(), humidity < val_set) {
        ("auto", _) => (5 - humidity / 10).max(0),
        ("target", true) => 3,
        ("minimum", false) => 0,
        _ => 1,
    }
}
