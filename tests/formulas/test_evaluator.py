import random
from dataclasses import replace

import numpy as np
import pytest

from mlbook.formulas import Random, every_sample
from mlbook.formulas.claims import refute
from mlbook.formulas.lines import read_line
from mlbook.formulas.messages import FormulaError, Say
from mlbook.formulas.notation import TOKENS
from mlbook.formulas.scope import Scope
from mlbook.formulas.tree import Node, join

rng = np.random.default_rng(0)
A, B, X = rng.normal(size=(3, 3)), rng.normal(size=(3, 2)), rng.normal(size=(4, 3))
w, v, C = rng.normal(size=3), rng.normal(size=3), np.cov(X.T)
flips = every_sample([0, 1], 4)
chances = np.prod(np.where(flips, 0.3, 0.7), axis=1)
SYMBOLS = {
    r"a, b, n, p, e', \lambda, \epsilon": (1.7, -0.6, 4, 0.3, 5, 0.8, 1e-30),
    r"A, B, C, S_w, w, v, \bar x, x_i": (A, B, C, C, w, v, X.mean(axis=0), X),
    r"\mathrm{AUC}, s^+, c_-, \delta b, P(B \mid k), \mathbf 1": (0.75, 2, 3, v, 0.2, np.ones(3)),
    r"\mathrm{TPR}(t), u_t, i \in k, \mu_k": (np.cos, lambda t: 2**t, [1, 2, 2, 1], [1, 2]),
    "Y_i, Z": (Random(flips, chances), Random(flips.sum(axis=1))),
}
SCOPE = Scope()
for printed, values in SYMBOLS.items():
    SCOPE = SCOPE.let(printed, values)
for definition in [r"L = w^\top A w", r"f(w) = w^\top C w", r"r_i = x_i - \bar x", r"q = Aw"]:
    SCOPE = read_line(definition, SCOPE, may_define=True).scope


def holds(latex):
    claims = read_line(latex, SCOPE).claims
    return not any(refute(claim, SCOPE) for claim in claims)


PRINTED = r"""
(a + b)^2 = a^2 + 2ab + b^2 = (a+b)(b+a)
a = 1.7, \quad b = -0.6 \qquad n = 4
\frac12 + \frac1n + \frac n2 + \tfrac{3}{4} = 3.5
n(n+1)/2 = \sum_{k=1}^{n} k
\prod_{j=0}^{n-1} (n - j) = n! = 4 \binom n2
\mathrm{AUC}\, e' + s^+ c_- = 9.75
\mathrm{TPR}'(a) = -\sin a
\mathrm{TPR}''(a) = -\cos a
f' = 2Cw
u_{n+1} = 2 u_n
P(B \mid k)^2 = 0.04
\lVert \delta b \rVert^2 = v^\top v = \sum_j v_j^2 = \langle v, v \rangle = v \cdot v
(AB)^\top = B^\top A^\top
A^{-\top} A^\top = I
S_w^{-1/2} S_w S_w^{-1/2} = I
(A + \lambda I) w = Aw + \lambda w
(I - \tfrac13 \mathbf 1 \mathbf 1^\top) \mathbf 1 = 0
\lVert B \rVert_F^2 = \sum_{i,j} B_{ij}^2 = \operatorname{tr}(B^\top B) \ge \lVert B \rVert_2^2
\lVert w \rVert_1 = \sum_j |w_j| \ge \lVert w \rVert_\infty = \max_j |w_j|
(AB)_{jk} = \sum_i A_{ji} B_{ik}
I_{jk} A_{jk} = \begin{cases} A_{jj} & j = k \\ 0 & \text{otherwise} \end{cases}
\sum_k \delta_{jk} w_k = w_j
(w \odot v)_j = w_j v_j
\operatorname{diag}(w)\, v = w \odot v
\det(A^2) = \det(A)^2
\operatorname{rank}(w v^\top) = 1
\det \begin{pmatrix} a & b \\ 1 & 2 \end{pmatrix} = 2a - b
C = \frac{1}{n-1} \sum_i r_i r_i^\top
\sum_i r_i = 0
\sum_k \sum_{i \in k} \mu_k = 6
\sum_{j<3} w_j + \sum_{j \ge 3} w_j = \mathbf 1^\top w
2 \sum_{i<j} w_i w_j = \sum_{i \ne j} w_i w_j = (\sum_i w_i)^2 - w^\top w
\sum_{i \ne j} w_i w_j = w_j (\sum_i w_i - w_j)
w_j = w_3 \quad (j > 2)
\mu_k = 2 \quad (3 \in k)
\sin 2a = 2 \sin a \cos a
\ln\frac{p}{1-p} = \log p - \log(1-p)
\log_2 8 = 3
e^{-a} \exp(a) = \sin^2 a + \cos^2 a
\operatorname{softmax}(w)_j = e^{w_j} / \sum_k e^{w_k}
\max(0, b) + \mathbf 1[a > 0] = 1
(a \pm b)^2 = a^2 \pm 2ab + b^2
2w \propto w
\begin{aligned} a + b = {} & \underbrace{a}_{\text{one}^2} \\ & + \textstyle b \end{aligned}
\nabla_w L = (A + A^\top) w
\nabla_w^2 L = A + A^\top
\nabla_A L = w w^\top
\nabla f = \nabla f(w) = 2Cw
\frac{\partial L}{\partial w_j} = ((A + A^\top) w)_j
\frac{\partial q}{\partial w} = A
\nabla_{x_i} \sum_j x_j^\top x_j = 2 x_i
\frac{d}{dp} \log(1 - p) = -\frac{1}{1-p}
\frac{d^2 \log p}{dp^2} = -1/p^2
E[Z] = \sum_i \mathbb E[Y_i] = np
\operatorname{Var} Z = E[Z^2] - E[Z]^2 = \sum_{ij} \operatorname{Cov}(Y_i, Y_j) = np(1-p)
P(Z = 2) = \binom n2 p^2 (1-p)^{n-2}
E[Y_1 \mid Z] = Z/n
P(Y_1 = 1 | Z = 2) = \tfrac12
\mathrm{Var}(Z) = E[\operatorname{Var}(Z \mid Y_1)] + \operatorname{Var} E[Z \mid Y_1]
(1 + \epsilon) \epsilon = \epsilon
"""
TYPED = r"""
e^{\prime}\cdot2=10
e^{\prime2}=25
\left|\right|w\left|\right|^2=w^{T}w
\left(a+b\right)^2=\left|a+b\right|^2
w^Tw=w^{\top}w=w^{\intercal}w=w^{\mathsf{T}}w=wᵀw=\left\Vert w\right\Vert^2=||w||^2
\overline{x}=\frac{1}{n}\sum_{i=1}^{n}x_{i}=\frac1n\sum x_i
λ² = lambda^2 = λ*λ = λ × λ
2AUC = 1.5 >= 1
tr(A^-1 A) = 3
sqrt(n) = log(exp(2)) = 4^(1/2)
\operatorname{\mathrm{tr}}\left(C\right)=\mathrm{tr}C
E\left\lbrack Z\right\rbrack=np.
\Rightarrow s^{+}=2
\frac{\differentialD}{\differentialD a}\exponentialE^{a}=\exponentialE^{a}
\sum_i \lambda = n \lambda
E[Y_i Y_j] = p^2, i \ne j
E[Y_i Y_j] = p^2 \quad \forall i \ne j
E[Y_i] = p, \forall i
\mathbb{V}[Y_i] = p(1-p) \text{ for all } i
"""
FALSE = r"""
a + b = b + a = a - b
a = 1.7, \quad b = 0.6
A = A^\top
\epsilon = 2 \epsilon
\epsilon^2 = \epsilon^2 (1 + 10^{-6})
a = a (1 + 10^{-7})
a + 10^{20} - 10^{20} = b
a < a
w \propto v
w_j = w_1
a \pm b = a + b
\nabla_w L = 2Aw
\nabla_w L = 1.00001 (A + A^\top) w
\frac{d^2 \log p}{dp^2} = -1.01/p^2
E[Z^2] = E[Z]^2
Z = E[Z]
"""


@pytest.mark.parametrize("latex", [*PRINTED.strip().split("\n"), *TYPED.strip().split("\n")])
def test_a_true_line_holds_and_a_changed_one_does_not(latex):
    assert holds(latex)
    for claim in read_line(latex, SCOPE).claims:
        if claim.relation == "=" and claim.right.text != "0":
            larger = join("product", Node("number", "1.001", (), (0, 0)), claim.right)
            assert refute(replace(claim, right=larger), SCOPE)


@pytest.mark.parametrize("latex", FALSE.strip().split("\n"))
def test_a_false_line_fails(latex):
    assert not holds(latex)


@pytest.mark.parametrize(
    ("latex", "say", "place"),
    [
        (r"a = \int b", Say.NOTATION, r"\int"),
        (r"a \approx b", Say.NOTATION, r"\approx"),
        (r"a = \sqrt[3]{b}", Say.NOTATION, r"\sqrt[3]"),
        (r"a = w_1 + \cdots + w_3", Say.DOTS, r"\cdots"),
        ("a = w_1 + ... + w_3", Say.DOTS, "..."),
        ("a = b + z", Say.UNKNOWN, "z"),
        (r"a = \lambda_1", Say.UNKNOWN, r"\lambda_1"),
        ("a = b + * 2", Say.UNEXPECTED, "*"),
        (r"a = \frac{\partial L}{\partial * b}", Say.UNEXPECTED, "*"),
        (r"\sqrt{a^2=a}", Say.UNEXPECTED, "="),
        (r"\frac{a}{b=2}", Say.UNEXPECTED, "="),
        ("a = (b]", Say.UNEXPECTED, "]"),
        ("a = (b", Say.UNFINISHED, ""),
        ("1 = a/2b", Say.AMBIGUOUS, "a/2b"),
        ("1 = a^10", Say.AMBIGUOUS, "^10"),
        (r"1 = \log a b", Say.AMBIGUOUS, r"\log a b"),
        (r"1 = \sin^{-1}(p)", Say.AMBIGUOUS, r"\sin^{-1}"),
        ("1 = E(Z)^2", Say.AMBIGUOUS, "E(Z)^2"),
        (r"1 = \lVert A \rVert", Say.NORM, r"\lVert A \rVert"),
        (r"1 = \sum_j w_j Y_j", Say.NO_RANGE, r"\sum_j w_j Y_j"),
        ("w = x_5", Say.NO_ENTRY, "x_5"),
        ("a = w_0", Say.NO_ENTRY, "w_0"),
        (r"w_j = 0 \quad (j > 3)", Say.NO_CASE, "(j > 3)"),
        (r"\nabla_w \mathrm{AUC} = 0", Say.CONSTANT, r"\nabla_w \mathrm{AUC}"),
        ("w = w + 1", Say.ADD_SHAPES, "w + 1"),
        ("a = w v", Say.PRODUCT_SHAPES, "w v"),
        (r"w = w^\top", Say.SIDE_SHAPES, r"w = w^\top"),
        ("a = w^2", Say.SHAPE, "w^2"),
        (r"0 = 1/(1/0)", Say.UNDEFINED, "(1/0)"),
        (r"A = (w v^\top)^{-1}", Say.UNDEFINED, r"(w v^\top)^{-1}"),
        ("a = 9^{9^{9^9}}", Say.UNDEFINED, "9^{9^9}"),
        ("a = 999!", Say.UNDEFINED, "999!"),
        (r"a = \sum_{k=1}^{10^{9}} k", Say.TOO_MUCH, r"\sum_{k=1}^{10^{9}} k"),
        ("a = u_{10^{6}}", Say.TOO_MUCH, "u_{10^{6}}"),
        ("(" * 99 + "a" + ")" * 99, Say.TOO_DEEP, "("),
        ("__import__('os')", Say.UNEXPECTED, "_"),
    ],
)
def test_what_cannot_be_evaluated_is_pointed_at(latex, say, place):
    with pytest.raises(FormulaError) as caught:
        holds(latex)
    assert (caught.value.say, latex[slice(*caught.value.span)]) == (say, place)


@pytest.mark.parametrize(
    "latex", ["a = " + "E " * 400 + "Z", "a" + "=a" * 400, rf"\sum_{{{'i' * 900}}} a", "a" * 2000]
)
def test_an_endless_line_is_refused(latex):
    with pytest.raises(FormulaError):
        holds(latex)


def expression(chooser, shape, depth):
    """Some LaTeX for a number, a vector or a matrix, with its value by NumPy."""
    if not depth:
        leaves = {"number": [("a", 1.7), ("b", -0.6)], "vector": [("w", w), ("v", v)]}
        return chooser.choice(leaves.get(shape, [("A", A), ("C", C)]))
    forms = [("({}) - ({})", np.subtract, shape, shape), ("({})({})", np.multiply, "number", shape)]
    forms += {
        "number": [
            (r"({})^\top ({})", np.dot, "vector", "vector"),
            (r"\operatorname{{tr}}({})", np.trace, "matrix"),
            (r"\lVert {} \rVert", np.linalg.norm, "vector"),
            (r"\frac{{{}}}{{1 + ({})^2}}", lambda x, y: x / (1 + y**2), "number", "number"),
        ],
        "vector": [("({})({})", np.dot, "matrix", "vector"), (r"\tanh({})", np.tanh, "vector")],
        "matrix": [
            (r"({})({})^T", np.outer, "vector", "vector"),
            (r"\left[{}\right]^\top ({})", lambda x, y: x.T @ y, "matrix", "matrix"),
            (r"({}) \odot ({})", np.multiply, "matrix", "matrix"),
        ],
    }[shape]
    template, function, *shapes = chooser.choice(forms)
    texts, parts = zip(*(expression(chooser, each, depth - 1) for each in shapes), strict=True)
    return template.format(*texts), function(*parts)


def test_random_formulas_agree_with_numpy():
    chooser = random.Random(0)
    for _ in range(150):
        latex, value = expression(chooser, chooser.choice(["number", "vector", "matrix"]), 3)
        scope = SCOPE.let("y", [value])
        [claim] = read_line(f"y = {latex}", scope).claims
        assert not refute(claim, scope), latex
        assert refute(claim, SCOPE.let("y", [value + 1e-3 * (1 + abs(value))])), latex


def garbled(chooser):
    latex = chooser.choice([*PRINTED.strip().split("\n"), *TYPED.strip().split("\n")])
    pieces = [*TOKENS, *"abwAxiZIE012 &", r"\log", r"\underbrace", r"\text{if}", r"\max_j", "f"]
    for _ in range(chooser.randint(1, 3)):
        at = chooser.randrange(len(latex) + 1)
        latex = f"{latex[:at]}{chooser.choice(pieces)} {latex[at + chooser.randrange(4) :]}"
    return latex


def test_a_garbled_line_gets_a_verdict_or_a_message():
    chooser, refused = random.Random(0), 0
    for _ in range(1000):
        latex = garbled(chooser)
        try:
            holds(latex)
        except FormulaError as error:
            refused += bool(error.explain(latex))
    assert 0 < refused < 1000
