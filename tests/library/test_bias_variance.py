"""Squared bias and variance, measured across training sets."""

import numpy as np
import pytest

from mlbook.bias_variance import bias_and_variance


@pytest.mark.parametrize("seed", range(10))
def test_the_parts_add_up_to_the_squared_error(seed):
    rng = np.random.default_rng(seed)
    predictions = rng.normal(size=rng.integers(1, 8, size=2))
    truth = rng.normal(size=predictions.shape[1])
    bias2, variance = bias_and_variance(predictions, truth)
    assert variance == pytest.approx(predictions.var(axis=0).mean())
    assert bias2 + variance == pytest.approx(np.mean((predictions - truth) ** 2))


def test_opposite_biases_do_not_cancel():
    assert bias_and_variance([[1, -1], [1, -1]], [0, 0]) == (1, 0)


def test_data_far_from_zero_keeps_its_digits():
    assert bias_and_variance(1e12 + np.array([[0], [1], [1], [2]]), [1e12 + 2]) == (1, 0.5)


@pytest.mark.parametrize(
    ("predictions", "truth", "cause"),
    [
        ([[1, 2]], [1], "2 columns"),
        ([1, 2], [1, 2], "two-dimensional"),
        ([[np.nan]], [1], "predictions has NaN"),
        ([[1]], [np.inf], "truth has NaN or infinite"),
    ],
)
def test_bad_input_is_refused(predictions, truth, cause):
    with pytest.raises(ValueError, match=cause):
        bias_and_variance(predictions, truth)
