//! A folder of cases, which may be a contest's package or hold a suite.

use super::{package, suite, Sample, Statement};
use crate::error::{At, Result};
use crate::text::data::{clean_text, Data};
use crate::workspace::cases::{self, Case};
use std::path::{Path, PathBuf};

pub fn read(folder: &Path) -> Result<Statement> {
    let mut statement = Statement::default();
    let suite = folder.join("suite.yml");
    if package::is_package(folder) {
        package::read(folder, &mut statement)?;
    } else {
        if suite.exists() {
            let text = clean_text(&std::fs::read(&suite).at(&suite)?).at(&suite)?;
            statement = suite::read_inline(&text).at(&suite)?.0;
        }
        add_cases(folder, cases::files(folder)?, &mut statement)?;
    }
    if statement.samples.is_empty() && statement.dialogues.is_empty() && !statement.is_interactive {
        let strays: String =
            statement.warnings.iter().map(|warning| format!("\n{warning}")).collect();
        return Err(format!(
            "it has no cases: pairs such as 1.in and 1.out, or in/1.txt and out/1.txt{strays}"
        ))
        .at(folder);
    }
    Ok(statement)
}

/// Adds the cases among some of a folder's files.
pub fn add_cases(folder: &Path, files: Vec<PathBuf>, statement: &mut Statement) -> Result<()> {
    let listing = cases::list(folder, files)?;
    statement.warnings.extend(listing.warning);
    statement.is_interactive |= !listing.dialogues.is_empty();
    let dialogue = |case: Case| (case.name.replace('/', "-"), Data::Case(case.input));
    statement.dialogues.extend(listing.dialogues.into_iter().map(dialogue));
    if let Some(case) =
        listing.cases.iter().find(|case| case.answer.is_none() && !statement.is_interactive)
    {
        return Err(case.no_answer());
    }
    let sample = |case: Case| Sample {
        name: case.name.replace('/', "-"),
        input: Data::Case(case.input),
        answer: case.answer.map(Data::Case),
    };
    statement.samples.extend(listing.cases.into_iter().map(sample));
    Ok(())
}
