//! The readers that are not public, and the round trip through every format.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::limits::MAX_TEXT_BYTES;
use super::{integer, link, parse, room, table};
use crate::write::{Format, write};
use crate::{Cause, Dungeon, Error, Place};

const FORMATS: [Format; 9] = [
    Format::Json,
    Format::Python,
    Format::Java,
    Format::Go,
    Format::Rust,
    Format::Csv,
    Format::Markdown,
    Format::Judge,
    Format::Link,
];

fn message<T>(result: Result<T, Error>) -> String {
    result.err().map(|error| error.to_string()).unwrap_or_default()
}

#[test]
fn a_room_is_read_however_it_is_typed() {
    for text in ["-12", " -12 ", "- 12", "−12", "－１２", "ー１２\u{3000}", "-12.0", "-1.2e1"]
    {
        assert_eq!(room(text), Ok(-12), "{text}");
    }
    assert_eq!(room("+1000000000"), Ok(Dungeon::MAX_VALUE));
}

#[test]
fn a_bad_room_is_explained() {
    assert_eq!(message(room(" ")), "a value is missing here");
    assert_eq!(message(room("1.5")), "1.5 is not a whole number");
    assert_eq!(message(room("-1000000001")), "-1000000001 is outside the range ±1,000,000,000");
    assert!(message(room("1,000")).starts_with("1,000 could be one number or several"));
    for text in ["-", "--5", "+-5", "5-", "1 2", "1,2", "x", "5x", "0x", "inf", "[5]"] {
        assert_eq!(message(room(text)), format!("{text} is not a number"));
    }
}

#[test]
fn a_health_may_be_any_safe_integer() {
    assert_eq!(integer("９007199254740991"), Ok((1 << 53) - 1));
    assert_eq!(integer("-9007199254740991"), Ok(1 - (1 << 53)));
    assert!(matches!(integer("9007199254740992").unwrap_err().cause, Cause::OutOfRange { .. }));
}

#[test]
fn a_link_is_never_guessed_at() {
    assert_eq!(link("1,2;3,-4").unwrap().to_rows(), [[1, 2], [3, -4]]);
    assert_eq!(link("1;2").unwrap().to_rows(), [[1], [2]]);
    for text in [
        "",
        "1,",
        "1;",
        ";1",
        "1, 2",
        "+1",
        "-",
        "−1",
        "1.0",
        "[1]",
        "1\n2",
        "1,2;3",
        "99999999999999999999",
    ] {
        assert!(link(text).is_err(), "{text}");
    }
    assert_eq!(link("1,2;3,x").unwrap_err().place, Some(Place { line: 1, column: 7 }));
    assert_eq!(link(&"0;".repeat(5000)).unwrap_err().cause, Cause::TooLarge);
}

#[test]
fn a_table_may_hold_infinities() {
    let infinities = "inf Infinity +Inf ∞ INT_MAX Integer.MAX_VALUE math.inf MAX M 1e18 1.0E+18 \
        1.7976931348623157e+308 9223372036854775808";
    for infinity in infinities.split(' ') {
        for text in [
            format!("[[7, {infinity}], [{infinity}, {infinity}]]"),
            format!("7 {infinity}\n{infinity} {infinity}"),
        ] {
            assert_eq!(table(&text), Ok(vec![vec![Some(7), None], vec![None, None]]), "{text}");
        }
    }
    let large = vec![Some(i32::MAX.into()), Some(i64::MAX), Some(1_000_000_000)];
    assert_eq!(table("2147483647 9223372036854775807 1e9"), Ok(vec![large]));
}

#[test]
fn a_table_has_no_header_and_no_second_reading() {
    let expected = Ok(vec![vec![Some(1), Some(2)], vec![Some(3), Some(4)]]);
    for text in ["1 2\n3 4", "dp:\n1\t2\t\n3\t4\t\nanswer: 1", "1 2\n3 4\n\n1", "[1, 2]\n[3, 4]\n1"]
    {
        assert_eq!(table(text), expected, "{text}");
    }
    assert_eq!(table("1 3\n4 5 6").unwrap_err().cause, Cause::Ragged { expected: 2, found: 3 });
    assert_eq!(table("[[1]] [[2]]").unwrap_err().cause, Cause::SeveralReadings { count: 2 });
    assert_eq!(message(table("1 2\n3 x")), "line 2, column 3: x is not a number");
}

#[test]
fn each_format_is_written_as_its_users_write_it() {
    let dungeon = link("-2,3;5,-10").unwrap();
    let expected = [
        "[[-2,3],[5,-10]]",
        "[\n    [-2, 3],\n    [5, -10],\n]",
        "{\n    {-2, 3},\n    {5, -10}\n}",
        "[][]int{\n\t{-2, 3},\n\t{5, -10},\n}",
        "vec![\n    vec![-2, 3],\n    vec![5, -10],\n]",
        "-2,3\n5,-10\n",
        "|   |   |\n|--:|--:|\n| -2 | 3 |\n| 5 | -10 |\n",
        "2 2\n-2 3\n5 -10\n",
        "-2,3;5,-10",
    ];
    assert_eq!(FORMATS.map(|format| write(&dungeon, format)), expected);
}

fn assert_round_trip(dungeon: &Dungeon) {
    for format in FORMATS {
        let text = write(dungeon, format);
        let reading = parse(&text).unwrap_or_else(|error| panic!("{error} in {text}"));
        assert_eq!(&reading.dungeon, dungeon, "{text}");
        let asks =
            format == Format::Judge && dungeon.cols() == 2 && dungeon.rows() < Dungeon::MAX_SIDE;
        assert_eq!(reading.warnings.len(), usize::from(asks), "{text}");
    }
    assert_eq!(link(&write(dungeon, Format::Link)).as_ref(), Ok(dungeon));
}

#[test]
fn rooms_that_look_like_headers_or_labels_round_trip() {
    for text in
        ["0,1,2;5,6,7", "0,1,2;1,2,3;2,3,4", "1,1,5", "1,2;3,4", "1;1;5", "2;1;5;6", "1,1;1,1"]
    {
        assert_round_trip(&link(text).unwrap());
    }
}

#[test]
fn the_longest_sides_round_trip() {
    let side = Dungeon::MAX_SIDE;
    for (rows, cols) in [(1, side), (side, 1), (side, 2)] {
        assert_round_trip(&Dungeon::new(rows, cols, vec![1; rows * cols]).unwrap());
    }
}

#[test]
fn the_longest_text_of_every_format_is_within_the_limit() {
    let side = Dungeon::MAX_SIDE;
    for format in FORMATS {
        let [one, two] = [1, 2].map(|rows| {
            let rooms = vec![-Dungeon::MAX_VALUE; rows * side];
            write(&Dungeon::new(rows, side, rooms).unwrap(), format).len()
        });
        assert!(one + side * (two - one) <= MAX_TEXT_BYTES, "{format:?}");
    }
}

/// Small values are the ones that pass for sizes and indices.
fn dungeons() -> impl Strategy<Value = Dungeon> {
    let limits =
        prop::sample::select(vec![(0, 3), (-200, 200), (-Dungeon::MAX_VALUE, Dungeon::MAX_VALUE)]);
    (1..6_usize, 1..7_usize, limits).prop_flat_map(|(rows, cols, (low, high))| {
        prop::collection::vec(low..=high, rows * cols)
            .prop_map(move |rooms| Dungeon::new(rows, cols, rooms).unwrap())
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(174),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_format_round_trips(dungeon in dungeons()) {
        assert_round_trip(&dungeon);
    }

    #[test]
    fn no_text_panics(text in r"[-+0-9eMx.,; \n\[\]−５∞]{0,24}") {
        let _ = (room(&text), integer(&text), link(&text), table(&text));
    }
}
