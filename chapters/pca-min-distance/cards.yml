- id: mindist-second-view
  question: Describe PCA as a fitting problem.
  answer: >-
    Find the flat subspace of $d$ dimensions that is closest to the points, where closeness is the sum
    of squared perpendicular distances. It passes through the mean. Each point is replaced by its
    projection, so that sum is also the error of rebuilding the data from $d$ numbers a sample. The best
    subspace is spanned by the top eigenvectors of the covariance matrix.
  key_points:
    - Least squared perpendicular distance
    - The same as least reconstruction error
    - It passes through the mean
  difficulty: 1
  asked: often
  section: mindist-example
  follow_ups: [mindist-why-same-answer, mindist-not-regression]

- id: mindist-why-same-answer
  question: Why do most variance and least reconstruction error give the same answer?
  answer: >-
    By Pythagoras. A centred point's squared length is its squared projection plus its squared distance
    to the subspace. The lengths do not depend on the subspace. Summed over the points, the squared
    projections are $n-1$ times the variance kept, and the squared distances are the error. So making
    one largest makes the other smallest.
  key_points:
    - Pythagoras for each point
    - The total is fixed by the data
  difficulty: 2
  asked: often
  section: mindist-all-points
  follow_ups: [mindist-expand-the-distance, mindist-why-trace]

- id: mindist-how-to-rebuild
  question: How do you get from PCA scores back to the original features?
  answer: >-
    Multiply each score by its direction, add them up, and add the mean back. For a centred point that
    is $WW^\top x$. You get the nearest point of the subspace, and not the original. Whatever lay along
    the dropped directions is lost.
  key_points:
    - Scores times directions, plus the mean
    - The result is the projection, not the original
  difficulty: 1
  asked: sometimes
  section: mindist-code
  follow_ups: [mindist-error-from-eigenvalues, mindist-why-through-mean]

- id: mindist-expand-the-distance
  question: Expand the squared distance from a point to its projection. What cancels?
  answer: >-
    It is $x^\top x$, minus twice $x^\top \tilde x$, plus $\tilde x^\top \tilde x$. The middle product
    is the sum of the squared coordinates. The last is a double sum whose cross terms vanish, because
    the basis is orthonormal, so it is that same sum. What is left is the squared length of $x$ minus
    the sum of its squared coordinates.
  key_points:
    - Cross terms vanish by orthonormality
    - Both products equal the sum of squared coordinates
  difficulty: 2
  asked: rarely
  section: mindist-one-point
  follow_ups: [mindist-why-orthonormal, mindist-why-trace]

- id: mindist-why-orthonormal
  question: Where does PCA's least-distance derivation use $W^\top W = I$?
  answer: >-
    In two places. It makes $WW^\top x$ the nearest point of the subspace, because the leftover is then
    perpendicular to every column of $W$. And it removes the cross terms when we expand the squared
    length of the projection. So the error becomes the squared length minus the squared coordinates.
  key_points:
    - It makes $WW^\top x$ the projection
    - It removes the cross terms
  difficulty: 2
  asked: rarely
  section: mindist-derivation
  follow_ups: [mindist-basis-not-unique]

- id: mindist-why-trace
  question: In PCA, what does $\operatorname{tr}(W^\top C W)$ mean?
  answer: >-
    Diagonal entry $j$ of $W^\top C W$ is the variance along column $j$ of $W$. So the trace is the
    total variance that the subspace keeps. Subtract it from the trace of $C$, multiply by $n-1$, and you
    have the reconstruction error. That is why we maximise it.
  key_points:
    - The sum of the variances along the basis
    - The error is $n-1$ times the variance that is not kept
  difficulty: 2
  asked: rarely
  section: mindist-all-points
  follow_ups: [mindist-multiplier-matrix, mindist-greedy-is-best]

- id: mindist-multiplier-matrix
  question: PCA's Lagrangian gives $CW = W\Lambda$. Why may you take $\Lambda$ to be diagonal?
  answer: >-
    The constraint is symmetric, so $\Lambda$ can be taken symmetric, and it diagonalises as $QDQ^\top$.
    Replace $W$ by $WQ$. That is another orthonormal basis of the same subspace, with the same error,
    and it satisfies the equation with $D$ in place of $\Lambda$. So the best subspace has a basis of
    eigenvectors, although not every basis of it is one.
  key_points:
    - The multiplier matrix is symmetric, so it diagonalises
    - Turning the basis leaves the subspace and the error alone
  difficulty: 3
  asked: rarely
  section: mindist-multipliers
  follow_ups: [mindist-basis-not-unique]

- id: mindist-greedy-is-best
  question: Could choosing all $d$ of PCA's directions together beat choosing them one at a time?
  answer: >-
    No. The joint problem's best subspace has a basis of eigenvectors, and the variance it keeps is the
    sum of their eigenvalues. So it takes the largest $d$, which is just what the greedy choice takes.
    The solutions are nested: the best plane contains the best line.
  key_points:
    - The joint optimum is also the top eigenvectors
    - The solutions are nested
  difficulty: 3
  asked: rarely
  section: mindist-multipliers
  follow_ups: [mindist-error-from-eigenvalues]

- id: mindist-error-from-eigenvalues
  question: Can you tell PCA's reconstruction error without rebuilding any data?
  answer: >-
    Yes, for the training data. The total squared error is $n-1$ times the sum of the dropped
    eigenvalues. The total variance is the sum of all the eigenvalues, and each kept direction holds its
    own. So one eigendecomposition gives the error for every $d$.
  key_points:
    - The sum of the dropped eigenvalues
    - Times $n-1$ for the total
  difficulty: 1
  asked: sometimes
  section: mindist-error
  follow_ups: [mindist-error-by-hand, mindist-anomaly-score]

- id: mindist-error-by-hand
  question: Five points have covariance eigenvalues 4.5 and 0.5. What is their total squared distance to the best line?
  answer: >-
    It is 2. The best line keeps the eigenvalue 4.5 and drops 0.5. The eigenvalues are variances, which
    divide by $n-1$, so the total is four times 0.5. The squared projections add up to 18, and the two
    together make 20, the sum of the squared distances to the mean.
  key_points:
    - Use the dropped eigenvalue
    - Multiply by $n-1$ to get 2
  difficulty: 1
  asked: rarely
  section: mindist-line

- id: mindist-why-through-mean
  question: Why does PCA's best subspace pass through the mean?
  answer: >-
    Fix the way it faces and let it pass through any point. Add and subtract the mean inside each
    distance. The cross term vanishes, because deviations from the mean add up to zero. That leaves the
    error for a subspace through the mean, plus $n$ times the squared distance from the mean to ours. So
    it is best to make that distance zero.
  key_points:
    - Add and subtract the mean
    - Missing the mean only adds a non-negative term
  difficulty: 2
  asked: rarely
  section: mindist-mean
  follow_ups: [mindist-outlier-effect]

- id: mindist-not-regression
  question: How is the first principal component different from the regression line?
  answer: >-
    Regression has a target, and minimises the vertical misses in it. PCA has no target, and minimises
    the perpendicular distances, so it treats the features alike. Swap $x$ and $y$, and regression gives
    a different line while PCA gives the same one. PCA's line lies between the two regression lines.
  key_points:
    - Vertical against perpendicular distances
    - PCA treats the features alike
  difficulty: 1
  asked: sometimes
  section: mindist-myth-regression
  follow_ups: [mindist-three-slopes, mindist-which-line-to-use]

- id: mindist-three-slopes
  question: Two standardised features have correlation 0.6. What are the slopes of the regression line and of PCA's line?
  answer: >-
    The regression of $y$ on $x$ has slope 0.6, the correlation. PCA's line has slope 1, because with
    equal variances and any positive correlation the top eigenvector is $(1, 1)$. The regression of $x$
    on $y$, drawn in the same axes, has slope one over 0.6. The three agree only when the correlation is
    1.
  key_points:
    - Regression has slope $r$
    - PCA has slope 1 for any positive $r$
  difficulty: 3
  asked: rarely
  section: mindist-explore
  follow_ups: [mindist-which-line-to-use]

- id: mindist-which-line-to-use
  question: When would you fit a line by PCA instead of by regression?
  answer: >-
    When neither variable is a target and both are about equally noisy, such as two instruments
    measuring the same thing. That fit is called total least squares. If the aim is to predict $y$ from
    $x$, I would regress, because regression minimises exactly that error and PCA's line does worse on
    it.
  key_points:
    - Both variables are noisy, on the same scale
    - For prediction, regress
  difficulty: 2
  asked: rarely
  section: mindist-myth-regression
  follow_ups: [mindist-outlier-effect]

- id: mindist-basis-not-unique
  question: Is the solution of PCA's least-error problem unique?
  answer: >-
    The subspace is, as long as the last kept eigenvalue is strictly larger than the first dropped one.
    The basis is not. The error depends only on the projection $WW^\top$, so any rotation inside the
    subspace is as good. The eigenvectors are the basis whose scores are also uncorrelated.
  key_points:
    - The subspace is unique, given a gap in the eigenvalues
    - Any rotation of the basis has the same error
  difficulty: 2
  asked: rarely
  section: mindist-unique
  follow_ups: [mindist-linear-autoencoder]

- id: mindist-linear-autoencoder
  question: Does a linear autoencoder learn the principal components?
  answer: >-
    It learns their span. Its outputs lie in a subspace of $d$ dimensions, so under squared error its
    optimum is PCA's projection. But you can put any invertible matrix after the encoder and its inverse
    before the decoder, and nothing changes. So the weights need not be orthonormal or ordered, and the
    codes are usually correlated.
  key_points:
    - The same subspace and error at the optimum
    - The basis is arbitrary
  difficulty: 3
  asked: sometimes
  section: mindist-autoencoder
  follow_ups: [mindist-anomaly-score]

- id: mindist-outlier-effect
  question: Is PCA robust to outliers?
  answer: >-
    No. Distances are squared, so one point at distance $t$ adds about $t^2/n$ to the variance in its
    direction. Once that passes the top eigenvalue, the first component swings towards that one point. I
    would plot the scores to find such points, and then clip or transform the data, or use a robust
    covariance.
  key_points:
    - Squared distances let one point dominate
    - Inspect, transform, or use a robust estimate
  difficulty: 2
  asked: sometimes
  section: mindist-outliers
  follow_ups: [mindist-anomaly-score]

- id: mindist-anomaly-score
  question: How would you use PCA to detect anomalies, and what would it miss?
  answer: >-
    Fit it on clean data, rebuild each new point from the top components, and flag a large
    reconstruction error. That catches points which break the usual relations between the features. It
    misses a point that is extreme along the kept directions, because that one is rebuilt perfectly. So
    I would watch the scores as well.
  key_points:
    - Score by the distance to the subspace
    - Extremes inside the subspace are missed
  difficulty: 2
  asked: sometimes
  section: mindist-outliers
