//! Finds the parameters and the result among an example table's columns.

use super::blocks::{Cell, Rows};
use super::cell::{read_column, Column};
use super::starter::Starter;
use super::{Form, Sample, Statement, Type};
use crate::error::Result;
use crate::text::json::Json;

const RESULTS: [&str; 10] =
    ["result", "results", "return", "answer", "output", "출력", "결과", "반환값", "리턴", "리턴값"];
const REMARKS: [&str; 7] = ["설명", "비고", "해설", "explanation", "description", "note", "notes"];
const LABELS: [&str; 11] =
    ["", "#", "no", "no.", "번호", "예", "예제", "예시", "입출력 예", "example", "case"];
const MAX_PARAMETERS: usize = 32;

fn is_among(names: &[&str], cell: &Cell) -> bool {
    names.contains(&cell.text.trim_matches('*').to_lowercase().as_str())
}

/// One example to a table, with a row for each parameter.
fn is_transposed(rows: &[Vec<Cell>]) -> bool {
    let names = ["매개변수", "파라미터", "parameter"];
    rows.first().is_some_and(|row| row.len() == 2 && is_among(&names, &row[0]))
}

/// Whether a table names a result, as an example table does and a table in the prose does not.
pub fn has_result(rows: &Rows) -> bool {
    is_transposed(rows)
        || rows.first().is_some_and(|header| header.iter().any(|cell| is_among(&RESULTS, cell)))
}

/// Fills in the form and the samples from tables that share one header.
pub fn read(tables: &[&Rows], starters: &[Starter], statement: &mut Statement) -> Result<()> {
    let rows = merge(tables)?;
    let (header, examples) = rows.split_first().ok_or("the example table is empty")?;
    if let Some(cell) = header.iter().find(|cell| Json::parse(&cell.text).is_ok()) {
        return Err(format!(
            "the table has no header row, as it starts with `{}`; copy the names too",
            cell.text
        ));
    }
    if let Some(at) = examples
        .iter()
        .position(|row| row.len() != header.len() && !lacks_only_a_remark(row, header))
    {
        let (row, wanted) = (&examples[at], header.len());
        return Err(format!(
            "example {} (`{}`) has {} cells where the header has {wanted}",
            at + 1,
            row[0].text,
            row.len()
        ));
    }
    if examples.is_empty() {
        return Err("the example table has a header but no rows".to_string());
    }
    let cells = |at: usize| examples.iter().map(|row| &row[at]).collect::<Vec<&Cell>>();
    let first = usize::from(is_label(&header[0], &cells(0)));
    let layout = match starters {
        [] => by_position(header, first)?,
        _ => starters
            .iter()
            .find_map(|starter| by_name(header, first, starter))
            .ok_or_else(|| mismatch(&header[first..], &starters[0]))?,
    };
    let columns = layout
        .iter()
        .map(|place| read_column(&header[place.at].text, &cells(place.at), place.kind));
    let mut columns = columns.collect::<Result<Vec<Column>>>()?;
    for (column, place) in columns.iter().zip(&layout) {
        if *column.kind.innermost() == Type::Unknown {
            statement
                .warnings
                .push(format!("every example of {} is empty, so its type is a guess", place.name));
        }
    }
    let result = columns.pop().ok_or("the table has no result")?;
    for (row, answer) in result.values.iter().enumerate() {
        let input = columns.iter().map(|column| column.values[row].clone() + "\n").collect();
        statement.samples.push(Sample::new(
            format!("example-{}", row + 1),
            input,
            format!("{answer}\n"),
        ));
    }
    let names = layout.iter().map(|place| place.name.to_string());
    let parameters = names.zip(columns.into_iter().map(|column| column.kind)).collect();
    statement.form = Form::Function { parameters, result: result.kind };
    Ok(())
}

/// A parameter's or the result's column. In a layout, the parameters come first, in their order.
struct Place<'a> {
    at: usize,
    name: &'a str,
    kind: Option<&'a Type>,
}

fn by_position(header: &[Cell], first: usize) -> Result<Vec<Place<'_>>> {
    let result = result_column(header)?;
    if !(1..=MAX_PARAMETERS).contains(&result.saturating_sub(first)) {
        return Err(format!(
            "the table needs 1 to {MAX_PARAMETERS} parameter columns before its result"
        ));
    }
    Ok((first..=result).map(|at| Place { at, name: &header[at].text, kind: None }).collect())
}

/// `None` unless each parameter has a column, and just one is left for the result.
fn by_name<'a>(header: &'a [Cell], first: usize, starter: &'a Starter) -> Option<Vec<Place<'a>>> {
    let letters =
        |name: &str| name.to_lowercase().replace(|symbol: char| !symbol.is_alphanumeric(), "");
    let (mut free, mut layout): (Vec<usize>, Vec<Place>) =
        ((0..header.len()).collect(), Vec::new());
    for (name, kind) in &starter.parameters {
        let exact = free.iter().position(|&at| header[at].text == *name);
        let found = exact
            .or_else(|| free.iter().position(|&at| letters(&header[at].text) == letters(name)))?;
        layout.push(Place { at: free.remove(found), name, kind: kind.as_ref() });
    }
    free.retain(|&at| at >= first && !is_among(&REMARKS, &header[at]));
    let [at] = free[..] else { return None };
    layout.push(Place { at, name: &header[at].text, kind: starter.result.as_ref() });
    Some(layout)
}

fn mismatch(header: &[Cell], starter: &Starter) -> String {
    let columns: Vec<&str> = header.iter().map(|cell| cell.text.as_str()).collect();
    let names: Vec<&str> =
        starter.parameters.iter().map(|parameter| parameter.0.as_str()).collect();
    format!(
        "the table's columns ({}) do not match solution({}); give them the same names",
        columns.join(", "),
        names.join(", ")
    )
}

fn lacks_only_a_remark(row: &[Cell], header: &[Cell]) -> bool {
    row.len() + 1 == header.len() && is_among(&REMARKS, &header[row.len()])
}

/// One header, then one row for each example.
fn merge(tables: &[&Rows]) -> Result<Rows> {
    let mut merged = Rows::new();
    // Copied as text, tables that follow each other are one run of rows.
    let parts = tables.iter().flat_map(|rows| rows.chunk_by(|_, row| *row != rows[0]));
    for part in parts {
        let mut part = part.to_vec();
        if is_transposed(&part) {
            if let Some(row) = part.iter().find(|row| row.len() != 2) {
                return Err(format!(
                    "the row `{}` does not hold one name and one value",
                    row[0].text
                ));
            }
            part = (0..2)
                .map(|side| part[1..].iter().map(|row| row[side].clone()).collect())
                .collect();
            if !part[0].last().is_some_and(|name| is_among(&RESULTS, name)) {
                return Err("an example's table does not end with its result".to_string());
            }
        }
        if merged.first().is_some_and(|header| *header != part[0]) {
            return Err("the example tables do not name the same parameters".to_string());
        }
        merged.extend(part.into_iter().skip(usize::from(!merged.is_empty())));
    }
    Ok(merged)
}

/// Whether a first column only numbers the examples, as `예1` or `1` under `no`.
fn is_label(name: &Cell, cells: &[&Cell]) -> bool {
    let counts = |(at, cell): (usize, &&Cell)| {
        let digits: String = cell.text.chars().filter(char::is_ascii_digit).collect();
        digits.parse() == Ok(at + 1) && !cell.text.starts_with(['"', '['])
    };
    let say_example = cells.iter().all(|cell| cell.text.starts_with(['예', '#']));
    (is_among(&LABELS, name) || say_example) && cells.iter().enumerate().all(counts)
}

fn result_column(header: &[Cell]) -> Result<usize> {
    let last = header.iter().rposition(|name| !is_among(&REMARKS, name)).unwrap_or_default();
    match header.iter().rposition(|name| is_among(&RESULTS, name)) {
        Some(named) if named != last => Err(format!(
            "either column `{}` or column `{}` may be the result; put it last",
            header[named].text, header[last].text
        )),
        _ => Ok(last),
    }
}
