//! What tables, leaps and threads gain over our own plain search.

use benches::inputs;
use gallery::tiles::Tiles;
use search_core::{Budget, Limits, Solver, StateSpace, Strategy};
use std::sync::Arc;
use timing::{Scoreboard, Stepping};

pub fn rows(board: &mut Scoreboard) {
    leaps(board, "leaps: octile 256×256", &inputs::queries(200, 256));
    leaps(board, "leaps: sokoban", &inputs::levels(12));

    let cases: Vec<_> =
        inputs::scrambles(6, 4, 0.45).iter().filter_map(|tiles| Tiles::new(tiles)).collect();
    let solve = |cases: &[Tiles], threads| {
        let mut solver = Solver::new(Strategy::IdaStar);
        cases.iter().map(|case| solver.solve_on_threads(case, threads).cost()).collect::<Vec<_>>()
    };
    let tables = |threads| {
        cases[0]
            .build_tables(&Budget::new(&Limits::default()), threads)
            .expect("there are no limits")
    };
    board.row(
        ("threads: 15-puzzle, idastar on 2", "1 thread", Some(1.8)),
        &mut || solve(&cases, 2),
        &mut || solve(&cases, 1),
    );
    board.row(
        ("threads: building the 4×4 tables on 2", "1 thread", None),
        &mut || drop(tables(2)),
        &mut || drop(tables(1)),
    );
    let name = "tables: 15-puzzle, idastar, once they are built";
    if board.wants(name) {
        let tables = Arc::new(tables(1));
        let equipped: Vec<_> =
            cases.iter().map(|case| case.with_tables(Arc::clone(&tables))).collect();
        board.row((name, "distances", None), &mut || solve(&equipped, 1), &mut || solve(&cases, 1));
    }
}

fn leaps<S: StateSpace>(board: &mut Scoreboard, name: &str, cases: &[S]) {
    fn costs<S: StateSpace>(
        solver: &mut Solver<S::State, S::Cost>,
        cases: impl Iterator<Item = S>,
    ) -> Vec<String> {
        cases.map(|case| format!("{:.5}", solver.answer(&case).answer)).collect()
    }
    let [mut leaping, mut stepping] = [Strategy::AStar; 2].map(Solver::new);
    board.row((name, "our steps", None), &mut || costs(&mut leaping, cases.iter()), &mut || {
        costs(&mut stepping, cases.iter().map(Stepping))
    });
}
