- id: ols-why-squares
  question: Why does linear regression use squared error?
  answer: The mean minimises squared error, so the fit aims at the mean of the target given the features. Under
    independent Gaussian noise of one variance it is maximum likelihood. And its gradient is linear, so there
    is a closed form. The price is sensitivity to outliers.
  key_points:
  - It estimates the conditional mean
  - Maximum likelihood under Gaussian noise
  difficulty: 1
  asked: often
  section: ols-example
  follow_ups:
  - ols-derive
  - ols-outliers

- id: ols-derive
  question: Derive the least-squares weights.
  answer: 'The loss $\lVert y - Xw \rVert^2$ has gradient $2X^\top(Xw - y)$. It is convex, so set that to zero:
    $X^\top X \hat w = X^\top y$. With independent columns, $\hat w = (X^\top X)^{-1}X^\top y$. Geometrically,
    the residual is perpendicular to every column, so the fit is the projection of $y$ on their span.'
  key_points:
  - A zero gradient gives the normal equations
  - The fit is a projection
  difficulty: 1
  asked: often
  section: ols-by-calculus
  follow_ups:
  - ols-why-not-invert
  - ols-covariance

- id: ols-why-not-invert
  question: Why not fit a regression by inverting $X^\top X$?
  answer: Forming it squares the condition number, so you can lose twice the digits, and with dependent columns
    it has no inverse. QR or the SVD works on $X$ itself, also in $O(np^2)$. If that is too costly, use an
    iterative method such as gradient descent.
  key_points:
  - The condition number is squared
  - Use QR or the SVD
  difficulty: 2
  asked: often
  section: ols-code
  follow_ups:
  - ols-dummy-trap

- id: ols-assumptions-card
  question: What does linear regression assume, and what does each assumption buy?
  answer: Linearly independent columns give a unique answer. A linear model whose noise has mean zero given the features
    makes it unbiased. Uncorrelated noise of equal variance gives the usual standard errors, and the least
    variance among linear unbiased estimates. Gaussian noise adds exact tests. The target itself need not be
    normal.
  key_points:
  - Zero-mean noise removes bias
  - Normality is of the noise, and only for exact inference
  difficulty: 2
  asked: often
  section: ols-assumptions
  follow_ups:
  - ols-blue-card

- id: ols-covariance
  question: How do you get the standard errors of regression weights?
  answer: The estimate is the truth plus $(X^\top X)^{-1}X^\top\varepsilon$. With uncorrelated noise of variance
    $\sigma^2$, its covariance is $\sigma^2(X^\top X)^{-1}$. Estimate $\sigma^2$ by the residual sum of squares
    over $n - p$, where $p$ counts the intercept too. Take the roots of the diagonal.
  key_points:
  - The estimate is linear in the noise
  - Divide by $n - p$
  difficulty: 2
  asked: sometimes
  section: ols-spread
  follow_ups:
  - ols-duplicates

- id: ols-blue-card
  question: State the Gauss–Markov theorem, and say why it holds.
  answer: With uncorrelated noise of mean zero and equal variance, least squares has the least variance of
    all linear unbiased estimates. To stay unbiased, a rival can only add a weighting that is perpendicular
    to the columns. By Pythagoras that only adds variance. A biased estimate such as ridge can still have less
    error.
  key_points:
  - Best only among linear unbiased estimates
  - No normality is needed
  difficulty: 3
  asked: sometimes
  section: ols-gauss-markov

- id: ols-r-squared-card
  question: Can adding a feature lower $R^2$? Can $R^2$ be negative?
  answer: 'On the training data, with an intercept, neither. The new weight could be zero, so the least loss
    can''t rise, and the flat line at the mean is always available. On held-out data both can happen: a negative
    score means worse than predicting that data''s mean.'
  key_points:
  - The old fit is still available
  - Judge on held-out data
  difficulty: 1
  asked: often
  section: ols-r-squared

- id: ols-collinearity
  question: What does collinearity do to a regression, and what do you do about it?
  answer: The weights stay unbiased, but each variance is multiplied by $1/(1 - R_j^2)$, where $R_j^2$ is from
    regressing that feature on the others. Signs can flip between samples. Predictions on similar rows stay
    good. If you need stable weights, drop or merge features, use ridge, or get more data.
  key_points:
  - Variance, not bias
  - Measure it by the variance inflation factor
  difficulty: 2
  asked: often
  section: ols-collinear
  follow_ups:
  - ols-dummy-trap

- id: ols-dummy-trap
  question: What is the dummy variable trap?
  answer: One indicator for every category adds up to the intercept's column of ones. The columns are dependent,
    so the weights are not unique, though the fitted values are. Drop one category, and read the other weights
    as gaps from it. A ridge penalty also picks one answer.
  key_points:
  - The indicators add up to the intercept's column
  - The fit is unique, the weights are not
  difficulty: 1
  asked: sometimes
  section: ols-dummy

- id: ols-swap-card
  question: You regress y on x, then x on y. How are the slopes related?
  answer: Both are the covariance over the input's variance. So their product is the squared correlation, and
    they are reciprocals only when the points lie on a line. One fit minimises vertical distances, and the
    other horizontal ones.
  key_points:
  - The product is $R^2$
  - Different distances are minimised
  difficulty: 2
  asked: sometimes
  section: ols-reverse

- id: ols-duplicates
  question: Every row of a regression's data is duplicated by mistake. What changes?
  answer: 'The weights and $R^2$ don''t, because both sides of the normal equations double. The reported standard
    errors shrink by about $\sqrt2$, so tests look more significant. That is false confidence: the copies share
    their noise and add no information.'
  key_points:
  - The same weights
  - Standard errors that are too small
  difficulty: 2
  asked: sometimes
  section: ols-duplicate

- id: ols-omitted-card
  question: When does leaving a variable out bias a regression weight?
  answer: When it both affects the target and is correlated with a feature that you kept. With one kept feature,
    the bias is the omitted variable's true weight times its slope on that feature. It can flip the sign, and
    more data doesn't shrink it.
  key_points:
  - It must be related to both
  - More data doesn't help
  difficulty: 2
  asked: sometimes
  section: ols-omitted

- id: ols-outliers
  question: Which outliers hurt least squares most?
  answer: Those with high leverage, far from the other rows in their features, that also miss the trend. Such
    a point drags the fit to itself, so its residual can look small. Check the diagonal of the hat matrix,
    or refit without the point.
  key_points:
  - Influence needs both leverage and a miss
  - Residuals alone can hide it
  difficulty: 2
  asked: sometimes
  section: ols-leverage
