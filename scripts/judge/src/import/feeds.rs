//! Problems that come as JSON: from Competitive Companion, in cph's `.prob` files, and CodinGame's puzzles.

use super::{expect_limits, megabytes, seconds, Form, Sample, Statement};
use crate::error::Result;
use crate::text::json::Json;

pub fn parse(text: &str) -> Result<Statement> {
    let json = Json::parse(text).map_err(|cause| format!("its JSON cannot be read: {cause}"))?;
    let puzzle = json.get("lastVersion").get("data");
    match (json.get("tests").list(), puzzle.get("testCases").list()) {
        (Some(tests), _) => companion(&json, tests),
        (_, Some(tests)) => codingame(puzzle.get("title").text().or(json.get("title").text()), tests),
        _ => Err("its JSON has neither Competitive Companion's `tests` nor CodinGame's `lastVersion.data.testCases`".to_string()),
    }
}

fn sample(test: &Json, name: String, keys: [&str; 2]) -> Result<Sample> {
    let [input, answer] =
        keys.map(|key| test.get(key).text().ok_or(format!("{name} has no text in `{key}`")));
    Ok(Sample::new(name, input?.to_string(), answer?.to_string()))
}

fn companion(json: &Json, tests: &[Json]) -> Result<Statement> {
    let is_interactive = *json.get("interactive") == Json::Bool(true);
    // An interactive problem's samples do not say whose turn each line is.
    let tests = if is_interactive { &[] } else { tests };
    let samples = (1..)
        .zip(tests)
        .map(|(number, test)| sample(test, format!("sample-{number}"), ["input", "output"]));
    let mut statement = Statement {
        title: json.get("name").text().map(str::to_string),
        time: json
            .get("timeLimit")
            .number()
            .and_then(|milliseconds| seconds(milliseconds / 1000.0)),
        memory: json.get("memoryLimit").number().and_then(megabytes),
        form: Form::Stdio,
        is_interactive,
        samples: samples.collect::<Result<_>>()?,
        ..Statement::default()
    };
    expect_limits(&mut statement);
    // cph gives a problem that was made in the editor its file's path in place of an address.
    let address = json.get("url").text().filter(|url| url.starts_with("http"));
    statement.site = address.and_then(|url| url.split('/').nth(2)).map(str::to_string);
    statement.address = address.map(str::to_string);
    Ok(statement)
}

fn codingame(title: Option<&str>, tests: &[Json]) -> Result<Statement> {
    let (mut samples, mut counts) = (Vec::new(), [0, 0]);
    for test in tests {
        let kind = usize::from(
            *test.get("isValidator") == Json::Bool(true) && *test.get("isTest") != Json::Bool(true),
        );
        counts[kind] += 1;
        let name = format!("{}-{}", ["test", "validator"][kind], counts[kind]);
        samples.push(sample(test, name, ["testIn", "testOut"])?);
    }
    let (title, site) = (title.map(str::to_string), Some("codingame.com".to_string()));
    Ok(Statement { title, site, samples, ..Statement::default() })
}
