//! Where a value is kept, as the student would write it: `best`, `dp[2][1]` or `need(2, 1)`.

use std::collections::HashMap;
use std::fmt::Write;

use super::recording::{Key, Text};

/// Deeper than any table; a linked list would go on for ever.
const MOST_KEYS: usize = 8;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Place(usize);

/// What a place's keys are applied to. It is the same in every run of a program.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Store {
    pub name: String,
    pub is_function: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Path {
    Unnamed,
    Variable(Text),
    Function(Text),
    Element(Place, Key),
}

struct Node {
    path: Path,
    root: Place,
    keys: usize,
}

pub(crate) struct Places {
    texts: Vec<String>,
    nodes: Vec<Node>,
    elements: HashMap<Path, Place>,
}

impl Place {
    /// Where a temporary is, and whatever has no place.
    pub(crate) const UNNAMED: Self = Self(0);

    /// Each text has a variable and a function, in that order, straight after `UNNAMED`.
    pub(super) fn variable(name: Text) -> Self {
        Self(1 + 2 * name)
    }

    pub(super) fn function(name: Text) -> Self {
        Self(2 + 2 * name)
    }
}

impl Places {
    pub(super) fn new(texts: Vec<String>) -> Self {
        let named = (0..texts.len()).flat_map(|name| [Path::Variable(name), Path::Function(name)]);
        let nodes = ([Path::Unnamed].into_iter().chain(named).enumerate())
            .map(|(index, path)| Node { path, root: Place(index), keys: 0 });
        Self { nodes: nodes.collect(), texts, elements: HashMap::new() }
    }

    /// A field of a plain variable, such as `self.memo`, counts as a variable of that name.
    pub(super) fn element(&mut self, of: Place, key: Key) -> Place {
        let Node { root, keys, .. } = self.nodes[of.0];
        match key {
            Key::Text(name) if keys == 0 && self.is_field(name) => Place::variable(name),
            _ if root == Place::UNNAMED || keys == MOST_KEYS => Place::UNNAMED,
            _ => *self.elements.entry(Path::Element(of, key)).or_insert_with(|| {
                self.nodes.push(Node { path: Path::Element(of, key), root, keys: keys + 1 });
                Place(self.nodes.len() - 1)
            }),
        }
    }

    pub(crate) fn text(&self, text: Text) -> &str {
        &self.texts[text]
    }

    pub(crate) fn root(&self, place: Place) -> Place {
        self.nodes[place.0].root
    }

    pub(crate) fn has_keys(&self, place: Place) -> bool {
        self.nodes[place.0].keys > 0
    }

    pub(crate) fn store(&self, place: Place) -> Option<Store> {
        let (name, is_function) = match self.nodes[self.root(place).0].path {
            Path::Variable(name) => (name, false),
            Path::Function(name) => (name, true),
            Path::Unnamed | Path::Element(..) => return None,
        };
        Some(Store { name: self.texts[name].clone(), is_function })
    }

    /// The place without keys that stands for `store` in this run.
    pub(crate) fn find(&self, store: &Store) -> Option<Place> {
        let name = self.texts.iter().position(|text| *text == store.name)?;
        Some(if store.is_function { Place::function(name) } else { Place::variable(name) })
    }

    /// The numbers in a place's keys, in order.
    pub(crate) fn coordinates(&self, place: Place) -> Vec<i64> {
        let mut numbers = Vec::new();
        for key in self.keys(place) {
            self.push_coordinates(key, &mut numbers);
        }
        numbers
    }

    pub(super) fn push_coordinates(&self, key: Key, numbers: &mut Vec<i64>) {
        match key {
            Key::Index(index) => numbers.push(index),
            // Any number will do that tells one field from another.
            Key::Text(name) if self.is_field(name) => numbers.extend(i64::try_from(name)),
            Key::Text(text) => numbers.extend(
                (self.texts[text].split(|letter: char| !letter.is_ascii_digit()))
                    .filter_map(|digits| digits.parse::<u32>().ok().map(i64::from)),
            ),
            Key::Other => {}
        }
    }

    pub(crate) fn name(&self, place: Place) -> Option<String> {
        let Store { mut name, is_function } = self.store(place)?;
        let keys = self.keys(place);
        let written = |key: &Key| match *key {
            Key::Index(index) => index.to_string(),
            Key::Text(text) => self.texts[text].clone(),
            Key::Other => "…".to_owned(),
        };
        if is_function {
            _ = write!(name, "({})", keys.iter().map(written).collect::<Vec<_>>().join(", "));
            return Some(name);
        }
        for key in &keys {
            _ = match *key {
                Key::Text(field) if self.is_field(field) => write!(name, ".{}", written(key)),
                _ => write!(name, "[{}]", written(key)),
            };
        }
        Some(name)
    }

    fn keys(&self, mut place: Place) -> Vec<Key> {
        let mut keys = Vec::new();
        while let Path::Element(of, key) = self.nodes[place.0].path {
            keys.push(key);
            place = of;
        }
        keys.reverse();
        keys
    }

    fn is_field(&self, text: Text) -> bool {
        self.texts[text].starts_with(|first: char| first.is_alphabetic() || "_$".contains(first))
    }
}
