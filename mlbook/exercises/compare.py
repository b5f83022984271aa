"""When two results of one shape count as the same. A result is an array or a tuple of them."""

from typing import Any

import numpy as np

# For inputs of about 1 to 10. Results for rescaled inputs are scaled back before they get here.
ABSOLUTE = 1e-4
RELATIVE = 1e-5


def parts(result: Any) -> tuple[Any, ...]:
    return result if isinstance(result, tuple) else (result,)


def close(got: Any, expected: Any) -> bool:
    """Equal but for rounding."""
    return all(
        np.isclose(mine, theirs, rtol=RELATIVE, atol=ABSOLUTE, equal_nan=True).all()
        for mine, theirs in zip(parts(got), parts(expected), strict=True)
    )


def close_to_six_places(got: Any, expected: Any) -> bool:
    """Equal but for the rounding of float32."""
    return bool(np.allclose(got, expected, rtol=1e-6, atol=1e-6))


def close_at_any_offset(got: Any, expected: Any) -> bool:
    """For results that move with the data: near 10⁹, a relative tolerance dwarfs its spread."""
    return bool(np.allclose(got, expected, rtol=0, atol=ABSOLUTE))


def close_in_ratio(got: Any, expected: Any) -> bool:
    """Equal to about four digits, but for what subtracting from 1 would lose."""
    return bool(np.allclose(got, expected, rtol=1e-4, atol=1e-14, equal_nan=True))


def close_in_tails(got: Any, expected: Any) -> bool:
    """Equal to about four digits, down to where floats run out."""
    return bool(np.allclose(got, expected, rtol=1e-4, atol=1e-300))


def close_up_to_signs(got: Any, expected: Any) -> bool:
    """Equal once each vector, or each column of a matrix, is given the better sign."""
    return all(
        close(np.where(np.sum(mine * theirs, axis=0) < 0, -mine, mine), theirs)
        if np.ndim(mine)
        else close(mine, theirs)
        for mine, theirs in zip(parts(got), parts(expected), strict=True)
    )


def parallel(got: Any, expected: Any) -> bool:
    """The same direction, or the same one in each column, at any non-zero scale."""
    return close_up_to_signs(unit(got), unit(expected))


def unit(vectors: Any) -> Any:
    return vectors / np.linalg.norm(vectors, axis=0)


def nearly(got: Any, expected: Any) -> bool:
    """Equal for a property computed from a result, which magnifies the result's rounding."""
    return bool(np.abs(got - expected).max() <= 5 * ABSOLUTE * max(1, np.abs(expected).max()))


def orthonormal(columns: Any) -> bool:
    return nearly(columns.T @ columns, np.eye(columns.shape[1]))
