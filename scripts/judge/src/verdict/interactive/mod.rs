//! Plays a solution against a dialogue or a referee, and decides who was at fault.

pub mod dialogue;
mod referee;
mod relay;
mod transcript;
mod turns;

use super::checker::PATIENCE;
use super::{Fault, Outcome};
use crate::compare::Rule;
use crate::error::Result;
use crate::os::scratch::Scratch;
use crate::program::limits::{Excess, Limits};
use crate::program::run::Program;
use crate::program::talker::Talker;
use crate::text::data::Data;
use dialogue::Dialogue;
use referee::Referee;
use relay::{Other, Relay, Seen};
use std::time::Duration;
use transcript::{Transcript, TO_SOLUTION};
use turns::Turns;

/// When one side has ended, the other may use this much CPU time on what it has been sent, so that
/// which of them ends first is never a matter of scheduling.
const SETTLING: Duration = Duration::from_millis(50);
/// A side that was idle at this many looks in a row is waiting for more.
const SETTLED: u32 = 3;
/// A referee that was waiting for input ends as soon as that is closed. One that sleeps on hangs.
const REACTION: Duration = Duration::from_secs(1);
const FLUSH: &str = "both sides were waiting; flush after each reply, as with `out.flush()?`, and end it with a newline";

#[derive(Clone)]
pub struct Interaction {
    pub turn_limit: Option<Duration>,
    /// Whether the game is over when the other side says so, though the solution runs on.
    pub ends_game: bool,
    /// With none, each case's input is a dialogue.
    pub referee: Option<Program>,
}

/// What the other side says of the solution.
pub enum Word {
    Accepts,
    Refuses(String),
}

impl Interaction {
    /// The run's output is the record of the game.
    pub fn play(
        &self,
        program: &Program,
        (input, answer): (&Data, Option<&Data>),
        rule: Rule,
        limits: &Limits,
        scratch: &Scratch,
    ) -> Result<Outcome> {
        let (mut solution, mut transcript) =
            (Talker::start(program.command(scratch), limits, scratch)?, Transcript::new(scratch));
        let other = match &self.referee {
            Some(referee) => {
                Other::Referee(Box::new(Referee::start(referee, input, answer, limits, scratch)?))
            }
            None => Other::Dialogue(Box::new(Dialogue::start(input, rule, &mut |line| {
                transcript.add(TO_SOLUTION, line).and(solution.send(line))
            })?)),
        };
        let (turns, ends_game, buffer) =
            (Turns::new(self.turn_limit), self.ends_game, vec![0; 64 * 1024]);
        let mut relay = Relay {
            solution,
            other,
            transcript,
            turns,
            limits: *limits,
            ends_game,
            scratch,
            seen: Seen::default(),
            buffer,
        };
        while !has_word(&relay) && !is_solution_over(&relay) {
            relay.step()?;
        }
        let is_word_first = has_word(&relay) || end_referee(&mut relay)?;
        let accepts = match &relay.other {
            Other::Dialogue(dialogue) => matches!(dialogue.word(ends_game), Some(Word::Accepts)),
            Other::Referee(referee) => referee.accepts(),
        };
        if accepts {
            end_solution(&mut relay)?;
        }
        decide(relay, is_word_first)
    }
}

fn has_word(relay: &Relay) -> bool {
    match &relay.other {
        Other::Dialogue(dialogue) => dialogue.word(relay.ends_game).is_some(),
        Other::Referee(_) => relay.seen.referee_ended,
    }
}

fn is_solution_over(relay: &Relay) -> bool {
    relay.seen.solution_ended || relay.seen.overrun.is_some()
}

/// Waits for the referee once the solution is over. Tells whether it ended on what it had been sent,
/// without seeing the end of its input.
fn end_referee(relay: &mut Relay) -> Result<bool> {
    relay.solution.stop()?;
    let is_clean = relay.seen.overrun.is_none() && relay.solution.exit_code() == Some(0);
    let is_deadlock = matches!(relay.seen.overrun, Some((Excess::Idle, _)));
    let (mut started, mut is_open) = (None, true);
    relay.seen.referee_idle = 0;
    while let (false, Other::Referee(referee)) = (relay.seen.referee_ended, &mut relay.other) {
        let cpu = referee.talker.cpu_time();
        let has_settled =
            relay.seen.referee_idle >= SETTLED || cpu > *started.get_or_insert(cpu) + SETTLING;
        if is_open && (is_clean || has_settled) {
            is_open = false;
            referee.talker.hang_up();
            referee.talker.meter.wake();
        }
        if !is_open
            && referee.talker.meter.idle
                > if is_deadlock { REACTION.min(PATIENCE) } else { PATIENCE }
        {
            return Err("the referee hangs: it neither prints, nor reads, nor ends".to_string());
        }
        relay.step()?;
    }
    Ok(is_open && relay.seen.referee_ended)
}

/// Waits for the solution once the other side has accepted.
fn end_solution(relay: &mut Relay) -> Result<()> {
    let (was_over, started) = (is_solution_over(relay), relay.solution.cpu_time());
    relay.turns.lift_limit();
    relay.seen.solution_idle = 0;
    if !relay.ends_game {
        relay.solution.hang_up();
    }
    let has_settled = |relay: &Relay| {
        relay.seen.solution_idle >= SETTLED || relay.solution.cpu_time() > started + SETTLING
    };
    while !(is_solution_over(relay) || relay.ends_game && has_settled(relay)) {
        relay.step()?;
    }
    // After the game, only a crash counts.
    if relay.ends_game && !was_over {
        relay.seen.overrun = None;
    }
    Ok(())
}

fn decide(relay: Relay, is_word_first: bool) -> Result<Outcome> {
    let Relay { solution, other, transcript, limits, ends_game, seen, .. } = relay;
    let (excess, cause) = seen.overrun.unzip();
    let mut run = solution.finish(excess, transcript.finish()?)?;
    let word = match other {
        Other::Dialogue(mut dialogue) => dialogue.last_word(ends_game)?,
        Other::Referee(referee) => referee.word()?,
    };
    let is_stopped = !seen.solution_ended && excess.is_none();
    run = run.with_final_excess(&if is_stopped {
        Limits { cpu: limits.cpu + SETTLING, ..limits }
    } else {
        limits
    });
    let fault = match word {
        Word::Refuses(reason) if is_word_first => {
            run.excess = None;
            Some(Fault::Refused(reason))
        }
        _ if run.excess.is_some() || !(is_stopped || run.status.success()) => {
            Some(Fault::Failed(cause.unwrap_or_else(|| run.cause(&limits))))
        }
        Word::Refuses(reason) => Some(Fault::Refused(reason)),
        Word::Accepts => None,
    };
    let advice = Vec::from_iter((run.excess == Some(Excess::Idle)).then(|| FLUSH.to_string()));
    Ok(Outcome { run, fault, warning: None, advice, is_game: true })
}
