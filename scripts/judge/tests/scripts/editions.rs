//! The edition in a judge's manifest.

use crate::sandbox::*;
use crate::watch::Watcher;

const NEEDS_2024: &str = "fn main() { if let Some(n) = Some(1) && n > 0 { print!(\"ok\") } }";
const NEEDS_2021: &str = "fn main() {\n let gen = \"ok\"; print!(\"{gen}\") }";

fn set_edition(sandbox: &Sandbox, judge: &str, line: &str) {
    let path = format!("{judge}/Cargo.toml");
    let text = sandbox.read(&path);
    sandbox.edit(&path, text.lines().find(|line| line.starts_with("edition")).unwrap(), line);
}

#[test]
fn the_manifest_decides_and_an_error_names_the_other_edition() {
    let sandbox = Sandbox::new();
    sandbox.problem("boj/1", NEEDS_2024, &[("", "ok")]);
    sandbox.problem("boj/2", NEEDS_2021, &[("", "ok")]);
    sandbox.run(&["test", "1"]).exits(1).says("set edition = \"2024\" in boj/Cargo.toml");
    sandbox.run(&["test", "2"]).exits(0);

    set_edition(&sandbox, "boj", "edition = \"2024\"");
    sandbox.run(&["paste", "1"]).exits(0).says("pick Rust 2024.").omits("1.73");
    sandbox.run(&["run", "--for-debugger", "--case", "1", "1"]).exits(0).omits("note");
    sandbox.run(&["test", "2"]).exits(1).says("set edition = \"2021\" in boj/Cargo.toml");
    sandbox.write("testcases/boj/1/gen.rs", NEEDS_2021);
    sandbox.run(&["run", "testcases/boj/1/gen.rs"]).exits(0).prints("ok");
    sandbox.write("boj/2.rs", "fn main() { nope }");
    sandbox.run(&["test", "2"]).exits(1).omits("edition");

    set_edition(&sandbox, "boj", "edition.workspace = true");
    sandbox.run(&["test", "1"]).exits(2).says("has none under [workspace.package]");
    sandbox.write("Cargo.toml", "[workspace.package]\nedition = \"2018\"\n");
    sandbox.run(&["test", "1"]).exits(1).says("built as Rust 2018").says("\"2024\" in Cargo.toml");
}

#[test]
fn a_watch_follows_the_manifest() {
    let sandbox = Sandbox::new();
    sandbox.problem("boj/1", NEEDS_2021, &[("", "ok")]);
    let mut watcher = Watcher::start(&sandbox, &mut sandbox.command(&["test", "--watch"]));
    sandbox.write("boj/1.rs", NEEDS_2024);
    watcher.until("compiles as Rust 2024");
    set_edition(&sandbox, "boj", "edition = \"2024\"");
    sandbox.write("boj/1.rs", format!("{NEEDS_2024}\n"));
    watcher.until("1 passed, 0 failed");
}

#[test]
fn on_codingame_a_paste_warns_of_either_edition() {
    let sandbox = Sandbox::new();
    sandbox.problem("codingame/a", NEEDS_2021, &[("", "ok")]);
    let ran = sandbox.run(&["paste", "a"]).exits(0).prints(NEEDS_2021);
    ran.says("codingame/a.rs:2 does not compile as Rust 2024").says("`gen`");
    set_edition(&sandbox, "codingame", "edition = \"2024\"");
    sandbox.write("codingame/a.rs", NEEDS_2024);
    sandbox.run(&["paste", "a"]).exits(0).says("does not compile as Rust 2021");
}

#[test]
#[ignore = "needs clippy"]
fn under_2024_a_function_is_new_only_after_rust_1_85() {
    let sandbox = Sandbox::new();
    set_edition(&sandbox, "boj", "edition = \"2024\"");
    let source = "fn main() {\n Some(1).is_none_or(|n| n > 1);\n 4u8.is_multiple_of(2); }";
    sandbox.problem("boj/1", source, &[("", "")]);
    let ran = sandbox.run(&["paste", "1"]).exits(0).omits("1.rs:2 uses");
    ran.says("boj/1.rs:3 uses something newer than Rust 1.85");
}

#[test]
#[ignore = "needs the wasm32 target and Node"]
fn the_bridge_is_crossed_in_other_editions() {
    let sandbox = Sandbox::new();
    sandbox.function("programmers/1", "fn solution(a: &str) -> &str { a }", &[("\"a\"", "\"a\"")]);
    sandbox.problem("programmers/2", PRINTS_OK, &[("", "ok")]);
    for year in [2018, 2024] {
        set_edition(&sandbox, "programmers", &format!("edition = \"{year}\""));
        for id in ["1", "2"] {
            sandbox.run(&["paste", id]).exits(0).says(&format!("AC   programmers/{id}.js"));
        }
    }
}

#[test]
fn helpers_and_unit_tests_share_a_library_of_the_judges_edition() {
    let sandbox = Sandbox::new();
    set_edition(&sandbox, "boj", "edition = \"2024\"");
    let library = NEEDS_2024.replace("fn main", "pub fn print") + "#[test] fn runs() { print() }";
    sandbox.write("lib/ok.rs", library);
    let user =
        |up: &str| format!("#[path = \"{up}/lib/ok.rs\"] mod ok; fn main() {{ ok::print() }}");
    sandbox.problem("boj/1", &user(".."), &[("ok", "ok")]);
    for helper in ["gen", "brute"] {
        sandbox.write(&format!("testcases/boj/1/{helper}.rs"), user("../../.."));
    }
    sandbox.run(&["stress", "1", "--runs", "3"]).exits(0).says("brute.rs");
    sandbox.run(&["run", "--unit-tests", "lib/ok.rs"]).exits(0).says("1 passed");
    sandbox.write("testcases/boj/1/referee.rs", NEEDS_2024);
    sandbox.run(&["run", "testcases/boj/1/referee.rs"]).exits(0).prints("ok");
    sandbox.write("testcases/boj/1/gen.rs", NEEDS_2024.replace("n > 0", "nope"));
    sandbox.run(&["run", "testcases/boj/1/gen.rs"]).exits(1).says("nope").omits("let chains");
}
