//! `scripts/stress --entry`: the gate that an entry of the catalogue must pass.

use crate::commands::{Arguments, Exit, Verb};
use crate::error::Result;
use crate::hunt::gate::{self, Witnesses};
use crate::hunt::Plan;
use crate::os::pool;
use crate::providers::{self, catalogue, Statements};
use crate::report::terminal;
use crate::workspace::context::Context;
use std::ops::ControlFlow;
use std::sync::Mutex;

pub struct Options {
    /// A judge's name stands for all of its entries.
    problems: Vec<String>,
    plan: Plan,
    is_quick: bool,
}

impl Verb for Options {
    fn parse(words: &mut Arguments) -> Result<Options> {
        Ok(Options {
            problems: words.all("problem"),
            plan: super::parse_plan(words)?,
            is_quick: words.flag("quick"),
        })
    }

    fn run(self, context: &Context) -> Result<Exit> {
        let mut problems = Vec::new();
        for word in &self.problems {
            let mut names = vec![word.clone()];
            if !word.contains('/') {
                names = catalogue::ids(word).iter().map(|id| format!("{word}/{id}")).collect();
            }
            if names.is_empty() {
                return Err(format!("the catalogue has no entry for {word}"));
            }
            for name in names {
                problems.push(providers::problem_of_entry(&context.judges, &name)?);
            }
        }
        let statements = Mutex::new(Statements::new(context));
        let work = |at: usize| {
            let problem = &problems[at];
            let mut witnesses = Witnesses::default();
            if !self.is_quick {
                let mut statements = statements.lock().unwrap();
                witnesses.examples = statements.examples(problem);
                witnesses.solutions = statements.solutions(problem);
            }
            gate::check(context, problem, witnesses, self.plan, self.is_quick)
        };
        let mut passed = 0;
        pool::in_order(self.plan.jobs, problems.len(), work, |_, report| {
            match report {
                Ok(report) => {
                    passed += usize::from(report.has_passed);
                    terminal::say(&report.text);
                }
                Err(error) => terminal::error(&error),
            }
            ControlFlow::Continue(())
        });
        context.task.cancel.check()?;
        terminal::say(&format!(
            "{passed} passed, {} failed (seed {})",
            problems.len() - passed,
            self.plan.seed
        ));
        Ok(if passed == problems.len() { Exit::Done } else { Exit::Solution })
    }
}
