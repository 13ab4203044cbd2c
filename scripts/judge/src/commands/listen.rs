//! `scripts/import --listen`: takes problems from Competitive Companion until it is interrupted.

use super::{Arguments, Exit, Verb};
use crate::error::Result;
use crate::import::companion;
use crate::providers::Statements;
use crate::scaffold;
use crate::workspace::context::Context;

pub struct Options {
    port: Option<u16>,
}

impl Verb for Options {
    fn parse(words: &mut Arguments) -> Result<Options> {
        Ok(Options { port: words.number("port")? })
    }

    fn run(self, context: &Context) -> Result<Exit> {
        let listener = companion::bind(self.port)?;
        companion::serve_all(&listener, context, &|addition| {
            scaffold::add_imported(context, addition, &mut Statements::new(context))
        });
        Ok(Exit::Done)
    }
}
