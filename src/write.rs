//! [`Dungeon`] to text that reads back as the same dungeon.

use std::fmt::Write;

use serde::Deserialize;

use crate::Dungeon;

/// A way to write a dungeon.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Format {
    Json,
    Python,
    /// The braces that serve both Java and C++.
    Java,
    Go,
    Rust,
    Csv,
    Markdown,
    /// `rows cols`, then a line for each row.
    Judge,
    /// The strict grammar of links.
    Link,
}

impl Format {
    /// What comes before the first room, between rooms, between rows and after the last room.
    fn punctuation(self) -> [&'static str; 4] {
        match self {
            Self::Json => ["[[", ",", "],[", "]]"],
            Self::Python => ["[\n    [", ", ", "],\n    [", "],\n]"],
            Self::Java => ["{\n    {", ", ", "},\n    {", "}\n}"],
            Self::Go => ["[][]int{\n\t{", ", ", "},\n\t{", "},\n}"],
            Self::Rust => ["vec![\n    vec![", ", ", "],\n    vec![", "],\n]"],
            Self::Csv => ["", ",", "\n", "\n"],
            Self::Markdown => ["| ", " | ", " |\n| ", " |\n"],
            Self::Judge => ["", " ", "\n", "\n"],
            Self::Link => ["", ",", ";", ""],
        }
    }
}

pub(crate) fn write(dungeon: &Dungeon, format: Format) -> String {
    let [opening, between_rooms, between_rows, closing] = format.punctuation();
    let mut text = header(dungeon, format);
    for (index, room) in dungeon.rooms().iter().enumerate() {
        text.push_str(match index {
            0 => opening,
            _ if index.is_multiple_of(dungeon.cols()) => between_rows,
            _ => between_rooms,
        });
        if index == 0 && format == Format::Csv && starts_like_column_numbers(dungeon) {
            text.push_str("\"0\"");
        } else {
            // Writing to a string cannot fail.
            let _ = write!(text, "{room}");
        }
    }
    text + closing
}

fn header(dungeon: &Dungeon, format: Format) -> String {
    let (rows, cols) = (dungeon.rows(), dungeon.cols());
    match format {
        Format::Judge => format!("{rows} {cols}\n"),
        // A Markdown table must have a header. An empty one keeps the first row out of bold type.
        Format::Markdown => "|   ".repeat(cols) + "|\n" + &"|--:".repeat(cols) + "|\n",
        _ => String::new(),
    }
}

/// A first row of `0,1,2` would be taken for a possible header, unless its 0 is in quotes.
fn starts_like_column_numbers(dungeon: &Dungeon) -> bool {
    let first_row = &dungeon.rooms()[..dungeon.cols()];
    first_row.len() > 2 && (0..).zip(first_row).all(|(col, &room)| room == col)
}
