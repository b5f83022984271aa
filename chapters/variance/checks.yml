- id: var-of-three
  section: var-n-minus-1
  asked: often
  question: What is the unbiased sample variance of 1, 4 and 7?
  right:
    number: np.var([1, 4, 7], ddof=1)
    why: The mean is 4, the squared deviations sum to 18, and $n - 1 = 2$.
  wrong:
  - number: np.var([1, 4, 7])
    why: You divided by $n$. The squares are taken about the sample's own mean, which makes them too small, so divide
      by $n - 1$.
  - number: np.std([1, 4, 7], ddof=1)
    why: That is the standard deviation. The variance is its square.
  - number: 3 * np.var([1, 4, 7])
    why: That is the sum of the squared deviations. It has yet to be divided by $n - 1$.

- id: var-of-difference
  section: var-of-sum
  asked: sometimes
  question: $\operatorname{Var} x = 4$, $\operatorname{Var} y = 9$ and $\operatorname{Cov}(x, y) = 3$. What is $\operatorname{Var}(x
    - y)$?
  right:
    number: 4 + 9 - 2 * 3
    why: The variances add, and the covariance enters twice, with the minus sign.
  wrong:
  - number: 4 + 9
    why: That holds for uncorrelated variables. These move together, so their difference varies less.
  - number: 4 + 9 + 2 * 3
    why: That is the variance of the sum. In a difference the covariance is subtracted.
  - number: 4 + 9 - 3
    why: Expanding the square gives the cross term twice.
  - number: 4 - 9
    why: 'Variances never subtract: the sign of $y$ is squared away.'

- id: var-what-zero-implies
  section: var-myth-independent
  asked: often
  question: Two variables have correlation 0. What follows?
  right:
    text: The least-squares line of one on the other is flat
    why: Its slope is the covariance over a variance. Correlation sees straight lines, and nothing else.
  wrong:
  - text: Neither tells you anything about the other
    why: That is independence. With $x$ symmetric about 0 and $y = x^2$, the correlation is 0 and $x$ fixes $y$.
  - text: They are independent, if each is normal
    why: 'They must be *jointly* normal. Give a standard normal $x$ a random sign: the result is normal and uncorrelated
      with $x$, yet always has its size.'
  - text: The mean of their product is zero
    why: The covariance is the mean of the product *less* the product of the means.

- id: var-metres-to-centimetres
  section: var-correlation
  asked: sometimes
  question: You convert heights from metres to centimetres. What happens to their covariance and their correlation
    with weight?
  right:
    text: Covariance grows 100-fold; correlation stays
    why: Covariance carries the units of each variable once. Correlation divides them out.
  wrong:
  - text: Covariance grows 10,000-fold; correlation stays
    why: That is what happens to the *variance* of height, where the factor enters twice.
  - text: Both of them grow 100-fold
    why: Correlation divides by the standard deviation of height, which grows by the same factor.
  - text: Neither changes, as the people are the same
    why: 'Covariance has units: here, length times weight.'
