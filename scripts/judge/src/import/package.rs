//! A contest's package in the ICPC format: its cases, its limits and how it compares answers.

use super::{folder, megabytes, seconds, Statement};
use crate::compare::Tolerance;
use crate::error::{At, Result};
use crate::text::data::{clean_text, Data};
use crate::text::yaml::{self, Yaml};
use crate::workspace::cases;
use crate::workspace::helpers::VALIDATOR;
use std::path::Path;

const GROUP_FILES: [&str; 2] = ["testdata.yaml", "test_group.yaml"];
const FLAG_KEYS: [&str; 3] = ["validator_flags", "output_validator_args", "output_validator_flags"];

pub fn is_package(folder: &Path) -> bool {
    ["data/sample", "data/secret"].iter().any(|part| folder.join(part).is_dir())
}

pub fn read(package: &Path, statement: &mut Statement) -> Result<()> {
    let data = package.join("data");
    let mut files = cases::files(&data)?;
    // These hold inputs and outputs that test the package's own validators.
    files.retain(|file| {
        !file.starts_with("valid_output")
            && !file.iter().any(|part| part.to_string_lossy().starts_with("invalid_"))
    });
    files.sort();
    let settings = read_yaml(&package.join("problem.yaml"), statement)?;
    read_limits(package, &settings, statement)?;
    let mut flags = vec![flags_of(&settings)];
    for group in files.iter().filter(|file| GROUP_FILES.iter().any(|name| file.ends_with(name))) {
        flags.push(flags_of(&read_yaml(&data.join(group), statement)?));
    }
    let kinds: Vec<&str> =
        ["validation", "type"].iter().flat_map(|key| words(settings.get(key))).collect();
    if kinds.contains(&"multi-pass") {
        return Err(
            "the package runs a solution several times on a case, which cannot be judged here"
                .into(),
        );
    }
    statement.is_interactive = kinds.contains(&"interactive");
    if !kinds.contains(&"default") {
        read_validator(package, statement)?;
    }
    let is_custom = kinds.contains(&"custom") || statement.is_interactive;
    if is_custom && statement.files.is_empty() {
        return Err("it needs its own validator, but has no output_validator folder").at(package);
    }
    match statement.files.is_empty() {
        true => read_tolerance(&flags, statement)?,
        false => read_validator_flags(flags, statement),
    }
    folder::add_cases(&data, files, statement)
}

/// The text of a file that a package need not have.
fn read_text(path: &Path) -> Result<String> {
    match std::fs::read(path) {
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => Ok(String::new()),
        read => clean_text(&read.at(path)?).at(path),
    }
}

/// Settings that cannot be read cost the user no case.
fn read_yaml(path: &Path, statement: &mut Statement) -> Result<Yaml> {
    Ok(read_text(path).and_then(|text| yaml::parse(&text).at(path)).unwrap_or_else(|error| {
        statement
            .warnings
            .push(format!("{error}; so put its limits and any tolerance in suite.yml yourself"));
        Yaml::Null
    }))
}

fn read_limits(package: &Path, settings: &Yaml, statement: &mut Statement) -> Result<()> {
    let (name, limits) = (settings.get("name"), settings.get("limits"));
    statement.title = name.text().or(name.get("en").text()).map(str::to_string);
    let file = read_text(&package.join(".timelimit"))?;
    let time = limits.get("time_limit").text().or(limits.get("timeout").text());
    let mut number = |text: Option<&str>, key: &str| {
        let text = text.map(str::trim).filter(|text| !text.is_empty())?;
        let warning =
            || format!("the package's {key} `{text}` is not a number; put it in suite.yml");
        text.parse::<f64>().inspect_err(|_| statement.warnings.push(warning())).ok()
    };
    let time = number(time.or(Some(&file)), "time limit");
    let memory = number(limits.get("memory").text(), "memory limit");
    (statement.time, statement.memory) = (time.and_then(seconds), memory.and_then(megabytes));
    Ok(())
}

/// The words of a value that may be one string or a list.
fn words(value: &Yaml) -> impl Iterator<Item = &str> {
    value.items().iter().filter_map(Yaml::text).flat_map(str::split_whitespace)
}

fn flags_of(settings: &Yaml) -> Vec<String> {
    FLAG_KEYS.iter().flat_map(|key| words(settings.get(key))).map(str::to_string).collect()
}

/// Takes the validator's sources as mere files. Nothing here builds or runs them.
fn read_validator(package: &Path, statement: &mut Statement) -> Result<()> {
    for folder in ["output_validator", "output_validators"].map(|name| package.join(name)) {
        let mut files = cases::files_if_any(&folder)?;
        files.retain(|file| {
            !file.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
        });
        files.sort();
        statement.files.extend(
            files
                .iter()
                .map(|file| (Path::new(VALIDATOR).join(file), Data::Case(folder.join(file)))),
        );
    }
    Ok(())
}

/// The problem's own flags come first, then those of its groups.
fn read_validator_flags(mut groups: Vec<Vec<String>>, statement: &mut Statement) {
    let mut flags = groups.remove(0);
    groups.retain(|group| !group.is_empty());
    groups.dedup();
    flags.extend(groups.first().into_iter().flatten().cloned());
    if groups.len() > 1 || (statement.is_interactive && !flags.is_empty()) {
        let all = [flags.clone(), groups.concat()].concat().join(" ");
        statement
            .warnings
            .push(format!("not all of the validator's flags can be passed to it: {all}"));
    }
    statement.validator_flags = (!statement.is_interactive).then_some(flags);
}

/// A suite has one rule, so of groups that differ the strictest stands.
fn read_tolerance(groups: &[Vec<String>], statement: &mut Statement) -> Result<()> {
    let mut tolerances: Vec<Tolerance> = Vec::new();
    for flags in groups {
        let bound = |own: &str| {
            let Some(at) = flags.iter().rposition(|flag| flag == own || flag == "float_tolerance")
            else {
                return Ok(None);
            };
            let bound = flags
                .get(at + 1)
                .and_then(|text| text.parse().ok())
                .filter(|bound: &f64| (0.0..1.0).contains(bound));
            bound
                .map(Some)
                .ok_or(format!("the package's {} is not a number from 0 to below 1", flags[at]))
        };
        match (bound("float_relative_tolerance")?, bound("float_absolute_tolerance")?) {
            (None, None) => {}
            (relative, absolute) => tolerances.push(Tolerance {
                relative: relative.unwrap_or_default(),
                absolute: absolute.unwrap_or_default(),
            }),
        }
    }
    if tolerances.iter().any(|tolerance| *tolerance != tolerances[0]) {
        statement.warnings.push(
            "the package's groups have different tolerances; suite.yml gets the strictest"
                .to_string(),
        );
    }
    let width = |tolerance: &Tolerance| tolerance.relative + tolerance.absolute;
    statement.matching = tolerances
        .into_iter()
        .min_by(|a, b| width(a).total_cmp(&width(b)))
        .map(|rule| rule.to_string());
    Ok(())
}
