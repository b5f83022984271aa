- id: maxvar-top-of-two
  section: maxvar-by-hand
  asked: often
  question: Two features each have variance 5, and their covariance is 3. What is the variance along the first principal
    component?
  right:
    number: np.linalg.eigvalsh([[5, 3], [3, 5]]).max()
    why: It is the largest eigenvalue, which belongs to $(1, 1)/\sqrt2$.
  wrong:
  - number: '5'
    why: That is the variance along either axis. A diagonal direction gains from the covariance.
  - number: 5 + 5
    why: That is the total variance, which the two components share.
  - number: 5 + 5 + 2 * 3
    why: That uses $w = (1, 1)$. The direction must have length 1.
  - number: np.linalg.eigvalsh([[5, 3], [3, 5]]).min()
    why: That is the *last* component's variance.

- id: maxvar-share-kept
  section: maxvar-total
  asked: often
  question: A covariance matrix has eigenvalues 6, 3 and 1. What share of the variance do the first two components
    keep?
  right:
    number: (6 + 3) / (6 + 3 + 1)
    why: Each eigenvalue is a variance, and the variances of the components add.
  wrong:
  - number: (6**2 + 3**2) / (6**2 + 3**2 + 1)
    why: Eigenvalues are variances already. It is singular values that get squared.
  - number: 2 / 3
    why: That is the share of the components, not of the variance.
  - number: 3 / (6 + 3 + 1)
    why: That is the second component alone.

- id: maxvar-why-unit
  section: maxvar-maximise
  asked: often
  question: For a covariance matrix $C$, PCA maximises $w^\top C w$ subject to $\lVert w \rVert = 1$. Why the constraint?
  right:
    text: Without it, a longer $w$ always scores higher
    why: Doubling $w$ quadruples the objective and leaves the direction alone.
  wrong:
  - text: It makes the components orthogonal
    why: Orthogonality is a separate constraint, which arrives with the second direction.
  - text: It gives each component variance 1
    why: The variance along $w$ is the eigenvalue $\lambda$. Scaling that to 1 is whitening.
  - text: It turns the problem into a convex one
    why: A sphere is not a convex set. Both $w$ and $-w$ are best, and their midpoint is not even allowed.

- id: maxvar-forgot-to-centre
  section: maxvar-myth-centring
  asked: often
  question: Your data is a small cloud far from the origin, and you forget to centre it before PCA. Where does the first direction
    point?
  right:
    text: From the origin towards the mean
    why: The uncentred second moment is the covariance plus $\bar x \bar x^\top$, and far from the origin that term
      wins.
  wrong:
  - text: Along the cloud's longest axis, as before
    why: A shift leaves the *covariance* alone, but without centring you did not compute the covariance.
  - text: Along the feature that varies most
    why: The squares are now taken about 0, so it is the means that dominate, not the variances.
  - text: At right angles to the mean
    why: There the projections are close to 0. The method seeks large ones.
