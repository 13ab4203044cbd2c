//! What the linked folders of solutions say of a problem: its statement, its tests and its signature.

use super::tables::starter::{self, Starter};
use super::{read, read_text};
use crate::os::task::Task;
use crate::repository::index::{Index, LinkedFile, PUZZLE_FILE};
use crate::scaffold::has_cases;
use crate::workspace::address;
use crate::workspace::judge::Judge;
use crate::workspace::statement::{Form, Statement};

/// The head of `solution` in a linked solution. One that gives every type comes first.
pub fn starter(index: &Index, judge: &Judge, id: &str) -> Option<Starter> {
    let files = index.solutions(id).into_iter().filter(|_| judge.has_functions);
    let texts = files.filter_map(|file| read_text(file.path.to_str()?).ok());
    let starters = texts.filter_map(|text| starter::find(&text).into_iter().next());
    starters.min_by_key(|starter| starter.form().is_none())
}

/// Adds to `statement` whatever it lacks. A linked file that cannot be read is passed over, since
/// nobody asked for that very file. Tells whether there was any.
pub fn add_to(
    statement: &mut Statement,
    index: &Index,
    judge: &Judge,
    id: &str,
    task: &Task,
) -> bool {
    let name = format!("{}/{id}", judge.name);
    let starter = starter(index, judge, id);
    let statement_in = |file: &LinkedFile| {
        let source =
            if file.path.ends_with(PUZZLE_FILE) { file.path.parent()? } else { &file.path };
        let read = read(&name, judge, &[source.to_str()?.to_string()], starter.as_ref(), task);
        Some((file.name.clone(), read.ok()?.into_iter().next()?))
    };
    let mut found = Vec::from_iter(index.statements(id).iter().filter_map(statement_in));
    found.sort_by_key(|(_, linked)| std::cmp::Reverse(linked.samples.len()));
    let has_any = !found.is_empty() || starter.is_some();
    let mut has_samples = false;
    for (file, mut linked) in found {
        statement.has_efficiency_tests |= linked.has_efficiency_tests;
        statement.constraints = statement.constraints.take().or(linked.constraints.take());
        statement.stub = statement.stub.take().or(linked.stub.take());
        statement.title = statement.title.take().or(linked.title.take());
        let page =
            linked.address.take().and_then(|it| address::read(std::slice::from_ref(judge), &it));
        statement.address = statement.address.take().or(page.map(|page| page.address));
        // Samples come from one file. A function's stored cases may have its arguments in another order.
        let is_function = matches!(linked.form, Form::Function { .. });
        let is_other_form =
            ![&Form::Unknown, &linked.form].contains(&&statement.form) && judge.has_functions;
        if has_samples || is_other_form || (is_function && has_cases(&name)) {
            continue;
        }
        has_samples = true;
        // Code in a statement's file may be somebody's solution.
        linked.source = None;
        linked.notes.insert(0, format!("read the linked {file}"));
        let _ = statement.absorb(linked);
    }
    if statement.form == Form::Unknown && !has_cases(&name) {
        statement.form = starter.and_then(|starter| starter.form()).unwrap_or_default();
        statement.is_signature_sure = true;
    }
    has_any
}
