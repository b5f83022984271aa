"""Writes small exact numbers as TeX."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Any


def number(value: float) -> str:
    """A whole number or a fraction in lowest terms."""
    exact = Fraction(float(value)).limit_denominator(10_000)
    if abs(exact - value) > 1e-9:
        raise ValueError(f"{value} is not a small fraction.")
    if exact.denominator == 1:
        return str(exact)
    return rf"{'-' * (exact < 0)}\frac{{{abs(exact.numerator)}}}{{{exact.denominator}}}"


def listed(values: Iterable[float]) -> str:
    """Each in a formula of its own, so that a long list can wrap on a phone."""
    return ", ".join(f"${value + 0:g}$" for value in values)


def added(values: Iterable[float]) -> str:
    return " + ".join(map(number, values)).replace("+ -", "- ")


def ratio(name: str, top: float, bottom: float) -> str:
    return rf"$\text{{{name}}} = {top:g}/{bottom:g}$"


def vector(values: Iterable[float]) -> str:
    return f"({', '.join(map(number, values))})"


def points(rows: Iterable[Any]) -> str:
    return ", ".join(f"${vector(row)}$" for row in rows)


def matrix(rows: Iterable[Any]) -> str:
    body = r" \\ ".join(" & ".join(map(number, row)) for row in rows)
    return rf"\begin{{pmatrix}} {body} \end{{pmatrix}}"
