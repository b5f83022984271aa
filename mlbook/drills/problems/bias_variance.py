"""Drills on bias and variance."""

import numpy as np

from mlbook.bias_variance import bias_and_variance
from mlbook.drills.drill import Drill, Variant
from mlbook.drills.tex import added, listed, number


def _bias_variance(rng: np.random.Generator) -> Variant:
    predictions, truth = rng.integers(1, 10, 4), int(rng.integers(2, 9))
    predictions[-1] += -predictions.sum() % 4
    mean, noise = predictions.mean(), int(rng.integers(1, 4))
    bias, variance = bias_and_variance(predictions[:, None], [truth])
    terms = [bias, variance, noise]
    values = {
        "predictions": listed(predictions),
        "truth": f"${truth}$",
        "noise": f"${noise}$",
        "bias": f"$({number(mean)} - {truth})^2 = {number(bias)}$",
        "variance": f"$({added((predictions - mean) ** 2)})/4 = {number(variance)}$",
        "error": f"${added(terms)} = {number(sum(terms))}$",
    }
    return values, [bias, variance, sum(terms)]


BIAS_VARIANCE = Drill(
    name="bias-variance-noise",
    title="Bias, variance and noise",
    asked="sometimes",
    question=(
        "There are four equally likely training sets. At one test point the models fitted to them "
        "predict {predictions}. The true value there is {truth}, and labels carry noise of "
        "variance {noise}. Split the expected squared error."
    ),
    solution=(
        "1. The squared bias compares the mean prediction with the truth: {bias}.\n"
        "2. The variance is the mean squared distance from the mean prediction: {variance}.\n"
        "3. Add the two and the noise: {error}."
    ),
    labels=("Squared bias", "Variance", "Expected squared error"),
    draw=_bias_variance,
)
