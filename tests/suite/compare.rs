//! `compare`, in all its formats. The page is tested in a browser too, by the tests in `page/`.

use crate::shell::*;
use crate::streaming::HARD;
use serde_json::{Value, json};

fn rows(script: &str, input: &str) -> Vec<Value> {
    serde_json::from_str(&output(&format!("{script} --format json"), input)).unwrap()
}

fn column(rows: &[Value], field: &str) -> Value {
    rows.iter().map(|row| row[field].clone()).collect()
}

#[test]
fn every_puzzle_compares_all_five_strategies() {
    for (command, fixture) in PUZZLES {
        let (name, options) = command.split_once(' ').unwrap_or((command, ""));
        let rows = rows(&format!("{name} compare {options} {fixture} --case 2 --budget 60s"), "");
        assert_eq!(
            column(&rows, "strategy"),
            json!(["dfs", "bfs", "dijkstra", "astar", "idastar"])
        );
        assert_eq!(column(&rows, "solved"), json!([1, 1, 1, 1, 1]));
        let bfs_agrees = if name == "octile" { json!(null) } else { json!(true) };
        assert_eq!(column(&rows, "agrees"), json!([true, bfs_agrees, true, true, true]));
        assert!(rows.iter().all(|row| row["runs"].as_u64() >= Some(5) && row["relative"].as_f64() >= Some(1.0)));
    }
}

#[test]
fn a_strategy_can_be_listed_with_and_without_its_heuristic() {
    let rows = rows(
        "unicycle compare --strategies astar,astar:no-heuristic,dijkstra,astar",
        "1 6\nS....T\n",
    );
    assert_eq!(column(&rows, "strategy"), json!(["astar", "astar:no-heuristic", "dijkstra"]));
    assert!(
        rows[0]["expanded"] == 6
            && rows[1]["expanded"] == rows[2]["expanded"]
            && rows[1]["expanded"] != 6
    );
}

#[test]
fn a_strategy_that_runs_out_of_budget_is_not_ranked() {
    let rows = rows("tiles compare --strategies bfs,astar --budget 100ms 2>/dev/null", HARD);
    assert_eq!(
        (column(&rows, "stopped"), column(&rows, "relative")),
        (json!([1, 1]), json!([null, null]))
    );
}

#[test]
fn bfs_under_unequal_costs_is_fewest_moves() {
    let table = output(
        "unicycle generate --cases 9 | unicycle compare --turn-cost 9 --strategies bfs,astar,dijkstra",
        "",
    );
    let endings: Vec<_> = table.lines().map(|line| line.rsplit("  ").next().unwrap()).collect();
    assert_eq!(endings, ["agrees", "fewest moves", "yes", "yes"]);
}

#[test]
fn a_disagreement_is_reported_with_its_case() {
    let ran = run("misled compare --strategies dijkstra,astar,bfs --format json", "one\n");
    assert_eq!(
        (ran.status, ran.err.lines().next()),
        (4, Some("Strategies disagree on case 1: dijkstra 2, astar 3."))
    );
    assert_eq!(
        column(&serde_json::from_str::<Vec<_>>(&ran.out).unwrap(), "agrees"),
        json!([true, false, null])
    );
}

#[test]
fn the_formats_carry_one_record() {
    let script = format!("curling compare {} --strategies astar", PUZZLES[0].1);
    let (row, csv) = (rows(&script, "").remove(0), output(&format!("{script} --format csv"), ""));
    let mut fields: Vec<&str> = csv.lines().next().unwrap().split(',').collect();
    fields.sort_unstable();
    assert_eq!(fields, row.as_object().unwrap().keys().collect::<Vec<_>>());
    assert!(csv.contains("\nastar,2,1,0,"));
    assert!(output(&format!("{script} --format markdown"), "").contains("|\n|---"));
    assert_eq!(column(&rows(&format!("{script} --per-case"), ""), "cost"), json!([2, 2, null]));
}

#[test]
fn titles_stay_text() {
    let level = "; =1+1 | </script><b>\n#####\n#@$.#\n#####\n";
    let printed = |options: &str| {
        output(&format!("sokoban compare --strategies astar --per-case {options}"), level)
    };
    assert!(printed("--format csv").contains(",'=1+1 | </script><b>,"));
    assert!(printed("--format markdown").contains(r"=1+1 \| \</script\>\<b\>"));
    let page = printed("--html /dev/stdout | cat");
    assert!(page.contains(r#""=1+1 | \u003c/script>\u003cb>""#));
}

#[test]
fn the_page_is_sampled_to_stay_small() {
    let script = "unicycle generate --cases 13 --size 320x320 | unicycle compare --strategies bfs,dijkstra --budget 20s --html /dev/stdout | cat";
    let page = output(script, "");
    assert!((500_000..5_000_000).contains(&page.len()), "{}", page.len());
    assert!(page.contains("a sample: 12 of the 13 cases") && page.contains(r#""scale":2"#));
}

#[test]
fn the_page_never_replaces_an_input() {
    let ran = run(
        "f=$(mktemp); cat >$f; curling compare --html $f <$f; s=$?; cat $f; rm $f; exit $s",
        "2 1\n2 3\n",
    );
    assert_eq!((ran.status, ran.out.as_str()), (1, "2 1\n2 3\n"));
}

#[test]
fn more_cases_than_fit_are_refused() {
    let ran = run("yes $'2 1\\n2 3' | curling compare --max-memory 256MiB", "");
    assert!(ran.status == 1 && ran.err.contains("has no room for case"), "{ran:?}");
}

#[test]
fn the_cost_ratio_is_over_the_best_found() {
    let cases = output("tiles generate --cases 5 --size 3x3 --solvable", "");
    let total = |strategy| -> f64 {
        output(&format!("tiles --strategy {strategy}"), &cases)
            .lines()
            .map(|cost| cost.parse::<f64>().unwrap())
            .sum()
    };
    let rows = rows("tiles compare --strategies astar,greedy", &cases);
    let ratio = total("greedy") / total("astar");
    assert!(ratio > 1.1 && (rows[1]["cost_ratio"].as_f64().unwrap() - ratio).abs() < 1e-9);
    assert_eq!(
        (&rows[0]["cost_ratio"], column(&rows, "agrees")),
        (&json!(1.0), json!([true, true]))
    );
    assert!(
        output("tiles compare --strategies astar,greedy", &cases)
            .contains(&format!(" {ratio:.3} "))
    );
}

#[test]
fn a_sweep_compares_what_generate_prints() {
    let options = "--cases 3 --seed 4 --shape rooms";
    let sweep = format!("unicycle compare --sweep 20x9,5x5 {options} --strategies bfs,astar");
    let swept = rows(&format!("{sweep} 2>/dev/null"), "");
    assert_eq!(column(&swept, "size"), json!(["5x5", "5x5", "20x9", "20x9"]));
    let piped = format!(
        "unicycle generate --size 20x9 {options} | unicycle compare --strategies bfs,astar"
    );
    assert_eq!(column(&swept[2..], "expanded"), column(&rows(&piped, ""), "expanded"));
    assert!(output(&sweep, "").split("\n\n").nth(1).unwrap().contains("fastest"));
    let csv = run(&format!("{sweep} --per-case --format csv"), "").out;
    assert!(csv.starts_with("size,case,") && csv.contains("\n20x9,3,<generated>,,astar,"), "{csv}");
    assert_eq!(run("unicycle compare --sweep 5x5 boards.in", "").status, 2);
    assert_eq!(run("unicycle compare --density 0.1", "").status, 2);
}

#[test]
fn a_strategy_out_of_budget_is_not_tried_at_larger_sizes() {
    let sweep = "tiles compare --sweep 4x4,5x5 --solvable --density 1 --cases 1 --no-tables";
    let ran = run(&format!("{sweep} --strategies bfs,greedy --budget 1s --format json"), "");
    let rows: Vec<Value> = serde_json::from_str(&ran.out).unwrap();
    assert_eq!(column(&rows, "strategy"), json!(["bfs", "greedy", "greedy"]));
    assert!(
        ran.err.contains("bfs stopped at 4x4: time limit")
            && ran.err.contains("not tried at larger"),
        "{ran:?}"
    );
}

fn page_data(script: &str, input: &str) -> Value {
    let page = run(&format!("{script} --html /dev/stdout | cat"), input).out;
    let data = page.split_once(r#"type="application/json">"#).unwrap().1;
    serde_json::from_str(data.split_once("</script>").unwrap().0).unwrap()
}

#[test]
fn a_replay_ends_where_its_timed_run_did() {
    let data = page_data("tiles compare --strategies bfs --budget 50ms", &HARD.repeat(2));
    let runs = [0, 1].map(|case| &data["cases"][case]["runs"][0]);
    assert_eq!(runs.map(|run| &run["outcome"]), ["stopped", "stopped"]);
    assert_eq!(runs[0]["expanded"], data["rounds"][0]["rows"][0]["expanded"]);
    assert_eq!(runs[1]["reason"], "the budget ran out before this case");
}

#[test]
fn a_scaled_board_keeps_its_barriers_and_its_density() {
    let walled = |board: &str| -> Vec<f64> {
        let case = &page_data("unicycle compare --strategies astar", board)["cases"][0];
        assert_eq!(case["board"]["scale"], 2);
        let look = |letter: char| &case["looks"][letter as usize - 93];
        let shade = |look: &Value| {
            if look["kind"] == "wall" { 1.0 } else { look["walled"].as_f64().unwrap() }
        };
        case["board"]["grid"].as_str().unwrap().chars().map(look).map(shade).collect()
    };
    let row = format!("{}#{}\n", ".".repeat(200), ".".repeat(199));
    let divided = format!("400 400\nS{}T\n{}", &row[1..399], row.repeat(399));
    assert!(walled(&divided).chunks(200).all(|row| row[100] > 0.75 && row[99] == 0.0));
    let scattered = walled(&output("unicycle generate --size 400x400", ""));
    assert!((0.19..0.21).contains(&(scattered.iter().sum::<f64>() / scattered.len() as f64)));
}
