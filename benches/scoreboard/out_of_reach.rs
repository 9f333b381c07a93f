//! Beams and anytime search on 24-puzzles, beside `rpid`'s CABS; and BAE* beside our own A*.

use benches::inputs;
use gallery::tiles::{Arrangement, Tiles};
use rpid::solvers::{CabsParameters, SearchParameters, create_cabs};
use rpid::{Bound, Dominance, Dp};
use search_core::{Solver, StateSpace, Strategy, anytime};
use std::time::Duration;
use timing::{Scoreboard, peer};

pub fn rows(board: &mut Scoreboard) {
    let tiles = |side, density| -> Vec<Tiles> {
        inputs::scrambles(12, side, density).iter().filter_map(|tiles| Tiles::new(tiles)).collect()
    };
    if board.wants("24-puzzle, anytime") {
        let cases = &tiles(5, 1.0)[..if board.is_thorough() { 12 } else { 2 }];
        let theirs = cases.iter().map(|case| cabs(case, 1.0)).sum();
        for (millis, target) in [(100, Some(1.0)), (1000, None)] {
            let timeout = Duration::from_millis(millis);
            let best = |case| {
                anytime(case, timeout, |_, _| {})
                    .best()
                    .expect("a first solution comes at once")
                    .cost
            };
            let name = format!("24-puzzle, anytime: total moves after {timeout:?} each");
            board.record_amounts(
                (&name, "rpid's CABS after 1s", target),
                cases.iter().map(best).map(u64::from).sum(),
                theirs,
            );
        }
    }
    if board.wants("15-puzzle, bidirectional") {
        let (cases, mut expanded) = (tiles(4, 0.3), [0, 0]);
        let [mut ours, mut theirs] = [Strategy::Bidirectional, Strategy::AStar].map(Solver::new);
        let solve = |solver: &mut Solver<_, _>, expanded: &mut u64| {
            let outcomes: Vec<_> = cases.iter().map(|case| solver.solve(case)).collect();
            *expanded = outcomes.iter().map(|outcome| outcome.stats.expanded).sum();
            outcomes.iter().map(|outcome| outcome.cost()).collect::<Vec<_>>()
        };
        let [both_ends, one_end] = &mut expanded;
        board.row(
            ("15-puzzle, bidirectional", "our astar", Some(1.0)),
            &mut || solve(&mut ours, both_ends),
            &mut || solve(&mut theirs, one_end),
        );
        board.record_amounts(
            ("15-puzzle, bidirectional: expansions", "our astar", Some(2.0)),
            expanded[0],
            expanded[1],
        );
    }
}

fn cabs(case: &Tiles, seconds: f64) -> u64 {
    let parameters =
        SearchParameters { quiet: true, time_limit: Some(seconds), ..Default::default() };
    // From its default width of 1, it wanders until the stack overflows. Ours starts at 32 too.
    let widths =
        CabsParameters { initial_beam_width: 32, keep_all_layers: true, ..Default::default() };
    let solution = create_cabs(ForRpid(case), parameters, widths).search();
    solution.cost.expect("it finds some solution in a second") as u64
}

/// Our own model and heuristic, as `rpid` needs them.
struct ForRpid<'a>(&'a Tiles);

impl Dp for ForRpid<'_> {
    type State = Arrangement;
    type CostType = i32;
    type Label = ();

    fn get_target(&self) -> Arrangement {
        self.0.starts().into_iter().next().expect("it has a start")
    }
    fn get_successors(
        &self,
        state: &Arrangement,
    ) -> impl IntoIterator<Item = (Arrangement, i32, ())> {
        peer::bare::<_, 4>(self.0, state).into_iter().map(|next| (next, 1, ()))
    }
    fn get_base_cost(&self, state: &Arrangement) -> Option<i32> {
        self.0.is_goal(state).then_some(0)
    }
}

impl Dominance for ForRpid<'_> {
    type State = Arrangement;
    type Key = Arrangement;

    fn get_key(&self, &state: &Arrangement) -> Arrangement {
        state
    }
}

impl Bound for ForRpid<'_> {
    type State = Arrangement;
    type CostType = i32;

    fn get_dual_bound(&self, state: &Arrangement) -> Option<i32> {
        self.0.heuristic(state).map(|estimate| estimate as i32)
    }
}
