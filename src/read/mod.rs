//! Text to [`Dungeon`].
//!
//! ```text
//! cursor → tokenizer → brackets, or else lines → grids → reading
//! ```
//!
//! The two readers only lay out candidate grids, as spans of the text. Their cells are read
//! afterwards, by the same rules whichever reader found them.
//!
//! # Order of precedence
//!
//! The first rule that finds a grid decides.
//!
//! 1. A list of rows in brackets, such as `[[1, 2], [3, 4]]` (`brackets`, `group`).
//! 2. Rows in brackets that only follow one another, if they hold more numbers than stand outside
//!    brackets (`brackets`).
//! 3. A single line with semicolons, which then end its rows (`lines`).
//! 4. Each section of lines between lines of prose (`lines`, `line`):
//!    1. under a header that states its size, as judges write it (`size_header`);
//!    2. or else without its row and column labels (`labels`);
//!    3. or else as it is written.
//!
//! Within a row the strongest separator divides the cells: a bar, then a tab, a semicolon, a comma,
//! a space (`row`). Of the grids found, the first valid one is the dungeon and the other valid ones
//! are alternatives, but an invalid grid that is larger than them all is the error (`reading`).

mod brackets;
mod cursor;
mod error;
mod grid;
mod group;
mod labels;
mod leftovers;
mod limits;
mod line;
mod lines;
mod markup;
mod number;
mod reading;
mod row;
mod size_header;
mod skipped;
mod strict;
mod token;
mod tokenizer;

use std::str::FromStr;

use grid::Grid;
use limits::check_length;
use line::Headers;
use number::Value;
pub use reading::{Reading, Warning};
pub(crate) use strict::{integer, link, room};

use crate::{Cause, Dungeon, Error};

/// Reads a dungeon as people write one: an array literal with the code around it, a judge's
/// input, CSV, or a table in Markdown, HTML or LaTeX. It takes time linear in the text.
///
/// ```
/// let reading = dungeon_dp::parse("Input: dungeon = [[-2,-3],[-5,1]]\nOutput: 6")?;
/// assert_eq!(reading.dungeon.to_rows(), [[-2, -3], [-5, 1]]);
/// assert!(reading.warnings.is_empty());
///
/// // The first line may be the size, or a row.
/// assert_eq!(dungeon_dp::parse("1 2\n-5 1")?.alternatives.len(), 1);
/// # Ok::<(), dungeon_dp::Error>(())
/// ```
///
/// # Errors
///
/// If the text holds no dungeon, or its largest grid is not one, or it is past the limits.
pub fn parse(text: &str) -> Result<Reading, Error> {
    reading::choose(text, &grids(text, Headers::Guess)?)
}

/// Reads as [`parse`] does, but fails where that would warn, since a warning has nowhere to go.
/// Only skipped labels are let pass.
impl FromStr for Dungeon {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let reading = parse(text)?;
        for warning in reading.warnings {
            match warning {
                Warning::SeveralReadings { count, .. } => {
                    return Err(Cause::SeveralReadings { count }.into());
                }
                Warning::SkippedData { place } => {
                    return Err(Error { place: Some(place), ..Cause::SkippedData.into() });
                }
                Warning::SkippedLabels { .. } => {}
            }
        }
        Ok(reading.dungeon)
    }
}

/// Reads a table of needs that a program printed. `None` is a stand-in for infinity.
#[doc(hidden)]
pub fn table(text: &str) -> Result<Vec<Vec<Option<i64>>>, Error> {
    let mut grids = grids(text, Headers::Ignore)?;
    if grids.iter().any(|grid| grid.numbers() > 1) {
        grids.retain(|grid| !grid.is_lone_number());
    }
    let [grid] = &grids[..] else {
        let count = grids.len();
        return Err(
            if count == 0 { Cause::NoGrid } else { Cause::SeveralReadings { count } }.into()
        );
    };
    let mut needs = Vec::new();
    let cols = grid.read(text, &mut |value| {
        needs.push(match value {
            Value::Integer(need) => Some(need),
            Value::Huge | Value::Infinity => None,
            _ => return false,
        });
        true
    });
    Ok(needs.chunks(cols.map_err(|error| error.locate(text))?).map(<[_]>::to_vec).collect())
}

fn grids(text: &str, headers: Headers) -> Result<Vec<Grid>, Error> {
    check_length(text)?;
    let mut grids = brackets::find(text).map_err(|error| error.locate(text))?;
    if grids.is_empty() {
        grids = lines::find(text, 0, text.len(), headers).map_err(|error| error.locate(text))?;
    }
    if grids.is_empty() && text.bytes().all(|byte| b"[](){}, \t\r\n".contains(&byte)) {
        return Err(Cause::Empty.into());
    }
    Ok(grids)
}

#[cfg(test)]
mod tests;
