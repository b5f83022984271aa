- id: logreg-check-gradient
  section: logreg-gradient
  asked: often
  question: A positive row has $x = 3$ and $p = 0.2$. What is the slope of its log loss in that feature's weight?
  right:
    number: (0.2 - 1) * 3
    why: It is the error $p - y$ times the input.
  wrong:
  - number: (1 - 0.2) * 3
    why: That is the slope of the log-likelihood. The loss has the opposite sign.
  - number: (0.2 - 1) * 3 * 0.2 * 0.8
    why: The factor $p(1-p)$ cancels in log loss.
  - number: 0.2 - 1
    why: That is the slope in the logit. Multiply by the input.

- id: logreg-check-odds
  section: logreg-myth-coefficient
  asked: often
  question: A feature's logistic coefficient is $\log 3$. The feature rises by one, in a row that had $p = 0.25$. What is $p$ now?
  right:
    number: 1 / 2
    why: The odds go from one third to 1.
  wrong:
  - number: 3 * 0.25
    why: The odds are tripled, and not the probability.
  - number: 1 / 3
    why: Those are the odds before the change.
  - number: 1
    why: Those are the new odds. Turn them back into a probability.

- id: logreg-check-separable
  section: logreg-separable
  asked: often
  question: You run gradient descent on separable data, with log loss and no penalty. What happens in the long run?
  right:
    text: The weights grow without limit
    why: Scaling up separating weights always lowers the loss.
  wrong:
  - text: It stops once every row is classified correctly
    why: A correct row still has a loss, and a gradient.
  - text: It gets stuck in a local minimum
    why: The loss is convex, and here it has no minimum at all.
  - text: The loss reaches exactly zero
    why: Every row costs something at any finite weights.

- id: logreg-check-total
  section: logreg-gradient
  asked: sometimes
  question: Logistic regression with a free intercept has converged on 200 rows, 30 of them positive. What do its training probabilities add up to?
  right:
    number: 30
    why: The intercept's gradient, the sum of $p - y$, is zero.
  wrong:
  - number: 1
    why: One row's probabilities add up to 1 over the classes. This sum is over the rows.
  - number: 200 / 2
    why: That holds at zero weights, before training.
  - number: 30 / 200
    why: That is their mean.
