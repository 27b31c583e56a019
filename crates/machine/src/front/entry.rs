//! Which function is the solution.

use crate::syntax::Node;

/// The judge's name for the solution.
pub const USUAL_NAME: &str = "calculateMinimumHP";

/// A function that takes a dungeon, with at most its sizes, and returns a number.
pub struct Candidate<'t, T> {
    /// Its name.
    pub name: &'t str,
    /// Its definition.
    pub node: Node<'t>,
    /// Whatever the front end knows it by.
    pub function: T,
}

/// The student's choice of function, and what there was to choose from.
#[derive(Debug, Default)]
pub struct Entry {
    /// The name that the student asks for. One that no candidate has is ignored.
    pub wanted: Option<String>,
    /// The name of the function that is called.
    pub chosen: String,
    /// The names of all that could be.
    pub names: Vec<String>,
}

impl Entry {
    /// The one that is wanted; or else the first with the judge's name; or else the first that no
    /// other candidate mentions, since that would be a helper; or else the first.
    pub fn choose<T>(&mut self, candidates: Vec<Candidate<'_, T>>) -> Option<T> {
        let is_helper = |name: &str| {
            let mut others = candidates.iter().filter(|other| other.name != name);
            others.any(|other| other.node.descendants().any(|node| node.text() == name))
        };
        self.names.clear();
        for (index, candidate) in candidates.iter().enumerate() {
            let is_unique =
                candidates.iter().filter(|other| other.name == candidate.name).count() == 1;
            let rank =
                candidates[..=index].iter().filter(|other| other.name == candidate.name).count();
            self.names.push(if is_unique {
                candidate.name.to_owned()
            } else {
                format!("{} ({rank})", candidate.name)
            });
        }
        let index = (self.names.iter().position(|name| Some(name) == self.wanted.as_ref()))
            .or_else(|| {
                candidates
                    .iter()
                    .position(|candidate| candidate.name.eq_ignore_ascii_case(USUAL_NAME))
            })
            .or_else(|| candidates.iter().position(|candidate| !is_helper(candidate.name)))
            .unwrap_or(0);
        self.chosen.clone_from(self.names.get(index)?);
        candidates.into_iter().nth(index).map(|candidate| candidate.function)
    }
}
