"""Figures of a line's loss, of weights under collinearity, and of one point's pull."""

import numpy as np
from numpy.typing import ArrayLike

import mlbook
from mlbook.arrays import Floats
from mlbook.figures.limits import limits, round_steps
from mlbook.figures.scene import Scene
from mlbook.figures.style import (
    ACCENT,
    GRID,
    INK,
    MUTED,
    NEGATIVE,
    POSITIVE,
    RUNS_OFF,
    dots,
    line,
    note,
    panel,
    segments,
)


def best_line(x: ArrayLike, y: ArrayLike) -> tuple[float, float]:
    """The intercept and the slope."""
    model = mlbook.LinearRegression().fit(np.reshape(x, (-1, 1)), y)
    return model.intercept_, float(model.coef_[0])


def lines_to_try(x: Floats, y: Floats) -> tuple[Floats, Floats]:
    """Intercepts and slopes, from the flat line at the mean to well past the best line."""
    intercept, slope = best_line(x, y)
    tilt = y.std() / x.std()
    lift = 1.1 * tilt * np.sqrt(np.mean(x**2))
    return (
        round_steps((intercept - lift, intercept + lift), about=40),
        round_steps((slope - tilt, slope + tilt), about=26),
    )


def loss_scene(x: Floats, y: Floats) -> Scene:
    """A line and its residuals, beside that line as one point of the loss's bowl."""
    intercepts, slopes = lines_to_try(x, y)
    ends = np.array(limits(x, margin=0.15))
    data = panel(xlabel="x", ylabel="y", xlim=ends, ylim=limits(y, margin=0.4))
    dots(data, x, y, INK, ms=7, zorder=3)
    bowl = panel(xlabel="intercept w₀", ylabel="slope w₁", title="Lines of equal loss")
    bowl.set(xlim=limits(intercepts), ylim=limits(slopes))
    best, angles = np.array(best_line(x, y)), np.linspace(0, 2 * np.pi, 120)
    R = np.linalg.qr(np.column_stack([np.ones(len(x)), x])).R
    ring = np.linalg.solve(R, [np.cos(angles), np.sin(angles)]) * y.std() * np.sqrt(len(y))
    for radius in (0.25, 0.5, 0.9, 1.5, 2.3):
        across, up = best[:, None] + radius * ring
        line(bowl, across, up, MUTED, lw=0.7, gid=RUNS_OFF)
    dots(bowl, best[0], best[1], INK, marker="+", mew=1.5, ms=10)

    def draw(w0: float, w1: float) -> str:
        fitted = w0 + w1 * x
        r = y - fitted
        line(data, ends, w0 + w1 * ends, ACCENT, gid=RUNS_OFF)
        segments(data, np.c_[x, y], np.c_[x, fitted], POSITIVE, lw=2, gid=RUNS_OFF)
        dots(bowl, w0, w1, ACCENT, ms=9)
        return f"Loss = {r @ r:.2f}. Σrᵢ = {r.sum():z.2f} and Σxᵢrᵢ = {x @ r:z.2f}."

    return Scene([data, bowl], draw)


def collinear_scene() -> Scene:
    """Weights fitted to 200 simulated samples of y = x₁ + x₂ + noise, on the same 30 rows."""
    rng, n = np.random.default_rng(0), 30
    plain = np.linalg.qr(mlbook.centre(rng.normal(size=(n, 2)))).Q * np.sqrt(n)
    noise = rng.normal(size=(n, 200))

    def fit(rho: float) -> tuple[Floats, Floats]:
        X = plain @ np.array([[1, rho], [0, np.sqrt(1 - rho**2)]])
        return X, np.linalg.lstsq(X, X.sum(axis=1, keepdims=True) + noise)[0]

    reach, span = limits(plain, -plain, margin=0.2), limits(fit(0.99)[1])
    rows = panel(xlabel="x₁", ylabel="x₂", title="The features", xlim=reach, ylim=reach)
    cloud = panel(xlabel="ŵ₁", ylabel="ŵ₂", title="200 fits", xlim=span, ylim=span)
    segments(cloud, [(0, span[0]), (span[0], 0)], [(0, span[1]), (span[1], 0)], GRID)
    note(cloud, 0.8, 0.92, "+ true weights")

    def draw(rho: float) -> str:
        X, w = fit(rho)
        dots(rows, X[:, 0], X[:, 1], NEGATIVE)
        dots(cloud, w[0], w[1], ACCENT, ms=3.5, alpha=0.5)
        dots(cloud, 1, 1, INK, marker="+", mew=1.5, ms=10)
        return (
            f"VIF = {1 / (1 - rho**2):.1f}. The standard deviation of ŵ₁ is {w[0].std():.2f}, "
            f"and that of ŵ₁ + ŵ₂ is {w.sum(axis=0).std():.2f}."
        )

    return Scene([rows, cloud], draw)


def places_to_try(x: Floats, y: Floats) -> tuple[Floats, Floats]:
    """For an extra point: its x, and its height above the line."""
    return (
        round_steps((x.min(), x.max() + 2.5 * np.ptp(x)), about=14),
        round_steps((-2 * np.ptp(y), 2 * np.ptp(y)), about=20),
    )


def leverage_scene(x: Floats, y: Floats) -> Scene:
    """The fit with and without one more point."""
    intercept, slope = best_line(x, y)
    places, heights = places_to_try(x, y)
    ends = np.array(limits(places))
    before = intercept + slope * ends
    axes = panel(wide=True, xlabel="x", ylabel="y", xlim=ends)
    axes.set_ylim(limits(y, np.add.outer(before, heights)))
    dots(axes, x, y, INK)
    line(axes, ends, before, MUTED, ls="--", lw=1.2)
    note(axes, 0.03, 0.95, "dashed: without the extra point", MUTED, ha="left")

    def draw(place: float, height: float) -> str:
        xs, ys = np.append(x, place), np.append(y, intercept + slope * place + height)
        w0, w1 = best_line(xs, ys)
        leverage = 1 / len(xs) + (place - xs.mean()) ** 2 / (len(xs) * xs.var())
        line(axes, ends, w0 + w1 * ends, ACCENT, gid=RUNS_OFF)
        dots(axes, place, ys[-1], POSITIVE, ms=9)
        return (
            f"Leverage = {leverage:.2f}, slope = {w1:z.2f}. "
            f"The extra point's residual is {ys[-1] - w0 - w1 * place:z.2f}."
        )

    return Scene([axes], draw)
