//! Cuts the constraints into clauses. A clause gives facts only if every word of it is understood.

use super::clause::Clause;
use super::conditions::is_conditional;
use super::facts::{Constraint, Fact, Shape};
use super::layout::end_of_layout;
use super::places::{Place, Scope};
use super::scanner::Scanner;

/// From a line with one of these on, bounds may hold for only some of the tests.
const SUBTASKS: [&str; 7] =
    ["정확성", "효율성", "테스트케이스", "그룹#", "부분점수", "서브태스크", "부분문제"];
/// Where the next clause may start.
const BREAKS: [&str; 7] = ["며", "이고", "있고", "배열로", "다.", ", ", "("];

pub fn read(text: &str, shapes: &[Shape]) -> Vec<Constraint> {
    let mut scope = Scope { shapes, aliases: Vec::new() };
    let mut constraints = Vec::new();
    let mut is_in_subtasks = false;
    let mut condition_indent = None;
    for line in text.lines().filter(|line| !line.trim().is_empty()) {
        let indent = line.len() - line.trim_start().len();
        let text = line.trim().trim_start_matches("- ");
        let joined = text.replace(' ', "");
        is_in_subtasks |= SUBTASKS.iter().any(|word| joined.contains(word));
        condition_indent = condition_indent.filter(|&outer| outer < indent);
        let mut constraint =
            Constraint { text: text.to_string(), facts: Vec::new(), is_understood: false };
        if !is_in_subtasks && condition_indent.is_none() {
            constraint.is_understood = read_line(text, &mut scope, &mut constraint.facts);
            if constraint.facts.is_empty() && is_conditional(&format!("{text} ")) {
                condition_indent = Some(indent);
            }
        }
        constraints.push(constraint);
    }
    constraints
}

/// Tells whether all of the line was understood.
fn read_line(line: &str, scope: &mut Scope, facts: &mut Vec<Fact>) -> bool {
    let mut text = Scanner(line);
    let mut is_understood = true;
    // In `words는 배열이며, 길이는 100 이하입니다` the second clause has the first one's subject.
    let mut subjects: Vec<Place> = Vec::new();
    while !text.is_empty() {
        let aliases = scope.aliases.len();
        let mut clause = Clause { scope, subjects, facts: Vec::new() };
        let mut is_read = text.attempt(|text| clause.read(text)).is_some();
        if !is_read {
            clause.scope.aliases.truncate(aliases);
            clause.facts.clear();
            is_read = text.attempt(|text| clause.read_layout(text)).is_some()
                && text.attempt(end_of_layout).is_some();
        }
        facts.append(&mut clause.facts);
        if !is_read {
            is_understood = false;
            let ends = BREAKS.iter().filter_map(|mark| Some(text.0.find(mark)? + mark.len()));
            let (skipped, rest) = text.0.split_at(ends.min().unwrap_or(text.0.len()));
            if is_conditional(skipped) {
                break;
            }
            // Only a whole clause of prose leaves the subject as it was.
            if skipped.ends_with(['.', ' ', '(']) {
                clause.subjects.clear();
            }
            text = Scanner(rest);
        }
        subjects = clause.subjects;
        // A clause may end before any of these, and must not be read there again.
        while text.eat(",|.|(|)|단,") {}
    }
    is_understood
}
