"""Typical work for the page's Python. The files that a stage opens are downloaded together.

Anything that no stage opens is still there: the page fetches it when a cell first needs it.
"""

STAGES = {
    "python": """
import ast, base64, collections.abc, contextlib, dataclasses, functools, html, io, itertools, json
import linecache, re, time, traceback, typing, uuid, warnings
""",
    "numpy": """
import copy, csv, decimal, difflib, fractions, gzip, importlib.resources, inspect, math, numbers
import pathlib, pkgutil, random, statistics, textwrap, tempfile, tracemalloc, zipfile
import encodings.utf_8_sig, logging, pickle
import numpy as np, numpy.typing
x = np.random.default_rng(0).normal(size=(9, 3))
np.linalg.svd(x), np.unique(x), np.median(x), np.quantile(x, 0.5), repr(x)
np.loadtxt(io.StringIO("1,2"), delimiter=",")
importlib.resources.files("json").joinpath("none").is_file()
""",
    "formulas": """
import enum, lark
lark.Lark("start: A\\n%declare A", parser="lalr", lexer="basic").parse_interactive("")
""",
    "matplotlib": """
import matplotlib.pyplot as plt
plt.rc("svg", fonttype="none")
figure, axes = plt.subplots()
axes.plot(x, label="a"), axes.scatter(*x.T[:2]), axes.hist(x), axes.imshow(x), axes.legend()
axes.set(title="a", xlabel="b")
figure.savefig(io.StringIO(), format="svg")
""",
    "widgets": """
import sys, types
for name in ["IPython", "IPython.core", "IPython.core.interactiveshell", "IPython.display"]:
    sys.modules[name] = types.ModuleType(name)
    sys.modules[name].__getattr__ = lambda _name: lambda: None
    sys.modules[name].__path__ = []
import ipywidgets
""",
    "bold": """
plt.figure().text(0, 0, "a", weight="bold").figure.savefig(io.StringIO(), format="svg")
""",
    "mathtext": """
plt.figure().text(0, 0, "$x^2$").figure.savefig(io.StringIO(), format="svg")
""",
    "contour": "plt.contour(x)",
    "sqlite": "import sqlite3",
    "polynomial": "import numpy.polynomial",
    "testing": "import numpy.testing",
}
