//! `scripts/case`: adds one case, or makes the solution's output the answer of an input.

use super::tester::{self, compiled};
use super::{Context, Exit, Verb, Words};
use crate::error::{At, Result};
use crate::import::read_bytes;
use crate::report::{case_line, terminal, Details};
use crate::text::data::{clean_text, without_bom, Data};
use crate::text::json::Json;
use crate::text::units::MIB;
use crate::text::visible::{self, shell_word};
use crate::verdict::interactive::dialogue;
use crate::workspace::case_folder::{CaseFolder, Known};
use crate::workspace::changes::Changes;
use crate::workspace::problem::{folder_of, Problem};
use crate::workspace::statement::Sample;

const MAX_SIZE: u64 = 256 * MIB;
const OUTPUT_LINES: usize = 30;

pub struct Options {
    problem: String,
    /// A path, or `-`. With none, both are asked for.
    input: Option<String>,
    answer: Option<String>,
    accept: Option<String>,
}

impl Verb for Options {
    fn parse(words: &mut Words) -> Result<Options> {
        let [input, answer, accept] = ["input", "answer", "accept"].map(|key| words.optional(key));
        Ok(Options { problem: words.required("problem")?, input, answer, accept })
    }

    fn run(self, context: &Context) -> Result<Exit> {
        let mut problem = Problem::load(&context.judges, &self.problem)?;
        if let Some(name) = &self.accept {
            return accept(context, &mut problem, name);
        }
        let (input, answer) = match &self.input {
            Some(input) => (read(input)?, self.answer.as_deref().map(read).transpose()?),
            None => ask(&problem)?,
        };
        if is_dialogue(&problem, &input) {
            return add_dialogue(context, &problem, Data::Memory(input), answer)
                .map(|()| Exit::Done);
        }
        if problem.is_function {
            let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
            for line in text(&input)
                .lines()
                .filter(|line| !line.trim().is_empty())
                .chain(answer.as_deref().map(text).as_deref())
            {
                let line_shown = visible::line(line.trim().as_bytes());
                Json::parse(line).map_err(|_| format!("`{line_shown}` is not one JSON value; give one a line, as in [1, 2] or \"abc\""))?;
            }
        }
        add(context, &problem, Data::Memory(input), answer.map(Data::Memory)).map(|()| Exit::Done)
    }
}

fn read(source: &str) -> Result<Vec<u8>> {
    let name = if source == "-" { "stdin" } else { source };
    let bytes = read_bytes(source, MAX_SIZE + 1).at(name)?;
    if bytes.len() as u64 > MAX_SIZE {
        return Err("it is over 256 MB; copy it into the problem's folder yourself").at(name);
    }
    clean_text(&bytes).at(name).map(|_| without_bom(&bytes).to_vec())
}

fn ask(problem: &Problem) -> Result<(Vec<u8>, Option<Vec<u8>>)> {
    let input = match problem.is_function {
        _ if !problem.needs_answers() => {
            "dialogue (< to the solution, > from it) or the referee's input"
        }
        true => "arguments, one JSON value a line",
        false => "input",
    };
    terminal::say(&format!("Type or paste the {input}, then Ctrl-D on a line of its own."));
    let input = read("-")?;
    if !problem.needs_answers() {
        return Ok((input, None));
    }
    terminal::say("Now the answer, then Ctrl-D. Ctrl-D alone leaves it out.");
    Ok((input, Some(read("-")?).filter(|answer| !answer.is_empty())))
}

fn is_dialogue(problem: &Problem, input: &[u8]) -> bool {
    !problem.needs_answers() && matches!(input.trim_ascii_start().first(), Some(b'<' | b'>'))
}

fn add_dialogue(
    context: &Context,
    problem: &Problem,
    text: Data,
    answer: Option<Vec<u8>>,
) -> Result<()> {
    if answer.is_some() {
        return Err("a dialogue holds its own replies, and takes no answer".to_string());
    }
    dialogue::check(&text)?;
    let mut changes = Changes::begin(&context.scratch)?;
    let mut cases = CaseFolder::open(&folder_of(&problem.name))?;
    if cases.add_dialogue(&cases.next_name("case"), text, &mut changes)?.is_none() {
        terminal::say("That dialogue is already there.");
    }
    commit(context, changes)
}

fn add(context: &Context, problem: &Problem, input: Data, answer: Option<Data>) -> Result<()> {
    if answer.is_none() && input.size()? == 0 {
        return Err("the input is empty and there is no answer, so nothing was added".to_string());
    }
    let (folder, mut changes) = (folder_of(&problem.name), Changes::begin(&context.scratch)?);
    let mut cases = CaseFolder::open(&folder)?;
    let sample = Sample { name: cases.next_name("case"), input, answer };
    let (known, has_answer) = (cases.knows_exactly(&sample)?, sample.answer.is_some());
    if let Known::As(name) = known {
        terminal::say(&format!("That case is already there, as {}.", visible::name(&name)));
        return Ok(());
    }
    let name = cases.add(sample, &mut changes)?;
    commit(context, changes)?;
    if let Known::Contradicted(other) = known {
        terminal::warn(&format!("{name} has the input of {other} but another answer; check both"));
    }
    if !has_answer && problem.needs_answers() {
        let problem = shell_word(&problem.name);
        terminal::say(&format!("It has no answer. scripts/test {problem} shows its output, and scripts/case {problem} --accept {name} keeps that."));
    }
    Ok(())
}

fn commit(context: &Context, changes: Changes) -> Result<()> {
    for (path, _) in changes.commit()?.iter().rev() {
        terminal::say(&format!("created {}", context.scratch.shown(path)));
    }
    Ok(())
}

fn accept(context: &Context, problem: &mut Problem, name: &str) -> Result<Exit> {
    let cases = problem.cases(None)?;
    let case = cases.iter().find(|case| case.name == name || case.input.ends_with(name));
    let case = case
        .ok_or(format!("{} has no case named {name}; scripts/test -v lists them", problem.name))?;
    if !problem.lacks_answer(case) {
        return Err(format!("the case {name} lacks no answer, and none is overwritten"));
    }
    let built = context.builder(1).build(&problem.recipe(&problem.judge.profiles.judge))?;
    let Some(program) = compiled(&problem.name, built) else { return Ok(Exit::Solution) };
    let outcome = tester::grade(&problem.grader, &program, case, &context.scratch)?;
    if outcome.fault.is_some() {
        let line =
            case_line(&format!("{}  {name}", problem.name), &outcome, Some(outcome.run.usage));
        terminal::say(&format!(
            "{line}{}\nNothing was saved.",
            tester::explain(case, &outcome, &context.scratch)?
        ));
        return Ok(Exit::Solution);
    }
    let (mut details, mut changes) =
        (Details::new(&context.scratch), Changes::begin(&context.scratch)?);
    details.start_of("answer", &outcome.run.stdout, OUTPUT_LINES)?;
    changes.create(case.answer_place.clone(), outcome.run.stdout);
    changes.commit()?;
    terminal::say(&format!(
        "created {}{}",
        context.scratch.shown(&case.answer_place),
        details.finish()
    ));
    Ok(Exit::Done)
}
