//! # [PCCE 기출문제] 5번 / 심폐소생술
//!
//! - level: 0
//! - set: PCCE 기출문제
//! - unconfirmed: only one accepted solution was found, and it agrees

use crate::entry::*;

const STEPS: [&str; 5] = ["check", "call", "pressure", "respiration", "repeat"];

fn generate(draw: &mut Draw) -> Vec<String> {
    let order = draw.permutation(STEPS.len());
    order.into_iter().map(|at| STEPS[at].to_string()).collect()
}

fn validate(cpr: Vec<String>) -> Validity {
    let has_all = STEPS.iter().all(|step| cpr.iter().any(|given| given == step));
    rule(has_all && cpr.len() == STEPS.len(), "cpr must hold each of the five steps once")
}

fn solution(cpr: Vec<String>) -> Vec<i32> {
    let number = |given: &String| STEPS.iter().position(|step| step == given).unwrap() as i32 + 1;
    cpr.iter().map(number).collect()
}
