//! What follows one save, from top to bottom. A newer save cancels it at any step.

use super::failures::FailingProblems;
use super::saves::SaveDetector;
use crate::error::{Exit, Result};
use crate::hunt::{automatic, basis, find, kept};
use crate::os::pause::PauseSwitch;
use crate::program::build::Built;
use crate::program::start::Program;
use crate::report::terminal::{self, paint, DIM};
use crate::testing::prepare::{self, BuiltProblem};
use crate::testing::tally::Tally;
use crate::testing::{self, checked, TestOptions};
use crate::text::visible::{self, plural};
use crate::workspace::context::Context;
use crate::workspace::manifest;
use crate::workspace::problem::Problem;
use std::path::Path;
use std::sync::Mutex;
use std::time::Duration;

const HUNT: Duration = Duration::from_secs(10);
/// An editor that saves by renaming leaves no source for a moment.
const RENAMING: Duration = Duration::from_millis(200);

pub struct Round<'a, 'j> {
    pub context: &'a Context,
    pub options: &'a TestOptions,
    pub name: &'a str,
    /// Unset while other problems wait for their verdict.
    pub may_hunt: bool,
    /// Pauses the building of helpers in the background.
    pub background: &'a PauseSwitch,
    pub saves: &'a Mutex<SaveDetector<'j>>,
    pub failing: &'a mut FailingProblems,
}

impl Round<'_, '_> {
    pub fn play(&mut self) {
        if let Err(error) = self.steps() {
            if !self.context.task.cancel.is_cancelled() {
                terminal::error(&error);
                self.conclude(Some("it could not be tested".to_string()));
            }
        }
        terminal::clear_progress();
    }

    fn steps(&mut self) -> Result<()> {
        let Round { context, options, name, .. } = *self;
        let is_gone = self.is_gone();
        context.task.cancel.check()?;
        terminal::clear_screen();
        self.show_heading();
        if is_gone {
            terminal::say(&format!("{}.rs is gone, and has no verdict.", visible::name(name)));
            self.conclude(None);
            return Ok(());
        }

        let problem = prepare::load(context, name, &options.selection)?;
        options.selection.ensure_has_cases(&problem)?;
        options.selection.ensure_each_pattern_matches(problem.cases.iter())?;
        self.background.set(true);
        let built = self.build_with_provisional_verdict(&problem);
        self.background.set(false);
        let entries = [BuiltProblem { problem, program: built? }];

        // On a terminal, the judge's verdict takes the place of the provisional one.
        if terminal::clear_screen() {
            self.show_heading();
        }
        prepare::show_warnings(&entries[0].problem);
        testing::show_compiler_warnings(&entries[0]);
        let names = [name.to_string()];
        manifest::warnings(&context.judges, &names)
            .iter()
            .for_each(|warning| terminal::warn(warning));
        let mut tally = Tally::default();
        let results = options.tester(context).run(&entries, &mut tally)?;
        tally.announce();
        let has_passed =
            tally.exit() == Exit::Done && options.selection.only.is_empty() && !options.debug;
        let hunted = entries[0].program.as_ref().ok().filter(|_| has_passed);
        let problem = &entries[0].problem;

        // A problem that a hunt has refuted does not pass until it survives that input too.
        if let Some(program) = hunted.filter(|_| !kept::all(name, &context.task).is_empty()) {
            if self.hunt(problem, program, Duration::ZERO)? {
                return Ok(());
            }
        }
        self.conclude(failure(&tally));

        if !options.debug {
            testing::add_hints(context, &entries, &results, &names)?;
        }
        if let Some(program) = hunted.filter(|_| self.may_hunt) {
            self.hunt(problem, program, HUNT)?;
        }
        Ok(())
    }

    /// Tells whether it found an input. With no time, it tries the earlier finds alone.
    fn hunt(&mut self, problem: &Problem, program: &Program, time: Duration) -> Result<bool> {
        let Some(test) = automatic::unasked_test(self.context, problem, program)? else {
            return Ok(false);
        };
        let plan = automatic::unasked_plan(time, self.options.jobs);
        let mut hunted = automatic::unasked(&test, &plan)?;
        let Some(found) = hunted.find.take() else {
            if !time.is_zero() {
                terminal::say(&paint(
                    DIM,
                    &visible::name(&basis::of_hunt(problem, &test, &hunted)),
                ));
            }
            return Ok(false);
        };
        let found = find::show(self.name, &test, &plan, found)?;
        // Were the new case taken for a save, the next report would hide whose answer it has.
        let mut saves = self.saves.lock().unwrap();
        find::save(self.context, self.name, &test, found)?;
        saves.ignore_own_writes(self.name);
        self.conclude(Some("a hunt found an input".to_string()));
        Ok(true)
    }

    fn is_gone(&self) -> bool {
        let exists = || Path::new(&format!("{}.rs", self.name)).exists();
        if !exists() {
            std::thread::sleep(RENAMING);
        }
        !exists()
    }

    fn show_heading(&self) {
        terminal::say(&paint(DIM, &format!("\n== {}", visible::name(self.name))));
    }

    /// The checked build races the judge's, and is dropped as soon as that is ready.
    fn build_with_provisional_verdict(&self, problem: &Problem) -> Result<Built> {
        let flags = self.options.flags(problem);
        let is_built = self.context.builder().cached(&problem.recipe(flags)).is_some();
        let race = self.context.child()?;
        std::thread::scope(|scope| {
            if !is_built && !self.options.debug {
                scope.spawn(|| checked::report_provisional(&race, problem));
            }
            let built = prepare::build(self.context, problem, flags);
            race.task.cancel.cancel();
            built
        })
    }

    fn conclude(&mut self, failure: Option<String>) {
        self.failing.record(self.name, failure);
        self.failing.show_others(self.name);
    }
}

fn failure(tally: &Tally) -> Option<String> {
    match tally.exit() {
        Exit::Done => None,
        Exit::Solution => Some(plural(tally.failed, "case")),
        Exit::SetUp => Some("it could not be tested in full".to_string()),
    }
}
