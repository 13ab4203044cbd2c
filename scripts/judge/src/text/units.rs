//! Time and memory limits as `suite.yml` spells them.

use super::visible::plural;
use crate::error::Result;
use std::time::Duration;

pub const MIB: u64 = 1 << 20;
const DAY: u64 = 24 * 3600 * 1000;

/// Reads `2s`, `1500ms` or `1s 500ms`. Like cargo-compete, it takes no fractions.
pub fn parse_time(text: &str) -> Result<Duration> {
    let advice = "write a whole number and a unit, such as 2s or 1500ms";
    let mut rest = text.trim();
    let mut total = 0u64;
    while !rest.is_empty() {
        let (count, after) = split_while(rest, |c| c.is_ascii_digit() || c == '.');
        let (unit, after) = split_while(after, char::is_alphabetic);
        let milliseconds = match unit {
            "ms" | "msec" | "millis" => 1,
            "s" | "sec" | "secs" | "second" | "seconds" => 1000,
            "m" | "min" | "mins" | "minute" | "minutes" => 60_000,
            "" if after.is_empty() => return Err(format!("`{text}` has no unit; {advice}")),
            _ => return Err(format!("`{text}` is not a time; {advice}")),
        };
        let count: u64 = count
            .parse()
            .map_err(|_| format!("`{text}` is not a time that cargo-compete reads; {advice}"))?;
        total = total.saturating_add(count.saturating_mul(milliseconds));
        rest = after;
    }
    if !(1..=DAY).contains(&total) {
        return Err(format!("`{text}` must be more than zero and at most a day"));
    }
    Ok(Duration::from_millis(total))
}

/// Reads `256MB`. Judges mean 2^20 bytes by MB, so MB and MiB are the same here.
pub fn parse_memory(text: &str) -> Result<u64> {
    let advice = "write a number and a unit, such as 256MB";
    let (count, unit) = split_while(text.trim(), |c| c.is_ascii_digit() || c == '.');
    let unit = match unit.to_ascii_lowercase().as_str() {
        "kb" | "kib" => 1024,
        "mb" | "mib" => MIB,
        "gb" | "gib" => 1024 * MIB,
        "" => return Err(format!("`{text}` has no unit; {advice}")),
        _ => return Err(format!("`{text}` is not a size; {advice}")),
    };
    let count: f64 = count.parse().map_err(|_| format!("`{text}` is not a size; {advice}"))?;
    let bytes = (count * unit as f64) as u64;
    if !(MIB..=MIB * MIB).contains(&bytes) {
        return Err(format!("`{text}` must be from 1MB to 1024GB"));
    }
    Ok(bytes)
}

fn split_while(text: &str, wanted: impl Fn(char) -> bool) -> (&str, &str) {
    let (start, rest) = text.split_at(text.find(|c| !wanted(c)).unwrap_or(text.len()));
    (start, rest.trim_start())
}

pub fn format_time(time: Duration) -> String {
    match time.subsec_millis() {
        0 => format!("{}s", time.as_secs()),
        _ => format!("{}ms", time.as_millis()),
    }
}

pub fn format_memory(bytes: u64) -> String {
    format!("{}MB", bytes.div_ceil(MIB))
}

/// For a message: `310 ms`, `2 s` or `1.5 s`.
pub fn describe_time(time: Duration) -> String {
    match time.as_micros().div_ceil(1000) {
        milliseconds @ ..1000 => format!("{milliseconds} ms"),
        milliseconds => format!("{} s", milliseconds.div_ceil(10) as f64 / 100.0),
    }
}

/// For a message: `60 bytes`, `12 KB`, `2.1 MB` or `256 MB`.
pub fn describe_size(bytes: u64) -> String {
    match bytes {
        ..10_000 => plural(bytes as usize, "byte"),
        10_000..MIB => format!("{} KB", bytes / 1024),
        _ if bytes < 10 * MIB && !bytes.is_multiple_of(MIB) => {
            format!("{:.1} MB", bytes as f64 / MIB as f64)
        }
        _ => format!("{} MB", bytes.div_ceil(MIB)),
    }
}
