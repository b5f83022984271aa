- id: lda-how-many
  section: lda-limit
  asked: often
  question: You have 4 classes, 50 features and 1,000 samples. At most how many discriminant directions does LDA
    give?
  right:
    number: min(4 - 1, 50)
    why: $K$ class means span at most $K - 1$ dimensions about their centre. That limits the rank of the between-class scatter.
  wrong:
  - number: '4'
    why: The means are measured from their own weighted mean, which uses one dimension up.
  - number: '50'
    why: That is PCA's limit. Along all but a few directions, the class means coincide.
  - number: math.comb(4, 2)
    why: There are six pairs of means, but their differences are not independent.

- id: lda-direction-slope
  section: lda-by-hand
  asked: sometimes
  question: Two class means differ by $(2, 2)$. The within-class scatter is diagonal, with entries 4 and 1. What
    is the slope $w_2/w_1$ of Fisher's direction?
  right:
    number: (2 / 1) / (2 / 4)
    why: $w \propto S_w^{-1}(\mu_1 - \mu_0)$, which leans on the quieter feature.
  wrong:
  - number: 2 / 2
    why: That joins the means, and ignores the spread within the classes.
  - number: (2 * 1) / (2 * 4)
    why: You multiplied by $S_w$. It takes the inverse.
  - number: (2 / 1) / (2 / math.sqrt(4))
    why: Divide by the variances, not the standard deviations.

- id: lda-linear-when
  section: lda-classifier
  asked: often
  question: A classifier fits one Gaussian to each class. Which further assumption makes its boundary linear?
  right:
    text: The classes share one covariance matrix
    why: The quadratic terms of the log-densities are then equal, and cancel. This is LDA.
  wrong:
  - text: None, as Gaussians always give a linear one
    why: Gaussians with different covariances give QDA's curved boundary.
  - text: The classes have equal priors
    why: Priors only shift the boundary.
  - text: The features are independent in each class
    why: That is naive Bayes, whose boundary curves if the classes' variances differ.

- id: lda-same-means
  section: lda-weaknesses
  asked: sometimes
  question: One class is a ring, the other is a blob at its centre, and their means coincide. What does LDA find?
  right:
    text: 'Nothing: every direction scores zero'
    why: The criterion's numerator is the gap between the projected means.
  wrong:
  - text: The direction of greatest total variance
    why: That is PCA's answer. LDA's numerator ignores all but the means.
  - text: A circle between the ring and the blob
    why: QDA can draw that. LDA's boundary is straight.
  - text: An error, as the within-class scatter has no inverse
    why: Both classes spread in every direction, so it has one. It is the between-class scatter that vanishes.
