//! The options of solving, drawing and generating.

use crate::shell::*;
use search_core::Strategy;
use serde_json::json;

#[test]
fn every_fixture_gives_its_answers_under_every_strategy() {
    for (command, fixture) in PUZZLES {
        let files = std::fs::read_dir(root().join(fixture).parent().unwrap()).unwrap();
        let inputs: Vec<_> = files
            .map(|file| file.unwrap().path())
            .filter(|path| path.extension().unwrap() == "in")
            .collect();
        assert!(!inputs.is_empty());
        for input in inputs {
            let (text, expected) = (read(&input), read(input.with_extension("out")));
            assert_eq!(output(command, &text), expected, "{input:?}");
            // Depth-first on a 15-puzzle wanders 80 moves deep, and BFS is refused on octile.
            let skipped = |strategy| {
                matches!((command, strategy), ("tiles", Strategy::Dfs) | (OCTILE, Strategy::Bfs))
            };
            for &strategy in Strategy::ALL.iter().filter(|&&strategy| !skipped(strategy)) {
                assert_eq!(
                    output(&format!("{command} --strategy {strategy}"), &text),
                    expected,
                    "{input:?}"
                );
            }
        }
    }
}

#[test]
fn json_has_the_documented_fields() {
    let lines = json_lines(&output("curling --json", "4 1\n2 0 1 3\n2 2\n2 0\n0 3\n"));
    let brief =
        |at: usize| ["case", "outcome", "cost", "actions"].map(|field| lines[at][field].clone());
    assert_eq!(brief(0), [json!(1), json!("solved"), json!(2), json!(["right", "right"])]);
    assert_eq!(brief(1), [json!(2), json!("unsolvable"), json!(null), json!(null)]);
    assert_eq!(lines[0]["stats"]["expanded"], 2);

    let stopped = run("unicycle --json --max-expanded 3", "1 2\nST\n");
    let line = &json_lines(&stopped.out)[0];
    assert_eq!(
        (stopped.status, &line["outcome"], &line["reason"]),
        (3, &json!("stopped"), &json!("expansion limit"))
    );
    assert_eq!((&line["cost"], &line["stats"]["expanded"]), (&json!(null), &json!(3)));
}

#[test]
fn a_stopped_case_says_so_and_the_rest_are_answered() {
    let ran = run("unicycle --max-expanded 8", "1 2\nST\n1 6\nS....T\n");
    assert_eq!(ran.status, 3);
    assert_eq!(ran.out, "Case #1\nstopped: expansion limit\n\nCase #2\nminimum time = 6 sec\n");
}

#[test]
fn several_files_are_one_run_and_a_case_can_be_picked() {
    let both = "unicycle fixtures/unicycle/back-and-forth.in -";
    assert!(output(both, "1 4\nS..T\n").ends_with("14 sec\n\nCase #2\nminimum time = 10 sec\n"));
    assert_eq!(
        output(&format!("{both} --case 2"), "1 4\nS..T\n"),
        "Case #2\nminimum time = 10 sec\n"
    );
    let ran = run(&format!("{both} --case 3"), "1 4\nS..T\n");
    assert_eq!((ran.status, ran.err.as_str()), (1, "error: there is no case 3: the input has 2\n"));
}

#[test]
fn statistics_go_to_standard_error_and_show_the_heuristic_at_work() {
    let [with, without] = ["", "--no-heuristic"]
        .map(|flag| run(&format!("unicycle --stats {flag}"), "1 6\nS....T\n"));
    assert_eq!(with.out, without.out);
    assert!(
        with.err.starts_with("case 1: expanded 6, ") && with.err.contains("\ntotal: cases 1"),
        "{with:?}"
    );
    assert!(!without.err.contains("expanded 6, "), "{without:?}");
}

#[test]
fn bad_usage_is_status_2() {
    for (script, says) in [
        ("unicycle --strategy bfs --turn-cost 2", "dijkstra"),
        ("octile --map none --strategy bfs", "dijkstra"),
        ("echo case | misled --strategy bfs", "dijkstra"),
        ("tiles --goal middle", "blank-last"),
        ("curling --strategy best", "astar"),
        ("curling --threads 0", "--threads"),
        ("curling --timeout 5", "unit"),
        ("curling --timeout '18446744073709551615s 1000ms'", "too large"),
        ("curling compare --budget '18446744073709551615s 1000ms'", "too large"),
        ("curling --max-memory 512", "a unit, such as 512MiB"),
        ("curling generate --max-memory 1.5", "a unit, such as 512MiB"),
        ("curling --show --json", "--json"),
        ("curling --max-throws 3 compare", "put `compare` before"),
        ("curling generate --size 1x1", "1x2"),
        ("curling generate --density 2", "0 to 1"),
    ] {
        let ran = run(script, "");
        assert!(ran.status == 2 && ran.err.contains(says), "{script}: {ran:?}");
    }
}

#[test]
fn every_command_has_a_version_completions_and_manual_pages() {
    for name in ["curling", "unicycle", "tiles", "octile", "sokoban"] {
        assert_eq!(
            output(&format!("{name} --version"), ""),
            format!("{name} {}\n", env!("CARGO_PKG_VERSION"))
        );
        assert!(output(&format!("{name} completions bash"), "").contains("--strategies"));
        let page = output(
            &format!("d=$(mktemp -d); {name} man $d; cat $d/{name}-compare.1; rm -r $d"),
            "",
        );
        assert!(page.contains("budget"));
    }
}

#[test]
fn every_puzzle_is_drawn_in_colour_only_at_a_terminal() {
    for (command, fixture) in PUZZLES {
        let show = format!("{command} --show {fixture}");
        let plain = output(&show, "");
        assert!(
            plain.contains("\nstart ") && plain.contains("2. ") && !plain.contains('\x1b'),
            "{plain}"
        );
        let has_colour =
            |script: &str| at_terminal(script).output().unwrap().stdout.contains(&0x1b);
        assert!(has_colour(&show));
        assert!(!has_colour(&format!("NO_COLOR=1 {show}")));
    }
}

#[test]
fn a_long_solution_on_a_big_board_stays_readable() {
    let drawing = output("unicycle generate --size 700x900 --solvable | unicycle --show", "");
    assert!(drawing.contains("the whole route") && drawing.contains("moves 1-"));
    assert!(
        drawing.lines().count() < 250 && drawing.lines().all(|line| line.chars().count() <= 100)
    );
}

#[test]
fn generate_keeps_to_its_size_and_its_seed() {
    let boards = |seed| output(&format!("curling generate --cases 2 --size 2x5 --seed {seed}"), "");
    assert!(
        boards(1).starts_with("5 2\n")
            && boards(1).ends_with("\n0 0\n")
            && boards(1).lines().count() == 7
    );
    assert_eq!(boards(1), boards(1));
    assert_ne!(boards(1), boards(2));
}

#[test]
fn generate_meets_solvable_or_says_that_it_cannot() {
    let answers = |flag| {
        output(
            &format!("curling generate --cases 50 --max-throws 3 {flag} | curling --max-throws 3"),
            "",
        )
    };
    assert!(answers("").contains("-1") && !answers("--solvable").contains("-1"));
    let ran = run("curling generate --solvable --size 3x3 --max-throws 0", "");
    assert!(ran.status == 1 && ran.err.contains("--solvable cannot be met"), "{ran:?}");
}

#[test]
fn show_can_draw_every_move_of_a_long_solution() {
    let hardest = "GBB.L. GHI.LM GHIAAM CCCK.M ..JKDD EEJFF.";
    let merged = output("rush_hour_cli --show", hardest);
    assert!(merged.contains("moves 1-3") && merged.contains("--frames all"));
    let drawing = output("rush_hour_cli --show --frames all", hardest);
    assert!((1..=51).all(|number| drawing.contains(&format!("{number}. "))));
    assert!(drawing.contains("51. A right") && !drawing.contains("moves"), "{drawing}");
}
