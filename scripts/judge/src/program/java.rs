//! Builds a Java helper together with `Launch.java`, which finds its `main` or its `solution`.

use super::external::ExternalProgram;
use super::start::Program;
use crate::error::{At, Result};
use crate::text::code;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

pub const LAUNCHER: &str = "scripts/embed/launch/Launch.java";
/// The JVM starts sooner with one compiler and one collector, and a deep recursion needs the stack.
const JVM_FLAGS: [&str; 4] =
    ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xss256m", "-Dfile.encoding=UTF-8"];

/// javac wants a file named after its public class, so the source is copied into `folder` as that.
pub fn compile_command(program: &ExternalProgram, root: &Path, folder: &Path) -> Result<Command> {
    let source = String::from_utf8_lossy(&fs::read(&program.path).at(&program.path)?).into_owned();
    let copy = folder.join(format!("{}.java", public_class(&source).unwrap_or("Main".into())));
    fs::write(&copy, source.trim_start_matches('\u{feff}')).at(&copy)?;
    let mut command = program.language.tool().command();
    command.args(JVM_FLAGS[..2].iter().map(|flag| format!("-J{flag}")));
    command.args(["-encoding", "UTF-8", "-nowarn", "-proc:none", "-d"]).arg(folder.join("program"));
    command.arg(copy).arg(root.join(LAUNCHER));
    Ok(command)
}

pub fn launch(program: &ExternalProgram, classes: PathBuf) -> Program {
    let java = Path::new(&program.language.tool().name()).with_file_name("java");
    let method = if program.is_function { "solution" } else { "main" };
    let launch = Program::new(java).with_arguments(JVM_FLAGS).with_arguments(["-cp"]);
    launch.with_arguments([classes.clone(), "Launch".into(), classes, method.into()])
}

fn public_class(source: &str) -> Option<String> {
    let mut depth = 0;
    let mut is_outside = |symbol: &char| {
        depth += i32::from(*symbol == '{') - i32::from(*symbol == '}');
        depth == 0
    };
    let outside: String = code::of_c_family(source).chars().filter(&mut is_outside).collect();
    let words = outside.split(|symbol| !code::is_in_word(symbol)).filter(|word| !word.is_empty());
    let mut words = words.skip_while(|word| *word != "public").skip_while(|word| *word != "class");
    words.nth(1).map(String::from)
}

#[test]
fn only_a_top_level_public_class_names_the_file() {
    let mut rng = crate::text::rng::Rng(29);
    let noise = ["// public class A\n", "class B { public class C {} }", "import a.b;", "/* { */"];
    for _ in 0..500 {
        let before = rng.text(&noise, 4);
        assert_eq!(public_class(&before), None, "{before}");
        let source = format!("{before}public final class Player{{ }}");
        assert_eq!(public_class(&source).as_deref(), Some("Player"), "{source}");
        public_class(&rng.mutate(&source));
    }
}
