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
