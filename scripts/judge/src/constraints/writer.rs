//! Writes a generator's `main`, with each constraint as a comment above the line that it became.

use super::bounds::Bounds;
use super::facts::{Constraint, Fact, Property, Quantity};
use super::ranges::{Range, Variable};
use super::variables::drawing;
use crate::text::{names, visible};

/// Starts the comment above a bound that the constraints do not give.
pub const GUESS: &str = "// A guess, to be replaced:";
const WIDTH: usize = 100;
const INDENT: &str = "    ";

pub fn main_function(bounds: &Bounds) -> String {
    let mut names = vec!["draw".to_string()];
    names.extend(bounds.shapes.iter().map(|shape| shape.name.clone()));
    let mut writer = Writer { bounds, names, variables: Vec::new(), lines: Vec::new() };
    let quantities = bounds.quantities();
    for &quantity in quantities.iter().filter(|&&quantity| bounds.is_single(quantity)) {
        writer.single(quantity);
    }
    for (parameter, shape) in bounds.shapes.iter().enumerate() {
        if shape.lists > 0 || !shape.has_integers() {
            writer.argument(parameter);
        }
    }
    let unread = bounds.constraints.iter().filter(|constraint| constraint.facts.is_empty());
    for (at, constraint) in unread.enumerate() {
        if at == 0 {
            writer.lines.push(String::new());
            writer.lines.push("// Not understood, so an input may break these:".to_string());
        }
        writer.lines.push(format!("// - {}", visible::name(&constraint.text)));
    }
    writer.lines.push(String::new());
    for name in &writer.names[1..=bounds.shapes.len()] {
        writer.lines.push(format!("println!(\"{{{name}:?}}\");"));
    }
    let mut text = format!("fn main() {{\n{INDENT}let mut draw = Draw::new();\n\n");
    for line in &writer.lines {
        text += format!("{INDENT}{line}").trim_end();
        text += "\n";
    }
    text + "}"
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

    fn new_name(&mut self, wanted: String) -> String {
        self.names.push(wanted);
        let last = self.names.len() - 1;
        self.names[last] = names::in_rust(&self.names).swap_remove(last);
        self.names[last].clone()
    }

    fn range(&self, quantity: Quantity) -> Range {
        Range::of(quantity, &self.variables, self.bounds)
    }

    /// The constraints and the guesses behind the quantities that a line draws.
    fn comments(&self, is_drawn: impl Fn(Quantity) -> bool) -> Vec<String> {
        let is_about = |fact: &Fact| match *fact {
            // It belongs to the line of whichever is drawn later.
            Fact::AtMost(lesser, greater) => {
                let pair = [lesser.quantity, greater.quantity];
                let is_known = |quantity: Quantity| {
                    quantity == Quantity::Zero
                        || is_drawn(quantity)
                        || self.variables.iter().any(|variable| variable.quantity == quantity)
                        || self.bounds.differences.fixed(quantity).is_some()
                };
                pair.into_iter().any(&is_drawn) && pair.into_iter().all(is_known)
            }
            Fact::Has(parameter, _) => is_drawn(Quantity::Value { parameter }),
        };
        let comment = |constraint: &Constraint| {
            let mark = if constraint.is_understood { "" } else { "Only partly understood: " };
            format!("// {mark}{}", visible::name(&constraint.text))
        };
        let constraints = self.bounds.constraints.iter();
        let mut comments: Vec<String> =
            constraints.filter(|one| one.facts.iter().any(is_about)).map(comment).collect();
        for gap in self.bounds.gaps.iter().filter(|gap| is_drawn(gap.quantity)) {
            comments.push(format!("{GUESS} {}.", gap.reason));
        }
        comments
    }

    /// Breaks a long line where rustfmt does.
    fn assign(&mut self, variable: &str, value: &str) {
        let line = format!("let {variable} = {value};");
        if INDENT.len() + line.len() <= WIDTH {
            self.lines.push(line);
        } else {
            self.lines.extend([format!("let {variable} ="), format!("{INDENT}{value};")]);
        }
    }

    /// Draws a length, or an integer parameter.
    fn single(&mut self, quantity: Quantity) {
        let Some(parameter) = quantity.parameter() else { return };
        let range = self.range(quantity);
        let name = self.name_of(parameter);
        let (name, value) = match quantity {
            // A fixed length is written where it is used.
            Quantity::Length { .. } if self.bounds.differences.fixed(quantity).is_some() => return,
            Quantity::Length { depth, .. } => {
                let word = if depth == 0 { "len" } else { "width" };
                let drawn = format!("draw.size({range})");
                let value = if range.is_one_value() { range.low } else { drawn };
                (self.new_name(format!("{name}_{word}")), value)
            }
            _ if range.is_one_value() => (name, range.low),
            _ => (name, format!("draw.scaled_int({range})")),
        };
        let mut comments = self.comments(|other| other == quantity);
        if comments.is_empty() {
            comments.push("// This follows from the constraints below.".to_string());
        }
        self.lines.append(&mut comments);
        match quantity {
            Quantity::Length { .. } => self.assign(&name, &value),
            _ => self.assign(&format!("{name}: {}", self.bounds.kind(quantity)), &value),
        }
        self.variables.push(Variable { quantity, name });
    }

    fn length(&self, parameter: usize, depth: usize) -> Range {
        let quantity = Quantity::Length { parameter, depth };
        match self.variables.iter().find(|variable| variable.quantity == quantity) {
            Some(Variable { name, .. }) => Range { low: name.clone(), high: name.clone() },
            None => self.range(quantity),
        }
    }

    /// Draws a parameter that is not one integer.
    fn argument(&mut self, parameter: usize) {
        let bounds = self.bounds;
        let shape = &bounds.shapes[parameter];
        let comments = self.comments(|quantity| {
            quantity.parameter() == Some(parameter)
                && !self.variables.iter().any(|variable| variable.quantity == quantity)
        });
        self.lines.extend(comments);
        let name = self.name_of(parameter);
        let is_sorted = bounds.has(parameter, &Property::Sorted);
        let variable = format!("{}{name}: {}", if is_sorted { "mut " } else { "" }, shape.kind);
        let block = self.row(parameter);
        let lists = shape.lists - usize::from(!block.is_empty());
        if bounds.has(parameter, &Property::Distinct) {
            let range = self.range(Quantity::Value { parameter });
            let length = self.length(parameter, 0).low;
            self.assign(&variable, &format!("draw.distinct({length}, {range})"));
        } else {
            let calls = (0..lists).map(|depth| self.length(parameter, depth).low);
            let calls: String =
                calls.map(|length| format!("draw.list({length}, |draw| ")).collect();
            let ends = ")".repeat(lists);
            if block.is_empty() {
                let item = self.item(parameter);
                self.assign(&variable, &format!("{calls}{item}{ends}"));
            } else {
                self.lines.push(format!("let {variable} = {calls}{{"));
                self.lines.extend(block.iter().map(|line| format!("{INDENT}{line}")));
                self.lines.push(format!("}}{ends};"));
            }
        }
        if is_sorted {
            self.lines.push(format!("{name}.sort();"));
        }
    }

    /// The lines that draw a row column by column. None, if its items are all alike.
    fn row(&mut self, parameter: usize) -> Vec<String> {
        let bounds = self.bounds;
        let stated = bounds.properties(parameter).find_map(|property| match property {
            Property::Columns(names) => Some(names),
            _ => None,
        });
        let outside = self.variables.len();
        let mut lines = Vec::new();
        for (index, quantity) in bounds.columns(parameter).into_iter().enumerate() {
            let name = stated.and_then(|names| names.get(index)).filter(|name| name.is_ascii());
            let name = self.new_name(name.cloned().unwrap_or(format!("item{index}")));
            let kind = bounds.kind(quantity);
            lines.push(format!("let {name}: {kind} = draw.int({});", self.range(quantity)));
            self.variables.push(Variable { quantity, name });
        }
        let names: Vec<String> =
            self.variables.drain(outside..).map(|column| column.name).collect();
        self.names.truncate(self.names.len() - names.len());
        if !names.is_empty() {
            lines.push(format!("vec![{}]", names.join(", ")));
        }
        lines
    }

    /// An expression that draws one number or one string.
    fn item(&mut self, parameter: usize) -> String {
        let shape = &self.bounds.shapes[parameter];
        if shape.has_integers() {
            return format!("draw.int({})", self.range(Quantity::Value { parameter }));
        }
        if !shape.has_text() {
            return drawing(&shape.item_kind, false);
        }
        let letters = match self.bounds.text(parameter) {
            Some(Property::Words(words)) => return format!("draw.pick(&{words:?}).to_string()"),
            Some(Property::Letters(letters)) => letters,
            _ => "abc",
        };
        let name = self.new_name("letters".to_string());
        self.names.pop();
        self.assign(&name, &format!("{letters:?}"));
        let length = self.length(parameter, shape.lists);
        if length.is_one_value() {
            return format!("draw.string({}, {name})", length.low);
        }
        format!("draw.string_of({length}, {name})")
    }
}
