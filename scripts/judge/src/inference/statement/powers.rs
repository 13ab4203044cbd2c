//! A browser copies 10⁹ as `109`, which an import keeps as `109 (or 10^9?)`.

const OPENING: &str = " (or ";
const CLOSING: &str = "?)";

/// The text with each such number as it stands, and with each as a power.
pub fn both_readings(text: &str) -> [String; 2] {
    let mut readings = [String::new(), String::new()];
    let mut rest = text;
    while let Some((before, power, after)) = next(rest) {
        readings[0] += before;
        readings[1] += before.trim_end_matches(|symbol: char| symbol.is_ascii_digit());
        readings[1] += power;
        rest = after;
    }
    readings.map(|reading| reading + rest)
}

/// What stands before the first remark, the power in it, and what follows it.
fn next(text: &str) -> Option<(&str, &str, &str)> {
    text.match_indices(OPENING).find_map(|(at, _)| {
        let (power, after) = text[at + OPENING.len()..].split_once(CLOSING)?;
        let is_power = power.chars().all(|symbol| symbol.is_ascii_digit() || symbol == '^');
        is_power.then_some((&text[..at], power, after))
    })
}
