//! The helpers that the user keeps beside a problem's cases.

use super::runner::HelperRunner;
use super::Helper;
use crate::error::Result;
use crate::hunt::plan::Mode;
use crate::scaffold::template::is_starting_file;
use crate::text::data::Data;
use crate::workspace::helpers::{self, Role, GENERATOR};
use crate::workspace::problem::{folder_of, Problem};

/// Marker lines are looked for in this much of a file, which may be a large executable.
const LOOKED_AT: u64 = 64 * 1024;

pub struct OwnHelper {
    pub helper: Helper,
    pub text: String,
}

fn find(problem: &Problem, role: Role) -> Result<Vec<OwnHelper>> {
    let mut found = Vec::new();
    for path in helpers::find_all(&folder_of(&problem.name), role)? {
        let helper = Helper::of_user(&path, role, problem.is_function)?;
        let text = String::from_utf8_lossy(&Data::Case(path).start(LOOKED_AT)?).into_owned();
        found.push(OwnHelper { helper, text });
    }
    Ok(found)
}

pub fn has_written(problem: &Problem, role: Role) -> bool {
    find(problem, role).unwrap_or_default().iter().any(|own| !is_starting_file(&own.text))
}

/// Those in a role, less any that is still a starting file.
pub fn written(problem: &Problem, role: Role, runner: &HelperRunner) -> Result<Vec<OwnHelper>> {
    let is_automatic = runner.plan.mode == Mode::Automatic;
    let mut found = match find(problem, role) {
        Err(fault) if is_automatic => {
            runner.warn(fault);
            Vec::new()
        }
        found => found?,
    };
    // Asked for a stress test, the starting generator is better than none.
    let has_others = found.len() > 1 || !problem.provided.helpers.generators.is_empty();
    if role.stem == GENERATOR.stem && !is_automatic && !has_others {
        return Ok(found);
    }
    for own in found.extract_if(.., |own| is_starting_file(&own.text)) {
        runner.warn(format!(
            "{} is still a starting file, so it is not used; fit it to the problem, and delete the line that says so",
            own.helper.title
        ));
    }
    Ok(found)
}
