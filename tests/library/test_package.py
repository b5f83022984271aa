"""The package as a whole: its examples run, and it needs nothing but NumPy."""

import ast
import doctest
import importlib
import subprocess
import sys
from pathlib import Path

import pytest

import mlbook

SOURCES = sorted(Path(mlbook.__file__).parent.glob("*.py"))
MODULES = [f"mlbook.{path.stem}" for path in SOURCES if path.stem != "__init__"]


@pytest.mark.parametrize("name", [*MODULES, "mlbook.datasets"])
def test_examples_run(name):
    assert doctest.testmod(importlib.import_module(name)).failed == 0


@pytest.mark.parametrize("name", mlbook.__all__)
def test_every_public_name_has_an_example(name):
    public = mlbook.datasets.load if name == "datasets" else getattr(mlbook, name)
    assert ">>>" in public.__doc__
    assert name == "datasets" or f"mlbook.{name}" not in MODULES


@pytest.mark.parametrize("path", SOURCES, ids=lambda path: path.name)
def test_the_mathematics_imports_only_numpy_and_the_standard_library(path):
    imported = set()
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            imported |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            imported.add(node.module)
    assert {name.split(".")[0] for name in imported} <= {
        "mlbook",
        "numpy",
        *sys.stdlib_module_names,
    }


def test_importing_loads_no_other_package_and_opens_no_data():
    script = """
import sys, numpy
before = set(sys.modules)
sys.addaudithook(lambda event, args: event == "open" and print(args[0]))
import mlbook
loaded = {name.split(".")[0] for name in set(sys.modules) - before}
print(loaded - sys.stdlib_module_names - {"numpy"})
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    *opened, loaded = run.stdout.splitlines()
    assert loaded == "{'mlbook'}"
    assert not [path for path in opened if path.endswith((".csv", ".gz"))]
