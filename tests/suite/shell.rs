use serde_json::Value;
use std::io::{Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use wait4::Wait4;

pub const OCTILE: &str = "octile --map fixtures/octile/island.map";

/// Each command, and a fixture for it that has at least two cases.
pub const PUZZLES: [(&str, &str); 5] = [
    ("curling", "fixtures/curling/straight-bent-and-impossible.in"),
    ("unicycle", "fixtures/unicycle/nothing-left-from-the-last-case.in"),
    ("tiles", "fixtures/tiles/solved-near-and-impossible.in"),
    (OCTILE, "fixtures/octile/corners-water-and-a-sealed-cell.in"),
    ("sokoban", "fixtures/sokoban/a-push-a-detour-and-a-corner.in"),
];

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

pub fn read(path: impl AsRef<Path>) -> String {
    let path = root().join(path);
    std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

/// Cargo builds a package's own commands for its tests, but not those of other packages.
pub static BUILT: LazyLock<PathBuf> = LazyLock::new(|| {
    let profile = if cfg!(debug_assertions) { "dev" } else { "release" };
    let args = ["build", "--quiet", "--lib", "--bins", "--examples", "--profile", profile];
    let mut cargo = Command::new(env!("CARGO"));
    // Some build scripts watch these, and would run again if they saw this package's.
    for (name, _) in
        std::env::vars().filter(|(name, _)| name.starts_with("CARGO_PKG") || name == "OUT_DIR")
    {
        cargo.env_remove(name);
    }
    assert!(cargo.args(args).current_dir(root()).status().unwrap().success());
    std::env::current_exe().unwrap().ancestors().nth(2).unwrap().to_owned()
});

pub fn bash(script: &str) -> Command {
    let path = format!("{0}:{0}/examples:{1}", BUILT.display(), std::env::var("PATH").unwrap());
    let mut bash = Command::new("bash");
    bash.args(["-c", script]).current_dir(root()).env("PATH", path).env("TERM", "xterm");
    bash.env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE").env_remove("CLICOLOR");
    bash
}

#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
    pub peak_mib: u64,
}

pub fn run(script: &str, input: impl AsRef<[u8]>) -> Ran {
    let [mut stdin, stdout, stderr] = [(); 3].map(|()| tempfile::tempfile().unwrap());
    stdin.write_all(input.as_ref()).and_then(|()| stdin.rewind()).unwrap();
    let mut command = bash(script);
    command.stdin(stdin).stdout(stdout.try_clone().unwrap()).stderr(stderr.try_clone().unwrap());
    let usage = command.spawn().and_then(|mut child| child.wait4()).unwrap();
    let [out, err] = [stdout, stderr].map(|mut file| {
        let mut text = String::new();
        file.rewind().and_then(|()| file.read_to_string(&mut text)).unwrap();
        text
    });
    let status = usage.status.code().unwrap_or_else(|| panic!("`{script}` was killed: {err}"));
    Ran { status, out, err, peak_mib: usage.rusage.maxrss >> 20 }
}

/// The output of a run that must succeed in silence.
#[track_caller]
pub fn output(script: &str, input: impl AsRef<[u8]>) -> String {
    let ran = run(script, input);
    assert_eq!((ran.status, ran.err.as_str()), (0, ""), "{script}");
    ran.out
}

pub fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Runs a command under a pseudo-terminal, with both streams merged.
pub fn at_terminal(script: &str) -> Command {
    let mut command = bash(r#"exec script -qec "$0" /dev/null"#);
    command.arg(script).env("SHELL", "/bin/bash");
    command
}
