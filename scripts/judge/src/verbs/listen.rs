//! `scripts/import --listen`: takes problems from Competitive Companion until it is interrupted.

use super::{Exit, Workspace};
use crate::error::{At, Result};
use crate::http::{self, Refusal};
use crate::json::Json;
use crate::report::terminal;
use crate::scratch::Scratch;
use crate::{sys, waiting};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::process::{Command, Stdio};

/// Two of the ports that the extension posts to. Another tool may hold the first.
const PORTS: [u16; 2] = [27121, 10043];

pub fn main(workspace: &Workspace) -> Result<Exit> {
    let ports = workspace.call.number("port")?.map_or(PORTS.to_vec(), |port| vec![port]);
    let addresses: Vec<_> = ports.iter().map(|&port| (Ipv4Addr::LOCALHOST, port).into()).collect();
    let listener = TcpListener::bind(&addresses[..]).map_err(|error| {
        format!("cannot listen on port {ports:?}: {error}; stop what holds it, or give --port")
    })?;
    let address = listener.local_addr().at("the socket")?;
    terminal::say(&format!(
        "Listening on {address}. Click Competitive Companion on a problem's page; Ctrl-C stops."
    ));
    let scratch = workspace.scratch;
    std::thread::scope(|scope| {
        while !sys::interrupted() {
            if waiting::is_ready(&listener) {
                // A thread for each, so that a stalled request holds up no other.
                if let Ok((stream, _)) = listener.accept() {
                    let _ = std::thread::Builder::new()
                        .spawn_scoped(scope, move || serve(&stream, scratch));
                }
            }
        }
    });
    Ok(Exit::Done)
}

fn serve(stream: &TcpStream, scratch: &Scratch) {
    match http::read_json_post(stream).and_then(|body| import(&body, scratch)) {
        Ok(()) => http::respond(stream, "200 OK", "imported"),
        Err(_) if sys::interrupted() => {}
        Err(Refusal { status, cause }) => {
            terminal::warn(&format!("refused a request: {cause}"));
            http::respond(stream, status, &cause);
        }
    }
}

/// Hands the problem to `scripts/import`, which is what knows each judge's addresses.
fn import(body: &[u8], scratch: &Scratch) -> std::result::Result<(), Refusal> {
    let refusal = |cause: String| Refusal { status: "400 Bad Request", cause };
    let json = Json::parse(&String::from_utf8_lossy(body))
        .map_err(|cause| refusal(format!("its JSON cannot be read: {cause}")))?;
    let address = json
        .get("url")
        .text()
        .filter(|url| url.starts_with("https://") || url.starts_with("http://"));
    let address =
        address.ok_or_else(|| refusal("it has no problem's address in `url`".to_string()))?;
    let file = scratch.temporary();
    std::fs::write(&file.0, body).at(&file.0).map_err(refusal)?;
    let mut command = Command::new(scratch.root.join("scripts/import"));
    command.args([address, "-"]).stdin(std::fs::File::open(&file.0).at(&file.0).map_err(refusal)?);
    let output = command.stdout(Stdio::inherit()).output().at("scripts/import").map_err(refusal)?;
    let messages = String::from_utf8_lossy(&output.stderr);
    if !output.status.success() {
        return Err(refusal(messages.trim().trim_start_matches("error: ").to_string()));
    }
    messages.lines().for_each(|line| terminal::warn(line.trim_start_matches("warning: ")));
    Ok(())
}
