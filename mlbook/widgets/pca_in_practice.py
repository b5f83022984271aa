"""Widgets for PCA at work."""

import numpy as np

from mlbook.arrays import Array, Floats
from mlbook.figures.pca_in_practice import (
    SCALES,
    KernelPCA,
    denoising_scene,
    kernel_scene,
    threshold_scene,
    units_scene,
)
from mlbook.widgets.controls import Widget, explore, ladder, slider, toggle


def change_the_unit(X: Floats) -> Widget:
    return explore(
        units_scene(X),
        c=ladder("scale c", 1, SCALES),
        standardise=toggle("standardise"),
    )


def move_the_threshold(raw: Floats, standardised: Floats) -> Widget:
    return explore(
        threshold_scene(raw, standardised), threshold=slider("threshold t, %", 90, 50, 99)
    )


def denoise(clean: Floats, noise: Floats, split: int) -> Widget:
    sigmas = [1, 2, 3, 4, 5, 6]
    return explore(
        denoising_scene(clean, noise, split, sigmas),
        d=slider("components d", 10, 1, clean.shape[1]),
        sigma=ladder("noise σ", 4, sigmas),
    )


def narrow_the_kernel(X: Floats, inner: Array, kernel_pca: KernelPCA) -> Widget:
    area = 10.0 ** round(np.log10(X.var(axis=0).sum()))  # γ is one over a squared distance
    gammas = [gamma / area for gamma in (0.1, 0.3, 1, 2, 4, 10, 30, 100)]
    scene = kernel_scene(X, inner, kernel_pca, gammas)
    return explore(scene, gamma=ladder("γ", 4 / area, gammas))
