//! The programs that the commands are timed against: `rival PUZZLE SOLVER FILE`.
//!
//! `SOLVER` is `by-hand`, or `pathfinding`'s `bfs`, `dijkstra` or `manhattan` (A* on the Manhattan
//! distance, for the unicycle). They read with our reader, and print as the judge does.

use benches::by_hand;
use curling::{Curling, MAX_THROWS};
use search_core::{StateSpace, Strategy};
use search_grid::{Board, Lines};
use std::error::Error;
use std::io::{BufWriter, Write, stdout};
use timing::peer;
use unicycle::{Rider, Rules, Unicycle};

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = std::env::args().collect();
    let [_, puzzle, solver, file] = &args[..] else {
        return Err("usage: rival PUZZLE SOLVER FILE".into());
    };
    let (mut lines, mut out) =
        (Lines::new(std::fs::File::open(file)?), BufWriter::new(stdout().lock()));
    let format = if puzzle == "curling" { &curling::FORMAT } else { &unicycle::FORMAT };
    for case in 1.. {
        let Some(board) = format.read(&mut lines)? else { break };
        let gap = if case > 1 { "\n" } else { "" };
        match (puzzle.as_str(), solve(puzzle, solver, &board)) {
            ("curling", throws) => writeln!(out, "{}", throws.map_or(-1, i64::from))?,
            (_, Some(time)) => writeln!(out, "{gap}Case #{case}\nminimum time = {time} sec")?,
            (_, None) => writeln!(out, "{gap}Case #{case}\ndestination not reachable")?,
        }
    }
    Ok(out.flush()?)
}

fn solve(puzzle: &str, solver: &str, board: &Board) -> Option<u32> {
    let strategy = if solver == "bfs" { Strategy::Bfs } else { Strategy::Dijkstra };
    let unicycle = || Unicycle::new(board, Rules::default());
    match (puzzle, solver) {
        ("curling", "by-hand") => by_hand::curling(board),
        (_, "by-hand") => by_hand::unicycle(board),
        ("curling", _) => peer::solve::<_, 4>(strategy, &Curling::new(board, MAX_THROWS), true)
            .map(|cost| cost as u32),
        (_, "manhattan") => manhattan(&unicycle()),
        _ => peer::solve::<_, 3>(strategy, &unicycle(), true).map(|cost| cost as u32),
    }
}

fn manhattan(puzzle: &Unicycle) -> Option<u32> {
    let (start, target) = (puzzle.starts().into_iter().next()?, puzzle.target());
    let moves = |rider: &Rider| peer::moves::<_, 3>(puzzle, rider);
    let estimate = |&rider: &Rider| puzzle.position(rider).manhattan(target);
    pathfinding::prelude::astar(&start, moves, estimate, |rider| puzzle.is_goal(rider))
        .map(|(_, cost)| cost)
}
