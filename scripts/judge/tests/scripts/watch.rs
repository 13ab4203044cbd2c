//! `scripts/test --watch`, in a pipe.

use crate::processes::{assert_all_gone, parent, signal};
use crate::sandbox::*;
use std::fs::{self, File};
use std::process::{Child, Command};

pub struct Watcher<'a> {
    sandbox: &'a Sandbox,
    child: Child,
    seen: usize,
}

impl Watcher<'_> {
    pub fn start<'a>(sandbox: &'a Sandbox, command: &mut Command) -> Watcher<'a> {
        let log = File::create(sandbox.root.join("log")).unwrap();
        let child = command.stdout(log.try_clone().unwrap()).stderr(log).spawn().unwrap();
        let mut watcher = Watcher { sandbox, child, seen: 0 };
        watcher.until("Watching");
        watcher
    }

    /// What it printed up to this text.
    #[track_caller]
    pub fn until(&mut self, text: &str) -> String {
        let new = || self.sandbox.read("log").split_off(self.seen);
        wait_until(|| new().contains(text));
        let new = new();
        let end = new.find(text).unwrap() + text.len();
        self.seen += end;
        new[..end].to_string()
    }
}

impl Drop for Watcher<'_> {
    fn drop(&mut self) {
        signal("TERM", &self.child.id().to_string());
        self.child.wait().unwrap();
    }
}

#[test]
fn it_judges_whatever_is_saved_and_survives_every_mistake() {
    let sandbox = Sandbox::new();
    sandbox.problem("boj/1", ECHO, &[("a", "a")]);
    sandbox.problem("boj/2", ECHO, &[("a", "b")]);
    let mut watcher = Watcher::start(&sandbox, &mut sandbox.command(&["test", "--watch"]));
    sandbox.write("boj/1.rs", "fn main() { nope }");
    assert!(!watcher.until("CE   boj/1").contains("boj/2"));
    sandbox.write("boj/.1.rs.tmp", ECHO);
    fs::rename(sandbox.root.join("boj/.1.rs.tmp"), sandbox.root.join("boj/1.rs")).unwrap();
    watcher.until("1 passed, 0 failed");
    sandbox.write("testcases/boj/2/1.out", "a");
    watcher.until("AC   boj/2");
    sandbox.set("boj/2", "timelimit", "2");
    watcher.until("has no unit");
    sandbox.problem("boj/3", ECHO, &[("a", "c")]);
    watcher.until("WA   boj/3");
    assert!(!sandbox.read("log").contains(['\x1b', '\r']));
}

#[test]
fn the_provisional_verdict_comes_first_and_the_judges_has_the_last_word() {
    let sandbox = Sandbox::optimised();
    let wraps = "fn main() { if std::io::stdin().lines().count() > 0 { for _ in 0..u64::MAX {} } print!(\"{}\", std::hint::black_box(255u8) + 1) }";
    // Only the unoptimised build is too slow for the first case, which must not be its verdict.
    sandbox.problem("boj/1", wraps, &[("slow", "0"), ("", "0")]);
    sandbox.set("boj/1", "timelimit", "100ms");
    let held = "case $* in *' -O '*) until [ -e \"${0%/*}/go\" ]; do sleep 0.05; done ;; esac";
    sandbox.write_script("bin/held", &format!("{held}\nexec rustc \"$@\""));
    let mut command = sandbox.command(&["test", "--watch", "1"]);
    let mut watcher = Watcher::start(&sandbox, command.env("RUSTC", sandbox.root.join("bin/held")));
    watcher.until("provisional: ");
    assert!(watcher.until("\n").starts_with("RE   boj/1  2  panicked at boj/1.rs:1"));
    sandbox.write("bin/go", "");
    assert!(watcher.until("2 passed, 0 failed").contains("\nAC   boj/1"));
    watcher.until("warning: boj/1 overflows");
}

#[test]
fn a_newer_save_drops_the_run_and_stopping_leaves_nothing() {
    let sandbox = Sandbox::new();
    let ids = sandbox.root.join("ids");
    sandbox.problem("codingame/a", &parent("loop {}"), &[(ids.to_str().unwrap(), "ok")]);
    sandbox.set("codingame/a", "timelimit", "10m");
    sandbox.write("ids", "");
    let mut watcher = Watcher::start(&sandbox, &mut sandbox.command(&["test", "--watch", "a"]));
    wait_until(|| sandbox.read("ids").ends_with('\n'));
    sandbox.write("codingame/a.rs", PRINTS_OK);
    assert!(!watcher.until("1 passed, 0 failed").contains("RE "));
    let first = sandbox.read("ids");
    sandbox.write("codingame/a.rs", parent("loop {}"));
    wait_until(|| sandbox.read("ids").ends_with('\n') && sandbox.read("ids") != first);
    drop(watcher);
    sandbox.write("ids", first + &sandbox.read("ids"));
    assert_all_gone(&sandbox);
}

#[test]
fn a_failing_problem_keeps_its_line_until_it_passes_or_is_deleted() {
    let sandbox = Sandbox::new();
    for problem in ["boj/1", "boj/2"] {
        sandbox.problem(problem, ECHO, &[("a", "a")]);
    }
    let mut watcher = Watcher::start(&sandbox, &mut sandbox.command(&["test", "--watch"]));
    sandbox.write("boj/1.rs", PRINTS_OK);
    watcher.until("0 passed, 1 failed");
    sandbox.write("boj/2.rs", ECHO);
    watcher.until("1 passed, 0 failed\nFAIL boj/1  still fails: 1 case");
    sandbox.remove("boj/1.rs");
    watcher.until("boj/1.rs is gone");
    sandbox.write("boj/2.rs", ECHO);
    watcher.until("1 passed, 0 failed");
    sandbox.write("testcases/boj/2/1.out", "b");
    assert!(!watcher.until("0 passed, 1 failed").contains("still fails"));
}
