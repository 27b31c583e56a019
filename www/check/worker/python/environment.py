"""The interpreter as a solution finds it on the judge, and whether one has left it changed."""

import ast
import builtins
import functools
import importlib.util
import io
import random
import sys
import types

from . import python2

# The longest route has 399 rooms, and a solution may spend several frames on each.
RECURSION_LIMIT = 2500
PRELOADED = "string re collections heapq bisect copy math random itertools functools operator sys typing".split()
# These keep no state beyond what `Environment.tidy` compares or removes.
HARMLESS = {*PRELOADED, *"__future__ abc array dataclasses enum json numbers pprint queue time unittest".split()}
FAR_REACHING = {"open", "exec", "eval", "__import__", "settrace", "setprofile", "addaudithook", "modules"}


class Stream(io.TextIOBase):
    def __init__(self, send):
        self.send = send

    def write(self, text):
        self.send(text)
        return len(text)


class Environment:
    def __init__(self):
        use_pure_caches()
        self.prelude = {}
        # The built-ins come back last, since `math` and `operator` have a `pow` of their own.
        for name in (*PRELOADED, "builtins"):
            exec(f"from {name} import *; import {name}", self.prelude)
        self.reached_far = False
        self.reset(None)
        self.modules = dict(sys.modules)
        self.pristine = self.snapshot()

    def new_scope(self, version, send, wanted):
        self.reset(send)
        module = sys.modules["solution"] = types.ModuleType("solution")
        scope = vars(module)
        scope.update(self.prelude)
        if version == 2:
            sys.maxint = 2**63 - 1
            scope.update(python2.GLOBALS)
        if not wanted:
            scope["print"] = muted_print(send)
        return scope

    def reset(self, send):
        sys.stdin, sys.stdout, sys.stderr = io.StringIO(), Stream(send), Stream(send)
        sys.setrecursionlimit(RECURSION_LIMIT)
        sys.modules.pop("solution", None)
        vars(sys).pop("maxint", None)
        random.seed(174)

    def notice(self, tree):
        """Notes whether this code could change what `tidy` does not look at, such as files."""
        for node in ast.walk(tree):
            match node:
                case ast.Import(names):
                    self.reached_far |= any(is_far(alias.name) for alias in names)
                case ast.ImportFrom(module):
                    self.reached_far |= is_far(module or "")
                case ast.Name(name) | ast.Attribute(attr=name):
                    self.reached_far |= name in FAR_REACHING

    def tidy(self):
        self.reset(None)
        for name in sys.modules.keys() - self.modules.keys():
            del sys.modules[name]
        now = self.snapshot()
        same = len(now) == len(self.pristine) and all(one is other for one, other in zip(now, self.pristine))
        return same and not self.reached_far

    def snapshot(self):
        """All that the preloaded modules and their classes hold."""
        holders = [self.modules[name] for name in sorted(HARMLESS & self.modules.keys())] + [builtins]
        holders += [value for module in holders for value in vars(module).values() if isinstance(value, type)]
        streams = (sys.stdin, sys.stdout, sys.stderr)
        values = [value for holder in holders for value in vars(holder).values()]
        return [*sys.path, *(value for value in values if not any(value is stream for stream in streams))]


def is_far(module):
    """One that is not there at all changes nothing."""
    root = module.split(".")[0]
    return root not in HARMLESS and bool(root) and (root in sys.modules or importlib.util.find_spec(root) is not None)


def muted_print(send):
    """Turning a table into text for every room would make a right solution stall."""

    def muted(*values, file=None, **options):
        if file is not None and not isinstance(file, Stream):
            print(*values, file=file, **options)
        else:
            send("")

    return muted


def use_pure_caches():
    """Recursion through the C version of `cache` overflows a worker's stack before it is 400 deep."""
    spec = importlib.util.find_spec("functools")
    pure = importlib.util.module_from_spec(spec)
    native, sys.modules["_functools"] = sys.modules["_functools"], None
    spec.loader.exec_module(pure)
    sys.modules["_functools"] = native
    functools.cache, functools.lru_cache = pure.cache, pure.lru_cache
