"""Gives the page's NumPy the 64-bit integers that it has on a computer.

In WebAssembly its default integer has 32 bits, and wraps round in silence. So cells and `mlbook`
are compiled with calls to the two functions below. NumPy and matplotlib are left as they are.
"""

import ast
import builtins
import sys
from functools import cache, partial, wraps
from operator import is_not
from typing import Any

# C's long is the default integer. C's int is as wide, and marks 32 bits that were asked for.
_WIDER = {"l": "int64", "L": "uint64"}
_TYPES = {
    **dict.fromkeys(["int", "int_", "intp", "long"], "int64"),
    **dict.fromkeys(["uint", "uintp", "ulong"], "uint64"),
    **{"int32": "intc", "uint32": "uintc"},
}
# These widen small integers too.
_TOTALS = {
    "cumprod",
    "cumsum",
    "nancumprod",
    "nancumsum",
    "nanprod",
    "nansum",
    "prod",
    "sum",
    "trace",
}
_ARITHMETIC = _TOTALS | {
    *("accumulate", "add", "convolve", "correlate", "cross", "diff", "dot", "inner", "kron", "lcm"),
    *("left_shift", "matmul", "matrix_power", "multiply", "outer", "polymul"),
    *("polyval", "pow", "power", "reduce", "square", "subtract", "tensordot", "vander", "vdot"),
    *("cumulative_prod", "cumulative_sum", "einsum", "vecdot", "where"),
}
_FIRST_OPERAND = {"einsum": 1, "where": 1}
# These refuse 64 bits in one argument: its position, and its keyword.
_NARROW_ARGUMENT = {
    "binomial": (0, "n"),
    "choose": (0, "a"),
    "put": (1, "ind"),
    "reduceat": (1, "indices"),
    "repeat": (1, "repeats"),
    "searchsorted": (3, "sorter"),
}
_NAMES = {*_TYPES, *_ARITHMETIC, *_NARROW_ARGUMENT} - {"int"}
_GRIDS = {"c_", "mgrid", "ogrid", "r_"}
_NEVER_NARROW = {"__wide__", "__adapted__", "abs", "float", "int", "len", "max", "min", "range"}
_PLAIN = {bool, dict, float, int, list, range, str, type(None)}


def wide(value: Any) -> Any:
    """The value, with 64 bits if it has NumPy's default integers."""
    kind = type(value)
    if kind in _PLAIN or not (np := sys.modules.get("numpy")):
        return value
    if isinstance(value, np.ndarray | np.integer):
        return value.astype(_WIDER[code]) if (code := value.dtype.char) in _WIDER else value
    if isinstance(value, tuple) and value and type(value[0]) is np.ndarray:  # as from `unique`
        parts = [wide(part) for part in value]
        if any(map(is_not, parts, value)):
            return getattr(kind, "_make", tuple)(parts)
    return value


def adapted(value: Any, name: str) -> Any:
    """What stands in for NumPy's type, function or method of this name. Anything else is kept."""
    if not (np := sys.modules.get("numpy")):
        return value
    is_numpys = value is vars(np).get(name, vars(np.linalg).get(name, np)) or name == "int"
    if name in _TYPES:
        return getattr(np, _TYPES[name]) if is_numpys else value
    owner: Any = getattr(value, "__self__", None)
    if type(owner) is np.ndarray:
        at_risk = name in _NARROW_ARGUMENT or (owner.dtype.kind in "iu" and owner.itemsize < 8)
        return partial(_stand_in(getattr(np, name), name), owner) if at_risk else value
    legacy = name == "binomial" and type(owner).__name__ == "RandomState"
    return _stand_in(value, name) if is_numpys or legacy or type(owner) is np.ufunc else value


@cache
def _stand_in(function: Any, name: str) -> Any:
    @wraps(function)
    def call(*given: Any, **options: Any) -> Any:
        arguments = list(given)
        if name in _NARROW_ARGUMENT:
            position, keyword = _NARROW_ARGUMENT[name]
            if keyword in options:
                options[keyword] = _narrow(options[keyword])
            arguments[position : position + 1] = map(_narrow, given[position : position + 1])
        elif operands := given[(position := _FIRST_OPERAND.get(name, 0)) :]:
            # NumPy promotes the other operands to match the first.
            arguments[position] = _operand(*operands, total=name in _TOTALS)
        return wide(function(*arguments, **options))

    # A ufunc has methods, such as `at`.
    vars(call).update({key: getattr(function, key) for key in dir(function) if key[0] != "_"})
    return call


def _operand(first: Any, *others: Any, total: bool) -> Any:
    np = sys.modules["numpy"]
    # Beside an array, a Python number takes the array's type.
    alone = type(first) is int and not any(hasattr(other, "dtype") for other in others)
    if alone or type(first) in (list, tuple, range):
        first = np.asarray(first)
    if total and type(first) is np.ndarray and first.dtype.kind in "iu":
        return first.astype(f"{first.dtype.kind}8", copy=False)
    return wide(first)


def _narrow(value: Any) -> Any:
    np = sys.modules["numpy"]
    if type(value) in (np.ndarray, list) and (array := np.asarray(value)).dtype == np.int64:
        return narrow if ((narrow := array.astype(np.intp)) == array).all() else value
    return value


class _Rewrite(ast.NodeTransformer):
    def visit_match_case(self, node: ast.match_case) -> ast.AST:
        pattern, node.pattern = node.pattern, ast.MatchAs()  # a pattern can hold no call
        self.generic_visit(node)
        node.pattern = pattern
        return node

    def visit_Name(self, node: ast.Name | ast.Attribute) -> ast.AST:
        self.generic_visit(node)
        name = node.id if isinstance(node, ast.Name) else node.attr
        return _adapt(node, name) if name in _NAMES and isinstance(node.ctx, ast.Load) else node

    visit_Attribute = visit_Name

    def visit_Call(self, node: ast.Call) -> ast.AST:
        called = node.func
        if isinstance(called, ast.Attribute) and (
            called.attr in ("astype", "view") or getattr(called.value, "id", "") in ("np", "numpy")
        ):
            node.args = [_as_dtype(argument) for argument in node.args]
        for keyword in node.keywords:
            if keyword.arg == "dtype":
                keyword.value = _as_dtype(keyword.value)
        self.generic_visit(node)
        return _widen(node)

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        if getattr(node.left, "attr", "") == "dtype":
            node.comparators = [_as_dtype(other) for other in node.comparators]
        return self.generic_visit(node)

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        self.generic_visit(node)
        is_grid = getattr(getattr(node.value, "value", None), "attr", "") in _GRIDS
        if is_grid or isinstance(node.value, ast.BinOp):
            node.value = _widen(node.value)
        return node

    def visit_AugAssign(self, node: ast.AugAssign) -> list[ast.stmt]:
        """`total = 0` and `total += mask` make default integers too."""
        self.generic_visit(node)
        if not isinstance(node.target, ast.Name) or isinstance(node.value, ast.Constant):
            return [node]
        value = _widen(ast.copy_location(ast.Name(node.target.id, ast.Load()), node))
        return [node, ast.copy_location(ast.Assign([node.target], value), node)]

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        """Booleans turn into default integers with no call, and products make those large."""
        self.generic_visit(node)
        if not isinstance(node.op, ast.Mult | ast.Pow | ast.MatMult | ast.LShift):
            return node
        node.left, node.right = (  # a name was widened when it was set
            side if isinstance(side, ast.Name) else _widen(side) for side in (node.left, node.right)
        )
        return _widen(node)


def _as_dtype(node: ast.expr) -> ast.expr:
    if isinstance(node, ast.Constant) and node.value in ("int", "int32"):
        return ast.copy_location(ast.Constant(_TYPES[str(node.value)]), node)
    return _adapt(node, "int") if getattr(node, "id", "") == "int" else node


def _adapt(node: ast.expr, name: str) -> ast.expr:
    return _call("__adapted__", node, ast.Constant(name))


def _widen(node: ast.expr) -> ast.expr:
    done = isinstance(node, ast.Call) and getattr(node.func, "id", "") in _NEVER_NARROW
    return node if done or isinstance(node, ast.Constant) else _call("__wide__", node)


def _call(helper: str, node: ast.expr, *more: ast.expr) -> ast.expr:
    return ast.copy_location(ast.Call(ast.Name(helper, ast.Load()), [node, *more], []), node)


def install() -> None:
    vars(builtins).update(__wide__=wide, __adapted__=adapted)


def widened(tree: ast.Module) -> ast.Module:
    """The code with those calls in it, on its own lines. It runs after `install`."""
    return ast.fix_missing_locations(ast.Module(_Rewrite().visit(tree).body, []))
