//! Check has two modules, since the sandbox that runs a student's code needs only the search.

#[cfg(feature = "wasm-debugger")]
mod debug;
#[cfg(feature = "wasm-check")]
mod search;
