- id: svd-state-it
  question: What is the SVD of an $m \times n$ matrix? Give the shapes.
  answer: >-
    It is $U \Sigma V^\top$. $U$ is $m$ by $m$ and $V$ is $n$ by $n$, and both are orthogonal.
    $\Sigma$ is $m$ by $n$, zero off the diagonal, with non-negative singular values in falling order.
    It exists for every matrix, square or not. Equivalently, the matrix is a sum of rank-one layers,
    each weighted by its singular value.
  key_points:
    - Two orthogonal factors
    - A non-negative diagonal between them
    - It always exists
  difficulty: 1
  asked: often
  section: svd-definition
  follow_ups: [svd-link-to-eigenvectors, svd-picture-it, svd-thin-or-full]

- id: svd-thin-or-full
  question: Your matrix has a million rows and fifty columns, and the SVD runs out of memory. Why?
  answer: >-
    I probably asked for the full SVD, whose $U$ is a million by a million. Only its first fifty
    columns ever meet a singular value; the rest multiply zeros. The thin SVD leaves them out, so $U$
    is the same size as the data, and the product is still exactly the matrix.
  key_points:
    - The full $U$ is rows by rows
    - The thin SVD loses nothing
  difficulty: 1
  asked: rarely
  section: svd-definition
  follow_ups: [svd-top-k-at-scale]

- id: svd-link-to-eigenvectors
  question: How are the SVD's factors related to $A^\top A$ and $AA^\top$?
  answer: >-
    Substitute the SVD into $A^\top A$. The $U$ factors cancel, leaving $V$, a diagonal of squared
    singular values, and $V$ transposed. That is an eigendecomposition. So $V$ holds the eigenvectors
    of $A^\top A$, and in the same way $U$ holds those of $AA^\top$. They share their nonzero
    eigenvalues, and the singular values are the square roots.
  key_points:
    - $V$ from $A^\top A$ and $U$ from $AA^\top$
    - $\sigma = \sqrt\lambda$
  difficulty: 2
  asked: often
  section: svd-eigenvectors
  follow_ups: [svd-why-exists, svd-why-not-separately, svd-eigen-difference]

- id: svd-why-exists
  question: Why does every matrix have an SVD?
  answer: >-
    $A^\top A$ is symmetric with no negative eigenvalues, so it has an orthonormal eigenbasis $v_j$,
    and I can call the eigenvalues $\sigma_j^2$. The images $Av_j$ are then perpendicular to each
    other, with lengths $\sigma_j$. Normalise the nonzero ones to get the $u_j$, and extend them to a
    basis. Now $AV = U\Sigma$, which is the SVD.
  key_points:
    - Apply the spectral theorem to $A^\top A$
    - The images of its eigenvectors are perpendicular
  difficulty: 3
  asked: rarely
  section: svd-construct
  follow_ups: [svd-why-not-separately]

- id: svd-small-example
  question: Find the singular values of the matrix with rows $(3, 0)$ and $(4, 5)$. How would you check them?
  answer: >-
    $A^\top A$ has 25 on the diagonal and 20 off it, so its eigenvalues are 25 plus or minus 20: 45
    and 5. The singular values are their square roots. To check, the squares add up to 50, the sum of
    the squared entries, and the product is 15, the size of the determinant.
  key_points:
    - $\sqrt{45}$ and $\sqrt5$
    - Check against the squared entries or the determinant
  difficulty: 2
  asked: sometimes
  section: svd-whiteboard
  follow_ups: [svd-why-not-separately]

- id: svd-why-not-separately
  question: You take $U$ from $AA^\top$ and $V$ from $A^\top A$, and the product is not $A$. What happened?
  answer: >-
    The signs don't match. An eigenvector is defined only up to sign, and the two problems choose
    theirs independently, so some layers get subtracted instead of added. With repeated singular
    values even the bases may not match. The fix is to solve one problem, for $V$, and then compute
    each $u$ as $Av$ over $\sigma$.
  key_points:
    - Eigenvector signs are arbitrary
    - Pair them with $u = Av/\sigma$
  difficulty: 2
  asked: rarely
  section: svd-myth-signs
  follow_ups: [svd-how-unique]

- id: svd-picture-it
  question: What does the SVD say geometrically?
  answer: >-
    Every linear map is a rotation, a stretch along the axes, and another rotation, allowing for
    reflections. So the unit sphere becomes an ellipsoid. The singular values are its half-axes, the
    left singular vectors are their directions, and the right singular vectors are the inputs that
    land on them. A zero singular value flattens one direction.
  key_points:
    - Rotate, stretch, rotate
    - Singular values are the half-axes
  difficulty: 1
  asked: sometimes
  section: svd-geometry
  follow_ups: [svd-best-low-rank, svd-condition-meaning]

- id: svd-best-low-rank
  question: What is the best rank-$k$ approximation of a matrix, and how large is its error?
  answer: >-
    Keep the $k$ largest singular values with their vectors, and drop the rest. By the Eckart–Young
    theorem, no matrix of that rank has a smaller sum of squared errors. That sum equals the sum of
    the dropped singular values squared, so I can choose $k$ from the singular values alone. It is
    also best in the spectral norm, where the error is the largest dropped singular value.
  key_points:
    - Truncate the SVD
    - The squared error is the sum of the dropped squares
  difficulty: 2
  asked: sometimes
  section: svd-eckart-young
  follow_ups: [svd-prove-best, svd-image-storage, svd-reduce-dimension]

- id: svd-prove-best
  question: Sketch the proof of the Eckart–Young theorem.
  answer: >-
    A rank-$k$ rival has its rows in a $k$-dimensional subspace, and the best it can do there is
    project each row. By Pythagoras, least error means most squared length kept. What is kept is a
    weighted sum of the squared singular values, with weights between zero and one that add up to $k$.
    That is largest with all the weight on the top $k$, which is the truncated SVD.
  key_points:
    - Reduce to choosing a subspace
    - Weights in $[0, 1]$ that sum to $k$
  difficulty: 3
  asked: rarely
  section: svd-eckart-young-proof
  follow_ups: [svd-zeros-for-missing]

- id: svd-image-storage
  question: When does storing an image as a truncated SVD save space?
  answer: >-
    Each layer needs a column, a row and a singular value, so rank $k$ costs $k(m + n + 1)$ numbers
    against $mn$. For a square image that saves space only below about half the full rank. It is
    useful when the singular values fall quickly, so that a small $k$ already gives a small error.
  key_points:
    - $k(m + n + 1)$ against $mn$
    - The singular values must fall quickly
  difficulty: 1
  asked: rarely
  section: svd-image
  follow_ups: [svd-top-k-at-scale]

- id: svd-reduce-dimension
  question: How do you use the SVD to reduce the dimension of a data set?
  answer: >-
    Put samples in rows and subtract the column means. Take the SVD and keep the first $k$ right
    singular vectors. Each sample's new coordinates are its inner products with them, which together
    equal $U_k \Sigma_k$. That subspace has the least squared distance to the samples, and with the
    centring this is exactly PCA.
  key_points:
    - Project on the top right singular vectors
    - With centring it is PCA
  difficulty: 2
  asked: often
  section: svd-reduce
  follow_ups: [svd-why-not-gram, svd-lsa-synonyms]

- id: svd-zeros-for-missing
  question: Why not fill the missing ratings with zeros and take the SVD?
  answer: >-
    The SVD minimises error over every entry, so it treats each zero as a real, terrible rating, and
    drags the predictions down towards it. Those are exactly the entries I want to predict. I should
    fit the low-rank model to the known ratings only, with a penalty against overfitting.
  key_points:
    - Missing is not zero
    - Put the loss on known entries only
  difficulty: 2
  asked: sometimes
  section: svd-myth-zeros
  follow_ups: [svd-fit-factors]

- id: svd-fit-factors
  question: How would you fit a matrix factorisation to sparse ratings? What about a new user?
  answer: >-
    Give each user and item a short vector, predict with their inner product, and minimise squared
    error on the known ratings plus a penalty. That is not convex, but with the items fixed each user is a small ridge
    regression, and vice versa, so I alternate. A new user has no ratings to fit, so I fall back on
    popularity or on other features.
  key_points:
    - Alternate ridge regressions
    - The joint problem is not convex
    - Cold start needs other information
  difficulty: 2
  asked: sometimes
  section: svd-als
  follow_ups: []

- id: svd-lsa-synonyms
  question: How can LSA match a query to a document that shares no word with it?
  answer: >-
    It takes the SVD of the document–word counts and keeps a few layers. Words that appear with the
    same neighbours, such as car and automobile, get similar coordinates there. The query is projected
    in the same way as the documents and compared by cosine. The truncation is essential: with every
    layer kept, the inner products would be unchanged.
  key_points:
    - Shared context gives similar coordinates
    - Truncation does the merging
  difficulty: 2
  asked: rarely
  section: svd-lsa
  follow_ups: []

- id: svd-eigen-difference
  question: When are a matrix's singular values the same as its eigenvalues?
  answer: >-
    When it is symmetric with no negative eigenvalue, like a covariance matrix. For any symmetric
    matrix they are the absolute values of the eigenvalues. Otherwise they can be very different: a
    matrix with a single 9 off the diagonal has only zero eigenvalues, but a singular value of 9. A
    rectangular matrix has no eigenvalues at all.
  key_points:
    - Equal for symmetric positive semidefinite matrices
    - Absolute values for symmetric ones
  difficulty: 2
  asked: sometimes
  section: svd-versus-eigen
  follow_ups: [svd-how-unique]

- id: svd-duplicate-features
  question: How do you solve least squares when two columns are identical?
  answer: >-
    The normal equations are singular, so I use the pseudo-inverse: take the SVD, invert the nonzero
    singular values, and keep the zeros at zero. Many weight vectors give the same least error, and
    this returns the shortest, which splits the weight evenly between the copies. In code, singular
    values below a cut-off count as zero.
  key_points:
    - Invert only the nonzero singular values
    - It gives the shortest solution
  difficulty: 2
  asked: sometimes
  section: svd-pinv
  follow_ups: [svd-condition-meaning]

- id: svd-condition-meaning
  question: What does the condition number tell you?
  answer: >-
    It is the largest singular value over the smallest. When I solve a square system, a relative error
    in the right-hand side can grow by up to that factor in the solution. So a condition number of a
    million can cost about six digits. A large one means that the matrix nearly flattens some
    direction. In least squares, a poor fit makes the bound larger still.
  key_points:
    - $\sigma_1/\sigma_n$
    - It bounds the growth of relative error
  difficulty: 2
  asked: sometimes
  section: svd-condition
  follow_ups: [svd-why-not-gram, svd-duplicate-features]

- id: svd-why-not-gram
  question: What is the risk in computing the SVD from the eigenvalues of $A^\top A$?
  answer: >-
    Forming that product squares the singular values, and so squares the condition number. A double
    holds about sixteen digits. A singular value a billion times smaller than the largest has a square
    below the rounding error, so it is lost as soon as the product is stored. Working on $A$ directly
    keeps it. The large ones survive, so scikit-learn's PCA does take this shortcut on tall tables.
  key_points:
    - It squares the condition number
    - Small singular values drown in rounding
  difficulty: 3
  asked: rarely
  section: svd-condition
  follow_ups: [svd-top-k-at-scale]

- id: svd-top-k-at-scale
  question: How does the randomised SVD work, and when does it struggle?
  answer: >-
    Multiply the matrix by a few more than $k$ random vectors. The results lean towards the top
    singular directions. Make them orthonormal, project the matrix on them, and take the SVD of that
    small matrix. Each pass costs about $mnk$. It struggles when the singular values fall slowly, and
    a few rounds of multiplying by $AA^\top$ sharpen it.
  key_points:
    - Random products find the dominant subspace
    - Decompose a small matrix
    - Power rounds help with slow decay
  difficulty: 3
  asked: rarely
  section: svd-randomised
  follow_ups: []

- id: svd-how-unique
  question: Two libraries return different singular vectors for the same matrix. Is one wrong?
  answer: >-
    Not necessarily. Only the singular values are unique. A left vector and its right vector can flip
    sign together, and vectors with equal singular values can be rotated together within their
    subspace. I would compare the singular values, and check that each set of factors is orthonormal
    and multiplies back to the matrix.
  key_points:
    - Signs flip in pairs
    - Equal values leave the basis free
  difficulty: 2
  asked: rarely
  section: svd-unique
  follow_ups: []
