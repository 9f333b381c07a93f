//! The gallery's models keep their promises.

use crate::readers::cases;
use crate::shell::*;
use gallery::octile::{Map, Query};
use gallery::{sokoban, tiles};
use search_core::{astar, bfs, check, check_up_to, idastar};
use search_grid::Lines;

#[test]
fn tiles_passes_the_checker() {
    let eight = check(&tiles::Tiles::new(&[1, 4, 2, 3, 0, 5, 6, 7, 8]).unwrap());
    eight.assert_sound();
    assert_eq!((eight.states, eight.complete), (181_440, true));
    for puzzle in cases(tiles::Command::default(), read(PUZZLES[2].1).as_bytes()).unwrap() {
        check_up_to(&puzzle, 3000).assert_sound();
    }
}

#[test]
fn tiles_searches_in_constant_memory() {
    let stats = idastar(&tiles::Tiles::new(&[8, 0, 6, 5, 4, 7, 2, 3, 1]).unwrap()).stats;
    assert!(stats.expanded > 5000 && stats.peak_bytes < 8192, "{stats:?}");
}

#[test]
fn octile_passes_the_checker() {
    let map = Map::read(&mut Lines::new(read("fixtures/octile/island.map").as_bytes())).unwrap();
    let size = search_grid::Size { rows: 5, cols: 8 };
    for (start, goal) in
        size.positions().flat_map(|start| size.positions().map(move |goal| (start, goal)))
    {
        check(&Query { map: map.clone(), start, goal }).assert_sound();
    }
}

#[test]
fn sokoban_passes_the_checker() {
    let three_boxes = "#######\n#  .  #\n# $$# #\n#.@$ .#\n#     #\n#######\n";
    // Its boxes and goals lie beyond the 128 squares that a state holds inline.
    let (wall, hall) = ("#".repeat(72), " ".repeat(64));
    let long = format!("{wall}\n#@{hall}$ $..#\n# {hall}     #\n{wall}\n");
    let levels = format!("{}\n{three_boxes}\n{long}", read(PUZZLES[4].1));
    let levels = cases(sokoban::Command::default(), levels.as_bytes()).unwrap();
    for level in &levels {
        check_up_to(level, 200_000).assert_sound();
        assert_eq!(astar(level).cost(), bfs(level).cost());
    }
    assert!(astar(&levels[4]).cost().is_some());
}
