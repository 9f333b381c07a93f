//! The completion scripts, tried by pressing Tab in real shells.

use crate::shell::*;
use std::fs;

/// What is typed, and the arguments that the command then gets.
const LINES: [(&str, &str); 15] = [
    ("curling gen\t", "generate"),
    ("curling --max-thr\t", "--max-throws"),
    ("curling --vers\t", "--version"),
    ("curling --strategy ida\t", "--strategy idastar"),
    ("curling boa\t", "boards.in"),
    ("curling boards.in --sho\t", "boards.in --show"),
    ("curling --show boards.in mor\t", "--show boards.in more.in"),
    ("curling compare --per\t", "compare --per-case"),
    ("curling compare --format mark\t", "compare --format markdown"),
    ("curling compare boards.in mor\t", "compare boards.in more.in"),
    ("curling compare boards.in --bud\t", "compare boards.in --budget"),
    ("curling generate --dens\t", "generate --density"),
    ("curling generate --sho\t", "generate --sho"),
    ("curling completions zs\t", "completions zsh"),
    ("unicycle compare --colo\t", "compare --colors"),
];

/// Types the lines into `shell`, after `setup`, with commands that only note their arguments.
fn assert_completes(shell: &str, setup: &str) {
    let folder = tempfile::tempdir().unwrap();
    for file in ["boards.in", "more.in"] {
        fs::write(folder.path().join(file), "").unwrap();
    }
    let mut keys = format!("cd '{}'\n{setup}\n", folder.path().display());
    keys += "curling() { echo \"$*\" >>ran; }; unicycle() { curling \"$@\"; }\n";
    keys.extend(LINES.map(|(typed, _)| format!("{typed}\n")));
    let script = format!("HISTFILE= INPUTRC=/dev/null timeout 60 script -qec '{shell}' /dev/null");
    let screen = output(&script, keys + "exit\n");
    let ran = read(folder.path().join("ran"));
    // Zsh adds `=` to an option that takes a value.
    let ran: Vec<_> = ran.lines().map(|line| line.trim_end_matches('=')).collect();
    assert_eq!(ran, LINES.map(|(_, completed)| completed), "{screen}");
}

#[test]
fn bash_completes() {
    assert_completes(
        "bash --norc",
        r#"for c in curling unicycle; do eval "$($c completions bash)"; done"#,
    );
}

#[test]
#[ignore = "needs zsh"]
fn zsh_completes_from_a_sourced_script() {
    let setup = "autoload compinit; compinit -u -D; for c in curling unicycle; source <($c completions zsh)";
    assert_completes("zsh -f", setup);
}

#[test]
#[ignore = "needs zsh"]
fn zsh_completes_from_an_installed_script() {
    let setup = "for c in curling unicycle; $c completions zsh >_$c\nfpath+=$PWD; autoload compinit; compinit -u -D";
    assert_completes("zsh -f", setup);
}
