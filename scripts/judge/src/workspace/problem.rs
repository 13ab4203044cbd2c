//! A problem as the workspace holds it: its source, and how it is judged.

use super::manifest::Manifest;
use crate::compare::Rule;
use crate::error::{At, Result};
use crate::program::build::Recipe;
use crate::program::limits::Limits;
use crate::text::visible::shell_word;
use crate::verdict::Verdict;
use crate::verdict::{Grader, Match};
use crate::workspace::cases::{self, Case};
use crate::workspace::judge::{Judge, Lines};
use crate::workspace::source::defines_solution;
use crate::workspace::suite::{edit, Suite, EXTEND};
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub struct Problem<'a> {
    pub name: String,
    pub judge: &'a Judge,
    /// Read once, so that what is built, tested and pasted is one text even during an edit.
    pub source: Vec<u8>,
    /// Whether the judge calls `solution`, where others use stdin and stdout.
    pub is_function: bool,
    pub grader: Grader,
    pub warnings: Vec<String>,
}

pub fn folder_of(problem: &str) -> PathBuf {
    Path::new("testcases").join(problem)
}

impl<'a> Problem<'a> {
    pub fn load(judges: &'a [Judge], name: &str) -> Result<Problem<'a>> {
        let (judge, _) = Judge::of(judges, name)?;
        let (path, folder) = (format!("{name}.rs"), folder_of(name));
        let source = match std::fs::read(&path) {
            Err(error) if error.kind() == std::io::ErrorKind::NotFound => {
                return Err(format!(
                    "it has no source {path}; run scripts/new {}, or remove it",
                    shell_word(name)
                ))
                .at(folder);
            }
            read => read.at(&path)?,
        };
        let mut warnings = Vec::new();
        let (suite, text) = read_suite(name, &mut warnings)?;
        let is_function =
            judge.lines == Lines::Json && defines_solution(&String::from_utf8_lossy(&source));
        let mut grader = grader(judge, suite, is_function);
        for key in edit::placeholders(&text, judge) {
            let verdict =
                if key == "timelimit" { Verdict::TimeLimit } else { Verdict::MemoryLimit };
            grader.advice.push((verdict, placeholder_advice(name, key)));
        }
        let slow = judge.unoptimised.iter().map(|why| format!("the build was unoptimised: {why}"));
        grader.advice.extend(slow.map(|advice| (Verdict::TimeLimit, advice)));
        Ok(Problem { name: name.to_string(), judge, source, is_function, grader, warnings })
    }

    /// `flags` are one of its judge's profiles.
    pub fn recipe(&self, flags: &'a str) -> Recipe<'_> {
        Recipe::new(format!("{}.rs", self.name), &self.source, flags)
    }

    /// The cases under `elsewhere`, or in its own folder. There may be none.
    pub fn cases(&mut self, elsewhere: Option<&Path>) -> Result<Vec<Case>> {
        let own = folder_of(&self.name);
        let listing = match elsewhere {
            Some(folder) => cases::find(folder)?,
            None => cases::list(&own, cases::files_if_any(&own)?)?,
        };
        self.warnings.extend(listing.warning);
        let is_unseen = |case: &&Case| {
            let usual = own.join(format!("{}.out", case.name));
            case.name.contains('/') || case.answer.as_ref().is_some_and(|answer| *answer != usual)
        };
        if let Some(case) = listing.cases.iter().find(is_unseen).filter(|_| elsewhere.is_none()) {
            let file = case.answer.as_ref().unwrap_or(&case.input).display();
            self.warnings.push(format!(
                "cargo-compete reads only NAME.in and NAME.out beside suite.yml, so not {file}"
            ));
        }
        Ok(listing.cases)
    }

    /// Whether a case can only be run, and not judged.
    pub fn lacks_answer(&self, case: &Case) -> bool {
        case.answer.is_none() && self.needs_answers()
    }

    pub fn needs_answers(&self) -> bool {
        true
    }

    /// Its page, as its manifest gives it.
    pub fn address(&self) -> Option<String> {
        let manifest = Manifest::read(&self.judge.manifest_path()).ok()?;
        manifest.address(self.name.split_once('/')?.1).map(str::to_string)
    }

    pub fn no_cases(&self) -> String {
        let word = shell_word(&self.name);
        format!(
            "{} has no cases; add them with scripts/import {word} SOURCE, or scripts/case {word}",
            self.name
        )
    }
}

fn read_suite(name: &str, warnings: &mut Vec<String>) -> Result<(Suite, String)> {
    let path = folder_of(name).join("suite.yml");
    let Some((suite, text)) = Suite::read(&path)? else {
        warnings.push(format!(
            "{} is missing, so the judge's defaults apply; run scripts/new {}",
            path.display(),
            shell_word(name)
        ));
        return Ok(Default::default());
    };
    if !suite.extends {
        warnings.push(format!(
            "{}: cargo-compete finds no cases without `extend: [{EXTEND}]`",
            path.display()
        ));
    }
    Ok((suite, text))
}

pub fn placeholder_advice(problem: &str, key: &str) -> String {
    format!(
        "the {key} is only a placeholder; put the problem's own in testcases/{problem}/suite.yml"
    )
}

fn grader(judge: &Judge, suite: Suite, is_function: bool) -> Grader {
    let (time, memory) = (suite.time.unwrap_or(judge.time), suite.memory.unwrap_or(judge.memory));
    let matching = match suite.matching {
        None if is_function => Match::Rule(Rule::Json(None)),
        None if judge.lines == Lines::FinalNewline => Match::Rule(Rule::FinalNewline),
        None => Match::Rule(Rule::Trimmed),
        Some(Match::Rule(Rule::Tokens(near @ Some(_)))) if is_function => {
            Match::Rule(Rule::Json(near))
        }
        Some(matching) => matching,
    };
    Grader {
        limits: Limits::new(time, memory, judge.stack.unwrap_or(memory)),
        matching,
        advice: Vec::new(),
    }
}
