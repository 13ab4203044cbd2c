//! No process outlives a run, and two runs do not meet.

use crate::sandbox::*;
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};

/// Starts a child, writes both process ids to the file that stdin names, and goes on with `rest`.
pub fn parent(rest: &str) -> String {
    let start = "let child = std::process::Command::new(\"sleep\").arg(\"600\").spawn().unwrap();
        let path = std::io::read_to_string(std::io::stdin()).unwrap();
        std::fs::write(&path, format!(\"{} {}\\n\", std::process::id(), child.id())).unwrap();";
    format!("fn main() {{ {start} {rest} }}")
}

fn set_up(rest: &str, time: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.problem("boj/1", &parent(rest), &[(sandbox.root.join("ids").to_str().unwrap(), "")]);
    sandbox.set("boj/1", "timelimit", time);
    sandbox
}

pub fn assert_all_gone(sandbox: &Sandbox) {
    for id in sandbox.read("ids").split_whitespace() {
        // Where nothing collects orphans, a killed one stays listed as a zombie.
        let is_zombie = || {
            std::fs::read_to_string(format!("/proc/{id}/stat"))
                .is_ok_and(|stat| stat.contains(") Z"))
        };
        wait_until(|| is_zombie() || !signal("0", id));
    }
    assert_eq!(std::fs::read_dir(sandbox.root.join("target/judge/tmp")).unwrap().count(), 0);
}

pub fn signal(name: &str, id: &str) -> bool {
    finish(Command::new("sh").args(["-c", &format!("kill -{name} {id}")]), b"").code == Some(0)
}

#[test]
fn nothing_outlives_a_verdict() {
    for (rest, code) in [("", 0), ("loop {}", 1)] {
        let sandbox = set_up(rest, "300ms");
        sandbox.run(&["test"]).exits(code);
        assert_all_gone(&sandbox);
    }
}

#[test]
fn nothing_outlives_an_interruption() {
    let sandbox = set_up("loop {}", "10m");
    sandbox.write_script(
        "testcases/boj/1/gen",
        &format!("printf '%s' '{}'", sandbox.root.join("ids").display()),
    );
    for (verb, name, number) in [
        ("test", "INT", 2),
        ("test", "HUP", 1),
        ("paste", "TERM", 15),
        ("paste", "HUP", 1),
        ("run", "TERM", 15),
        ("stress", "TERM", 15),
    ] {
        sandbox.write("ids", "");
        let run = sandbox
            .command(&[verb, "1"])
            .stdin(std::fs::File::open(sandbox.root.join("testcases/boj/1/1.in")).unwrap())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        wait_until(|| sandbox.read("ids").ends_with('\n'));
        assert!(signal(name, &run.id().to_string()));
        let output = run.wait_with_output().unwrap();
        assert_eq!((output.status.signal(), &output.stdout[..]), (Some(number), &b""[..]));
        assert_all_gone(&sandbox);
    }
}

#[test]
fn a_pause_stops_the_solution_and_earns_no_time_limit() {
    let waits = "while !std::path::Path::new(&format!(\"{path}.go\")).exists() { std::thread::sleep(std::time::Duration::from_millis(20)) }";
    let sandbox = set_up(waits, "300ms");
    sandbox.write("ids", "");
    let mut run = sandbox.command(&["test"]).stdout(Stdio::null()).spawn().unwrap();
    wait_until(|| sandbox.read("ids").ends_with('\n'));
    assert!(signal("TSTP", &run.id().to_string()));
    for id in sandbox.read("ids").split_whitespace().chain([run.id().to_string().as_str()]) {
        wait_until(|| {
            finish(Command::new("ps").args(["-o", "stat=", "-p", id]), b"").stdout.contains('T')
        });
    }
    std::thread::sleep(std::time::Duration::from_millis(1700));
    sandbox.write("ids.go", "");
    assert!(signal("CONT", &run.id().to_string()));
    assert!(run.wait().unwrap().success());
}

#[test]
fn runs_at_once_keep_their_own_results() {
    let sandbox = Sandbox::new();
    sandbox.problem("boj/1", ECHO, &[]);
    std::thread::scope(|scope| {
        for run in ["a", "b", "c", "d"] {
            let sandbox = &sandbox;
            scope.spawn(move || {
                (1..20).for_each(|number| sandbox.case(&format!("{run}/{number}"), run, run));
                sandbox.case(&format!("{run}/wrong"), run, "other");
                let ran = sandbox
                    .run(&["test", "boj/1", "--cases", run])
                    .exits(1)
                    .says("19 passed, 1 failed");
                assert_eq!(sandbox.read(ran.after("full output:")), run);
            });
        }
    });
}
