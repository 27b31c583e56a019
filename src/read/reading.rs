//! Choosing among the grids of a text, and saying what was left out.

use std::fmt;

use serde::Serialize;

use super::error::{ReadError, place};
use super::grid::{Grid, Skipped};
use super::leftovers;
use crate::{Cause, Dungeon, Error, Place};

/// The most readings that are handed back, the first included.
const MAX_READINGS: usize = 10;

/// What [`parse`](crate::parse) made of a text.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The likeliest reading; of several dungeons, the first.
    pub dungeon: Dungeon,
    /// Reasons to check `dungeon` against the text.
    pub warnings: Vec<Warning>,
    /// Up to nine other readings. If there are any, a [`Warning::SeveralReadings`] says so.
    pub alternatives: Vec<Dungeon>,
}

/// A reason to doubt that a [`Reading`] is what its text meant.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Warning {
    /// The text holds several dungeons, or can be read in several ways.
    SeveralReadings {
        /// How many readings there are: at least 2.
        count: usize,
        /// How many of them were kept, the chosen one included.
        offered: usize,
    },
    /// Something that may have been rooms was passed over.
    SkippedData {
        /// Where the first such thing is.
        place: Place,
    },
    /// Names or numbers of rows or columns were passed over.
    SkippedLabels {
        /// Where they start.
        place: Place,
    },
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Place { line, column }, what) = match *self {
            Self::SeveralReadings { count, offered } => {
                Cause::SeveralReadings { count }.fmt(f)?;
                return if offered < count {
                    write!(f, "; the first {offered} are offered")
                } else {
                    Ok(())
                };
            }
            Self::SkippedData { place } => (place, "this may be data, but was left out"),
            Self::SkippedLabels { place } => (place, "labels of rows or columns were left out"),
        };
        write!(f, "line {line}, column {column}: {what}")
    }
}

/// Makes the reading of a text from its grids. A faulty grid is an error if it is the largest,
/// since it is then most likely the one that was meant, and otherwise a warning.
pub(super) fn choose(text: &str, grids: &[Grid]) -> Result<Reading, Error> {
    let mut dungeons: Vec<Dungeon> = Vec::new();
    let mut valid = Vec::new();
    let mut count = 0;
    let mut largest_valid = 0;
    let mut largest_error: Option<(usize, ReadError)> = None;
    let mut skipped = None;
    let has_table = grids.iter().any(|grid| grid.numbers() > 1);
    for grid in grids {
        let numbers = grid.numbers();
        if has_table && grid.is_lone_number() {
            skipped.get_or_insert(Skipped::Data(grid.start));
            continue;
        }
        match grid.to_dungeon(text) {
            Ok(dungeon) => {
                if valid.is_empty() {
                    skipped = skipped.or(grid.skipped);
                }
                valid.push(grid);
                largest_valid = largest_valid.max(numbers);
                if !dungeons.contains(&dungeon) {
                    count += 1;
                    if count <= MAX_READINGS {
                        dungeons.push(dungeon);
                    }
                }
            }
            Err(error) => {
                skipped.get_or_insert(Skipped::Data(grid.start));
                if largest_error.as_ref().is_none_or(|(largest, _)| numbers > *largest) {
                    largest_error = Some((numbers, error));
                }
            }
        }
    }
    match largest_error {
        Some((numbers, error)) if numbers > largest_valid || count == 0 => {
            return Err(error.locate(text));
        }
        _ if count == 0 => return Err(Cause::NoGrid.into()),
        _ => {}
    }

    let mut warnings = Vec::new();
    if count > 1 {
        warnings.push(Warning::SeveralReadings { count, offered: dungeons.len() });
    }
    let dungeon = dungeons.remove(0);
    if let Some(Skipped::Labels(at)) = skipped {
        warnings.push(Warning::SkippedLabels { place: place(text, at) });
    }
    let skipped_data = match skipped {
        Some(Skipped::Data(at)) => Some(at),
        _ => leftovers::find(text, &valid, &dungeon),
    };
    warnings.extend(skipped_data.map(|at| Warning::SkippedData { place: place(text, at) }));
    Ok(Reading { dungeon, warnings, alternatives: dungeons })
}
