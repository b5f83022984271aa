"""Exercises on sample variance and covariance."""

from mlbook.exercises.exercise import Array, Exercise


def welford(x: Array) -> tuple[float, float]:
    n, mean, squares = 0, 0.0, 0.0
    for value in x:
        n += 1
        step = value - mean
        mean += step / n
        squares += step * (value - mean)
    return mean, squares / (n - 1)


WELFORD = Exercise(
    solve=welford,
    title="Variance in one pass",
    statement=(
        "`x` is an array of at least two numbers. Return `(mean, variance)`, where the variance "
        "divides by $n-1$. Treat `x` as a stream: look at each value once and keep only a few "
        "numbers. The grader checks the results, also on values near $10^9$ that differ by little."
    ),
    difficulty="medium",
    minutes=10,
    hints=(
        "Keep the count, the mean so far, and the sum of squared deviations from that mean.",
        "A new value adds (value − old mean) × (value − new mean) to the sum of squares.",
    ),
    mistakes={
        "You divide by n. The sample variance divides by n − 1.": lambda x: (x.mean(), x.var()),
        "That is the standard deviation. Leave out the square root.": lambda x: (
            x.mean(),
            x.std(ddof=1),
        ),
    },
    draw=lambda rng, n: (rng.integers(-9, 10, n + 1) * 1.0,),
    examples=[([1e9 + 1, 1e9 + 2, 1e9 + 3, 1e9 + 6],)],
    allows=lambda x: len(x) > 1,
    samples=(0,),
)
