//! # 4단 고음
//!
//! - level: 4
//! - set: 2017 카카오코드 예선
//!
//! Undo the steps from the end. Each `*` needs two `+` after it, which bounds how many can be undone.

use crate::entry::*;

const PITCH: RangeInclusive<i32> = 5..=i32::MAX;

fn generate(draw: &mut Draw) -> i32 {
    let any = draw.log_uniform(PITCH);
    // Most pitches cannot be sung, so sing one.
    let (mut sung, mut owed) = (1_i64, 0);
    for _ in 0..draw.int(1..=PITCH.end().ilog(3)) {
        owed += 2;
        let steps = draw.pick(&[0, 0, 1, 2, 3, 4]).min(owed);
        sung = 3 * sung + steps;
        owed -= steps;
    }
    let sung = (sung + owed).min((*PITCH.end()).into()) as i32;
    draw.kind(&[any, sung, sung])
}

fn validate(n: i32) -> Validity {
    within("n", n, PITCH)
}

fn ways(pitch: i32, spare_steps: u32) -> i32 {
    if i64::from(pitch) < 3_i64.pow(spare_steps.div_ceil(2)) {
        0
    } else if pitch == 1 {
        1
    } else if pitch % 3 == 0 && spare_steps >= 2 {
        ways(pitch - 1, spare_steps + 1) + ways(pitch / 3, spare_steps - 2)
    } else {
        ways(pitch - 1, spare_steps + 1)
    }
}

fn solution(n: i32) -> i32 {
    ways(n, 0)
}
