//! What only `scripts/stress` says: the figures of a pass, and how to find a counterexample again.

use crate::hunt::findings::Findings;
use crate::hunt::{Hunt, Mode};
use crate::report::headline;
use crate::report::terminal::Message;
use crate::text::units::describe_size;
use crate::text::visible::{plural, shell_word};

pub fn summary(hunt: &Hunt, findings: &Findings) -> Vec<Message> {
    let coverage = &findings.coverage;
    let name = &hunt.problem.label;
    let plan = hunt.runner().plan;
    let mut messages = Vec::new();
    for pass in &findings.passes {
        if plan.mode == Mode::Largest && pass.input.is_large_shape() {
            let code = if pass.is_answered() { "AC" } else { "OK" };
            let subject =
                format!("{name}  {} ({})", pass.input.title, describe_size(pass.input.size));
            messages.push(Message::Text(headline(code, &subject, Some(pass.outcome.run.usage))));
        }
    }
    let (code, found) = match coverage.possible_counterexamples() {
        0 if coverage.has_checked_answers() => ("OK", "no counterexample".to_string()),
        0 => ("OK", "no crash and no exceeded limit".to_string()),
        count => ("??", plural(count, "possible counterexample")),
    };
    let inputs = plural(coverage.tried.len(), "different input");
    let size = describe_size(coverage.largest);
    let subject = format!("{name}  {found} in {inputs} of up to {size} (seed {})", plan.seed);
    messages.push(Message::Text(headline(code, &subject, Some(coverage.worst))));
    messages.extend(coverage.lines(hunt.problem).into_iter().map(Message::Text));
    messages
}

/// The call that finds the random input of this number again, however fast the machine.
pub fn command_to_find(hunt: &Hunt, number: Option<usize>) -> Option<String> {
    let plan = hunt.runner().plan;
    let name = shell_word(&hunt.problem.name);
    let mut command = match plan.mode {
        Mode::Automatic => return None,
        Mode::Stress => format!("scripts/stress {name} --seed {}", plan.seed),
        Mode::Largest => format!("scripts/stress {name} --seed {} --max", plan.seed),
    };
    command.extend(plan.size_cap.map(|cap| format!(" --size {cap}")));
    // Within the first thousand, the usual time is enough.
    let is_late = |number: &usize| *number >= 1000 || plan.mode == Mode::Largest;
    let runs = plan.runs.or(number.filter(is_late).map(|number| 2 * number + 1));
    command.extend(runs.map(|runs| format!(" --runs {runs}")));
    Some(command)
}
