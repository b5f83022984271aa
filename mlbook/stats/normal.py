"""The standard normal distribution, as tests and intervals need it."""

import math

Z_95 = 1.959963984540054  # 95 % of the distribution lies within this of 0.


def normal_cdf(z: float) -> float:
    """P(Z <= z) for a standard normal Z, accurate far into the lower tail.

    >>> round(normal_cdf(1.96), 3)
    0.975
    """
    return math.erfc(-z / math.sqrt(2)) / 2
