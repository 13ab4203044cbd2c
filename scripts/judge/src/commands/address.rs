//! Tells a script which problem a word is the address of.

use super::{Arguments, Exit, Verb};
use crate::error::Result;
use crate::report::terminal;
use crate::workspace::address;
use crate::workspace::context::Context;

pub struct Options {
    word: String,
}

impl Verb for Options {
    fn parse(words: &mut Arguments) -> Result<Options> {
        Ok(Options { word: words.required("word")? })
    }

    /// Prints the problem and its address, or nothing for a word that is no address.
    fn run(self, context: &Context) -> Result<Exit> {
        let word = &self.word;
        if let Some(page) = address::read(&context.judges, word) {
            terminal::say(&format!("{}/{} {}", page.judge.name, page.id, page.address));
        } else if let Some(judge) = address::judge_at(&context.judges, word) {
            let name = &judge.name;
            let address = &judge.address;
            return Err(format!(
                "{word} does not give a problem's id; name it as {name}/ID, or as {address}ID"
            ));
        } else if word.contains("://") {
            let names: Vec<&str> = context.judges.iter().map(|judge| judge.name.as_str()).collect();
            return Err(format!("unknown judge in {word}; the judges are: {}", names.join(" ")));
        }
        Ok(Exit::Done)
    }
}
