// Two teachers' computers, each with the program from its archive: Linux, and Windows under Wine.

import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { after } from "node:test";
import { ROOT } from "../browser/support/site.mjs";
import { folder } from "../system/checkout.mjs";

const LINUX = "x86_64-unknown-linux-gnu";
const WINDOWS = "x86_64-pc-windows-gnu";
/** `.ci/release` makes these builds. */
const BUILT = {
  [LINUX]: resolve(ROOT, process.env.CHOMP_LINUX_BUILD ?? "target/install/release"),
  [WINDOWS]: join(ROOT, "target/cross", WINDOWS, "release"),
};
const WINDOWS_RUST = join(ROOT, "target/tools/windows/Library");
const DOCUMENTS = "Mes cours d'été (Zoë)";

const source = (name) => join(ROOT, "tests/release", name);

/** Packs both archives as the release workflow does, checks their checksums, and returns their folder. */
export function packArchives() {
  const [programs, archives] = [folder("programs"), folder("archives")];
  for (const [target, built] of Object.entries(BUILT)) symlinkSync(built, join(programs, target));
  execFileSync("bash", [join(ROOT, "scripts/archives.sh"), programs, archives]);
  execFileSync("sha256sum", ["--check", "--strict", "SHA256SUMS"], { cwd: archives });
  return archives;
}

/** Unpacks the archive for `target` in `cwd`, and returns the folder that it held. */
function unpack(archives, target, cwd, [program, ...options]) {
  const archive = readdirSync(archives).find((name) => name.includes(target));
  mkdirSync(cwd, { recursive: true });
  execFileSync(program, [...options, join(archives, archive)], { cwd });
  return join(cwd, archive.replace(/\.(zip|tar\.gz)$/, ""));
}

/**
 * A computer starts `bin` `through` another program, in the environment `env`. `documents` is the
 * teacher's folder, which chomp knows as `shownAs`. It has no Rust until `installRust` is called, and
 * no linker until `installLinker` is.
 */
export function linux(archives) {
  const top = folder("linux");
  const [home, path, documents] = ["home", "bin", DOCUMENTS].map((name) => join(top, name));
  [home, path].forEach((made) => mkdirSync(made));
  const unpacked = unpack(archives, LINUX, documents, ["tar", "xzf"]);
  symlinkSync("/usr/bin/bwrap", join(path, "bwrap"));
  const env = { HOME: home, PATH: path };
  const sysroot = execFileSync("rustc", ["--print", "sysroot"], { encoding: "utf8" }).trim();
  return {
    // An empty folder hides the checkout.
    through: ["/usr/bin/bwrap", "--dev-bind", "/", "/", "--tmpfs", ROOT, "--die-with-parent"],
    bin: join(unpacked, "chomp"),
    env,
    installRust: () => (env.PATH += `:${sysroot}/bin`),
    installLinker: () => (env.PATH += ":/usr/bin"),
    documents,
    shownAs: documents,
    linker: /build-essential/,
    compilePlayer: (out) => execFileSync("cc", [source("player.c"), "-o", out]),
  };
}

/** Stands in for Visual Studio's linker and libraries, with the linker that Rust carries and MinGW's libraries. */
function makeLinker(folder) {
  mkdirSync(folder);
  copyFileSync(join(WINDOWS_RUST, "lib/rustlib/x86_64-pc-windows-msvc/bin/rust-lld.exe"), join(folder, "link.exe"));
  for (const name of ["kernel32", "ntdll", "userenv", "ws2_32", "dbghelp", "gcc", "msvcrt"]) {
    const file = `lib${name === "msvcrt" ? "ucrtbase" : name}.a`;
    const found = execFileSync("x86_64-w64-mingw32-gcc", [`-print-file-name=${file}`], { encoding: "utf8" });
    copyFileSync(found.trim(), join(folder, `${name}.lib`));
  }
  execFileSync("clang", ["--target=x86_64-pc-windows-msvc", "-c", source("startup.c")], { cwd: folder });
  execFileSync("x86_64-w64-mingw32-ar", ["rs", "msvcrt.lib", "startup.o"], { cwd: folder });
}

export function windows(archives) {
  const prefix = join(ROOT, "target/wine");
  const env = {
    PATH: "/usr/bin:/bin",
    HOME: dirname(prefix),
    LANG: "C.UTF-8",
    WINEPREFIX: prefix,
    WINEDEBUG: "-all",
    // Wine would offer to download its stand-ins for the first two, and add menus to the desktop.
    WINEDLLOVERRIDES: "mscoree,mshtml,winemenubuilder.exe=",
  };
  const quietly = (program, ...args) => execFileSync(program, args, { env, stdio: "ignore" });
  rmSync(prefix, { recursive: true, force: true });
  mkdirSync(prefix);
  // Started now, Wine's own processes hold no pipe of a later command open.
  quietly("wineserver", "--persistent");
  after(() => quietly("wineserver", "--kill"));
  quietly("wine", "wineboot", "--init");

  const compile = (...args) => execFileSync("x86_64-w64-mingw32-gcc", args);
  const library = join(prefix, "drive_c/windows/system32/bcryptprimitives.dll");
  if (!existsSync(library)) compile("-shared", source("random.c"), "-o", library);

  const documents = join(prefix, "drive_c", DOCUMENTS);
  const unpacked = unpack(archives, WINDOWS, documents, ["unzip", "-q"]);
  return {
    through: ["wine"],
    bin: join(unpacked, "chomp.exe"),
    env,
    documents,
    shownAs: `C:\\${DOCUMENTS}`,
    installRust: () => (env.WINEPATH = `Z:${WINDOWS_RUST}/bin`),
    installLinker() {
      makeLinker(join(prefix, "drive_c/linker"));
      env.WINEPATH += ";C:\\linker";
      // With these set, nothing searches for Visual Studio, which would hang under Wine.
      env.LIB = env.VCINSTALLDIR = env.VCToolsInstallDir = "C:\\linker";
    },
    linker: /Visual Studio/,
    compilePlayer: (out) => compile(source("player.c"), "-o", out),
    /** The names of the processes in this prefix, which are Linux's processes too. */
    processes() {
      const script = 'grep -lsxzF "WINEPREFIX=$0" /proc/[0-9]*/environ | sed s/environ/comm/ | xargs cat';
      return spawnSync("sh", ["-c", script, prefix], { encoding: "utf8" }).stdout;
    },
  };
}
