//! The shell examples in the README, the docs and `--help` print what they show.

use crate::shell::*;

/// Times vary from run to run, and the columns of a table with them.
fn without_times(text: &str) -> String {
    if !text.contains("spread") {
        return text.trim_end().to_owned();
    }
    let is_time = |word: &&str| {
        *word == "tie"
            || word.contains(['±', '×'])
            || word.starts_with(char::is_numeric) && word.ends_with('s')
    };
    text.split_whitespace().filter(|word| !is_time(word)).collect::<Vec<_>>().join(" ")
}

fn run_examples(set_up: &str, transcript: &str) -> usize {
    let examples = format!("\n{transcript}");
    let examples: Vec<_> = examples.split("\n$ ").skip(1).collect();
    for example in &examples {
        let (script, shown) = example.split_once('\n').unwrap_or((example, ""));
        let printed = run(&format!("{set_up}({script}) 2>&1"), "").out;
        assert_eq!(without_times(&printed), without_times(shown), "{script}\n{printed}");
    }
    examples.len()
}

/// The blocks of the README and the docs that have this tag.
fn transcripts(tag: &str) -> Vec<String> {
    let pages = std::fs::read_dir(root().join("docs")).unwrap().map(|page| page.unwrap().path());
    let pages = pages.filter(|page| page.extension().is_some_and(|kind| kind == "md"));
    let text: String = pages.chain(["README.md".into()]).map(read).collect();
    text.split("```").filter_map(|block| block.strip_prefix(tag)).map(str::to_owned).collect()
}

#[test]
fn the_docs_show_real_output() {
    assert!(transcripts("console\n").iter().map(|text| run_examples("", text)).sum::<usize>() >= 7);
}

#[test]
#[ignore = "needs g++"]
fn so_do_their_hunts() {
    let folder = tempfile::tempdir().unwrap();
    let source = root().join("tests/contestants/unicycle.cpp");
    let set_up = format!("cd {:?}; ", folder.path());
    output(&format!("{set_up} g++ -O2 -o mine {source:?}"), "");
    let hunts = transcripts("console contestant\n");
    assert!(hunts.iter().map(|text| run_examples(&set_up, text)).sum::<usize>() >= 4);
}

#[test]
fn so_does_the_help() {
    for name in ["curling", "unicycle", "tiles", "octile", "sokoban"] {
        let help = output(&format!("{name} --help"), "");
        let example = help.split_once("Example:").unwrap().1.replace("\n  ", "\n");
        assert_eq!(run_examples("", &example), 1);
    }
}

#[test]
fn the_command_reference_has_every_option() {
    let reference = read("docs/commands.md");
    let help = output(
        "for p in curling unicycle octile tiles; do $p --help; $p compare --help; done; for s in generate verify check; do curling $s --help; done",
        "",
    );
    let options = help.split_whitespace().filter(|word| {
        word.len() > 2 && word.starts_with("--") && !["--help", "--version"].contains(word)
    });
    options.for_each(|option| assert!(reference.contains(&format!("`{option}")), "{option}"));
}
