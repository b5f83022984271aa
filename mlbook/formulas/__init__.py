"""Evaluates printed formulas, to check the book's derivations and to mark a reader's."""

from mlbook.formulas.chance import Random, every_sample
from mlbook.formulas.steps import check

__all__ = ["Random", "check", "every_sample"]
