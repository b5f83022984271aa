- id: binom-one-or-many
  question: How are the Bernoulli and binomial distributions related?
  answer: >-
    A Bernoulli variable is one trial: one with probability $p$, and otherwise zero. A binomial variable
    is the sum of $n$ of them, so it counts the successes. The trials must be independent and share the
    same $p$. With a single trial, the binomial is the Bernoulli.
  key_points:
    - One trial, against a count of successes
    - Independent trials with one $p$
  difficulty: 1
  asked: sometimes
  section: binom-counting
  follow_ups: [binom-why-coefficient, binom-count-moments, binom-when-not]

- id: binom-flip-variance
  question: What is the variance of a 0/1 label, and when is it largest?
  answer: >-
    It is $p(1-p)$. The label is $1 - p$ away from its mean with probability $p$, and $p$ away
    otherwise. Weighting those two squares gives $p(1-p)$. That is zero when the outcome is certain, and
    peaks at one quarter for a fair coin, which is the hardest to predict.
  key_points:
    - $p(1-p)$
    - At most one quarter, at $p = 0.5$
  difficulty: 1
  asked: often
  section: binom-one-flip
  follow_ups: [binom-count-moments]

- id: binom-why-coefficient
  question: Why is there an "n choose k" in the binomial formula?
  answer: >-
    Any one sequence with $k$ heads has probability $p^k (1-p)^{n-k}$, because independent flips
    multiply. But the count ignores the order, and there are $n$ choose $k$ ways to place the heads.
    Those sequences exclude one another and are equally likely, so I multiply by their number.
  key_points:
    - Each order has the same probability
    - The coefficient counts the orders
  difficulty: 1
  asked: sometimes
  section: binom-pmf
  follow_ups: [binom-overflow]

- id: binom-count-moments
  question: Derive the binomial's mean and variance. Where do you use independence?
  answer: >-
    Write the count as a sum of $n$ Bernoulli variables. Expectations always add, so the mean is $np$,
    with no need for independence. The variance of the sum is all the variances plus all the
    covariances. Independence makes the covariances zero, which leaves $np(1-p)$.
  key_points:
    - Write the count as a sum
    - Only the variance needs independence
  difficulty: 2
  asked: sometimes
  section: binom-mean-variance
  follow_ups: [binom-when-not, binom-share-settles]

- id: binom-share-settles
  question: As you flip more, does the number of heads get closer to its mean?
  answer: >-
    No, the count's standard deviation grows like root $n$, since its variance is $np(1-p)$. It is the
    share of heads that settles down. Dividing the count by $n$ divides the variance by $n^2$, so the
    share has variance $p(1-p)/n$, and its error shrinks like one over root $n$.
  key_points:
    - The count spreads like $\sqrt n$
    - The share tightens like $1/\sqrt n$
  difficulty: 1
  asked: rarely
  section: binom-moments
  follow_ups: [binom-accuracy-bar]

- id: binom-when-not
  question: Give me a sum of Bernoulli trials that is not binomial.
  answer: >-
    Flip a fair coin and copy the result. Each flip is Bernoulli, but the sum is zero or two and never
    one, with twice the binomial's variance. Or take independent flips with chances 0.1 and 0.9: the sum
    is usually one, with less variance than the binomial. The mean is one every time.
  key_points:
    - Dependence breaks it
    - So do unequal chances
  difficulty: 2
  asked: rarely
  section: binom-myth-any-sum
  follow_ups: [binom-clustered-clicks]

- id: binom-clustered-clicks
  question: You have a million impressions from a thousand users. Can you trust a binomial error bar on the click rate?
  answer: >-
    Probably not. The binomial treats every impression as independent, but one user's impressions tend
    to agree. That adds positive covariances to the variance of the count, so the real uncertainty is
    larger and the binomial bar is too narrow. The independent units are the users, so I would measure
    the spread between them.
  key_points:
    - Clicks cluster within users
    - Positive covariance makes the bar too narrow
  difficulty: 3
  asked: sometimes
  section: binom-myth-any-sum
  follow_ups: []

- id: binom-overflow
  question: How would you compute the chance of 1000 heads in 2000 flips?
  answer: >-
    In logarithms. The coefficient overflows a float and the powers underflow, although the answer is an
    ordinary number, about 0.018. So I take the log factorials from `lgamma`, add $k \log p$ and
    $(n-k)\log(1-p)$, and exponentiate only at the end.
  key_points:
    - The factors overflow and underflow
    - Add logarithms, using `lgamma`
  difficulty: 2
  asked: rarely
  section: binom-code
  follow_ups: []

- id: binom-derive-mle
  question: Derive the maximum likelihood estimate of a coin's $p$.
  answer: >-
    With $k$ heads in $n$ flips, the log-likelihood is $k \log p + (n-k)\log(1-p)$. Its derivative is $k
    - np$ over $p(1-p)$. That is positive below $k/n$ and negative above it, so the maximum is at $k/n$,
    the share of heads.
  key_points:
    - Take the logarithm, then differentiate
    - The share of heads, with a reason why it is a maximum
  difficulty: 1
  asked: often
  section: binom-mle-steps
  follow_ups: [binom-why-log-loss, binom-no-clicks]

- id: binom-why-log-loss
  question: Why do we train classifiers with log loss?
  answer: >-
    It is maximum likelihood for binary labels. The model treats each label as a Bernoulli trial with
    its own predicted probability. For independent labels, the likelihood is the product of the
    probabilities given to what happened. Take minus the logarithm and average, and that is log loss.
  key_points:
    - Each label is a Bernoulli trial
    - The mean negative log-likelihood
  difficulty: 2
  asked: often
  section: binom-log-loss
  follow_ups: [binom-loss-baseline]

- id: binom-loss-baseline
  question: Your model's log loss is 0.3. Is that good?
  answer: >-
    It depends on the share of positives. The best constant prediction is that share, because it is the
    maximum likelihood estimate, and its loss is the baseline. With balanced classes the baseline is log
    two, about 0.69, so 0.3 is real progress. With rare positives, the constant alone can beat 0.3.
  key_points:
    - Compare with always predicting the base rate
    - The baseline depends on the class balance
  difficulty: 2
  asked: sometimes
  section: binom-log-loss
  follow_ups: []

- id: binom-which-limit
  question: When do you approximate a binomial by a normal, and when by a Poisson?
  answer: >-
    By a normal when I expect plenty of both successes and failures, say ten of each, so that the bell
    has room on both sides. By a Poisson with mean $np$ when $p$ is small. A large $n$ alone is not
    enough for the normal: a thousand trials at one in a thousand are still very skewed.
  key_points:
    - 'Normal: $np$ and $n(1-p)$ both large'
    - 'Poisson: small $p$'
  difficulty: 2
  asked: sometimes
  section: binom-limits
  follow_ups: [binom-poisson-why]

- id: binom-poisson-why
  question: How does the Poisson distribution arise from the binomial?
  answer: >-
    Fix the mean $\lambda$, set $p = \lambda/n$, and let $n$ grow. The coefficient times $p^k$ tends to
    $\lambda^k/k!$, and the chance that all the other trials fail tends to $e^{-\lambda}$. The variance
    $np(1-p)$ tends to $\lambda$ as well, so a Poisson's variance equals its mean.
  key_points:
    - Many trials, with the mean held fixed
    - $(1 - \lambda/n)^n$ tends to $e^{-\lambda}$
  difficulty: 3
  asked: rarely
  section: binom-poisson
  follow_ups: []

- id: binom-eight-heads
  question: A coin shows 8 heads in 10 flips. Is it biased?
  answer: >-
    The evidence is weak. A fair coin gives eight or more heads in 56 of 1024 sequences. Counting eight
    or more tails too, the p-value is about 0.11, so I would not reject fairness at the 5% level. That
    does not show that the coin is fair. Ten flips are too few to tell.
  key_points:
    - 'Count both tails: about 0.11'
    - Failing to reject is not proof
  difficulty: 2
  asked: often
  section: binom-fair
  follow_ups: [binom-accuracy-bar, binom-bag-of-coins]

- id: binom-accuracy-bar
  question: Your accuracy is 90% on 1000 test samples. What is the error bar?
  answer: >-
    If the samples are independent, the number correct is binomial. The standard error is the root of
    0.9 times 0.1 over 1000, just under one point. So a 95% interval is about 88 to 92%. With only a few
    errors or a small test set, I would use the Wilson interval.
  key_points:
    - The standard error is $\sqrt{p(1-p)/n}$
    - About two points either way
  difficulty: 2
  asked: sometimes
  section: binom-intervals
  follow_ups: [binom-no-clicks, binom-clustered-clicks]

- id: binom-no-clicks
  question: An ad gets no clicks in 10 views. What can you say about its click rate?
  answer: >-
    Very little. The maximum likelihood estimate is zero, and the Wald interval collapses to that point,
    because it puts the estimate into the standard error. Wilson instead keeps every $p$ that lies
    within 1.96 of its own standard errors of what I saw. That gives zero to about 28%.
  key_points:
    - Wald has zero width here
    - Wilson uses each candidate's own standard error
  difficulty: 3
  asked: sometimes
  section: binom-intervals
  follow_ups: []

- id: binom-unbias-a-coin
  question: You have a coin of unknown bias. How do you make a fair decision, and how long does it take?
  answer: >-
    Flip it twice. Heads then tails is exactly as likely as tails then heads, so let those be the two
    outcomes, and start again if the flips match. A pair succeeds with chance $2p(1-p)$, so I need one
    over $p(1-p)$ flips on average. That is four at best. The flips must be independent, with a constant
    bias.
  key_points:
    - HT and TH are equally likely
    - On average $1/(p(1-p))$ flips
  difficulty: 2
  asked: often
  section: binom-fair-flip
  follow_ups: []

- id: binom-bag-of-coins
  question: One coin in ten lands heads 80% of the time, and the rest are fair. You pick one and see 8 heads in 10. Which is it?
  answer: >-
    Still more likely a fair one. The prior odds on the bent coin are one to nine. The likelihood ratio
    is $0.8^8 \cdot 0.2^2$ over $0.5^{10}$, about 6.9. Multiplying gives odds of 6.9 to 9, or a
    probability of about 0.43. The flips favour the bent coin, but not by enough to overcome its rarity.
  key_points:
    - Posterior odds are prior odds times the likelihood ratio
    - Do not forget the prior
  difficulty: 2
  asked: often
  section: binom-bayes
  follow_ups: []
