- id: proj-lossless-when
  question: When can you reduce the dimension of data by a rotation and lose nothing?
  answer: >-
    When the points lie in a subspace of lower dimension, such as a plane through the origin in 3-D.
    Rotate so that the first axes span that plane. The remaining coordinate is zero for every point,
    so I can drop it, and rotating back recovers the data exactly. If the points are only near the
    plane, I lose just their distances from it.
  key_points:
    - The data lies in a subspace
    - After the rotation the dropped coordinates are zero
  difficulty: 1
  asked: rarely
  section: proj-plane
  follow_ups: [proj-plane-off-origin, proj-why-orthonormal]

- id: proj-plane-off-origin
  question: Your points lie on a plane that misses the origin. Do two coordinates still suffice?
  answer: >-
    Yes, but a rotation alone will not make the third coordinate zero, because it leaves the origin
    fixed. Subtract the mean first. The mean lies on the plane, so the centred points lie on a plane
    through the origin. Then rotate, keep two coordinates, and store the mean so that you can add it
    back.
  key_points:
    - A rotation fixes the origin
    - Centre first, and keep the mean
  difficulty: 2
  asked: rarely
  section: proj-plane
  follow_ups: [proj-coordinates-or-point]

- id: proj-inner-product-meaning
  question: What does an inner product mean geometrically?
  answer: >-
    It is the two lengths times the cosine of the angle between the vectors. So it is the signed
    length of one vector's projection on the other, times the other's length. Only against a unit
    vector is it the projected length itself. It is zero when they are perpendicular, and negative
    when the angle is obtuse.
  key_points:
    - Lengths times cosine
    - A projected length only against a unit vector
  difficulty: 1
  asked: often
  section: proj-myth-length
  follow_ups: [proj-why-unit-constraint, proj-which-similarity]

- id: proj-why-orthonormal
  question: Why are orthonormal bases so convenient?
  answer: >-
    Each coordinate is a single inner product. Write $x$ as a combination of the basis and take the
    inner product with one basis vector. The other terms vanish because they are perpendicular, and
    the remaining one is the coordinate because the length is 1. So the inverse of the basis matrix is
    its transpose, and there is no system to solve.
  key_points:
    - Coordinates are inner products
    - The inverse is the transpose
  difficulty: 1
  asked: sometimes
  section: proj-coordinates
  follow_ups: [proj-what-rotation-keeps, proj-skewed-coordinates]

- id: proj-what-rotation-keeps
  question: You multiply all your data by an orthogonal matrix. Do the Euclidean nearest neighbours change?
  answer: >-
    No. An orthogonal matrix times its transpose is the identity, so it cancels out of every inner
    product. Lengths, distances and angles are all made of inner products, so they stay the same. It
    is a rotation, perhaps with a reflection. Neighbours can change only once you drop or rescale some
    of the coordinates.
  key_points:
    - Inner products are preserved
    - So are distances and angles
  difficulty: 2
  asked: sometimes
  section: proj-coordinates
  follow_ups: [proj-why-closest]

- id: proj-coordinates-or-point
  question: $W$ has $d$ orthonormal columns in $p$ dimensions. How do $W^\top x$ and $WW^\top x$ differ?
  answer: >-
    $W^\top x$ is $d$ numbers: the coordinates along the columns, which is the compressed form.
    $WW^\top x$ is $p$ numbers: the point that those coordinates describe, back in the original space.
    It is the closest point to $x$ in the subspace, and it equals $x$ only if $x$ was there already.
  key_points:
    - Coordinates have $d$ entries
    - The projected point has $p$ entries
  difficulty: 1
  asked: rarely
  section: proj-myth-point
  follow_ups: [proj-why-closest, proj-projector-eigenvalues]

- id: proj-why-closest
  question: Why is the orthogonal projection the closest point of a subspace?
  answer: >-
    The residual is perpendicular to the whole subspace. So for any other point in it, Pythagoras
    applies: its squared distance from $x$ is the squared residual plus its squared distance from the
    projection. That second term is positive unless it is the projection itself.
  key_points:
    - The residual is perpendicular to the subspace
    - Pythagoras
  difficulty: 2
  asked: rarely
  section: proj-nearest
  follow_ups: [proj-skewed-coordinates]

- id: proj-skewed-coordinates
  question: How do you project onto vectors that are not orthonormal?
  answer: >-
    Ask for the residual to be perpendicular to every one of them. With the vectors as the columns of
    $B$, that gives the normal equations, $B^\top B c = B^\top x$. Solve for $c$, and the projection
    is $Bc$. The solution is unique if the columns are independent. It is exactly least-squares
    regression.
  key_points:
    - A perpendicular residual gives the normal equations
    - It is least squares
  difficulty: 2
  asked: rarely
  section: proj-skewed
  follow_ups: [proj-make-orthonormal]

- id: proj-make-orthonormal
  question: How would you turn independent vectors into an orthonormal basis?
  answer: >-
    Gram–Schmidt. Take them one at a time, subtract the projection on the ones already done, and scale
    what is left to length 1. The span is unchanged at every stage. In real code I would call a QR
    factorisation, which stays accurate when the vectors are nearly parallel.
  key_points:
    - Subtract projections, then normalise
    - Use QR in practice
  difficulty: 1
  asked: rarely
  section: proj-gram-schmidt
  follow_ups: []

- id: proj-projector-eigenvalues
  question: What are the eigenvalues and the trace of an orthogonal projection matrix?
  answer: >-
    Projecting twice is the same as projecting once, so each eigenvalue equals its own square: it is 0
    or 1. Vectors in the subspace have eigenvalue 1 and perpendicular ones have 0. The trace is the
    sum of the eigenvalues, so it is the dimension of the subspace.
  key_points:
    - $P^2 = P$ forces zeros and ones
    - The trace is the dimension
  difficulty: 2
  asked: rarely
  section: proj-matrix
  follow_ups: [proj-trace-cyclic]

- id: proj-state-spectral
  question: What is special about a real symmetric matrix?
  answer: >-
    It has real eigenvalues and a full orthonormal basis of eigenvectors, even when eigenvalues
    repeat. So it factors as $Q \Lambda Q^\top$: change basis, scale each coordinate, and change back.
    In that basis its quadratic form is a weighted sum of squares, with no cross terms.
  key_points:
    - Real eigenvalues
    - An orthonormal basis of eigenvectors
  difficulty: 1
  asked: sometimes
  section: proj-spectral
  follow_ups: [proj-prove-spectral, proj-without-symmetry, proj-why-semidefinite]

- id: proj-prove-spectral
  question: Sketch a proof that a symmetric matrix has an orthonormal basis of eigenvectors.
  answer: >-
    Maximise $w^\top C w$ on the unit sphere; a maximum exists because the sphere is closed and
    bounded. If $Cw$ had any part perpendicular to $w$, a small step that way would do better, so $w$
    is an eigenvector. By symmetry, $C$ maps vectors perpendicular to $w$ to vectors perpendicular to
    $w$. So repeat in that smaller space until the basis is full.
  key_points:
    - The maximiser is an eigenvector
    - The perpendicular space maps into itself
    - Repeat
  difficulty: 3
  asked: rarely
  section: proj-spectral-proof
  follow_ups: [proj-maximise-quadratic]

- id: proj-without-symmetry
  question: Does every square matrix have a basis of real eigenvectors?
  answer: >-
    No. A quarter turn of the plane has no real eigenvector, because it moves every direction. A shear
    has only one eigenvector direction, too few for a basis. And when a matrix that is not symmetric
    does have a real basis of them, it is not orthogonal. The SVD avoids all three problems.
  key_points:
    - A quarter turn of the plane has no real eigenvector
    - A shear has too few
  difficulty: 2
  asked: rarely
  section: proj-not-symmetric
  follow_ups: []

- id: proj-why-semidefinite
  question: Can a covariance matrix have a negative eigenvalue? A zero one?
  answer: >-
    Never a negative one. The matrix has the form $A^\top A$, so an eigenvalue is the squared length
    of $Aw$ for its unit eigenvector $w$. It can be zero. That means the centred data is flat in that
    direction: some combination of the features is constant.
  key_points:
    - An eigenvalue is a squared length
    - Zero means a constant combination of features
  difficulty: 2
  asked: sometimes
  section: proj-semidefinite
  follow_ups: []

- id: proj-trace-cyclic
  question: When may you reorder the matrices inside a trace, and why would you?
  answer: >-
    I may rotate them, moving the last factor to the front, but not swap them freely. It holds because
    the traces of $AB$ and $BA$ are the same double sum. It lets me write a squared projected length
    as a trace with $xx^\top$ in the middle, and it shows that a symmetric matrix's trace is the sum
    of its eigenvalues.
  key_points:
    - Cyclic shifts only
    - Both orders are one double sum
  difficulty: 2
  asked: rarely
  section: proj-trace
  follow_ups: [proj-quadratic-form-gradient]

- id: proj-quadratic-form-gradient
  question: What is the gradient of $w^\top C w$? What did you assume?
  answer: >-
    In general it is $(C + C^\top)w$. Take a small step $h$ and multiply out: there are two terms
    linear in $h$, one with $C$ and one with its transpose. If $C$ is symmetric, as a covariance is,
    they are equal and the gradient is $2Cw$.
  key_points:
    - Two linear terms
    - $2Cw$ needs symmetry
  difficulty: 2
  asked: sometimes
  section: proj-gradient
  follow_ups: [proj-maximise-quadratic]

- id: proj-why-multipliers-work
  question: Why does the method of Lagrange multipliers work?
  answer: >-
    The allowed directions are those perpendicular to the constraint's gradient. If the objective's
    gradient had any part along one of them, I could move that way and improve. So at an optimum the
    two gradients are parallel, and the multiplier is their ratio. It assumes that the constraint's
    gradient is not zero, and it gives only candidates, which I still have to compare.
  key_points:
    - No slope along the constraint
    - The gradients are parallel
    - Necessary, not sufficient
  difficulty: 2
  asked: sometimes
  section: proj-lagrange
  follow_ups: [proj-maximise-quadratic]

- id: proj-maximise-quadratic
  question: Maximise $w^\top C w$ over unit vectors, for a symmetric $C$.
  answer: >-
    Form the Lagrangian, $w^\top C w$ minus $\lambda$ times $w^\top w - 1$. Its gradient is zero when
    $Cw = \lambda w$, so the candidates are the eigenvectors. At a unit eigenvector the objective
    equals its eigenvalue. So the maximum is the largest eigenvalue, at its eigenvector, and the
    minimum is the smallest.
  key_points:
    - Stationary points are eigenvectors
    - The value is the eigenvalue
  difficulty: 2
  asked: sometimes
  section: proj-sphere
  follow_ups: [proj-why-unit-constraint]

- id: proj-why-unit-constraint
  question: Why do we constrain a projection direction to have length 1?
  answer: >-
    An inner product grows with the length of the vector. Without the constraint I could make the
    projected values as spread out as I like just by scaling $w$, and there would be no maximum. With
    length 1 the inner product is a true coordinate, so only the direction is being compared.
  key_points:
    - Scaling would inflate the objective
    - Unit length makes inner products coordinates
  difficulty: 1
  asked: sometimes
  section: proj-myth-length
  follow_ups: [proj-why-multipliers-work]

- id: proj-which-similarity
  question: When do inner product, cosine and Euclidean distance give the same neighbours?
  answer: >-
    When the vectors have unit length. Then the inner product is the cosine, and the squared distance
    is two minus twice that, so the rankings agree. Otherwise they can each pick a different winner:
    the inner product favours long vectors, cosine ignores length, and distance counts a difference in length too.
  key_points:
    - They agree on unit vectors
    - They treat length differently
  difficulty: 2
  asked: often
  section: proj-similarity
  follow_ups: []
