//! Writes what a source says of a problem into `suite.yml`, never over what the user set.

use super::{parse_match, Suite, EXTEND, FROM_PAGE, STRICT};
use crate::compare::{Rule, Tolerance};
use crate::error::Result;
use crate::text::data::clean_text;
use crate::text::data::newline_of;
use crate::text::units::{format_memory, format_time};
use crate::text::yaml;
use crate::verdict::Match;
use crate::workspace::judge::Judge;
use crate::workspace::statement::Statement;

const SIGNATURE: &str = "# The site's signature: ";
/// A limit that still has this mark and the judge's default value was not set by anybody.
const DEFAULT: &str = " # default";
/// Nor was one that has this mark and the archive's value.
const ARCHIVED: &str = " # from the archive";

struct Setting {
    key: &'static str,
    /// The value that a suite starts with.
    unset: String,
    /// What the archive has, with its mark.
    archived: Option<String>,
    given: Option<String>,
}

fn settings(judge: &Judge, statement: &Statement) -> Vec<Setting> {
    let setting = |key: &'static str, unset: String, given: Option<String>| {
        let archived = match key {
            "timelimit" => statement.provided.time.map(format_time),
            "memorylimit" => statement.provided.memory.map(format_memory),
            _ => None,
        };
        let archived = archived.map(|limit| limit + ARCHIVED);
        Setting { key, unset, given: given.or(archived.clone()), archived }
    };
    let game = judge.game.filter(|_| statement.is_interactive);
    let time = statement
        .time
        .map(format_time)
        .or(game.map(|game| format_time(game.time) + " # for the whole game"));
    let turn =
        statement.turn_limit.map(format_time).or(game.map(|game| format_time(game.turn) + DEFAULT));
    let strict = (statement.has_special_judge == Some(false)).then(|| STRICT.to_string());
    let mark = if statement.is_match_from_page { FROM_PAGE } else { "" };
    let matching = statement.matching.as_ref().map(|rule| format!("{rule}{mark}"));
    let has_checker = statement.provided.checker.is_some();
    let checker = (has_checker && !statement.is_interactive).then(|| "Archive".to_string());
    vec![
        setting("type", "Batch".into(), statement.is_interactive.then(|| "Interactive".into())),
        setting("timelimit", format_time(judge.time) + DEFAULT, time),
        setting(
            "turnlimit",
            judge.game.map_or(String::new(), |game| format_time(game.turn)) + DEFAULT,
            turn,
        ),
        setting(
            "memorylimit",
            format_memory(judge.memory) + DEFAULT,
            statement.memory.map(format_memory),
        ),
        setting("match", "Lines".into(), matching.or(strict)),
        setting("checker", String::new(), checker),
        setting(
            "efficiency",
            String::new(),
            statement.has_efficiency_tests.then(|| "Tested".into()),
        ),
    ]
}

pub fn new_suite(judge: &Judge, statement: &Statement) -> String {
    let line =
        |setting: Setting| format!("{}: {}\n", setting.key, setting.given.unwrap_or(setting.unset));
    let is_wanted = |setting: &Setting| {
        !["turnlimit", "checker", "efficiency"].contains(&setting.key) || setting.given.is_some()
    };
    let lines: String =
        settings(judge, statement).into_iter().filter(is_wanted).map(line).collect();
    if statement.is_interactive {
        lines
    } else {
        format!("{lines}extend:\n  - {EXTEND}\n")
    }
}

/// The suite with a line that says whether the judge calls `solution`.
pub fn with_form(text: &str, is_function: bool) -> String {
    let newline = newline_of(text);
    let form = format!("form: {}{newline}", if is_function { "Function" } else { "Stdio" });
    let mut lines: Vec<&str> = text.split_inclusive('\n').collect();
    lines.retain(|line| !line.starts_with("form:"));
    let first_key = lines.iter().position(|line| line.starts_with(char::is_alphabetic));
    // Under `type`, where that comes first and is not the last line.
    let at = first_key
        .map_or(0, |at| at + usize::from(lines[at].starts_with("type:") && at + 1 < lines.len()));
    lines.insert(at, &form);
    Some(lines.concat()).filter(|edited| parse(edited).is_some()).unwrap_or(text.to_string())
}

/// The suite with a comment that gives the head of `solution` as the site has it.
pub fn with_signature(text: &str, signature: &str) -> String {
    if has_signature(text, signature) {
        return text.to_string();
    }
    let newline = newline_of(text);
    let lines = text.split_inclusive('\n').filter(|line| !line.starts_with(SIGNATURE));
    format!("{}{newline}{SIGNATURE}{signature}{newline}", String::from_iter(lines).trim_end())
}

pub fn has_signature(text: &str, signature: &str) -> bool {
    text.lines().any(|line| line.strip_prefix(SIGNATURE) == Some(signature))
}

/// The suite with a line that says that its problem was moved in without cases.
pub fn as_moved_in(text: &str) -> String {
    let newline = newline_of(text);
    let line = "origin: MovedIn # until it has cases, scripts/test only builds it";
    let edited = format!("{}{newline}{line}{newline}", text.trim_end());
    // A line that was there already is now there twice, which does not parse.
    Some(edited).filter(|edited| parse(edited).is_some()).unwrap_or(text.to_string())
}

/// The suite with this tolerance in place of its rule, on however many lines that is written.
pub fn with_tolerance(text: &str, tolerance: Tolerance) -> Result<String> {
    let wanted = Some(Match::Rule(Rule::Tokens(Some(tolerance))));
    let suite = parse(text).unwrap_or_default();
    if suite.is_interactive {
        return Err("an interactive problem takes no tolerance; its referee decides".into());
    } else if matches!(suite.matching, Some(Match::Checker(_))) {
        return Err(
            "--float would drop its Checker; remove its `match` first, if you mean that".into()
        );
    } else if suite.matching == wanted && !suite.is_match_from_page {
        return Ok(text.to_string());
    }
    let wanted = Suite { matching: wanted, is_strict: false, is_match_from_page: false, ..suite };
    with_value(text, "match", &tolerance.to_string(), wanted)
}

/// The suite with one more file in its `ignore` list.
pub fn with_ignored(text: &str, file: &str) -> Result<String> {
    let mut wanted = parse(text).unwrap_or_default();
    if wanted.ignored.iter().any(|known| known == file) {
        return Ok(text.to_string());
    }
    wanted.ignored.push(file.to_string());
    let is_plain = |symbol: char| symbol.is_alphanumeric() || "._-".contains(symbol);
    let spell =
        |name: &String| if name.chars().all(is_plain) { name.clone() } else { yaml::quote(name) };
    let list = format!("[{}]", Vec::from_iter(wanted.ignored.iter().map(spell)).join(", "));
    with_value(text, "ignore", &list, wanted)
}

/// Replaces a key's value, on however many lines that is written. The result must read as `wanted`.
fn with_value(text: &str, key: &str, value: &str, wanted: Suite) -> Result<String> {
    let newline = newline_of(text);
    let setting = format!("{key}: {value}{newline}");
    let lines: Vec<&str> = text.split_inclusive('\n').collect();
    let edited = match lines.iter().position(|line| line.starts_with(&format!("{key}:"))) {
        Some(first) => {
            let is_within = |line: &&&str| line.starts_with([' ', '}', ']', '-']);
            let end = first + 1 + lines[first + 1..].iter().take_while(is_within).count();
            lines[..first].concat() + &setting + &lines[end..].concat()
        }
        None => format!("{}{newline}{setting}", text.trim_end()),
    };
    if parse(&edited) != Some(wanted) {
        return Err(format!("its layout is unusual, so put this in by hand: {key}: {value}"));
    }
    Ok(edited)
}

pub fn parse(text: &str) -> Option<Suite> {
    Suite::parse(&clean_text(text.as_bytes()).ok()?).ok()
}

/// Where a line is in the text, with or without a comment after it.
fn find_line(text: &str, line: &str) -> Option<usize> {
    text.match_indices(line).map(|found| found.0).find(|&at| {
        let before = text[..at].rsplit('\n').next().unwrap_or_default();
        let after = text[at + line.len()..].lines().next().unwrap_or_default().trim();
        !before.contains(|symbol: char| symbol.is_ascii_graphic())
            && (after.is_empty() || after.starts_with('#'))
    })
}

/// The suite with the statement's settings in place of those that nobody set. Any other that differs
/// is named in `warnings`.
pub fn updated(
    text: &str,
    judge: &Judge,
    statement: &Statement,
    warnings: &mut Vec<String>,
) -> String {
    let mut text = text.to_string();
    let newline = newline_of(&text);
    for Setting { key, unset, archived, given } in settings(judge, statement) {
        let Some(given) = given else { continue };
        let set = format!("{key}: {given}");
        // A source that agrees with the archive changes nothing.
        if find_line(&text, &format!("{set}{ARCHIVED}")).is_some() {
            continue;
        }
        let place = [STRICT, &unset].into_iter().chain(archived.as_deref()).find_map(|value| {
            let line = format!("{key}: {value}");
            find_line(&text, &line).map(|at| at..at + line.len())
        });
        let edited = match place {
            Some(place) => format!("{}{set}{}", &text[..place.start], &text[place.end..]),
            None => format!("{}{newline}{set}{newline}", text.trim_end()),
        };
        // A key that the user set is now there twice, which does not parse.
        if parse(&edited).is_some() {
            text = edited;
        } else if (!given.contains(" # ") || given.ends_with(FROM_PAGE))
            && !parse(&text).is_some_and(|suite| suite.has(key, &given))
        {
            warnings
                .push(format!("suite.yml keeps its own {key}, though the source gives {given}"));
        }
    }
    text
}

/// The keys of the limits that nobody set, and whose default is not known to be the judge's.
pub fn placeholders(text: &str, judge: &Judge) -> Vec<&'static str> {
    let is_unset = |setting: &Setting| {
        let key = setting.key;
        let is_absent = !text.contains(key) && key != "turnlimit";
        judge.guessed.contains(key)
            && (is_absent || find_line(text, &format!("{key}: {}", setting.unset)).is_some())
    };
    settings(judge, &Statement::default())
        .into_iter()
        .filter(is_unset)
        .map(|setting| setting.key)
        .collect()
}

impl Suite {
    fn has(&self, key: &str, value: &str) -> bool {
        match key {
            "type" => self.is_interactive,
            "efficiency" => self.has_efficiency_tests == Some(true),
            "checker" => self.needs_archive_checker,
            "match" => yaml::parse(value)
                .and_then(|value| parse_match(&value))
                .is_ok_and(|given| given == self.matching),
            "memorylimit" => self.memory.map(format_memory).as_deref() == Some(value),
            "turnlimit" => self.turn.map(format_time).as_deref() == Some(value),
            _ => self.time.map(format_time).as_deref() == Some(value),
        }
    }
}
