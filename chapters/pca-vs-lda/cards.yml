- id: versus-differences
  question: What are the main differences between PCA and LDA?
  answer: >-
    PCA is unsupervised and LDA needs labels. PCA keeps the directions of most variance, and LDA those
    that best separate the classes. PCA can keep as many directions as the data's rank, and LDA at most
    one fewer than the number of classes. And LDA is also a classifier, while PCA only transforms.
  key_points:
    - Labels
    - Variance against separation
    - The limit of $K - 1$
    - LDA also classifies
  difficulty: 1
  asked: often
  section: versus-alike
  follow_ups: [versus-in-common, versus-draw-pca-losing, versus-which-needs-scaling]

- id: versus-in-common
  question: What do PCA and LDA have in common?
  answer: >-
    Both reduce the dimension by a linear projection. Both maximise a ratio of quadratic forms, so both
    are solved by the top eigenvectors of a matrix. For PCA it is the total scatter over the squared
    length of $w$. For LDA it is the between-class scatter over the within-class scatter.
  key_points:
    - Linear dimension reduction
    - An eigenproblem
  difficulty: 1
  asked: often
  section: versus-alike
  follow_ups: [versus-state-identity, versus-need-gaussians]

- id: versus-state-identity
  question: How are the total, within-class and between-class scatters related?
  answer: >-
    Total equals within plus between. Split each sample's deviation from the overall mean into two legs:
    from there to its class mean, and from the class mean to the sample. Expand the outer product. The
    cross terms vanish, because deviations sum to zero within each class. PCA maximises the sum of the
    two parts, and LDA their ratio.
  key_points:
    - $S_t = S_w + S_b$
    - The cross terms vanish
    - Sum against ratio
  difficulty: 2
  asked: rarely
  section: versus-total
  follow_ups: [versus-when-agree, versus-swap-denominator]

- id: versus-when-agree
  question: When do PCA and LDA find the same direction?
  answer: >-
    For two classes, when the gap between the means lies along their own direction of largest spread, or
    when the classes are round. They also agree when the gap lies along a thin axis of the classes but is so
    large that it leads the total variance. PCA sees only within plus between, so it finds the classes
    when the between part decides that sum.
  key_points:
    - Round classes, or a gap along the long axis
    - PCA sees only the sum of the two scatters
  difficulty: 2
  asked: rarely
  section: versus-total
  follow_ups: [versus-draw-pca-losing]

- id: versus-draw-pca-losing
  question: Draw a data set on which PCA destroys the class information.
  answer: >-
    Two long, flat classes, one just above the other. Most of the variance runs along their length, so
    the first component does too, and the classes project on top of each other. The label is in the
    short direction, which PCA drops. LDA picks exactly that one, because the gap there is large beside
    the spread.
  key_points:
    - The class lies in a direction of low variance
    - PCA never sees the labels
  difficulty: 1
  asked: sometimes
  section: versus-each-wins
  follow_ups: [versus-draw-lda-losing, versus-when-agree]

- id: versus-draw-lda-losing
  question: Now draw a data set on which PCA beats LDA.
  answer: >-
    Put one class in the middle, and the other in two clumps on either side of it. The class means are
    equal, so LDA's direction is decided by noise. The largest variance runs through the three clumps,
    so PCA keeps it, and a non-linear classifier such as the nearest neighbour then separates them.
  key_points:
    - Equal means leave LDA with nothing
    - The classifier afterwards must be non-linear
  difficulty: 2
  asked: sometimes
  section: versus-each-wins
  follow_ups: [versus-always-better]

- id: versus-always-better
  question: LDA uses the labels. Isn't it always the better step before a classifier?
  answer: >-
    No. It is best at its own criterion on the training set. It can lose when the classes differ in shape
    and not in their means, when $K - 1$ directions are too few, and when there are too few samples to
    estimate the within-class scatter. PCA cannot overfit labels that it never sees. I would compare
    them by cross-validation.
  key_points:
    - Only the means count
    - At most $K - 1$ directions
    - It overfits small samples
  difficulty: 2
  asked: sometimes
  section: versus-myth-always
  follow_ups: [versus-why-both, versus-need-more, versus-perfect-plot]

- id: versus-need-more
  question: You have two classes and want ten features for a later model. Can LDA give them?
  answer: >-
    No. With two classes the between-class scatter has rank one, so there is a single direction, and all
    the other eigenvalues are zero. PCA has no such limit: it can go up to the rank of the centred data.
    I could use PCA, or put LDA's one score beside some principal components.
  key_points:
    - Two classes give one direction
    - PCA is limited only by the rank
  difficulty: 1
  asked: rarely
  section: versus-alike
  follow_ups: [versus-why-both]

- id: versus-which-needs-scaling
  question: You change one feature from metres to millimetres. What happens to PCA, and to LDA?
  answer: >-
    That feature's variance grows a million times, so it will probably take over PCA's first component.
    LDA divides the feature's weight by a thousand and gives the same projections, because the
    between-class and within-class scatters change together. So standardising matters for PCA and not
    for plain LDA. It matters for LDA only if I shrink towards the identity in raw units.
  key_points:
    - PCA depends on the units
    - LDA's projections do not
    - Shrinkage in raw units breaks that
  difficulty: 2
  asked: rarely
  section: versus-rescale
  follow_ups: [versus-prove-invariance]

- id: versus-prove-invariance
  question: Why is LDA unchanged by any invertible linear map of the features?
  answer: >-
    If every $x$ becomes $Ax$, both scatter matrices become $A S A^\top$. Multiply the old weights by
    the inverse transpose of $A$, and they solve the new eigenproblem with the same eigenvalue, and give
    the same projections. PCA divides by the length of $w$, which only orthogonal maps preserve.
  key_points:
    - Both scatters transform in the same way
    - The weights undo the map
  difficulty: 3
  asked: rarely
  section: versus-invariance
  follow_ups: [versus-full-pca-first]

- id: versus-full-pca-first
  question: You run PCA, keep every component, and then run LDA. What changes?
  answer: >-
    Nothing in the projections or the predictions, if the data has full rank. Keeping every component
    only centres and rotates the data, and LDA is unchanged by any invertible linear map, so whitening
    would make no difference either. PCA helps LDA only by dropping directions.
  key_points:
    - Full PCA is a rotation
    - The benefit comes from dropping directions
  difficulty: 2
  asked: rarely
  section: versus-fisherfaces
  follow_ups: [versus-why-both]

- id: versus-why-both
  question: Why would you run PCA and then LDA?
  answer: >-
    With more features than samples, the within-class scatter is singular and LDA fits noise. PCA first
    brings the dimension to $n - K$ or below, where the scatter can be inverted. LDA then finds the
    separating directions among those left. In face recognition this is Fisherfaces. The risk is that
    PCA drops a small direction that carries the class.
  key_points:
    - It makes $S_w$ invertible
    - Fisherfaces
    - PCA may drop useful directions
  difficulty: 2
  asked: sometimes
  section: versus-fisherfaces
  follow_ups: [versus-how-many-first, versus-full-pca-first]

- id: versus-how-many-first
  question: In PCA followed by LDA, how many components should PCA keep?
  answer: >-
    At most $n - K$, which is the most that the rank of the within-class scatter can be. But right at
    that limit the scatter is barely invertible, and LDA still overfits badly. I would go well below it
    and choose the number by cross-validation, fitting both steps inside each fold.
  key_points:
    - At most $n - K$
    - Usually far fewer
    - Fit both inside each fold
  difficulty: 3
  asked: rarely
  section: versus-fisherfaces
  follow_ups: [versus-perfect-plot]

- id: versus-need-gaussians
  question: Do PCA and LDA both assume Gaussian data?
  answer: >-
    Neither projection does. They use only means and scatter matrices, so any two data sets that share
    those get the same directions. For Gaussians those summaries tell the whole story, so nothing is
    missed. For other shapes the methods still meet their criteria, but the criteria may overlook
    structure that you care about. Only LDA's classifier uses a Gaussian model.
  key_points:
    - Only means and scatters are used
    - Meeting the criterion does not guarantee usefulness
  difficulty: 2
  asked: sometimes
  section: versus-myth-gaussian
  follow_ups: [versus-draw-lda-losing, lda-needs-gaussians]

- id: versus-are-they-orthogonal
  question: Are LDA's directions orthogonal, as PCA's are?
  answer: >-
    Usually not. PCA's are eigenvectors of a symmetric matrix, and $S_w^{-1} S_b$ is not symmetric.
    LDA's are orthogonal with the within-class scatter in between: $w_1^\top S_w w_2 = 0$. So the
    projected coordinates are uncorrelated overall, and pooled over the classes. Inside one class they
    need not be.
  key_points:
    - The matrix is not symmetric
    - The projections are uncorrelated when pooled over the classes
  difficulty: 3
  asked: rarely
  section: versus-orthogonal
  follow_ups: [versus-swap-denominator]

- id: versus-swap-denominator
  question: What if you divide by the total scatter in Fisher's criterion?
  answer: >-
    You get the same directions in the same order. Total is within plus between, so an eigenvalue
    $\lambda$ becomes $\lambda / (1 + \lambda)$, which rises with $\lambda$. The new value is the share
    of the variance along that direction which the classes explain. So LDA is also whitening, followed
    by PCA on the class means.
  key_points:
    - The same eigenvectors
    - $\lambda$ becomes $\lambda / (1 + \lambda)$
  difficulty: 3
  asked: rarely
  section: versus-total-denominator
  follow_ups: [versus-prove-invariance]

- id: versus-perfect-plot
  question: A colleague fits LDA on all the data, cross-validates a classifier on the result, and gets 100%. What do you say?
  answer: >-
    That the labels have leaked. LDA used the test rows' labels to choose its directions, and with about
    as many features as samples it can separate even random labels. It must be fitted inside each fold,
    on the training rows alone. The same mistake with PCA is milder, because PCA sees no labels.
  key_points:
    - LDA is supervised, so it leaks labels
    - Fit it inside each fold
  difficulty: 2
  asked: sometimes
  section: versus-leak
  follow_ups: [lda-when-singular]
