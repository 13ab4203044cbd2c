//! # 노란불 신호등
//!
//! - level: 1
//! - set: 2025 카카오 하반기 1차
//!
//! Everything repeats after the least common multiple of the cycles.

use crate::entry::*;

const SIGNALS: RangeInclusive<usize> = 2..=5;
const PHASE: RangeInclusive<i32> = 1..=18;
const CYCLE: RangeInclusive<usize> = 3..=20;

fn generate(draw: &mut Draw) -> Vec<Vec<i32>> {
    // Long cycles with no common factor, and brief yellows, meet only very late.
    let is_late = draw.kind(&[true, false, false]);
    let mut coprime = vec![11, 13, 17, 19, 20];
    draw.list_of(SIGNALS, |draw| {
        let (cycle, yellow) = if is_late {
            (coprime.remove(draw.int(0..coprime.len())), 1)
        } else {
            let cycle = draw.int(CYCLE) as i32;
            (cycle, draw.log_uniform(1..=cycle - 2))
        };
        let green = draw.int(1..cycle - yellow);
        vec![green, yellow, cycle - green - yellow]
    })
}

fn validate(signals: Vec<Vec<i32>>) -> Validity {
    rectangle("signals", &signals, SIGNALS, 3..=3)?;
    each_within("signals", signals.iter().flatten(), PHASE)?;
    signals.iter().try_for_each(|signal| within("a cycle", signal.iter().sum::<i32>(), CYCLE))
}

fn solution(signals: Vec<Vec<i32>>) -> i32 {
    // The yellow moments within the common cycle of the signals so far.
    let (mut moments, mut period) = (vec![0], 1);
    for signal in signals {
        let cycle: i32 = signal.iter().sum();
        let laps = cycle / gcd(cycle.into(), period.into()) as i32;
        let repeated = (0..laps).flat_map(|lap| moments.iter().map(move |it| it + lap * period));
        let yellow = signal[0]..signal[0] + signal[1];
        moments = repeated.filter(|moment| yellow.contains(&(moment % cycle))).collect();
        period *= laps;
    }
    moments.first().map_or(-1, |moment| moment + 1)
}
