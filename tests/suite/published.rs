//! The gallery reads files in the forms in which people publish them.

use crate::shell::*;
use crate::streaming::start;
use std::io::{BufRead, BufReader, Write};

const ONE: &str = "#####\n#@$.#\n#####\n";

/// The titles of the levels in `text`, in which `/` is a line end and `B` alone on a line is a board.
#[track_caller]
fn titles(text: &str) -> String {
    let lines =
        text.split('/').map(|line| if line == "B" { ONE.into() } else { format!("{line}\n") });
    let text: String = lines.collect();
    let cases = json_lines(&output("sokoban --json", &text));
    assert_eq!(output("sokoban", &text), "1\n".repeat(cases.len()), "{text}");
    cases.iter().map(|case| case["title"].as_str().unwrap_or("-")).collect::<Vec<_>>().join(",")
}

#[test]
fn every_published_form_gives_its_answers_and_titles() {
    let files = std::fs::read_dir(root().join("fixtures/published")).unwrap();
    let mut checked = 0;
    for input in files.map(|file| file.unwrap().path()) {
        let command = match input.extension().unwrap().to_str().unwrap() {
            "sok" => "sokoban",
            "scen" => "octile",
            "txt" if input.ends_with("tiles-blank-last.txt") => "tiles --goal blank-last",
            "txt" => "tiles",
            _ => continue,
        };
        let (command, expected) =
            (format!("{command} {input:?}"), read(input.with_extension("out")));
        let mut found: Vec<String> = output(&command, "").lines().map(String::from).collect();
        if expected.contains('\t') {
            for (line, case) in
                found.iter_mut().zip(json_lines(&output(&format!("{command} --json"), "")))
            {
                *line = format!("{}\t{line}", case["title"].as_str().unwrap_or(""));
            }
        }
        assert_eq!(found, expected.lines().collect::<Vec<_>>(), "{command}");
        checked += 1;
    }
    assert_eq!(checked, 13);
}

#[test]
fn a_keyed_title_finds_its_level() {
    for text in [
        "B/Title: a//B/Title: b",
        "B/Author: x/Title: a/B/Author: x/Title: b",
        "B//Title: a//B//Title: b",
        "B/Author: x//title: a/Date: 2001//B//TITLE: b//",
        "Title: a/B//Title: b/B",
        "Title: a/Author: x/B/Title: b/Author: x/B",
        "Title: a//B//Title: b//B",
        "Title: all/Author: x//B//Title: a//B//Title: b",
        "Title: all//Title: a//B//Title: b//B",
        "Title: all//; 1/B/Title: a//; 2/B/Title: b",
        "Title: all//a//B//b//B",
        "B/Comment:/Title: no/Comment-End:/Title: a//B/Comment: easy/Title: b",
    ] {
        assert_eq!(titles(text), "a,b", "{text}");
    }
    assert_eq!(titles("B/Title: a//B//B/Title: \"c\""), "a,-,\"c\"");
    assert_eq!(titles("Title: a//B"), "a");
}

#[test]
fn a_heading_is_a_title_but_other_notes_are_not() {
    for (text, expected) in [
        ("; 1//B//; 2/'Two'//B", "1,2 'Two'"),
        ("B/; 1//B/; 2", "1,2"),
        ("; Intro//B//; Level 1//B", "Intro,Level 1"),
        ("; My set//B/; 1/B/; 2", "1,2"),
        ("B//Level 01//B//Level 02", "Level 01,Level 02"),
        ("Dull//B//This one is for my wife.//B//r r R R//B", "Dull,-,-"),
        ("; Copyright 2001//B//;5#|#@$.#|5#//B", "-,-"),
        ("a/Author: x/B/b/B", "a,b"),
        ("My levels/made in one night//B/Author: x//B", "-,-"),
        ("=====/My levels/=====//B//*** more ***//B", "-,-"),
        (":: a comment//B/quite easy//B", "-,-"),
        ("B//Solution//R//B//Snapshot 1/2(lr)R//B", "-,-,-"),
        ("B//Comment:/easy//to be sure/Comment-End://B", "-,-"),
    ] {
        assert_eq!(titles(text), expected, "{text}");
    }
}

#[test]
fn comments_hide_their_own_boards_and_no_others() {
    assert_eq!(titles("B/Comment:/B//#?#@$/Comment-End://B"), "-,-");
    assert_eq!(titles("B/Comment://B/Comment:/x/Comment_End://B/Comment:"), "-,-,-");
    let ran = run("sokoban", format!("{ONE}Comment: nice\n\n{ONE}Comment-End:\n"));
    assert!(ran.out == "1\n" && ran.err.contains(":4: skipping a board"), "{ran:?}");
    assert_eq!(titles("B/- like #3 and #4/#1 #2//B"), "-,-");
}

#[test]
fn rows_may_be_encoded_or_empty() {
    let levels = "6#|#pb-.#|6#|\n7#|#@$2-.#|7#\n\n8#\n#@$3 .#\n2(2(#)2#)\n\n3(2#)|\n#Pb2-#|#4-#|6#\n\n\
                  ###\n#B#\n###\n-\n#####\n#@$.#\n#####\n";
    assert_eq!(output("sokoban", levels), "2\n3\n4\n5\n1\n");
}

#[test]
fn a_line_that_looks_like_a_level_gets_a_word() {
    for note in ["#######", "X@$.X", "Level 2: 5#|#@$.#|5#"] {
        let ran = run("sokoban", format!("{ONE}\n{note}\n\n{ONE}\n{note}\n"));
        assert_eq!((ran.status, &ran.out[..], ran.err.lines().count()), (0, "1\n1\n", 2));
        assert!(ran.err.starts_with("warning: <stdin>:5: "), "{ran:?}");
    }
}

#[test]
fn a_level_is_answered_before_the_next_is_typed() {
    let mut child = start(bash("timeout 60 sokoban"));
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all(format!("{ONE}\n").as_bytes()).unwrap();
    let answer = BufReader::new(child.stdout.take().unwrap()).lines().next();
    assert_eq!(answer.unwrap().unwrap(), "1");
    drop(stdin);
    assert!(child.wait().unwrap().success());
}

#[test]
fn tiles_come_numbered_or_in_blocks() {
    let block = "1 0 2\n3 4 5\n6 7 8\n";
    let text = format!(
        "Some of the instances that we have found hardest of all\n# one\n7. 1 0 2 3 4 5 6 7 8 # easy\n\
         {block}{block}3x3\n{block}3 3\n1 0 2 3 4 5 6 7 8\n1\n{block}\n2:\n{block}"
    );
    assert_eq!(output("tiles", text), "1\n".repeat(7));
}

#[test]
fn a_number_that_could_be_at_either_end_gets_a_word() {
    let ran = run("tiles", "1 0 2 3 4 5 6 7 8 1");
    assert!(ran.err.contains("taking the first as the instance's number"), "{ran:?}");
    assert_eq!(output("tiles", "7 1 0 2 3 4 5 6 7 8\n8 1 0 2 3 4 5 6 7 8"), "1\n1\n");
}

#[test]
fn the_blank_may_end_last() {
    let case = &json_lines(&output("tiles --goal blank-last --json", "1 2 3 4 0 6 7 5 8"))[0];
    assert_eq!(case["actions"], serde_json::json!(["down", "right"]));
    let drawing = output("tiles --goal blank-last --show", "1 2 3 4 5 6 7 0 8");
    let last_row: Vec<_> = drawing.trim_end().lines().last().unwrap().split_whitespace().collect();
    assert_eq!(last_row, ["7", "_", "8", "7", "8", "_"]);
    let generated =
        "tiles generate --goal blank-last --cases 9 --solvable | tiles --goal blank-last";
    assert_eq!(output(generated, ""), output("tiles generate --cases 9 --solvable | tiles", ""));
}

#[test]
fn the_wrong_goal_is_pointed_out_once() {
    let ran = run("tiles", "1 2 3 4 5 6 7 8 9 10 11 12 13 14 0 15\n".repeat(2));
    assert_eq!(
        (ran.status, &ran.out[..], ran.err.lines().count()),
        (0, "unsolvable\nunsolvable\n", 1)
    );
    assert!(ran.err.contains("--goal blank-last"), "{ran:?}");
    assert_eq!(output("tiles", "0 2 1 3 4 5 6 7 8"), "unsolvable\n");
}

#[test]
fn a_map_is_found_relative_to_its_scenario_or_beside_it() {
    let folder = tempfile::tempdir().unwrap();
    let copy = |from: &str, to: &str| {
        std::fs::copy(root().join("fixtures/published").join(from), folder.path().join(to)).unwrap()
    };
    std::fs::create_dir(folder.path().join("my maps")).unwrap();
    copy("walled.map", "my maps/a.map");
    copy("open.map", "a.map");
    let queries = ["my maps/a.map", "gone/a.map", "gone\\a.map", "my maps/a.map", "b.map"];
    let scenario = folder.path().join("all.scen");
    std::fs::write(
        &scenario,
        queries.map(|name| format!("0\t{name}\t3\t2\t0\t1\t2\t1\t0\n")).concat(),
    )
    .unwrap();
    let ran = run(&format!("octile {scenario:?}"), "");
    assert_eq!((ran.status, &ran.out[..]), (1, "4.00000\n2.00000\n2.00000\n4.00000\n"));
    assert!(ran.err.contains(":5:3: the map `b.map` is not to be found"), "{ran:?}");
    std::fs::write(&scenario, "0 x/a.map 3 2 0 1 2 1 0\n0 y/a.map 3 2 0 1 2 1 0\n").unwrap();
    let ran = run(&format!("octile {scenario:?}"), "");
    assert!(ran.status == 1 && ran.err.contains("the same file name"), "{ran:?}");
}

#[test]
fn a_given_map_serves_one_name() {
    let command = "octile --map fixtures/published/walled.map";
    let ran = run(command, read("fixtures/published/octile-two-maps.scen"));
    assert!(
        ran.status == 1 && ran.out == "4.00000\n" && ran.err.contains("a second map"),
        "{ran:?}"
    );
    let ran = run(command, "0 other.map 3 2 0 1 2 1 4\n".repeat(2));
    assert_eq!((ran.status, &ran.out[..], ran.err.lines().count()), (0, "4.00000\n4.00000\n", 1));
    assert!(
        ran.err.starts_with("warning: <stdin>:1: ") && ran.err.contains("other.map"),
        "{ran:?}"
    );
    let obstacles =
        "VERSION 1.0\n0 maps/Walled.map 3 2 1 1 0 0 0\n0 maps/Walled.map 3 2 0 1 1 1 0\n";
    assert_eq!(output(command, obstacles), "unsolvable\nunsolvable\n");
}
