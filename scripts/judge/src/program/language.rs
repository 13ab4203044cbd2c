//! The languages that a helper may be written in, and the tool that each needs.

use crate::os::task::Task;
use std::path::Path;
use std::process::Command;

#[derive(Clone, Debug, Hash, PartialEq)]
pub enum Language {
    /// With its standard's year, as in `17`.
    Cpp(String),
    C(String),
    Rust,
    Python,
    JavaScript,
}

/// A compiler or an interpreter.
#[derive(Hash)]
pub struct Tool {
    kind: &'static str,
    /// The environment variable that may name it.
    variable: &'static str,
    words: Vec<String>,
}

impl Language {
    /// Reads a file's extension, or a tag such as `cpp14`.
    pub fn named(tag: &str) -> Option<Language> {
        let year = tag.trim_start_matches(char::is_alphabetic);
        match (&tag[..tag.len() - year.len()], year) {
            // Older compilers know C++23 only by its draft's name.
            ("cpp" | "cc" | "cxx", "" | "23") => Some(Language::Cpp("2b".into())),
            ("cpp", year) => Some(Language::Cpp(year.into())),
            ("c", "") => Some(Language::C("11".into())),
            ("c", year) => Some(Language::C(year.into())),
            ("rs" | "rust", _) => Some(Language::Rust),
            ("py" | "python" | "pypy", _) => Some(Language::Python),
            ("js" | "nodejs", _) => Some(Language::JavaScript),
            _ => None,
        }
    }

    pub fn of_file(path: &Path) -> Option<Language> {
        Language::named(path.extension()?.to_str()?)
    }

    pub fn is_compiled(&self) -> bool {
        !matches!(self, Language::Python | Language::JavaScript)
    }

    pub fn tool(&self) -> Tool {
        let (kind, variable, usual) = match self {
            Language::Cpp(_) => ("a C++ compiler", "CXX", "c++"),
            Language::C(_) => ("a C compiler", "CC", "cc"),
            Language::Rust => ("a Rust compiler", "RUSTC", "rustc"),
            Language::Python => ("Python", "PYTHON", "python3"),
            Language::JavaScript => ("Node", "NODE", "node"),
        };
        let named = std::env::var(variable).ok().filter(|named| !named.trim().is_empty());
        let named = named.unwrap_or(usual.to_string());
        // Like make, this takes `CXX='ccache g++'` for two words.
        let words = if Path::new(&named).is_file() {
            vec![named]
        } else {
            named.split_whitespace().map(String::from).collect()
        };
        Tool { kind, variable, words }
    }
}

impl Tool {
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        command
    }

    pub fn name(&self) -> String {
        self.words.join(" ")
    }

    /// What it prints for these arguments, if it runs.
    pub fn ask(&self, arguments: &[&str], task: &Task) -> Option<String> {
        let mut command = self.command();
        command.args(arguments);
        let (status, printed) = super::run::output(command, task).ok()?;
        status.success().then_some(printed)
    }

    /// `title` names the program that needs it.
    pub fn missing_message(&self, title: &str) -> String {
        format!(
            "{title} needs {}, and `{}` does not run (install one, or name yours in {})",
            self.kind,
            self.name(),
            self.variable
        )
    }
}
