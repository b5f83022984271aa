"""Any container gives the result that an ndarray gives, and is left as it was."""

import numpy as np
import pandas as pd
import polars as pl
import pytest

import mlbook as m

RNG = np.random.default_rng(0)
LABELS, GROUPS = np.arange(24) % 2, np.arange(24) // 8
A, B, WEIGHTS = RNG.random((3, 24)).round(1)
TALL, WIDE = RNG.normal(size=(24, 3)), RNG.normal(size=(24, 30))


def read_only(values):
    values.flags.writeable = False
    return values


def in_pandas(values):
    index = np.arange(len(values))[::-1]
    return (pd.Series if values.ndim == 1 else pd.DataFrame)(values, index=index)


CONTAINERS = {
    "ndarray": lambda values: values,
    "list": np.ndarray.tolist,
    "tuple": lambda values: tuple(values.tolist()),
    "pandas": in_pandas,
    "pandas nullable": lambda values: in_pandas(values).convert_dtypes(),
    "polars": lambda values: (pl.Series if values.ndim == 1 else pl.DataFrame)(values),
    "column": lambda values: values.reshape(len(values), -1),
    "read-only": read_only,
    "strided": lambda values: values[::-1].repeat(2, axis=0)[::-2],
    "by columns": np.asfortranarray,
    "big-endian": lambda values: values.astype(values.dtype.newbyteorder(">")),
    "objects": lambda values: values.astype(object),
}

CALLS = [
    (m.sample_variance, A),
    (m.correlation, A, B),
    (m.auc, LABELS, A),
    (m.average_precision, LABELS, A),
    (lambda y, s, w: m.roc_curve(y, s, weights=w), LABELS, A, WEIGHTS),
    (m.grouped_auc, LABELS, A, GROUPS),
    (lambda x, y: m.mann_whitney(x, y)[:2], A, B),
    (lambda y, s: m.delong(y, s).interval, LABELS, A),
    (m.delong_test, LABELS, A, B),
    (lambda k, p: m.binomial_cdf(k, 4, p).ravel(), GROUPS, A),
    (lambda X: m.low_rank(X, 2), TALL),
    (m.covariance_matrix, TALL),
    (m.fisher_direction, TALL, LABELS),
    *[(m.PCA(2, standardize=True).fit_transform, X) for X in (TALL, WIDE)],
    *[(m.LDA().fit_transform, X, GROUPS) for X in (TALL, WIDE)],
]


@pytest.mark.parametrize("container", CONTAINERS.values(), ids=CONTAINERS)
def test_containers(container):
    for function, *arrays in CALLS:
        given = [container(array.copy()) for array in arrays]
        np.testing.assert_allclose(function(*given), function(*arrays), rtol=1e-9)
        for after, before in zip(given, arrays, strict=True):
            np.testing.assert_array_equal(np.asarray(after).reshape(before.shape), before)
