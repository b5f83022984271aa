"""How long grading takes: `python -m benchmarks.exercises` prints a Markdown table."""

import timeit

from benchmarks.library.measure import print_spread
from mlbook.exercises import all_exercises, grade
from mlbook.exercises.exercise import Function


def milliseconds(name: str, answer: Function) -> float:
    return 1000 * min(timeit.repeat(lambda: grade(name, answer), number=1, repeat=3))


def main() -> None:
    exercises = all_exercises()
    right = {each.name: milliseconds(each.name, each.solve) for each in exercises}
    # The last mistake is the slowest to recognise: all the others are tried first.
    wrong = {each.name: milliseconds(each.name, each.mistakes[-1].function) for each in exercises}
    print_spread({"A model solution, ms": right, "A wrong answer, ms": wrong})


if __name__ == "__main__":
    main()
