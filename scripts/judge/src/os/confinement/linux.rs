//! The harness starts itself again, confines that process, and has it become the program. Doing so
//! between `fork` and `exec` would cost std's fast `posix_spawn` path.

use crate::os::sys::landlock::{Ruleset, READ, WRITE};
use crate::os::sys::{self, seccomp};
use std::convert::Infallible;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

/// Takes `READABLE ... -- PROGRAM ARGUMENT ...`, and leaves the working folder writable.
pub const VERB: &str = "confine";
pub const LOCALE: &str = "C.UTF-8";
/// The shell's code for a command that it cannot start.
const CANNOT_START: u8 = 126;
/// Not all of `/usr` or `/etc`: a workspace may be in `/usr/src`, and `/etc` holds keys.
const SYSTEM: &str = "/usr/bin /usr/lib /usr/lib64 /usr/libexec /usr/include /usr/share /bin /lib \
    /lib64 /usr/local/include /usr/local/lib /nix/store /etc/ld.so.cache /etc/ssl/openssl.cnf \
    /etc/crypto-policies /dev/urandom /dev/random /dev/zero";
/// How the names of the interpreters' settings in `/etc` begin.
const SETTINGS: [&str; 3] = ["java", "php", "python"];

pub fn readable() -> Vec<PathBuf> {
    let is_setting = |entry: &fs::DirEntry| {
        SETTINGS.iter().any(|start| entry.file_name().to_string_lossy().starts_with(start))
    };
    let settings = fs::read_dir("/etc").into_iter().flatten().flatten().filter(is_setting);
    let all = SYSTEM.split(' ').map(PathBuf::from).chain(settings.map(|entry| entry.path()));
    let mut real = Vec::from_iter(all.filter_map(|path| path.canonicalize().ok()));
    real.sort();
    real.dedup_by(|later, earlier| later.starts_with(earlier));
    real
}

pub fn command(program: &OsStr, readable: &[PathBuf], _folder: &Path) -> Command {
    // This name holds even after `cargo clean` or an upgrade has deleted the harness.
    let mut command = Command::new("/proc/self/exe");
    command.arg(VERB).args(readable).arg("--").arg(program);
    command
}

/// Returns only if it fails.
pub fn confine_and_exec(words: impl Iterator<Item = OsString>) -> ExitCode {
    let Err(cause) = try_confine_and_exec(words);
    eprintln!("{cause}");
    ExitCode::from(CANNOT_START)
}

fn try_confine_and_exec(mut words: impl Iterator<Item = OsString>) -> Result<Infallible, String> {
    let no_landlock = |error| format!("Landlock, of Linux 5.13 and later, does not work: {error}");
    let rules = Ruleset::new().map_err(no_landlock)?;
    for path in words.by_ref().take_while(|word| word != "--") {
        rules.allow(path, READ);
    }
    rules.allow("/proc/self", READ);
    rules.allow("/dev/null", WRITE);
    rules.allow(".", WRITE);
    rules.allow_stdin();
    let limit_signals = !rules.scopes_signals;
    sys::drop_privileges().and_then(|()| rules.enforce()).map_err(no_landlock)?;
    seccomp::enforce(limit_signals).map_err(|error| format!("seccomp does not work: {error}"))?;
    sys::close_inherited_files_on_exec();
    let program = words.next().unwrap_or_default();
    let error = Command::new(&program).args(words).exec();
    Err(format!("{}: {error}", program.display()))
}
