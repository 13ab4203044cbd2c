//! Carries bytes between the solution and the other side, records them, and tells the clock.
//!
//! A side that is ending closes its output a moment before it can be collected. The other is not
//! told of that: it would see the end of its input first, and a crash would look like a wrong answer.

use super::decision::RefereeVerdict;
use super::dialogue::Dialogue;
use super::referee::Referee;
use super::transcript::{Transcript, FROM_SOLUTION, TO_SOLUTION};
use super::turns::{Observation, Overrun, Turns};
use crate::error::Result;
use crate::os::process::clock;
use crate::os::sys;
use crate::os::task::Task;
use crate::program::interactive::InteractiveProcess;
use crate::program::limits::{ExceededLimit, Limits, TICK};
use crate::program::run::wait_for_exit;
use std::time::{Duration, Instant};

/// A quick reply comes sooner than this thread could fall asleep and be woken.
const ALERT: Duration = Duration::from_micros(40);
/// How many times a side that has closed its output is looked at without a pause, to see it end.
const QUICK_LOOKS: u64 = 200;

pub enum Opponent<'a> {
    Dialogue(Box<Dialogue<'a>>),
    Referee(Box<Referee<'a>>),
}

impl<'a> Opponent<'a> {
    pub fn referee(&mut self) -> Option<&mut InteractiveProcess<'a>> {
        match self {
            Opponent::Dialogue(_) => None,
            Opponent::Referee(referee) => Some(&mut referee.process),
        }
    }

    pub fn has_verdict(&self) -> bool {
        match self {
            Opponent::Dialogue(dialogue) => dialogue.has_verdict(),
            Opponent::Referee(referee) => referee.process.has_ended,
        }
    }

    /// For a side that has its verdict.
    pub fn accepts(&self) -> bool {
        match self {
            Opponent::Dialogue(dialogue) => !dialogue.has_refused(),
            Opponent::Referee(referee) => referee.accepts(),
        }
    }

    /// Once the solution will print no more.
    pub fn verdict(self) -> Result<RefereeVerdict> {
        match self {
            Opponent::Dialogue(dialogue) => dialogue.verdict(),
            Opponent::Referee(referee) => referee.verdict(),
        }
    }
}

pub struct Relay<'a> {
    pub solution: InteractiveProcess<'a>,
    pub other: Opponent<'a>,
    pub transcript: Transcript<'a>,
    pub limits: Limits,
    pub overrun: Option<Overrun>,
    pub turns: Turns,
    /// When either side last printed.
    last_heard: Duration,
    misses: u64,
    task: &'a Task,
}

impl<'a> Relay<'a> {
    pub fn new(
        solution: InteractiveProcess<'a>,
        other: Opponent<'a>,
        turn_limit: Option<Duration>,
        limits: Limits,
        task: &'a Task,
    ) -> Result<Relay<'a>> {
        let mut relay = Relay {
            solution,
            other,
            transcript: Transcript::new(task),
            limits,
            overrun: None,
            turns: Turns::new(turn_limit, limits.idle, clock()),
            last_heard: clock(),
            misses: 0,
            task,
        };
        relay.hear_other()?;
        Ok(relay)
    }

    pub fn is_solution_over(&self) -> bool {
        self.solution.has_ended || self.overrun.is_some()
    }

    /// After the last turn. Unless that ends the game, the solution gets the end of its input.
    pub fn release_solution(&mut self, ends_game: bool) {
        self.turns.lift_limit();
        self.solution.meter.wake();
        if !ends_game {
            self.solution.hang_up();
        }
    }

    /// Waits a moment for either side, and passes on what comes.
    pub fn step(&mut self) -> Result<()> {
        self.solution.flush()?;
        self.other.referee().map_or(Ok(()), InteractiveProcess::flush)?;
        let is_ending = self.solution.is_ending()
            || self.other.referee().is_some_and(|referee| referee.is_ending());
        let before = clock();
        let [reply, clue, order, remark] = self.poll(is_ending, before);
        if reply {
            self.hear_solution()?;
        } else {
            self.turns.nothing_by(before);
        }
        if clue {
            self.solution.read_stderr()?;
        }
        if order {
            self.hear_other()?;
        }
        if remark {
            self.other.referee().map_or(Ok(()), InteractiveProcess::read_stderr)?;
        }
        let is_due = self.solution.meter.is_due();
        if is_due || is_ending {
            self.collect()?;
        }
        if is_due {
            self.look()?;
        }
        Ok(())
    }

    /// Which can be read: the solution's stdout and stderr, and the referee's.
    fn poll(&mut self, is_ending: bool, now: Duration) -> [bool; 4] {
        let [reply, clue, to_solution] = self.solution.fds();
        let [order, remark, to_referee] =
            self.other.referee().map_or([-1; 3], |referee| referee.fds());
        let poll = |wait: Duration| {
            sys::readable([reply, clue, order, remark], &[to_solution, to_referee], wait)
        };
        let started = Instant::now();
        while started.elapsed() < ALERT {
            let ready = poll(Duration::ZERO);
            if ready.contains(&true) {
                return ready;
            }
        }
        if is_ending && self.misses < QUICK_LOOKS {
            wait_for_exit(&mut self.misses);
            return poll(Duration::ZERO);
        }
        poll(self.turns.time_left(now).map_or(TICK, |left| left.min(TICK)))
    }

    /// Tells whether there may be more.
    fn hear_solution(&mut self) -> Result<bool> {
        let idle = self.solution.meter.idle;
        let bytes = self.solution.receive()?;
        if bytes.is_empty() || self.overrun.is_some() {
            return Ok(false);
        }
        self.last_heard = clock();
        self.transcript.add(FROM_SOLUTION, &bytes)?;
        self.turns.time_reply(self.last_heard);
        self.overrun = self.turns.reply(idle);
        if self.solution.printed > self.limits.output {
            self.overrun =
                Some((ExceededLimit::Output, ExceededLimit::Output.describe(&self.limits)));
        }
        // A reply that comes too late is not heard.
        if self.overrun.is_some() {
            return Ok(false);
        }
        match &mut self.other {
            Opponent::Referee(referee) => referee.process.send(&bytes)?,
            Opponent::Dialogue(dialogue) => {
                dialogue.hear(&bytes)?;
                self.hear_other()?;
            }
        }
        Ok(true)
    }

    fn hear_other(&mut self) -> Result<()> {
        let bytes = match &mut self.other {
            Opponent::Dialogue(dialogue) => dialogue.take_input(),
            Opponent::Referee(referee) => referee.process.receive()?,
        };
        if !bytes.is_empty() {
            self.last_heard = clock();
            self.turns.input(self.last_heard);
            self.transcript.add(TO_SOLUTION, &bytes)?;
            self.solution.send(&bytes)?;
        }
        if matches!(&self.other, Opponent::Dialogue(dialogue) if dialogue.awaits_end()) {
            self.release_solution(false);
        }
        Ok(())
    }

    /// Notes who has ended, and passes on its last words.
    fn collect(&mut self) -> Result<()> {
        if self.solution.collect()? {
            while self.hear_solution()? {}
        }
        if self.other.referee().map_or(Ok(false), InteractiveProcess::collect)? {
            self.hear_other()?;
        }
        Ok(())
    }

    fn look(&mut self) -> Result<()> {
        self.task.cancel.check()?;
        let mut silence = clock().saturating_sub(self.last_heard);
        if let Opponent::Referee(referee) = &mut self.other {
            if !referee.process.has_ended {
                referee.look()?;
                silence = silence.min(referee.process.meter.idle);
            }
            if referee.process.has_only_closed_output() {
                self.turns.lift_limit();
                self.solution.hang_up();
            }
        }
        if self.is_solution_over() {
            self.solution.meter.skip_look();
            return Ok(());
        }
        let meter = &mut self.solution.meter;
        meter.look(&self.limits);
        let look = Observation { silence, idle: meter.idle, is_running: meter.is_running };
        // Waiting for the other side is no fault, so idleness is for the turns to judge.
        let excess = meter.excess(&Limits { idle: Duration::MAX, ..self.limits });
        let excess = excess.map(|excess| (excess, excess.describe(&self.limits)));
        self.overrun = self.turns.look(&look).or(excess);
        Ok(())
    }
}
