//! What a source may leave out: the contents of its own headers, the class that a header or the
//! judge declares, and the `int` that old C implies.

use super::token::{Kind, Token, tokenize};
use crate::Language;
use crate::front::MissingImport;

/// Declared at the top of a source with a header of its own, which may hold any name or macro.
pub const UNREAD_HEADER: &str = "__unread_header";

/// The standard headers that end in `.h`, and those of gcc that solutions use.
const STANDARD: &str = "assert complex ctype errno fenv float inttypes iso646 limits locale malloc \
    math memory setjmp signal stdarg stdbool stddef stdint stdio stdlib string strings time unistd \
    values wchar bits/stdc++";

/// Every header that the source includes and the engine does not have.
pub fn missing_headers(source: &str) -> Vec<MissingImport> {
    let tokens = tokenize(source).unwrap_or_default();
    let lines = tokens.chunk_by(|_, next| !next.starts_line);
    lines
        .filter_map(|line| missing_header(line.split_first().filter(|it| it.0.is("#"))?.1))
        .collect()
}

/// For the tokens after a `#`.
pub fn missing_header(directive: &[Token]) -> Option<MissingImport> {
    let (word, path) = directive.split_first().filter(|(word, _)| word.is("include"))?;
    let path: String = path.iter().map(|token| &*token.text).collect();
    let name = path.trim_matches(['"', '<', '>']);
    let (stem, _) = name.rsplit_once('.')?;
    let is_standard = STANDARD.split_whitespace().any(|standard| standard == stem);
    (!is_standard).then(|| MissingImport { line: word.line, name: name.to_owned() })
}

/// Spells out what is left out, as far as the grammar and the front end need it.
pub fn complete(tokens: &[Token], language: Language, lacks_header: bool) -> Vec<Token> {
    let mut output = Vec::new();
    if let Some(first) = tokens.first().filter(|_| lacks_header) {
        output.extend(["int", UNREAD_HEADER, ";"].map(|text| first.with(Kind::Symbol, text)));
    }
    let owner = unseen_class(tokens).filter(|&name| lacks_header || name == "Solution");
    let (mut depth, mut rest) = (0_usize, tokens);
    while let [token, others @ ..] = rest {
        rest = others;
        let next = others.first().map_or("", |next| &*next.text);
        match &*token.text {
            "{" | "(" => depth += 1,
            "}" | ")" => depth = depth.saturating_sub(1),
            // Its methods become plain functions.
            name if Some(name) == owner && next == "::" => {
                rest = &others[1..];
                continue;
            }
            name if token.kind == Kind::Name
                && (language == Language::C || name == "main")
                && implies_int(&output, name, next, depth == 0) =>
            {
                output.push(token.with(Kind::Symbol, "int"));
            }
            _ => {}
        }
        output.push(token.clone());
    }
    output
}

/// The `X` of `int X::calculateMinimumHP`, if the source does not define it.
fn unseen_class(tokens: &[Token]) -> Option<&str> {
    let method = tokens.windows(3).find(|it| it[1].is("::") && it[2].is("calculateMinimumHP"))?;
    let name = &*method[0].text;
    let defines = |it: &[Token]| it[0].is(name) && (it[1].is("{") || it[1].is(":"));
    (!tokens.windows(2).any(defines)).then_some(name)
}

/// Whether a name is declared with no type, as in `main() {` and `const N = 200;`.
fn implies_int(before: &[Token], name: &str, next: &str, at_file_level: bool) -> bool {
    const STORAGE: [&str; 3] = ["static", "const", "register"];
    const NOT_DECLARED: &str =
        "void char short int long float double signed unsigned bool typeof asm static_assert";
    let storage = before.iter().rev().take(3).take_while(|it| STORAGE.contains(&&*it.text)).count();
    let start = before[..before.len() - storage].last();
    let is_declared = match next {
        "(" => at_file_level,
        "=" | ";" | "," | "[" => storage > 0,
        _ => false,
    };
    is_declared
        && start.is_none_or(|it| [";", "{", "}"].contains(&&*it.text))
        && !name.starts_with('_')
        && !NOT_DECLARED.split(' ').any(|word| word == name)
}
