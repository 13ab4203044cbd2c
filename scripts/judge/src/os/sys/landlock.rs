//! Landlock, with which a process gives up all files but those that it names. See landlock(7).

use super::os::syscall;
use super::{c_int, c_long};
use std::fs::File;
use std::io;
use std::os::fd::{AsFd, AsRawFd, FromRawFd, OwnedFd};
use std::os::unix::fs::OpenOptionsExt;
use std::path::Path;

const CREATE_RULESET: c_long = 444;
const ADD_RULE: c_long = 445;
const RESTRICT_SELF: c_long = 446;
const ASK_VERSION: c_long = 1;
const PATH_BENEATH: c_long = 1;
const NONE: c_long = 0;
const O_PATH: c_int = 0o10000000;

const EXECUTE: u64 = 1 << 0;
const WRITE_FILE: u64 = 1 << 1;
const READ_FILE: u64 = 1 << 2;
const READ_FOLDER: u64 = 1 << 3;
const REMOVE: u64 = 1 << 4 | 1 << 5;
const MAKE_FOLDER: u64 = 1 << 7;
const MAKE_FILE: u64 = 1 << 8;
const MOVE: u64 = 1 << 13;
const TRUNCATE: u64 = 1 << 14;
/// The rights that a rule on a single file may have.
const OF_A_FILE: u64 = EXECUTE | WRITE_FILE | READ_FILE | TRUNCATE;
const SCOPE_SIGNALS: u64 = 1 << 1;

pub const READ: u64 = EXECUTE | READ_FILE | READ_FOLDER;
/// It makes no symbolic link, device or named pipe, which the harness might open later.
pub const WRITE: u64 = READ | WRITE_FILE | REMOVE | MAKE_FOLDER | MAKE_FILE | MOVE | TRUNCATE;

#[repr(C)]
struct Handled {
    files: u64,
    network: u64,
    scopes: u64,
}

#[repr(C, packed)]
struct Rule {
    rights: u64,
    fd: c_int,
}

fn checked(result: c_long) -> io::Result<c_long> {
    if result < 0 {
        return Err(io::Error::last_os_error());
    }
    Ok(result)
}

pub struct Ruleset {
    fd: OwnedFd,
    /// The rights that this kernel knows.
    known: u64,
    /// Whether this kernel keeps the process from signalling any but its own descendants.
    pub scopes_signals: bool,
}

impl Ruleset {
    /// One that allows nothing.
    pub fn new() -> io::Result<Ruleset> {
        let version = checked(unsafe { syscall(CREATE_RULESET, NONE, NONE, ASK_VERSION) })?;
        let known = match version {
            1 => MOVE - 1,
            2 => TRUNCATE - 1,
            _ => 2 * TRUNCATE - 1,
        };
        let scopes_signals = version >= 6;
        let scopes = if scopes_signals { SCOPE_SIGNALS } else { 0 };
        let handled = Handled { files: known, network: 0, scopes };
        let fd = checked(unsafe { syscall(CREATE_RULESET, &handled, size_of::<Handled>(), NONE) })?;
        Ok(Ruleset { fd: unsafe { OwnedFd::from_raw_fd(fd as c_int) }, known, scopes_signals })
    }

    /// Allows a file, or all that is under a folder. What cannot be opened stays forbidden.
    pub fn allow(&self, path: impl AsRef<Path>, rights: u64) {
        if let Ok(file) = File::options().read(true).custom_flags(O_PATH).open(path) {
            let is_folder = file.metadata().is_ok_and(|metadata| metadata.is_dir());
            self.add(file, if is_folder { rights } else { rights & OF_A_FILE });
        }
    }

    /// Lets `/dev/stdin` be opened, which counts as opening the file behind it.
    pub fn allow_stdin(&self) {
        self.add(io::stdin(), READ_FILE);
    }

    fn add(&self, file: impl AsFd, rights: u64) {
        let rule = Rule { rights: rights & self.known, fd: file.as_fd().as_raw_fd() };
        unsafe { syscall(ADD_RULE, c_long::from(self.fd.as_raw_fd()), PATH_BENEATH, &rule, NONE) };
    }

    /// Binds this thread, and whatever it starts, for good.
    pub fn enforce(self) -> io::Result<()> {
        checked(unsafe { syscall(RESTRICT_SELF, c_long::from(self.fd.as_raw_fd()), NONE) })
            .map(drop)
    }
}
