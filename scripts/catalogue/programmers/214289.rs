//! # 에어컨
//!
//! - level: 3
//! - set: 2023 현대모비스 알고리즘 경진대회 예선
//!
//! The least power to have each temperature at each minute.

use crate::entry::*;

const DEGREES: RangeInclusive<i32> = -10..=40;
const POWER: RangeInclusive<i32> = 1..=100;
const MINUTES: RangeInclusive<usize> = 2..=1000;

fn generate(draw: &mut Draw) -> (i32, i32, i32, i32, i32, Vec<i32>) {
    let minutes = (draw.size(MINUTES) * draw.pick(&[1, 4])).min(*MINUTES.end());
    let (coldest, hottest) = DEGREES.into_inner();
    // The first passenger comes no sooner than the car can be comfortable.
    let gap = draw.log_uniform(1..(minutes as i32).min(hottest - coldest));
    let width = draw.log_uniform(1..=hottest - coldest - gap);
    let low = draw.int(coldest..=hottest - gap - width);
    let high = low + gap + width;
    let (temperature, t1, t2) = draw.kind(&[(high, low, low + width), (low, low + gap, high)]);
    let riding = draw.density();
    let mut onboard = draw.list(minutes, |draw| i32::from(draw.chance(riding)));
    onboard[..gap as usize].fill(0);
    onboard[draw.int(gap as usize..minutes)] = 1;
    let a = draw.int(POWER);
    // Holding a temperature and swinging around it cost the same when b is half of a.
    let dearest = draw.pick(&[a, *POWER.end()]);
    (temperature, t1, t2, a, draw.int(1..=dearest), onboard)
}

fn validate(temperature: i32, t1: i32, t2: i32, a: i32, b: i32, onboard: Vec<i32>) -> Validity {
    each_within("temperature, t1 and t2", &[temperature, t1, t2], DEGREES)?;
    rule(t1 < t2, "t1 must be below t2")?;
    let gap = (t1 - temperature).max(temperature - t2);
    rule(gap > 0, "temperature must be outside the range from t1 to t2")?;
    each_within("a and b", &[a, b], POWER)?;
    numbers_within("onboard", &onboard, MINUTES, 0..=1)?;
    let first = onboard.iter().position(|&it| it == 1).ok_or("onboard must hold a 1")?;
    rule(first as i32 >= gap, "there must be time to reach the range before the first passenger")
}

fn solution(temperature: i32, t1: i32, t2: i32, a: i32, b: i32, onboard: Vec<i32>) -> i32 {
    let mut least = Vec::from([(temperature, 0)]);
    for &riding in &onboard[1..] {
        let mut next = Vec::new();
        for (now, power) in least {
            let drifted = now + (temperature - now).signum();
            next.extend([
                (drifted, power),
                (now, power + b),
                (now - 1, power + a),
                (now + 1, power + a),
            ]);
        }
        let allowed = if riding == 1 { t1..=t2 } else { DEGREES };
        next.retain(|(degrees, _)| allowed.contains(degrees));
        next.sort();
        next.dedup_by_key(|(degrees, _)| *degrees);
        least = next;
    }
    least.iter().map(|&(_, power)| power).min().unwrap()
}
