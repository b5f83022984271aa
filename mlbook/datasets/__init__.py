"""The book's data sets. A file is opened only when its data set is loaded."""

from mlbook import checks
from mlbook.datasets.bundled import read_image, read_table
from mlbook.datasets.credits import CREDITS
from mlbook.datasets.dataset import Dataset

__all__ = ["CREDITS", "Dataset", "load"]


def load(name: str) -> Dataset:
    """A fresh copy of the data set of that name. `CREDITS` lists the names.

    >>> iris = load("iris")
    >>> iris.X.shape, str(iris.y[0]), float(iris["sepal_length_cm"][0])
    ((150, 4), 'setosa', 5.1)
    """
    checks.one_of(name, "name", *CREDITS)
    if name == "secom":
        from mlbook.datasets.secom import read_secom  # Its network modules are slow to import.

        return read_secom()
    return read_image(name) if name == "camera" else read_table(name)
