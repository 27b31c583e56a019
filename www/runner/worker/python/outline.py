"""A file's top-level statements, and the functions in them that could be its solution. plan.ts has the types."""

import ast

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


def outline(tree):
    return {
        "statements": [describe_statement(node) for node in tree.body],
        "candidates": [found | {"statement": index} for index, node in enumerate(tree.body) for found in candidates(node)],
        "measures": "len" in calls(tree),
    }


def adopt_stray_methods(tree):
    """Methods that were pasted without their class get one."""
    strays = [node for node in tree.body if isinstance(node, ast.FunctionDef) and parameters(node)[:1] == ["self"]]
    if strays and not any(isinstance(node, ast.ClassDef) for node in tree.body):
        owner = ast.copy_location(ast.ClassDef("Solution", body=strays), strays[0])
        tree.body = [owner if node is strays[0] else node for node in tree.body if node not in strays[1:]]


def split_imports(tree):
    """In `import numpy, math`, the failure of one must not cost the other."""

    def split(node):
        if not isinstance(node, ast.Import):
            return [node]
        return [ast.copy_location(ast.Import([name]), node) for name in node.names]

    tree.body = [part for node in tree.body for part in split(node)]


def describe_statement(node):
    numbers = [getattr(node, "value", None)]
    if isinstance(numbers[0], ast.Tuple):
        numbers = numbers[0].elts
    return {
        "line": node.lineno,
        "binds": bound_names(node),
        "calls": calls(node),
        "defines": isinstance(node, (*FUNCTIONS, ast.ClassDef)) or bool(candidates(node)),
        "constant": all(isinstance(number, ast.Constant) and type(number.value) is int for number in numbers),
    }


def bound_names(node):
    if isinstance(node, (*FUNCTIONS, ast.ClassDef)):
        return [node.name]
    imported = [(alias.asname or alias.name).split(".")[0] for alias in ast.walk(node) if isinstance(alias, ast.alias)]
    return imported + stored_names(node)


def stored_names(node):
    return [name.id for name in ast.walk(node) if isinstance(name, ast.Name) and isinstance(name.ctx, ast.Store)]


def candidates(node):
    match node:
        case ast.FunctionDef(name):
            return [candidate(node, name, parameters(node))]
        case ast.Assign([ast.Name(name)], ast.Lambda() as function):
            return [candidate(function, name, parameters(function)) | {"returnsValue": True}]
        case ast.ClassDef(owner):
            # Of several methods with one name, Python keeps the last.
            methods = {method.name: method for method in node.body if isinstance(method, ast.FunctionDef)}
            return [candidate(method, name, own_parameters(method), owner) for name, method in methods.items()]
    return []


def candidate(function, name, required, owner=None):
    return {
        "owner": owner,
        "name": name,
        "line": function.lineno,
        "parameters": required,
        "calls": calls(function),
        "returnsValue": any(isinstance(node, ast.Return) and node.value for node in ast.walk(function)),
        # The judge makes a new instance for each dungeon.
        "access": f"{owner}().{name}" if owner else name,
    }


def parameters(function, at_least=1):
    """The names of those that have no default."""
    names = [parameter.arg for parameter in function.args.posonlyargs + function.args.args]
    return names[: max(at_least, len(names) - len(function.args.defaults))]


def own_parameters(method):
    if any(last_name(decorator) == "staticmethod" for decorator in method.decorator_list):
        return parameters(method)
    return parameters(method, at_least=2)[1:]


def calls(node):
    return sorted({last_name(call.func) for call in ast.walk(node) if isinstance(call, ast.Call)})


def last_name(node):
    """`f` for `f`, `a.b.f` and `f(x)`."""
    match node:
        case ast.Name(name) | ast.Attribute(attr=name):
            return name
        case ast.Call(function):
            return last_name(function)
    return ""
