//! Reading types and signatures.

use std::rc::Rc;

use super::Symbol;
use crate::go::Compiler;
use crate::go::expression::Form;
use crate::go::syntax::{names, without_parentheses};
use crate::go::types::{Field, Kind, Signature, Type};
use crate::ir::Expr;
use crate::syntax::Node;
use crate::{Invalid, Result};

/// A parameter, result or receiver.
#[derive(Clone, Copy)]
pub struct Parameter<'t> {
    pub name: Option<Node<'t>>,
    pub ty: Node<'t>,
    pub variadic: bool,
}

/// Those in a field of a function's node.
pub fn parameters<'t>(function: Node<'t>, field: &'static str) -> Vec<Parameter<'t>> {
    let Some(list) = function.field(field) else { return Vec::new() };
    if !list.kind().ends_with("parameter_list") {
        return vec![Parameter { name: None, ty: list, variadic: false }];
    }
    let mut all = Vec::new();
    for group in list.children() {
        let variadic = group.kind() == "variadic_parameter_declaration";
        let unnamed = Parameter { name: None, ty: group.field("type").unwrap_or(group), variadic };
        match names(group).as_slice() {
            [] => all.push(unnamed),
            names => {
                all.extend(names.iter().map(|&name| Parameter { name: Some(name), ..unnamed }));
            }
        }
    }
    all
}

impl<'t> Compiler<'t> {
    pub(in crate::go) fn resolve_type(&mut self, node: Node<'t>) -> Result<Type> {
        let mut part = |field| self.resolve_type(node.require(field)?);
        let kind = match node.kind() {
            "type_identifier" | "identifier" => {
                return match self.symbol(node.text())? {
                    Some(Symbol::Type(ty)) => Ok(ty),
                    Some(_) => Err(node.misplaced()),
                    None => Err(self.undeclared(node)),
                };
            }
            "qualified_type" => match self.as_type(node)? {
                Some(ty) => return Ok(ty),
                None => Kind::Opaque(node.excerpt().into()),
            },
            "parenthesized_type" | "type_elem" => return self.resolve_type(node.first()?),
            "slice_type" => Kind::Slice(part("element")?),
            "map_type" => Kind::Map(part("key")?, part("value")?),
            "array_type" => {
                let element = part("element")?;
                Kind::Array(self.constant_index(node.require("length")?)?, element)
            }
            "pointer_type" => Kind::Pointer(self.resolve_type(node.first()?)?),
            "struct_type" => Kind::Struct(self.fields(node.first()?)?.into()),
            "function_type" => Kind::Function(self.signature(node)?),
            "interface_type" if node.first().is_err() => Kind::Any,
            _ => Kind::Opaque(node.excerpt().into()),
        };
        Ok(self.types.unnamed(kind))
    }

    /// The type that an expression names, as the `int` of `int(x)` does.
    pub(in crate::go) fn as_type(&mut self, node: Node<'t>) -> Result<Option<Type>> {
        let node = without_parentheses(node);
        let symbol = match self.qualified(node)? {
            Some((package, name)) => self.member(package, name).transpose()?,
            None if node.kind() == "identifier" => self.symbol(node.text())?,
            None if node.kind() == "unary_expression" && node.find("*").is_some() => {
                let target = self.as_type(node.require("operand")?)?;
                return Ok(target.map(|target| self.types.unnamed(Kind::Pointer(target))));
            }
            None => None,
        };
        Ok(if let Some(Symbol::Type(ty)) = symbol { Some(ty) } else { None })
    }

    /// An array's length, or a key in its literal.
    pub(in crate::go) fn constant_index(&mut self, node: Node<'t>) -> Result<i64> {
        let value = self.expression(node)?;
        if !matches!(value.form, Form::Constant(_)) {
            return Err(node.mismatch("const", self.types.name(value.ty)));
        }
        if let Expr::Int(index) = self.index(value)? { Ok(index) } else { Err(node.unknown()) }
    }

    fn fields(&mut self, list: Node<'t>) -> Result<Vec<Field>> {
        let mut fields: Vec<Field> = Vec::new();
        for group in list.children() {
            let written = group.require("type")?;
            let mut ty = self.resolve_type(written)?;
            if group.find("*").is_some() {
                ty = self.types.unnamed(Kind::Pointer(ty));
            }
            let embedded = group.field("name").is_none();
            for name in
                if embedded { vec![written.field("name").unwrap_or(written)] } else { names(group) }
            {
                if name.text() != "_" && fields.iter().any(|field| field.name == name.text()) {
                    return Err(name.error(Invalid::Redeclared { name: name.text().to_owned() }));
                }
                fields.push(Field { name: name.text().to_owned(), ty, embedded });
            }
        }
        Ok(fields)
    }

    pub(super) fn signature(&mut self, function: Node<'t>) -> Result<Rc<Signature>> {
        let taken = [parameters(function, "receiver"), parameters(function, "parameters")].concat();
        let mut types = |all: &[Parameter<'t>]| -> Result<Vec<Type>> {
            let resolve = |parameter: &Parameter<'t>| {
                let ty = self.resolve_type(parameter.ty)?;
                Ok(if parameter.variadic { self.types.unnamed(Kind::Slice(ty)) } else { ty })
            };
            all.iter().map(resolve).collect()
        };
        Ok(Rc::new(Signature {
            parameters: types(&taken)?,
            results: types(&parameters(function, "result"))?,
            variadic: taken.last().is_some_and(|last| last.variadic),
        }))
    }
}
