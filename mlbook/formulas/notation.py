"""The many ways in which print, keyboards and maths editors write each token."""

GREEK = dict(
    zip(
        """alpha beta gamma delta epsilon varepsilon zeta eta theta vartheta iota kappa lambda mu nu
        xi pi rho sigma tau upsilon phi varphi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma
        Phi Psi Omega ell""".split(),  # noqa: SIM905
        "αβγδεεζηθθικλμνξπρστυφφχψωΓΔΘΛΞΠΣΦΨΩℓ",
        strict=True,
    )
)
ELEMENTWISE = {"exp", "log", "sin", "cos", "tan", "tanh", "arccos", "sign", "relu", "sigmoid"}
OF_CHANCE = {"𝔼", "ℙ", "Var", "Cov", "sd"}
FUNCTIONS = ELEMENTWISE | OF_CHANCE | {"tr", "det", "rank", "diag", "softmax", "max", "min"}
ALIASES = {
    **{"ln": "log", "Tr": "tr", "trace": "tr", "var": "Var", "cov": "Cov", "sgn": "sign"},
    **{"ReLU": "relu", "Pr": "ℙ", "ϵ": "ε", "ϕ": "φ", "µ": "μ"},
}
# Spacing, sizes and alignment, which mean nothing.
LAYOUT = r"""\, \; \: \! \> ~ & $ \big \Big \bigg \Bigg \bigl \bigr \Bigl \Bigr \biggl \biggr \left
    \right \mleft \mright \middle \textstyle \displaystyle \limits \nolimits \thinspace \enspace
    \mathbf \boldsymbol \bm \mathit \mathop \begin{aligned} \end{aligned}""".split()  # noqa: SIM905

# For each kind of token, its values. Each is followed by the other ways to write it.
_SPELLINGS = {
    "SIGN": ["+", "- − –", r"± \pm", r"∓ \mp"],
    "TIMES": [r"· \cdot \times * \ast × ⋅", r"/ \div ÷", r"⊙ \odot \circ"],
    "RELATION": [
        *("= ==", r"≤ \le \leq \leqslant <=", r"≥ \ge \geq \geqslant >=", r"< \lt", r"> \gt"),
        *(r"≠ \ne \neq", r"∝ \propto", r"∈ \in", r"≔ := \coloneq \coloneqq \triangleq"),
    ],
    "NAME": [
        *(r"⊤ \top \intercal", r"∑ \sum", r"∏ \prod", r"∇ \nabla", r"∂ \partial", r"∞ \infty"),
        *(r"e \exponentialE", r"d \differentialD"),
    ],
    "ACCENT": [r"\bar \overline", r"\hat \widehat", r"\tilde \widetilde", r"\mathcal"],
    "FRACTION": [r"frac \frac \tfrac \dfrac", r"binom \binom \tbinom \dbinom"],
    "SQRT": [r"√ \sqrt sqrt"],
    "OPEN": [r"( \lparen", r"[ \lbrack", r"\{ \lbrace", r"⟨ \langle"],
    "CLOSE": [r") \rparen", r"] \rbrack", r"\} \rbrace", r"⟩ \rangle"],
    "BAR": [r"| \vert", r"‖ \| \Vert ∥"],
    "OPENBAR": [r"\lvert", r"\lVert"],
    "CLOSEBAR": [r"\rvert", r"\rVert"],
    "MID": [r"\mid ∣"],
    "LBRACE": ["{"],
    "RBRACE": ["}"],
    "SUB": ["_"],
    "SUP": ["^ **"],
    "MARK": ["' ′ ’"],
    "BANG": ["!"],
    "COMMA": [r", ; \implies \Rightarrow \Longrightarrow \therefore \iff \Leftrightarrow ⇒ =>"],
    "BREAK": [r"\quad \qquad \\"],
    "BEGIN": [r"cases \begin{cases}", r"matrix \begin{pmatrix} \begin{bmatrix}"],
    "END": [r"\end{cases} \end{pmatrix} \end{bmatrix}"],
}
TOKENS = {
    spelling: (kind, spellings.split()[0])
    for kind, values in _SPELLINGS.items()
    for spellings in values
    for spelling in spellings.split()
}
# What a word in `\text` does, if it is not a name.
WORDS = {"if": "IF", "for": "IF", "and": "COMMA", "so": "COMMA", "where": "COMMA"}
