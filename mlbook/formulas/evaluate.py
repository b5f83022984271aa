"""Gives a formula its value in a scope."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import reduce

import numpy as np

from mlbook.arrays import Array
from mlbook.formulas import functions, values
from mlbook.formulas.calculus import derivative
from mlbook.formulas.chance import Average, Random
from mlbook.formulas.indices import free_indices, index_of, symbols_used, uses_of
from mlbook.formulas.messages import FormulaError, Say, ShapeError
from mlbook.formulas.names import CLASSES
from mlbook.formulas.scope import MAX_WORK, Computed, Defined, Scope, Table
from mlbook.formulas.tree import Node
from mlbook.formulas.values import Identity, is_number, require, value_of

NOISE = 1e-12
CONSTANTS = {"e": value_of(np.e), "π": value_of(np.pi), "I": value_of(1).view(Identity)}

_OPERATIONS = {"·": values.dot, "/": values.divide, "⊙": values.elementwise_product}
_OF_VALUES: dict[str, Callable[..., Array]] = {
    "product": lambda *factors: reduce(values.multiply, factors),
    "frac": values.divide,
    "transpose": np.matrix_transpose,
    "sqrt": functions.square_root,
    "abs": functions.absolute,
    "factorial": functions.factorial,
    "binom": functions.binomial,
}


def evaluate(node: Node, scope: Scope) -> Array:
    try:
        value = _value(node, scope)
        scope.work.spend(1 + value.size / 1000)
    except FormulaError as error:
        error.span = error.span or node.span
        raise
    except (ArithmeticError, ValueError):  # from a factorial, a singular matrix, or the setup
        raise FormulaError(Say.UNDEFINED, node.span) from None
    return value if node.kind in ("number", "chain") else _shaken(value, scope)


def _shaken(value: Array, scope: Scope) -> Array:
    return value * (1 + NOISE * scope.noise.standard_normal(value.shape)) if scope.noise else value


def _value(node: Node, scope: Scope) -> Array:
    def parts(within: Scope = scope) -> list[Array]:
        return [evaluate(part, within) for part in node.parts]

    match node.kind:
        case "number":
            return value_of(float(node.text))
        case "symbol":
            return _symbol(node.text, scope)
        case kind if kind in _OF_VALUES:
            return _OF_VALUES[kind](*parts())
        case "sum":
            return reduce(values.add, _signed_terms(node, scope))
        case "member":
            return _member(node.text, _indices(node.parts, scope), scope)
        case "entry":
            return _entry(evaluate(node.parts[0], scope), _indices(node.parts[1:], scope))
        case "power":
            base, exponent = parts()
            if node.text == "T" and not is_number(base):  # T is a symbol too
                if values.is_square(base):
                    raise FormulaError(Say.AMBIGUOUS)
                return base.mT
            return values.power(base, exponent)
        case "operation":
            result, *others = parts()
            for operator, other in zip(node.text, others, strict=True):
                result = _OPERATIONS[operator](result, other)
            return result
        case "over":
            return _over_an_index(node, scope)
        case "function":
            within = scope.exact if node.text in functions.JUMPY else scope
            return functions.apply(node.text, parts(within))
        case "norm":
            return functions.norm(parts()[0], node.text)
        case "inner" if len(node.parts[0].items()) == 2:
            a, b = (evaluate(x, scope) for x in node.parts[0].parts)
            return np.asarray(values.elementwise_product(a, b).sum(axis=(1, 2), keepdims=True))
        case "call":
            return _call(node.text, _arguments(node, scope), scope)
        case "slope" | "curvature":
            return _slope(node, scope)
        case "derivative":
            function, variable = node.parts
            at = evaluate(variable, scope.exact)
            _require_dependence(function, variable, scope)
            return derivative(lambda x: evaluate(function, _moved(variable, x, scope)), at)
        case "chance":
            return _chance(node, scope)
        case "chain":
            return truth(node, scope).astype(float)
        case "cases":
            return _cases(node.parts, scope)
        case "matrix":
            return _matrix([[evaluate(x, scope) for x in row.parts] for row in node.parts])
    raise FormulaError(Say.NOTATION)


def _symbol(key: str, scope: Scope) -> Array:
    meaning = scope.symbols.get(key, CONSTANTS.get(key))
    if isinstance(meaning, Defined):
        return _unfolded(meaning, (), scope)
    if not isinstance(meaning, np.ndarray):
        raise FormulaError(Say.NO_RANGE if isinstance(meaning, range) else Say.UNKNOWN)
    return meaning


def _unfolded(definition: Defined, arguments: Sequence[Array], scope: Scope) -> Array:
    inside = scope.at(dict(zip(definition.parameters, arguments, strict=True)))
    try:
        return evaluate(definition.body, inside)
    except FormulaError as error:
        error.span = None  # it is a place in another line
        raise


def _signed_terms(node: Node, scope: Scope) -> Iterator[Array]:
    sign = "+"
    for part in node.parts:
        if part.kind == "sign":
            sign = part.text
            continue
        term = evaluate(part, scope)
        term = values.multiply(_symbol("±", scope), term) if sign in "±∓" else term
        yield -term if sign in "-∓" else term


def _whole(node: Node, scope: Scope) -> int:
    number = values.whole(evaluate(node, scope.exact))
    if number is None:
        raise FormulaError(Say.NOT_WHOLE, node.span)
    return number


def _indices(nodes: Iterable[Node], scope: Scope) -> tuple[int, ...]:
    return tuple(_whole(node, scope) for node in nodes)


def _member(key: str, indices: tuple[int, ...], scope: Scope) -> Array:
    if f"{key}{indices}" in scope.symbols:  # moved, for a derivative
        return _symbol(f"{key}{indices}", scope)
    family = scope.symbols[key]
    if isinstance(family, Computed):
        scope.work.spend(max(map(abs, indices)))  # it may well count up to its index
        return _computed(family, indices)
    if not isinstance(family, Table):
        return _call(key, [value_of(index) for index in indices], scope)
    if indices not in family.members:
        raise FormulaError(Say.NO_ENTRY, index=", ".join(map(str, indices)))
    return family.members[indices]


def _place(x: Array, indices: tuple[int, ...]) -> tuple[slice, slice, slice]:
    if is_number(x):  # λ₁ is another symbol than λ
        raise FormulaError(Say.UNKNOWN)
    require(len(indices) == 2 - values.is_vector(x), x)
    row, column = indices if indices[1:] else (*indices, 1) if x.shape[2] == 1 else (1, *indices)
    if not (1 <= row <= x.shape[1] and 1 <= column <= x.shape[2]):
        raise FormulaError(Say.NO_ENTRY, index=", ".join(map(str, indices)))
    return np.s_[:, row - 1 : row, column - 1 : column]


def _entry(x: Array, indices: tuple[int, ...]) -> Array:
    if isinstance(x, Identity) and len(indices) == 2:
        return value_of(indices[0] == indices[1]) * x.view(np.ndarray)
    return np.asarray(x[_place(x, indices)])


def _arguments(call: Node, scope: Scope) -> list[Array]:
    function = scope.symbols[call.text]
    if not isinstance(function, Computed | Defined):
        raise FormulaError(Say.ARGUMENTS)
    if not call.parts:
        if not all(name in scope.symbols for name in function.parameters):
            raise FormulaError(Say.ARGUMENTS)
        return [_symbol(name, scope) for name in function.parameters]
    if len(call.parts) != len(function.parameters):
        raise FormulaError(Say.ARGUMENTS)
    return [evaluate(part, scope.exact) for part in call.parts]


def _call(key: str, arguments: list[Array], scope: Scope) -> Array:
    function = scope.symbols[key]
    if isinstance(function, Defined):
        return _unfolded(function, arguments, scope)
    assert isinstance(function, Computed)
    count = max(map(len, arguments))
    scope.work.spend(count)
    outcomes = ([values.plain(x[at % len(x)]) for x in arguments] for at in range(count))
    return np.concatenate([_computed(function, outcome) for outcome in outcomes])


def _computed(function: Computed, arguments: Sequence[object]) -> Array:
    try:
        result = function.compute(*arguments)
        random = isinstance(result, Random)
        return values.finite(value_of(result.outcomes if random else result, random))
    except (TypeError, LookupError, AttributeError):
        raise FormulaError(Say.ARGUMENTS) from None


def _slope(node: Node, scope: Scope) -> Array:
    """f′ or ∇f, or ∇²f, for a function of one argument."""
    at, *others = _arguments(node, scope.exact)
    if others:
        raise FormulaError(Say.NO_VARIABLE)

    def slope(x: Array) -> Array:
        return derivative(lambda moved: _shaken(_call(node.text, [moved], scope), scope), x)

    return slope(at) if node.kind == "slope" else derivative(slope, at)


def _require_dependence(function: Node, variable: Node, scope: Scope) -> None:
    """A symbol that is bound to a number would pass for a constant, whatever it stands for."""
    if symbols_used(function, scope).isdisjoint(symbols_used(variable, scope)):
        raise FormulaError(Say.CONSTANT)


def _moved(variable: Node, value: Array, scope: Scope) -> Scope:
    """The scope in which a symbol, a member of a family or an entry has another value."""
    match variable.kind:
        case "symbol":
            return scope.at({variable.text: value})
        case "member":
            return scope.at({f"{variable.text}{_indices(variable.parts, scope)}": value})
        case "entry":
            array = evaluate(variable.parts[0], scope.exact).copy()
            array[_place(array, _indices(variable.parts[1:], scope))] = value
            return _moved(variable.parts[0], array, scope)
    raise FormulaError(Say.NO_VARIABLE)


def _chance(node: Node, scope: Scope) -> Array:
    if scope.weights is None:
        raise FormulaError(Say.NOT_RANDOM)
    arguments, weights, given = node.parts, scope.weights, []
    if arguments[0].kind == "given":
        arguments, conditions = (side.items() for side in arguments[0].parts)
        for condition in conditions:
            if condition.kind == "chain":
                weights = weights * truth(condition, scope).ravel()
            else:
                given.append(evaluate(condition, scope.exact))
    if node.text == "ℙ" and any(each.kind != "chain" for each in arguments):
        raise FormulaError(Say.ARGUMENTS)
    return Average(weights, given).moment(node.text, [evaluate(x, scope) for x in arguments])


def truth(chain: Node, scope: Scope) -> Array:
    """Whether a condition is met, in each outcome."""
    if chain.kind != "chain":
        raise FormulaError(Say.NO_CLAIM, chain.span)
    met = np.ones((1, 1, 1), dtype=bool)
    for left, relation, right in chain.links():
        a, b = evaluate(left, scope.exact), evaluate(right, scope.exact)
        if relation == CLASSES:
            met = met & _belongs(a, b, scope)
        else:
            a, b = values.alike(a, b, Say.SIDE_SHAPES)
            met = met & values.compare(a, relation, b, values.ROUNDING * values.size(a, b))
    return met


def _belongs(index: Array, among: Array, scope: Scope) -> Array:
    """In a set, which is a vector of indices; or in the class of that number."""
    if is_number(among) and CLASSES in scope.symbols:
        index = _member(CLASSES, (values.whole(index) or 0,), scope)
    return np.asarray((require(is_number(index), index) == among).any(axis=(1, 2), keepdims=True))


def _cases(rows: Sequence[Node], scope: Scope) -> Array:
    if not rows or len(rows[0].parts) != 2:
        raise FormulaError(Say.NO_CASE)
    result, condition = rows[0].parts
    if condition.text == "otherwise":
        return evaluate(result, scope)
    met = truth(condition, scope)
    if met.all() or not met.any():
        return evaluate(result, scope) if met.all() else _cases(rows[1:], scope)
    choices = values.alike(evaluate(result, scope), _cases(rows[1:], scope), Say.SIDE_SHAPES)
    return np.where(met, *choices)


def _matrix(rows: list[list[Array]]) -> Array:
    entries = [require(is_number(x), x) for row in rows for x in row]
    if len({len(row) for row in rows}) > 1:
        raise ShapeError(Say.SIDE_SHAPES, left=len(rows[0]), right=len(rows[-1]))
    return np.stack(np.broadcast_arrays(*entries), axis=1).reshape(-1, len(rows), len(rows[0]))


def _over_an_index(node: Node, scope: Scope) -> Array:
    operator, (body, *limits) = node.text.split()[0], node.parts
    index = index_of(node, scope.keys if node.text.endswith(" ") else frozenset())
    terms = []
    if len(limits) == 2:
        first, last = _indices(limits, scope)
        scope.work.spend(MAX_WORK * (last - first > MAX_WORK / 4))
        chosen: Sequence[int] = range(first, last + 1)
    else:
        chosen = _range_of_sum(index, body, limits, scope)
    for number in chosen:
        inside = scope.at({index: value_of(number)})
        term = evaluate(body, inside)
        if len(limits) == 1 and len(met := truth(limits[0], inside)) > 1:  # a random set
            term = np.where(met, term, {"∑": 0, "∏": 1, "max": -np.inf, "min": np.inf}[operator])
        terms.append(term)
    if operator in ("∑", "∏"):
        combine = values.add if operator == "∑" else values.multiply
        return reduce(combine, terms) if terms else value_of(operator == "∏")
    if not terms:
        raise FormulaError(Say.NO_CASE)
    return functions.apply(operator, terms + terms[:1])


def _range_of_sum(index: str, body: Node, limits: list[Node], scope: Scope) -> list[int]:
    """The values that all which is subscripted by the index has, and that meet any condition."""

    def allowed(number: int) -> bool:
        return all(truth(limit, scope.at({index: value_of(number)})).any() for limit in limits)

    choices = {tuple(filter(allowed, each)) for each in ranges_of(index, body, scope)}
    if len(choices) != 1:
        raise FormulaError(Say.NO_RANGE)
    return list(choices.pop())


def ranges_of(index: str, body: Node, scope: Scope) -> set[tuple[int, ...]]:
    """An index's declared range; or those of what it subscripts, here or among the symbols."""
    if isinstance(declared := scope.symbols.get(index), range):
        return {tuple(declared)}
    found = {each for use in uses_of(index, body) for each in _ranges_at(*use, scope)}
    return found or {
        _axis(family, family.parameters.index(index))
        for family in scope.symbols.values()
        if isinstance(family, Table) and index in family.parameters
    }


def _axis(family: Table, axis: int) -> tuple[int, ...]:
    return tuple(sorted({indices[axis] for indices in family.members}))


def _ranges_at(node: Node, axis: int, scope: Scope) -> set[tuple[int, ...]]:
    if node.kind == "member":
        family = scope.symbols[node.text]
        if isinstance(family, Defined):
            scope.work.spend(1)
            return ranges_of(family.parameters[axis], family.body, scope)
        return {_axis(family, axis)} if isinstance(family, Table) else set()
    others = free_indices(node.parts[0], scope)
    x = evaluate(node.parts[0], scope.at(dict.fromkeys(others, value_of(1))))
    if isinstance(x, Identity):
        return set()
    try:
        _place(x, (1,) * len(node.parts[1:]))
    except FormulaError as error:
        error.span = node.span
        raise
    return {tuple(range(1, 1 + (x.shape[axis] if node.parts[2:] else x[0].size)))}
