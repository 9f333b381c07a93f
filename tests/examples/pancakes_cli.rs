//! The program in `docs/other-shapes.md`: a puzzle with no board.

include!(concat!(env!("OUT_DIR"), "/pancakes_cli.rs"));
