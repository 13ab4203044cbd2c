//! # 광물 캐기
//!
//! - level: 2
//! - set: 연습문제
//!
//! Among the groups of five that can be reached, the best picks go to those with the most diamonds,
//! and then the most iron.

use crate::entry::*;

const PICKS: RangeInclusive<i32> = 0..=5;
const MINERALS: RangeInclusive<usize> = 5..=50;
const NAMES: [&str; 3] = ["diamond", "iron", "stone"];

fn generate(draw: &mut Draw) -> (Vec<i32>, Vec<String>) {
    // With few picks, poor ones must be used and some minerals are never reached.
    let most = draw.kind(&[*PICKS.end(), 1, 2]);
    let picks = draw.until(|draw| draw.list(3, |draw| draw.int(0..=most)), |it| it != &[0; 3]);
    let [short, any] = [draw.size(MINERALS), draw.int(MINERALS)];
    let count = draw.kind(&[short, any]);
    // Five of iron weigh as much as a lone diamond at the end, but need another pick.
    let iron = draw.pick(&[0.0, 0.0, 0.8]);
    let mineral = |_| if draw.chance(iron) { "iron" } else { draw.pick(&NAMES) }.to_string();
    (picks, (0..count).map(mineral).collect())
}

fn validate(picks: Vec<i32>, minerals: Vec<String>) -> Validity {
    numbers_within("picks", &picks, 3..=3, PICKS)?;
    rule(picks != [0; 3], "there must be a pick")?;
    length_within("minerals", &minerals, MINERALS)?;
    let are_known = minerals.iter().all(|mineral| NAMES.contains(&mineral.as_str()));
    rule(are_known, "a mineral must be diamond, iron or stone")
}

fn solution(picks: Vec<i32>, minerals: Vec<String>) -> i32 {
    const FATIGUE: [[usize; 3]; 3] = [[1, 1, 1], [5, 1, 1], [25, 5, 1]];
    let best_first = Vec::from_iter((0..3).flat_map(|pick| vec![pick; picks[pick] as usize]));
    let counts = |group: &[String]| NAMES.map(|name| group.iter().filter(|it| *it == name).count());
    let mut groups = Vec::from_iter(minerals.chunks(5).take(best_first.len()).map(counts));
    groups.sort();
    let mut total = 0;
    for (counts, pick) in groups.iter().rev().zip(best_first) {
        total += (0..3).map(|mineral| counts[mineral] * FATIGUE[pick][mineral]).sum::<usize>();
    }
    total as i32
}
