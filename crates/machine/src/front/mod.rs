//! What the front ends share.

mod builder;
mod entry;
mod imports;
mod literal;
mod printf;

pub use builder::{Builder, Variable};
pub use entry::{Candidate, Entry, USUAL_NAME};
pub use imports::MissingImport;
pub use literal::unescape;
pub use printf::{Directive, Piece, parse_format};
