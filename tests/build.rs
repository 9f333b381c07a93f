//! Puts together the program in the guide, as its reader would, for `examples/maze.rs`.

use std::{env, fs, io, path::Path};

const GUIDE: &str = "../docs/new-puzzle.md";
const GAP: &str = "// The methods of step 5 go here.";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={GUIDE}");
    let guide = fs::read_to_string(GUIDE)?;
    let blocks = |tag: &str| {
        guide.split("```").filter_map(|block| block.strip_prefix(tag)).collect::<String>()
    };
    let (program, methods) = (blocks("rust\n"), blocks("rust,methods\n"));
    assert!(program.contains(GAP) && !methods.is_empty(), "the guide has changed shape");
    let out = env::var_os("OUT_DIR").expect("cargo sets it");
    fs::write(Path::new(&out).join("maze.rs"), program.replace(GAP, &methods))
}
