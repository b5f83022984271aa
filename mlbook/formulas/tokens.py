"""Splits LaTeX into tokens that remember their places."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from mlbook.formulas.messages import FormulaError, Say, Span
from mlbook.formulas.notation import ALIASES, FUNCTIONS, GREEK, LAYOUT, TOKENS, WORDS

MAX_LENGTH = 1000
MAX_DEPTH = 16

_MARK = r"[-+*]|\\ast|\\star"
_CONDITION = r"\([^()]*(?:[<>=]|\\[lgn]e|\\in\b)[^()]*\)"
_FOR_ALL = r"(?:\\forall|\\text\{\s*for\ (?:all|each|every)\s*\})"
_PIECE = re.compile(
    rf"""(?P<guard>(?:\\q?quad|\\\ \s*\\\ )\s*(?={_CONDITION}\s*(?:,|$)))
    |(?P<space>\s+|\\\s|\{{\s*\}}(?=\s*[-+&=])|\\(?:left|right)\.|\.\s*$
        |{_FOR_ALL}\s*[a-z](?:\s*,\s*[a-z])*\s*$)
    |(?P<restricted>{_FOR_ALL})
    |(?P<bars>\|\||\\left\|\\right\|)
    |(?P<prime>\^\s*(?:\\prime|\{{\s*\\prime\s*\}}))
    |(?P<primed>\^\{{\\prime)
    |\^(?P<negative>-\d+)
    |(?P<script>[\^_])\s*(?:\{{\s*(?P<braced>{_MARK})\s*\}}|(?P<mark>{_MARK}))
    |(?P<raised>⁻?[⁰¹²³⁴-⁹]+|ᵀ)
    |\\(?P<font>mathbb|mathbf)\s*(?:\{{\s*(?P<capital>[EPV1])\s*\}}|(?P<loose>[EPV1]))
    |\\(?:text|textrm|mathrm|mathsf|operatorname\*?)(?![a-z])\s*
        (?:\{{(?P<word>[^{{}}]*|\\mathrm\{{\w+\}})\}}|(?P<letter>[A-Za-z]))
    |(?P<number>[0-9]+(?:\.[0-9]+)?|\.[0-9]+)
    |(?P<letters>[A-Za-z]+)
    |\\(?:begin|end)\{{\w+\}}|\\[A-Za-z]+|\\.|[<>:=]=|=>|\*\*|\.\.\.|.""",
    re.VERBOSE | re.DOTALL,
)
_LOWERED = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹ᵀ", "-0123456789⊤")
_OPENERS = ("OPEN", "LBRACE", "BEGIN", "OPENBAR")
_CLOSERS = ("CLOSE", "RBRACE", "END", "CLOSEBAR")
_OPERAND_ENDS = ("NAME", "NUMBER", "MARK", "BANG", *_CLOSERS)
_JOINERS = ("SIGN", "TIMES", "RELATION", "COMMA", "IF", "BREAK")


class Token(NamedTuple):
    kind: str
    text: str
    span: Span


def tokens(latex: str, names: frozenset[str]) -> list[Token]:
    """`names` are those in use, so that `AUC` or `lambda` may be typed without a backslash."""
    if len(latex) > MAX_LENGTH:
        raise FormulaError(Say.TOO_LONG)
    found = _with_separators(_with_single_digits(_without_labels(list(_scan(latex, names)))))
    if not found:
        raise FormulaError(Say.EMPTY)
    return _with_bars_paired(found)


def _scan(latex: str, names: frozenset[str]) -> Iterator[Token]:
    in_table = False
    for piece in _PIECE.finditer(latex):
        if piece["letters"]:
            yield from _letters(piece[0], piece.start(), names)
        elif in_table and piece[0] in ("&", "\\\\"):
            yield Token("CELL" if piece[0] == "&" else "ROW", piece[0], piece.span())
        else:
            for kind, text in _meaning(piece):
                in_table = kind == "BEGIN" or (in_table and kind != "END")
                yield Token(kind, text, piece.span())


def _meaning(piece: re.Match[str]) -> list[tuple[str, str]]:
    text = piece[0]
    if piece["space"] or text in LAYOUT:
        return []
    if piece["guard"] or piece["restricted"]:
        return [("IF", "if")]
    if piece["prime"] or piece["primed"]:
        return [TOKENS[each] for each in ("'" if piece["prime"] else "'^{")]
    if piece["script"]:
        mark = piece["braced"] or piece["mark"]
        return [("MARK", piece["script"] + (mark if mark in "+-" else "*"))]
    if raised := piece["negative"] or (piece["raised"] or "").translate(_LOWERED):
        sign = [TOKENS["-"]] * raised.startswith("-")
        exponent = TOKENS.get(raised, ("NUMBER", raised.lstrip("-")))
        return [TOKENS["^"], TOKENS["{"], *sign, exponent, TOKENS["}"]]
    if letter := piece["capital"] or piece["loose"]:
        bold = {"1": "𝟏"} | ({"E": "𝔼", "P": "ℙ", "V": "Var"} if piece["font"] == "mathbb" else {})
        return [("NAME", bold.get(letter, letter))]
    if (word := piece["letter"] or piece["word"]) is not None:
        word = " ".join(word.removeprefix("\\mathrm{").removesuffix("}").split())
        return [(WORDS.get(word, "NAME"), ALIASES.get(word, word))] if word else []
    if piece["number"]:
        return [("NUMBER", text)]
    if piece["bars"]:  # MathLive pairs the two bars of `||` with each other
        return [TOKENS["‖"]]
    if text in TOKENS:
        return [TOKENS[text]]
    if text == "\\underbrace":
        return [("LABELLED", text)]
    name = text.removeprefix("\\")
    name = GREEK.get(name) or ALIASES.get(name, name)
    if name in FUNCTIONS or name in GREEK.values():
        return [("NAME", name)]
    is_dots = name.endswith("dots") or name in ("…", "⋯", "...")
    raise FormulaError(Say.DOTS if is_dots else Say.NOTATION, piece.span())


def _letters(run: str, start: int, names: frozenset[str]) -> Iterator[Token]:
    """Letters side by side are a product, unless they spell a function or a name in use."""
    words = {name: name for name in FUNCTIONS | names} | ALIASES | {"sqrt": "√"}
    words |= {word: letter for word, letter in GREEK.items() if letter in names | {"π"}}
    spelt = [word for word in words if word in run and (len(word) > 2 or word == run)]
    for piece in re.finditer("|".join([*sorted(spelt, key=len, reverse=True), "."]), run):
        span = start + piece.start(), start + piece.end()
        is_long_function = len(piece[0]) > 2 and piece[0] in FUNCTIONS
        if len(piece[0]) > 1 and names.issuperset(piece[0]) and not is_long_function:
            raise FormulaError(Say.WORD, span)
        name = words.get(piece[0], piece[0])
        yield Token("SQRT" if name == "√" else "NAME", name, span)


def _without_labels(found: list[Token]) -> list[Token]:
    r"""`\underbrace{x}_{label}` is `{x}`."""
    while "LABELLED" in (kinds := [token.kind for token in found]):
        at = kinds.index("LABELLED")
        end = _after_argument(kinds, at + 1)
        label_end = _after_argument(kinds, end + 1) if kinds[end : end + 1] == ["SUB"] else end
        if kept := found[at + 1 : end]:  # stretched over what is dropped, so that edits drop it too
            kept[0] = kept[0]._replace(span=(found[at].span[0], kept[0].span[1]))
            kept[-1] = kept[-1]._replace(span=(kept[-1].span[0], found[label_end - 1].span[1]))
        found = found[:at] + kept + found[label_end:]
    return found


def _after_argument(kinds: list[str], start: int) -> int:
    depth = 0
    for at in range(start, len(kinds)):
        depth += (kinds[at] == "LBRACE") - (kinds[at] == "RBRACE")
        if depth <= 0:
            return at + 1
    return len(kinds)


def _with_single_digits(found: list[Token]) -> list[Token]:
    r"""To TeX, `\frac12` is a half. `x^12` is refused: it prints as x¹2, which is seldom meant."""
    done: list[Token] = []
    for token in found:
        while token.kind == "NUMBER" and len(token.text) > 1 and done:
            before = [each.kind for each in done[-2:]]
            if before[-1] in ("SUB", "SUP", "SQRT"):
                raise FormulaError(Say.AMBIGUOUS, (done[-1].span[0], token.span[1]))
            if "FRACTION" not in before or before[-1] == "LBRACE" or "." in token.text[:2]:
                break
            start, end = token.span
            done.append(Token("NUMBER", token.text[0], (start, start + 1)))
            token = Token("NUMBER", token.text[1:], (start + 1, end))
        done.append(token)
    return done


def _with_separators(found: list[Token]) -> list[Token]:
    """A wide space or a new row parts two statements, unless an operator carries the line over."""
    done: list[Token] = []
    for token, after in zip(found, [*found[1:], None], strict=False):
        at_an_edge = not done or after is None or done[-1].kind == "COMMA"
        if token.kind == "BREAK":
            if not (at_an_edge or done[-1].kind in _JOINERS or (after and after.kind in _JOINERS)):
                done.append(token._replace(kind="COMMA"))
        elif token.kind != "COMMA" or not (at_an_edge or (after and after.kind == "IF")):
            done.append(token)
    return done


def _with_bars_paired(found: list[Token]) -> list[Token]:
    """A bar closes its like if it follows an operand. One that nothing closes means "given"."""
    unclosed: list[int] = []
    for at, token in enumerate(found):
        if token.kind == "BAR":
            closes = unclosed and found[unclosed[-1]].text == token.text
            closes = closes and found[at - 1].kind in _OPERAND_ENDS
            token = found[at] = token._replace(kind="CLOSEBAR" if closes else "OPENBAR")
        if token.kind == "CLOSE" and unclosed and found[unclosed[-1]].text == "|":
            given = unclosed.pop()
            found[given] = found[given]._replace(kind="MID")
        if token.kind in _OPENERS:
            unclosed.append(at)
        elif token.kind in _CLOSERS and unclosed:
            unclosed.pop()
        if len(unclosed) > MAX_DEPTH:
            raise FormulaError(Say.TOO_DEEP, token.span)
    return found
