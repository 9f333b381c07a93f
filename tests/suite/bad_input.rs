//! Input that cannot be read gets a message that names the place and the cause.

use crate::shell::*;

/// The input, with `/` for a line end; the line and column; and words of the message.
#[track_caller]
fn refuses(command: &str, cases: &[(&str, &str, &str)]) {
    for (input, place, cause) in cases {
        let input = input.replace('/', "\n");
        let ran = run(command, &input);
        let lines: Vec<&str> = ran.err.lines().collect();
        assert!(ran.status == 1 && lines.len() == 4, "{input:?}: {ran:?}");
        assert!(
            lines[0].starts_with(&format!("error: <stdin>:{place}: ")) && lines[0].contains(cause),
            "{input:?}: {ran:?}"
        );
        let number: usize = place.split(':').next().unwrap().parse().unwrap();
        assert!(
            lines[1].ends_with(input.lines().nth(number - 1).unwrap_or("")),
            "{input:?}: {ran:?}"
        );
        assert!(
            lines[2].ends_with('^') && lines[3].starts_with("  expected "),
            "{input:?}: {ran:?}"
        );
    }
}

#[test]
fn curling_names_the_cause() {
    refuses(
        "curling",
        &[
            ("4 2/2 0 0 3/0 0 0", "3:6", "too short"),
            ("3 2/2 0 3/0 0 0 1", "3:7", "too long"),
            ("3 3/2 0 3/0 0 0", "3:6", "cut off after 2 of 3"),
            ("3 3/2 0 3/0 0", "3:4", "cut off after 1 of 3"),
            ("4 3/2 0 0 3/12 10", "3:1", "cut off after 1 of 3"),
            ("3 1/2 7 3", "2:3", "unknown symbol `7`"),
            ("4 1/2 10 3", "2:3", "unknown symbol `10`"),
            ("3 1/0 0 3", "2:6", "no start"),
            ("3 1/2 0 0", "2:6", "no goal"),
            ("3 2/2 0 3/0 2 0", "3:3", "a second start"),
            ("3 1/3 2 3", "2:5", "a second goal"),
            ("2 3/2 0 0/3 0 0", "2:5", "swapped"),
            ("2 0 1 3/0 0", "1:1", "no header"),
            ("0021/0030", "1:1", "no header"),
            ("3 1/2 0 3/0 0 0", "3:1", "more rows than its header"),
            ("2/2 1/2 3/2 1/3 2", "1:1", "count of cases"),
            ("15/2 1/2 3", "1:1", "count of cases"),
            ("-2 1/2 3", "1:1", "negative"),
            ("2 0/2 3", "1:1", "only one side is zero"),
            ("2 x/2 3", "1:3", "not a whole number"),
            ("2.0 1/2 3", "1:1", "not a whole number"),
            ("1 3/S#T", "2:1", "looks like a unicycle board"),
            ("4097 1/2 3", "1:1", "too large"),
            ("2 99999999999999999999999/2 3", "1:3", "too large"),
            ("", "1:1", "no case"),
            ("Just words", "1:11", "no case"),
        ],
    );
}

#[test]
fn unicycle_names_the_cause() {
    refuses(
        "unicycle",
        &[
            ("2 3/S.T/..", "3:3", "too short"),
            ("1 3/S..T", "2:4", "too long"),
            ("3 3/S.T/.../2 2", "4:1", "cut off after 2 of 3"),
            ("2 3/S.T/0 0", "3:1", "cut off after 1 of 2"),
            ("1 3/S♥T", "2:2", "unknown symbol `♥`"),
            ("1 3/..T", "2:4", "no start"),
            ("1 3/s.S", "2:3", "a second start"),
            ("3 2/S../..T", "2:3", "swapped"),
            ("S..T/....", "1:1", "no header"),
            ("Title/T..S", "2:1", "no header"),
            ("1/1 2/ST", "1:1", "count of cases"),
            ("2 1/3 2", "2:1", "looks like a curling board"),
            ("4 1/2 0 1 3", "2:1", "looks like a curling board"),
            ("1 2/ST/Case two/1 2/ST", "3:1", "not a whole number"),
        ],
    );
}

#[test]
fn the_gallery_names_the_cause() {
    refuses(
        "tiles",
        &[
            ("1 2 3 4 5 0", "1:1", "6 entries"),
            ("1 2 3/4 5 6", "2:6", "cut off"),
            ("7 1 2 3/4 5 6/7 8 0", "2:1", "a tile or an instance's number"),
            ("4/1 2 3/4 5 6/7 8 0", "2:1", "a size or an instance's number"),
            ("3", "1:2", "no instance under"),
            ("1 0 2 3 4 5 6 7 8 21", "1:19", "the last that is not a tile"),
            ("1 2 3 4 5 6 7 8 9", "1:17", "`9`"),
            ("1 2 3 4 5 6 7 8 8", "1:17", "a second 8"),
            ("O 1 2 3 4 5 6 7 8", "1:1", "`O`"),
        ],
    );
    refuses(
        OCTILE,
        &[
            ("version 1/0 m 8 5 0 0", "2:12", "too few fields"),
            ("type octile/height 1", "1:1", "a map, not a scenario"),
            ("version 2/0 m 8 5 0 0 1 1 0", "1:9", "version 2"),
            ("0 m 5 8 0 0 1 1 0", "1:5", "a map of 5×8"),
            ("0 m 8 5 0 5 1 1 0", "1:11", "off the map"),
        ],
    );
    refuses(
        "sokoban",
        &[
            ("#####/#@$.#", "2:6", "open, or cut off"),
            ("#####/#@$.#//#####", "2:6", "open, or cut off"),
            ("#####/# $.#/#####", "3:6", "no player"),
            ("######/#@$.@#/######", "2:5", "a second player"),
            ("######/#@$..#/######", "3:7", "boxes: 1, goals: 2"),
            ("#####/#@$x#/#####", "2:4", "`x`"),
            ("5#|#@$x#|5#", "1:7", "`x`"),
            ("5#|#@$.#|5", "1:11", "nothing more"),
            ("5#|#(@$.#|5#", "1:13", "nothing more"),
            ("5#|#@$.)#|5#", "1:8", "`)`"),
            ("256#|#@$.#|5#", "1:4", "too large"),
            ("99999(99999(99999#))|#@$.#", "1:18", "too large"),
            ("#@$.#|300(#|)", "1:11", "too large"),
            ("<?xml version='1.0'?>", "1:1", "XML"),
        ],
    );
}

#[test]
fn an_error_in_a_map_names_the_map() {
    for (map, says) in [
        ("type octile\nheight 2\nwidth 2\nmap\n..\n.", "/dev/stdin:6:2: this row is too short"),
        ("type octile\nheight 2\nwidth 2\nmap\n..", "/dev/stdin:5:3: the map is cut off"),
        ("type octile\nheight 5000\n", "/dev/stdin:2:8: found `5000`"),
    ] {
        let ran = run(&format!("octile --map /dev/stdin {}", PUZZLES[3].1), map);
        assert!(ran.status == 1 && ran.err.contains(says), "{ran:?}");
    }
}

#[test]
fn the_answers_before_an_error_are_printed_and_none_after() {
    let good = "2 1\n2 3\n".repeat(1000);
    for threads in [1, 4] {
        let ran = run(&format!("curling --threads {threads}"), format!("{good}2 1\n2 9\n{good}"));
        assert_eq!((ran.status, ran.out), (1, "1\n".repeat(1000)));
        assert!(ran.err.contains("<stdin>:2002:3"));
    }
}

#[test]
fn a_missing_file_or_a_folder_is_named() {
    for (command, _) in PUZZLES {
        for (path, says) in
            [("nowhere.in", "nowhere.in: No such file"), ("docs", "docs: Is a directory")]
        {
            let ran = run(&format!("{command} {path}"), "");
            assert!(ran.status == 1 && ran.err.contains(says), "{ran:?}");
        }
    }
}

#[test]
fn an_endless_line_is_refused_in_little_memory() {
    for (command, _) in PUZZLES {
        let ran = run(&format!("ulimit -d 100000; {command} --threads 1 /dev/zero"), "");
        assert!(
            ran.status == 1 && ran.err.contains("over 1 MiB long") && ran.err.len() < 500,
            "{ran:?}"
        );
    }
}

#[test]
fn text_from_the_input_cannot_drive_the_terminal() {
    let message = run("unicycle", "1 3\nS\x1b[2JT\n").err;
    let drawing = output("CLICOLOR_FORCE=1 sokoban --show", "; \x1b[2J\n#####\n#@$.#\n#####\n");
    assert!(message.contains("[2J") && drawing.contains("[2J"));
    assert!(!message.contains('\x1b') && !drawing.contains("\x1b[2J"));
}
