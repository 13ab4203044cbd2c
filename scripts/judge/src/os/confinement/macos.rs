//! `sandbox-exec`, with a profile that denies whatever it does not name.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;

pub const LOCALE: &str = "en_US.UTF-8";
const SYSTEM: &str = "/bin /usr/bin /usr/lib /usr/libexec /usr/share /System/Library \
    /System/Cryptexes /System/Volumes/Preboot/Cryptexes /Library/Apple /Library/Developer \
    /Library/Frameworks /Library/Java /Library/Preferences/com.apple.dt.Xcode.plist \
    /Applications/Xcode.app /private/var/select /private/var/db/dyld /private/var/db/timezone \
    /private/var/db/xcode_select_link /private/etc/ssl/openssl.cnf /opt/homebrew/Cellar \
    /opt/homebrew/etc/openssl@3/openssl.cnf /opt/homebrew/etc/php /opt/homebrew/lib \
    /usr/local/Cellar /usr/local/etc/openssl@3/openssl.cnf /usr/local/etc/php /usr/local/include \
    /usr/local/lib /nix/store /dev/urandom /dev/random /dev/zero";
const PROFILE: &str = r#"(version 1)
(deny default)
(allow process-fork process-exec sysctl-read file-read-metadata)
(deny sysctl-read (sysctl-name-prefix "kern.proc"))
(allow signal process-info* (target same-sandbox))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))
(allow file-read* (literal "/"))
(allow file-read* file-write-data (literal "/dev/null") (subpath "/dev/fd"))
(allow file-read* file-write* file-map-executable (subpath (param "FOLDER")))
(deny file-write-create (vnode-type SYMLINK))
(deny syscall-unix (syscall-number SYS_setsid SYS_setpgid))
"#;

pub fn readable() -> Vec<PathBuf> {
    SYSTEM.split(' ').map(PathBuf::from).collect()
}

pub fn command(program: &OsStr, readable: &[PathBuf], folder: &Path) -> Command {
    let mut command = Command::new("/usr/bin/sandbox-exec");
    let mut profile = PROFILE.to_string();
    command.arg("-D").arg(parameter("FOLDER", folder));
    for (number, path) in readable.iter().enumerate() {
        let name = format!("READABLE_{number}");
        profile +=
            &format!("(allow file-read* file-map-executable (subpath (param \"{name}\")))\n");
        command.arg("-D").arg(parameter(&name, path));
    }
    command.args(["-p", &profile, "--"]).arg(program);
    command
}

/// A parameter needs no quoting. The sandbox compares paths with their symbolic links resolved.
fn parameter(name: &str, path: &Path) -> OsString {
    let mut word = OsString::from(format!("{name}="));
    word.push(path.canonicalize().unwrap_or(path.into()));
    word
}
