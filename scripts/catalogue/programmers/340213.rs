//! # [PCCP 기출문제] 1번 / 동영상 재생기
//!
//! - level: 1
//! - set: PCCP 기출문제
//!
//! The opening is skipped before the first command, and after each.

use crate::entry::*;

const LENGTH: RangeInclusive<i32> = 1..=3599;
const COMMANDS: RangeInclusive<usize> = 1..=100;

fn generate(draw: &mut Draw) -> (String, String, String, String, Vec<String>) {
    let length = draw.log_uniform(LENGTH);
    let start = draw.int(0..length);
    let end = start + draw.log_uniform(1..=length - start);
    // A few commands from a mark, so that it is hit exactly or only just missed.
    let any = draw.int(0..=length);
    let near = draw.pick(&[start, end, 0, length, any]) + 10 * draw.int(-2..=2) + draw.int(-1..=1);
    let times = [length, near.clamp(0, length), start, end];
    let [video_len, pos, op_start, op_end] = times.map(|time| clock(time.into()));
    let commands = draw.list_of(COMMANDS, |draw| draw.pick(&["prev", "next"]).to_string());
    (video_len, pos, op_start, op_end, commands)
}

fn validate(
    video_len: String,
    pos: String,
    op_start: String,
    op_end: String,
    commands: Vec<String>,
) -> Validity {
    each_text_within("the times", [&video_len, &pos, &op_start, &op_end], 5..=5, "0123456789:")?;
    let length = read_clock(&video_len)?;
    within("the seconds of video_len", length, LENGTH)?;
    each_within(
        "the seconds of pos and op_end",
        &[read_clock(&pos)?, read_clock(&op_end)?],
        0..=length,
    )?;
    rule(read_clock(&op_start)? < read_clock(&op_end)?, "the opening must start before it ends")?;
    length_within("commands", &commands, COMMANDS)?;
    rule(commands.iter().all(|it| it == "prev" || it == "next"), "a command must be prev or next")
}

fn solution(
    video_len: String,
    pos: String,
    op_start: String,
    op_end: String,
    commands: Vec<String>,
) -> String {
    let [length, pos, start, end] =
        [video_len, pos, op_start, op_end].map(|time| read_clock(&time).unwrap());
    let skip = |time: i32| if (start..=end).contains(&time) { end } else { time };
    let obey = |time: i32, command: &String| {
        let jump = if command == "next" { 10 } else { -10 };
        skip((time + jump).clamp(0, length))
    };
    clock(commands.iter().fold(skip(pos), obey).into())
}
