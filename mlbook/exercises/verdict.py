"""What the grader tells the reader. Templates and values stay apart, for translation."""

from dataclasses import asdict, dataclass, field
from enum import StrEnum

VERDICT_MIME = "application/vnd.mlbook.verdict+json"


class Say(StrEnum):
    """The grader's own sentences."""

    PASSED = "Correct on all {count} test inputs."
    SCALES = "The work it does grows slowly enough, too."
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
        "The values are right, but the work grows quadratically: {large} samples took over "
        "{factor} times the work of {small}. Sort once, then go through the samples once."
    )
    QUADRATIC_STEPS = "The cause is a loop inside a loop."
    QUADRATIC_SCANS = "The cause is a pass over a whole list or array, repeated inside a loop."
    QUADRATIC_BYTES = (
        "The cause is the arrays or lists that it builds: a table of all pairs, "
        "or a long one on each turn of a loop."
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
