//! The strategies beyond the first five, and what the commands say of a solution's quality.

use crate::shell::*;
use serde_json::json;

/// A 24-puzzle that no exact strategy solves.
const HARD: &str = "24 23 22 21 20 19 18 17 16 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1 0\n";

#[test]
fn every_command_keeps_every_guarantee() {
    for (command, fixture) in PUZZLES {
        let exact = json_lines(&output(&format!("{command} --json {fixture}"), ""));
        let both_ends = ["unicycle", "tiles"].contains(&command).then_some(("bidirectional", 1.0));
        let others = [("weighted=1.5", 1.5), ("greedy", 1e9), ("beam=50", 1e9), ("anytime", 1.0)];
        for (strategy, factor) in others.into_iter().chain(both_ends) {
            let ran = run(&format!("{command} --json --strategy {strategy} {fixture}"), "");
            let lines = json_lines(&ran.out);
            assert_eq!(lines.len(), exact.len(), "{command} {strategy}: {}", ran.err);
            for (line, exact) in lines.iter().zip(&exact) {
                let number = |field: &str| line[field].as_f64().unwrap();
                let holds = match exact["cost"].as_f64() {
                    Some(least) => {
                        number("lower_bound") <= least + 1e-9
                            && (least - 1e-9..=least * factor + 1e-9).contains(&number("cost"))
                            && line["optimal"] == (number("lower_bound") == number("cost"))
                    }
                    None if strategy == "beam=50" => line["reason"] == "beam ran dry",
                    None => line["outcome"] == "unsolvable" && line["lower_bound"].is_null(),
                };
                assert!(holds, "{command} {strategy}: {line}");
            }
        }
    }
}

#[test]
fn a_stopped_search_gives_its_best_and_its_bound() {
    let command = "tiles --strategy anytime --max-expanded 100000";
    let line = &json_lines(&run(&format!("{command} --json"), HARD).out)[0];
    let (best, bound) =
        (line["unproven_cost"].as_u64().unwrap(), line["lower_bound"].as_u64().unwrap());
    assert_eq!((&line["cost"], &line["optimal"]), (&json!(null), &json!(false)));
    assert!(
        line["unproven_actions"].as_array().unwrap().len() as u64 == best
            && (112..best).contains(&bound)
    );

    let (plain, shown) = (run(command, HARD), run(&format!("{command} --show"), HARD));
    assert_eq!(
        plain.out,
        format!("stopped: expansion limit; best cost {best}, lower bound {bound}\n")
    );
    assert!(
        plain.status == 3
            && shown.out.starts_with(&plain.out)
            && shown.out.contains(&format!("cost {best}\n"))
    );
}

#[test]
fn a_stopped_exact_search_gives_its_bound() {
    for strategy in ["astar", "idastar", "dfs", "bidirectional"] {
        let ran = run(&format!("tiles --strategy {strategy} --max-expanded 20000 --json"), HARD);
        let bound = json_lines(&ran.out)[0]["lower_bound"].as_u64().unwrap();
        assert!(
            bound >= 112 && ran.err.contains(&format!("lower bound {bound}\n")),
            "{strategy}: {}",
            ran.err
        );
    }
}

#[test]
fn the_line_of_progress_shows_both() {
    let script = format!(
        "echo {} | tiles --no-tables --strategy anytime --timeout 2500ms >/dev/null",
        HARD.trim()
    );
    let screen = String::from_utf8(at_terminal(&script).output().unwrap().stdout).unwrap();
    assert!(
        screen.contains("expanded, best cost ") && screen.contains(", lower bound "),
        "{screen}"
    );
}

#[test]
fn a_strategy_that_cannot_be_had_is_a_usage_error() {
    for (command, cause) in [
        ("tiles --strategy weighted=0.5", "at least 1"),
        ("tiles --strategy weighted=NaN", "at least 1"),
        ("tiles --strategy weighted", "weighted=1.5"),
        ("tiles --strategy beam=0", "at least 1"),
        ("tiles compare --strategies astar,beam=-3", "at least 1"),
        ("tiles --strategy gredy", "greedy"),
        ("curling --strategy bidirectional", "backward"),
        ("sokoban compare --strategies bidirectional", "backward"),
    ] {
        let ran = run(command, "");
        assert!(
            ran.status == 2 && ran.out.is_empty() && ran.err.contains(cause),
            "{command}: {}",
            ran.err
        );
    }
}

#[test]
fn inexact_rows_agree_when_they_keep_their_guarantee() {
    let rows = "astar,weighted=3,greedy,beam=2,anytime,bidirectional,weighted=3:no-heuristic";
    let script = format!(
        "unicycle generate --cases 20 --solvable | unicycle compare --budget 2s --format csv --strategies {rows}"
    );
    let ran = run(&script, "");
    let cells = |column| {
        ran.out.lines().skip(1).map(|row| row.split(',').nth(column).unwrap()).collect::<Vec<_>>()
    };
    assert_eq!((ran.status, cells(0).join(","), cells(12)), (0, rows.to_owned(), vec!["true"; 7]));
}

#[test]
fn a_strategy_of_ones_own_meets_each_limit() {
    for (limit, reason) in [
        ("--max-expanded 5", "expansion"),
        ("--timeout 1ms", "time"),
        ("--max-memory 2MiB", "memory"),
    ] {
        let ran = run(
            &format!(
                "maze generate --size 900x900 --seed 3 | maze --strategy fringe --no-heuristic {limit}"
            ),
            "",
        );
        assert_eq!((ran.status, ran.out), (3, format!("stopped: {reason} limit\n")));
    }
}
