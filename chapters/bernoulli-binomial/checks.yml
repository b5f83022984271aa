- id: binom-two-of-four
  section: binom-counting
  asked: often
  question: A fair coin is flipped 4 times. What is the chance of exactly 2 heads?
  right:
    number: math.comb(4, 2) / 2**4
    why: Six of the 16 equally likely sequences have two heads.
  wrong:
  - number: 1 / 2**4
    why: That is the chance of one order, such as HHTT. Count the orders.
  - number: 2 / 4
    why: Two heads is the mean, and the likeliest count, but it happens less than half the time.
  - number: 4 * 3 / 2**4
    why: Picking the first head and then the second counts each pair of places twice.
  - number: 1 / 5
    why: There are five possible counts, but they are not equally likely.

- id: binom-standard-error
  section: binom-intervals
  asked: often
  question: Of 400 users, 80 click. What is the standard error of the click rate?
  right:
    number: math.sqrt(0.2 * 0.8 / 400)
    why: The rate is a mean of $n$ flips, so its variance is $p(1-p)/n$. Take the root.
  wrong:
  - number: math.sqrt(400 * 0.2 * 0.8)
    why: That is the standard deviation of the *count*. The rate is the count over $n$.
  - number: math.sqrt(0.2 * 0.8)
    why: That is the standard deviation of one flip. Averaging shrinks it by the root of $n$.
  - number: 1.96 * math.sqrt(0.2 * 0.8 / 400)
    why: 'That is half the width of a 95% interval: about two standard errors.'

- id: binom-p-value-means
  section: binom-fair
  asked: often
  question: A coin shows 8 heads in 10 flips, and the two-sided p-value for fairness is 0.11. What is 0.11 the chance
    of?
  right:
    text: A count at least this far from 5, if the coin is fair
    why: It assumes fairness, and adds up the counts 0, 1, 2, 8, 9 and 10.
  wrong:
  - text: The coin being fair, given these ten flips
    why: That turns the condition round. It would need a prior, and Bayes' rule.
  - text: Exactly 8 heads, if the coin is fair
    why: That is $45/1024$. A p-value also counts every result that is at least as extreme.
  - text: Being wrong, if you now declare the coin biased
    why: You are wrong if the coin is fair, and the chance of that depends on a prior.

- id: binom-which-rule-is-fair
  section: binom-fair-flip
  asked: sometimes
  question: A bent coin shows heads with an unknown chance $p$. Which rule gives a fair flip?
  right:
    text: Flip in pairs until a pair differs; take its first
    why: HT and TH both have chance $p(1-p)$, whatever $p$ is.
  wrong:
  - text: Flip twice; say heads if the two agree
    why: They agree with chance $p^2 + (1-p)^2$, which exceeds one half for any biased coin.
  - text: Flip until the face changes; take the new face
    why: The first change is always to the opposite of the first flip, so this is heads with chance $1 - p$. The
      pairs must not overlap.
  - text: Flip three times; take the majority
    why: A majority makes the bias stronger.
