//! A problem as the workspace holds it: its source, and the terms it is judged on.

use crate::build::Recipe;
use crate::cases::{self, Case};
use crate::compare::Rule;
use crate::error::{At, Result};
use crate::judge::{Judge, Lines};
use crate::run::Limits;
use crate::source::defines_solution;
use crate::suite::{Match, Suite, EXTEND};
use crate::verdict::{Matcher, Terms};
use std::path::{Path, PathBuf};

pub struct Problem<'a> {
    pub name: String,
    pub judge: &'a Judge,
    /// Read once, so that what is built, tested and pasted is one text even during an edit.
    pub source: Vec<u8>,
    /// Whether the judge calls `solution`, where others use stdin and stdout.
    pub is_function: bool,
    pub terms: Terms,
    pub warnings: Vec<String>,
}

pub fn folder_of(problem: &str) -> PathBuf {
    Path::new("testcases").join(problem)
}

impl<'a> Problem<'a> {
    pub fn load(judges: &'a [Judge], name: &str) -> Result<Problem<'a>> {
        let (judge, id) = Judge::of(judges, name)?;
        let (path, folder) = (format!("{name}.rs"), folder_of(name));
        let source = match std::fs::read(&path) {
            Err(error) if error.kind() == std::io::ErrorKind::NotFound => {
                return Err(format!(
                    "it has no source {path}; run scripts/new {name}, or remove it"
                ))
                .at(folder);
            }
            read => read.at(&path)?,
        };
        let mut warnings = Vec::new();
        if judge.manifest().map_or(true, |manifest| manifest.bin_of(id).is_none()) {
            let manifest = judge.manifest_path();
            warnings.push(format!(
                "{path} is missing from the manifest {manifest}; run scripts/new {name}"
            ));
        }
        let suite = read_suite(name, &mut warnings)?;
        let is_function =
            judge.lines == Lines::Json && defines_solution(&String::from_utf8_lossy(&source));
        let terms = terms(judge, suite, is_function);
        Ok(Problem { name: name.to_string(), judge, source, is_function, terms, warnings })
    }

    /// How its judge would build it, or with `flags` in place of the judge's.
    pub fn recipe(&self, flags: Option<&str>) -> Recipe<'_> {
        let flags =
            format!("--edition {} {}", self.judge.edition, flags.unwrap_or(&self.judge.flags));
        Recipe::new(format!("{}.rs", self.name), &self.source, flags)
    }

    /// The cases in its own folder, which may be none.
    pub fn cases(&mut self) -> Result<Vec<Case>> {
        let folder = folder_of(&self.name);
        let cases = match cases::find(&folder) {
            Err(_) if !folder.exists() => Vec::new(),
            found => found?,
        };
        let unseen = |case: &&Case| {
            case.name.contains('/') || case.answer.extension().is_some_and(|end| end == "ans")
        };
        if let Some(case) = cases.iter().find(unseen) {
            let answer = case.answer.display();
            self.warnings.push(format!(
                "cargo-compete reads only NAME.out beside suite.yml, so not {answer}"
            ));
        }
        Ok(cases)
    }

    /// Its page, as its manifest gives it.
    pub fn address(&self) -> Option<String> {
        let manifest = self.judge.manifest().ok()?;
        manifest.address(&manifest.bin_of(self.name.split_once('/')?.1)?)
    }

    pub fn no_cases(&self) -> String {
        let (name, folder) = (&self.name, folder_of(&self.name));
        format!("{name} has no cases; put NAME.in and NAME.out in {}, or run scripts/import {name} SOURCE", folder.display())
    }
}

fn read_suite(name: &str, warnings: &mut Vec<String>) -> Result<Suite> {
    let path = folder_of(name).join("suite.yml");
    let Some(suite) = Suite::read(&path)? else {
        warnings.push(format!(
            "{} is missing, so the judge's defaults apply; run scripts/new {name}",
            path.display()
        ));
        return Ok(Suite::default());
    };
    if !suite.extends {
        warnings.push(format!(
            "{}: cargo-compete finds no cases without `extend: [{EXTEND}]`",
            path.display()
        ));
    }
    Ok(suite)
}

fn terms(judge: &Judge, suite: Suite, is_function: bool) -> Terms {
    let (time, memory) = (suite.time.unwrap_or(judge.time), suite.memory.unwrap_or(judge.memory));
    let matcher = match suite.matching {
        Match::Lines if is_function => Matcher::Rule(Rule::Json(None)),
        Match::Lines if judge.lines == Lines::FinalNewline => Matcher::Rule(Rule::FinalNewline),
        Match::Lines => Matcher::Rule(Rule::Trimmed),
        Match::Exact => Matcher::Rule(Rule::Exact),
        Match::SplitWhitespace => Matcher::Rule(Rule::Tokens(None)),
        Match::Float(tolerance) if is_function => Matcher::Rule(Rule::Json(Some(tolerance))),
        Match::Float(tolerance) => Matcher::Rule(Rule::Tokens(Some(tolerance))),
        Match::Checker(command) => Matcher::Checker(command),
    };
    Terms { limits: Limits::new(time, memory, judge.deep_stack), matcher }
}
