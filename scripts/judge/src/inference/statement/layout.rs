//! Reads how a list is laid out: the names in its rows, or the sides of a grid.

use super::clause::{end, Clause, Comparison};
use super::places::Place;
use super::scanner::{is_korean, Scanner};
use crate::inference::facts::{Fact, Property, Term};
use crate::inference::shape::MAX_COLUMNS;

impl Clause<'_, '_> {
    /// The start of a clause that may go on in prose: `edges의 원소는 [a, b] 형태로`, or
    /// `board는 n x m 크기의`.
    pub fn read_layout(&mut self, text: &mut Scanner) -> Option<()> {
        let place = self.scope.place(text).filter(|place| !place.is_length)?;
        text.eat("은|는|를|을");
        if place.depth == 0 && self.shape(place).lengths() == 2 && !text.sees("[") {
            return self.grid(place, text);
        }
        text.run(|symbol| is_korean(symbol) || symbol.is_ascii_digit() || symbol == ' ');
        text.expect("[")?;
        let (inside, rest) = text.0.split_once(']')?;
        let names: Vec<String> =
            inside.split(',').map(|name| name.trim().trim_matches('"').to_string()).collect();
        let is_name = |name: &String| {
            name.starts_with(char::is_alphabetic) && !name.contains(['.', '…', '[', '|', ':'])
        };
        let shape = self.shape(place);
        // `[a, b] 또는 [a, b, c]` is no one shape.
        let is_row = place.depth + 1 >= shape.lists && !rest.contains('[');
        // `rows[i]의 원소는 [a, b]` means the row too.
        let place = Place { depth: shape.lists.checked_sub(1)?, ..place };
        if !is_row || !(2..=MAX_COLUMNS).contains(&names.len()) || !names.iter().all(is_name) {
            return None;
        }
        self.compare_all(
            &[place.length()],
            Comparison::Equal,
            Term::constant(names.len() as i128),
        )?;
        for (index, name) in names.iter().enumerate() {
            // `코드 번호(code)` goes by either name.
            for alias in name.split(['(', ')']).map(str::trim).filter(|alias| !alias.is_empty()) {
                let column = Place { column: Some(index), ..place.item() };
                self.scope.aliases.push((alias.to_string(), column));
            }
        }
        self.facts.push(Fact::Has(place.parameter, Property::Columns(names)));
        *text = Scanner(rest);
        Some(())
    }

    fn grid(&mut self, place: Place, text: &mut Scanner) -> Option<()> {
        let rows = text.name()?;
        text.expect("x|×|*|X")?;
        let columns = text.name()?;
        // As in `N x N(3 ≤ N ≤ 20)크기`, whose bounds are the next clause.
        let is_bounded = text.sees("(");
        (is_bounded || text.sees("크기|배열|2차원")).then_some(())?;
        for (name, length) in [(rows, place.length()), (columns, place.item().length())] {
            match self.scope.term(&mut Scanner(name)) {
                // Of two parameters, either may be the width.
                Some(term) if rows == columns => {
                    self.compare_all(&[length], Comparison::Equal, term)?
                }
                Some(_) => return None,
                None => self.scope.aliases.push((name.to_string(), length)),
            }
        }
        self.facts.push(Fact::Has(place.parameter, Property::EqualLengths));
        Some(())
    }
}

/// Passes the `형태입니다` after a row's names, if the clause says no more than that.
pub fn end_of_layout(text: &mut Scanner) -> Option<()> {
    text.eat("의");
    text.eat("형태|형식|꼴");
    end(text)
}
