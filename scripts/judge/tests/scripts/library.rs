//! Sources and helpers that declare modules.

use crate::sandbox::*;
use crate::watch::Watcher;

const SOURCE: &str = r#"#[macro_use]
#[path = "../lib/mod.rs"]
mod lib;

fn main() {
    let n: u8 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
    say!(lib::math::double(n));
}
"#;
const LIBRARY: &str = r#"pub mod math;
macro_rules! say {
    ($value:expr) => { println!("{}", $value) };
}
"#;
const MATH: &str = "//! Sums.
pub fn double(n: u8) -> u8 {
    assert!(n != 7);
    [n, n].iter().sum()
}
pub fn unused() {}
";

fn with_library(cases: &[(&str, &str)]) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("lib/mod.rs", LIBRARY);
    sandbox.write("lib/math.rs", MATH);
    sandbox.problem("boj/1", SOURCE, cases);
    sandbox
}

#[test]
fn the_paste_is_one_file_that_passes_without_the_library() {
    let sandbox = with_library(&[("2", "4")]);
    sandbox.edit("lib/math.rs", "Sums.", "Sums --> all.");
    sandbox.run(&["test", "1"]).exits(0).omits("warning");
    let pasted = sandbox.run(&["paste", "1"]).exits(0).says("lib/math.rs:1 holds");
    sandbox.edit("lib/math.rs", "[n, n]", "[n]");
    sandbox.run(&["test", "1"]).exits(1).says("WA");
    sandbox.remove("lib/mod.rs");
    sandbox.write("boj/1.rs", &pasted.stdout);
    sandbox.run(&["paste", "1"]).exits(0).prints(&pasted.stdout);
}

#[test]
fn a_run_names_the_modules_own_line() {
    let sandbox = with_library(&[("7", "14"), ("200", "400"), ("x", "")]);
    let panic = "panicked at lib/math.rs:3:5";
    let tested = sandbox.run(&["test", "1"]).exits(1).says(panic).says("panicked at boj/1.rs:6:");
    tested.says("with overflow at lib/math.rs:4:");
    sandbox.feed(&["run", "--debug", "1"], "7").exits(1).says(panic).says("at boj/1.rs:7:10");
}

#[test]
fn the_compiler_names_the_modules_own_line() {
    let sandbox = with_library(&[("2", "4")]);
    sandbox.edit("lib/math.rs", "assert!(n != 7);", "let idle = 1;");
    sandbox.edit("boj/1.rs", "double(n)", "double(n, n)");
    let ran = sandbox.run(&["test", "1"]).exits(1).says("--> boj/1.rs:7:10");
    ran.says(" 7 |     say!(").says("--> lib/math.rs:2:8").says(" 2 |         pub fn double");
    sandbox.write("boj/1.rs", SOURCE);
    sandbox.run(&["test", "1"]).exits(0).says("--> lib/math.rs:3:9").omits("never used");
}

#[test]
fn a_file_that_cannot_be_put_in_is_a_compile_error_with_its_cause() {
    let sandbox = with_library(&[("2", "4")]);
    sandbox.write("boj/1.rs", format!("\u{feff}{}", SOURCE.replace('\n', "\r\n")));
    let gaps = "mod gone;\n#[path = \"mod.rs\"] mod again;\n";
    sandbox.write("lib/mod.rs", format!("{LIBRARY}{gaps}#[cfg(test)] mod tests;"));
    let ran = sandbox.run(&["test", "1"]).exits(1).says("CE   boj/1").omits("`tests`");
    ran.says("no file lib/gone.rs or lib/gone/mod.rs\n --> lib/mod.rs:5:1")
        .says("circle: lib/mod.rs -> lib/mod.rs");
    sandbox.write("lib/mod.rs", format!("{LIBRARY}include!(\"math.rs\");"));
    sandbox.run(&["test", "1"]).exits(1).says("no other can be included");
}

#[test]
fn a_helper_and_a_lone_file_have_modules_too() {
    let sandbox = with_library(&[("2", "4")]);
    sandbox.write("testcases/boj/1/gen.rs", "mod parts;\nfn main() { parts::draw() }");
    let parts = "pub fn draw() {\n    print!(\"{}\", crate::draw::Draw::new().int(7..=7));\n}";
    sandbox.write("testcases/boj/1/parts.rs", parts);
    sandbox.run(&["run", "testcases/boj/1/gen.rs"]).exits(0).prints("7");
    sandbox.run(&["stress", "1"]).exits(1).says("lib/math.rs:3:5").omits("parts.rs");
    sandbox.edit("testcases/boj/1/parts.rs", "print!", "panic!");
    sandbox.run(&["stress", "1"]).exits(2).says("panicked at testcases/boj/1/parts.rs:2:5");
}

#[test]
fn a_modules_save_judges_the_problem_in_hand() {
    let sandbox = with_library(&[("2", "4")]);
    sandbox.problem("boj/2", SOURCE, &[("2", "4")]);
    let mut watcher = Watcher::start(&sandbox, &mut sandbox.command(&["test", "--watch"]));
    sandbox.write("boj/1.rs", format!("{SOURCE}\n"));
    watcher.until("1 passed, 0 failed");
    sandbox.write("lib/math.rs", "mod inner; pub use inner::double;");
    watcher.until("`inner` is missing");
    sandbox.write("lib/math/inner.rs", "pub fn double(n: u8) -> u8 { n }");
    watcher.until("WA   boj/1");
    assert!(!sandbox.read("log").contains("boj/2"));
}

#[test]
fn a_library_that_is_a_crate_keeps_its_own_paths() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "kit/src/lib.rs",
        "mod base;\npub mod math;\n#[cfg(test)] mod tests { use rand::Rng; }",
    );
    sandbox.write("kit/src/base.rs", "pub const TWO: u8 = 2;");
    sandbox
        .write("kit/src/math.rs", "use crate::base::TWO;\npub fn double(n: u8) -> u8 { TWO * n }");
    let source = "#[path = \"../kit/src/lib.rs\"]\nmod kit;\nfn main() { print!(\"{}\", kit::math::double(2)) }\n";
    sandbox.problem("boj/1", &format!("{source}#[test] fn runs() {{ main() }}"), &[("", "4")]);
    sandbox.run(&["paste", "1"]).exits(0).says("use crate::kit::base::TWO;").omits("rand");
    sandbox.run(&["run", "--unit-tests", "1"]).exits(0).says("1 passed");
    sandbox.run(&["run", "--for-debugger", "--case", "1", "1"]).exits(0).says("set breakpoints in");
}

#[test]
fn a_crate_gets_the_items_that_its_macros_declare_and_its_exported_macros() {
    let sandbox = Sandbox::new();
    let root = "macro_rules! constant { ($name:ident) => { const $name: u8 = 2; } }
        constant!(M);
        #[macro_export] macro_rules! twice { ($n:expr) => { 2 * $n } }
        mod a { pub fn g() -> u8 { crate::M } }
        pub mod b { use crate::{a::g, twice}; pub fn f() -> u8 { twice!(g()) } }";
    sandbox.write("kit/src/lib.rs", root);
    let source = "#[path = \"../kit/src/lib.rs\"] mod kit;
        const M: u8 = 9; fn main() { print!(\"{} {M}\", kit::b::f()) }";
    sandbox.problem("boj/1", source, &[("", "4 9")]);
    sandbox.run(&["test", "1"]).exits(0);
    sandbox.edit("kit/src/lib.rs", "constant!(M);", "");
    sandbox.run(&["test", "1"]).exits(1).says("CE ").says("`M`");
}

#[test]
fn a_test_module_can_be_run_and_is_not_pasted() {
    let sandbox = Sandbox::new();
    let head = "fn two() -> u8 { 2 }\n";
    let tests = "\n/// Tests.\n#[cfg(test)]\nmod tests {\n    #[test] fn right() { assert!(super::two() == 2) }\n    #[test] fn wrong() { assert!(super::two() == 3) }\n}\n";
    let main = "\nfn main() { assert!(std::io::stdin().lines().count() < two().into()) }\n";
    sandbox.problem("boj/1", &format!("{head}{tests}{main}"), &[("", "")]);
    sandbox.run(&["paste", "1"]).exits(0).prints(&format!("{head}{main}"));
    sandbox.feed(&["run", "1"], "a\nb\n").exits(1).says("panicked at boj/1.rs:10:13");
    sandbox
        .run(&["run", "--unit-tests", "1"])
        .exits(1)
        .says("boj/1.rs:7:")
        .says("1 passed; 1 failed");
    sandbox.run(&["run", "--unit-tests", "1", "right"]).exits(0).says("1 passed");
    sandbox.write("lib/two.rs", format!("{head}{tests}"));
    sandbox.run(&["run", "--unit-tests", "lib/two.rs"]).exits(1).says("1 passed; 1 failed");
    sandbox.write("boj/1.rs", format!("{head}{main}"));
    sandbox.run(&["run", "--unit-tests", "1"]).exits(2).says("has no #[test] function");
}
