//! Puts together the programs in the guides, as their reader would, for `examples/`.

use std::{env, fs, io, path::Path};

const GAP: &str = "// The methods of step 5 go here.";
const PUZZLE: &str = "impl Puzzle for Command {";

/// The code of a guide, and the methods that it says to add to an `impl`.
fn code(guide: &str) -> io::Result<[String; 2]> {
    println!("cargo::rerun-if-changed={guide}");
    let text = fs::read_to_string(guide)?;
    let blocks = |tag| text.split("```").filter_map(|block| block.strip_prefix(tag)).collect();
    Ok(["rust\n", "rust,methods\n"].map(blocks))
}

fn main() -> io::Result<()> {
    let [program, methods] = code("../docs/new-puzzle.md")?;
    let [fringe, algorithms] = code("../docs/new-strategy.md")?;
    assert!(
        program.contains(GAP) && program.contains(PUZZLE) && !methods.is_empty(),
        "the guide has changed shape"
    );
    let program = program.replace(GAP, &methods).replace(PUZZLE, &format!("{PUZZLE}{algorithms}"));
    let out = env::var_os("OUT_DIR").expect("cargo sets it");
    let [pancakes, _] = code("../docs/other-shapes.md")?;
    fs::write(Path::new(&out).join("pancakes_cli.rs"), pancakes)?;
    let [hard_puzzles, _] = code("../docs/hard-puzzles.md")?;
    fs::write(Path::new(&out).join("hard_puzzles.rs"), hard_puzzles)?;
    fs::write(Path::new(&out).join("maze.rs"), format!("{program}mod fringe {{{fringe}}}"))
}
