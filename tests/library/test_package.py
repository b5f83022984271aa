"""The package as a whole: its examples run, it needs only NumPy, and it loads only what is used."""

import ast
import doctest
import importlib
import subprocess
import sys
from pathlib import Path

import pytest

import mlbook

FOLDER = Path(mlbook.__file__).parent
BUILT_ON_IT = {"figures", "widgets", "exercises", "drills", "practice"}
MATHEMATICS = {
    ".".join(("mlbook", *parts)).removesuffix(".__init__"): path
    for path in sorted(FOLDER.rglob("*.py"))
    if (parts := path.relative_to(FOLDER).with_suffix("").parts)[0] not in BUILT_ON_IT
}


def imports_in(path):
    return [
        node
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Import | ast.ImportFrom)
    ]


def printed_by(script):
    command = [sys.executable, "-c", script]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()


@pytest.mark.parametrize("name", MATHEMATICS)
def test_examples_run(name):
    assert doctest.testmod(importlib.import_module(name)).failed == 0


@pytest.mark.parametrize("name", mlbook.__all__)
def test_every_public_name_has_an_example(name):
    public = mlbook.datasets.load if name == "datasets" else getattr(mlbook, name)
    assert ">>>" in public.__doc__
    assert name == "datasets" or not importlib.util.find_spec(f"mlbook.{name}")


def test_each_name_that_a_subject_lists_is_public_and_listed_once():
    lists = [path for path in FOLDER.glob("*/__init__.py") if path in MATHEMATICS.values()]
    names = [name.asname for path in lists for node in imports_in(path) for name in node.names]
    assert sorted(["datasets", *filter(None, names)]) == mlbook.__all__ == dir(mlbook)
    with pytest.raises(AttributeError, match="no attribute 'pca_'"):
        _ = mlbook.pca_


@pytest.mark.parametrize("name", MATHEMATICS)
def test_the_mathematics_imports_only_numpy_and_the_standard_library(name):
    imported = {
        (getattr(node, "module", None) or alias.name).split(".")[0]
        for node in imports_in(MATHEMATICS[name])
        for alias in node.names
    }
    if name == "mlbook.estimator":  # In a method that only scikit-learn calls.
        imported.remove("sklearn")
    if name == "mlbook.formulas.syntax":  # No public name loads the reader of LaTeX.
        imported.remove("lark")
    assert imported <= {"mlbook", "numpy", *sys.stdlib_module_names}


def test_using_every_name_loads_no_other_package_and_opens_no_data():
    *opened, loaded = printed_by("""
import sys, numpy
before = set(sys.modules)
sys.addaudithook(lambda event, args: event == "open" and print(args[0]))
from mlbook import *
PCA().fit_transform([[0], [1]])
loaded = {name.split(".")[0] for name in set(sys.modules) - before}
print(*loaded - sys.stdlib_module_names - {"numpy"}, sep=",")
""")
    assert loaded == "mlbook"
    assert not [path for path in opened if path.endswith((".csv", ".gz"))]


def test_a_name_loads_its_own_module_and_no_other_subject():
    loaded = printed_by("import sys, mlbook; mlbook.centre; print(*sys.modules)")
    ours = {name for name in loaded if name.startswith("mlbook.") and "checks" not in name}
    assert ours == {"mlbook.arrays", "mlbook.lazy", "mlbook.stats", "mlbook.stats.variance"}
