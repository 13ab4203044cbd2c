//! `scripts/import --listen`: takes problems from Competitive Companion until it is interrupted.

use super::{Context, Exit, Verb, Words};
use crate::error::{At, Result};
use crate::import::http::{self, Refusal};
use crate::os::{sys, waiting};
use crate::report::terminal;
use crate::text::data::clean_text;
use crate::workspace::statement::Statement;
use std::net::{Ipv4Addr, TcpListener, TcpStream};

/// Two of the ports that the extension posts to. Another tool may hold the first.
const PORTS: [u16; 2] = [27121, 10043];

pub struct Options {
    port: Option<u16>,
}

impl Verb for Options {
    fn parse(words: &mut Words) -> Result<Options> {
        Ok(Options { port: words.number("port")? })
    }

    fn run(self, context: &Context) -> Result<Exit> {
        let ports = self.port.map_or(PORTS.to_vec(), |port| vec![port]);
        let addresses: Vec<_> =
            ports.iter().map(|&port| (Ipv4Addr::LOCALHOST, port).into()).collect();
        let listener = TcpListener::bind(&addresses[..]).map_err(|error| {
            format!("cannot listen on port {ports:?}: {error}; stop what holds it, or give --port")
        })?;
        let address = listener.local_addr().at("the socket")?;
        terminal::say(&format!(
        "Listening on {address}. Click Competitive Companion on a problem's page; Ctrl-C stops."
    ));
        std::thread::scope(|scope| {
            while !sys::interrupted() {
                if waiting::is_ready(&listener) {
                    // A thread for each, so that a stalled request holds up no other.
                    if let Ok((stream, _)) = listener.accept() {
                        let _ = std::thread::Builder::new()
                            .spawn_scoped(scope, move || serve(&stream, context));
                    }
                }
            }
        });
        Ok(Exit::Done)
    }
}

fn serve(stream: &TcpStream, context: &Context) {
    let refusal = |cause: String| Refusal { status: "400 Bad Request", cause };
    match http::read_json_post(stream).and_then(|body| import(&body, context).map_err(refusal)) {
        Ok(()) => http::respond(stream, "200 OK", "imported"),
        Err(_) if sys::interrupted() => {}
        Err(Refusal { status, cause }) => {
            terminal::warn(&format!("refused a request: {cause}"));
            http::respond(stream, status, &cause);
        }
    }
}

fn import(body: &[u8], context: &Context) -> Result<()> {
    let statement = Statement::parse(&clean_text(body)?)?;
    let is_its = |judge: &&_| {
        statement
            .site
            .as_ref()
            .is_some_and(|site| crate::workspace::judge::Judge::is_at(judge, site))
    };
    let judge = context.judges.iter().find(is_its).ok_or("its `url` is no judge's")?;
    let id = statement.id.clone().filter(|id| id.bytes().all(|byte| byte.is_ascii_digit()));
    let id = id.ok_or("its `url` is no problem's address")?;
    super::import::add(judge, &id, &format!("{}{id}", judge.address), statement, &context.scratch)
}
