//! Drives the real scripts in throwaway workspaces. The modules mirror the verbs.

mod archive;
mod bridge;
mod building;
mod case;
mod checkers;
mod compete;
mod hints;
mod hunts;
mod import;
mod interactive;
mod library;
mod listen;
mod new;
mod packages;
mod paste;
mod processes;
mod released;
mod reported;
mod run;
mod sandbox;
mod solutions;
mod stress;
mod templates;
mod test;
mod verdicts;
mod watch;
