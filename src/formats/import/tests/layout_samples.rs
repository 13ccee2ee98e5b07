//! One puzzle in every layout that the general readers accept.

use super::support::{Sample, parse_bytes};

#[expect(
    clippy::too_many_lines,
    clippy::format_collect,
    reason = "a table of samples"
)]
pub fn format_layouts(clues: &str, solved: &str) -> Vec<String> {
    let (sample, count) = (Sample(clues), clues.matches(char::is_numeric).count());
    // Only a 0 among the triples shows that they count from there.
    let first = usize::from(clues.starts_with("........."));
    let (zeros, border) = (clues.replace('.', "0"), "+-------+-------+-------+");
    let arrays = |blank, open, close| {
        sample.format_rows(blank, |_, cells| {
            format!("{open}{}{close},", cells.join(", "))
        })
    };
    let each_cell = |text: &dyn Fn(usize, u8) -> String, separator: &str| {
        Vec::from_iter(
            parse_bytes(clues)
                .into_iter()
                .enumerate()
                .map(|(index, digit)| text(index, digit)),
        )
        .join(separator)
    };
    let mut all = vec![
        format!("# {solved}\nPuzzle of 2026-03-04\n{clues} rated 2.5\n"),
        format!("{clues}\n{solved}\n"),
        format!("id;solution;puzzle\n7;{solved};\"{zeros}\"\n"),
        format!("https://example.org/play/?s={zeros}&level=3"),
        Vec::from_iter(zeros.chars().map(String::from)).join("\n"),
        Vec::from_iter(zeros.chars().map(String::from)).join(" \t"),
        format!("9\n{}", sample.format_joined("0", " ")),
        format!(
            "12.03.2026\n{}Number of givens: 30\n",
            sample.format_joined(".", "")
        ),
        format!("My puzzle,,,,,,,,\n{}", sample.format_joined("", ",")),
        format!(
            "My puzzle\t\t\t\t\t\t\t\t\nExported 2026-01-01\t\t\t\t\t\t\t\t\n\n{}",
            sample.format_joined("", "\t")
        ),
        format!(
            ",0,1,2,3,4,5,6,7,8\n{}",
            sample.format_rows("0", |index, cells| format!("{index},{}", cells.join(",")))
        ),
        format!(
            "   1 2 3 4 5 6 7 8 9\n{}",
            sample.format_rows(".", |index, cells| format!(
                "{}  {}",
                char::from(b'A' + index as u8),
                cells.join(" ")
            ))
        ),
        sample.format_rows("", |_, cells| format!(",,{},", cells.join(","))),
        sample.format_rows("", |_, cells| {
            Vec::from_iter(cells.iter().map(|cell| format!("\"{cell}\""))).join(";")
        }),
        sample.format_rows(" ", |_, cells| format!("| {} |", cells.join(" | "))),
        sample.format_framed(".", "|", border),
        sample.format_framed(" ", "|", border),
        sample.format_framed("-", "!", border),
        sample.format_framed("·", "│", "├───────┼───────┼───────┤"),
        format!("int grid[9][9] = {{\n{}}};", arrays("0", "{", "}")),
        format!("board = [\n{}]", arrays("None", "[", "]")),
        format!(
            "{{\"board\": [{}], \"solution\": \"{solved}\"}}",
            arrays("null", "[", "]").trim_end().trim_end_matches(',')
        ),
        format!("[\"{zeros}\"]"),
        format!("```json\n{{\"grid\": {:?}}}\n```", parse_bytes(clues)),
        format!("<opensudoku><game data='{zeros}'/></opensudoku>"),
        clues.replace("...", "…"),
        clues.replace('5', "５"),
        sample.format_joined("0", "、"),
        sample.format_joined("0", "").trim_end().replace('\n', ","),
        format!(
            "let board = r#\"{}\"#;",
            sample.format_joined(".", "").trim_end()
        ),
        sample.format_joined("", "，"),
        format!("{count}\n{}", sample.format_triples().replace(' ', "，")),
        format!(
            "puzzle = \"\"\"{}\"\"\"",
            sample.format_joined("0", "").trim_end()
        ),
        format!(
            "let board = `{}`;",
            sample.format_joined(".", " ").trim_end()
        ),
        sample.format_rows("0", |index, cells| {
            format!("{{{}}}, // row {index}", cells.join(","))
        }),
        sample.format_rows("0", |_, cells| format!("[{}.]", cells.join(". "))),
        format!("20240115\n{}", sample.format_joined("0", "")),
        sample.format_rows("-", |index, cells| {
            cells.concat()
                + if index == 2 || index == 5 {
                    "\n---------"
                } else {
                    ""
                }
        }),
        format!("{count}\n{}", sample.format_triples()),
        format!("{count} {}", sample.format_triples().replace('\n', " ")),
        sample.format_triples().replace(' ', "").replace('\n', " "),
        sample.format_rows(".", |index, cells| {
            format!("{} | {}", cells.join(" "), index + 1)
        }),
        sample.format_rows(".", |index, cells| {
            format!(
                "{0} | {1} | {0}",
                char::from(b'A' + index as u8),
                cells.join(" ")
            )
        }),
        sample.format_rows(".", |index, cells| {
            format!(
                "{}  {}  {}",
                cells.join(" "),
                if index == 4 { "=>" } else { "  " },
                solved[9 * index..][..9].replace("", " ")
            )
        }),
        sample.format_rows("", |index, cells| {
            format!(
                "{},,{}",
                cells.join(","),
                solved[9 * index..][..9].replace("", ",").trim_matches(',')
            )
        }),
        format!(
            "int cells[81] = {{\n{}\n}};",
            sample
                .format_rows("0", |_, cells| cells.join(", ") + ",")
                .trim_end_matches([',', '\n'])
        ),
        sample.format_rows("0", |_, cells| {
            format!("    intArrayOf({}),", cells.join(", "))
        }),
        sample.format_rows("0", |_, cells| cells.join(".0,") + ".0"),
        sample.format_rows("0", |_, cells| cells.join(".00E+00,") + ".00E+00"),
        sample.format_rows("0", |_, cells| cells.join(".0 ") + ".0"),
        sample.format_rows(" ", |_, cells| format!("[{}]", cells.join("]["))),
        format!(
            "problem(1, [{}]).",
            arrays("_", "[", "]").trim_end_matches([',', '\n'])
        ),
        sample.format_rows("0", |_, cells| {
            format!("    []int{{{}}},", cells.join(", "))
        }),
        format!(
            "grid:\n{}",
            sample.format_rows("nil", |_, cells| format!("  - [{}]", cells.join(", ")))
        ),
        sample.format_rows(" ", |_, cells| format!("  \"{}\",", cells.concat())),
        sample.format_rows(".", |_, cells| format!("  \"{}\\n\" +", cells.concat())),
        format!(
            "text = \"{}\"",
            sample.format_joined("0", "").replace('\n', "\\n")
        ),
        sample.format_rows(" ", |_, cells| format!(" * | {} |", cells.join(" | "))),
        sample.format_rows(" ", |_, cells| format!("|{}|.", cells.join("|"))),
        sample.format_rows("", |_, cells| format!("{} \\\\ \\hline", cells.join(" & "))),
        format!(
            "<table>\n{}</table>",
            sample.format_rows("&nbsp;", |_, cells| format!(
                "<tr><td>{}</td></tr>",
                cells.join("</td><td>")
            ))
        ),
        sample
            .format_rows("", |_, cells| format!("| {} |", cells.join(" | ")))
            .replace('5', "**5**"),
        format!(
            "{}|\n{}|\n{}",
            "|   ".repeat(9),
            "|---".repeat(9),
            sample.format_rows(" ", |_, item| format!("| {} |", item.join(" | ")))
        ),
        format!(
            "// From a newspaper\n{{\"board\": [{}]}}",
            arrays("0", "[", "]").replace('\n', " ")
        ),
        format!(
            "int[,] board = new int[9, 9] {{ {}}};",
            arrays("0", "{", "}")
        ),
        format!("51;[{}];0.2", arrays("0", "[", "]").replace('\n', " ")),
        format!(
            "{{\"rows\": [{}]}}",
            sample
                .format_rows("", |_, item| format!("\"{}\",", item.join(",")))
                .trim_end_matches([',', '\n'])
        ),
        format!(
            "<?xml version='1.0'?>\n<s>\n{}</s>",
            sample.format_rows("0", |_, cells| format!("<row>{}</row>", cells.concat()))
        ),
        format!(
            "<?xml version='1.0'?><s level='2'><problem>{clues}</problem><solved>{solved}</solved></s>"
        ),
        format!("9\n{}-1\n", sample.format_triples().replace('\n', "\n\n")),
        sample.format_triples().replace('\n', " "),
        sample.format_joined(".", " ").replace('\n', ""),
        sample.format_joined(" ", ""),
        sample.format_rows(" ", |_, cells| cells.join(" ").trim_end().to_owned()),
        sample.format_rows(" ", |index, cells| {
            let boxes = Vec::from_iter(cells.chunks(3).map(|cells| cells.join(" ")));
            format!(
                " {} {}",
                boxes.join(" || "),
                if index == 2 || index == 5 {
                    "\n-------------------------"
                } else {
                    ""
                }
            )
        }),
        format!(
            "id,problem,solved\n1,\"[{}]\",{solved}",
            arrays("null", "[", "]").replace('\n', "")
        ),
        format!("{0:?}{0:?}", parse_bytes(clues)).replacen('[', "1;[", 1),
        format!("{{\"grid\": \"{clues}\", \"diagonal\": false, \"cages\": []}}"),
        format!(
            "<!DOCTYPE html>\n<html>No killer.<code>{}</code>",
            sample
                .format_framed(".", "|", border)
                .replace('\n', "<br />")
                .replace(' ', "&nbsp;")
        ),
        format!(
            "Code: `{}`",
            sample.format_framed(".", "|", border).replace('\n', " ")
        ),
        sample
            .format_framed(" ", "|", border)
            .replace('5', "\u{1b}[1m5\u{1b}[0m"),
        format!(
            "    c1 c2 c3 c4 c5 c6 c7 c8 c9\n{}",
            sample.format_rows(".", |index, cells| format!(
                "r{}  {}",
                index + 1,
                cells.join("  ")
            ))
        ),
        (0..81)
            .zip(parse_bytes(clues))
            .filter(|item| item.1 > 0)
            .map(|(index, item)| format!("{} {} {item}\n", index / 9 + first, index % 9 + first))
            .collect(),
        format!(
            "{{\"symmetry\": {{\"diagonal\": true}}, \"by Tom Knight\": \"{clues}\", \"killer\": \"none\"}}"
        ),
        format!(
            "{{\"grid\": \"{clues}\", \"highlightRegions\": true, \"candidates\": {:?}}}",
            ["1,2,3,4,5,6,7,8,9"; 9]
        ),
        format!("<s author='Knight' diagonal='false'><cages/><p>{clues}</p></s>"),
        format!("problem,puzzle,variant\nDaily_2024_hard_001,{clues},classic"),
        format!("7|{clues}|H"),
        format!("{} easy", clues.replace('.', "+")),
        format!("{0}1{0}\n{clues}", "#".repeat(40)),
        format!(
            "Sudoku, by Jo\n\"{}\"",
            sample.format_joined(".", "").replace('\n', "\\n")
        ),
        format!(
            "<html><table>{}</table>",
            sample
                .format_rows("", |_, item| format!(
                    "<tr><td>{}</td></tr>",
                    item.join("</td><td>")
                ))
                .replace('\n', "")
        ),
        format!(
            "{{\"cells\": [{}]}}",
            each_cell(
                &|index, digit| format!("{{\"value\": {digit}, \"id\": {index}}}"),
                ","
            )
        ),
        format!(
            "[{}]",
            each_cell(
                &|index, digit| if digit == 0 {
                    "null".to_owned()
                } else {
                    format!("{{\"val\": {digit}, \"id\": {index}}}")
                },
                ","
            )
        ),
        format!(
            "<s>\n{}\n</s>",
            each_cell(&|_, digit| format!("<cell>{digit}</cell>"), "\n")
        ),
        format!(
            "<s>{}</s>",
            each_cell(
                &|index, digit| format!(
                    "<cell x='{}' y='{}' v='{digit}'/>",
                    index % 9 + 1,
                    index / 9 + 1
                ),
                ""
            )
        ),
        format!(
            "<html><body><br><table>\n{}</table>",
            sample.format_rows("", |_, item| format!(
                "<tr>\n<td><input value='{}'></td>\n</tr>",
                item.join("'></td>\n<td><input value='")
            ))
        ),
        format!(
            "<table>{}</table>",
            sample.format_rows("&#160;", |_, item| format!(
                "<tr><td>{}</td></tr>",
                item.join("</td><td>")
            ))
        )
        .replace('5', "&#53;"),
        format!("<html>{}<pre>{clues}</pre>", "<p>Words<br>\n".repeat(200)),
        sample.format_joined("#", " "),
        sample.format_joined("#", ""),
        clues.replace('.', ":"),
        clues.replace('.', "#"),
        clues.replace('.', " "),
        sample.format_rows(".", |_, item| {
            String::from_iter(
                item.concat()
                    .bytes()
                    .map(|item| char::from(if item == b'.' { item } else { item + 48 })),
            )
        }),
    ];
    for blank in [".", "0", "_", "*", "x", "X", "-", "+"] {
        all.extend([
            clues.replace('.', blank),
            sample.format_joined(blank, ""),
            sample.format_joined(blank, " "),
            sample.format_joined(blank, ","),
            sample.format_joined(blank, "\t"),
        ]);
    }
    all
}
