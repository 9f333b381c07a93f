//! Random boards and rules, against relaxing every move until nothing changes.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use search_core::{Solver, Strategy as Engine, check};
use search_grid::{Board, Direction, Pos, Size};
use std::collections::{HashMap, VecDeque};
use unicycle::{FORMAT, Move, Rules, Unicycle};

/// A cell, a heading and a colour.
type Rider = (Pos, Direction, u32);

fn ride(
    board: &Board,
    rules: Rules,
    (at, way, color): Rider,
    action: Move,
) -> Option<(Rider, u32)> {
    Some(match action {
        Move::Left => ((at, way.left(), color), rules.turn_cost),
        Move::Right => ((at, way.right(), color), rules.turn_cost),
        Move::Forward => {
            let to = board.cells.step(at, way).filter(|&to| board.cells[to] != b'#')?;
            ((to, way, (color + 1) % rules.colors), rules.move_cost)
        }
    })
}

fn least_time(board: &Board, rules: Rules) -> Option<u32> {
    let start = (board.start, Direction::Up, 0);
    let (mut times, mut changed) = (HashMap::from([(start, 0)]), VecDeque::from([start]));
    while let Some(rider) = changed.pop_front() {
        for (next, cost) in [Move::Forward, Move::Left, Move::Right]
            .into_iter()
            .filter_map(|action| ride(board, rules, rider, action))
        {
            let time = times[&rider] + cost;
            if times.get(&next).is_none_or(|&known| time < known) {
                times.insert(next, time);
                changed.push_back(next);
            }
        }
    }
    Direction::ALL.iter().filter_map(|&way| times.get(&(board.goal, way, 0)).copied()).min()
}

fn rides() -> impl Strategy<Value = (Board, Rules)> {
    let cost = || prop_oneof![Just(1), 0..4_u32, 0..200_u32];
    let rules = (1..9_u32, cost(), cost()).prop_map(|(colors, move_cost, turn_cost)| Rules {
        colors,
        move_cost,
        turn_cost,
    });
    let board = (1..7_usize, 2..8_usize, 0.01..0.45).prop_flat_map(|(rows, cols, density)| {
        let (size, cells) = (Size { rows, cols }, rows * cols);
        let parts =
            (prop::collection::vec(prop::bool::weighted(density), cells), 0..cells, 1..cells);
        parts.prop_map(move |(walls, start, apart)| {
            FORMAT.board(size, size.pos(start), size.pos((start + apart) % cells), |pos| {
                walls[size.index(pos)]
            })
        })
    });
    (board, rules)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Default::default() })]

    #[test]
    fn every_strategy_rides_as_quickly_as_can_be((board, rules) in rides()) {
        let (puzzle, expected) = (Unicycle::new(&board, rules), least_time(&board, rules));
        for &engine in Engine::ALL.iter().chain(&[Engine::Bidirectional, Engine::Anytime]) {
            let outcome = Solver::new(engine).solve(&puzzle);
            prop_assert_eq!((outcome.cost().is_some(), outcome.stopped()), (expected.is_some(), None));
            if engine.guarantee() == search_core::Guarantee::LeastCost || rules.move_cost == rules.turn_cost {
                prop_assert_eq!(outcome.cost(), expected, "{}", engine);
            }
            if let Some(solution) = outcome.solution() {
                let step = |(rider, time), &action| ride(&board, rules, rider, action).map(|(next, cost)| (next, time + cost));
                let ((at, _, color), time) = solution.actions.iter().try_fold(((board.start, Direction::Up, 0), 0), step).unwrap();
                prop_assert_eq!((at, color, time), (board.goal, 0, solution.cost));
            }
        }
    }

    #[test]
    fn the_model_passes_the_checker((board, rules) in rides()) {
        check(&Unicycle::new(&board, rules)).assert_sound();
    }
}
