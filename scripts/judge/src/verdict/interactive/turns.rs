//! The solution's clock in a game. A turn costs the CPU time and the sleep between its input and its
//! reply, so neither a busy machine nor a slow referee adds to it.

use crate::program::limits::{Excess, Limits};
use crate::program::talker::Talker;
use crate::text::units::format_time;
use std::time::Duration;

/// What the first turn gets on top, for starting up.
const FIRST_TURN: Duration = Duration::from_secs(1);
/// Under a turn limit, a silence this much longer than a turn is a deadlock.
const DEADLOCK: Duration = Duration::from_secs(3);

/// A limit that was passed, and the same in words.
pub type Overrun = (Excess, String);

#[derive(Default)]
pub struct Turns {
    limit: Option<Duration>,
    /// How many turns came before this one.
    earlier: usize,
    has_replied: bool,
    cpu_before: Duration,
    /// Sleep that a reply followed, in this turn and in all. Any other may have been waiting for input.
    slept_in_turn: Duration,
    slept: Duration,
    /// For how long both sides have been waiting.
    silence: Duration,
}

impl Turns {
    pub fn new(limit: Option<Duration>) -> Turns {
        Turns { limit, ..Turns::default() }
    }

    pub fn lift_limit(&mut self) {
        self.limit = None;
    }

    /// Called before the solution is given more input.
    pub fn before_input(&mut self, solution: &Talker) {
        if std::mem::take(&mut self.has_replied) {
            self.earlier += 1;
            self.slept_in_turn = Duration::ZERO;
            self.cpu_before = self.limit.map_or(Duration::ZERO, |_| solution.cpu_time());
        }
    }

    pub fn after_input(&mut self, solution: &mut Talker) {
        solution.meter.wake();
        self.silence = Duration::ZERO;
    }

    pub fn after_reply(&mut self, solution: &mut Talker) -> Option<Overrun> {
        self.slept += solution.meter.idle;
        self.slept_in_turn += solution.meter.idle;
        self.has_replied = true;
        self.after_input(solution);
        self.overrun(solution)
    }

    /// Looks at a solution that is running, while the other side is idle or not.
    pub fn look(
        &mut self,
        solution: &mut Talker,
        is_other_idle: bool,
        limits: &Limits,
    ) -> Option<Overrun> {
        let before = solution.meter.idle;
        solution.meter.look(limits);
        self.silence += if is_other_idle { solution.meter.idle - before } else { Duration::ZERO };
        let deadlock = self.limit.map_or(limits.idle, |turn| limits.idle.min(turn + DEADLOCK));
        if self.silence > deadlock || self.slept > limits.idle {
            let waited = format_time(if self.silence > deadlock { deadlock } else { limits.idle });
            return Some((
                Excess::Idle,
                format!("asleep or waiting for over {waited}, in turn {}", self.earlier + 1),
            ));
        }
        let excess = solution.meter.excess(&Limits { idle: Duration::MAX, ..*limits });
        let overrun = if self.has_replied { None } else { self.overrun(solution) };
        overrun.or(excess.map(|excess| (excess, excess.describe(limits))))
    }

    fn overrun(&self, solution: &Talker) -> Option<Overrun> {
        let limit = self.limit? + if self.earlier == 0 { FIRST_TURN } else { Duration::ZERO };
        let taken = solution.cpu_time().saturating_sub(self.cpu_before) + self.slept_in_turn;
        (taken > limit).then(|| {
            (Excess::Cpu, format!("turn {} took over {}", self.earlier + 1, format_time(limit)))
        })
    }
}
