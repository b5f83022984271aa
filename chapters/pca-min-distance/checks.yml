- id: mindist-dropped-error
  section: mindist-error
  asked: sometimes
  question: The covariance of 11 points, with divisor $n - 1$, has eigenvalues 5, 2 and 1. What is the sum of their
    squared distances to the closest line?
  right:
    number: (11 - 1) * (2 + 1)
    why: The dropped eigenvalues add up to the error, once the divisor is undone.
  wrong:
  - number: 2 + 1
    why: That is the variance that is lost. The sum of squares is $n - 1$ times that.
  - number: (11 - 1) * 5
    why: That is what the line keeps.
  - number: (11 - 1) * 1
    why: That is the error of the closest *plane*. A line drops two directions.
  - number: 11 * (2 + 1)
    why: The covariance divided by $n - 1$, so multiply by that.

- id: mindist-distance-from-lengths
  section: mindist-derivation
  asked: rarely
  question: A centred point has length 13, and its projection on a line through the origin has length 12. How far
    is it from the line?
  right:
    number: math.sqrt(13**2 - 12**2)
    why: The projection and the residual are at right angles, so their squares add up to the point's.
  wrong:
  - number: 13 - 12
    why: It is the squared lengths that add, not the lengths.
  - number: 13**2 - 12**2
    why: That is the squared distance.

- id: mindist-versus-regression
  section: mindist-myth-regression
  asked: often
  question: For points in a plane, how does PCA's line differ from the regression of $y$ on $x$?
  right:
    text: PCA measures errors at right angles; regression, vertically
    why: Regression treats $x$ as exact. PCA treats the two features alike.
  wrong:
  - text: PCA adds up distances; regression, their squares
    why: Both add up squares. They differ in the direction in which they measure.
  - text: PCA's line passes through the mean; regression's need not do so
    why: With an intercept, the regression line passes through the mean too.
  - text: It doesn't, once both features are standardised
    why: Then PCA's slope is 1 or −1, and regression's is the correlation.

- id: mindist-autoencoder-learns
  section: mindist-autoencoder
  asked: sometimes
  question: A linear autoencoder with $d$ hidden units reaches the least squared error on centred data. What must its decoder's weights be?
  right:
    text: Some basis of the top $d$ components' span
    why: Any invertible mixing of the hidden units can be undone by the decoder, so only the subspace is fixed.
  wrong:
  - text: The top $d$ components, in order of variance
    why: Nothing in the loss orders the hidden units, or makes them orthogonal.
  - text: An orthonormal basis of the top $d$ components' span
    why: The subspace is right, but a skewed basis of it has the same loss.
  - text: A basis of a subspace that fits better than PCA's
    why: Its output has rank $d$ at most, and PCA's is the best of that rank.
