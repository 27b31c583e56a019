//! The iterator over a trace.

use std::iter::FusedIterator;
use std::ops::Range;

use super::{Step, Trace};

/// The steps of a [`Trace`], from either end. `nth` and `nth_back` seek instead of stepping.
#[derive(Debug, Clone)]
pub struct Steps<'a> {
    trace: &'a Trace,
    remaining: Range<usize>,
}

impl<'a> Steps<'a> {
    pub(super) fn new(trace: &'a Trace) -> Self {
        Self { trace, remaining: 0..trace.len() }
    }
}

impl Iterator for Steps<'_> {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        self.trace.at(self.remaining.next()?)
    }

    fn nth(&mut self, n: usize) -> Option<Step> {
        self.trace.at(self.remaining.nth(n)?)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.remaining.size_hint()
    }
}

impl DoubleEndedIterator for Steps<'_> {
    fn next_back(&mut self) -> Option<Step> {
        self.trace.at(self.remaining.next_back()?)
    }

    fn nth_back(&mut self, n: usize) -> Option<Step> {
        self.trace.at(self.remaining.nth_back(n)?)
    }
}

impl ExactSizeIterator for Steps<'_> {}

impl FusedIterator for Steps<'_> {}

impl<'a> IntoIterator for &'a Trace {
    type Item = Step;
    type IntoIter = Steps<'a>;

    fn into_iter(self) -> Steps<'a> {
        self.iter()
    }
}
