//! Packages that bring their own validator.

use crate::sandbox::*;

/// Accepts the first reply unless it is `no`. Given the flag `$(x)'`, it wants `flagged`.
const VALIDATOR: &str = r#"fn main() {
    let reply = std::io::stdin().lines().next().unwrap().unwrap();
    let is_flagged = std::env::args().nth(4).is_some_and(|flag| flag == "$(x)'");
    std::fs::write(std::env::args().nth(3).unwrap() + "judgemessage.txt", "not that").unwrap();
    std::process::exit(if reply == "no" || is_flagged && reply != "ok" { 43 } else { 42 })
}"#;

#[test]
fn a_validator_is_imported_unbuilt_and_nothing_is_judged_without_it() {
    for (settings, folder, built) in [
        ("validation: custom\nvalidator_flags: $(x)'", "output_validators/v", "check"),
        ("type: [interactive]", "output_validator", "referee"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.problem("boj/1", PRINTS_OK, &[]);
        sandbox.write("p/problem.yaml", settings);
        sandbox.write(&format!("p/{folder}/main.rs"), VALIDATOR);
        sandbox.case("p/data/secret/1", "", "ok\n");
        if built == "referee" {
            sandbox.write("p/data/sample/1.interaction", ">other\n");
        }
        sandbox.run(&["import", "boj/1", "p"]).exits(0).omits("warning");
        assert_eq!(sandbox.has("testcases/boj/1/sample-1.interaction"), built == "referee");
        sandbox.run(&["import", "boj/1", "p"]).exits(0).says("added 0 cases").omits("warning");

        let ran = sandbox.run(&["test"]).exits(2).says("is not built").omits("AC ");
        finish(sandbox.program("sh").args(["-c", ran.stderr.lines().last().unwrap()]), b"")
            .exits(0);
        assert!(sandbox.has(&format!("testcases/boj/1/{built}")));
        sandbox.run(&["test"]).exits(0).omits("warning");
        sandbox.edit("boj/1.rs", "ok", if built == "check" { "yes" } else { "no" });
        sandbox.run(&["test"]).exits(1).says("not that");
    }
}

#[test]
fn each_setting_of_a_package_is_honoured_or_named() {
    let sandbox = Sandbox::new();
    let group = ("data/testdata.yaml", "output_validator_flags: float_tolerance 1e-2");
    let own = ("data/secret/1.yaml", "output_validator_args: [float_absolute_tolerance, 1e-6]");
    for (id, (files, exit, said)) in [
        (&[("problem.yaml", "type: scoring")][..], 0, "says `scoring`"),
        (&[("problem.yaml", "type: submit-answer")], 0, "says `submit-answer`"),
        (&[("problem.yaml", "type: [multi-pass]")], 2, "multi-pass"),
        (&[("problem.yaml", "limits: { output: 16 }")], 0, "limits.output of 16"),
        (
            &[("problem.yaml", "validator_flags: space_change_sensitive")],
            0,
            "not applied here: space_",
        ),
        (
            &[("problem.yaml", "validator_flags: float_absolute_tolerance 1")],
            0,
            "absolute_error: 1e0",
        ),
        (&[("problem.yaml", "validator_flags: float_relative_tolerance 1")], 2, "below 1"),
        (&[("data/secret/1.ans", "YES")], 0, "no case_sensitive flag"),
        (&[group, own], 0, "relative_error: 0, absolute_error: 1e-6"),
        (&[("data/secret/1.files/a.in", "")], 0, "not given these files here: secret/1.files/a.in"),
        (&[("data/secret/1.out", "other")], 0, "only for show: secret/1.out"),
    ]
    .into_iter()
    .enumerate()
    {
        for (file, text) in
            [("data/secret/1.in", "1"), ("data/secret/1.ans", "2")].iter().chain(files)
        {
            sandbox.write(&format!("all/{id}/{file}"), text);
        }
        sandbox.run(&["import", &format!("boj/{id}"), &format!("all/{id}")]).exits(exit).says(said);
    }
    sandbox.run(&["import", "boj/99", "all"]).exits(2).says("several packages: 0, 1, ");
}

#[test]
fn each_setting_from_polygon_or_cph_is_honoured_or_named() {
    let sandbox = Sandbox::new();
    let xml = fixture("reported/polygon/problem.xml");
    sandbox.write("p/tests/01", "1");
    sandbox.write("p/tests/01.a", "2");
    let with = |asset: &str| xml.replace("</judging>", &format!("</judging>{asset}"));
    for (id, (xml, exit, said)) in [
        (xml.clone(), 0, "full package: tests/02"),
        (with("<checker name=\"std::rcmp6.cpp\"/>"), 0, "relative_error: 1e-6"),
        (with("<checker type=\"testlib\"/>"), 0, "its checker was not imported"),
        (with("<interactor>"), 0, "its interactor was not imported"),
        (xml.replace(">tests/", ">../tests/"), 2, "not a path within it"),
    ]
    .into_iter()
    .enumerate()
    {
        sandbox.write("p/problem.xml", xml);
        sandbox.run(&["import", &format!("boj/{id}"), "p"]).exits(exit).says(said);
    }
    let prob = r#"{"customCheckerPath": "/c.py", "tests": [{"input": "1", "output": "2"}]}"#;
    sandbox
        .feed(&["import", "boj/8", "-"], prob)
        .exits(0)
        .says("its checker /c.py was not imported");
    let suite = "type: Batch\ncases:\n  - { in: a, out: b }\n  - { name: big, in: c }\n";
    sandbox
        .feed(&["import", "boj/9", "-"], suite)
        .exits(0)
        .says("added 1 case")
        .says("no answer: big");
}
