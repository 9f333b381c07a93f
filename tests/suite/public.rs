//! Public data sets with known answers, in the folder that `PUZZLE_DATA` names:
//!
//! - `data/curling`, `data/unicycle`: `.in` and `.out` files, from the judges and their solvers.
//! - `data/tiles/korf100.{in,answers}`: Richard E. Korf's 100 instances (1985).
//! - `data/tiles/korf-felner50.{in,answers}`: Richard E. Korf and Ariel Felner's 50 24-puzzles (2002).
//! - `data/octile`: `.map` and `.map.scen` files of Nathan R. Sturtevant's Moving AI benchmarks.
//! - `data/sokoban/microban{,2}.{xsb,answers}`: David W. Skinner's Microban and Microban II.
//! - `reference/{curling,unicycle}.cpp`: a textbook solution of each puzzle.

use crate::shell::*;
use std::path::PathBuf;

fn data(path: &str) -> PathBuf {
    root().join(std::env::var_os("PUZZLE_DATA").expect("set PUZZLE_DATA")).join(path)
}

fn files(folder: &str, extension: &str) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(data(folder)).unwrap().map(|file| file.unwrap().path());
    let paths: Vec<_> = paths.filter(|path| path.extension().unwrap() == extension).collect();
    assert!(paths.len() >= 3);
    paths
}

fn table(path: &str) -> Vec<Vec<usize>> {
    let text = read(data(path));
    let rows = text.lines().filter(|line| !line.starts_with('#'));
    rows.map(|row| row.split_whitespace().map(|number| number.parse().unwrap()).collect()).collect()
}

#[test]
#[ignore = "needs PUZZLE_DATA"]
fn the_judges_files_give_their_output() {
    for puzzle in ["curling", "unicycle"] {
        for input in files(&format!("data/{puzzle}"), "in") {
            assert_eq!(
                output(puzzle, read(&input)),
                read(input.with_extension("out")),
                "{input:?}"
            );
        }
    }
}

#[test]
#[ignore = "needs PUZZLE_DATA"]
fn random_boards_match_the_reference_programs() {
    for (puzzle, side, most_blocked) in [("curling", 20, 70), ("unicycle", 25, 45)] {
        let generate = |seed: usize| {
            let (rows, cols, density) =
                (1 + seed * 7 % side, 2 + seed * 11 % (side - 1), seed * 13 % most_blocked);
            format!(
                "{puzzle} generate --cases 50 --size {rows}x{cols} --density 0.{density:02} --seed {seed} | head -n -1;"
            )
        };
        let boards = output(&(0..200).map(generate).collect::<String>(), "") + "0 0\n";
        let source = data(&format!("reference/{puzzle}.cpp"));
        let expected =
            output(&format!("p=$(mktemp); g++ -O2 -w -o $p {source:?} && $p; rm $p"), &boards);
        assert!(
            expected.lines().count() >= 10_000 && output(puzzle, &boards) == expected,
            "{puzzle}"
        );
    }
}

#[test]
#[ignore = "needs PUZZLE_DATA"]
fn verify_passes_the_reference_programs() {
    let folder = tempfile::tempdir().unwrap();
    for puzzle in ["curling", "unicycle"] {
        let (source, built) =
            (data(&format!("reference/{puzzle}.cpp")), folder.path().join(puzzle));
        let verify = format!("{puzzle} verify --seed 1 --budget 4s --timeout 20s -- {built:?}");
        let ran = run(&format!("g++ -O2 -w -o {built:?} {source:?} && {verify}"), "");
        assert!(ran.status == 0 && ran.err.starts_with("no fault found"), "{ran:?}");
    }
}

#[test]
#[ignore = "needs PUZZLE_DATA"]
fn korfs_instances_take_their_published_moves() {
    let moves: String =
        table("data/tiles/korf100.answers").iter().map(|row| format!("{}\n", row[1])).collect();
    assert_eq!(output("tiles", read(data("data/tiles/korf100.in"))), moves);
}

#[test]
#[ignore = "needs PUZZLE_DATA"]
fn the_published_lengths_of_24_puzzles_lie_between_our_bounds_and_our_solutions() {
    let (instances, answers) =
        (read(data("data/tiles/korf-felner50.in")), table("data/tiles/korf-felner50.answers"));
    for options in ["beam=10000 --no-tables", "anytime --max-expanded 1000000"] {
        let lines = json_lines(&run(&format!("tiles --json --strategy {options}"), &instances).out);
        let (mut ours, mut least) = (0, 0);
        for (line, row) in lines.iter().zip(&answers) {
            let cost = line["cost"].as_u64().or(line["unproven_cost"].as_u64()).unwrap() as usize;
            assert!((line["lower_bound"].as_u64().unwrap() as usize..=cost).contains(&row[1]));
            (ours, least) = (ours + cost, least + row[1]);
        }
        assert!(lines.len() == 50 && ours * 4 < least * 5, "{options}: {ours} against {least}");
    }
}

#[test]
#[ignore = "needs PUZZLE_DATA"]
fn every_scenario_has_its_published_length() {
    for queries in files("data/octile", "scen") {
        let text = read(&queries);
        let published: Vec<f64> = text
            .lines()
            .skip(1)
            .filter_map(|line| line.split_whitespace().last()?.parse().ok())
            .collect();
        let found: Vec<f64> = output(&format!("octile {queries:?}"), "")
            .lines()
            .map(|line| line.parse().unwrap())
            .collect();
        assert!(
            found.len() == published.len()
                && found.iter().zip(&published).all(|(a, b)| (a - b).abs() < 0.01),
            "{queries:?}"
        );
    }
}

#[test]
#[ignore = "needs PUZZLE_DATA"]
fn microban_levels_take_their_known_steps() {
    for (name, levels) in [("microban", 155), ("microban2", 135)] {
        let ran =
            run("sokoban --max-expanded 3000000", read(data(&format!("data/sokoban/{name}.xsb"))));
        let found: Vec<&str> = ran.out.lines().collect();
        assert!(found.len() == levels && !found.contains(&"unsolvable"));
        for row in table(&format!("data/sokoban/{name}.answers")) {
            assert_eq!(found[row[0] - 1], row[1].to_string(), "{name}, level {}", row[0]);
        }
    }
}
