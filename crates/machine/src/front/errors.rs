//! The compile errors that several front ends report.

use std::fmt::{self, Display, Formatter};

use crate::syntax::Node;
use crate::{Diagnostic, Invalid, Result};

/// Fails at once on invalid code. An unsupported construct stays in the inner result, to be
/// reported if it is used.
pub fn unless_invalid<T>(result: Result<T>) -> Result<Result<T>> {
    match result {
        Err(error) if !error.is_unsupported() => Err(error),
        result => Ok(result),
    }
}

/// Spells a type as `name<arguments>`, or as its name alone if it has none.
pub fn write_generic(out: &mut Formatter, name: &str, arguments: &[impl Display]) -> fmt::Result {
    let arguments: Vec<_> = arguments.iter().map(ToString::to_string).collect();
    if arguments.is_empty() {
        write!(out, "{name}")
    } else {
        write!(out, "{name}<{}>", arguments.join(", "))
    }
}

impl Node<'_> {
    pub fn missing(self, token: &str) -> Diagnostic {
        self.error(Invalid::Missing { token: token.to_owned() })
    }

    pub fn no_member(self, owner: impl Display, name: &str) -> Diagnostic {
        self.error(Invalid::NoMember { owner: owner.to_string(), name: name.to_owned() })
    }

    pub fn mismatch(self, expected: impl Display, found: impl Display) -> Diagnostic {
        let (expected, found) = (expected.to_string(), found.to_string());
        self.error(Invalid::TypeMismatch { expected, found })
    }

    pub fn does_not_fit(self, value: impl Display, target: impl Display) -> Diagnostic {
        self.error(Invalid::ConstantRange { value: value.to_string(), target: target.to_string() })
    }

    /// Fails unless there are as many values as are expected.
    pub fn check_count(self, expected: usize, found: usize) -> Result<()> {
        if expected != found {
            return Err(self.error(Invalid::ValueCount { expected, found }));
        }
        Ok(())
    }
}
