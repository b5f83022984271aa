- id: var-why-not-n
  question: Why does the sample variance divide by $n - 1$?
  answer: >-
    The deviations are measured from the sample's own mean, and that is the centre that makes their
    squares smallest. So the sum is smaller than it would be about the true mean. On average it falls
    short by exactly one $\sigma^2$, leaving $(n-1)\sigma^2$. Dividing by $n - 1$ makes the estimate
    right on average.
  key_points:
    - The sample mean minimises the sum of squares
    - The sum averages $(n-1)\sigma^2$
    - The result is unbiased
  difficulty: 1
  asked: often
  section: var-n-minus-1
  follow_ups: [var-prove-unbiased, var-known-mean, var-root-unbiased, var-mle-biased]

- id: var-prove-unbiased
  question: Sketch the proof that $s^2$ is unbiased.
  answer: >-
    The squares about the true mean equal the squares about the sample mean, plus $n$ times the squared
    error of the sample mean. Take expectations. The squares about the true mean give $n\sigma^2$. The
    sample mean has variance $\sigma^2/n$, so the last term gives $\sigma^2$. That leaves
    $(n-1)\sigma^2$ for the squares about the sample mean.
  key_points:
    - Move the centre from the sample mean to the true mean
    - The sample mean has variance $\sigma^2/n$
  difficulty: 2
  asked: sometimes
  section: var-bessel
  follow_ups: [var-needs-normal, var-standard-error]

- id: var-known-mean
  question: Suppose you know the true mean. What do you divide by?
  answer: >-
    By $n$, as long as I measure the deviations from that true mean. Each squared deviation then
    averages $\sigma^2$ by definition, so their plain average is unbiased. The $n - 1$ only pays for
    having estimated the mean from the same data. Using it here would overshoot.
  key_points:
    - Divide by $n$
    - The correction pays for estimating the mean
  difficulty: 1
  asked: rarely
  section: var-n-minus-1
  follow_ups: [var-one-value]

- id: var-one-value
  question: What is the sample variance of a single number, and what does "degrees of freedom" mean here?
  answer: >-
    It is undefined: zero over zero. Deviations from the sample mean always sum to zero, so only $n - 1$
    of them are free to vary, and those are the degrees of freedom. With one number there are none. That
    is the right answer, since one value says nothing about spread. Dividing by $n$ would claim a
    variance of zero.
  key_points:
    - The deviations sum to zero
    - One value says nothing about spread
  difficulty: 1
  asked: rarely
  section: var-n-minus-1
  follow_ups: []

- id: var-needs-normal
  question: Does the $n - 1$ result need normal data? What does it need?
  answer: >-
    No. It needs draws with the same mean and the same finite variance, and cross terms that vanish,
    which independence gives. The shape of the distribution never enters. If the draws are positively
    correlated, the sample mean strays further than $\sigma^2/n$ says, and even $s^2$ comes out too
    small.
  key_points:
    - Any shape with a finite variance
    - Independence removes the cross terms
  difficulty: 2
  asked: rarely
  section: var-n-minus-1
  follow_ups: [var-least-mse]

- id: var-standard-error
  question: How much more data do you need to halve the error of a mean, and why?
  answer: >-
    Four times as much. For independent draws the cross terms vanish, so the sum has variance
    $n\sigma^2$. Dividing the sum by $n$ divides its variance by $n^2$, which leaves $\sigma^2/n$. The
    standard error is the square root of that, so it falls only as one over root $n$.
  key_points:
    - The variance of a mean is $\sigma^2/n$
    - The standard error is its square root
  difficulty: 1
  asked: often
  section: var-of-mean
  follow_ups: [var-sum-rule]

- id: var-best-constant
  question: Which constant predicts a list of numbers with the least squared error, and what does any other cost?
  answer: >-
    The mean. Add and subtract it inside the square and expand. The cross term vanishes, because
    deviations from the mean sum to zero. So the sum of squares about any $c$ is the sum about the mean,
    plus $n$ times the squared distance from $c$ to the mean.
  key_points:
    - The cross term vanishes
    - The extra cost is $n(\bar x - c)^2$
  difficulty: 1
  asked: often
  section: var-shift
  follow_ups: [var-why-not-n, var-shards]

- id: var-tools-disagree
  question: NumPy and pandas give different variances for the same column. Which is wrong?
  answer: >-
    Neither. NumPy's `var` divides by $n$ by default, and pandas divides by $n - 1$, as MATLAB does.
    They differ by the factor $n/(n-1)$, which matters only in small samples. I would pass `ddof`
    explicitly. NumPy is not even uniform within itself: its `cov` divides by $n - 1$.
  key_points:
    - NumPy's `var` divides by $n$, and pandas by $n - 1$
    - Set `ddof`
  difficulty: 1
  asked: rarely
  section: var-code
  follow_ups: [var-why-not-n]

- id: var-root-unbiased
  question: If $s^2$ is unbiased for the variance, is $s$ unbiased for the standard deviation?
  answer: >-
    No, it is too small on average. The square of the mean of $s$ equals the mean of $s^2$ minus the
    variance of $s$. The first is $\sigma^2$, and the second is positive whenever $s$ varies between
    samples. The gap depends on the distribution, and shrinks as the sample grows.
  key_points:
    - Biased low
    - Unbiasedness does not survive a square root
  difficulty: 2
  asked: rarely
  section: var-s-biased
  follow_ups: [var-least-mse]

- id: var-mle-biased
  question: What is the maximum likelihood estimate of a normal's variance? Is it unbiased?
  answer: >-
    It is the sum of squares about the sample mean, divided by $n$. The sample mean maximises the
    likelihood whatever the variance, and setting the derivative in the variance to zero gives the rest.
    It is biased low, by the factor $(n-1)/n$, because the mean was fitted to the same data. Maximum
    likelihood does not promise to be right on average.
  key_points:
    - It divides by $n$
    - Biased low, by a factor that fades as $n$ grows
  difficulty: 2
  asked: sometimes
  section: var-mle
  follow_ups: [var-least-mse]

- id: var-least-mse
  question: Is the unbiased estimate of the variance also the most accurate?
  answer: >-
    Not in mean squared error, which is variance plus squared bias. A larger divisor biases the estimate
    down but also reduces its scatter. For normal data the best divisor is $n + 1$, and even $n$ beats
    $n - 1$. But that optimum depends on the distribution's fourth moment, while $n - 1$ is unbiased for
    any shape.
  key_points:
    - Squared error is variance plus squared bias
    - For normal data, $n + 1$
  difficulty: 3
  asked: rarely
  section: var-best-divisor
  follow_ups: []

- id: var-cov-or-corr
  question: Two features have a covariance of 500. Are they strongly related?
  answer: >-
    I cannot tell. Covariance carries the units of both features, so switching from kilograms to grams
    multiplies it by a thousand. Only its sign means anything alone. I would divide by both standard
    deviations to get the correlation, which has no units and lies between minus one and one.
  key_points:
    - Covariance depends on the units
    - Correlation is the version without units
  difficulty: 1
  asked: often
  section: var-correlation
  follow_ups: [var-why-bounded, var-zero-correlation]

- id: var-why-bounded
  question: Why can a correlation never exceed 1?
  answer: >-
    Standardise both features, so that each has variance one and their covariance is $r$. Their
    difference then has variance $2 - 2r$. A variance cannot be negative, so $r$ is at most one. Their
    sum gives the lower bound in the same way. Equality means that the points lie exactly on a line.
  key_points:
    - Standardise, then take the variance of the difference
    - Equality only on a line
  difficulty: 2
  asked: rarely
  section: var-r-bound
  follow_ups: [var-any-matrix]

- id: var-zero-correlation
  question: A feature has zero correlation with the target. Can you drop it?
  answer: >-
    Not on that evidence. Correlation measures only a straight-line relation. If $x$ is symmetric about
    zero and the target is $x^2$, the correlation is zero, although $x$ fixes the target completely.
    Independence implies zero correlation, but the reverse needs more, such as a jointly normal pair.
  key_points:
    - Correlation sees only lines
    - The example of $x$ and $x^2$
  difficulty: 2
  asked: often
  section: var-myth-independent
  follow_ups: []

- id: var-matrix-facts
  question: How do you compute a covariance matrix, and what do you know about it without seeing the data?
  answer: >-
    Put one sample in each row, subtract each column's mean, and take $X^\top X$ over $n - 1$. The
    result is features by features, whatever the number of samples. The diagonal holds the variances. It
    is symmetric, because swapping two features only swaps the factors in each product.
  key_points:
    - Centre, then $X^\top X/(n-1)$
    - Symmetric, with variances on the diagonal
  difficulty: 1
  asked: sometimes
  section: var-matrix
  follow_ups: [var-any-matrix, var-sum-rule]

- id: var-any-matrix
  question: Can three features all have correlation $-0.9$ with one another?
  answer: >-
    No. Standardise them and add them up. The variance of the sum would be three, plus six times minus
    0.9, which is negative. In general $w^\top C w$ is the variance of a weighted sum of the features,
    so it can never be negative. A covariance matrix has to be positive semi-definite, and not just
    symmetric.
  key_points:
    - $w^\top C w$ is a variance
    - Positive semi-definite
  difficulty: 3
  asked: rarely
  section: var-of-sum
  follow_ups: []

- id: var-sum-rule
  question: When is the variance of a sum the sum of the variances?
  answer: >-
    Exactly when the covariance is zero. Squaring the summed deviations gives both variances plus twice
    the covariance. Independence is enough, but it is more than you need. With positive covariance the
    sum varies more, and with negative covariance the two partly cancel.
  key_points:
    - There is a term of twice the covariance
    - Uncorrelated is enough
  difficulty: 2
  asked: sometimes
  section: var-of-sum
  follow_ups: [var-any-matrix]

- id: var-negative-variance
  question: Your pipeline reports a negative variance for a column of timestamps. What happened?
  answer: >-
    It probably computes the mean of the squares minus the square of the mean. Far from zero, those are
    two huge numbers that agree in nearly every digit, so their difference is mostly rounding error and
    can have either sign. The fix is to subtract the mean before squaring, or to use Welford's update.
  key_points:
    - Cancellation between two large numbers
    - Centre before squaring
  difficulty: 2
  asked: rarely
  section: var-myth-shortcut
  follow_ups: [var-streaming]

- id: var-streaming
  question: How do you compute the variance of a stream in constant memory?
  answer: >-
    Keep the count, the mean and the sum of squared deviations. For a new value, let $\delta$ be its gap
    from the old mean, and raise the count to $n$. Move the mean by $\delta/n$, and add $\delta^2
    (n-1)/n$ to the sum. That is Welford's algorithm. It squares only deviations, so it avoids the
    shortcut's cancellation.
  key_points:
    - Three running numbers
    - Only deviations are squared
  difficulty: 2
  asked: sometimes
  section: var-welford
  follow_ups: [var-shards]

- id: var-shards
  question: Each machine has the variance of its own shard. Can you average them?
  answer: >-
    No, that misses the spread between the shards' means. Each machine should send its count, its mean
    and its sum of squared deviations. To merge two, add the sums, and then add the squared gap between
    the means times $n_a n_b/n$. The result is a summary of the same kind, so shards can merge in any
    order.
  key_points:
    - Send the count, the mean and the sum of squares
    - Add a term for the gap between the means
  difficulty: 3
  asked: sometimes
  section: var-merge
  follow_ups: []
