//! Decides whether an output is right, for a problem that has many right answers.

use std::process::ExitCode;

/// This one wants the answer's own tokens. Put the problem's rule in its place.
fn check(_input: &str, answer: &str, output: &str) -> Result<(), String> {
    if !output.split_whitespace().eq(answer.split_whitespace()) {
        return Err("these are not the answer's tokens".to_string());
    }
    Ok(())
}

fn main() -> ExitCode {
    let [input, answer, output] = ["INPUT", "EXPECTED_OUTPUT", "ACTUAL_OUTPUT"].map(|variable| {
        let path = std::env::var_os(variable).expect("run this through scripts/test");
        String::from_utf8_lossy(&std::fs::read(path).expect("cannot read a file")).into_owned()
    });
    let Err(reason) = check(&input, &answer, &output) else {
        return ExitCode::SUCCESS;
    };
    eprintln!("{reason}");
    ExitCode::FAILURE
}
