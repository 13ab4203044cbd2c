//! A new problem's source: its judge's template, with a title and a signature that stay mere text.

use crate::error::{At, Result};
use crate::text::visible;
use crate::workspace::judge::Judge;
use crate::workspace::source::above_marker;
use crate::workspace::statement::{Form, Type};

/// Rust's keywords, and the three names that clippy forbids.
const RESERVED: &str = "abstract as async await become box break const continue crate do dyn else \
    enum extern false final fn for gen if impl in let loop macro match mod move mut override priv \
    pub ref return self static struct super trait true try type typeof unsafe unsized use virtual \
    where while yield foo baz quux";
/// How the adapter reads one argument.
const ARGUMENT: &str = "Json::next(rest)";
const TITLE_LENGTH: usize = 80;
/// The most parameters that clippy lets pass.
const FEW_PARAMETERS: usize = 7;

pub fn source(judge: &Judge, title: &str, address: &str, form: &Form) -> Result<String> {
    let variant = if judge.has_functions && *form == Form::Stdio { "-stdio" } else { "" };
    let path = format!("scripts/templates/{}{variant}.rs", judge.name);
    let mut text = std::fs::read_to_string(&path).at(&path)?;
    let start = text.find("fn solution(");
    if let (Form::Function { parameters, result }, Some(start)) = (form, start) {
        let end = above_marker(&text).len().max(start);
        text.replace_range(start..end, &function(parameters, result));
        text = text.replacen(ARGUMENT, &vec![ARGUMENT; parameters.len()].join(", "), 1);
    }
    let title: String =
        title.split_whitespace().collect::<Vec<_>>().join(" ").chars().take(TITLE_LENGTH).collect();
    let (top, rest) = text.split_once("ADDRESS").unwrap_or((&text, ""));
    Ok(top.replacen("TITLE", &visible::name(title.trim_end()), 1) + address + rest)
}

/// Each parameter's name as Rust can spell it, with its type.
fn declared(parameters: &[(String, Type)]) -> (Vec<String>, Vec<String>) {
    let mut names: Vec<String> = Vec::new();
    for (at, (name, _)) in parameters.iter().enumerate() {
        let mut name = snake_case(name).unwrap_or(format!("arg{}", at + 1));
        while names.contains(&name) {
            name = format!("{}_{}", name.trim_end_matches('_'), at + 1);
        }
        names.push(name);
    }
    let typed =
        names.iter().zip(parameters).map(|(name, (_, kind))| format!("{name}: {kind}")).collect();
    (names, typed)
}

pub fn signature(parameters: &[(String, Type)], result: &Type) -> String {
    format!("fn solution({}) -> {result}", declared(parameters).1.join(", "))
}

fn function(parameters: &[(String, Type)], result: &Type) -> String {
    let is_long = parameters.len() > FEW_PARAMETERS;
    let allowance = if is_long { "#[allow(clippy::too_many_arguments)]\n" } else { "" };
    // Naming the parameters keeps the compiler from calling them unused.
    let names = declared(parameters).0.join(":?} {");
    format!("{allowance}{} {{\n    todo!(\"{{{names}:?}}\")\n}}\n", signature(parameters, result))
}

fn snake_case(text: &str) -> Option<String> {
    let (mut spaced, mut previous) = (String::new(), ' ');
    for symbol in text.chars().take(40) {
        if symbol.is_ascii_uppercase() && previous.is_ascii_lowercase() {
            spaced.push(' ');
        }
        spaced.push(if symbol.is_ascii_alphanumeric() { symbol.to_ascii_lowercase() } else { ' ' });
        previous = symbol;
    }
    let name = spaced.split_whitespace().collect::<Vec<_>>().join("_");
    let suffix = if RESERVED.split(' ').any(|word| word == name) { "_" } else { "" };
    name.starts_with(|first: char| first.is_ascii_alphabetic()).then(|| name + suffix)
}
