//! Writes a generator's `main`, with each constraint as a comment above the line that it became.

mod items;
mod lists;
mod printing;
mod ranges;

use super::bounds::Bounds;
use super::facts::{Fact, Field, Quantity, Text};
use super::remarks::{GUESS, OPEN, UNREAD, UNREAD_ITEM};
use super::stdin::Lines;
use crate::text::{names, visible};
use ranges::{Range, Variable};

const WIDTH: usize = 100;
const INDENT: &str = "    ";

/// With no `format`, it prints a function's arguments.
pub fn main_function(bounds: &Bounds, format: &[Lines]) -> String {
    let mut names = vec!["draw".to_string()];
    names.extend(bounds.shapes.iter().map(|shape| shape.name.clone()));
    let mut writer = Writer { bounds, names, variables: Vec::new(), lines: Vec::new() };
    writer.start();
    let singles = bounds.singles();
    singles.iter().for_each(|&quantity| writer.single(quantity));
    let mut parameters = Vec::from_iter(0..bounds.shapes.len());
    parameters.retain(|&at| !singles.contains(&Quantity::Value(Field::whole(at))));
    parameters.sort_by_key(|&parameter| takes_from_another(bounds, parameter));
    parameters.into_iter().for_each(|parameter| writer.argument(parameter));
    writer.unread();
    writer.lines.push(String::new());
    writer.print(format);
    let lines = writer.lines.iter().map(|line| format!("{INDENT}{line}").trim_end().to_string());
    format!("fn main() {{\n{}\n}}", Vec::from_iter(lines).join("\n"))
}

fn takes_from_another(bounds: &Bounds, parameter: usize) -> bool {
    let mut texts = bounds.fields_of(parameter).into_iter().flat_map(|field| bounds.texts(field));
    texts.any(|text| matches!(text, Text::AlwaysFrom(_) | Text::OftenFrom(_)))
}

struct Writer<'a> {
    bounds: &'a Bounds<'a>,
    /// `draw`, then the parameters, then the other variables.
    names: Vec<String>,
    variables: Vec<Variable>,
    lines: Vec<String>,
}

impl Writer<'_> {
    fn name_of(&self, parameter: usize) -> String {
        self.names[parameter + 1].clone()
    }

    fn new_name(&mut self, wanted: &str) -> String {
        self.names.push(wanted.to_string());
        let last = self.names.len() - 1;
        self.names[last] = names::in_rust(&self.names).swap_remove(last);
        self.names[last].clone()
    }

    fn range(&self, quantity: Quantity) -> Range {
        Range::of(quantity, &self.variables, self.bounds)
    }

    /// The variable that holds a quantity, or else its value if that is fixed.
    fn value_of(&self, quantity: Quantity) -> Option<String> {
        let variable = self.variables.iter().find(|variable| variable.quantity == quantity);
        let fixed = || self.bounds.differences.fixed(quantity).map(ranges::literal);
        variable.map(|variable| variable.name.clone()).or_else(fixed)
    }

    fn start(&mut self) {
        let bounds = self.bounds;
        let open = Vec::from_iter(bounds.open.iter().map(|&quantity| bounds.describe(quantity)));
        if !open.is_empty() {
            self.lines.push(format!("{OPEN}{}.", visible::name(&open.join(", "))));
        }
        let is_sure = open.is_empty() && bounds.guesses.is_empty();
        let constructor = if is_sure { "with_real_bounds" } else { "new" };
        self.lines.extend([format!("let mut draw = Draw::{constructor}();"), String::new()]);
    }

    /// Writes the constraints behind the quantities that the next line draws.
    fn comments(&mut self, is_drawn: impl Fn(&Writer, Quantity) -> bool) {
        let is_new = |quantity: Quantity| is_drawn(self, quantity);
        let is_known =
            |it: Quantity| it == Quantity::Zero || is_new(it) || self.value_of(it).is_some();
        // A relation belongs to the line of whichever is drawn later.
        let is_due =
            |pair: [Quantity; 2]| pair.into_iter().any(is_new) && pair.into_iter().all(is_known);
        let is_about = |fact: &Fact| match *fact {
            Fact::AtMost(lesser, greater) => is_due([lesser.quantity, greater.quantity]),
            Fact::Differ(one, other) => is_due([one, other].map(Quantity::Value)),
            Fact::Remainder { of, .. } => is_new(of),
            Fact::Text(field, _) => is_new(Quantity::Value(field)),
            Fact::Has(parameter, _) => is_new(Quantity::Value(Field::whole(parameter))),
        };
        let mut comments = Vec::new();
        for constraint in self.bounds.constraints.iter().filter(|it| it.facts.iter().any(is_about))
        {
            comments.push(format!("// {}", visible::name(&constraint.text)));
        }
        for (field, reason) in &self.bounds.guesses {
            if is_new(Quantity::Value(*field)) {
                comments.push(format!("{GUESS} {}.", visible::name(reason)));
            }
        }
        comments.retain(|comment| !self.lines.contains(comment));
        comments.dedup();
        self.lines.append(&mut comments);
    }

    /// Writes a `let`, and breaks a long line where rustfmt does.
    fn assign(&mut self, variable: &str, value: &str) {
        let line = format!("let {variable} = {value};");
        if INDENT.len() + line.len() <= WIDTH || value.contains('\n') {
            self.lines.extend(line.lines().map(String::from));
        } else {
            self.lines.extend([format!("let {variable} ="), format!("{INDENT}{value};")]);
        }
    }

    /// Draws a length, or a number that is a parameter.
    fn single(&mut self, quantity: Quantity) {
        let Some(parameter) = quantity.parameter() else { return };
        // A fixed length is written where it is used.
        if quantity.is_length() && self.value_of(quantity).is_some() {
            return;
        }
        self.comments(|_, other| other == quantity);
        let name = self.name_of(parameter);
        let is_outermost =
            quantity == Quantity::length(parameter) || self.bounds.shapes[parameter].depth() == 0;
        let (name, kind, method) = match quantity {
            Quantity::Value(_) => {
                (name, format!(": {}", self.bounds.rust_type(quantity)), "scaled_int")
            }
            _ if is_outermost => (self.new_name(&format!("{name}_len")), String::new(), "size"),
            _ => (self.new_name(&format!("{name}_width")), String::new(), "size"),
        };
        let value = self.number(quantity, method);
        self.assign(&format!("{name}{kind}"), &value);
        self.variables.push(Variable { quantity, name });
    }

    fn unread(&mut self) {
        let lines =
            self.bounds.unread().map(|line| format!("{UNREAD_ITEM}{}", visible::name(&line.text)));
        let mut lines = Vec::from_iter(lines);
        if !lines.is_empty() {
            self.lines.extend([String::new(), UNREAD.to_string()]);
            self.lines.append(&mut lines);
        }
    }
}

/// Statements and a last expression, as one expression.
fn block(statements: &[String], value: &str) -> String {
    if statements.is_empty() {
        return value.to_string();
    }
    let body = statements.join("\n") + "\n" + value;
    format!("{{\n{}}}", String::from_iter(body.lines().map(|line| format!("{INDENT}{line}\n"))))
}

fn closure(body: &str) -> String {
    format!("|{}| {body}", if body.contains("draw.") { "draw" } else { "_" })
}
