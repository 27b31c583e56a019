//! HTML and LaTeX, as the tokens of a plain table: bars between cells, and a line to each row.
//!
//! Both functions keep `in_table`, within which the source's own line breaks mean nothing.

use super::cursor::{Cursor, ELLIPSIS, is_in_word};
use super::number::Value;
use super::token::{Separator, TokenKind};

/// Reads what follows a `<`. Type arguments such as `<int, 3>` vanish as unknown tags do.
pub(super) fn html(cursor: &mut Cursor, in_table: &mut bool) -> Option<TokenKind> {
    if cursor.eat_word("!--") {
        cursor.skip_past("-->");
        return None;
    }
    let mut ahead = *cursor;
    let opens = !ahead.eat(b'/');
    let name = ahead;
    let name_len = ahead.eat_while(is_in_word);
    // Stopping at the next `<` keeps the search linear, and at a bracket keeps `i<n` harmless.
    ahead.eat_while(|char| !matches!(char, b'<' | b'>' | b'[' | b'{'));
    if !name.char.is_ascii_alphabetic() || !ahead.eat(b'>') {
        return Some(TokenKind::Symbol(b'<'));
    }
    *cursor = ahead;
    let is = |tag: &str| tag.len() == name_len && { name }.eat_word(tag);
    if is("table") {
        *in_table = opens;
        Some(TokenKind::Newline)
    } else if is("tr") {
        opens.then_some(TokenKind::Newline)
    } else if is("td") || is("th") {
        opens.then_some(TokenKind::Separator(Separator::Bar))
    } else if is("br") || !opens && (is("p") || is("div") || is("li")) {
        (!*in_table).then_some(TokenKind::Newline)
    } else {
        if opens && is("style") {
            cursor.skip_past("</style>");
        }
        None
    }
}

/// Reads what follows a backslash: a LaTeX command, or an escape in a string.
pub(super) fn latex(cursor: &mut Cursor, in_table: &mut bool) -> Option<TokenKind> {
    if cursor.eat_word("r\\n") {
        return Some(TokenKind::Newline);
    }
    let start = cursor.at;
    cursor.eat_while(|char| char.is_ascii_alphabetic());
    match cursor.since(start).as_bytes() {
        command @ (b"begin" | b"end") => {
            *in_table = command == b"begin";
            // The environment's name, then how its columns are aligned.
            while cursor.char == b'{' {
                cursor.skip_past("}");
            }
            Some(TokenKind::Newline)
        }
        b"n" => Some(TokenKind::Newline),
        b"t" => Some(TokenKind::Separator(Separator::Tab)),
        b"infty" => Some(TokenKind::Number(Value::Infinity)),
        [.., b'd', b'o', b't', b's'] => Some(TokenKind::Symbol(ELLIPSIS)),
        b"" | b"left" | b"right" | b"hline" | [.., b'r', b'u', b'l', b'e'] => None,
        _ => Some(TokenKind::Word),
    }
}
