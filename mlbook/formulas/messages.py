"""What authors and readers are told. Templates and values stay apart, for translation."""

from collections.abc import Callable
from enum import StrEnum

Span = tuple[int, int]  # where in the LaTeX: its first character, and the one after its last


class Say(StrEnum):
    EMPTY = "Write a line first."
    TOO_LONG = "This line is too long. Split it into steps."
    TOO_DEEP = "This is nested too deeply. Split it into steps."
    TOO_MUCH = "This takes too much work to evaluate. Use a smaller sum."
    NOTATION = "The checker does not know the notation {text}."
    DOTS = "The checker cannot read dots. Write a sum over an index, or one typical entry."
    UNEXPECTED = "The line cannot be read from {text} on."
    UNFINISHED = "The line stops too soon. Is a term or a closing bracket missing?"
    UNKNOWN = "{text} has no meaning here. Use the derivation's symbols, or define it first."
    TAKEN = "{text} cannot be defined: it needs to be a symbol that is not yet in use."
    AMBIGUOUS = "{text} can be read in two ways. Add brackets or braces."
    WORD = "{text} could be one name or a product. Use its button, or space the letters out."
    NORM = "Say which is meant by {text}: bars suit a number, and a matrix norm needs F or 2."
    ARGUMENTS = "{text} does not have the arguments that it needs."
    NOTHING_ABOVE = "There is no line above for this one to continue."
    NO_CLAIM = "{text} claims nothing. Write an equation or an inequality."
    NO_RANGE = "It is not clear which values {text} runs over. Give its limits."
    NO_CASE = "The condition in {text} is never met."
    NO_ENTRY = "{text} has no entry {index}."
    NOT_WHOLE = "{text} must be a whole number."
    NOT_RANDOM = "Nothing here is random, so {text} cannot be evaluated."
    NO_VARIABLE = "Say which symbol {text} differentiates with respect to."
    CONSTANT = "In {text}, write out how the function depends on the variable."
    UNDEFINED = "{text} has no finite value. Look for a huge power, a zero divisor or a bad log."
    ADD_SHAPES = "The shapes do not fit: {text} adds a {left} to a {right}."
    PRODUCT_SHAPES = "The shapes do not fit: {text} multiplies a {left} by a {right}."
    SIDE_SHAPES = "The shapes do not fit: one side is {left} and the other is {right}."
    SHAPE = "The shapes do not fit: {text} cannot be taken of a {shape}."
    FALSE = "This does not hold. On these numbers the left side is {left} and the right is {right}."
    FALSE_ENTRY = "This does not hold. Entry {entry} is {left} on the left, {right} on the right."
    HOLDS = "This holds."
    HOLDS_THERE = "This holds at the solution, though not for all values."
    DEFINES = "Noted as a definition of your own symbol."
    OPENS = "A starting point. Continue it on the next line, beginning with = or an inequality."
    TRIVIAL = "True, but it says nothing new."
    REPEATS = "True, but that has been said already."
    RESTATES = "That is what you are asked to show. Write the steps that lead to it."
    PART = "That is one of the results. The goal asks for more."
    UNEARNED = "That is the result. To finish, write a step that leads to it."
    FINISHED = "That completes the derivation."
    SLIP_SIGN = "A sign is wrong."
    SLIP_DIRECTION = "The inequality points the wrong way."
    SLIP_TRANSPOSE = "A transpose is missing."
    SLIP_INVERSE = "An inverse is missing."
    SLIP_SQUARE = "A power is missing."
    SLIP_ROOT = "A square root is missing."
    SLIP_FACTOR = "A factor is missing."
    SLIP_TERM = "A term is missing."
    SLIP_BY_ONE = "A count is off by one."
    SLIP_UPSIDE_DOWN = "A fraction is upside down."
    SLIP_SYMBOL = "One symbol stands in for another."


class FormulaError(Exception):
    """A line that cannot be read or evaluated. `span` is filled in by whoever knows the place."""

    def __init__(self, say: Say, span: Span | None = None, **values: object) -> None:
        super().__init__(say.value)
        self.say, self.span, self.values = say, span, values

    def explain(self, latex: str, translate: Callable[[str], str] = str) -> str:
        text = latex[slice(*self.span)] if self.span else ""
        return translate(self.say.value).format(text=text.strip() or latex, **self.values)


class ShapeError(FormulaError):
    """A line whose shapes do not fit."""
