//! Threads, back-pressure, crowding and panics, mostly through `examples/scripted.rs`.
//!
//! `timeout` turns a hang into a failure.

use crate::shell::*;
use crate::streaming::start;
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};
use std::io::{BufRead, BufReader, Write};

const SCRIPTED: &str = "timeout -s KILL 60 scripted";
/// A run has no more threads than one for each this many MiB of its limit, but may have two.
const MIB_PER_THREAD: u32 = 128;

/// Cases that are answered only if all of them run at once.
fn meeting(threads: u32) -> String {
    format!("meet {threads}\n").repeat(threads as usize)
}

#[test]
fn every_mix_of_threads_limits_cases_and_output_is_answered_in_order() {
    let mut rng = TestRng::from_seed(RngAlgorithm::ChaCha, &[9; 32]);
    let mut below = |count: u32| rng.next_u32() % count;
    for (round, threads) in (1..=32).chain([1, 2, 2].repeat(6)).enumerate() {
        let mib = if threads > 2 { threads * MIB_PER_THREAD } else { 2 << below(8) };
        let mut input = meeting(threads);
        for _ in 0..below(1500) {
            input += &match below(300) {
                0 => format!("sleep {}\n", below(60)),
                1 => format!("table {}\n", mib / 2 + below(mib / 4 + 1).min(mib / 2 - 1)),
                2 => format!("own {}\n", below(mib / 2)),
                _ => format!("walk {}\n", below(20)),
            };
        }
        let mode = ["--json", "", "--show"][round % 3];
        if mode == "--json" {
            // More output than may wait, behind a slow case.
            input += &format!("sleep 200\n{}", "walk 100\n".repeat(mib as usize / 2));
        }
        let reader = ["cat", "(sleep 0.2; cat)", "dd bs=512 status=none"][below(3) as usize];
        let answers = match mode {
            "--json" => "cut -d, -f3 | cut -d: -f2",
            _ => "grep -xE '[0-9]+|stopped.*'",
        };
        let script = format!(
            "set -o pipefail; {SCRIPTED} {mode} --threads {threads} --max-memory {mib}MiB \
             | {reader} | {answers}"
        );
        let expected = input.lines().map(|line| line.split_once(' ').unwrap().1);
        assert!(output(&script, &input).lines().eq(expected), "round {round}: {script}");
    }
}

#[test]
fn much_output_under_a_tight_limit_is_all_printed() {
    let boards = output("unicycle generate --cases 3000", "");
    for limit in ["2MiB", "16MiB"] {
        let script = format!("timeout -s KILL 60 unicycle --show --threads 2 --max-memory {limit}");
        assert_eq!(output(&format!("{script} | grep -c ^Case"), &boards), "3000\n");
    }
}

#[test]
fn a_hard_case_holds_up_no_easy_ones() {
    let input = format!("meet 2\n{}meet 2\n", "walk 1\n".repeat(3000));
    assert_eq!(output(&format!("{SCRIPTED} --threads 2"), input).lines().count(), 3002);
}

#[test]
fn answers_that_wait_for_a_hard_case_take_little_memory() {
    let input = format!("sleep 1500\n{}", "walk 500\n".repeat(400));
    let ran = run(&format!("{SCRIPTED} --json --threads 2 --max-memory 256MiB | wc -l"), input);
    assert!(ran.out == "401\n" && ran.peak_mib < 64, "{ran:?}");
}

#[test]
fn a_thread_that_the_system_refuses_is_done_without() {
    // There is room for three of these stacks.
    let script = format!("ulimit -d 3500000; RUST_MIN_STACK=1000000000 {SCRIPTED} --threads 8");
    assert_eq!(output(&script, "sleep 50\n".repeat(8)), "50\n".repeat(8));
}

#[test]
fn a_case_that_fits_alone_is_answered_on_any_number_of_threads() {
    for threads in [2, 6, 32] {
        let mib = threads * MIB_PER_THREAD;
        let most = mib - 8;
        let input = meeting(threads) + &format!("table {most}\nown {most}\n").repeat(4);
        let script = format!("{SCRIPTED} --tell-reruns --threads {threads} --max-memory {mib}MiB");
        let ran = run(&script, input);
        assert!(ran.status == 0 && ran.out.ends_with(&format!("{most}\n").repeat(8)), "{ran:?}");
        assert!((1..=8).contains(&ran.err.lines().count()), "{ran:?}");
    }
}

#[test]
fn a_search_with_no_crowd_is_not_run_again() {
    let script = format!("{SCRIPTED} --tell-reruns --threads 4 --max-memory 512MiB");
    assert_eq!(output(&script, "own 400\n"), "400\n");

    // Nor when several workers are idle, and one of them has owned much before.
    let mut child = start(bash(&script));
    let (mut stdin, mut answers) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for typed in [&meeting(4), "own 400\n", "table 400\n", "own 400\n"].repeat(3) {
        stdin.write_all(typed.as_bytes()).unwrap();
        for line in typed.lines() {
            assert_eq!(answers.next().unwrap().unwrap(), line.split_once(' ').unwrap().1);
        }
        // A worker is idle a moment after its answer is ready.
        std::thread::sleep(std::time::Duration::from_millis(50));
    }
    drop(stdin);
    assert_eq!(String::from_utf8_lossy(&child.wait_with_output().unwrap().stderr), "");
}

#[test]
fn a_panic_ends_the_run_with_its_message_after_the_answers_before_it() {
    for (threads, word) in [(1, "panic"), (4, "panic"), (1, "misread"), (4, "misread")] {
        let input = format!("sleep 100\nwalk 2\n{word} 0\n{}", "walk 3\n".repeat(9000));
        let ran = run(&format!("RUST_BACKTRACE=0 {SCRIPTED} --threads {threads} 2>&1"), input);
        assert!(
            ran.status == 101
                && ran.out.starts_with("100\n2\nerror: panicked at tests/examples/scripted.rs:")
                && ran.out.ends_with("\ntold to panic\n"),
            "{ran:?}"
        );
    }
}
