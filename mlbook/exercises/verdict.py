"""What the grader tells the reader. Templates and values stay apart, for translation."""

from dataclasses import asdict, dataclass, field
from enum import StrEnum

VERDICT_MIME = "application/vnd.mlbook.verdict+json"


class Say(StrEnum):
    """The grader's own sentences."""

    DEMANDS = (
        "Arrays may hold integers, and data may be in tiny or huge units, so don't round or add a "
        "fixed epsilon: results are checked to as many as six decimal places, in the data's own "
        "units."
    )
    PASSED = "Correct on all {count} test inputs."
    SCALES = "Counting its work on up to {large} samples found no quadratic growth."
    STUB = "Nothing to grade yet: replace the line that raises NotImplementedError with your code."
    NOT_A_FUNCTION = "Give grade the function itself: its name, with no brackets after it."
    NONE = "Your function returned None. Is a return statement missing?"
    RAISED = "Your function raised {error}"
    LINE = "It happened on line {line}: {code}"
    NOT_NUMBERS = "The answer must be made of real numbers, in rows of equal length."
    COMPLEX = "The answer has imaginary parts. For a symmetric matrix use eigh instead of eig."
    PARTS = "Return {count} results, in the order that the statement gives."
    SHAPE = "The shape is wrong: expected {expected}, got {got}."
    NOT_FINITE = "The answer holds NaN or infinity. Look for a division by zero or a log of zero."
    WRONG = "Not right yet."
    INPUT = "Smallest failing input found: {call}"
    EXPECTED = "Expected: {value}"
    ONE_RIGHT_ANSWER = "One right answer: {value}"
    GOT = "Got: {value}"
    PRINTED = "On this input your function printed: {text}"
    QUADRATIC = (
        "It is right on small inputs, but its work grew quadratically from {small} samples to "
        "{large}. Sort once, then go through the samples once."
    )
    QUADRATIC_STEPS = "The cause is a loop inside a loop."
    QUADRATIC_SCANS = "The cause is a pass over a whole list or array, repeated inside a loop."
    QUADRATIC_BYTES = (
        "The cause is the arrays or lists that it builds: a table of all pairs, "
        "or a long one on each turn of a loop."
    )
    QUADRATIC_TIES = "This happens when many values tie. Handle each run of ties once."

    # Advice for the shared variations. Each says what the input is like, which is certain,
    # before what to look for, which is a guess.
    TINY = (
        "It fails on tiny numbers. Look for rounding, or a fixed epsilon or tolerance: "
        "a cut-off must follow the scale of the data."
    )
    HUGE = "It fails on huge numbers. Look for an overflow, or a fixed limit or tolerance."
    FAR = (
        "It fails on values far from zero. Large sums cancel there, and float32 or np.isclose "
        "loses the differences: subtract the mean first, and keep float64."
    )
    LARGE = (
        "It fails only on a large input. Look for sampling, an approximation, a fixed limit or "
        "a narrow type."
    )
    UNITS = (
        "It fails when columns are in very different units. Look for a cut-off, an added epsilon "
        "or a rescaling that the statement doesn't ask for."
    )
    NEARLY_PARALLEL = (
        "It fails when two columns are nearly parallel. Small is not zero: look for a cut-off, "
        "an added epsilon or float32."
    )
    DEPENDENT = (
        "It fails when a column is constant, or a multiple of another. Look for a step that "
        "needs full rank."
    )
    REPEATED_ROWS = "It fails when samples repeat. Each copy counts."
    WIDE = (
        "It fails with more features than samples. Check which axis each step uses, and how many "
        "singular values there are."
    )
    CLOSE_EIGENVALUES = (
        "It fails when eigenvalues are close together. An iteration needs more steps there."
    )
    EDGE = "It fails at the edge of what the statement allows. Work through this input by hand."
    MANY_TIES = "It fails when many values tie. Check what the statement says of equal values."
    ANY_SCORES = (
        "It fails on values that are not strictly between 0 and 1. Any number may occur, "
        "and only the order matters."
    )
    CLOSE_SCORES = (
        "It fails on values that differ by very little. They are not tied: compare them exactly, "
        "with no rounding, grid, epsilon or float32."
    )
    INTEGERS = (
        "It fails on arrays of integers. A copy, zeros_like or an update in place keeps that "
        "type, which can't hold fractions: convert to float first."
    )
    ROUNDED = (
        "It is close, but not to six decimal places. Look for rounding, an epsilon or a shortcut "
        "that drops a small term."
    )
    ADJACENT_SCORES = (
        "It fails on values with no float between them. Their midpoint rounds to one of them, and "
        "other arithmetic can merge them: use the values as they are."
    )
    HUGE_SCORES = (
        "It fails when some values are huge. Adding 1 doesn't change those, and shifting by them "
        "merges the small ones. Use the values as they are, and np.inf to lie above them all."
    )

    def __call__(self, **values: object) -> "Message":
        return Message(self.value, {name: str(value) for name, value in values.items()})


@dataclass(frozen=True)
class Message:
    """One line of plain text: an English template, and what fills its {placeholders}."""

    template: str
    values: dict[str, str] = field(default_factory=dict)

    def __str__(self) -> str:
        return self.template.format(**self.values)


@dataclass(frozen=True, repr=False)
class Verdict:
    """The result of grading: true if the answer passed."""

    name: str
    passed: bool
    messages: tuple[Message, ...]

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        return ("✓ " if self.passed else "✗ ") + "\n".join(map(str, self.messages))

    def _repr_mimebundle_(self, **_options: object) -> dict[str, object]:
        messages = [asdict(message) for message in self.messages]
        data = {"name": self.name, "passed": self.passed, "messages": messages}
        return {"text/plain": repr(self), VERDICT_MIME: data}
