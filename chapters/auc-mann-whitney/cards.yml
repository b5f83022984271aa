- id: mw-meaning
  question: What does an AUC of 0.8 mean, in one sentence for a product manager?
  answer: >-
    Pick one real positive and one real negative at random, and the model scores the positive higher 80%
    of the time, with ties counted as half. It does not mean that 80% of predictions are right. It is
    about order, and says nothing about any one threshold or about whether the probabilities are accurate.
  key_points:
    - The chance that a random positive outscores a random negative
    - Not accuracy, and not calibration
  difficulty: 1
  asked: often
  section: mw-ties
  follow_ups: [mw-why-probability, mw-transform]

- id: mw-why-probability
  question: Why does an area equal the probability of ranking a pair correctly?
  answer: >-
    Cut the unit square into a grid, with a row per positive and a column per negative, both sorted by
    score. Each cell is one pair, and all cells have equal area. The curve crosses a positive's row after
    passing exactly the negatives that outscore it. So the cells under the curve are the pairs that the
    positive wins, and the area is their share.
  key_points:
    - One cell of equal area for each pair
    - The curve is the border between won and lost pairs
  difficulty: 2
  asked: often
  section: mw-pairs
  follow_ups: [mw-why-half, mw-derive-ranks, mw-integral-card]

- id: mw-derive-ranks
  question: Get from the area under the curve to a formula in ranks.
  answer: >-
    Each of the $e$ positives adds a horizontal strip of height $1/e$ and width $1 - f_i/e'$, where $f_i$
    counts the negatives above it. So AUC is one minus the sum of the $f_i$ over $ee'$. The $i$-th positive
    at rank $r_i$ has $r_i - i$ negatives above it. So that sum is the rank sum minus $e(e+1)/2$.
  key_points:
    - One horizontal strip for each positive
    - $f_i = r_i - i$
    - The ranks here run from the top
  difficulty: 2
  asked: often
  section: mw-strips-to-ranks
  follow_ups: [mw-why-subtract, mw-two-formulas]

- id: mw-why-subtract
  question: In the rank formula for AUC, why do you subtract $e(e+1)/2$?
  answer: >-
    A positive's rank from the bottom counts every sample below it, and itself. I want only the negatives
    below it. The positives count each other and themselves $1 + 2 + \dots + e$ times in all, however the
    negatives fall. Subtract that, and what is left is the number of positive–negative pairs won.
  key_points:
    - It removes the positives' comparisons among themselves
    - It is the smallest possible rank sum
  difficulty: 2
  asked: rarely
  section: mw-ranks
  follow_ups: [mw-code-it]

- id: mw-two-formulas
  question: One book's rank formula for AUC starts with "one minus", and another's does not. Which is right?
  answer: >-
    Both. With ranks from the top, the rank sum minus $e(e+1)/2$ counts the pairs that the positives lose,
    so you take one minus its share. With ranks from the bottom, it counts the pairs they win. The two
    counts add up to $ee'$, the number of pairs. Mix the conventions and you get one minus the AUC.
  key_points:
    - They rank in opposite directions
    - Wins and losses add up to $ee'$
  difficulty: 2
  asked: rarely
  section: mw-flip-ranks
  follow_ups: [mw-relation-to-u]

- id: mw-why-half
  question: Why does a tied pair count one half?
  answer: >-
    Tied positives and negatives pass the threshold together, so the curve crosses their block of the pair
    grid diagonally, and half the block lies under it. It is also the only choice that gives a constant
    score an AUC of one half. In the rank formula, you get the same effect by giving tied samples the mean
    of their ranks.
  key_points:
    - The diagonal piece of the curve halves the block of tied pairs
    - Mid-ranks do the same
  difficulty: 2
  asked: sometimes
  section: mw-ties
  follow_ups: [mw-constant-model]

- id: mw-constant-model
  question: Your AUC code gives 1.0 for a model that outputs a constant. What is the bug?
  answer: >-
    It breaks ties by row order. If the negatives come first in the file, a plain sort gives the positives
    all the top ranks, and they seem to win every pair. Tied scores must share the mean of their ranks, so
    that each tied pair counts one half. Then a constant scores exactly 0.5.
  key_points:
    - Ties were broken by position
    - Use mid-ranks; the right answer is 0.5
  difficulty: 2
  asked: sometimes
  section: mw-myth-ties
  follow_ups: [mw-code-it]

- id: mw-code-it
  question: How would you compute AUC on ten million rows?
  answer: >-
    Not pair by pair, which is quadratic. Sort once, give tied scores their mean rank, add up the positives'
    ranks, subtract $e(e+1)/2$ and divide by the number of pairs. Or sort the negatives and binary-search
    each positive from the left and from the right, averaging the two counts. Both take $O(n \log n)$.
  key_points:
    - Sort, then use ranks or binary search
    - Ties count one half
  difficulty: 2
  asked: often
  section: mw-fast
  follow_ups: [mw-why-subtract]

- id: mw-relation-to-u
  question: How is AUC related to the Mann–Whitney U test?
  answer: >-
    $U$ counts the pairs in which the positive beats the negative, with ties as halves. AUC is $U$ divided
    by the number of pairs. So they are one statistic on two scales. AUC reports it as the size of the
    effect. The test asks how often shuffled labels would put $U$ that far from half the pairs.
  key_points:
    - $\mathrm{AUC} = U/(ee')$
    - An effect size, against a significance test
  difficulty: 1
  asked: sometimes
  section: mw-ranks
  follow_ups: [mw-is-it-luck, mw-not-means]

- id: mw-is-it-luck
  question: You get an AUC of 0.8 on nine samples. Do you believe it?
  answer: >-
    Not yet. With four positives and five negatives there are only 126 ways to assign the labels, and 24
    of them land at least that far from one half. So a useless score does this about one time in five. That
    is the exact Mann–Whitney test. On larger samples I would use its normal approximation.
  key_points:
    - Under the null, every labelling is equally likely
    - The two-sided p-value is about 0.19
  difficulty: 2
  asked: rarely
  section: mw-test
  follow_ups: [mw-null-variance]

- id: mw-null-variance
  question: What are the mean and variance of $U$ for a useless score, and where do they come from?
  answer: >-
    The mean is $ee'/2$, since each pair is a fair match. Without ties the variance is $ee'(n+1)/12$. Up to
    a constant, $U$ is a sum of $e$ ranks drawn without replacement. One rank has variance $(n^2-1)/12$, and
    two are negatively correlated, because the sum of all ranks is fixed. Ties make the variance smaller.
  key_points:
    - Mean $ee'/2$, variance $ee'(n+1)/12$
    - Ranks drawn without replacement
    - Ties reduce the variance
  difficulty: 3
  asked: rarely
  section: mw-u-variance
  follow_ups: [mw-not-means]

- id: mw-not-means
  question: Mann–Whitney gives a tiny p-value. Does one group have the higher mean?
  answer: >-
    Not necessarily. The test sees only order, and responds when one group tends to beat the other. Take
    3, 3, 3, −5 against 1, 1, 1, 1. The means are equal, yet the first group wins three pairs in four, and
    with enough such data the p-value is tiny. If I care about the mean, I should test the mean.
  key_points:
    - It is about who wins pairs
    - Equal means can come with an AUC far from 0.5
  difficulty: 2
  asked: rarely
  section: mw-myth-means
  follow_ups: [mw-transform]

- id: mw-transform
  question: You divide every predicted probability by ten. What happens to AUC, and what does that tell you?
  answer: >-
    Nothing happens. Any strictly increasing function keeps the winner of every pair, and AUC only counts
    winners. So logits and probabilities give the same AUC. It also means that AUC cannot detect bad
    calibration: these probabilities are now ten times too small. Only a transform that reorders or merges
    scores, such as rounding, can change it.
  key_points:
    - AUC depends only on the order
    - So it is blind to calibration
  difficulty: 1
  asked: often
  section: mw-monotone
  follow_ups: [mw-train-on-auc]

- id: mw-integral-card
  question: For continuous scores, show that the integral under the ROC curve is $P(s^+ > s^-)$.
  answer: >-
    Write the area as the integral of TPR with respect to FPR, and change the variable to the threshold
    $t$. TPR is the chance that a positive exceeds $t$. The change in FPR is minus the negatives' density at
    $t$, and the sign swaps the limits. So we average the chance of beating $t$ over where a negative
    falls, which is the chance that the positive wins.
  key_points:
    - Change the variable to the threshold
    - The slope of FPR is minus the negatives' density
    - The two scores are drawn independently
  difficulty: 3
  asked: rarely
  section: mw-integral-proof
  follow_ups: [mw-gini-card]

- id: mw-gini-card
  question: The risk team reports a Gini of 0.6. What is the AUC, and why?
  answer: >-
    It is 0.8. Their Gini is the share of pairs won minus the share lost. The shares won, tied and lost add
    up to one, so this is twice the AUC minus one. It puts chance at zero and a perfect ranking at one.
    It is unrelated to the Gini impurity of decision trees.
  key_points:
    - $\text{Gini} = 2\,\mathrm{AUC} - 1$
    - Pairs won minus pairs lost
  difficulty: 1
  asked: rarely
  section: mw-gini
  follow_ups: [mw-meaning]

- id: mw-train-on-auc
  question: If AUC is the metric, why not use it as the loss?
  answer: >-
    It is a sum of step functions of score differences, so its gradient is zero almost everywhere. Replace
    the step with a smooth upper bound, such as the logistic loss of the positive's score minus the
    negative's. Lowering that lowers a ceiling on one minus AUC. There are quadratically many pairs, so
    sample them.
  key_points:
    - Piecewise constant, so no gradient
    - Use a pairwise surrogate on score differences
  difficulty: 3
  asked: sometimes
  section: mw-pairwise-loss
  follow_ups: [mw-why-probability]
