//! `verify`, on programs that are our own commands with something broken around them.

use crate::shell::*;

/// Verifies a shell script. Unless the command says otherwise, it has time enough for a busy machine.
fn verify(command: &str, script: &str) -> Ran {
    let timeout = if command.contains("--timeout") { "" } else { "--timeout 30s" };
    let budget = if command.contains("--budget") { "" } else { "--budget 5m" };
    run(&format!("{command} --seed 1 {timeout} {budget} -- bash -c '{script}'"), "")
}

#[track_caller]
fn assert_fault(ran: &Ran, kind: &str) {
    assert!(ran.status == 5 && ran.err.starts_with(&format!("fault: {kind}")), "{ran:?}");
}

#[test]
fn a_right_program_passes_with_what_was_tried() {
    for puzzle in ["curling", "unicycle", "tiles", "sokoban", "maze"] {
        let ran = verify(&format!("{puzzle} verify --budget 2s"), puzzle);
        assert_eq!((ran.status, ran.out.as_str()), (0, ""), "{ran:?}");
        assert!(ran.err.starts_with("no fault found (--seed 1)\npassed: cases "), "{ran:?}");
    }
}

#[test]
fn the_rules_apply_and_both_sides_of_the_limit_on_throws_are_tried() {
    for (ours, theirs, answer) in [(10, 9, "10\n"), (10, 11, "11\n"), (4, 5, "5\n")] {
        let command = format!("curling verify --max-throws {ours}");
        let ran = verify(&command, &format!("curling --max-throws {theirs}"));
        assert_fault(&ran, "wrong answer");
        assert_eq!(output("curling --max-throws 99", &ran.out), answer);
    }
}

#[test]
fn a_seed_repeats_a_run() {
    let [first, second] = [(); 2].map(|()| verify("unicycle verify", "unicycle --turn-cost 2"));
    assert_fault(&first, "wrong answer");
    assert!(first.err.contains("Our solution of case 1:\n\nstart"), "{first:?}");
    assert_eq!((first.out, first.err), (second.out, second.err));
}

#[test]
fn each_kind_of_fault_is_named() {
    for (script, kind, words) in [
        ("true", "wrong answer", "(nothing)"),
        ("unicycle | sed s/sec/secs/", "right values, but", r#" secs\n""#),
        ("unicycle | sed s/#1/#0/", "right values, but", r#""Case #0\n""#),
        ("unicycle; echo oops >&2; exit 3", "crash", "error:\n  oops"),
        ("kill -SEGV $$", "crash", "killed by SIGSEGV"),
        ("yes", "endless output", "over 1.0 MiB"),
    ] {
        let ran = verify("unicycle verify", script);
        assert_fault(&ran, kind);
        assert!(ran.err.contains(words), "{ran:?}");
        assert!(ran.out.len() == "1 2\nST\n0 0\n".len() + usize::from(ran.out.starts_with('2')));
    }
    for script in ["sleep 600", "exec >&- 2>&-; sleep 600", "yes >&2"] {
        assert_fault(&verify("unicycle verify --timeout 200ms", script), "time-out");
    }
}

#[test]
fn a_fault_between_cases_shrinks_to_two() {
    let ran = verify("unicycle verify", "unicycle | grep .");
    assert_fault(&ran, "right values, but");
    assert!(ran.err.contains("has 2 cases. The last one passes by itself"), "{ran:?}");
    assert_eq!(ran.out.matches('S').count(), 2);
}

#[test]
fn many_slow_cases_are_no_time_out() {
    let slow = "input=$(cat); sleep $(grep -c 2 <<<$input)e-2; curling <<<$input";
    let file = "<(curling generate --cases 100 --size 2x2 --density 0 | cat)";
    let ran = verify(&format!("curling verify {file} --timeout 1s --budget 0s"), slow);
    assert!(ran.status == 0 && ran.err.contains("passed: cases 100,"), "{ran:?}");
}

#[test]
fn files_go_first_in_the_judges_format() {
    let file = r"<(printf 'My boards\r\n1,3\r\ns,#,t\r\n1 2\nst')";
    let ran = verify(&format!("unicycle verify {file}"), "cat >&2");
    assert!(ran.out.starts_with("1 2\nST") && ran.out.ends_with("T\n0 0\n"), "{ran:?}");

    let (_, queries) = PUZZLES[3];
    let command = format!("octile verify --map fixtures/octile/island.map {queries}");
    assert_eq!(verify(&command, OCTILE).status, 0);
    let ran = verify(&command, &format!("{OCTILE} | sed s/unsolvable/0/"));
    assert_eq!(output(OCTILE, ran.out), "unsolvable\n");
    assert_eq!(verify("octile verify --map fixtures/octile/island.map", "true").status, 2);
}

#[test]
fn the_gallery_shrinks_its_own_cases() {
    for (puzzle, longest) in [("tiles", 40), ("sokoban", 50)] {
        let ran = verify(&format!("{puzzle} verify"), &format!("{puzzle} | sed s/unsolvable/0/"));
        assert_fault(&ran, "wrong answer");
        assert!(ran.err.contains("Case 1 has no solution") && ran.out.len() < longest, "{ran:?}");
        assert_eq!(run(puzzle, ran.out).out, "unsolvable\n");
    }
}

#[test]
fn a_program_that_cannot_start_is_an_error() {
    for (program, cause) in
        [("no-such-program", "No such file"), ("./README.md", "Permission denied")]
    {
        let ran = run(&format!("curling verify -- {program}"), "");
        assert!(ran.status == 1 && ran.err.contains(program) && ran.err.contains(cause), "{ran:?}");
    }
}

#[test]
fn its_output_stays_text() {
    for end in ["", "exit 1"] {
        let ran =
            verify("curling verify", &format!(r#"printf "\e[2J\a\xff" | tee /dev/stderr; {end}"#));
        assert!(ran.err.contains("[2J") && !ran.err.contains(['\x1b', '\x07']), "{ran:?}");
    }
}

#[test]
fn no_child_is_left_behind() {
    let folder = tempfile::tempdir().unwrap();
    let pids = folder.path().join("pids");
    let spawn = format!("sleep 600 & echo $! >>{pids:?}; setsid sleep 600 & echo $! >>{pids:?}");
    assert_eq!(verify("curling verify --budget 1s", &format!("{spawn}; curling")).status, 0);
    assert_fault(&verify("curling verify --timeout 300ms", &format!("{spawn}; wait")), "time-out");
    let killed =
        format!("curling verify --timeout 1m -- bash -c '{spawn}; kill $PPID; wait'; echo $?");
    assert_eq!(run(&killed, "").out, "143\n");
    let pids = read(pids);
    assert!(pids.lines().count() >= 6);
    pids.lines().for_each(|pid| assert!(!std::fs::exists(format!("/proc/{pid}")).unwrap()));
}

#[test]
fn a_terminal_sees_progress() {
    let screen =
        at_terminal("curling verify --budget 1s --timeout 30s -- curling").output().unwrap();
    assert!(String::from_utf8_lossy(&screen.stdout).contains("no fault yet; passed: cases"));
}
