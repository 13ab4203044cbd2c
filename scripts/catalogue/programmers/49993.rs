//! # 스킬트리
//!
//! - level: 2
//! - set: Summer/Winter Coding(~2018)
//!
//! Without the free skills, a tree must be a prefix of the order.

use crate::entry::*;

const ORDER: RangeInclusive<usize> = 1..=26;
const TREES: RangeInclusive<usize> = 1..=20;
const TREE: RangeInclusive<usize> = 2..=26;

fn generate(draw: &mut Draw) -> (String, Vec<String>) {
    let mut letters = Vec::from_iter(UPPER.chars());
    draw.shuffle(&mut letters);
    let (order, free) = letters.split_at(draw.size(ORDER));
    let tree = |draw: &mut Draw| {
        let mut tree = order[..draw.int(0..=order.len())].to_vec();
        if !tree.is_empty() && draw.chance(0.5) {
            // One skill is left out, or learnt at another time.
            let moved = tree.remove(draw.int(0..tree.len()));
            if draw.chance(0.5) {
                tree.insert(draw.int(0..=tree.len()), moved);
            }
        }
        for &other in &free[..draw.size(0..=free.len())] {
            tree.insert(draw.int(0..=tree.len()), other);
        }
        String::from_iter(tree)
    };
    let trees = draw.list_of(TREES, |draw| draw.until(tree, |tree| TREE.contains(&tree.len())));
    (String::from_iter(order), trees)
}

fn validate(skill: String, skill_trees: Vec<String>) -> Validity {
    text_within("skill", &skill, ORDER, UPPER)?;
    no_repeats("skill", skill.chars())?;
    length_within("skill_trees", &skill_trees, TREES)?;
    each_text_within("skill_trees", &skill_trees, TREE, UPPER)?;
    skill_trees.iter().try_for_each(|tree| no_repeats("a skill tree", tree.chars()))
}

fn solution(skill: String, skill_trees: Vec<String>) -> i32 {
    let is_possible =
        |tree: &&String| skill.starts_with(&tree.replace(|it| !skill.contains(it), ""));
    skill_trees.iter().filter(is_possible).count() as i32
}
