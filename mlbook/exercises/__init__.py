"""Coding exercises, and the grader that marks them in the page and in Jupyter."""

from mlbook.exercises.catalogue import all_exercises, exercises_of, grader_texts, texts
from mlbook.exercises.exercise import Exercise
from mlbook.exercises.grader import grade
from mlbook.exercises.verdict import VERDICT_MIME, Verdict

__all__ = [
    "VERDICT_MIME",
    "Exercise",
    "Verdict",
    "all_exercises",
    "exercises_of",
    "grade",
    "grader_texts",
    "texts",
]
