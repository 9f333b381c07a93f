//! The tables, threads and leaps of the commands.

use crate::shell::*;
use serde_json::Value;

/// A 15-puzzle that takes millions of expansions without tables, and one that takes a few.
const HARD: &str = "13 4 15 14 3 2 11 12 0 6 8 10 9 7 5 1\n";
const EASY: &str = "1 2 3 0 4 5 6 7 8 9 10 11 12 13 14 15\n";

fn without_times(text: &str) -> Vec<Value> {
    let mut lines = json_lines(text);
    for line in &mut lines {
        (line["case"], line["stats"]["seconds"]) = Default::default();
    }
    lines
}

#[test]
fn an_easy_case_builds_no_table() {
    let ran = run("tiles --stats", EASY);
    assert!(ran.out == "3\n" && !ran.err.contains("set-up"), "{ran:?}");
}

#[test]
fn tables_are_built_once_outside_the_timeout_and_order_changes_nothing() {
    let ran =
        run("tiles --json --stats --threads 1 --timeout 900ms", [EASY, HARD, HARD, EASY].concat());
    assert!(
        ran.status == 0 && ran.err.matches("set-up: 4×4 tables, memory 32.0 MiB").count() == 1,
        "{}",
        ran.err
    );
    let lines = without_times(&ran.out);
    assert_eq!((&lines[0], &lines[1]), (&lines[3], &lines[2]));
    assert_eq!(without_times(&output("tiles --json --threads 3", HARD))[0], lines[1]);
}

#[test]
fn tables_that_do_not_fit_give_way_to_the_plain_heuristic() {
    let (ran, plain) = (run("tiles --max-memory 32MiB", HARD), output("tiles --no-tables", HARD));
    assert!(
        ran.status == 0
            && ran.out == plain
            && ran.err.contains("weaker heuristic")
            && ran.peak_mib < 100,
        "{ran:?}"
    );
}

#[test]
fn threads_on_one_case_change_nothing() {
    for options in ["", "--max-expanded 777777", "--strategy dfs --max-expanded 777777"] {
        let lines = |threads| {
            without_times(
                &run(&format!("tiles --json --no-tables --threads {threads} {options}"), HARD).out,
            )
        };
        assert_eq!(lines(1), lines(4), "{options}");
    }
}

#[test]
fn ctrl_c_stops_the_building() {
    let ran = run(
        "timeout --foreground --preserve-status -s INT 1 tiles <(seq -s ' ' 24 -1 0); echo $?",
        "",
    );
    assert_eq!(ran.out, "stopped: cancelled\n130\n");
}

#[test]
fn a_comparison_shows_the_set_up_apart() {
    let ran = run("tiles compare --strategies idastar,astar --format json", HARD);
    let rows: Value = serde_json::from_str(&ran.out).unwrap();
    assert!(ran.status == 0 && ran.err.starts_with("set-up: 4×4 tables"), "{ran:?}");
    assert!(
        rows.to_string().contains("\"agrees\":true") && !rows.to_string().contains("\"stopped\":1")
    );
}

#[test]
fn only_bfs_and_no_heuristic_count_steps() {
    let level = "#########\n#@    $.#\n#########\n";
    for (options, expanded) in [
        ("", 1),
        ("--strategy dijkstra", 1),
        ("--strategy bfs", 5),
        ("--no-heuristic", 5),
        ("--strategy dijkstra --no-heuristic", 5),
    ] {
        let line = &json_lines(&output(&format!("sokoban --json {options}"), level))[0];
        assert_eq!(
            (line["actions"].as_array().unwrap().len(), &line["stats"]["expanded"]),
            (5, &expanded.into()),
            "{options}"
        );
    }
}

#[test]
fn a_level_with_thousands_of_pushes_keeps_to_the_memory_limit() {
    let (wall, empty, boxes) =
        ("#".repeat(161), format!("#{}#\n", " ".repeat(159)), format!("#{}#\n", " $.".repeat(53)));
    let level =
        format!("{wall}\n#@{}#\n{}{wall}\n", " ".repeat(158), [boxes, empty].concat().repeat(78));
    let ran = run("sokoban --max-memory 8MiB --max-expanded 20 --json", level);
    assert!(json_lines(&ran.out)[0]["stats"]["generated"].as_u64() <= Some(80), "{}", ran.out);
}
