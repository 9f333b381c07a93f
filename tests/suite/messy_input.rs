//! Files as people save and type them give the clean file's answers.

use crate::shell::*;

type Change = fn(&str) -> Vec<u8>;

fn each_line(text: &str, change: impl Fn(&str) -> String) -> Vec<u8> {
    text.lines().map(|line| change(line) + "\n").collect::<String>().into()
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{}", text.replace('\n', "\r\n")).encode_utf16().flat_map(bytes).collect()
}

const FOR_EVERY_READER: [(&str, Change); 11] = [
    ("CRLF", |text| text.replace('\n', "\r\n").into()),
    ("CR", |text| text.replace('\n', "\r").into()),
    ("byte-order mark", |text| format!("\u{feff}{text}").into()),
    ("UTF-16LE", |text| utf16(text, u16::to_le_bytes)),
    ("UTF-16BE", |text| utf16(text, u16::to_be_bytes)),
    ("no final newline", |text| text.trim_end().into()),
    ("blank lines around", |text| format!("\n \n{text}\n\t\n").into()),
    ("indentation", |text| each_line(text, |line| format!("    {line}"))),
    ("tab indentation", |text| each_line(text, |line| format!("\t{line}"))),
    ("trailing blanks", |text| each_line(text, |line| format!("{line} \t "))),
    ("titles", |text| format!("Sample Input 1\n入力例 1\n{text}").into()),
];

#[test]
fn every_reader_takes_any_encoding_and_line_end() {
    for (command, fixture) in PUZZLES {
        let (text, expected) = (read(fixture), read(fixture.replace(".in", ".out")));
        for (name, change) in FOR_EVERY_READER {
            assert_eq!(output(command, change(&text)), expected, "{command}: {name}");
        }
        if command != "sokoban" {
            assert_eq!(
                output(command, text.replace('\n', "\n\n")),
                expected,
                "{command}: blank lines"
            );
        }
    }
}

#[test]
fn so_does_the_reader_of_maps() {
    let (map, queries) = (read("fixtures/octile/island.map"), PUZZLES[3].1);
    let more: [(_, Change); 2] = [
        ("blank lines", |text| text.replace('\n', "\n\n").into()),
        ("lower case", |text| text.to_lowercase().into()),
    ];
    for (name, change) in FOR_EVERY_READER.into_iter().chain(more) {
        let answers = output(&format!("octile --map /dev/stdin {queries}"), change(&map));
        assert_eq!(answers, read(queries.replace(".in", ".out")), "{name}");
    }
}

#[test]
fn boards_take_any_separator_or_none() {
    let boards = [
        ("curling", "4 2", ["2", "0", "1", "3"], ["0"; 4]),
        ("unicycle", "2 4", ["S", ".", "#", "T"], ["."; 4]),
    ];
    for (command, header, top, bottom) in boards {
        let text = |gap: &str, between: &str, end: &str| {
            let lines = [
                header.replace(' ', gap),
                top.join(between),
                bottom.join(between),
                format!("0{gap}0"),
            ];
            lines.map(|line| line + end + "\n").concat()
        };
        let expected = output(command, text(" ", " ", ""));
        assert!(!expected.contains("-1") && !expected.contains("not"));
        for gap in ["\t", ",", ";", ", ", "  ", "\u{a0}", "\u{3000}", "\",\""] {
            assert_eq!(output(command, text(gap, gap, "")), expected, "{gap:?}");
            assert_eq!(
                output(command, text(gap, gap, &gap.repeat(3))),
                expected,
                "trailing {gap:?}"
            );
        }
        assert_eq!(output(command, text(" ", "", "")), expected);
        assert_eq!(output(command, text(" ", "", "").to_lowercase()), expected);
        assert_eq!(output(command, text(" ", " ", "").strip_suffix("0 0\n").unwrap()), expected);
        assert_eq!(
            output(
                command,
                [&b"Entr\xe9e en Latin-1\n,,,\n"[..], text(",", ",", "").as_bytes()].concat()
            ),
            expected
        );
    }
}

#[test]
fn a_closing_mark_alone_is_a_file_of_no_cases() {
    assert_eq!(output("curling", "0 0\n"), "");
}

#[test]
fn text_after_the_closing_mark_draws_a_warning() {
    let ran = run("curling", "2 1\n2 3\n0 0\n\n2 1\n3 2\n");
    assert_eq!((ran.status, ran.out.as_str()), (0, "1\n"));
    assert_eq!(ran.err, "warning: <stdin>:5: ignoring the text after the closing `0 0`\n");
}

#[test]
fn a_sokoban_title_may_be_above_or_below() {
    let levels =
        "# Level 1\n#####\n#@$.#\n#####\n\n#####\n#@$.#\n#####\nTitle: Second\nAuthor: Unknown\n";
    let lines = json_lines(&output("sokoban --json", levels));
    assert_eq!(
        lines.iter().map(|line| line["title"].as_str().unwrap()).collect::<Vec<_>>(),
        ["# Level 1", "Second"]
    );
}
