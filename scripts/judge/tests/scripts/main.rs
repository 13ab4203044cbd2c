//! Drives the real scripts in throwaway workspaces. The modules mirror the verbs.

mod bridge;
mod building;
mod checkers;
mod compete;
mod import;
mod listen;
mod new;
mod paste;
mod processes;
mod reported;
mod run;
mod sandbox;
mod solutions;
mod stress;
mod test;
mod verdicts;
