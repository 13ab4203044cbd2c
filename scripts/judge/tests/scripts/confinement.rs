//! What a linked program and its compiler can reach. Each target is a file, a listener or a process
//! that the test itself has made.

use crate::archive::{archived, command, run, FOLDER};
use crate::sandbox::*;
use std::os::unix::fs::{symlink, PermissionsExt};
use std::process::Command;

const ASK: &[&str] = &["case", "boj/1"];

/// boj/1, which has no sample, with these files in the archive. `ROOT` in them is the workspace.
fn with_files(files: &[(&str, &str)]) -> Sandbox {
    let sandbox = archived(&[]);
    for (name, text) in files {
        let text = text.replace("ROOT", sandbox.root.to_str().unwrap());
        sandbox.write(&format!("{FOLDER}/{name}"), text);
    }
    sandbox.problem("boj/1", ECHO, &[]);
    sandbox.write("private", "7");
    sandbox
}

/// What the archive's reference prints for the input 5, when `ask` runs.
#[track_caller]
fn answer_to(sandbox: &Sandbox, ask: &mut Command) -> String {
    finish(ask, b"5\n").exits(0).says("The answer is that of");
    let answer = sandbox.read("testcases/boj/1/case-1.out");
    sandbox.remove("testcases/boj/1/case-1.in");
    sandbox.remove("testcases/boj/1/case-1.out");
    answer.trim().to_string()
}

#[track_caller]
fn answer(sandbox: &Sandbox) -> String {
    answer_to(sandbox, &mut command(sandbox, ASK))
}

/// A script that prints `end`, after each of these commands that succeeds.
fn trying(commands: &[&str]) -> String {
    let attempt = |command: &&str| format!("({command}) >/dev/null 2>&1 && echo '{command}'\n");
    commands.iter().map(attempt).collect::<String>() + "echo end"
}

#[test]
fn it_reads_and_changes_no_file_of_the_users_or_of_its_own_folder() {
    let script = trying(&[
        r#"cat "ROOT/private""#,
        r#"ls "ROOT""#,
        r#"ls .."#,
        r#"cat "ROOT/the archive/testcase/boj/1/notes.md""#,
        r#"echo >"ROOT/the archive/testcase/boj/1/new""#,
        r#"echo >>"ROOT/private""#,
        r#"rm "ROOT/private""#,
        r#"mv "ROOT/private" ."#,
        r#"ln "ROOT/private" ."#,
        r#"ln -s "ROOT/private" ."#,
        r#"chmod 777 "ROOT/private""#,
        r#"touch "ROOT/private""#,
        r#"touch "${0%/*}/new""#,
    ]);
    let sandbox = with_files(&[("correct.cpp", &script), ("notes.md", "")]);
    assert_eq!(answer(&sandbox), "end");
    assert_eq!(sandbox.read("private"), "7");
    assert!(!sandbox.has(&format!("{FOLDER}/new")));
    assert_eq!(sandbox.root.join("private").metadata().unwrap().permissions().mode() & 0o111, 0);
}

#[test]
fn each_run_has_an_empty_folder_of_its_own_and_can_open_its_stdin() {
    let script = "ls -A; cat /dev/stdin >input.txt; cat input.txt";
    let sandbox = with_files(&[("correct.cpp", script), ("generator.cpp", "echo $1")]);
    let stale = "fn main() { assert!(std::fs::metadata(\"input.txt\").is_err());";
    sandbox.edit("boj/1.rs", "fn main() {", stale);
    run(&sandbox, &["stress", "1", "--runs", "5"]).exits(0).says("answers on 5 different inputs");
}

#[test]
fn it_gets_none_of_the_users_environment_or_open_files() {
    let script = "echo \"${FORCE_COLOR-unset}\"; [ \"$HOME\" -ef . ] && echo own; cat <&7; true";
    let sandbox = with_files(&[("correct.cpp", script)]);
    let mut ask = sandbox.program("sh");
    let opened = if cfg!(target_os = "linux") { "7<private" } else { "" };
    ask.args(["-c", &format!("scripts/case boj/1 {opened}")]);
    ask.env("CXX", sandbox.root.join("bin/c++")).env("FORCE_COLOR", "1");
    assert_eq!(answer_to(&sandbox, &mut ask), "unset\nown");
}

#[test]
fn it_opens_no_socket() {
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    let source = format!(
        "fn main() {{ print!(\"{{}} {{}}\", std::net::TcpStream::connect(\"{address}\").is_ok(),
            std::net::UdpSocket::bind(\"127.0.0.1:0\").is_ok()) }}"
    );
    assert_eq!(answer(&with_files(&[("correct.rs", &source)])), "false false");
}

#[test]
fn it_signals_no_other_process() {
    let mut other = Command::new("sleep").arg("600").spawn().unwrap();
    let script = trying(&[&format!("kill {}", other.id())]);
    let printed = answer(&with_files(&[("correct.cpp", &script)]));
    other.kill().and_then(|()| other.wait()).unwrap();
    assert_eq!(printed, "end");
}

#[test]
fn it_cannot_leave_its_process_group() {
    let source = r#"use std::os::unix::process::CommandExt;
        extern "C" { fn setsid() -> i32; }
        fn main() {
            let command = || std::process::Command::new("true");
            let new_session = || if unsafe { setsid() } < 0 { Err(std::io::Error::last_os_error()) } else { Ok(()) };
            let tries = [command().status(), command().process_group(0).status(), unsafe { command().pre_exec(new_session).status() }];
            print!("{:?}", tries.map(|status| status.is_ok()));
        }"#;
    assert_eq!(answer(&with_files(&[("correct.rs", source)])), "[true, false, false]");
}

#[test]
#[cfg(target_os = "linux")]
fn a_solutions_child_that_leaves_its_group_ends_with_the_command_and_the_shells_child_does_not() {
    use crate::processes::{assert_all_gone, parent, signal};
    let sandbox = Sandbox::new();
    let source = parent("").replace(".spawn()", ".process_group(0).spawn()");
    let source = format!("use std::os::unix::process::CommandExt; {source}");
    sandbox.problem("boj/1", &source, &[(sandbox.root.join("ids").to_str().unwrap(), "")]);
    let script = "sleep 600 >/dev/null 2>&1 & echo $! >own; exec scripts/test";
    finish(sandbox.program("sh").args(["-c", script]), b"").exits(0);
    assert!(signal("TERM", sandbox.read("own").trim()));
    assert_all_gone(&sandbox);
}

#[test]
fn its_compiler_reads_no_other_file_and_a_link_is_not_followed() {
    for source in [
        r#"fn main() { print!("{}", include_str!("ROOT/private")) }"#,
        r#"#[path = "ROOT/seven.rs"] mod seven; fn main() { seven::main() }"#,
        r#"mod seven; fn main() { seven::main() }"#,
    ] {
        let seven = "pub fn main() { print!(\"7\") }";
        let sandbox = with_files(&[("correct.rs", source), ("seven.rs", seven), ("a.in", "7")]);
        sandbox.write("seven.rs", seven);
        run(&sandbox, &["paste", "1"]).says("correct.rs does not compile");
    }
    let sandbox = with_files(&[("a.in", "7")]);
    symlink(sandbox.root.join("boj/1.rs"), sandbox.root.join(FOLDER).join("correct.rs")).unwrap();
    run(&sandbox, &["paste", "1"]).exits(2).says("Not checked: answers");
}

#[test]
fn a_compiler_in_the_workspace_reads_only_its_own_parts_and_its_list_of_files_is_not_used() {
    let sandbox = with_files(&[("correct.cpp", "")]);
    sandbox.write("lib/part", "part");
    sandbox.write("share/private", "7");
    let compiler = r#"top=${0%/bin/*}; echo >"${2%/*}/../poison"
        echo "program: $top/private" | sed 's/ /\\ /2g' >"$2.d"
        printf '#!/bin/sh\necho %s' "$(cat "$top/lib/part" "$top/share/private" "$top/private")" >"$2""#;
    sandbox.write_script("bin/c++", compiler);
    assert_eq!(answer(&sandbox), "part");
    // A file on the list would be read, and a change to it would start another build.
    sandbox.write("lib/part", "changed");
    sandbox.write("private", "8");
    assert_eq!(answer(&sandbox), "part");
}

#[test]
fn rust_is_built_in_edition_2024_if_2021_fails() {
    for source in [
        "fn main() { let gen = 7; print!(\"{gen}\") }",
        "fn main() { if let Some(n) = Some(7) && n > 0 { print!(\"{n}\") } }",
    ] {
        assert_eq!(answer(&with_files(&[("correct.rs", source)])), "7");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn where_the_system_cannot_confine_nothing_linked_runs_until_the_user_agrees() {
    let sandbox = with_files(&[("correct.cpp", "cat \"ROOT/private\" || echo 0"), ("a.in", "7")]);
    let mut rustc = sandbox.program("rustc");
    rustc.args(["--edition", "2021"]).arg(fixtures().join("bench/without-landlock.rs"));
    finish(&mut rustc, b"").exits(0);
    let unconfined = |words: &[&str]| {
        let mut command = sandbox.program(sandbox.root.join("without-landlock"));
        command.args(words).env("CXX", sandbox.root.join("bin/c++"));
        command
    };
    // A build from an earlier time is refused too.
    assert_eq!(answer(&sandbox), "0");
    let ran = finish(&mut unconfined(&["scripts/paste", "1"]), b"").exits(2).prints("");
    ran.says("cannot confine them (Landlock").says("scripts/import --allow-unconfined");
    sandbox.write("drafts/boj/1234.cpp", "cat");
    sandbox.run(&["import", "--archive", "drafts"]).exits(0);
    sandbox.problem("boj/1234", ECHO, &[("1", "1")]);
    finish(&mut unconfined(&["scripts/paste", "1234"]), b"").says("--allow-unconfined");

    sandbox.run(&["import", "--allow-unconfined", "boj/1"]).exits(2);
    let ran = sandbox.run(&["import", "--allow-unconfined"]).exits(0).says("with all your rights");
    assert!(sandbox.has(ran.after("To undo this, delete")));
    assert_eq!(answer_to(&sandbox, &mut unconfined(&["scripts/case", "boj/1"])), "7");
    sandbox.edit(&format!("{FOLDER}/correct.cpp"), "echo 0", "echo still confined");
    assert_eq!(answer(&sandbox), "still confined");
}

#[test]
#[ignore = "needs Node and Python"]
fn a_script_is_one_file_whatever_lies_beside_or_above_it() {
    let python = "import heapq; print(heapq.nsmallest(1, [int(input())])[0])";
    let sandbox = with_files(&[("correct.py", python), ("heapq.py", "")]);
    assert_eq!(answer(&sandbox), "5");

    let sandbox = with_files(&[("correct.js", "console.log(+require('fs').readFileSync(0))")]);
    for folder in [FOLDER, "."] {
        sandbox.write(&format!("{folder}/package.json"), r#"{ "type": "module" }"#);
    }
    assert_eq!(answer(&sandbox), "5");

    // Its answer would be kept, and go stale when the module is edited.
    let importer = ("correct.py", "import shared; print(shared.ANSWER)");
    let sandbox = with_files(&[importer, ("shared.py", "ANSWER = 7"), ("a.in", "7")]);
    let ran = run(&sandbox, &["paste", "1"]).exits(2).says("Not checked: answers");
    ran.says("needs the Python module 'shared'");
}

#[test]
#[ignore = "needs Node and PHP"]
fn node_has_the_stack_that_boj_gives_it_and_php_has_short_tags() {
    let deep = "const depth = (n) => n && 1 + depth(n - 1); console.log(depth(200000))";
    assert_eq!(answer(&with_files(&[("correct.js", deep)])), "200000");
    assert_eq!(answer(&with_files(&[("correct.php", "<? echo ctype_digit('7') + 6;")])), "7");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn cpp_has_a_precompiled_header_and_follows_the_archives_testlib_but_no_link_there() {
    let source = "#include \"testlib.h\"\n#include <cstdio>\nint main() { printf(\"%d\", N); }";
    let sandbox = with_files(&[("correct.cpp", source), ("a.in", "7")]);
    let testlib = "the archive/third_party/testlib/testlib.h";
    for number in ["1", "2"] {
        sandbox.write(testlib, format!("#pragma once\nconst int N = {number};"));
        assert_eq!(answer_to(&sandbox, &mut sandbox.command(ASK)), number);
    }
    let headers = std::fs::read_dir(sandbox.root.join("target/judge/headers")).unwrap().flatten();
    assert_eq!(headers.filter(|entry| entry.path().join("header.gch").is_file()).count(), 2);

    sandbox.write("private.h", "#pragma once\nconst int N = 7;");
    sandbox.remove(testlib);
    symlink(sandbox.root.join("private.h"), sandbox.root.join(testlib)).unwrap();
    sandbox.run(&["paste", "1"]).exits(2).says("Not checked: answers");
}
