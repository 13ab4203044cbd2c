//! # 로또의 최고 순위와 최저 순위
//!
//! - level: 1
//! - set: 2021 Dev-Matching: 웹 백엔드 개발자(상반기)
//!
//! The unreadable numbers are all right at best, and all wrong at worst.

use crate::entry::*;

const PICKS: usize = 6;
const BALL: RangeInclusive<i32> = 1..=45;

fn generate(draw: &mut Draw) -> (Vec<i32>, Vec<i32>) {
    let balls = draw.distinct(2 * PICKS, BALL);
    let misses = draw.int(0..=PICKS);
    let mut lottos = balls[misses..misses + PICKS].to_vec();
    draw.shuffle(&mut lottos);
    lottos[..draw.int(0..=PICKS)].fill(0);
    draw.shuffle(&mut lottos);
    (lottos, balls[..PICKS].to_vec())
}

fn validate(lottos: Vec<i32>, win_nums: Vec<i32>) -> Validity {
    numbers_within("lottos", &lottos, PICKS..=PICKS, 0..=*BALL.end())?;
    no_repeats("lottos", lottos.iter().filter(|&&ball| ball != 0))?;
    numbers_within("win_nums", &win_nums, PICKS..=PICKS, BALL)?;
    no_repeats("win_nums", win_nums)
}

fn solution(lottos: Vec<i32>, win_nums: Vec<i32>) -> Vec<i32> {
    let hits = lottos.iter().filter(|ball| win_nums.contains(ball)).count();
    let unread = lottos.iter().filter(|&&ball| ball == 0).count();
    [hits + unread, hits].map(|count| 7 - count.max(1) as i32).to_vec()
}
