//! Defines and expands macros.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::token::{Kind, Token, tokenize};
use super::{unclosed, unexpected};
use crate::{Diagnostic, Invalid, Limit, Result};

/// How many bytes expansion may produce in all, since ten short macros can ask for billions.
const BUDGET: usize = 400_000;
/// How deep macros may lie within macros, or within their arguments.
const DEPTH: usize = 64;

struct Macro {
    /// `None` if it is used without brackets.
    parameters: Option<Vec<Rc<str>>>,
    /// Whether the last parameter takes all remaining arguments.
    variadic: bool,
    body: Vec<Token>,
}

#[derive(Default)]
pub struct Macros {
    defined: BTreeMap<Rc<str>, Rc<Macro>>,
    spent: usize,
}

impl Macros {
    pub fn contains(&self, name: &str) -> bool {
        self.defined.contains_key(name)
    }

    pub fn remove(&mut self, name: &str) {
        self.defined.remove(name);
    }

    /// Takes what follows `#define`.
    pub fn define(&mut self, line: u32, tokens: &[Token]) -> Result<()> {
        let malformed = || unexpected(line, "#define");
        let (name, mut body) = tokens
            .split_first()
            .filter(|(name, _)| name.kind == Kind::Name)
            .ok_or_else(malformed)?;
        let (mut parameters, mut variadic) = (None, false);
        if body.first().is_some_and(|open| open.is("(") && name.touches(open)) {
            let close = body.iter().position(|token| token.is(")")).ok_or_else(malformed)?;
            let mut names = Vec::new();
            for parameter in body[1..close].split(|token| token.is(",")) {
                variadic = parameter.last().is_some_and(|last| last.is("..."));
                match (parameter, variadic) {
                    ([], _) if close == 1 => {}
                    ([_], true) => names.push("__VA_ARGS__".into()),
                    ([name], false) | ([name, _], true) if name.kind == Kind::Name => {
                        names.push(name.text.clone());
                    }
                    _ => return Err(malformed()),
                }
            }
            (parameters, body) = (Some(names), &body[close + 1..]);
        }
        let definition = Macro { parameters, variadic, body: body.to_vec() };
        self.defined.insert(name.text.clone(), Rc::new(definition));
        Ok(())
    }

    pub fn expand(&mut self, tokens: &[Token]) -> Result<Vec<Token>> {
        self.expand_within(tokens, 0)
    }

    fn expand_within(&mut self, tokens: &[Token], depth: usize) -> Result<Vec<Token>> {
        // Reversed, so that an expansion is put back and read again with what follows it.
        let mut pending: Vec<Token> = tokens.iter().rev().cloned().collect();
        let mut output = Vec::new();
        while let Some(token) = pending.pop() {
            let called = pending.last().is_some_and(|next| next.is("("));
            let definition = self.defined.get(&token.text).filter(|definition| {
                !token.expanded_from.contains(&token.text)
                    && (called || definition.parameters.is_none())
            });
            if let Some(definition) = definition.cloned() {
                if depth.max(token.expanded_from.len()) > DEPTH {
                    return Err(Diagnostic::new(token.line, Limit::SourceDepth { levels: DEPTH }));
                }
                let arguments = take_arguments(&definition, &token, &mut pending)?;
                self.spend(&token, arguments.iter().flatten())?;
                let expansion = self.substitute(&definition, &token, &arguments, depth)?;
                pending.extend(expansion.into_iter().rev());
            } else if token.is("__LINE__") {
                output.push(token.with(Kind::Number, &token.line.to_string()));
            } else {
                output.push(token);
            }
        }
        Ok(output)
    }

    fn spend<'a>(&mut self, call: &Token, tokens: impl Iterator<Item = &'a Token>) -> Result<()> {
        self.spent += 1 + tokens.map(|token| token.text.len()).sum::<usize>();
        if self.spent > BUDGET {
            return Err(Diagnostic::new(call.line, Limit::SourceSize { bytes: BUDGET }));
        }
        Ok(())
    }

    /// The macro's body with its arguments in place. The body's own tokens take the call's line.
    fn substitute(
        &mut self,
        definition: &Macro,
        call: &Token,
        arguments: &[Vec<Token>],
        depth: usize,
    ) -> Result<Vec<Token>> {
        let argument = |token: &Token| {
            let names = definition.parameters.as_ref()?;
            arguments.get(names.iter().position(|name| *name == token.text)?)
        };
        let mut output: Vec<Token> = Vec::new();
        let (mut pasting, mut left_is_empty) = (false, true);
        let mut body = definition.body.iter().peekable();
        while let Some(token) = body.next() {
            if token.is("##") {
                pasting = true;
                continue;
            }
            let quoted = body.peek().and_then(|next| argument(next)).filter(|_| token.is("#"));
            let mut piece = if let Some(quoted) = quoted {
                body.next();
                vec![call.with(Kind::Quoted, &quote(quoted))]
            } else if let Some(argument) = argument(token) {
                let is_pasted = pasting || body.peek().is_some_and(|next| next.is("##"));
                if is_pasted { argument.clone() } else { self.expand_within(argument, depth + 1)? }
            } else {
                vec![Token { line: call.line, ..token.clone() }]
            };
            self.spend(call, piece.iter())?;
            let is_empty = piece.is_empty() && (left_is_empty || !pasting);
            if pasting && !left_is_empty {
                paste(&mut output, &mut piece)?;
            }
            output.append(&mut piece);
            (pasting, left_is_empty) = (false, is_empty);
        }
        let expanded_from: Rc<[_]> =
            [&call.expanded_from[..], std::slice::from_ref(&call.text)].concat().into();
        for token in &mut output {
            // A macro's name that was left unexpanded within the argument is not expanded later either.
            if !token.expanded_from.contains(&token.text) {
                token.expanded_from = expanded_from.clone();
            }
        }
        Ok(output)
    }
}

/// Takes a call's brackets and all within them off `pending`, which is reversed.
fn take_arguments(
    definition: &Macro,
    call: &Token,
    pending: &mut Vec<Token>,
) -> Result<Vec<Vec<Token>>> {
    let Some(parameters) = &definition.parameters else { return Ok(Vec::new()) };
    pending.pop();
    let (mut arguments, mut current, mut depth) = (Vec::new(), Vec::new(), 0_usize);
    loop {
        let token = pending.pop().ok_or_else(|| unclosed(call.line, ")"))?;
        let takes_the_rest = definition.variadic && arguments.len() + 1 == parameters.len();
        match &*token.text {
            ")" if depth == 0 => break,
            "," if depth == 0 && !takes_the_rest => {
                arguments.push(std::mem::take(&mut current));
                continue;
            }
            "(" => depth += 1,
            ")" => depth -= 1,
            _ => {}
        }
        current.push(token);
    }
    if !(parameters.is_empty() && current.is_empty()) {
        arguments.push(current);
    }
    if definition.variadic && arguments.len() + 1 == parameters.len() {
        arguments.push(Vec::new());
    }
    if arguments.len() != parameters.len() {
        let types = arguments.iter().map(|argument| spell(argument)).collect();
        let name = call.text.to_string();
        return Err(Diagnostic::new(call.line, Invalid::Arguments { name, types }));
    }
    Ok(arguments)
}

/// Joins the last token of `left` and the first of `right` into one.
fn paste(left: &mut Vec<Token>, right: &mut Vec<Token>) -> Result<()> {
    // In GNU's `, ## __VA_ARGS__`, nothing is joined, and the comma goes if no argument follows.
    if left.last().is_some_and(|last| last.is(",")) {
        left.truncate(left.len() - usize::from(right.is_empty()));
    } else if let (Some(last), false) = (left.last_mut(), right.is_empty()) {
        let text = format!("{}{}", last.text, right.remove(0).text);
        match tokenize(&text).as_deref() {
            Ok([joined]) => *last = last.with(joined.kind, &text),
            _ => return Err(unexpected(last.line, &text)),
        }
    }
    Ok(())
}

/// The string that `#argument` makes.
fn quote(tokens: &[Token]) -> String {
    format!("\"{}\"", spell(tokens).replace('\\', "\\\\").replace('"', "\\\""))
}

fn spell(tokens: &[Token]) -> String {
    let words = tokens.chunk_by(Token::touches);
    let words = words.map(|word| word.iter().map(|token| &*token.text).collect());
    words.collect::<Vec<String>>().join(" ")
}
