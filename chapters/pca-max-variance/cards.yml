- id: maxvar-what-is-pca
  question: Explain PCA to me in a few sentences.
  answer: >-
    PCA replaces many features with a few mixtures of them. It centres the data and finds the direction
    along which the projections vary most. Then it finds the best direction whose scores are
    uncorrelated with those, and so on. These directions are the top eigenvectors of the covariance
    matrix. Each sample is then described by its coordinates along them.
  key_points:
    - Linear projections that keep the most variance
    - Later components are uncorrelated with earlier ones
    - Top eigenvectors of the covariance matrix
  difficulty: 1
  asked: often
  section: maxvar-example
  follow_ups: [maxvar-why-variance, maxvar-why-eigenvectors, maxvar-why-centre]

- id: maxvar-why-variance
  question: Why does PCA look for large variance?
  answer: >-
    There are two reasons. If the projections crowd together, different samples get nearly the same
    number and can no longer be told apart. And if the noise has the same variance in every direction,
    the direction with the most total variance has the best signal-to-noise ratio. The second reason is
    an assumption about the noise, and it can fail.
  key_points:
    - Overlapping projections lose information
    - Best signal-to-noise ratio, if the noise is the same in every direction
  difficulty: 1
  asked: often
  section: maxvar-why
  follow_ups: [maxvar-variance-not-signal, maxvar-keeps-distances]

- id: maxvar-variance-formula
  question: Show me why the variance along a direction is $w^\top C w$.
  answer: >-
    The data is centred, so the projections have mean zero, and their variance is the average of
    $(w^\top x_i)^2$. A scalar equals its transpose, so each square is $w^\top x_i x_i^\top w$. The
    direction is the same in every term, so it comes out on both sides. What stays in the middle is the
    average of $x_i x_i^\top$, which is the covariance matrix.
  key_points:
    - Centring makes the projected mean zero
    - A scalar equals its transpose
    - The average outer product is the covariance matrix
  difficulty: 2
  asked: sometimes
  section: maxvar-derivation
  follow_ups: [maxvar-why-unit-length, maxvar-which-divisor]

- id: maxvar-why-unit-length
  question: In PCA, why must the direction have length 1?
  answer: >-
    Without a constraint there is no maximum. Doubling $w$ multiplies $w^\top C w$ by four, though the
    line is the same. Fixing the length makes us compare directions alone. It also makes the inner
    product with $w$ a true coordinate along that line.
  key_points:
    - The objective grows with the square of the length
    - We want to compare directions only
  difficulty: 1
  asked: sometimes
  section: maxvar-maximise
  follow_ups: [maxvar-why-eigenvectors]

- id: maxvar-why-eigenvectors
  question: Where do the eigenvectors in PCA come from?
  answer: >-
    We maximise $w^\top C w$ under $w^\top w = 1$. The Lagrangian is the objective minus $\lambda$ times
    the constraint. Its gradient is $2Cw - 2\lambda w$, and setting that to zero gives $Cw = \lambda w$.
    So every candidate is an eigenvector. Put one back in, and the variance is $\lambda$. So we take the
    eigenvector with the largest eigenvalue.
  key_points:
    - A constrained maximum, by a Lagrange multiplier
    - A zero gradient is the eigenvalue equation
    - The variance equals the eigenvalue
  difficulty: 2
  asked: often
  section: maxvar-maximise
  follow_ups: [maxvar-eigenvalue-meaning, maxvar-really-a-maximum, maxvar-second-direction]

- id: maxvar-eigenvalue-meaning
  question: What does an eigenvalue of the covariance matrix tell you?
  answer: >-
    It is the variance of the data along its eigenvector, so it is never negative. The eigenvalues add
    up to the trace, which is the sum of the features' variances. So an eigenvalue over the trace is the
    share of the total variance that its component keeps.
  key_points:
    - The variance along the eigenvector
    - They add up to the total variance
  difficulty: 1
  asked: often
  section: maxvar-total
  follow_ups: [maxvar-zero-eigenvalue, maxvar-two-by-two]

- id: maxvar-two-by-two
  question: Two features each have variance 2.5, and their covariance is 2. Do PCA by hand.
  answer: >-
    The determinant of $C - \lambda I$ is $(2.5 - \lambda)^2 - 4$, so the eigenvalues are 4.5 and 0.5.
    For 4.5, the first row of $Cw = \lambda w$ says that the two entries are equal. So the first
    direction is $(1, 1)/\sqrt2$, and the second is $(1, -1)/\sqrt2$. The first keeps 4.5 out of 5,
    which is 90% of the variance.
  key_points:
    - Eigenvalues 4.5 and 0.5
    - First direction $(1, 1)/\sqrt2$
    - It keeps 90%
  difficulty: 2
  asked: sometimes
  section: maxvar-by-hand
  follow_ups: [maxvar-equal-eigenvalues]

- id: maxvar-why-centre
  question: Why do you centre the data before PCA?
  answer: >-
    Variance is spread about the mean. The mean of the projections is the projection of the mean, so
    centring makes it zero in every direction at once. Then the average squared projection is the
    variance. Without centring, it would also count how far the cloud is from the origin.
  key_points:
    - The projected mean becomes zero in every direction
    - Otherwise position is mistaken for spread
  difficulty: 1
  asked: often
  section: maxvar-centring
  follow_ups: [maxvar-raw-svd]

- id: maxvar-raw-svd
  question: You run an SVD on raw data and forget to centre. What do you get?
  answer: >-
    You maximise the variance plus a second term, roughly the squared projection of the mean. When the data is far from
    the origin, the second term wins, and the first direction points at the mean, whatever the shape of
    the cloud. It can even be the direction with the least variance. So centring changes the answer, and
    not just the algebra.
  key_points:
    - The objective gains a term in the mean
    - The first direction is pulled towards the mean
  difficulty: 2
  asked: rarely
  section: maxvar-myth-centring
  follow_ups: [maxvar-variance-not-signal]

- id: maxvar-second-direction
  question: How is the second principal component defined, and what is it?
  answer: >-
    It has the most variance among the unit directions whose scores are uncorrelated with the first
    component. That condition is the same as being perpendicular to the first direction. It adds a
    Lagrange multiplier, which turns out to be zero. So we get the eigenvalue equation again, and take
    the eigenvector with the second largest eigenvalue.
  key_points:
    - Most variance, subject to being uncorrelated with the first
    - It is the second eigenvector
  difficulty: 2
  asked: sometimes
  section: maxvar-next
  follow_ups: [maxvar-why-perpendicular, maxvar-multipliers-vanish]

- id: maxvar-why-perpendicular
  question: Do perpendicular directions always give uncorrelated scores?
  answer: >-
    No. The original axes are perpendicular, and the features are usually correlated. The covariance of
    the scores along $w$ and $v$ is $w^\top C v$. If $v$ is an eigenvector, that becomes $\lambda$ times
    $w^\top v$. So for an eigenvector with a positive eigenvalue, perpendicular and uncorrelated mean
    the same.
  key_points:
    - The covariance of two scores is $w^\top C v$
    - The two ideas agree when one direction is an eigenvector
  difficulty: 2
  asked: rarely
  section: maxvar-uncorrelated
  follow_ups: [maxvar-multipliers-vanish]

- id: maxvar-multipliers-vanish
  question: In deriving the later principal components, why are the extra Lagrange multipliers zero?
  answer: >-
    Set the gradient to zero, and multiply by an earlier direction $w_m$. The earlier directions are
    orthonormal, so only that direction's multiplier survives. The other terms are $w_m^\top C w$ and
    $w_m^\top w$. Since $C$ is symmetric and $w_m$ is an eigenvector, the first is a multiple of the
    second. And the second is zero, by the constraint. So the multiplier is zero.
  key_points:
    - Multiply the gradient by an earlier direction
    - Use symmetry and the eigenvalue equation
    - The constraint makes the rest zero
  difficulty: 3
  asked: rarely
  section: maxvar-multipliers
  follow_ups: [maxvar-really-a-maximum]

- id: maxvar-really-a-maximum
  question: Lagrange only finds stationary points. Prove that the top eigenvector of $C$ has the most variance.
  answer: >-
    Write a unit vector in the orthonormal basis of eigenvectors, with coordinates $a_j$. Its variance
    is the sum of $\lambda_j a_j^2$, and the $a_j^2$ add up to 1. So the variance is a weighted average
    of the eigenvalues. It cannot exceed the largest, and it reaches it when all the weight is on the
    top eigenvector.
  key_points:
    - Expand in the eigenvectors
    - The variance is a weighted average of the eigenvalues
  difficulty: 3
  asked: rarely
  section: maxvar-global
  follow_ups: [maxvar-equal-eigenvalues]

- id: maxvar-variance-not-signal
  question: Your PCA keeps 99% of the variance, and your classifier drops to chance. How?
  answer: >-
    PCA never saw the labels. The class can lie in a direction with little variance, while loud noise,
    or a feature with large numbers, fills the top components. A share of the variance is not a share of
    the signal. I would check the units and standardise, and then try a method that uses
    the labels, such as LDA.
  key_points:
    - PCA is blind to the labels
    - A small component can carry the class
    - Check the units, or use a supervised method
  difficulty: 2
  asked: sometimes
  section: maxvar-myth-signal
  follow_ups: [maxvar-keeps-distances]

- id: maxvar-keeps-distances
  question: Does PCA preserve the distances between points?
  answer: >-
    Only as well as it can in total. The variance of the scores is half their mean squared gap. A
    projection can only shrink a gap, so the most variance means the least total shrinkage of the
    squared gaps. But it promises nothing about any one pair. Two points that differ only in a dropped
    direction land in the same place.
  key_points:
    - Variance is half the mean squared gap
    - Best in total, with no guarantee for a pair
  difficulty: 3
  asked: rarely
  section: maxvar-pairs

- id: maxvar-zero-eigenvalue
  question: One eigenvalue of your covariance matrix is zero. What does that tell you?
  answer: >-
    The data has no variance along that eigenvector, so that mixture of the features is the same for
    every sample. There is an exact linear relation, such as one column being the sum of two others, and
    the eigenvector holds its coefficients. Dropping that component loses nothing on this data.
  key_points:
    - Some linear mixture of the features is constant
    - The eigenvector gives the relation
  difficulty: 2
  asked: sometimes
  section: maxvar-total

- id: maxvar-equal-eigenvalues
  question: Your first two principal components change completely between two similar samples of data. Why?
  answer: >-
    Their eigenvalues are probably close. When they are equal, every mixture of the two eigenvectors has
    the same variance, so there is no single first direction. When they are nearly equal, a tiny change
    in the data decides it. I would look at the gaps between the eigenvalues before interpreting any one
    component.
  key_points:
    - Close eigenvalues make the directions unstable
    - With a tie, any mixture is as good
  difficulty: 3
  asked: rarely
  section: maxvar-ties

- id: maxvar-which-divisor
  question: Does it matter to PCA whether the covariance divides by $n$ or by $n-1$?
  answer: >-
    Not to the directions. The divisor multiplies the whole covariance matrix by one constant, so every
    eigenvalue changes by that factor and the eigenvectors stay as they are. The scores and the shares
    of variance are the same too. Only the reported variances differ.
  key_points:
    - All eigenvalues scale by one factor
    - Directions and shares do not change
  difficulty: 1
  asked: rarely
  section: maxvar-derivation
