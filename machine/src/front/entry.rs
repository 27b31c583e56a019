//! Which function is the solution.

use crate::syntax::Node;

/// The judge's name for it.
const USUAL_NAME: &str = "calculateMinimumHP";

/// A function that takes a dungeon, with at most its sizes, and returns a number.
pub struct Candidate<'t, T> {
    /// Its name.
    pub name: &'t str,
    /// Its definition.
    pub node: Node<'t>,
    /// Whatever the front end knows it by.
    pub function: T,
}

/// The first with the judge's name; or else the first that no other candidate mentions, since that
/// would be a helper; or else the first.
#[must_use]
pub fn choose_entry<T>(candidates: Vec<Candidate<'_, T>>) -> Option<T> {
    let is_helper = |name: &str| {
        let mut others = candidates.iter().filter(|other| other.name != name);
        others.any(|other| other.node.descendants().any(|node| node.text() == name))
    };
    let usual =
        candidates.iter().position(|candidate| candidate.name.eq_ignore_ascii_case(USUAL_NAME));
    let chosen =
        usual.or_else(|| candidates.iter().position(|candidate| !is_helper(candidate.name)));
    candidates.into_iter().nth(chosen.unwrap_or(0)).map(|candidate| candidate.function)
}
