- id: pca-list-the-steps
  question: Walk me through the PCA algorithm.
  answer: >-
    Subtract each column's mean. Form the covariance matrix, $X^\top X$ over $n-1$. Eigendecompose it.
    Sort the eigenvectors by eigenvalue, largest first. Keep the first $d$ as the columns of $W$. Then
    the scores are the centred data times $W$. I store the mean and $W$, to use on new data.
  key_points:
    - Centre, covariance, eigendecompose
    - Sort, keep $d$, project
    - Store the mean and the directions
  difficulty: 1
  asked: often
  section: pca-steps
  follow_ups: [pca-which-shapes, pca-new-data, pca-why-eigh]

- id: pca-why-uncorrelated
  question: Why are the principal components uncorrelated?
  answer: >-
    If the rows of $P$ are the new directions, the new covariance matrix is $PCP^\top$. Its entry $(j,
    k)$ is $w_j^\top C w_k$. For eigenvectors, that is $\lambda_k$ times the inner product of the two
    directions. They are orthonormal, so it is zero off the diagonal and the eigenvalue on it.
  key_points:
    - The new covariance is $PCP^\top$
    - Orthonormal eigenvectors make it diagonal
  difficulty: 2
  asked: sometimes
  section: pca-decorrelate
  follow_ups: [pca-three-views, pca-what-is-whitening]

- id: pca-three-views
  question: Give me three ways to arrive at PCA.
  answer: >-
    First, find the directions along which the projections have the most variance. Second, find the
    subspace with the least squared distance to the points. Third, turn the basis until the features are
    uncorrelated, and sort them by variance. All three give the top eigenvectors of the covariance
    matrix. An eigenvalue is the variance along a direction, the cost of dropping it, and an entry of
    the diagonalised matrix.
  key_points:
    - Most variance
    - Least reconstruction error
    - A diagonal covariance matrix
  difficulty: 2
  asked: rarely
  section: pca-decorrelate
  follow_ups: [pca-total-unchanged, pca-svd-link]

- id: pca-total-unchanged
  question: If you keep every component, what has PCA done to the data?
  answer: >-
    It has only moved the origin to the mean and changed to another orthonormal basis. Nothing is lost,
    and you can undo it exactly. The total variance is the same, but it is shared out differently, and
    the new features are uncorrelated and sorted. Information is lost only when you drop components.
  key_points:
    - Centring and a change of orthonormal basis
    - Only dropping components loses anything
  difficulty: 1
  asked: sometimes
  section: pca-explore
  follow_ups: [pca-how-many-at-most]

- id: pca-which-shapes
  question: Your data is 150 by 4 and you keep two principal components. What are the shapes of $C$, $W$ and the scores?
  answer: >-
    The covariance matrix is 4 by 4, with a row and a column for each feature. $W$ is 4 by 2, one
    direction a column. The scores are the centred data times $W$, so they are 150 by 2. In
    scikit-learn, the components attribute is the transpose of $W$, 2 by 4.
  key_points:
    - $C$ is 4 by 4 and $W$ is 4 by 2
    - The scores are 150 by 2
  difficulty: 1
  asked: sometimes
  section: pca-code
  follow_ups: [pca-rows-or-columns]

- id: pca-new-data
  question: How do you apply PCA to a test sample?
  answer: >-
    Subtract the training mean, and multiply by the training directions. I never fit again on the test
    data. That would give a different mean and different axes, so the scores would not mean what the
    downstream model learned.
  key_points:
    - Use the training mean and directions
    - Never refit on the test data
  difficulty: 1
  asked: often
  section: pca-steps
  follow_ups: [pca-opposite-signs]

- id: pca-svd-link
  question: How are PCA and the SVD related?
  answer: >-
    PCA is the SVD of the centred data. If $X = U\Sigma V^\top$, the covariance matrix is $V\Sigma^2
    V^\top$ over $n-1$, because $U$ cancels. So the columns of $V$ are the principal directions, the
    variances are the squared singular values over $n-1$, and the scores are $U\Sigma$. The SVD does not
    centre for you.
  key_points:
    - The directions are the right singular vectors of the centred data
    - $\lambda = \sigma^2/(n-1)$
    - The scores are $U\Sigma$
  difficulty: 2
  asked: often
  section: pca-by-svd
  follow_ups: [pca-why-svd, pca-time-cost]

- id: pca-why-svd
  question: Why might you compute PCA by the SVD instead of the covariance matrix?
  answer: >-
    For accuracy in the small components. Forming the covariance matrix squares the condition number. A
    direction with a billionth of the largest spread has a variance below the sixteen digits of a float,
    so it is rounded away before the eigensolver starts. The SVD works on the data and keeps it. For the
    top components either is fine, and on tall data the covariance route is cheaper.
  key_points:
    - Forming $C$ squares the condition number
    - Only the small eigenvalues suffer
  difficulty: 3
  asked: sometimes
  section: pca-precision
  follow_ups: [pca-wide-data]

- id: pca-why-eigh
  question: What is wrong with calling `np.linalg.eig` on the covariance matrix?
  answer: >-
    It is made for general matrices. It promises no order, so the first columns may not be the top
    components. And with repeated eigenvalues, rounding can make it return complex numbers. The
    symmetric solver, `eigh`, returns real eigenvalues and orthonormal eigenvectors. They come in
    ascending order, so I still have to reverse them.
  key_points:
    - '`eig` is unsorted and may be complex'
    - '`eigh` is real, orthonormal and ascending'
  difficulty: 2
  asked: rarely
  section: pca-myth-eig
  follow_ups: [pca-rows-or-columns]

- id: pca-rows-or-columns
  question: Your own PCA runs, and the shapes fit, but the scores are correlated. What would you check?
  answer: >-
    Whether I sliced rows where I needed columns. NumPy returns one eigenvector a column. The rows of
    that matrix are orthonormal too, so the mistake raises no error, but they are not eigenvectors. I
    would test that the covariance of the scores is diagonal with the sorted eigenvalues on it, using at
    least three features.
  key_points:
    - Eigenvectors are columns
    - Test the covariance of the scores
  difficulty: 2
  asked: rarely
  section: pca-myth-rows
  follow_ups: [pca-opposite-signs]

- id: pca-how-many-at-most
  question: You have 50 samples and 1,000 features. How many principal components are there?
  answer: >-
    At most 49 with any variance. The limit is the smaller of $n-1$ and $p$. The centred samples add up
    to zero, so 50 of them span at most 49 dimensions. All the other eigenvalues are zero, and their
    directions are arbitrary. Those 49 would explain all the variance even if the data were pure noise.
  key_points:
    - At most $\min(n-1, p)$
    - Centring removes one dimension
  difficulty: 2
  asked: sometimes
  section: pca-myth-limit
  follow_ups: [pca-wide-data]

- id: pca-wide-data
  question: How do you do PCA with far more features than samples?
  answer: >-
    Decompose the Gram matrix $XX^\top$ of the centred data, which is only $n$ by $n$. It has the same
    non-zero eigenvalues as $X^\top X$. If $u$ is one of its eigenvectors, then $X^\top u$, scaled to
    length 1, is a principal direction. That costs about $n^2 p$, and never forms a $p$ by $p$ matrix. A
    thin SVD also works.
  key_points:
    - Use the $n \times n$ Gram matrix
    - Map back with $X^\top u$ and normalise
  difficulty: 3
  asked: rarely
  section: pca-gram
  follow_ups: [pca-top-only]

- id: pca-time-cost
  question: What is the time complexity of PCA?
  answer: >-
    By the covariance matrix, it is $np^2$ to form it and $p^3$ to decompose it. By the Gram matrix,
    swap $n$ and $p$. A thin SVD costs $np$ times the smaller of the two. If I need only a few
    components, iterative methods cost about $npd$ for each pass over the data.
  key_points:
    - $O(np^2 + p^3)$ by the covariance matrix
    - Cheaper routes for wide data, or for few components
  difficulty: 2
  asked: sometimes
  section: pca-cost
  follow_ups: [pca-too-many-rows, pca-wide-data, pca-top-only]

- id: pca-too-many-rows
  question: You have a billion rows and 100 features, and they do not fit in memory. How do you run PCA?
  answer: >-
    The covariance matrix is only 100 by 100, and it is a sum over the rows. So I find the mean in one
    pass, and add up the centred products in a second, a block at a time or on many machines. Then I
    decompose that small matrix. A last pass projects the rows. The result is exact.
  key_points:
    - The covariance is a sum over rows
    - Memory is $O(p^2)$
  difficulty: 2
  asked: sometimes
  section: pca-cost
  follow_ups: [pca-top-only]

- id: pca-opposite-signs
  question: You refit PCA and one component comes back negated. Is that a bug?
  answer: >-
    No. If $w$ is an eigenvector, so is $-w$. The scores flip with it, so the variance and the
    reconstruction are the same. But it does break a model that was trained on the old scores. So I
    store the fitted directions with the model, and align the signs before comparing two fits.
  key_points:
    - The sign of an eigenvector is arbitrary
    - Keep the fitted PCA with the downstream model
  difficulty: 1
  asked: rarely
  section: pca-signs

- id: pca-what-is-whitening
  question: What is whitening, and when does it hurt?
  answer: >-
    Project on the principal directions, and divide each score by the square root of its eigenvalue. The
    covariance matrix becomes the identity, which helps gradient descent. It hurts when some eigenvalues
    are tiny, because it blows up directions that are mostly noise. So I drop those components, or add a
    small constant to the eigenvalues.
  key_points:
    - Divide each score by $\sqrt\lambda$, giving covariance $I$
    - Small components are amplified, with their noise
  difficulty: 2
  asked: sometimes
  section: pca-whitening
  follow_ups: [pca-whiten-or-standardise, pca-zca-or-pca]

- id: pca-whiten-or-standardise
  question: How does whitening differ from standardising?
  answer: >-
    Standardising scales each original feature to variance 1, and leaves the correlations as they were.
    Whitening first turns to the principal directions, and then scales those. So it gives variance 1 in
    every direction, and no correlation at all.
  key_points:
    - Standardising keeps the correlations
    - Whitening removes them too
  difficulty: 2
  asked: rarely
  section: pca-whitening

- id: pca-zca-or-pca
  question: How does ZCA whitening differ from PCA whitening?
  answer: >-
    Both give covariance $I$, and they differ only by an orthogonal map. PCA whitening turns to the principal
    directions and scales them. ZCA then turns back, so its matrix is $C^{-1/2}$. Of all whitenings it
    stays closest to the centred data, so images still look like images. I would use PCA whitening when
    I also want to drop components.
  key_points:
    - ZCA is PCA whitening, turned back
    - It moves the data least
  difficulty: 3
  asked: rarely
  section: pca-zca

- id: pca-top-only
  question: How would you find just the first principal component, without an eigensolver?
  answer: >-
    By power iteration. Start with a random vector, multiply by the covariance matrix, normalise, and
    repeat. Each eigenvector's part is multiplied by its eigenvalue, so the top one takes over, and the
    error shrinks by $\lambda_2/\lambda_1$ a step. I can compute $X^\top (Xv)$ and never form the
    matrix. For the next component, I subtract the projections on the first and start again.
  key_points:
    - Multiply and normalise, repeatedly
    - The speed depends on $\lambda_2/\lambda_1$
    - Deflate for later components
  difficulty: 3
  asked: sometimes
  section: pca-power
