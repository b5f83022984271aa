"""What `load` returns."""

from dataclasses import dataclass, field

from mlbook.arrays import Array, Floats


@dataclass(frozen=True, eq=False)
class Dataset:
    """Features `X` (one sample a row), labels `y`, and any column by name: `data["rating"]`.

    Where there are no labels, `y` is empty.
    """

    name: str
    X: Floats = field(repr=False)
    y: Array = field(repr=False)
    feature_names: tuple[str, ...] = field(repr=False)
    credit: str
    columns: dict[str, Array] = field(repr=False)

    def __getitem__(self, column: str) -> Array:
        if column not in self.columns:
            raise KeyError(f"{self.name} has no column {column!r}: it has {list(self.columns)}")
        return self.columns[column]
