"""Figures of PCA at work: units, how many components to keep, denoising and kernels."""

from collections.abc import Callable, Sequence

import numpy as np

import mlbook
from mlbook.arrays import Array, Floats
from mlbook.figures.limits import limits
from mlbook.figures.parts.geometry import degrees_of
from mlbook.figures.parts.images import DIGIT_SIDE, digit_row, photograph
from mlbook.figures.parts.plane import plane, points, reach_of, whole_line
from mlbook.figures.scene import Scene
from mlbook.figures.style import (
    ACCENT,
    EXTRA,
    INK,
    MUTED,
    NEGATIVE,
    POSITIVE,
    dots,
    label,
    line,
    panel,
)

KernelPCA = Callable[[Floats, int, float], Floats]  # (X, d, gamma) to scores

SCALES = [0.1, 0.25, 0.5, 0.75, 1, 1.5, 2, 3]

_DIGITS_SHOWN = 5


def units_scene(X: Floats) -> Scene:
    """The points and their first direction, after feature 2 is multiplied by c."""
    centred = mlbook.centre(X)
    standardised = centred / mlbook.PCA(1, standardize=True).fit(X).scale_
    axes = plane(reach_of(np.vstack([centred * [1, max(SCALES)], standardised]), room=1.07))

    def draw(c: float, standardise: bool) -> str:
        rescaled = X * [1, c]
        pca = mlbook.PCA(1, standardize=standardise).fit(rescaled)
        w, share = pca.components_[0], pca.explained_variance_ratio_[0]
        whole_line(axes, w)
        points(axes, (rescaled - pca.mean_) / pca.scale_)
        return f"The first direction is at {degrees_of(w)}° and holds {share:.1%} of the variance."

    return Scene([axes], draw)


def threshold_scene(raw: Floats, standardised: Floats) -> Scene:
    """The share of the variance that d components keep, for two spectra, under one threshold."""
    axes = panel(
        wide=True,
        xlabel="components kept d (log scale)",
        ylabel="variance kept, %",
        xscale="log",
        xlim=(0.9, len(raw)),
        ylim=(0, 104),
    )
    curves = {
        colour: 100 * np.cumsum(spectrum) / spectrum.sum()
        for colour, spectrum in ((EXTRA, raw), (ACCENT, standardised))
    }
    for colour, kept in curves.items():
        line(axes, np.arange(1, len(kept) + 1), kept, colour)
    label(axes, 1.0, 44, "raw", EXTRA, ha="left")
    label(axes, 12, 22, "standardised", ACCENT, ha="left")

    def draw(threshold: int) -> str:
        line(axes, axes.get_xlim(), [threshold] * 2, MUTED, lw=1, ls="--")
        counts = [int(np.argmax(kept >= threshold)) + 1 for kept in curves.values()]
        for d, (colour, kept) in zip(counts, curves.items(), strict=True):
            dots(axes, d, kept[d - 1], colour, ms=8)
        return f"To keep {threshold}%: d = {counts[0]} raw, and d = {counts[1]} standardised."

    return Scene([axes], draw)


def denoising_scene(clean: Floats, noise: Floats, split: int, sigmas: Sequence[float]) -> Scene:
    """Digits from `split` on, rebuilt by a PCA of the noisy ones before it, beside the error."""
    p, width = clean.shape[1], DIGIT_SIDE * _DIGITS_SHOWN
    counts = np.arange(1, p + 1)
    pictures = panel(bare=True, xlim=(0, width), ylim=(0, 34.5), aspect="equal")
    bottoms = (23, 11.5, 0)
    for bottom, name in zip(bottoms, ("clean", "noisy", "rebuilt from the noisy"), strict=True):
        label(pictures, 0, bottom + DIGIT_SIDE + 1.3, name, ha="left")
    # The error runs from the data's own variance, with no components, to the noise's, with all.
    worst = max(sigmas) ** 2 * np.mean(noise[split:] ** 2), clean[split:].var(axis=0).mean()
    errors = panel(xlabel="components kept d", ylabel="squared error a pixel", xlim=(0, p + 2))
    errors.set_ylim(limits(0, worst, margin=0.06))
    fits = {sigma: mlbook.PCA().fit(clean[:split] + sigma * noise[:split]) for sigma in sigmas}
    truth = clean[split:]

    def draw(d: int, sigma: float) -> str:
        noisy, pca = truth + sigma * noise[split:], fits[sigma]
        Z, true_Z = pca.transform(noisy), pca.transform(truth)
        rebuilt = Z[:, :d] @ pca.components_[:d] + pca.mean_
        for bottom, rows in zip(bottoms, (truth, noisy, rebuilt), strict=True):
            photograph(pictures, digit_row(rows[:_DIGITS_SHOWN]), bottom)
        # The axes are orthonormal, so each adds its own error: one if kept, another if dropped.
        if_kept, if_dropped = np.mean((Z - true_Z) ** 2, axis=0), np.mean(true_Z**2, axis=0)
        curve = (if_dropped.sum() + np.cumsum(if_kept - if_dropped)) / p
        line(errors, counts[: len(curve)], curve, INK)
        d = min(d, len(curve))  # few rows give few components
        dots(errors, d, curve[d - 1], ACCENT, ms=8)
        best = int(np.argmin(curve)) + 1
        return f"The error is {curve[d - 1]:.1f}. It is least, {curve.min():.1f}, at d = {best}."

    return Scene([pictures, errors], draw)


def kernel_scene(X: Floats, inner: Array, kernel_pca: KernelPCA, gammas: Sequence[float]) -> Scene:
    """Two rings, beside their first two kernel components."""
    rings = plane(reach_of(X, room=1.2))
    scores = {gamma: kernel_pca(X, 2, gamma) for gamma in gammas}
    both = limits(*scores.values())
    embedded = panel(
        xlabel="first kernel component",
        ylabel="second kernel component",
        xlim=both,
        ylim=both,
    )
    classes = ((inner, POSITIVE), (~inner, NEGATIVE))
    for rows, colour in classes:
        points(rings, X[rows], colour, size=4)

    def draw(gamma: float) -> str:
        Z = scores[gamma]
        for rows, colour in classes:
            points(embedded, Z[rows], colour, size=4)
        auc = mlbook.auc(inner, Z[:, 0])
        return f"Inner ring against outer: the first component has AUC {max(auc, 1 - auc):.2f}."

    return Scene([rings, embedded], draw)
