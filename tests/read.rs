//! Ways that people write a dungeon, and what `parse` makes of each.
#![cfg(not(target_arch = "wasm32"))]

use dungeon_dp::{Cause, Dungeon, Place, Position, Warning, parse};
use serde_json::Value;

const GRID: [[i32; 3]; 2] = [[-2, 30, 5], [7, -10, 1]];

fn code(tagged: impl serde::Serialize) -> String {
    serde_json::to_value(tagged).unwrap()["code"].as_str().unwrap().to_owned()
}

/// Asserts that each text is read as [`GRID`], with exactly these warnings.
fn assert_read(warnings: &[&str], texts: &[&str]) {
    for text in texts {
        let reading = parse(text).unwrap_or_else(|error| panic!("{error} in {text}"));
        assert_eq!(reading.dungeon.to_rows(), GRID, "{text}");
        assert_eq!(reading.warnings.iter().map(code).collect::<Vec<_>>(), warnings, "{text}");
    }
}

fn assert_refused(cause: &str, texts: &[&str]) {
    for text in texts {
        assert_eq!(code(parse(text).expect_err(text).cause), cause, "{text}");
    }
}

#[test]
fn every_sample_does_what_it_must() {
    for line in include_str!("data/spellings.jsonl").lines() {
        let sample: Value = serde_json::from_str(line).unwrap();
        let (name, must) = (&sample["name"], sample["must"].as_str().unwrap());
        let is_expected = |dungeon: &Dungeon| Value::from(dungeon.to_rows()) == sample["grid"];
        let outcome = parse(sample["text"].as_str().unwrap());
        let passes = match (must, &outcome) {
            ("read", Ok(reading)) => is_expected(&reading.dungeon) && reading.warnings.is_empty(),
            ("ask", Ok(reading)) => {
                matches!(reading.warnings[..], [Warning::SeveralReadings { .. }, ..])
                    && !reading.alternatives.is_empty()
                    && reading.alternatives.iter().chain([&reading.dungeon]).any(is_expected)
            }
            ("read-or-say", Ok(reading)) => {
                is_expected(&reading.dungeon) || !reading.warnings.is_empty()
            }
            ("read-or-say" | "refuse", Err(_)) => true,
            _ => false,
        };
        assert!(passes, "{name} must {must}: {outcome:?}");
    }
}

#[test]
fn literals_are_read_in_any_language() {
    assert_read(
        &[],
        &[
            "let g: [[i32; 3]; 2] = [[-2, 30, 5], [7, -10, 1]];",
            "vec![[-2, 30, 5].to_vec(), [7, -10, 1].to_vec()]",
            "[2][3]int{[3]int{-2, 30, 5}, [3]int{7, -10, 1}}",
            "new int[2,3] {{-2, 30, 5}, {7, -10, 1}}",
            "Arrays.asList(Arrays.asList(-2, 30, 5), Arrays.asList(7, -10, 1))",
            "g.push_back({-2, 30, 5});\ng.push_back({7, -10, 1});",
            "[|[|-2; 30; 5|]; [|7; -10; 1|]|]",
            "A = [-2 30 5; 7 -10 1];",
            "rbind(c(-2, 30, 5), c(7, -10, 1))",
            "[array([-2, 30,  5]), array([  7, -10,   1])]",
            "tensor([[-2., 30., 5.],\n        [7., -10., 1.]], device='cuda:0')",
            "dungeon:\n  - [-2, 30, 5]\n  - [7, -10, 1]",
            r#"{"dungeon": [["-2", "30", "5"], ["7", "-10", "1"]], "expected": 3}"#,
            "int f(int[][] d) { return Math.max(1, Math.min(a[i], a[i+1]) - d[i][0]); }\n\
         void test() { int[][] d = {{-2, 30, 5}, {7, -10, 1}}; assertEquals(3, f(d)); }",
        ],
    );
}

#[test]
fn comments_are_skipped_unless_the_dungeon_is_in_them() {
    assert_read(
        &[],
        &[
            "[[-2, 30, 5], // was [1, 2, 3]\n [7, /* 8, */ -10, 1]]",
            "[[-2, 30, 5],\n # [9, 9, 9],\n [7, -10, 1]]",
            "/// [[-2, 30, 5],\n///  [7, -10, 1]]",
            "/* [[-2, 30, 5],\n *  [7, -10, 1]] */",
            "-2 30 5 # was 1 2 3\n# 9 9 9\n7 -10 1",
        ],
    );
}

#[test]
fn tables_are_read_with_what_surrounds_them() {
    assert_read(
        &[],
        &[
            "a,b,c\r-2,30,5\r7,-10,1\r",
            "sep=;\n\"-2\";\"30\";\"5\"\n\"7\";\"-10\";\"1\"",
            ",,,,\n,-2,30,5,\n,7,-10,1,\n,,,,",
            "-2\t\t30\t\t5\t\t\n7\t\t-10\t\t1\t\t\n",
            "-2 30 5\n\n7 -10 1",
            "# Saved 2024-01-02\n-2,30,5\n7,-10,1",
            r#""-2 30 5\n7 -10 1""#,
            "174. Dungeon Game\nInput:\n2 3\n-2 30 5\n7 -10 1\nOutput:\n3",
            "2 3\n-2 30 5\n7 -10 1\n3",
            "1\n2 3\n-2 30 5\n7 -10 1\n\n3\n",
            "2\t3\n-2\t30\t5\n7\t-10\t1",
            "\t2 3\n\t-2 30 5\n\t\n\t7 -10 1",
            "####\n## Input ##\n\n-2 30 5 ## first\n7 -10 1 #\n####",
            "2×3 Matrix{Int64}:\n -2   30  5\n  7  -10  1",
            "| Col 1 | Col 2 | Col 3 |\n| - | - | - |\n| **-2** | `30` | 5 |\n| 7 | -10 | 1 |",
            "<TABLE><TR><TD\nalign=right>-2<TD><p>30</p><TD>5<TR><TD>7<TD>-10<TD><b>1</b></TABLE>",
            r"\left[\begin{array}{c|cc} -2 & 30 & 5 \\ \hline 7 & -10 & 1 \end{array}\right]",
        ],
    );
}

#[test]
fn any_punctuation_may_be_escaped_as_markdown_allows() {
    for text in [
        "dungeon = [[-2,30,5],[7,-10,1]]",
        "| -2 (K) | 30.0 | 5 |\n| --- | --- | --- |\n| 7 | -1_0 | **1** (P) |",
        "int[][] d = {{-2, 30, +5}, // top\n{7, -10, 1}};",
        "-2 30 5\n7 -10 1",
    ] {
        let escape = |char: char| ["", "\\"][usize::from(char.is_ascii_punctuation())];
        let escaped = text.chars().map(|char| format!("{}{char}", escape(char)));
        assert_read(&[], &[text, &escaped.collect::<Vec<_>>().concat()]);
    }
}

#[test]
fn a_row_with_an_empty_cell_is_never_a_size() {
    for separator in ["\t", ",", ";", "|"] {
        for first in ["_2_3", "2__3", "2_3_"] {
            let text = format!("{first}\n4_5_6\n7_8_9").replace('_', separator);
            assert_refused("missing-value", &[&text]);
        }
    }
}

#[test]
fn under_a_size_the_wrong_line_is_the_one_blamed() {
    let line = |text| parse(text).unwrap_err().place.unwrap().line;
    assert_eq!(line("3 3\n1 2\n4 5 6\n7 8 9"), 2);
    assert_eq!(line("3 3\n1 2 3\n4 5\n7 8 9\n1"), 3);
    assert_eq!(line("3 3\n1 2 3\n4 5 6\n7 8 9 9"), 4);
    assert_eq!(line("3 3\n1 2 3\n4 5 6\n7"), 4);
}

#[test]
fn a_badly_written_first_row_is_no_header() {
    for row in ["(2),(3),(1)", "(2)\t(3)\t(1)", "(2);(3);(1)", "<2,<3,<1", "(2) (3) (1)"] {
        let separator = row.chars().find(|char| ",;\t ".contains(*char)).unwrap().to_string();
        let text = format!("{row}\n{}", "-2,30,5\n7,-10,1".replace(',', &separator));
        let error = parse(&text).expect_err(&text);
        assert_eq!(error.place, Some(Place { line: 1, column: 1 }), "{text}");
        assert_eq!(code(error.cause), "not-a-number", "{text}");
    }
}

#[test]
fn a_first_row_of_dashes_or_spreadsheet_errors_is_not_dropped_in_silence() {
    assert_read(
        &["skipped-data"],
        &[
            "-\t-\t-\n-2\t30\t5\n7\t-10\t1",
            "#N/A\t#N/A\t#N/A\n-2\t30\t5\n7\t-10\t1",
            "#REF!,#N/A,#NAME?\n-2,30,5\n7,-10,1",
        ],
    );
}

#[test]
fn an_empty_cell_is_named_on_its_own_line() {
    for (text, line) in [
        ("1\t\t-3\n4\t-5\t6", 1),
        ("1\t\t-3\n4 -5 6", 1),
        ("1\t2\t\n4\t5\t6", 1),
        ("1,2,\n4,5,6", 1),
        ("4\t-5\t6\n1\t\t-3", 2),
    ] {
        let error = parse(text).unwrap_err();
        assert_eq!((error.cause, error.place.unwrap().line), (Cause::MissingValue, line), "{text}");
    }
    for text in ["-1\n\n-3", "-1\r\n\r\n-3\r\n"] {
        let place = Place { line: 2, column: 1 };
        assert_eq!(parse(text).unwrap().warnings, [Warning::SkippedData { place }], "{text}");
    }
}

#[test]
fn a_lone_number_under_two_columns_may_be_a_row() {
    let warnings = parse("2 2\n1 2\n3 4\n5").unwrap().warnings;
    assert!(warnings.contains(&Warning::SkippedData { place: Place { line: 4, column: 1 } }));
}

#[test]
fn an_error_names_the_row_where_the_line_does_not() {
    let error = parse("[[1,2],[3,4],[5],[7,8]]").unwrap_err();
    assert_eq!(error.room, Some(Position::new(2, 1)));
    assert!(error.to_string().starts_with("line 1, column 15 (row 3): this row's length is 1"));
    assert_eq!(parse("1,2\n3,x").unwrap_err().to_string(), "line 2, column 3: x is not a number");
}

#[test]
fn numbers_are_read_in_any_spelling() {
    assert_read(
        &[],
        &[
            "[[-2L, 3e1, +5], [0x7, -1_0, 1.0]]",
            "[[- 2, 3.000000e+01, 5i32], [07, -100e-1, 1n]]",
            "【［－２，３０，５］、［７，－１０，１］】",
            "&minus;2&nbsp;30 5<br>7 &#x2212;10 &#49;",
            "\u{feff}–\u{200b}2\u{a0}30\u{3000}5\r\n7 —10 1\u{200e}",
        ],
    );
}

#[test]
fn labels_are_left_out_with_a_warning() {
    assert_read(
        &["skipped-labels"],
        &[
            "   0   1  2\n0 -2  30  5\n1  7 -10  1",
            "   a   b  c\n0 -2  30  5\n1  7 -10  1\n\n[2 rows x 3 columns]",
            ",0,1,2\n0,-2,30,5\n1,7,-10,1",
            "\tA\tB\tC\n1\t-2\t30\t5\n2\t7\t-10\t1",
            "     [,1] [,2] [,3]\n[1,]   -2   30    5\n[2,]    7  -10    1",
            "| i\\j | 0 | 1 | 2 |\n|---|---|---|---|\n| 0 | -2 | 30 | 5 |\n| 1 | 7 | -10 | 1 |",
            "top,-2,30,5\nbottom,7,-10,1",
            "Row 1: -2 30 5\nRow 2: 7 -10 1",
        ],
    );
}

#[test]
fn what_may_be_data_is_left_out_with_a_warning() {
    assert_read(
        &["skipped-data"],
        &[
            "[[-2, 30, 5], [7, -10, 1]]\n4 4 4",
            "[[-2, 30, 5], [7, -10, 1]] [[4, x]]",
            "1 [-2, 30, 5]\n2 [7, -10, 1]",
            "g[1] = {-2, 30, 5};\ng[0] = {7, -10, 1};",
            "-2,30,5\n7,-10,1\nx,y,z",
            "-2 30 5\n7 -10 1\n4 foo bar",
            "-2 30 5\n7 -10 1\n\n4",
            "3 2\n-2 30 5\n7 -10 1",
            "-2\t\t30\t\t5\n7\t\t-10\t\t1",
            "-2\t30\t5\n\t\t\n7\t-10\t1",
            "a,b,c,d\n-2,30,5,\n7,-10,1,",
            "-2,30,5\n,,\n7,-10,1",
            "| -2 | 30 | 5 |\n|---|---|---|\n| | | |\n| 7 | -10 | 1 |",
            "<table><tr><td>-2<td>30<td>5<tr><td><td><td><tr><td>7<td>-10<td>1</table>",
            "| -2 | 30 | 5 |\n|---|---|---|\n| 7 | -10 | 1 |\n| - | - | - |",
        ],
    );
}

#[test]
fn every_reading_is_offered() {
    let cases = [
        ("5;6;7\n", "[[[5,6,7]],[[5],[6],[7]]]"),
        ("{5, 6,\n 7, 8}", "[[[5,6],[7,8]],[[5,6,7,8]]]"),
        ("0,1,2\n5,6,7", "[[[0,1,2],[5,6,7]],[[5,6,7]]]"),
        ("id,a\n1,5\n2,6", "[[[1,5],[2,6]],[[5],[6]]]"),
        ("1. 5\n2. 6", "[[[1,5],[2,6]],[[5],[6]]]"),
        ("1 3\n5 6 7\n1 1\n8", "[[[5,6,7]],[[8]]]"),
        ("First\n5,6\nSecond\n7,8", "[[[5,6]],[[7,8]]]"),
    ];
    for (text, expected) in cases {
        let reading = parse(text).unwrap();
        let all = [reading.dungeon].into_iter().chain(reading.alternatives);
        let all: Value = all.map(|dungeon| dungeon.to_rows()).collect();
        assert_eq!(all.to_string(), expected, "{text}");
        assert_eq!(reading.warnings, [Warning::SeveralReadings { count: 2, offered: 2 }], "{text}");
    }
}

#[test]
fn only_ten_readings_are_kept() {
    let text = (0..12).map(|room| format!("[[{room}]]")).collect::<Vec<_>>().join("\n");
    let reading = parse(&text).unwrap();
    assert_eq!(reading.alternatives.len(), 9);
    assert_eq!(
        reading.warnings[0].to_string(),
        "the text can be read in 12 ways; the first 10 are offered"
    );
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause() {
    assert_refused(
        "not-a-number",
        &[
            "[[1, 2*3]]",
            "[[1, 2 ** 3]]",
            "[[1 - 2]]",
            "[[1, abs(2)]]",
            "[[np.int64(1), np.int64(2)]]",
            "[[1, 2, ...]]",
            "5 6\n...\n7 8",
            "(5),3\n2,(4)",
            "5-,3",
            "- 5,3\n- 2,1",
            "5%,6%",
            "x,6\n7,8",
            "5,#N/A\n3,#N/A",
            "1\t2\t###\n3\t4\t###",
            "1,2,#####\r\n3,4,#####\r\n",
            "1\t###\t2\n3\t###\t4",
            "###\t2\t3\n4\t5\t6",
            "1 2 ###\n3 4 ###",
            "NaN,1\nNaN,2",
            "12:30,5",
            "2024-01-02,5",
            "[[inf]]",
        ],
    );
    assert_refused(
        "not-a-row",
        &[
            "[[0] * 3] * 2",
            "[[0, 1]] * 2",
            "[[0, 1] for _ in rows]",
            "vec![vec![0; 3]; 2]",
            "vec![vec![0; 3], vec![1; 3]]",
            "[[1, 2], 3]",
            "[[1, 2], null]",
            "[[1, 2], []]",
            "[[1 2]\n...\n[3 4]]",
        ],
    );
    assert_refused(
        "ambiguous-number",
        &["[[5, 1,000]]", "1.000;2", "5 6 1 000 7", "1,5;2,5\n3,5;4,5", "\"1,234\",5", "1,234\t5"],
    );
    assert_refused(
        "unmatched-bracket",
        &["[1, 2", "[[1, 2], [3, 4]", "2], [3, 4]]", "[[1, 2), [3, 4]]"],
    );
    assert_refused("missing-value", &["[[1,,2]]", ",6\n7,8", "5,6,\n,7,8", "5\t\t6\n7\t8\t"]);
    assert_refused("not-an-integer", &["1e-1", "1.00000000000000000000001"]);
    assert_refused(
        "out-of-range",
        &["-1000000001", "1e99999999999999999999", "0xFFFFFFFFFFFFFFFFFF"],
    );
    assert_refused("ragged", &["5 6\n7 8\n9", "[1 2; 3]"]);
    assert_refused("cell-count", &["3 3\n1 2 3\n4 5 6"]);
    assert_refused("no-grid", &["hello", "Output: 7"]);
}

#[test]
fn text_past_the_limits_is_refused() {
    assert_refused("too-deep", &[&"[".repeat(100_000)]);
    assert_refused(
        "too-large",
        &[&"0,".repeat(4097), &"0\n".repeat(4097), &"[0]\n".repeat(100_000)],
    );
    assert_refused("too-large", &[&"0\n".repeat(100_000)]);
    assert_refused("too-many-lines", &[&"Some prose.\n".repeat(70_000), &"[[0]] ".repeat(70_000)]);
    assert_eq!(parse(&"\0".repeat((256 << 20) + 1)).unwrap_err().cause, Cause::TextTooLong);
}

#[test]
fn places_count_characters_and_any_line_ending() {
    let place = |text| parse(text).unwrap_err().place;
    assert_eq!(place("\u{feff}１，x"), Some(Place { line: 1, column: 3 }));
    assert_eq!(place("1,2\r\n3,4\r5,x"), Some(Place { line: 3, column: 3 }));
}

#[test]
fn from_str_does_not_guess() {
    let read = |text: &str| text.parse::<Dungeon>().map_err(|error| error.cause);
    assert_eq!(read("-2,30,5;7,-10,1").unwrap().to_rows(), GRID);
    assert_eq!(read("1 2\n3 4"), Err(Cause::SeveralReadings { count: 2 }));
    assert_eq!(read("[[1, 2]] 3 4"), Err(Cause::SkippedData));
}
