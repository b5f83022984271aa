"""Every public model in scikit-learn's tools, and with data frames."""

import pickle

import numpy as np
import pandas as pd
import polars as pl
import pytest
from numpy.testing import assert_allclose
from sklearn.base import clone
from sklearn.decomposition import PCA
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import mlbook as m
from mlbook.estimator import Estimator

IRIS = m.datasets.load("iris")
Y = np.unique(IRIS.y, return_inverse=True)[1]
PUBLIC = [getattr(m, name) for name in m.__all__]
MODELS = [each for each in PUBLIC if isinstance(each, type) and issubclass(each, Estimator)]


def output(model, X):
    return model.predict(X) if hasattr(model, "predict") else model.transform(X)


@pytest.mark.parametrize("Model", MODELS)
def test_a_model_can_be_cloned_pickled_and_put_in_a_pipeline(Model):
    model = Model().fit(IRIS.X, Y)
    assert clone(model).get_params() == model.get_params()
    with pytest.raises(ValueError, match="not fitted"):
        output(clone(model), IRIS.X)
    for copy in (pickle.loads(pickle.dumps(model)), make_pipeline(clone(model)).fit(IRIS.X, Y)):
        assert_allclose(output(copy, IRIS.X), output(model, IRIS.X))


@pytest.mark.parametrize("Model", MODELS)
@pytest.mark.parametrize("Frame", [pd.DataFrame, pl.DataFrame])
def test_columns_in_another_order_are_refused(Model, Frame):
    frame = Frame(dict(zip(IRIS.feature_names, IRIS.X.T, strict=True)))
    model, backwards = Model().fit(frame, Y), frame[list(IRIS.feature_names[::-1])]
    with pytest.raises(ValueError, match="column 0 of X is 'petal_width_cm'"):
        output(model, backwards)
    assert_allclose(output(model, backwards[model.feature_names_in_]), output(model, IRIS.X))
    assert not hasattr(model.fit(IRIS.X, Y), "feature_names_in_")


def test_numbered_columns_are_names_too():
    frame = pd.DataFrame(IRIS.X)
    with pytest.raises(ValueError, match="column 0 of X is 3"):
        m.PCA().fit(frame).transform(frame[[3, 2, 1, 0]])


def test_a_classifier_gets_stratified_folds():
    """The irises are sorted by species, so three plain folds would score 0."""
    assert cross_val_score(m.LDA(), IRIS.X, IRIS.y, cv=3).min() > 0.9


def test_a_grid_search_by_auc_matches_scikit_learns_own_models():
    data = m.datasets.load("breast_cancer")

    def search(pca, lda):
        pipeline, grid = make_pipeline(StandardScaler(), pca, lda), {"pca__n_components": [1, 8]}
        found = GridSearchCV(pipeline, grid, scoring="roc_auc", error_score="raise")
        return found.fit(data.X, data.y).cv_results_["mean_test_score"]

    assert_allclose(search(m.PCA(), m.LDA()), search(PCA(), LinearDiscriminantAnalysis()))


def test_an_unknown_parameter_changes_nothing():
    pca = m.PCA(2)
    with pytest.raises(ValueError, match="parameter of PCA must be one of"):
        pca.set_params(n_components=3, standardise=True)
    assert repr(pca) == "PCA(n_components=2, standardize=False, whiten=False)"
