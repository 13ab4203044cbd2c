//! # 코딩 테스트 공부
//!
//! - level: 3
//! - set: 2022 KAKAO TECH INTERNSHIP
//! - efficiency: Tested
//!
//! The least time to each pair of skills. A skill beyond the highest demand counts as that demand,
//! also at the start.

use crate::entry::*;

const SKILL: RangeInclusive<i32> = 0..=150;
const PROBLEMS: RangeInclusive<usize> = 1..=100;
const REWARD: RangeInclusive<i32> = 0..=30;
const COST: RangeInclusive<i32> = 1..=100;

fn generate(draw: &mut Draw) -> (i32, i32, Vec<Vec<i32>>) {
    let top = if draw.is_largest() { *SKILL.end() } else { draw.pick(&[8, 20, 20, *SKILL.end()]) };
    let (reward, cost) = draw.kind(&[(5, 4), (30, 20), (30, 100), (5, 10), (30, 3)]);
    let easy = draw.pick(&[top / 8, top / 2, top]);
    let mut problems = draw.list_of(PROBLEMS, |draw| {
        let hardest = if draw.chance(0.3) { top } else { easy };
        let demands = [(); 2].map(|()| draw.int(0..=hardest));
        let rewards = [(); 2].map(|()| draw.int(0..=reward));
        [&demands[..], &rewards, &[draw.int(1..=cost)]].concat()
    });
    // One hard problem leaves room to practise on the others.
    if draw.is_largest() || draw.chance(0.5) {
        let at = draw.int(0..problems.len());
        problems[at][..2].fill(top);
    }
    let ablest = draw.kind(&[0, easy, easy, top]);
    (draw.int(0..=ablest), draw.int(0..=ablest), problems)
}

fn validate(alp: i32, cop: i32, problems: Vec<Vec<i32>>) -> Validity {
    within("alp", alp, SKILL)?;
    within("cop", cop, SKILL)?;
    rectangle("problems", &problems, PROBLEMS, 5..=5)?;
    for problem in &problems {
        each_within("a problem's demands", &problem[..2], SKILL)?;
        each_within("a problem's rewards", &problem[2..4], REWARD)?;
        within("a problem's cost", problem[4], COST)?;
    }
    Ok(())
}

fn solution(alp: i32, cop: i32, mut problems: Vec<Vec<i32>>) -> i32 {
    problems.extend([vec![0, 0, 1, 0, 1], vec![0, 0, 0, 1, 1]]);
    let goal = [0, 1].map(|skill| problems.iter().map(|problem| problem[skill]).max().unwrap());
    let state = |a: i32, c: i32| (a.min(goal[0]) * (goal[1] + 1) + c.min(goal[1])) as usize;
    let mut times = vec![i32::MAX; state(goal[0], goal[1]) + 1];
    times[state(alp, cop)] = 0;
    for a in alp.min(goal[0])..=goal[0] {
        for c in cop.min(goal[1])..=goal[1] {
            for problem in problems.iter().filter(|it| it[0] <= a && it[1] <= c) {
                let next = state(a + problem[2], c + problem[3]);
                times[next] = times[next].min(times[state(a, c)] + problem[4]);
            }
        }
    }
    times[times.len() - 1]
}
