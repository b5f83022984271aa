- id: lda-in-one-minute
  question: Explain LDA to someone who knows PCA.
  answer: >-
    Like PCA it is a linear projection, but it uses the labels. It looks for directions in which the
    class means are far apart and each class is tight. So it maximises between-class scatter divided by
    within-class scatter. The solutions are the top eigenvectors of $S_w^{-1} S_b$, and there are at
    most one fewer than there are classes.
  key_points:
    - Supervised
    - Far between, tight within
    - An eigenproblem in $S_w^{-1} S_b$
  difficulty: 1
  asked: often
  section: lda-fisher
  follow_ups: [lda-why-not-means, lda-derive-two-classes, lda-how-many-directions]

- id: lda-why-not-means
  question: Why not just project onto the line through the two class means?
  answer: >-
    That maximises the distance between the projected means, but ignores how wide the classes are. If
    they are long and slanted, they can overlap along that line and still separate cleanly along
    another. Fisher divides the squared gap by the scatter within the classes. The two answers agree
    when the classes are round.
  key_points:
    - The gap alone ignores the spread
    - They agree for round classes
  difficulty: 1
  asked: sometimes
  section: lda-myth-means
  follow_ups: [lda-what-inverse-does, lda-derive-two-classes]

- id: lda-derive-two-classes
  question: Derive Fisher's direction for two classes.
  answer: >-
    Write $J = w^\top S_b w / w^\top S_w w$, where $S_b$ is the outer product of the gap between the
    means. Set the gradient to zero, which gives $S_b w = \lambda S_w w$ with $\lambda = J$. Now $S_b w$
    is the gap times a number, whatever $w$ is. The length of $w$ does not matter, so $w \propto
    S_w^{-1}(\mu_2 - \mu_1)$.
  key_points:
    - A zero gradient gives a generalised eigenproblem
    - $S_b w$ always lies along the gap
    - One linear solve is enough
  difficulty: 2
  asked: often
  section: lda-solve
  follow_ups: [lda-why-no-constraint, lda-extend-to-k, lda-same-as-regression]

- id: lda-why-no-constraint
  question: PCA needs a unit-length constraint. Why does Fisher's criterion not?
  answer: >-
    It is a ratio of two quadratic forms. Scaling $w$ multiplies top and bottom by the same factor, so
    only the direction matters. You are free to fix the scale, and the convenient choice is $w^\top S_w
    w = 1$. PCA's variance has no denominator, so it would grow without limit.
  key_points:
    - The scale of $w$ cancels
    - Any normalisation is only a convention
  difficulty: 1
  asked: rarely
  section: lda-fisher
  follow_ups: [lda-why-largest]

- id: lda-what-inverse-does
  question: What does multiplying by the inverse of the within-class scatter do, geometrically?
  answer: >-
    It amounts to stretching the space until the classes are round, joining the means there, and mapping
    that direction back. Directions in which the classes are noisy get less weight, and directions in
    which they are tight get more. Once the classes are round, every direction has the same spread, so
    only the gap matters.
  key_points:
    - Whiten within the classes
    - Then join the means
  difficulty: 2
  asked: rarely
  section: lda-round
  follow_ups: [lda-useless-feature, lda-when-singular]

- id: lda-useless-feature
  question: A feature has the same mean in both classes. Can LDA still give it a large weight?
  answer: >-
    Yes, if it is correlated within the classes with a feature that does differ. Subtracting it cancels
    the noise that they share and leaves the gap alone. That is why screening features one at a time can
    discard useful ones, and why a weight is not a measure of how well that feature separates the
    classes by itself.
  key_points:
    - It cancels correlated noise
    - One-at-a-time screening would miss it
  difficulty: 3
  asked: rarely
  section: lda-round
  follow_ups: [lda-when-it-fails]

- id: lda-extend-to-k
  question: How does LDA extend to more than two classes?
  answer: >-
    The within-class scatter sums over all the classes. The between-class scatter sums the outer
    products of each class mean less the overall mean, weighted by class size. Take the top $d$
    eigenvectors of $S_w^{-1} S_b$ as the columns of $W$, and project to $W^\top x$. It is PCA on the
    class means, after the classes have been made round.
  key_points:
    - Means are measured from the overall mean, weighted by size
    - Top eigenvectors of $S_w^{-1} S_b$
  difficulty: 2
  asked: sometimes
  section: lda-k-classes
  follow_ups: [lda-why-largest, lda-how-many-directions, lda-which-between]

- id: lda-why-largest
  question: Why do you keep the eigenvectors with the largest eigenvalues?
  answer: >-
    Multiply $S_b w = \lambda S_w w$ on the left by $w^\top$, and you find that $\lambda$ is the
    between-class scatter along $w$ divided by the within-class scatter. So each eigenvalue is the score
    of its own direction. The largest separate best, and a zero means that all the class means project
    to one point.
  key_points:
    - The eigenvalue equals $J(w)$
    - Zero means no gap between the means
  difficulty: 2
  asked: rarely
  section: lda-eigenvectors
  follow_ups: [lda-how-many-directions, lda-how-to-code]

- id: lda-how-many-directions
  question: You have 1,000 features and three classes. How many directions can LDA give, and why?
  answer: >-
    Two. The between-class scatter is built from three vectors, each a class mean less the overall mean.
    Weighted by class size they sum to zero, so they span at most a plane. The matrix has rank at most
    two, and every other eigenvalue is zero. In general the limit is $K - 1$, or the number of features
    if that is smaller.
  key_points:
    - At most $K - 1$
    - The centred means are linearly dependent
  difficulty: 1
  asked: often
  section: lda-limit
  follow_ups: [lda-when-it-fails, versus-need-more]

- id: lda-how-to-code
  question: How would you solve LDA's eigenproblem in NumPy?
  answer: >-
    I would not call `eigh` on $S_w^{-1} S_b$, because it is not symmetric, and `eig` can return complex
    noise. I would compute $A = S_w^{-1/2}$ from `eigh`, take the top eigenvectors of the symmetric
    matrix $A S_b A$, and multiply them by $A$. With two classes, one call to `solve` is enough.
  key_points:
    - The product is not symmetric
    - Whiten, use `eigh`, and map back
  difficulty: 3
  asked: rarely
  section: lda-code
  follow_ups: [lda-when-singular]

- id: lda-why-linear
  question: Why is the LDA classifier's boundary linear?
  answer: >-
    It models each class as a Gaussian, all with the same covariance. The log-odds are then a difference
    of two quadratics in $x$ with the same quadratic term, which cancels. What is left is linear, with
    weights $C^{-1}(\mu_2 - \mu_1)$. That is Fisher's direction, and the priors set the threshold.
  key_points:
    - A shared covariance cancels the quadratic term
    - The weights are Fisher's direction
  difficulty: 2
  asked: sometimes
  section: lda-classifier
  follow_ups: [lda-imbalance, lda-or-qda, lda-or-logistic]

- id: lda-imbalance
  question: One class becomes ten times rarer. What happens to the LDA classifier?
  answer: >-
    If the classes keep their means and their shared covariance, the direction stays the same. The
    priors enter only through the log of their ratio, which is added to the log-odds. So the boundary
    slides, parallel to itself, towards the rare class, and that class is predicted less often. With
    equal priors it lies halfway between the means.
  key_points:
    - The direction is unchanged
    - The threshold moves towards the rare class
  difficulty: 2
  asked: rarely
  section: lda-classifier
  follow_ups: [lda-or-logistic]

- id: lda-needs-gaussians
  question: Does LDA assume that the data is Gaussian?
  answer: >-
    The projection does not. Fisher's criterion uses only means and scatters, and his direction
    maximises it on any data. The assumption of Gaussian classes with one covariance comes in when you
    want probabilities, or want to claim that the classifier has the least possible error. Without it,
    LDA is still a reasonable linear rule with no such guarantee.
  key_points:
    - The criterion assumes no distribution
    - Optimality needs Gaussians with a shared covariance
  difficulty: 2
  asked: sometimes
  section: lda-myth-gaussian
  follow_ups: [lda-why-linear, lda-when-it-fails]

- id: lda-when-it-fails
  question: Sketch a data set on which LDA fails completely.
  answer: >-
    A tight class inside a wide one, with the same centre. The means are equal, so the between-class
    scatter is zero apart from sampling noise, and no direction is better than another. The class is
    carried by the variance, which LDA pools away. QDA handles it, and so does adding squared features.
  key_points:
    - Equal means, different spreads
    - QDA or non-linear features repair it
  difficulty: 1
  asked: sometimes
  section: lda-weaknesses
  follow_ups: [lda-or-qda]

- id: lda-when-singular
  question: You have 100 samples and 5,000 features. What goes wrong with LDA?
  answer: >-
    The within-class scatter has rank at most $n - K$, so it has no inverse. There are directions in
    which no training class varies but the means differ, so the training set separates perfectly by
    accident. I would shrink the scatter towards a multiple of the identity, or run PCA first, and tune
    either by cross-validation.
  key_points:
    - The rank of $S_w$ is at most $n - K$
    - Perfect training separation means nothing
    - Shrinkage, or PCA first
  difficulty: 2
  asked: sometimes
  section: lda-shrinkage
  follow_ups: [lda-shrinkage-ends, versus-why-both]

- id: lda-shrinkage-ends
  question: What does shrinkage do to LDA, and what do you get at full strength?
  answer: >-
    It pulls every eigenvalue of the within-class scatter towards their mean. The small ones are
    underestimated and the inverse divides by them, so lifting them removes much variance for some bias.
    At full strength the matrix is a multiple of the identity. The direction then just joins the means,
    and with equal priors the classifier picks the nearest mean. The identity treats the features
    alike, so I standardise them first.
  key_points:
    - It lifts the small eigenvalues
    - Bias for variance
    - Full shrinkage joins the means
  difficulty: 3
  asked: rarely
  section: lda-shrinkage
  follow_ups: [versus-which-needs-scaling]

- id: lda-or-qda
  question: When would you choose QDA over LDA?
  answer: >-
    When the classes have clearly different covariances, and I have enough samples in every class to
    estimate one each. The quadratic terms no longer cancel, so the boundary curves. That is less bias
    and more variance. With many features or small classes, LDA's pooled covariance often wins even
    though it is wrong.
  key_points:
    - One covariance a class gives a quadratic boundary
    - It needs much more data
  difficulty: 2
  asked: sometimes
  section: lda-qda
  follow_ups: [lda-or-logistic]

- id: lda-or-logistic
  question: LDA and logistic regression both give linear log-odds. What is the difference?
  answer: >-
    How they are fitted. LDA is generative: it estimates class means and a covariance, so every point
    counts, even one far from the boundary. Logistic regression fits the probability of the label
    directly, and nearly ignores easy points. LDA needs fewer samples when its Gaussian model is right.
    Logistic regression is safer when it is not.
  key_points:
    - Generative against discriminative
    - Efficiency against robustness
  difficulty: 2
  asked: sometimes
  section: lda-logistic
  follow_ups: [lda-same-as-regression]

- id: lda-same-as-regression
  question: How is two-class LDA related to linear regression?
  answer: >-
    Regress the 0/1 label on the features, with an intercept, and the slopes point along Fisher's
    direction. In the normal equations the right side is a multiple of the gap between the means. The
    total scatter splits into within and between, and the between part also gives a multiple of the gap.
    So $S_w$ times the slopes lies along the gap. The thresholds can differ.
  key_points:
    - The same direction, up to scale
    - The total scatter splits into within and between
  difficulty: 3
  asked: rarely
  section: lda-least-squares
  follow_ups: [versus-state-identity]

- id: lda-which-between
  question: For two classes, your eigenvalue is not equal to Fisher's best J. Is there a bug?
  answer: >-
    Probably not. Fisher's between-class scatter is the outer product of the gap between the means. The
    form for $K$ classes weights each mean by its class size, and for two classes it comes to $n_1 n_2 /
    n$ times Fisher's. A constant factor scales the eigenvalue and leaves the direction alone.
  key_points:
    - The two definitions differ by $n_1 n_2 / n$
    - The direction is the same
  difficulty: 3
  asked: rarely
  section: lda-two-scatters
  follow_ups: [versus-state-identity]

- id: lda-other-meaning
  question: A colleague says that they ran LDA on unlabelled documents. How?
  answer: >-
    They mean latent Dirichlet allocation, which shares only the initials. It is an unsupervised topic
    model, in which each document is a mixture of topics and each topic is a distribution over words.
    Linear discriminant analysis cannot run without labels.
  key_points:
    - Latent Dirichlet allocation is a topic model
    - Discriminant analysis needs labels
  difficulty: 1
  asked: rarely
  section: lda-topics
  follow_ups: [lda-in-one-minute]
