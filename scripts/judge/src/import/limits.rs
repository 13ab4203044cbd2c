//! Limits that a source gives as numbers, in the range that `suite.yml` takes.

use crate::text::units::MIB;
use crate::workspace::statement::Statement;
use std::time::Duration;

pub fn seconds(count: f64) -> Option<Duration> {
    (0.001..=86_400.0)
        .contains(&count)
        .then(|| Duration::from_millis((count * 1000.0).round() as u64))
}

pub fn megabytes(count: f64) -> Option<u64> {
    (1.0..=1e6).contains(&count).then(|| count.round() as u64 * MIB)
}

/// For a kind of source that has limits, so that a default never silently stands in for one.
pub fn expect(statement: &mut Statement) {
    for (is_given, key) in
        [(statement.time.is_some(), "timelimit"), (statement.memory.is_some(), "memorylimit")]
    {
        if !is_given {
            let warning = format!("the source gives no readable {key}; check it in suite.yml");
            statement.warnings.push(warning);
        }
    }
}
