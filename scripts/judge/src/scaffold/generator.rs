//! Plans the `gen.rs` that an import writes from a statement, and keeps what it is written from.

use super::template;
use crate::error::Result;
use crate::inference::{self, remarks, stored, Generator, Interface, MAX_SIZE};
use crate::text::data::Data;
use crate::text::visible::{plural, shell_word};
use crate::workspace::changes::Transaction;
use crate::workspace::helpers::{self, GENERATOR};
use crate::workspace::problem::folder_of;
use crate::workspace::source::parameters;
use crate::workspace::statement::{Form, Statement};

/// `signature` is that of the problem's `fn solution`. Call it before the samples are taken.
pub fn plan(
    problem: &str,
    signature: Option<&str>,
    statement: &mut Statement,
    changes: &mut Transaction,
) -> Result<()> {
    let folder = folder_of(problem);
    let is_function = matches!(statement.form, Form::Function { .. });
    let has_news = is_function || statement.stub.is_some() || statement.constraints.is_some();
    if !has_news || statement.is_interactive || statement.provided.helpers.entry.is_some() {
        return Ok(());
    }
    // What is stored may have been mended by the user, so it stands.
    let mut differing = Vec::new();
    let mut keep = |file: &str, text: Option<String>| {
        let path = folder.join(file);
        let is_new = path.symlink_metadata().is_err();
        if let Some(text) = text.clone().filter(|text| is_new && text.len() <= MAX_SIZE) {
            changes.create(path, Data::Memory(text.into()));
        }
        let kept = stored::text(&folder, file);
        let both = kept.as_ref().zip(text.as_ref());
        if both.is_some_and(|(kept, new)| kept.split_whitespace().ne(new.split_whitespace())) {
            differing.push(folder.join(file));
        }
        kept.or(text)
    };
    let constraints = keep(stored::CONSTRAINTS, statement.constraints.take()).unwrap_or_default();
    let interface = match signature.filter(|_| is_function) {
        Some(signature) => Some(Interface::Function(parameters(signature))),
        None => keep(stored::STUB, statement.stub.take()).map(Interface::Stdin),
    };
    statement.warnings.extend(differing.iter().map(|path| {
        format!(
            "kept {}, though this source differs from it. To take the source's, delete that file, import again, and run scripts/stress --init {}",
            path.display(),
            shell_word(problem)
        )
    }));
    let Some(interface) = interface else { return Ok(()) };
    let path = folder.join("gen.rs");
    // One that cannot be run is the user's generator all the same.
    let has_none = helpers::find_all(&folder, GENERATOR).is_ok_and(|found| found.is_empty());
    let samples = statement.samples.iter().map(|sample| (sample.name.as_str(), &sample.input));
    let examples = stored::examples(&folder, &Vec::from_iter(samples));
    if !has_none
        || path.symlink_metadata().is_ok()
        || (constraints.is_empty() && examples.is_empty())
    {
        return Ok(());
    }
    match inference::generator(&interface, &constraints, &examples) {
        Ok(generator) if generator.guesses.is_empty() => {
            statement.notes.extend(notes_on(&generator));
            let code = template::generator_from_statement(&generator.main, is_function)?;
            changes.create(path, Data::Memory(code.into()));
        }
        unsure => statement.notes.extend([
            format!(
                "wrote no generator: {}",
                unsure.map_or_else(|cause| cause, |it| it.guesses.join("; "))
            ),
            format!("To start one, run scripts/stress --init {}", shell_word(problem)),
        ]),
    }
    Ok(())
}

/// What to say of one that has no guesses.
pub fn notes_on(generator: &Generator) -> Vec<String> {
    let unread = match remarks::unread_conditions(&generator.main).len() {
        0 => String::new(),
        count => format!(", with {} not fully understood and listed in it", plural(count, "line")),
    };
    let mut notes = vec![format!("wrote gen.rs from the constraints and the examples{unread}")];
    notes.extend_from_slice(&generator.notes);
    let open = remarks::open_bounds(&generator.main);
    notes.extend(
        open.map(|open| {
            format!("It does not check speed, for want of a sure upper bound on {open}.")
        }),
    );
    notes.push(
        "Check it, then delete its first line. Until then, not every failure on its inputs stops a paste."
            .to_string(),
    );
    notes
}
