//! Carries bytes between the solution and the other side, records them, and keeps the clock.
//!
//! Each side's stdin stays open until the other has been seen to end. Otherwise the end of input
//! would reach it first, and a crash would look like a wrong answer.

use super::dialogue::Dialogue;
use super::referee::Referee;
use super::transcript::{Transcript, FROM_SOLUTION, TO_SOLUTION};
use super::turns::{Overrun, Turns};
use crate::error::Result;
use crate::os::scratch::Scratch;
use crate::os::sys;
use crate::program::limits::{Excess, Limits, TICK};
use crate::program::run::wait_for_exit;
use crate::program::talker::Talker;
use std::time::{Duration, Instant};

/// A quick reply comes sooner than this thread could fall asleep and be woken.
const ALERT: Duration = Duration::from_micros(40);

pub enum Other<'a> {
    Dialogue(Box<Dialogue<'a>>),
    Referee(Box<Referee<'a>>),
}

pub struct Relay<'a> {
    pub solution: Talker<'a>,
    pub other: Other<'a>,
    pub transcript: Transcript<'a>,
    pub turns: Turns,
    pub limits: Limits,
    pub ends_game: bool,
    pub scratch: &'a Scratch,
    pub seen: Seen,
    pub buffer: Vec<u8>,
}

/// What the relay has found out so far.
#[derive(Default)]
pub struct Seen {
    pub overrun: Option<Overrun>,
    pub solution_ended: bool,
    pub referee_ended: bool,
    /// For how many looks in a row each has been asleep or waiting.
    pub solution_idle: u32,
    pub referee_idle: u32,
    misses: u64,
}

impl Relay<'_> {
    /// Waits a moment for either side, and passes on what comes.
    pub fn step(&mut self) -> Result<()> {
        self.flush()?;
        let referee = match &self.other {
            Other::Referee(referee) => Some(&referee.talker),
            Other::Dialogue(_) => None,
        };
        let ([reply, clue, to_solution], [order, remark, to_referee]) =
            (self.solution.fds(), referee.map_or([-1; 3], Talker::fds));
        let is_ending = (self.solution.is_mute() && !self.seen.solution_ended)
            || (referee.is_some_and(Talker::is_mute) && !self.seen.referee_ended);
        let wait = if is_ending && self.seen.misses < 200 { Duration::ZERO } else { TICK };
        let poll = |wait: Duration| {
            sys::readable([reply, clue, order, remark], &[to_solution, to_referee], wait)
        };
        let started = Instant::now();
        let mut soon = std::iter::repeat_with(|| poll(Duration::ZERO))
            .take_while(|_| started.elapsed() < ALERT);
        let ready = soon.find(|ready| ready.contains(&true)).unwrap_or_else(|| poll(wait));
        if wait.is_zero() && !ready.contains(&true) {
            wait_for_exit(&mut self.seen.misses);
        }
        if ready[0] {
            self.hear_solution()?;
        }
        if ready[1] {
            self.solution.read_stderr()?;
        }
        if ready[2] {
            self.hear_referee()?;
        }
        if let (true, Other::Referee(referee)) = (ready[3], &mut self.other) {
            referee.talker.read_stderr()?;
        }
        let is_due = self.solution.meter.is_due();
        if is_due || is_ending {
            self.collect()?;
        }
        if is_due {
            self.look()
        } else {
            Ok(())
        }
    }

    fn flush(&mut self) -> Result<()> {
        match &mut self.other {
            Other::Referee(referee) => {
                if referee.talker.flush()? {
                    referee.talker.meter.wake();
                    self.seen.referee_idle = 0;
                }
            }
            Other::Dialogue(dialogue) => {
                if dialogue.is_played_out() && !self.ends_game {
                    self.solution.hang_up()
                }
            }
        }
        if self.solution.fds()[2] >= 0 {
            self.turns.before_input(&self.solution);
        }
        if self.solution.flush()? {
            self.turns.after_input(&mut self.solution);
            self.seen.solution_idle = 0;
        }
        Ok(())
    }

    /// Tells whether there may be more.
    fn hear_solution(&mut self) -> Result<bool> {
        let bytes = self.solution.receive(&mut self.buffer)?;
        if bytes.is_empty() || self.seen.overrun.is_some() {
            return Ok(false);
        }
        self.transcript.add(FROM_SOLUTION, bytes)?;
        let flood = (self.solution.printed > self.limits.output)
            .then(|| (Excess::Output, Excess::Output.describe(&self.limits)));
        self.seen.overrun = self.turns.after_reply(&mut self.solution).or(flood);
        match &mut self.other {
            // A reply that comes too late is not heard.
            _ if self.seen.overrun.is_some() => {}
            Other::Referee(referee) => referee.talker.send(bytes)?,
            Other::Dialogue(dialogue) => dialogue.hear(bytes, self.ends_game, &mut |line| {
                self.transcript.add(TO_SOLUTION, line).and(self.solution.send(line))
            })?,
        }
        Ok(true)
    }

    fn hear_referee(&mut self) -> Result<()> {
        let Other::Referee(referee) = &mut self.other else { return Ok(()) };
        let bytes = referee.talker.receive(&mut self.buffer)?;
        self.transcript.add(TO_SOLUTION, bytes).and(self.solution.send(bytes))
    }

    /// Notes who has ended, once its last words have been passed on.
    fn collect(&mut self) -> Result<()> {
        if !self.seen.solution_ended && self.solution.has_ended()? {
            while self.hear_solution()? {}
            self.seen.solution_ended = true;
        }
        if let (false, Other::Referee(referee)) = (self.seen.referee_ended, &mut self.other) {
            self.seen.referee_ended = referee.talker.has_ended()?;
            // The buffer is as large as a pipe.
            if self.seen.referee_ended {
                self.hear_referee()?;
            }
        }
        Ok(())
    }

    fn look(&mut self) -> Result<()> {
        self.scratch.check_cancelled()?;
        let is_other_idle = match &mut self.other {
            Other::Referee(referee) if !self.seen.referee_ended => referee.look()?,
            _ => true,
        };
        let before = self.solution.meter.idle;
        if self.seen.solution_ended {
            self.solution.meter.skip_look();
        } else {
            let overrun = self.turns.look(&mut self.solution, is_other_idle, &self.limits);
            self.seen.overrun = self.seen.overrun.take().or(overrun);
        }
        let streak = |count: u32, is_idle: bool| if is_idle { count + 1 } else { 0 };
        self.seen.solution_idle =
            streak(self.seen.solution_idle, self.solution.meter.idle > before);
        self.seen.referee_idle = streak(self.seen.referee_idle, is_other_idle);
        Ok(())
    }
}
