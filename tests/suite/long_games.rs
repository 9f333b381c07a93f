//! Curling past the judge's ten throws, where many routes break the same blocks.

use crate::shell::*;

#[test]
fn crowded_boards_take_an_expansion_for_each_state_and_not_each_route() {
    for (boards, most) in [("12x12 --cases 1000", 520_000), ("20x20 --cases 200", 200_000)] {
        let script = format!(
            "curling generate --density 0.8 --size {boards} | curling --max-throws 50 --max-expanded {most} --json"
        );
        let records = json_lines(&output(&script, ""));
        assert!(records.len() >= 200);
        assert!(records.iter().all(|record| record["outcome"] != "stopped"), "{boards}");
    }
}

#[test]
fn only_the_block_just_broken_is_drawn_as_a_capital() {
    // The stone breaks twelve blocks on its way to the left, so the newest is never the last cell.
    let board = format!("26 1\n3 {}2\n", "1 0 ".repeat(12));
    let shown = output("curling --max-throws 20 --show", board).replace(' ', "");
    assert!(shown.contains(&format!("GXO--{}", "x.".repeat(10))), "{shown}");
    assert_eq!(shown.matches('X').count(), 12, "{shown}");
}
