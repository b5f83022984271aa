- id: logreg-card-model
  question: What does logistic regression assume?
  answer: That the log-odds of a positive are linear in the features, and that the labels are independent coin
    flips given the features. Solving for the probability gives the sigmoid. It assumes nothing about how the
    features are distributed. Any threshold on the probability gives a linear boundary.
  key_points:
  - Linear log-odds
  - Independent Bernoulli labels
  difficulty: 1
  asked: often
  section: logreg-model
  follow_ups:
  - logreg-card-why-log-loss
  - logreg-card-coefficient

- id: logreg-card-why-log-loss
  question: Why train logistic regression on log loss, and not squared error?
  answer: Log loss is the negative log-likelihood of the labels. It is convex in the weights, and its slope
    in the logit is $p - y$. Squared error through a sigmoid is not convex, and its slope has an extra $p(1-p)$,
    so a confidently wrong row teaches almost nothing.
  key_points:
  - Maximum likelihood
  - Convex in the weights
  - No vanishing gradient when wrong
  difficulty: 1
  asked: often
  section: logreg-squared
  follow_ups:
  - logreg-card-derive
  - logreg-card-convex

- id: logreg-card-derive
  question: Derive the gradient of logistic regression.
  answer: A row with logit $z$ costs $\log(1+e^z) - yz$. Its slope in $z$ is $p - y$, and the gradient of $z$
    is the row $x$. Summing over the rows gives $X^\top(p - y)$.
  key_points:
  - Differentiate in the logit first
  - Error times input
  difficulty: 2
  asked: often
  section: logreg-derivatives
  follow_ups:
  - logreg-card-convex
  - logreg-card-totals

- id: logreg-card-convex
  question: Why is the loss of logistic regression convex?
  answer: Its Hessian is $X^\top S X$, where $S$ is diagonal with positive entries $p(1-p)$. The curvature
    along any direction is then a weighted sum of squares. With independent columns it is strictly positive,
    so there is at most one minimum. There may be none.
  key_points:
  - The Hessian is positive semidefinite
  - Convexity does not promise that a minimum exists
  difficulty: 2
  asked: often
  section: logreg-derivatives
  follow_ups:
  - logreg-card-newton
  - logreg-card-separable

- id: logreg-card-stable
  question: How do you compute log loss without overflow?
  answer: From the logit, and never from the probability, which rounds to 0 or 1. The loss is $\log(1+e^z)
    - yz$. Write the first term as $\max(z, 0) + \log(1+e^{-\lvert z \rvert})$, so that the exponent is never positive. Clipping the probability avoids the infinity, but changes the loss.
  key_points:
  - Work from logits
  - Clipping the probability changes the loss
  difficulty: 2
  asked: often
  section: logreg-model
  follow_ups: []

- id: logreg-card-totals
  question: Why does logistic regression's mean prediction equal the share of positives in training?
  answer: The gradient for the intercept is the sum of $p - y$, and at the optimum it is zero. This needs an
    unpenalised intercept and a converged fit. It does not make each prediction calibrated, or hold on data
    with another share of positives.
  key_points:
  - The intercept's gradient is zero
  - Only on average, on the training data
  difficulty: 2
  asked: sometimes
  section: logreg-gradient
  follow_ups: []

- id: logreg-card-newton
  question: How is Newton's method for logistic regression related to least squares?
  answer: Each step solves a weighted least-squares problem. A row's weight is $p(1-p)$, and its target is
    its logit plus $y - p$ divided by that weight. It takes few steps, but each solves a system as large as
    the number of features.
  key_points:
  - Rows are reweighted at each step
  - Few steps, each costly
  difficulty: 3
  asked: sometimes
  section: logreg-irls
  follow_ups: []

- id: logreg-card-separable
  question: What happens to logistic regression on separable data?
  answer: Scaling up any separating weights lowers every row's loss, so no finite optimum exists. The weights
    keep growing, and the probabilities go to 0 and 1. An L2 penalty restores a unique optimum. Stopping early
    also keeps the weights finite.
  key_points:
  - No finite optimum
  - Add a penalty
  difficulty: 2
  asked: often
  section: logreg-separable
  follow_ups: []

- id: logreg-card-coefficient
  question: How do you read a coefficient of logistic regression?
  answer: One more unit of the feature, with the others fixed, adds the coefficient to the log-odds. So it
    multiplies the odds by its exponential. The change in probability depends on where you start, and is largest
    near one half.
  key_points:
  - Its exponential is an odds ratio
  - Not a change in probability
  difficulty: 1
  asked: often
  section: logreg-myth-coefficient
  follow_ups:
  - logreg-card-correlated

- id: logreg-card-svm
  question: How does logistic regression differ from a linear SVM?
  answer: In the loss. With labels ±1 and margin $m$, one pays $\log(1+e^{-m})$ and the other $\max(0, 1-m)$.
    The hinge ignores rows beyond the margin, so only support vectors matter. Log loss uses every row, and
    gives probabilities.
  key_points:
  - Log loss against hinge loss
  - Probabilities against support vectors
  difficulty: 2
  asked: often
  section: logreg-svm
  follow_ups: []

- id: logreg-card-bins
  question: Why bin continuous features for logistic regression?
  answer: Each bin gets its own weight, so the effect can rise and then fall. Outliers land in an end bin,
    and bins can be crossed to give interactions. It costs more weights, and loses the detail within a bin.
  key_points:
  - Non-linear effects from a linear model
  - Robust to outliers, and easy to cross
  difficulty: 2
  asked: often
  section: logreg-bins
  follow_ups: []

- id: logreg-card-correlated
  question: What happens to logistic regression if you duplicate a feature?
  answer: With no penalty the predictions stay the same, but only the sum of the two weights is determined.
    An L2 penalty splits it equally, and that feature is then penalised half as much. With little or no penalty, nearly equal features get unstable weights.
  key_points:
  - The weights are not identified
  - L2 shares the weight equally
  difficulty: 2
  asked: sometimes
  section: logreg-correlated
  follow_ups: []

- id: logreg-card-many
  question: How do you extend logistic regression to many classes?
  answer: Give each class a linear logit, and apply the softmax. The loss is cross-entropy, and the gradient
    is still error times input. If labels can occur together, use one sigmoid for each label instead.
  key_points:
  - Softmax for exclusive classes
  - Separate sigmoids for several labels
  difficulty: 1
  asked: often
  section: logreg-many
  follow_ups: []
