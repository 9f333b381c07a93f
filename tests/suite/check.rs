//! `check`.

use crate::shell::*;

#[test]
fn every_command_passes_on_its_fixture() {
    for (command, fixture) in PUZZLES {
        let (name, options) = command.split_once(' ').unwrap_or((command, ""));
        let printed =
            output(&format!("{name} check {options} --max-states 5000 --case 1 {fixture}"), "");
        assert!(printed.starts_with("case 1: checked "), "{printed}");
        assert_eq!(printed.contains("case 1, with tables: checked"), name == "tiles");
    }
}

#[test]
fn a_fault_is_named_and_placed() {
    let ran = run("misled check", "a case");
    assert_eq!(ran.status, 5);
    let fault = "- the heuristic overestimates: it says 9, but a goal is 1 away\n  \
                 at a state in row 1, column 2\n  after the moves [1]\n";
    assert!(
        ran.out.starts_with("case 1: checked all 3 states") && ran.out.contains(fault),
        "{ran:?}"
    );
}

#[test]
fn a_partial_check_says_so() {
    let printed = output("unicycle check --max-states 7", "1 2\nST");
    assert_eq!(printed, "case 1: checked only the first 7 states; faults: 0\n");
}
