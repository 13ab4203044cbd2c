//! # 리프 노드 수 최대화
//!
//! - level: 2
//! - set: 2025 카카오 하반기 1차
//! - unconfirmed: only one accepted solution was found, and it agrees
//!
//! Fill the depths in turn, and try both splits at each. Splits in two come before those in three,
//! since that reaches the same width with fewer nodes.

use crate::entry::*;

const NODES: RangeInclusive<i32> = 0..=1_000_000_000;
const SPLIT: RangeInclusive<i32> = 1..=1_000_000_000;

fn generate(draw: &mut Draw) -> (i32, i32) {
    let any = draw.log_uniform(SPLIT);
    // A product of splits is met exactly, or missed by one.
    let threes = 3_i32.pow(draw.int(0..=any.ilog(3)));
    let product = threes << (any / threes).ilog2();
    let split_limit = draw.kind(&[any, product, (product - 1).max(1)]);
    // Both limits matter only if they are of a size.
    let [comparable, free] = [draw.int(split_limit / 4..=split_limit), draw.log_uniform(NODES)];
    (draw.kind(&[comparable, free, comparable]), split_limit)
}

fn validate(dist_limit: i32, split_limit: i32) -> Validity {
    within("dist_limit", dist_limit, NODES)?;
    within("split_limit", split_limit, SPLIT)
}

/// The most leaves that a full depth of this width leads to.
fn most_leaves(width: i64, least_split: i64, nodes_left: i64, split_limit: i64) -> i64 {
    let leaves = |split: i64| {
        if nodes_left <= width {
            width + nodes_left * (split - 1)
        } else {
            most_leaves(width * split, split, nodes_left - width, split_limit)
        }
    };
    let splits = (least_split..=3).filter(|split| width * split <= split_limit);
    splits.map(leaves).max().unwrap_or(width)
}

fn solution(dist_limit: i32, split_limit: i32) -> i32 {
    most_leaves(1, 2, dist_limit.into(), split_limit.into()) as i32
}
