//! Cuts the constraints into clauses. A clause gives facts only if every word of it is understood.

pub mod choices;
mod clause;
mod conditions;
mod layout;
pub mod places;
pub mod powers;
pub mod prose;
mod scanner;

use crate::inference::facts::{Constraint, Fact, Field};
use crate::inference::shape::Shape;
use clause::Clause;
use conditions::{is_about_result, is_conditional};
use layout::end_of_layout;
use places::{Place, Scope};
use scanner::Scanner;

/// From a line with one of these on, bounds may hold for only some of the tests.
const SUBTASKS: [&str; 7] =
    ["정확성", "효율성", "테스트케이스", "그룹#", "부분점수", "서브태스크", "부분문제"];
/// Where the next clause may start.
const BREAKS: [&str; 7] = ["며", "이고", "있고", "배열로", "다.", ", ", "("];

/// Gives a constraint for each line that is not blank.
pub fn read(text: &str, shapes: &[Shape], variables: &[(String, Place)]) -> Vec<Constraint> {
    let mut scope = Scope { shapes, aliases: Vec::new(), variables };
    // What the lines above this one in the outline name, each with its indent.
    let mut outline: Vec<(usize, Vec<Field>)> = Vec::new();
    let mut constraints = Vec::new();
    let mut is_in_subtasks = false;
    let mut condition_indent = None;
    for line in text.lines().filter(|line| !line.trim().is_empty()) {
        let indent = line.len() - line.trim_start().len();
        let text = line.trim().trim_start_matches("- ");
        let joined = text.replace(' ', "");
        is_in_subtasks |= SUBTASKS.iter().any(|word| joined.contains(word));
        condition_indent = condition_indent.filter(|&outer| outer < indent);
        let mut constraint = Constraint { text: text.to_string(), ..Constraint::default() };
        if !is_in_subtasks && condition_indent.is_none() {
            constraint.is_understood = read_line(text, &mut scope, &mut constraint.facts);
            if constraint.facts.is_empty() && is_conditional(&format!("{text} ")) {
                condition_indent = Some(indent);
            }
        }
        constraint.is_aside = is_in_subtasks || is_about_result(text);
        outline.retain(|above| above.0 < indent);
        constraint.subjects = scope.mentioned(text);
        if let Some(above) = outline.last().filter(|_| constraint.subjects.is_empty()) {
            constraint.subjects = above.1.clone();
        }
        outline.push((indent, constraint.subjects.clone()));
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
        let mut clause = Clause { scope, subjects, facts: Vec::new(), links: Vec::new() };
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
            facts.append(&mut clause.links);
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
