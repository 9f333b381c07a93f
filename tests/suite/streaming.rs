//! Pipes, terminals and signals.

use crate::shell::*;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};

/// A 15-puzzle that takes far longer than any test.
pub const HARD: &str = "15 14 13 12 11 10 9 8 7 6 5 4 3 2 1 0\n";
const EASY: &str = "1 4 2 3 0 5 6 7 8\n";

fn start(mut command: Command) -> Child {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

#[test]
fn each_answer_comes_before_the_next_board_is_typed() {
    for threads in [1, 2] {
        let mut child = start(bash(&format!("timeout 60 curling --threads {threads}")));
        let (mut stdin, mut answers) =
            (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
        for (typed, answer) in
            [("2 1\n2 3\n", "1"), ("4 1\r\n2 0 1 3\r\n\n2 2\n2", "2"), (" 0\n0 3\n", "-1")]
        {
            stdin.write_all(typed.as_bytes()).unwrap();
            assert_eq!(answers.next().unwrap().unwrap(), answer);
        }
        drop(stdin);
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn at_a_terminal_the_closing_mark_ends_the_run() {
    let mut child = start(at_terminal("timeout --foreground 60 unicycle"));
    let mut keyboard = child.stdin.take().unwrap();
    keyboard.write_all(b"1 2\nST\n0 0\n").unwrap();
    let ended = child.wait_with_output().unwrap();
    assert!(ended.status.success() && String::from_utf8_lossy(&ended.stdout).contains("14 sec"));
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    for script in
        ["yes $'2 1\\n2 3' 2>/dev/null | curling", "true | curling generate --cases 1000000000"]
    {
        let statuses =
            output(&format!("{script} | head -n 1 >/dev/null; echo ${{PIPESTATUS[1]}}"), "");
        assert_eq!(statuses, "0\n");
    }
}

#[test]
fn answers_outlast_the_reader_of_statistics() {
    let answers = output(
        "{ curling --stats 2>&1 >&3 | head -n 1 >/dev/null; } 3>&1",
        "2 1\n2 3\n".repeat(9000),
    );
    assert_eq!(answers.lines().count(), 9000);
}

#[test]
fn a_full_disk_is_an_error() {
    for script in [
        "curling",
        "curling --show",
        "curling generate",
        "curling compare",
        "curling compare --format csv",
        "curling compare --html",
    ] {
        let redirect = if script.ends_with("--html") { "" } else { ">" };
        let ran = run(&format!("{script} {redirect}/dev/full"), "2 1\n2 3\n");
        assert!(ran.status == 1 && ran.err.contains("No space left"), "{script}: {ran:?}");
    }
}

#[test]
fn many_cases_run_in_flat_memory() {
    // Were they all held, a million boards would not fit under this cap.
    let script = "yes $'3 3\\n200\\n010\\n003' | head -n 4000000 | (ulimit -d 60000; curling --threads 2) | uniq -c";
    assert_eq!(output(script, "").trim(), "1000000 -1");
}

#[test]
fn ctrl_c_keeps_the_answers_already_found() {
    let mut child = start(bash("exec tiles --threads 1 --no-heuristic"));
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all([EASY, HARD, EASY].concat().as_bytes()).unwrap();
    let (mut stdout, mut answers) = (BufReader::new(child.stdout.take().unwrap()), String::new());
    stdout.read_line(&mut answers).unwrap();
    output(&format!("kill -INT {}", child.id()), "");
    stdout.read_to_string(&mut answers).unwrap();
    assert_eq!(
        (child.wait().unwrap().code(), answers.as_str()),
        (Some(3), "2\nstopped: cancelled\n")
    );
}

#[test]
fn a_long_search_shows_progress_only_at_a_terminal() {
    let script = format!("echo {} | tiles --no-heuristic --timeout 2s", HARD.trim());
    let seen = at_terminal(&script).output().unwrap().stdout;
    assert!(String::from_utf8_lossy(&seen).contains("case 1: 1 s, "));
    assert_eq!(run(&script, "").err, "");
}
