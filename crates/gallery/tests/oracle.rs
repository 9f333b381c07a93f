//! Leaps and tables against plain steps, on random small boards.

use gallery::octile::{Map, Query};
use gallery::sokoban;
use gallery::tiles::{Tables, Tiles};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use puzzle_cli::Puzzle;
use search_core::{Budget, Limits, SolutionOf, astar, bfs, check, check_up_to, distances, idastar};
use search_grid::{Grid, Lines, Size};
use std::sync::{Arc, LazyLock};

fn shuffled(side: usize, turns: &[usize]) -> Tiles {
    let (size, mut blank) = (Size { rows: side, cols: side }, search_grid::Pos::new(0, 0));
    let mut tiles = Grid::new(size, (0..size.area()).collect());
    for turn in turns {
        let around: Vec<_> = tiles.neighbors(blank).map(|(_, to)| to).collect();
        let to = around[turn % around.len()];
        (tiles[blank], tiles[to], blank) = (tiles[to], 0, to);
    }
    Tiles::new(tiles.cells()).unwrap()
}

static TABLES: [LazyLock<Arc<Tables>>; 3] =
    [LazyLock::new(|| tables(3)), LazyLock::new(|| tables(4)), LazyLock::new(|| tables(5))];

fn tables(side: usize) -> Arc<Tables> {
    Arc::new(shuffled(side, &[]).build_tables(&Budget::new(&Limits::default()), 2).unwrap())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..Default::default() })]

    #[test]
    fn jumps_match_steps(rows in 1..14_usize, cols in prop_oneof![1..14_usize, 60..80_usize], kinds in 6..17_usize, cells in prop::collection::vec(0..999_usize, 1120), ends in any::<[(usize, usize); 6]>()) {
        let size = Size { rows, cols };
        let terrain = |pos| b"....S@..@.WWWT.WW"[cells[size.index(pos)] % kinds];
        let map = Map::new(Grid::from_fn(size, terrain));
        for (start, goal) in ends {
            let query = Query { map: map.clone(), start: size.pos(start % size.area()), goal: size.pos(goal % size.area()) };
            check(&query).assert_sound();
            let brief = |best: SolutionOf<Query>| (format!("{:.6}", best.cost), best.actions.len());
            let in_steps = distances(&query).path_to(&query.goal).filter(|_| !b"@T".contains(&terrain(query.goal)));
            prop_assert_eq!(astar(&query).into_solution().map(brief), in_steps.map(brief));
        }
    }

    #[test]
    fn pushes_match_steps(boxes in 1..5_usize, walls in 0..5_usize, order in Just((0..20).collect::<Vec<usize>>()).prop_shuffle(), pick in 0..20_usize) {
        let mut room = [b' '; 20];
        let inner = |at: &&usize| (1..3).contains(&(*at / 5)) || pick % 2 == 0;
        order.iter().skip(pick % 3).take(boxes).for_each(|&at| room[at] = b'.');
        order.iter().rev().filter(inner).take(boxes).for_each(|&at| room[at] = if room[at] == b'.' { b'*' } else { b'$' });
        let free: Vec<usize> = order.iter().copied().filter(|&at| room[at] == b' ').collect();
        free[1..=walls].iter().for_each(|&at| room[at] = b'#');
        room[free[0]] = b'@';
        let rows: String = room.chunks(5).map(|row| format!("#{}#\n", str::from_utf8(row).unwrap())).collect();
        let level = &sokoban::Command::default().read(&mut Lines::new(format!("#######\n{rows}#######\n").as_bytes())).unwrap().unwrap();
        check(level).assert_sound();
        let steps = |outcome: search_core::OutcomeOf<sokoban::Sokoban>| outcome.solution().map(|best| (best.cost, best.actions.len()));
        prop_assert_eq!(steps(astar(level)), steps(bfs(level)));
    }

    #[test]
    fn tables_match_distances(side in 3..6_usize, turns in prop::collection::vec(0..12_usize, 0..70)) {
        let plain = shuffled(side, &turns);
        let strong = plain.with_tables(TABLES[side - 3].clone());
        let (with, without) = (idastar(&strong), idastar(&plain));
        prop_assert_eq!(with.solution(), without.solution());
        check_up_to(&strong, 100).assert_sound();
    }
}
