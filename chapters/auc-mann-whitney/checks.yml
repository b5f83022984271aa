- id: mw-count-with-tie
  section: mw-ties
  asked: often
  question: The positives score 0.9 and 0.4. The negatives score 0.6, 0.4, 0.3 and 0.1. What is the AUC?
  right:
    number: (4 + 2 + 1 / 2) / 8
    why: Of the 8 pairs, the positives win 6 and tie 1, which counts one half.
  wrong:
  - number: (4 + 2) / 8
    why: You counted the tie as a loss. It is worth one half.
  - number: (4 + 3) / 8
    why: You counted the tie as a win. It is worth one half.
  - number: (1 + 1 / 2) / 8
    why: That is 1 − AUC. It counts the pairs that the *negatives* win.

- id: mw-from-rank-sum
  section: mw-ranks
  asked: often
  question: Among 8 samples ranked from the lowest score, the 3 positives have ranks 4, 6 and 8. What is the AUC?
  right:
    number: (4 + 6 + 8 - 3 * 4 / 2) / (3 * 5)
    why: Take $1 + 2 + 3$ off the rank sum, and divide by the 15 pairs.
  wrong:
  - number: (4 + 6 + 8 - 3 * 2 / 2) / (3 * 5)
    why: 'Ranks start at 1, so each positive also counts itself: subtract $1 + 2 + 3$.'
  - number: (4 + 6 + 8 - 3 * 4 / 2) / (3 * 8)
    why: Divide by positives times *negatives*, not times all the samples.
  - number: 1 - (4 + 6 + 8 - 3 * 4 / 2) / (3 * 5)
    why: That is 1 − AUC. Rank 1 is the *lowest* score here, so high ranks are good.

- id: mw-eighty-percent
  section: mw-pairs
  asked: often
  question: A model has an AUC of 0.8, with no tied scores. What happens 80% of the time?
  right:
    text: A random positive outscores a random negative
    why: AUC is the share of positive–negative pairs that are in the right order.
  wrong:
  - text: A random sample is classified correctly
    why: That is accuracy, which needs a threshold and depends on the class balance.
  - text: A random positive scores above the best threshold
    why: 'That is TPR at one threshold: a single point of the curve.'
  - text: A random flagged sample turns out to be positive
    why: That is precision, which depends on how rare the positives are.

- id: mw-which-transform
  section: mw-monotone
  asked: often
  question: A model outputs probabilities strictly between 0 and 1. Which change can alter its AUC?
  right:
    text: Rounding them to tenths
    why: Rounding merges scores, so pairs that were won or lost become ties.
  wrong:
  - text: Taking their logarithms
    why: The logarithm is strictly increasing, so every pair keeps its winner.
  - text: Dividing them by 10
    why: That ruins their calibration, but AUC sees only their order.
  - text: Squaring them
    why: On positive numbers, squaring is strictly increasing.
