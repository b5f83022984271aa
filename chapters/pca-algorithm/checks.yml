- id: pca-most-components
  section: pca-myth-limit
  asked: often
  question: You have 20 samples and 500 features. At most how many principal components have any variance?
  right:
    number: min(20 - 1, 500)
    why: Centred rows sum to zero, so they span at most $n - 1$ dimensions.
  wrong:
  - number: '20'
    why: 'Centring uses one up: two points lie on a line, and three in a plane.'
  - number: '500'
    why: The covariance has 500 eigenvalues, but its rank is limited by the samples.

- id: pca-singular-to-variance
  section: pca-by-svd
  asked: often
  question: A centred table has 5 rows, and its largest singular value is 6. What is the sample variance along the
    first component?
  right:
    number: 6**2 / (5 - 1)
    why: $C = X^\top X/(n-1)$, so $\lambda = \sigma^2/(n-1)$.
  wrong:
  - number: 6**2
    why: That is the eigenvalue of $X^\top X$. Divide by $n - 1$.
  - number: 6 / (5 - 1)
    why: The singular value is squared first.
  - number: 6**2 / 5
    why: The sample variance divides by $n - 1$.

- id: pca-project-new-rows
  section: pca-steps
  asked: often
  question: PCA was fitted on training rows with mean $\bar x$, and $W$ holds one direction a column. What are the
    scores of a new sample $x$?
  right:
    text: $W^\top (x - \bar x)$
    why: Centre with the training mean, then take the inner product with each direction.
  wrong:
  - text: $W^\top x$
    why: The directions were found on centred data. Without centring, every score is shifted.
  - text: $W W^\top (x - \bar x)$
    why: That is the projected point, in the original $p$ coordinates.
  - text: $W^\top x - \bar x$
    why: The mean has $p$ entries and the scores have $d$. Centre first.

- id: pca-svd-accuracy
  section: pca-precision
  asked: sometimes
  question: Why can the SVD of the data $X$ be more accurate than the eigenvectors of its covariance?
  right:
    text: Forming $X^\top X$ squares the condition number
    why: Small variances drown in the rounding of the large ones before the eigensolver starts.
  wrong:
  - text: The SVD does not need the data to be centred first
    why: Both routes need centred data.
  - text: The SVD is less affected by outliers
    why: In exact arithmetic the two give the same components, outliers and all.
  - text: A covariance may have complex eigenvalues
    why: It is symmetric, so its eigenvalues are real.
