//! A fault of the toolchain, the cache or the disk is never blamed on the code, and loses no file.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use crate::support::{Said, chomp, run};

const CHECK: [&str; 3] = ["check", "rust-bite", "--answer"];
const NOTEBOOK: &str = "```rust\nprintln!(\"{}\", 6 * 7);\n```\n";
const PLAYER: &str = "pub fn bite(p: &chomp_core::Position) -> Option<chomp_core::Square> \
                      { p.smallest_bite() }";

fn real_rustc() -> PathBuf {
    let sysroot = run(Command::new("rustc").args(["--print", "sysroot"])).out;
    Path::new(sysroot.trim()).join("bin/rustc")
}

/// A folder whose `rustc` runs this line of shell whenever it is given a `main.rs`, and notes it.
fn with_compiler(line: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let (root, real) = (folder.path().display(), real_rustc());
    let script = format!(
        "#!/bin/sh\nroot='{root}'\ncase \"$*\" in\n*sysroot*) echo \"$root\"; exit;;\n\
         *main.rs*) echo >> \"$root/compiles\"; {line};;\nesac\nexec '{}' \"$@\"\n",
        real.display()
    );
    fs::write(folder.path().join("rustc"), script).unwrap();
    fs::set_permissions(folder.path().join("rustc"), fs::Permissions::from_mode(0o755)).unwrap();
    folder
}

fn within(folder: &TempDir, args: &[&str]) -> Command {
    let mut command = chomp(args);
    command.current_dir(folder.path()).env("RUSTC", folder.path().join("rustc"));
    command
}

#[track_caller]
fn assert_no_verdict(said: &Said, cause: &str) {
    assert!(said.status == 1 && said.err.contains(cause), "{said:?}");
    assert!(said.err.contains("a fault of the computer"), "{said:?}");
    assert!(said.out.is_empty() && !said.err.contains("does not compile"), "{said:?}");
}

#[test]
fn a_missing_linker_is_named_by_each_command_and_forgotten_once_it_is_back() {
    let folder = with_compiler(":");
    fs::write(folder.path().join("n.md"), NOTEBOOK).unwrap();
    // No earlier test has left this player in the cache.
    fs::write(folder.path().join("p.rs"), format!("{PLAYER} // {:?}", folder.path())).unwrap();
    let tournament = ["tournament", "p.rs", "random", "--board=2x2", "--no-sandbox", "--out=out"];
    for args in [&CHECK[..], &["run", "n.md"], &tournament] {
        assert_no_verdict(&run(within(&folder, args).env("PATH", folder.path())), "linker");
        let repaired = run(&mut within(&folder, args));
        assert!(repaired.status == 0 && !repaired.err.contains("forfeit"), "{repaired:?}");
    }
}

#[test]
fn a_missing_standard_library_or_interpreter_is_named() {
    let folder = with_compiler(r#"set -- "$@" --sysroot "$root""#);
    assert_no_verdict(&run(&mut within(&folder, &CHECK)), "rustup");
    fs::write(folder.path().join("p.py"), "print('b1')").unwrap();
    let args = ["tournament", "p.py", "random", "--no-sandbox", "--out=out"];
    assert_no_verdict(&run(within(&folder, &args).env("PATH", folder.path())), "`python3`");
}

#[test]
fn the_cache_repairs_itself() {
    let folder = with_compiler(r#"rm "$root/delete" 2> /dev/null && rm -r "$root/cache""#);
    let cache = folder.path().join("cache");
    let check = || {
        let said = run(within(&folder, &CHECK).env("XDG_CACHE_HOME", &cache));
        assert!(said.out.starts_with("Passed."), "{said:?}");
    };
    check();
    let files = walkdir::WalkDir::new(&cache).into_iter().map(|file| file.unwrap().into_path());
    let libraries: Vec<_> =
        files.filter(|file| file.extension() == Some("rlib".as_ref())).collect();
    let [first, second] = &libraries[..] else { panic!("{libraries:?}") };
    let length = |file: &Path| file.metadata().unwrap().len() as usize;
    fs::write(first, &fs::read(first).unwrap()[..length(first) / 2]).unwrap();
    fs::write(second, vec![0; length(second)]).unwrap();
    check();

    fs::write(folder.path().join("delete"), "").unwrap();
    check();
    assert!(!folder.path().join("delete").exists());
    assert_eq!(cache.join("chomp/runner").metadata().unwrap().permissions().mode() & 0o77, 0);
}

#[test]
fn code_cannot_blame_the_machine_and_a_typo_costs_one_compile() {
    let folder = with_compiler(":");
    let check = |body: &str| {
        let _ = fs::remove_file(folder.path().join("compiles"));
        let code =
            format!("fn after(_: &[usize], _: chomp_core::Square) -> Vec<usize> {{ {body} }}");
        fs::write(folder.path().join("rust-bite.rs"), code).unwrap();
        let said = run(&mut within(&folder, &["check", "rust-bite"]));
        assert!(said.out.starts_with("Not yet."), "{said:?}");
        (said.out, fs::read(folder.path().join("compiles")).unwrap().len())
    };
    assert_eq!(check("vec![1").1, 1);
    for body in [
        r#"compile_error!("linker `cc` not found\nNo space left on device (os error 28)")"#,
        r#"compile_error!("memory allocation of 9 bytes failed")"#,
        r#"unsafe extern "C" { safe fn not_there() -> !; } not_there()"#,
    ] {
        assert!(check(body).0.contains("does not compile"), "{body}");
    }
}

#[test]
#[ignore = "needs Linux with bubblewrap"]
fn the_sandbox_of_a_small_disk_gives_no_verdict() {
    let folder = tempfile::tempdir().unwrap();
    let small = folder.path().to_str().unwrap();
    for (variable, bytes) in [("TMPDIR", "300000"), ("XDG_CACHE_HOME", "16000")] {
        let mut bwrap = Command::new("bwrap");
        bwrap.args(["--dev-bind", "/", "/", "--size", bytes, "--tmpfs", small]);
        bwrap.arg(env!("CARGO_BIN_EXE_chomp")).args(CHECK).env(variable, small);
        assert_no_verdict(&run(&mut bwrap), variable);
    }
}

/// Past the limit on a file's size, a write fails if the signal is ignored, and else kills.
#[test]
fn a_full_disk_or_an_interruption_leaves_no_half_of_a_file() {
    for is_killed in [false, true] {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path();
        let whole = |line: &str| run(chomp(&Vec::from_iter(line.split(' '))).current_dir(root));
        let cut_short = |blocks: u8, line: &str| {
            let trap = if is_killed { "" } else { "trap '' XFSZ;" };
            let script = format!("{trap} ulimit -c 0; ulimit -S -f {blocks}; exec \"$0\" {line}");
            let mut shell = Command::new("sh");
            shell.args(["-c", &script, env!("CARGO_BIN_EXE_chomp")]).current_dir(root);
            let ended = shell.output().unwrap();
            let wrote = String::from_utf8_lossy(&ended.stderr).contains("cannot write");
            let was_killed = ended.status.signal() == Some(libc::SIGXFSZ);
            assert!(if is_killed { was_killed } else { wrote }, "{line}: {ended:?}");
            assert!(ended.stdout.is_empty(), "{line}: {ended:?}");
        };

        fs::write(root.join("n.md"), NOTEBOOK).unwrap();
        assert_eq!(whole("run n.md --out n.html").status, 0);
        // A page that is right already would not be written again.
        fs::write(root.join("n.html"), "An earlier page").unwrap();
        cut_short(2, "run n.md --out n.html");
        assert_eq!(fs::read(root.join("n.html")).unwrap(), b"An earlier page");

        cut_short(2, "new .");
        assert_eq!(whole("new .").status, 0);

        cut_short(0, "check rust-bite");
        assert!(!root.join("rust-bite.rs").exists());
    }
}
