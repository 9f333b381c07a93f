//! The compiler names the fix for a common first draft. Each file in `drafts/` begins with what its
//! message must say.

use crate::shell::*;

#[test]
fn a_draft_that_does_not_compile_is_told_what_to_do() {
    let drafts: Vec<_> = std::fs::read_dir(root().join("tests/drafts")).unwrap().collect();
    assert!(drafts.len() >= 5);
    // The compiler saves long type names to files in the folder where it runs.
    let folder = tempfile::tempdir().unwrap();
    for draft in drafts.into_iter().map(|draft| draft.unwrap().path()) {
        let text = read(&draft);
        let says = text.lines().next().unwrap().strip_prefix("// says: ").unwrap();
        let (built, folder) = (BUILT.display(), folder.path());
        let ran = run(
            &format!(
                "cd {folder:?} && rustc --edition 2024 --emit metadata=- -L '{built}/deps' \
                 --extern 'search_core={built}/libsearch_core.rlib' {draft:?}"
            ),
            "",
        );
        assert!(ran.status == 1 && ran.err.contains(says), "{draft:?}: {}", ran.err);
    }
}
