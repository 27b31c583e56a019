//! The methods: their names, their families and the algorithms behind them.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Algorithm;
use super::binary_search::BinarySearch;
use super::forward::Forward;
use super::frontier::Frontier;
use super::greedy::Greedy;
use super::memo::Memo;
use super::order::Order;
use super::pair_table::Preference;
use super::push::Push;
use super::recursion::Recursion;
use super::rolling::Rolling;
use super::table::{Table, TablePlan};
use crate::{Cause, Error, Solution};

/// A way to attack the problem. The last three are tempting but wrong.
///
/// Its name, for `Display` and `FromStr`, is in kebab case: `"rolling-row"`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Method {
    /// Row by row, right to left, bottom to top.
    #[default]
    Table,
    /// The last row and column, then each inner cell as the smaller of two candidates.
    EdgesFirst,
    /// A floor of 0 instead of 1, edges first and then by columns; the answer adds 1.
    Deficit,
    /// Each finished cell offers a value to the cell above it and the cell to its left.
    Push,
    /// One row, overwritten in place.
    RollingRow,
    /// One column, overwritten in place.
    RollingColumn,
    /// Top-down, with nothing remembered.
    Recursion,
    /// Top-down, with a cache.
    Memo,
    /// Guess the start health, flood forward, halve the interval.
    BinarySearch,
    /// Forward, keeping every pair of need and total that no other pair beats on both.
    Frontier,
    /// Step to the larger neighbour, down on a tie.
    Greedy,
    /// Take the route with the largest total.
    BestSum,
    /// Forward, keeping one pair of need and total per room.
    Forward,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Family {
    Main,
    TableVariants,
    OtherVariants,
    Wrong,
}

/// What the page knows about a method before running it.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub(crate) struct MethodInfo {
    method: Method,
    family: Family,
    /// For `m` rows, `n` columns, a health bound `H` and `p` pairs per room.
    time: &'static str,
    memory: &'static str,
    predictable: bool,
}

impl Method {
    /// Every method, right ones first.
    pub const ALL: &[Self] = &[
        Self::Table,
        Self::EdgesFirst,
        Self::Deficit,
        Self::Push,
        Self::RollingRow,
        Self::RollingColumn,
        Self::Recursion,
        Self::Memo,
        Self::BinarySearch,
        Self::Frontier,
        Self::Greedy,
        Self::BestSum,
        Self::Forward,
    ];

    /// Name, family, time and memory.
    fn facts(self) -> (&'static str, Family, &'static str, &'static str) {
        use Family::{Main, OtherVariants, TableVariants, Wrong};
        match self {
            Self::Table => ("table", Main, "m·n", "m·n"),
            Self::EdgesFirst => ("edges-first", TableVariants, "m·n", "m·n"),
            Self::Deficit => ("deficit", TableVariants, "m·n", "m·n"),
            Self::Push => ("push", TableVariants, "m·n", "m·n"),
            Self::RollingRow => ("rolling-row", Main, "m·n", "n"),
            Self::RollingColumn => ("rolling-column", TableVariants, "m·n", "m"),
            Self::Recursion => ("recursion", OtherVariants, "2^(m+n)", "m+n"),
            Self::Memo => ("memo", Main, "m·n", "m·n"),
            Self::BinarySearch => ("binary-search", Main, "m·n·log H", "m·n"),
            Self::Frontier => ("frontier", OtherVariants, "m·n·p·log p", "m·n·p"),
            Self::Greedy => ("greedy", Wrong, "m+n", "1"),
            Self::BestSum => ("best-sum", Wrong, "m·n", "m·n"),
            Self::Forward => ("forward", Wrong, "m·n", "m·n"),
        }
    }

    pub(crate) fn info(self) -> MethodInfo {
        let (_, family, time, memory) = self.facts();
        MethodInfo { method: self, family, time, memory, predictable: self.plan().is_some() }
    }

    pub(crate) fn is_wrong(self) -> bool {
        self.facts().1 == Family::Wrong
    }

    /// How the method fills a plain table, if that is what it does.
    pub(crate) fn plan(self) -> Option<TablePlan> {
        match self {
            Self::Table => Some(TablePlan::ROW_BY_ROW),
            Self::EdgesFirst => Some(TablePlan::EDGES_FIRST),
            Self::Deficit => Some(TablePlan::DEFICIT),
            _ => None,
        }
    }

    pub(super) fn algorithm(self, solution: &Arc<Solution>) -> Box<dyn Algorithm> {
        let dungeon = solution.dungeon();
        let solution = Arc::clone(solution);
        match self {
            Self::Table => Box::new(Table::new(solution, TablePlan::ROW_BY_ROW)),
            Self::EdgesFirst => Box::new(Table::new(solution, TablePlan::EDGES_FIRST)),
            Self::Deficit => Box::new(Table::new(solution, TablePlan::DEFICIT)),
            Self::Push => Box::new(Push::new(solution)),
            Self::RollingRow => Box::new(Rolling::new(solution, Order::Rows)),
            Self::RollingColumn => Box::new(Rolling::new(solution, Order::Columns)),
            Self::Recursion => Box::new(Recursion::new(dungeon)),
            Self::Memo => Box::new(Memo::new(solution)),
            Self::BinarySearch => Box::new(BinarySearch::new(&solution)),
            Self::Frontier => Box::new(Frontier::new(dungeon)),
            Self::Greedy => Box::new(Greedy::new(dungeon)),
            Self::BestSum => Box::new(Forward::new(dungeon, Preference::Total)),
            Self::Forward => Box::new(Forward::new(dungeon, Preference::Need)),
        }
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.facts().0)
    }
}

impl FromStr for Method {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let known = Self::ALL.iter().copied().find(|method| method.facts().0 == name);
        known.ok_or_else(|| Cause::UnknownMethod { found: name.chars().take(40).collect() }.into())
    }
}
