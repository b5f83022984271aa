- id: ols-slope-from-moments
  section: ols-normal
  asked: often
  question: The variance of x is 4, that of y is 25, and their covariance is 6. What is the slope of y on x?
  right:
    number: 6 / 4
    why: The slope is the covariance over the input's variance.
  wrong:
  - number: 6 / 25
    why: That is the slope of x on y.
  - number: 6 / (2 * 5)
    why: That is the correlation.
  - number: 6 / 2
    why: Divide by the variance, not the standard deviation.

- id: ols-inflated-error
  section: ols-collinear
  asked: sometimes
  question: The other features explain 96% of one feature's variance. By what factor does that multiply its weight's standard error?
  right:
    number: 5
    why: The variance grows by $1/(1 - 0.96) = 25$, and the standard error by its root.
  wrong:
  - number: 1 / (1 - 0.96)
    why: That is the factor for the variance.
  - number: 1
    why: Collinearity adds no bias, but it does add variance.
  - number: 1 - 0.96
    why: That is the share of the feature that is left to learn from.

- id: ols-what-biases
  section: ols-assumptions
  asked: often
  question: Which of these biases the least-squares weights?
  right:
    text: Noise that is correlated with a feature
    why: The feature takes credit for the noise, as with an omitted variable.
  wrong:
  - text: Noise whose variance differs by row
    why: That spoils the usual standard errors, but not the mean.
  - text: Noise that is skewed, with mean zero
    why: Unbiasedness needs only the noise's mean.
  - text: Features that are strongly correlated
    why: That raises the variance only.

- id: ols-noise-column
  section: ols-r-squared
  asked: often
  question: You add a column of pure noise, and refit. What happens to the training $R^2$?
  right:
    text: It almost surely rises
    why: By chance the column lines up a little with the residual.
  wrong:
  - text: It almost surely falls
    why: A weight of zero would keep the old fit, so it can't fall.
  - text: It stays exactly the same
    why: The true weight is zero, but the fitted one is not.
  - text: It is as likely to rise as to fall
    why: The gain is a square, so it is never negative.
