"""Which names a cell reads and which it changes, from its syntax alone.

In doubt a name counts as changed, which costs only a cell that need not have run.
"""

import ast
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

# Any other method is taken to change its object.
_READING_METHODS = {
    *("all", "any", "argmax", "argmin", "argsort", "astype", "clip", "copy", "count", "cumsum"),
    *("diagonal", "dot", "flatten", "format", "get", "index", "inverse_transform", "item"),
    *("items", "join", "keys", "max", "mean", "min", "nonzero", "predict", "prod", "ravel"),
    *("reshape", "round", "split", "std", "sum", "tolist", "trace", "transform", "values", "var"),
}
_CHANGE_AN_ARGUMENT = {"at", "copyto", "fill_diagonal", "next", "put", "setattr", "shuffle"}
_CHANGE_A_MODULE = {"rc", "seed", "set_printoptions", "seterr", "update", "use"}
_GIVE_A_VIEW = {"asarray", "enumerate", "items", "ravel", "reshape", "values", "zip"}
_USED_UP_BY_READING = {"default_rng", "RandomState", "Random", "connect", "iter"}
_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Lambda)
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_ALWAYS_BIND = (ast.Assign, ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef)


@dataclass
class Effects:
    reads: set[str] = field(default_factory=set)  # values that must come from a cell above
    writes: set[str] = field(default_factory=set)


class Analysis:
    """Reads a page's cells from the top, remembering what their names stand for."""

    def __init__(self) -> None:
        self._imported: set[str] = set()
        self._stateful: set[str] = set()  # such as a random generator
        self._functions: dict[str, Effects] = {}  # what calling each one does
        self._changes_arguments: set[str] = set()
        self._aliases: dict[str, set[str]] = {}  # names that may share one array or list

    def effects(self, cell: ast.Module) -> Effects:
        total, bound = Effects(reads={"*"}), set[str]()  # "*" is what `import *` binds
        for statement in cell.body:
            binds = set(_bindings(statement))
            self._learn(statement, binds)
            uses = self._uses(statement)
            surely = binds if isinstance(statement, _ALWAYS_BIND) else set()
            total.reads |= (uses.reads | (binds - surely)) - bound
            total.writes |= uses.writes | binds
            bound |= surely
        return total

    def _learn(self, statement: ast.stmt, binds: set[str]) -> None:
        if isinstance(statement, (ast.Import, ast.ImportFrom)):
            self._imported |= binds
            return
        self._imported -= binds
        nodes = list(ast.walk(statement))
        for node in nodes:
            if isinstance(node, (ast.Assign, ast.For)):
                self._link(node, binds)
        if any(_called(node) in _USED_UP_BY_READING for node in nodes):
            self._stateful |= binds
        if any(isinstance(node, _FUNCTIONS) for node in nodes):
            self._functions |= dict.fromkeys(binds, self._uses(statement))
            parameters = {node.arg for node in nodes if isinstance(node, ast.arg)}
            if any(parameters.intersection(self._changed(node)) for node in nodes):
                self._changes_arguments |= binds

    def _link(self, node: ast.Assign | ast.For, binds: set[str]) -> None:
        """After `a = b[0]` or `for a in b`, a change to either may be a change to both."""
        if isinstance(node, ast.For):
            targets, value = [node.target], node.iter
        else:
            targets, value = node.targets, node.value
        names = binds.intersection(name for target in targets for name in _bindings(target))
        if names and (origins := _viewed(value) - self._imported):
            group = self._with_aliases(names | origins)
            self._aliases |= dict.fromkeys(group, group)

    def _with_aliases(self, names: set[str]) -> set[str]:
        return names.union(*(self._aliases.get(name, ()) for name in names))

    def _uses(self, statement: ast.stmt) -> Effects:
        reads = _free_names(statement)
        writes = {name for node in ast.walk(statement) for name in self._changed(node)} & reads
        followed: set[str] = set()
        while functions := (reads & self._functions.keys()) - followed:
            followed |= functions
            for name in functions:
                reads |= self._functions[name].reads
                writes |= self._functions[name].writes
        writes = self._with_aliases(writes | (reads & self._stateful))
        return Effects(reads | writes, writes)

    def _changed(self, node: ast.AST) -> set[str]:
        """The names whose values this node may change in place."""
        if isinstance(node, ast.Global):
            return set(node.names)
        if isinstance(node, ast.AugAssign):
            return _roots([node.target])
        if isinstance(node, (ast.Attribute, ast.Subscript)) and not isinstance(node.ctx, ast.Load):
            return _roots([node])
        if not isinstance(node, ast.Call):
            return set()
        called = _called(node)
        changed = _roots(keyword.value for keyword in node.keywords if keyword.arg == "out")
        if called in _CHANGE_AN_ARGUMENT or called in self._changes_arguments:
            changed |= _roots([*node.args, *(keyword.value for keyword in node.keywords)])
        if isinstance(node.func, ast.Attribute) and called not in _READING_METHODS:
            owner = _roots([node.func])
            changed |= owner if called in _CHANGE_A_MODULE else owner - self._imported
        return changed


def _called(node: ast.AST) -> str:
    if not isinstance(node, ast.Call):
        return ""
    return getattr(node.func, "attr", "") or getattr(node.func, "id", "")


def _roots(expressions: Iterable[ast.expr]) -> set[str]:
    """`a` for each `a`, `a.b` or `a[i].b`."""
    roots = set()
    for expression in expressions:
        while isinstance(expression, (ast.Attribute, ast.Subscript)):
            expression = expression.value
        if isinstance(expression, ast.Name):
            roots.add(expression.id)
    return roots


def _viewed(value: ast.expr) -> set[str]:
    """The names whose memory this expression may share."""
    if isinstance(value, (ast.Tuple, ast.List)):
        return set[str]().union(*map(_viewed, value.elts))
    if isinstance(value, ast.Call) and _called(value) in _GIVE_A_VIEW:
        return _roots([value.func, *value.args])
    return _roots([value])


def _bindings(node: ast.AST) -> Iterator[str]:
    """The names that this node binds in the scope around it."""
    if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
        yield node.id
    elif isinstance(node, ast.alias):
        yield (node.asname or node.name).partition(".")[0]
    elif isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
        yield node.name
    elif not isinstance(node, (ast.Lambda, *_COMPREHENSIONS)):
        for child in ast.iter_child_nodes(node):
            yield from _bindings(child)


def _free_names(node: ast.AST) -> set[str]:
    """The names that this node reads from the scope around it."""
    if isinstance(node, ast.Name):
        return set() if isinstance(node.ctx, ast.Store) else {node.id}
    if isinstance(node, ast.Global):
        return set(node.names)
    names = set[str]().union(*map(_free_names, ast.iter_child_nodes(node)))
    if isinstance(node, ast.AugAssign):
        return names | _roots([node.target])
    if isinstance(node, _COMPREHENSIONS):
        own = {name for loop in node.generators for name in _bindings(loop.target)}
        return (names - own) | _free_names(node.generators[0].iter)
    if isinstance(node, (ast.FunctionDef, ast.Lambda)):
        own = {child.arg for child in ast.walk(node.args) if isinstance(child, ast.arg)}
        own.update(name for child in ast.iter_child_nodes(node) for name in _bindings(child))
        shared = [child.names for child in ast.walk(node) if isinstance(child, ast.Global)]
        return (names - own).union(_free_names(node.args), *shared)
    return names
