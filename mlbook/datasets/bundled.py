"""Read the files that come with the book."""

import csv
import gzip
from pathlib import Path

import numpy as np

from mlbook.arrays import Array
from mlbook.datasets.credits import CREDITS
from mlbook.datasets.dataset import Dataset

FOLDER = Path(__file__).parent / "data"

# The columns of each table that are not features. The first is the label.
NOT_FEATURES: dict[str, list[str]] = {
    "breast_cancer": ["diagnosis"],
    "digits": ["digit"],
    "hanley_mcneil_1982": ["abnormal"],
    "iris": ["species"],
    "penguins": ["species", "island", "sex", "year"],
    "secom_summary": [],
    "wine": ["cultivar"],
}


def read_table(name: str) -> Dataset:
    with (FOLDER / f"{name}.csv").open(encoding="utf-8", newline="") as file:
        columns = {title: _typed(cells) for title, *cells in zip(*csv.reader(file), strict=True)}
    others = NOT_FEATURES[name]
    features = tuple(title for title in columns if title not in others)
    X = np.column_stack([columns[title] for title in features]).astype(float)
    y = columns[others[0]] if others else np.empty(0)
    return Dataset(name, X, y, features, CREDITS[name], columns)


def read_image(name: str) -> Dataset:
    with gzip.open(FOLDER / f"{name}.npy.gz") as file:
        return Dataset(name, np.load(file).astype(float), np.empty(0), (), CREDITS[name], {})


def _typed(cells: list[str]) -> Array:
    """Text, whole numbers, or floats with NaN for an empty cell."""
    if cells[0][0].isalpha():
        return np.array(cells)
    if all(map(str.isdigit, cells)):
        return np.array(cells, dtype=np.int64)
    return np.array([cell or "nan" for cell in cells], dtype=float)
