//! Pipes, terminals and signals.

use crate::shell::*;
use std::io::{BufRead, BufReader, Read, Write};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus, Stdio};

/// A 15-puzzle that takes far longer than any test.
pub const HARD: &str = "15 14 13 12 11 10 9 8 7 6 5 4 3 2 1 0\n";
const SIGINT: i32 = 2;
const EASY: &str = "1 4 2 3 0 5 6 7 8\n";

pub fn start(mut command: Command) -> Child {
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

/// Starts a script as a terminal does: in a process group of its own, and with Ctrl-C heeded even
/// if these tests run in the background.
fn start_in_foreground(script: &str) -> Child {
    let mut command = bash(r#"exec env --default-signal=INT bash -c "$0""#);
    command.arg(script).process_group(0);
    start(command)
}

fn press_ctrl_c(child: &Child) {
    output(&format!("kill -INT -- -{}", child.id()), "");
}

/// Types the cases, and presses Ctrl-C after the first answer. The keyboard stays open.
fn interrupt(script: &str, typed: &str) -> (ExitStatus, String, String) {
    let mut child = start_in_foreground(script);
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all(typed.as_bytes()).unwrap();
    let (mut stdout, mut answers) = (BufReader::new(child.stdout.take().unwrap()), String::new());
    stdout.read_line(&mut answers).unwrap();
    press_ctrl_c(&child);
    stdout.read_to_string(&mut answers).unwrap();
    let ended = child.wait_with_output().unwrap();
    (ended.status, answers, String::from_utf8(ended.stderr).unwrap())
}

#[test]
fn ctrl_c_keeps_the_answers_already_found_and_stops_a_script() {
    let script = "tiles --threads 1 --no-heuristic; echo carried on";
    let (status, answers, said) = interrupt(script, &[EASY, HARD, EASY].concat());
    assert_eq!((status.signal(), answers.as_str()), (Some(SIGINT), "2\nstopped: cancelled\n"));
    assert!(said.starts_with("case 2 stopped: cancelled; try ") && said.ends_with("interrupted\n"));
}

#[test]
fn ctrl_c_ends_a_wait_for_input() {
    let (status, answers, said) = interrupt("exec tiles", EASY);
    assert_eq!((status.signal(), &*answers, &*said), (Some(SIGINT), "2\n", "interrupted\n"));
}

#[test]
fn an_ignored_ctrl_c_stays_ignored() {
    let script = "trap '' INT; exec scripted <<<$'walk 1\\nsleep 1000'";
    let (status, answers, _) = interrupt(script, "");
    assert_eq!((status.code(), answers.as_str()), (Some(0), "1\n1000\n"));
}

#[test]
fn ctrl_c_ends_a_comparison_after_its_table() {
    let mut child = start_in_foreground("exec scripted compare --strategies astar --budget 60s");
    child.stdin.take().unwrap().write_all(b"meet 2\n").unwrap();
    // Its second thread, which shows progress, starts with the searches.
    let threads = || std::fs::read_dir(format!("/proc/{}/task", child.id())).unwrap().count();
    while threads() < 2 {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    press_ctrl_c(&child);
    let ended = child.wait_with_output().unwrap();
    assert!(ended.status.signal() == Some(SIGINT) && ended.stdout.starts_with(b"strategy"));
}

#[test]
fn a_long_search_shows_progress_only_at_a_terminal() {
    let script = format!("echo {} | tiles --no-heuristic --timeout 2s", HARD.trim());
    let seen = at_terminal(&script).output().unwrap().stdout;
    assert!(String::from_utf8_lossy(&seen).contains("case 1: 1 s, "));
    let said = run(&script, "").err;
    assert!(
        said.starts_with("case 1 stopped: time limit; try a longer --timeout;")
            && said.lines().count() == 1
    );
}
