"""Loads a student's Python and calls it as the judge does. The JSON is as in protocol.ts."""

import functools
import importlib.util
import inspect
import io
import json
import sys
import textwrap
import traceback
import types

FILE = "<solution>"
JUDGE_NAME = "calculateMinimumHP"
# The longest route has 399 rooms, and a solution may spend several frames on each.
RECURSION_LIMIT = 2500

MODULES = "string re collections heapq bisect copy math random itertools functools operator sys typing".split()
# The built-ins come back last, since `math` and `operator` have a `pow` of their own.
PRELUDE = "\n".join(
    [*(f"from {name} import *" for name in MODULES), f"import {', '.join(MODULES)}", "from builtins import *"]
)


class Judge:
    def __init__(self):
        use_pure_caches()

    def load(self, code, write):
        """Runs the code's top level in a fresh module. Returns why it is unusable, if it is."""
        sys.stdout = sys.stderr = Output(write)
        sys.setrecursionlimit(RECURSION_LIMIT)
        module = sys.modules["solution"] = types.ModuleType("solution")
        exec(PRELUDE, vars(module))
        try:
            # Code copied from a web page is often indented, and with no-break spaces.
            source = textwrap.dedent(code.replace("\N{NO-BREAK SPACE}", " "))
            exec(compile(source, FILE, "exec"), vars(module))
            self.solution = find_entry(vars(module))
        except BaseException as error:
            return thrown(error)
        return None if self.solution else json.dumps({"kind": "no-function"})

    def attempt(self, grid):
        try:
            answer = self.solution(json.loads(grid))
            if type(answer) in (int, float):
                return float(answer)
            return json.dumps({"kind": "not-a-number", "text": repr(answer)})
        except BaseException as error:
            return thrown(error)


def use_pure_caches():
    """Recursion through the C version of `cache` overflows a worker's stack before it is 400 deep."""
    spec = importlib.util.find_spec("functools")
    pure = importlib.util.module_from_spec(spec)
    native, sys.modules["_functools"] = sys.modules["_functools"], None
    spec.loader.exec_module(pure)
    sys.modules["_functools"] = native
    functools.cache, functools.lru_cache = pure.cache, pure.lru_cache


class Output(io.TextIOBase):
    def __init__(self, write):
        self.send = write

    def write(self, text):
        self.send(text)
        return len(text)


def thrown(error):
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == FILE]
    detail = str(error)
    if isinstance(error, SyntaxError) and error.filename == FILE:
        lines, detail = [error.lineno], error.msg
    message = f"{type(error).__name__}: {detail}".removesuffix(": ")
    return json.dumps({"kind": "thrown", "message": message, "line": lines[-1] if lines else None})


def find_entry(scope):
    """The function or method with the judge's name, or else the only one that takes one argument."""
    functions = own_functions(scope)
    classes = [value for value in scope.values() if inspect.isclass(value) and value.__module__ == "solution"]
    # Methods that were pasted without their class get one.
    strays = {name: value for name, value in functions.items() if parameters(value)[:1] == ["self"]}
    classes.append(type("Solution", (), strays))

    candidates = [(name, value, value) for name, value in functions.items() if name not in strays]
    for owner in classes:
        methods = own_functions(vars(owner))
        candidates += [(name, value, on_new_instance(owner, name)) for name, value in methods.items()]

    named = [call for name, _, call in candidates if name == JUDGE_NAME]
    if named:
        return named[-1]
    unary = {value: call for _, value, call in candidates if len(set(parameters(value)) - {"self", "cls"}) == 1}
    return next(iter(unary.values())) if len(unary) == 1 else None


def on_new_instance(owner, name):
    return lambda grid: getattr(owner(), name)(grid)


def own_functions(scope):
    def is_own(value):
        function = inspect.unwrap(value)
        return inspect.isfunction(function) and function.__code__.co_filename == FILE

    return {name: value for name, value in scope.items() if not name.startswith("__") and is_own(value)}


def parameters(function):
    """The names of those that have no default."""
    every = inspect.signature(inspect.unwrap(function)).parameters.values()
    return [parameter.name for parameter in every if parameter.default is parameter.empty]
