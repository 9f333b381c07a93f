//! Strategies of a user's own, some of them careless.

use crate::graph::*;
use search_core::compare::{Comparison, Contender};
use search_core::{Algorithm, Guarantee, Limits, Node, Solver, Stop, Strategy, Workbench};

type Ending = Result<Option<Node<u32>>, Stop>;

struct Script(fn(&mut Workbench<Graph<u32>>) -> Ending);

impl Algorithm<Graph<u32>> for Script {
    fn name(&self) -> &'static str {
        "script"
    }
    fn guarantee(&self) -> Guarantee {
        Guarantee::LeastCost
    }
    fn search(&self, bench: &mut Workbench<Graph<u32>>) -> Ending {
        self.0(bench)
    }
}

/// It drops every error.
fn careless(bench: &mut Workbench<Graph<u32>>) -> Ending {
    let mut reached = bench.starts()?;
    while let Some(node) = reached.pop() {
        if bench.is_goal(node) {
            return Ok(Some(node));
        }
        let _ = bench.expand(node, &mut reached);
    }
    Ok(None)
}

#[test]
fn a_limit_that_is_ignored_still_stops_the_search() {
    let mut solver =
        Solver::new(Strategy::AStar).limits(Limits { max_expanded: Some(2), ..Limits::default() });
    assert_eq!(
        solver.solve_by(&Script(careless), &graph("S>A, A>B, B>G")).stopped(),
        Some(Stop::Expansions)
    );
}

#[test]
fn a_search_can_start_again_and_keep_its_best() {
    let twice = Script(|bench| {
        let goal = careless(bench)?.unwrap();
        bench.keep(goal);
        assert_eq!(bench.starts()?.len(), 1);
        bench.prove(1);
        Err(Stop::RanDry)
    });
    let outcome = Solver::new(Strategy::AStar).solve_by(&twice, &graph("S>A, A>B, B>G"));
    assert_eq!(
        (names(&outcome.best().unwrap().states), outcome.lower_bound),
        ("SABG".into(), Some(1))
    );
}

#[test]
fn a_comparison_tests_the_claims_of_stopped_searches() {
    let boastful = Script(|bench| {
        bench.prove(200);
        Err(Stop::RanDry)
    });
    let rows = [Contender::new(Strategy::AStar, true), Contender::algorithm(&boastful, true)];
    let results = Comparison::new(rows).run(&[graph("S>G 5")]);
    assert_eq!((results.disagreements, results.rows[1].agrees), (vec![0], Some(false)));
}
