//! A workspace as version 1 stored it, with sources from its templates.

use crate::sandbox::*;
use std::process::Command;

fn version_1() -> Sandbox {
    let sandbox = Sandbox::new();
    finish(
        Command::new("cp").arg("-R").arg(fixtures().join("version-1/.")).arg(&sandbox.root),
        b"",
    )
    .exits(0);
    sandbox
}

#[test]
fn it_opens_whole_and_unchanged() {
    let sandbox = version_1();
    let before = sandbox.tree();
    let ran = sandbox.run(&["test"]).exits(0).says("5 passed, 0 failed");
    assert_eq!(ran.stderr, "");
    sandbox.run(&["new", "--sync"]).exits(0).says("needed nothing");
    sandbox
        .run(&["stress", "boj/1", "--seed", "1", "--runs", "20"])
        .exits(0)
        .says("no counterexample");
    assert_eq!(sandbox.tree(), before);

    // Its compete.toml learns of marks in ids when the first such problem comes.
    sandbox.run(&["new", "codingame/go!"]).exits(0).says("updated compete.toml");
    let suite_line = |text: String| text.lines().nth(1).unwrap().to_string();
    assert_eq!(
        suite_line(sandbox.read("compete.toml")),
        suite_line(Sandbox::new().read("compete.toml"))
    );
}

#[test]
#[ignore = "needs the wasm32 target and Node"]
fn its_programmers_files_still_cross_the_bridge() {
    let sandbox = version_1();
    for problem in ["programmers/2", "programmers/3"] {
        sandbox.run(&["paste", problem]).exits(0).says(&format!("AC   {problem}.js"));
    }
}
