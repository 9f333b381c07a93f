//! Limits on memory and time, extreme options, and threads.

use crate::shell::*;
use crate::streaming::HARD;
use search_core::Strategy;

/// A board on which curling has an endless supply of throws, and the goal is too deep in blocks.
fn endless_curling() -> String {
    let cell = |row: usize, col: usize| match (row, col) {
        (60, 60) => '2',
        (5, 5) => '3',
        _ if row < 30 && col < 30 || (row * 7 + col * 13 + row * col) % 10 < 3 => '1',
        _ => '0',
    };
    let row = |row| (0..120).map(|col| cell(row, col)).chain(['\n']).collect::<String>();
    format!("120 120\n{}", (0..120).map(row).collect::<String>())
}

fn roomy_sokoban() -> String {
    let inside = ["@", " $ $ $ $ $", "", " $ $ $ $ $", "", "", "", "", "", "", "..........", ""];
    let wall = "#".repeat(16);
    format!("{wall}\n{}{wall}\n", inside.map(|row| format!("#{row:14}#\n")).concat())
}

/// A script, and its input, for a case of each puzzle that no strategy can finish soon.
fn hard_cases() -> [(String, String); 5] {
    let map = r"<(printf 'height 4096\nwidth 4096\nmap\n'; yes $(printf '.%.0s' {1..4096}) | head -n 4096)";
    [
        ("curling --max-throws 1000".into(), endless_curling()),
        ("unicycle --colors 999999937".into(), "2 3\nS..\n..T\n".into()),
        ("tiles".into(), HARD.into()),
        (format!("octile --map {map} --no-heuristic"), "0 m 4096 4096 0 0 4095 4095 0\n".into()),
        ("sokoban".into(), roomy_sokoban()),
    ]
}

#[test]
fn the_memory_limit_holds_the_process_near_it() {
    for (command, input) in hard_cases() {
        // The largest map fits in 256 MiB.
        let limit = if command.starts_with("octile") { 190 } else { 256 };
        let ran = run(&format!("{command} --strategy dijkstra --max-memory {limit}MiB"), input);
        assert!(
            ran.status == 3 && ran.out.ends_with("stopped: memory limit\n"),
            "{command}: {ran:?}"
        );
        assert!((128..=320).contains(&ran.peak_mib), "{command}: {} MiB", ran.peak_mib);
    }
}

#[test]
fn long_answers_are_not_kept_once_printed() {
    let ran = run(
        "unicycle --colors 30001 --json --max-memory 256MiB --threads 2 | wc -c",
        "1 2\nST\n".repeat(250),
    );
    assert!(ran.out.trim().parse::<u64>().unwrap() > 170 << 20 && ran.peak_mib < 170, "{ran:?}");
}

#[test]
fn threads_share_the_memory_limit() {
    let ran = run("tiles --strategy bfs --max-memory 384MiB --threads 3", HARD.repeat(3));
    assert_eq!(ran.out, "stopped: memory limit\n".repeat(3));
    assert!(ran.peak_mib <= 480, "{} MiB", ran.peak_mib);

    // These states own small blocks, which an allocator keeps for the thread that freed them.
    let script = "curling --max-throws 1000 --strategy bfs --max-memory 512MiB --threads 4";
    let ran = run(script, endless_curling().repeat(4));
    assert_eq!(ran.out, "stopped: memory limit\n".repeat(4));
    assert!(ran.peak_mib <= 640, "{} MiB", ran.peak_mib);
}

#[test]
fn every_stop_says_what_to_try() {
    let ride = "1 2\nST\n";
    for (script, input, says) in [
        ("tiles --no-heuristic --timeout 1ms", HARD, "time limit; try a longer --timeout"),
        ("unicycle --json --max-expanded 3", ride, "limit; try a larger --max-expanded"),
        ("tiles --strategy bfs --max-memory 1MiB", HARD, "limit; try a larger --max-memory"),
        ("unicycle --move-cost 4294967295", ride, "cost overflow; try smaller costs"),
        ("scripted", "invalid 1\n", "invalid cost; look for a negative or NaN value"),
        ("unicycle generate --solvable --max-expanded 1", "", "try a larger --max-expanded"),
        ("tiles compare --strategies bfs --budget 9ms", &HARD.repeat(2), "a longer --budget"),
        ("tiles compare --strategies bfs --timeout 9ms", HARD, "a longer --timeout"),
        ("tiles compare --strategies bfs --max-expanded 9", HARD, "a larger --max-expanded"),
    ] {
        let said = run(script, input).err;
        assert!(said.lines().count() == 1 && said.contains(says), "{script}: {said}");
    }
}

#[test]
fn the_largest_limits_overflow_nothing() {
    let longest = format!("'{}s 999ms'", u64::MAX);
    let limits = format!("--timeout {longest} --max-expanded {} --max-memory 99EiB", u64::MAX);
    for (command, says) in [
        ("curling", "1\n"),
        ("curling generate --solvable", "0 0\n"),
        (&format!("curling compare --budget {longest} --html /dev/stdout"), "idastar"),
    ] {
        assert!(output(&format!("{command} {limits} | cat"), "2 1\n2 3\n").contains(says));
    }
}

#[test]
fn a_numbering_too_big_for_the_limit_gives_way_to_hashing() {
    // The search reaches enough of the states to want an array, and few enough to hash.
    let mut rows = vec![".".repeat(600); 600];
    rows[0].replace_range(..1, "S");
    rows[150].replace_range(150..151, "T");
    let board = format!("600 600\n{}\n", rows.join("\n"));
    let [roomy, tight] = ["4GiB", "40MiB"].map(|limit| {
        json_lines(&output(
            &format!("unicycle --strategy dijkstra --json --max-memory {limit}"),
            &board,
        ))
        .remove(0)
    });
    assert!(roomy["cost"].is_u64() && roomy["cost"] == tight["cost"]);
    assert!(
        roomy["stats"]["peak_bytes"].as_u64() > Some(50 << 20)
            && tight["stats"]["peak_bytes"].as_u64() <= Some(40 << 20)
    );
}

#[test]
fn a_vast_numbering_costs_nothing_on_an_easy_ride() {
    let mut rows = vec![".".repeat(1001); 1001];
    rows[0].replace_range(..1, "S");
    rows[1000].replace_range(1000.., "T");
    let board = format!("1001 1001\n{}\n", rows.join("\n"));
    for limit in ["", "ulimit -v 2000000;"] {
        let ran = run(&format!("{limit} unicycle --colors 101"), &board);
        assert!(ran.out.ends_with(" sec\n") && ran.peak_mib < 400, "{limit} {ran:?}");
    }
}

#[test]
fn memory_that_the_system_refuses_stops_the_search() {
    // Past nine blocks, curling's states allocate for themselves.
    let curling = ("curling --max-throws 1000 --strategy bfs", &endless_curling()[..]);
    for (script, input) in
        [("tiles --strategy bfs", HARD), ("unicycle --colors 3000001", "2 3\nS..\n..T\n"), curling]
    {
        let ran = run(&format!("ulimit -d 150000; {script} --threads 2"), input);
        assert!(
            ran.status == 3 && ran.out.ends_with("stopped: memory limit\n"),
            "{script}: {ran:?}"
        );
    }
}

#[test]
fn the_time_limit_stops_every_strategy() {
    for (command, input) in
        hard_cases().into_iter().filter(|(command, _)| !command.starts_with("octile"))
    {
        for strategy in Strategy::ALL {
            let ran =
                run(&format!("{command} --strategy {strategy} --timeout 50ms --json"), &input);
            let line = &json_lines(&ran.out)[0];
            assert!(
                ran.status == 3 && line["reason"] == "time limit",
                "{command} {strategy}: {ran:?}"
            );
            // Unstopped, each would run for minutes. The slack is for a busy machine.
            assert!((0.05..3.0).contains(&line["stats"]["seconds"].as_f64().unwrap()), "{ran:?}");
        }
    }
}

#[test]
fn the_limits_reach_a_heuristic_while_it_is_being_built() {
    let board = output("unicycle generate --size 2500x2500 --seed 3", "");
    for (limit, reason) in [("--timeout 2ms", "time limit"), ("--max-memory 2MiB", "memory limit")]
    {
        let line = json_lines(&run(&format!("unicycle --json {limit}"), &board).out).remove(0);
        assert!(line["reason"] == reason && line["stats"]["expanded"] == 0, "{line}");
    }
}

#[test]
fn extreme_options_never_give_a_wrong_answer() {
    let eleven = "13 1\n3 1 1 1 1 1 1 1 1 1 1 0 2\n";
    let thousand = format!("1002 1\n20{}3\n", "1".repeat(999));
    let (straight, walled) = ("6 1\nT\n.\n.\n.\n.\nS\n", "1 3\nS#T\n");
    for (command, input, answer) in [
        ("curling --max-throws 0", "2 1\n2 3\n", "-1"),
        ("curling --max-throws 11", eleven, "11"),
        ("curling --max-throws 4294967295", eleven, "11"),
        ("curling --max-throws 1000", &thousand, "1000"),
        ("curling --max-throws 999", &thousand, "-1"),
        ("unicycle --colors 1", "1 2\nST\n", "minimum time = 2 sec"),
        ("unicycle --colors 2", "1 2\nST\n", "destination not reachable"),
        ("unicycle --colors 1000000000", walled, "destination not reachable"),
        ("unicycle --colors 999999999 --max-expanded 9999", straight, "stopped: expansion limit"),
        ("unicycle --move-cost 0", "1 2\nST\n", "minimum time = 9 sec"),
        ("unicycle --turn-cost 0", "1 2\nST\n", "minimum time = 5 sec"),
        ("unicycle --move-cost 0 --turn-cost 0", "1 2\nST\n", "minimum time = 0 sec"),
        ("unicycle --turn-cost 4294967295", straight, "minimum time = 5 sec"),
        ("unicycle --move-cost 858993459", straight, "minimum time = 4294967295 sec"),
        ("unicycle --move-cost 858993460", straight, "stopped: cost overflow"),
    ] {
        for strategy in ["astar", "dijkstra", "idastar", "dfs"] {
            let ran = run(&format!("{command} --strategy {strategy}"), input);
            assert_eq!(ran.out.lines().last(), Some(answer), "{command} {strategy}");
        }
    }
    for options in ["--colors 0", "--colors 1000000001", "--move-cost 4294967296", "--turn-cost=-1"]
    {
        assert_eq!(run(&format!("unicycle {options}"), straight).status, 2, "{options}");
    }
}

#[test]
fn answers_and_counts_do_not_depend_on_threads() {
    for puzzle in ["curling", "unicycle"] {
        let boards = output(&format!("{puzzle} generate --cases 1500 --density 0.35"), "");
        let [one, two, seven] = [1, 2, 7].map(|threads| {
            let mut lines =
                json_lines(&output(&format!("{puzzle} --json --threads {threads}"), &boards));
            lines.iter_mut().for_each(|line| drop(line["stats"]["seconds"].take()));
            lines
        });
        assert!(one.len() == 1500 && one == two && one == seven);
    }
}
