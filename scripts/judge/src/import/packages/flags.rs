//! The flags with which a package compares answers. They may differ from case to case, and a suite
//! has one rule for all.

use super::pairs;
use crate::compare::Tolerance;
use crate::error::Result;
use crate::text::yaml::Yaml;
use crate::workspace::statement::Statement;
use std::collections::BTreeMap;

const KEYS: [&str; 3] = ["validator_flags", "output_validator_args", "output_validator_flags"];
const EXACT: Tolerance = Tolerance { relative: 0.0, absolute: 0.0 };

/// Each list of flags that some case has, with the first such case.
pub type Groups = BTreeMap<Vec<String>, String>;

/// The words of a value that may be one string or a list.
pub fn words(value: &Yaml) -> impl Iterator<Item = &str> {
    value.items().iter().filter_map(Yaml::text).flat_map(str::split_whitespace)
}

/// `None` where these settings leave the flags to a larger group.
pub fn of(settings: &Yaml) -> Option<Vec<String>> {
    let value = KEYS.iter().map(|key| settings.get(key)).find(|value| **value != Yaml::Null)?;
    Some(words(value).map(str::to_string).collect())
}

fn described(groups: &Groups) -> String {
    let describe =
        |(flags, case): (&Vec<String>, &String)| format!("{case} has `{}`", flags.join(" "));
    pairs::listed(&groups.iter().map(describe).collect::<Vec<String>>()).replace("``", "none")
}

pub fn pass_to_validator(groups: &Groups, statement: &mut Statement) {
    let flags = groups.keys().next_back().cloned().unwrap_or_default();
    if statement.is_interactive {
        if !flags.is_empty() {
            let all = described(groups);
            statement.warnings.push(format!("a referee is given no flags here, though {all}"));
        }
        return;
    }
    if groups.len() > 1 {
        statement.warnings.push(format!(
            "the validator is given `{}` for every case, though {}",
            flags.join(" "),
            described(groups)
        ));
    }
    statement.validator_flags = Some(flags);
}

/// The suite allows only the error that every case allows.
pub fn set_tolerance(groups: &Groups, statement: &mut Statement) -> Result<()> {
    let mut unmet = Vec::new();
    let tolerances = groups.keys().map(|flags| tolerance(flags, &mut unmet));
    let tolerances = tolerances.collect::<Result<Vec<Option<Tolerance>>>>()?;
    let stricter = |a: Option<Tolerance>, b: Option<Tolerance>| {
        let (a, b) = a.zip(b)?;
        Some(Tolerance {
            relative: a.relative.min(b.relative),
            absolute: a.absolute.min(b.absolute),
        })
    };
    let strictest = tolerances.iter().copied().reduce(stricter).flatten();
    statement.matching = strictest.map(|tolerance| tolerance.to_string());
    if tolerances.iter().any(|tolerance| *tolerance != strictest) {
        statement.warnings.push(format!(
            "the cases have different tolerances, and suite.yml gets the strictest: {}",
            described(groups)
        ));
    }
    unmet.sort();
    unmet.dedup();
    if !unmet.is_empty() {
        statement.warnings.push(format!("these flags are not applied here: {}", unmet.join(" ")));
    }
    Ok(())
}

/// Adds to `unmet` the flags that no rule here stands for.
fn tolerance(flags: &[String], unmet: &mut Vec<String>) -> Result<Option<Tolerance>> {
    let mut tolerance = None;
    let mut flags = flags.iter();
    while let Some(flag) = flags.next() {
        let mut bound = || {
            let bound = flags.next().and_then(|text| text.parse().ok());
            let bound = bound.filter(|bound: &f64| (0.0..1.0).contains(bound));
            bound.ok_or(format!("the package's {flag} is not a number from 0 to below 1"))
        };
        match flag.as_str() {
            "float_tolerance" => {
                let bound = bound()?;
                tolerance = Some(Tolerance { relative: bound, absolute: bound });
            }
            "float_relative_tolerance" => tolerance.get_or_insert(EXACT).relative = bound()?,
            "float_absolute_tolerance" => tolerance.get_or_insert(EXACT).absolute = bound()?,
            // Every rule here is.
            "case_sensitive" => {}
            _ => unmet.push(flag.clone()),
        }
    }
    Ok(tolerance)
}
