//! Random boards and limits, against a thrower who moves a cell at a time.

use curling::{Curling, Direction, FORMAT};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use search_core::{Solver, StateSpace, Strategy as Engine, check_up_to};
use search_grid::{Board, Grid, Pos, Size};
use std::collections::{BTreeSet, HashMap};

/// Where a legal throw leaves the stone, with its block broken.
fn throw(cells: &mut Grid<u8>, from: Pos, way: Direction) -> Option<Pos> {
    let mut at = from;
    loop {
        let next = cells.step(at, way)?;
        match cells[next] {
            b'3' => return Some(next),
            b'1' => {
                cells[next] = b'0';
                return (at != from).then_some(at);
            }
            _ => at = next,
        }
    }
}

fn fewest(cells: &Grid<u8>, at: Pos, left: u32) -> Option<u32> {
    let after = |way| {
        let mut cells = cells.clone();
        let to = throw(&mut cells, at, way)?;
        Some(1 + if cells[to] == b'3' { 0 } else { fewest(&cells, to, left - 1)? })
    };
    Direction::ALL.into_iter().filter(|_| left > 0).filter_map(after).min()
}

/// Small boards with a high limit, and boards that span several words with a lower one.
fn games() -> impl Strategy<Value = (Board, u32)> {
    let shapes = prop_oneof![
        (1..6_usize, 2..6_usize, 0..20_u32),
        (1..4_usize, 2..30_usize, 0..18_u32),
        (3..9_usize, 60..140_usize, 0..8_u32),
        (60..140_usize, 3..9_usize, 0..8_u32)
    ];
    (shapes, 0.02..0.8).prop_flat_map(|((rows, cols, max_throws), density)| {
        let size = Size { rows, cols };
        (
            prop::collection::vec(prop::bool::weighted(density), size.area()),
            0..size.area(),
            1..size.area(),
        )
            .prop_map(move |(blocks, start, apart)| {
                let goal = size.pos((start + apart) % size.area());
                (
                    FORMAT.board(size, size.pos(start), goal, |pos| blocks[size.index(pos)]),
                    max_throws,
                )
            })
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Default::default() })]

    #[test]
    fn every_strategy_throws_as_few_times_as_can_be((board, max_throws) in games()) {
        let (puzzle, expected) = (Curling::new(&board, max_throws), fewest(&board.cells, board.start, max_throws));
        for &engine in Engine::ALL {
            let outcome = Solver::new(engine).solve(&puzzle);
            prop_assert_eq!((outcome.cost(), outcome.stopped()), (expected, None), "{}", engine);
            if let Some(solution) = outcome.solution() {
                let mut cells = board.cells.clone();
                let end = solution.actions.iter().try_fold(board.start, |at, &way| throw(&mut cells, at, way));
                prop_assert_eq!(end, Some(board.goal));
            }
        }
    }

    #[test]
    fn ice_around_a_board_changes_nothing((board, max_throws) in games(), margin in 58..65_u16) {
        // The margin puts a boundary between words inside the board.
        let inner = board.cells.size();
        let size = Size { rows: inner.rows + 64, cols: inner.cols + 64 };
        let moved = |pos: Pos| Pos { row: pos.row + margin, col: pos.col + margin };
        let mut wide = FORMAT.board(size, moved(board.start), moved(board.goal), |_| false);
        inner.positions().for_each(|pos| wide.cells[moved(pos)] = board.cells[pos]);
        let throws = |board| search_core::astar(&Curling::new(board, max_throws)).cost();
        prop_assert_eq!(throws(&wide), throws(&board));
    }

    #[test]
    fn stones_are_equal_if_they_broke_the_same_blocks_in_any_order((board, _) in games()) {
        let puzzle = Curling::new(&board, 30);
        let mut stones: Vec<_> = puzzle.starts().into_iter().collect();
        let (mut first_by_set, mut first_by_stone) = (HashMap::new(), HashMap::new());
        for place in 0..300 {
            let Some(stone) = stones.pop() else { break };
            puzzle.successors(&stone, |_, next| stones.push(next));
            let set = (stone.at(), stone.broken().collect::<BTreeSet<_>>());
            prop_assert_eq!(first_by_set.entry(set).or_insert(place), first_by_stone.entry(stone).or_insert(place));
        }
    }

    #[test]
    fn the_model_passes_the_checker((board, max_throws) in games()) {
        check_up_to(&Curling::new(&board, max_throws), 500).assert_sound();
    }
}
