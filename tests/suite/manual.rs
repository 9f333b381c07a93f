//! The manual pages.

use crate::shell::*;

#[test]
fn a_synopsis_gives_each_option_its_value() {
    let folder = tempfile::tempdir().unwrap();
    output(&format!("for c in curling octile; do $c man '{}'; done", folder.path().display()), "");
    for (page, expected) in [
        (
            "curling",
            &["[--max-throws <N>]", "[--strategy <STRATEGY>]", "[--show]", "[FILE]..."][..],
        ),
        ("curling-compare", &["curling compare", "[--format <FORMAT>]", "[--budget <TIME>]"]),
        ("curling-generate", &["[--size <RxC>]"]),
        ("curling-man", &["<FOLDER>"]),
        ("octile", &["[--map <FILE>]"]),
    ] {
        let text = read(folder.path().join(format!("{page}.1"))).replace(r"\-", "-");
        let synopsis = text.split(".SH ").find(|part| part.starts_with("SYNOPSIS")).unwrap();
        for words in expected {
            assert!(synopsis.contains(words), "{page} lacks {words}: {synopsis}");
        }
    }
}
