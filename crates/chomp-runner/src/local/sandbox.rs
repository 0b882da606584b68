//! Running under bubblewrap, with no network and no view of the user's files.

use std::io::ErrorKind;
use std::path::Path;
use std::process::Command;

/// The system's programs and libraries, which the linker and the loader need.
const SYSTEM: [&str; 7] =
    ["/usr", "/bin", "/lib", "/lib32", "/lib64", "/etc/alternatives", "/etc/ld.so.cache"];

/// Where the sandbox looks for programs.
pub(super) const PATH: &str = "/usr/local/bin:/usr/bin:/bin";

/// Whether this is among the system's files, which every sandbox shows.
pub(super) fn shows(file: &Path) -> bool {
    SYSTEM.iter().any(|folder| file.starts_with(folder))
}

/// The same command, seeing only the system, the `readable` folders and its working folder.
/// Compiling is confined too, since `include_str!` reads any file that the compiler can.
pub(super) fn around(command: &Command, work: &Path, readable: &[&Path], writes: bool) -> Command {
    let mut bwrap = Command::new("bwrap");
    bwrap.args(["--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL"]);
    bwrap.args(["--clearenv", "--setenv", "PATH", PATH]);
    bwrap.args(["--setenv", "TMPDIR"]).arg(work);
    for (name, value) in command.get_envs().filter_map(|(name, value)| Some((name, value?))) {
        bwrap.arg("--setenv").args([name, value]);
    }
    for folder in SYSTEM.iter().map(Path::new).chain(readable.iter().copied()) {
        bwrap.arg("--ro-bind-try").args([folder, folder]);
    }
    bwrap.arg(if writes { "--bind" } else { "--ro-bind" }).args([work, work]);
    // A writable folder in memory would be a way round the memory cap.
    bwrap.args(["--proc", "/proc", "--dev", "/dev"]);
    bwrap.args(["--remount-ro", "/proc", "--remount-ro", "/dev", "--remount-ro", "/"]);
    bwrap.arg("--chdir").arg(work).arg("--").arg(command.get_program()).args(command.get_args());
    bwrap
}

/// Why the sandbox does not start here and what to do about it, or `None` if it starts.
pub fn sandbox_problem() -> Option<String> {
    if !cfg!(target_os = "linux") {
        return Some("the sandbox is bubblewrap, which runs only on Linux".into());
    }
    let said = match around(&Command::new("true"), Path::new("/usr"), &[], false).output() {
        Ok(ran) if ran.status.success() => return None,
        Ok(ran) => String::from_utf8_lossy(&ran.stderr).trim().to_owned(),
        Err(why) if why.kind() == ErrorKind::NotFound => {
            let remedy = "install it, as with `sudo apt install bubblewrap`";
            return Some(format!("bubblewrap (`bwrap`) is not installed; {remedy}"));
        }
        Err(why) => why.to_string(),
    };
    // These are the two steps at which AppArmor stops it (containers/bubblewrap issue 632).
    let is_apparmor = ["setting up uid map", "RTM_NEWADDR"].iter().any(|step| said.contains(step));
    Some(format!(
        "bubblewrap does not work here: {said}{}",
        if is_apparmor { APPARMOR } else { "" }
    ))
}

const APPARMOR: &str = "
On Ubuntu 24.04, AppArmor stops bubblewrap until an administrator allows it:
  sudo apt install apparmor-profiles
  sudo cp /usr/share/apparmor/extra-profiles/bwrap-userns-restrict /etc/apparmor.d/
  sudo apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict";
