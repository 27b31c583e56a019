//! Asks which function is the solution. The rule is the caller's, since it serves other languages too.

use serde::{Deserialize, Serialize};

use crate::syntax::Node;

/// The judge's name for the solution.
pub const JUDGE_NAME: &str = "calculateMinimumHP";

/// A function that takes a dungeon, with at most its sizes, and returns a number.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Candidate<'t> {
    /// Its name, which overloads and the methods of other classes may share.
    pub name: &'t str,
    /// The words of its definition, among them the name of any function that it calls or passes on.
    pub words: Vec<&'t str>,
}

/// The candidate to call.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Choice {
    /// Its position among the candidates.
    pub index: usize,
    /// Whether the student picked it, rather than the rule.
    pub by_student: bool,
}

/// Chooses among the candidates, which are in the order of their declarations.
pub type Chooser<'c> = &'c dyn Fn(&[Candidate]) -> Option<Choice>;

impl<'t> Candidate<'t> {
    pub(crate) fn new(name: &'t str, definition: Node<'t>) -> Self {
        let is_word = |node: &Node| node.is_named() && node.children().next().is_none();
        Self { name, words: definition.descendants().filter(is_word).map(Node::text).collect() }
    }
}
