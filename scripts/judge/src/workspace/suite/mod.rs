//! `suite.yml`: a problem's limits and matching rule. Whatever would not be honoured is refused.

pub mod edit;

use crate::compare::{Rule, Tolerance};
use crate::error::{At, Result};
use crate::text::data::clean_text;
use crate::text::units;
use crate::text::yaml::{self, Yaml};
use crate::verdict::checker::Checker;
use crate::verdict::Match;
use std::path::Path;
use std::time::Duration;

pub const EXTEND: &str = "{ type: Text, path: ., in: /*.in, out: /*.out }";
/// The value of `match` for a problem whose page shows that it has no checker.
const STRICT: &str = "Lines # no special judge";
/// Follows a tolerance that was read from a page.
const FROM_PAGE: &str = " # from the statement";
const MATCHES: &str = "Lines, Exact, SplitWhitespace, Float or Checker";

#[derive(Debug, Default, PartialEq)]
pub struct Suite {
    pub time: Option<Duration>,
    pub turn: Option<Duration>,
    pub is_interactive: bool,
    /// Whether the judge calls `solution`. `None` where the suite does not say.
    pub is_function: Option<bool>,
    pub memory: Option<u64>,
    /// `None` for `Lines`, whose meaning is the judge's.
    pub matching: Option<Match>,
    /// Whether the judge is known to allow no error in an answer.
    pub is_strict: bool,
    /// Whether `match` is only a tolerance that was read from a page.
    pub is_match_from_page: bool,
    /// Whether the archive's checker judges the problem, so that `match` alone may be too strict.
    pub needs_archive_checker: bool,
    /// `None` where the suite does not say.
    pub has_efficiency_tests: Option<bool>,
    /// The names of the linked files that are set aside.
    pub ignored: Vec<String>,
    /// Whether `scripts/new --from` copied it in without cases.
    pub is_moved_in: bool,
    /// Whether it tells cargo-compete where the cases are.
    pub extends: bool,
}

impl Suite {
    /// The suite and the file's text, or `None` when there is no such file.
    pub fn read(path: &Path) -> Result<Option<(Suite, String)>> {
        match std::fs::read(path) {
            Err(_) if path.symlink_metadata().is_err() => match path.with_extension("yaml") {
                misnamed if misnamed.exists() => {
                    Err("this file is not read; rename it suite.yml").at(misnamed)
                }
                _ => Ok(None),
            },
            read => {
                let bytes = read.at(path)?;
                let suite = clean_text(&bytes).and_then(|text| Suite::parse(&text)).at(path)?;
                Ok(Some((suite, String::from_utf8_lossy(&bytes).into_owned())))
            }
        }
    }

    pub fn parse(text: &str) -> Result<Suite> {
        let document = yaml::parse(text)?;
        let keys = [
            "type",
            "form",
            "timelimit",
            "turnlimit",
            "memorylimit",
            "match",
            "checker",
            "efficiency",
            "ignore",
            "origin",
            "extend",
            "cases",
        ];
        let [kind, form, time, turn, memory, matching, checker, efficiency, ignore, origin, extend, cases] =
            fields(&document, keys)?;
        let is_interactive = optional(kind, |kind| match kind {
            "Batch" | "Interactive" => Ok(kind != "Batch"),
            _ => Err(format!("`{kind}` is not supported; only Batch and Interactive are")),
        });
        let is_interactive = is_interactive.at("type")?.unwrap_or(false);
        let is_function = optional(form, |form| match form {
            "Function" | "Stdio" => Ok(form == "Function"),
            _ => Err(format!("`{form}` is neither Function nor Stdio")),
        });
        let matching = parse_match(matching).at("match")?;
        if !is_interactive && *turn != Yaml::Null {
            return Err("turnlimit: it needs `type: Interactive`".into());
        }
        if is_interactive && matches!(matching, Some(Match::Checker(_))) {
            return Err("match: an interactive problem has a referee, and no Checker".into());
        }
        if !items(cases).at("cases")?.is_empty() {
            return Err("cases: inline cases are not run; move this file away, and give it to scripts/import".into());
        }
        let checker = optional(checker, |checker| match checker {
            "Archive" => Ok(()),
            _ => {
                Err("it can only be Archive; a checker of your own goes under `match`".to_string())
            }
        });
        let efficiency = optional(efficiency, |efficiency| match efficiency {
            "Tested" | "Untested" => Ok(efficiency == "Tested"),
            _ => Err(format!("`{efficiency}` is neither Tested nor Untested")),
        });
        let origin = optional(origin, |origin| match origin {
            "MovedIn" => Ok(()),
            _ => Err("it can only be MovedIn".to_string()),
        });
        let ignored: Option<Vec<String>> = items(ignore)
            .unwrap_or(std::slice::from_ref(ignore))
            .iter()
            .map(|name| name.text().map(String::from))
            .collect();
        let extend = items(extend).at("extend")?;
        extend.iter().try_for_each(check_extend).at("extend")?;
        let is_tolerance = matches!(matching, Some(Match::Rule(Rule::Tokens(Some(_)))));
        let is_marked_match =
            |line: &str| line.starts_with("match:") && line.trim_end().ends_with(FROM_PAGE);
        Ok(Suite {
            time: optional(time, units::parse_time).at("timelimit")?,
            memory: optional(memory, units::parse_memory).at("memorylimit")?,
            turn: optional(turn, units::parse_time).at("turnlimit")?,
            is_interactive,
            is_function: is_function.at("form")?,
            is_strict: text.lines().any(|line| line.strip_prefix("match: ") == Some(STRICT)),
            is_match_from_page: is_tolerance && text.lines().any(is_marked_match),
            needs_archive_checker: checker.at("checker")?.is_some(),
            ignored: ignored.ok_or("ignore: expected file names, as in [correct_a.cpp]")?,
            has_efficiency_tests: efficiency.at("efficiency")?,
            is_moved_in: origin.at("origin")?.is_some(),
            matching,
            extends: !extend.is_empty(),
        })
    }
}

/// The values of a map that may have only these keys. One that is absent is `Null`.
fn fields<'a, const N: usize>(map: &'a Yaml, keys: [&str; N]) -> Result<[&'a Yaml; N]> {
    let Yaml::Map(members) = map else {
        return Err(format!("expected `key: value` pairs, from {}", keys.join(", ")));
    };
    if let Some((key, _)) = members.iter().find(|member| !keys.contains(&member.0.as_str())) {
        return Err(format!("unknown key `{key}`; the keys are {}", keys.join(", ")));
    }
    Ok(keys.map(|key| map.get(key)))
}

fn items(list: &Yaml) -> Result<&[Yaml]> {
    match list {
        Yaml::Null => Ok(&[]),
        Yaml::List(items) => Ok(items),
        _ => Err("expected a list".to_string()),
    }
}

fn optional<T>(value: &Yaml, parse: impl Fn(&str) -> Result<T>) -> Result<Option<T>> {
    match value {
        Yaml::Null => Ok(None),
        Yaml::Text(text) => parse(text).map(Some),
        _ => Err("expected a single value".to_string()),
    }
}

fn is_one_of(value: &Yaml, allowed: &[&str]) -> bool {
    value.text().is_some_and(|text| allowed.contains(&text))
}

fn check_extend(entry: &Yaml) -> Result<()> {
    let [kind, path, input, output] = fields(entry, ["type", "path", "in", "out"])?;
    let usual = is_one_of(kind, &["Text"])
        && is_one_of(path, &[".", "./"])
        && is_one_of(input, &["/*.in"])
        && is_one_of(output, &["/*.out", "/*.ans"]);
    usual
        .then_some(())
        .ok_or_else(|| format!("cases are read from this folder only; write `- {EXTEND}`"))
}

pub fn parse_match(value: &Yaml) -> Result<Option<Match>> {
    let (name, settings) = match value {
        Yaml::Null => return Ok(None),
        Yaml::Text(name) => (name, &Yaml::Null),
        Yaml::Map(members) if members.len() == 1 => (&members[0].0, &members[0].1),
        _ => return Err(format!("expected one of {MATCHES}")),
    };
    match (name.as_str(), settings) {
        ("Lines", Yaml::Null) => Ok(None),
        ("Exact", Yaml::Null) => Ok(Some(Match::Rule(Rule::Exact))),
        ("SplitWhitespace", Yaml::Null) => Ok(Some(Match::Rule(Rule::Tokens(None)))),
        ("Float", _) => parse_float(settings).map(Some).at("Float"),
        ("Checker", _) => parse_checker(settings).map(Some).at("Checker"),
        _ => Err(format!("`{name}` is not a rule as written; expected {MATCHES}")),
    }
}

pub fn parse_bound(text: &str) -> Result<f64> {
    let bound = text.parse().ok().filter(|bound: &f64| (0.0..1.0).contains(bound));
    bound.ok_or_else(|| {
        format!("the tolerance `{text}` must be at least 0 and below 1, such as 1e-6")
    })
}

pub fn parse_absolute_bound(text: &str) -> Result<f64> {
    let bound = text.parse().ok().filter(|bound: &f64| (0.0..f64::INFINITY).contains(bound));
    bound.ok_or_else(|| format!("the tolerance `{text}` must be at least 0, such as 1e-6"))
}

fn parse_float(settings: &Yaml) -> Result<Match> {
    let [relative, absolute] = fields(settings, ["relative_error", "absolute_error"])?;
    match (
        optional(relative, parse_bound).at("relative_error")?,
        optional(absolute, parse_absolute_bound).at("absolute_error")?,
    ) {
        (None, None) => Err("give relative_error, absolute_error or both".to_string()),
        (relative, absolute) => Ok(Match::Rule(Rule::Tokens(Some(Tolerance {
            relative: relative.unwrap_or_default(),
            absolute: absolute.unwrap_or_default(),
        })))),
    }
}

fn parse_checker(settings: &Yaml) -> Result<Match> {
    match fields(settings, ["shell", "cmd"])? {
        [shell, _] if !is_one_of(shell, &["Bash"]) => Err("shell must be Bash".to_string()),
        [_, Yaml::Text(command)] if !command.trim().is_empty() => {
            Ok(Match::Checker(Checker::new(command.trim_end())))
        }
        _ => Err("cmd must be the command to run".to_string()),
    }
}

#[cfg(test)]
mod tests;
