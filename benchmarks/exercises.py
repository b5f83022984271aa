"""How long grading takes: `python -m benchmarks.exercises` prints a Markdown table."""

import timeit

from mlbook.exercises import all_exercises, grade
from mlbook.exercises.exercise import Function


def milliseconds(name: str, answer: Function) -> str:
    return f"{1000 * min(timeit.repeat(lambda: grade(name, answer), number=1, repeat=3)):.0f}"


def main() -> None:
    print("| Exercise | Model solution, ms | A wrong answer, ms |\n|---|---:|---:|")
    for exercise in all_exercises():
        # The last mistake is the slowest to recognise: all the others are tried first.
        answers = exercise.solve, exercise.mistakes[-1].function
        times = " | ".join(milliseconds(exercise.name, answer) for answer in answers)
        print(f"| {exercise.name} | {times} |")


if __name__ == "__main__":
    main()
