//! One module for each script that calls this program.

mod add;
mod listen;
mod paste;
mod run;
mod stress;
mod test;

use crate::build::Builder;
use crate::call::Call;
use crate::checker::CANNOT_RUN;
use crate::error::Result;
use crate::judge::Judge;
use crate::scratch::Scratch;
use crate::sys;

#[derive(Clone, Copy)]
pub enum Exit {
    Done,
    /// The solution is at fault.
    Solution,
    /// The call, the cases or the set-up are at fault.
    SetUp,
    /// A checker did not compile, which must not read as a wrong answer.
    CannotRun,
    /// A checker's own status.
    Passed(u8),
}

impl Exit {
    pub fn code(self) -> u8 {
        match self {
            Exit::Done => 0,
            Exit::Solution => 1,
            Exit::SetUp => 2,
            Exit::CannotRun => CANNOT_RUN,
            Exit::Passed(code) => code,
        }
    }
}

/// What every verb works with. The current directory is the workspace's root.
pub struct Workspace<'a> {
    pub call: &'a Call,
    pub judges: Vec<Judge>,
    pub scratch: &'a Scratch,
}

impl Workspace<'_> {
    pub fn builder(&self) -> Result<Builder<'_>> {
        Builder::new(self.call, self.scratch)
    }

    /// Keeps half-done work from being reported as done.
    pub fn check_interruption(&self) -> Result<()> {
        match sys::interrupted() {
            true => Err("interrupted".to_string()),
            false => Ok(()),
        }
    }
}

pub fn dispatch(verb: &str, call: &Call) -> Result<Exit> {
    let main = match verb {
        "test" => test::main,
        "stress" => stress::main,
        "run" => run::main,
        "add" => add::main,
        "listen" => listen::main,
        "paste" => paste::main,
        _ => {
            return Err(
                "this program is called by the commands in scripts/; try scripts/test".into()
            )
        }
    };
    let judges = Judge::all(call)?;
    main(&Workspace { call, judges, scratch: &Scratch::new(call)? })
}
