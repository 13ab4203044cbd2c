//! One module for each script that calls this program.

mod add;
mod listen;
mod paste;
mod run;
mod stress;
mod test;

use crate::build::Builder;
use crate::call::Call;
use crate::error::Result;
use crate::judge::Judge;
use crate::scratch::Scratch;

#[derive(Clone, Copy)]
pub enum Exit {
    Done,
    /// The solution is at fault.
    Solution,
    /// The call, the cases or the set-up are at fault.
    SetUp,
    /// The status of a checker, which `checker` reads as a verdict or as a fault of its own.
    Checker(u8),
}

impl Exit {
    pub fn code(self) -> u8 {
        match self {
            Exit::Done => 0,
            Exit::Solution => 1,
            Exit::SetUp => 2,
            Exit::Checker(code) => code,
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
    pub fn builder(&self, runs: usize) -> Result<Builder<'_>> {
        Builder::new(self.call, self.scratch, runs)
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
