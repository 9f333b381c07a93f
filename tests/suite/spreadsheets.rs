//! Text in CSV stays text, wherever a spreadsheet splits the line.

use crate::shell::*;

#[test]
fn no_cell_can_start_a_formula() {
    let mut titles = vec![("a-b, c = d + e@f".to_owned(), "a-b, c = d + e@f".to_owned())];
    for before in ["", "a;\u{2060}", "a;", "a; ", "a;\"", "a,", "a|", "a；", "a؛", "a;b;;"] {
        for sign in "=+-@＝＋－＠".chars() {
            let quoted = before.replace('"', "\"\"");
            titles.push((format!("{before}{sign}1"), format!("{quoted}'{sign}1")));
        }
    }
    let level = |(title, _): &(String, String)| format!("; {title}\n#####\n#@$.#\n#####\n\n");
    let script = "sokoban compare --strategies astar --per-case --format csv";
    let csv = output(script, titles.iter().map(level).collect::<String>());
    assert_eq!(csv.lines().count(), titles.len() + 1);
    for (line, (_, safe)) in csv.lines().skip(1).zip(&titles) {
        assert!(
            line.contains(&format!(",{safe},")) || line.contains(&format!(",\"{safe}\",")),
            "{line}"
        );
    }
}
