- id: aucp-q-why-gauc
  question: Why do recommender teams report GAUC as well as AUC?
  answer: >-
    The product ranks items for one user at a time, but almost all the pairs in a pooled AUC come from
    two different users. A model can win those just by learning who clicks a lot. GAUC computes an AUC
    within each user and averages them, usually weighted by impressions, so it rewards only the order
    that a user actually sees.
  key_points:
    - Pooled AUC mostly compares different users
    - GAUC is a weighted mean of per-user AUCs
  difficulty: 1
  asked: often
  section: aucp-gauc
  follow_ups: [aucp-q-one-class, aucp-q-user-feature, aucp-q-gauc-query]

- id: aucp-q-one-class
  question: In GAUC, what do you do with a user who never clicked?
  answer: >-
    Leave that user out of both the numerator and the denominator. With one class there are no pairs, so
    the AUC is undefined. Filling in one half would drag the result towards chance by an amount that
    depends on how many such users there are. I would report how many were dropped, because GAUC says
    nothing about them.
  key_points:
    - No pairs, so no AUC
    - Drop the weight too
    - Report the coverage
  difficulty: 1
  asked: sometimes
  section: aucp-gauc
  follow_ups: [aucp-q-gauc-query]

- id: aucp-q-user-feature
  question: A new feature adds the same amount to all of a user's scores. What happens to AUC and GAUC?
  answer: >-
    GAUC cannot move, because no user's own order changes. Pooled AUC can move a lot: if the feature
    says who clicks often, it wins many pairs across users. Every user still sees the same list, so a
    product that only ranks gains nothing.
  key_points:
    - Order within a user is unchanged
    - Pooled AUC can rise with no online gain
  difficulty: 2
  asked: sometimes
  section: aucp-click-log
  follow_ups: [aucp-q-offline-online]

- id: aucp-q-offline-online
  question: Offline AUC and GAUC both rose, but the A/B test is flat. What do you check?
  answer: >-
    First noise, on both sides. Then leakage, with a split by time, and skew between training and
    serving features. Then the log's biases: it holds only what the old model showed, and position
    drives clicks. Last, the metric itself: the gain may be far down the list, calibration may be worse,
    or clicks may not be what the product needs.
  key_points:
    - Noise, leakage and serving skew
    - Exposure and position bias
    - The metric is not the objective
  difficulty: 2
  asked: often
  section: aucp-online
  follow_ups: [aucp-q-position-feature, aucp-q-real-gain]

- id: aucp-q-position-feature
  question: Adding the display position as a feature raises offline AUC. Is that a win?
  answer: >-
    Not by itself. Top slots get clicks whatever is in them, so position predicts the logged label. But
    at serving time the position is what we are choosing, so it is not known. I would evaluate with
    position held fixed for all items, and see whether any gain is left.
  key_points:
    - Position predicts clicks but is unknown when ranking
    - Evaluate with it held fixed
  difficulty: 2
  asked: sometimes
  section: aucp-online
  follow_ups: []

- id: aucp-q-sampling-auc
  question: You keep 10% of the negatives in the test set. What happens to AUC?
  answer: >-
    For a fixed model, its expectation is unchanged, and it gets noisier. AUC is the mean, over
    negatives, of the share of positives that beat each one, and a random sample's mean is unbiased.
    That needs every negative to have the same chance of being kept. Precision and average precision do
    change: they go up.
  key_points:
    - Same expectation, more variance
    - The sampling must be uniform
  difficulty: 2
  asked: often
  section: aucp-sampled-auc
  follow_ups: [aucp-q-sampling-fix, aucp-q-hard-sample]

- id: aucp-q-sampling-fix
  question: You trained on all positives and a share $w$ of the negatives. How do you recover real probabilities?
  answer: >-
    Down-sampling divides the odds of a click by $w$, so I multiply the model's odds by $w$. That is
    adding $\ln w$ to the logit, or $p = wq/(wq + 1 - q)$. With one negative in ten kept, a prediction
    of one half becomes one in eleven. The map is increasing, so AUC does not change.
  key_points:
    - The odds are off by a factor of $1/w$
    - Add $\ln w$ to the logit
    - The ranking is unchanged
  difficulty: 2
  asked: sometimes
  section: aucp-correction
  follow_ups: [aucp-q-good-probabilities]

- id: aucp-q-hard-sample
  question: Your evaluation set over-samples hard negatives. Can you trust its AUC?
  answer: >-
    Not as the AUC of the whole population. Hard negatives beat more positives, so the number is too
    low. If I know each negative's chance of being kept, I weight it by one over that chance, which
    restores the population's mix.
  key_points:
    - Non-uniform sampling biases AUC
    - Weight by the inverse of the chance
  difficulty: 3
  asked: rarely
  section: aucp-hard-negatives
  follow_ups: []

- id: aucp-q-good-probabilities
  question: A model has an AUC of 0.9. Can I use its outputs to price ads?
  answer: >-
    Not on that evidence. AUC sees only the order. Divide every prediction by a hundred and the AUC is
    the same, while every bid is a hundred times too low. I would check log loss, compare predicted with
    actual clicks overall and in bands of scores, and recalibrate if they differ.
  key_points:
    - AUC ignores any strictly increasing transform
    - Check calibration and log loss
  difficulty: 1
  asked: often
  section: aucp-myth-calibrated
  follow_ups: [aucp-q-sampling-fix]

- id: aucp-q-roc-or-pr
  question: Positives are one in a thousand. Do you report ROC or precision–recall?
  answer: >-
    Both, but precision–recall shows what the alarms will be like. ROC uses rates within each class, so
    it ignores imbalance. A false positive rate of 1% looks tiny, yet here it means about ten false
    alarms for each positive, even with perfect recall. I would quote precision at the recall we need,
    with the share of positives.
  key_points:
    - ROC ignores the class sizes
    - A small FPR can still swamp the positives
  difficulty: 1
  asked: often
  section: aucp-imbalance
  follow_ups: [aucp-q-ap-fell, aucp-q-sampling-auc]

- id: aucp-q-ap-fell
  question: Average precision halved since last month, but AUC is the same. What happened?
  answer: >-
    Most likely positives became rarer. AUC depends only on each class's score distribution, while
    precision also depends on the share of positives. Even a random score has an average precision near
    that share. I would reweight to last month's share and compare again. If a gap remains, the top of
    the ranking has got worse.
  key_points:
    - AP depends on the share of positives
    - Compare at the same share
  difficulty: 2
  asked: rarely
  section: aucp-imbalance
  follow_ups: []

- id: aucp-q-error-bar
  question: How do you put a confidence interval on an AUC?
  answer: >-
    With DeLong's method. For each positive, take the share of negatives that it beats, and for each
    negative, the share of positives that beat it. The variance of AUC is about the variance of the
    first set over the number of positives, plus that of the second over the number of negatives. Go
    1.96 standard errors each way. It assumes independent rows.
  key_points:
    - Placements of both classes
    - Add the variances of the two means
  difficulty: 2
  asked: sometimes
  section: aucp-delong
  follow_ups: [aucp-q-few-positives, aucp-q-real-gain]

- id: aucp-q-few-positives
  question: You have 50 positives and ten million negatives. That is half a billion pairs. Is the AUC precise?
  answer: >-
    No. Pairs that share a positive are correlated, so they are not half a billion observations. The
    variance has one term over the number of positives and one over the number of negatives. The second
    has vanished here, and the first is that of a mean of 50 values. Only more positives will help.
  key_points:
    - Pairs are not independent
    - The rare class sets the noise
  difficulty: 3
  asked: rarely
  section: aucp-auc-variance
  follow_ups: []

- id: aucp-q-real-gain
  question: Two models' AUC intervals overlap. Is the difference insignificant?
  answer: >-
    That does not follow. On the same test rows the two AUCs are usually strongly correlated, so their
    difference is far less noisy than either one. I would use DeLong's paired test, which subtracts the
    placements sample by sample. If rows cluster by user, I would resample whole users instead.
  key_points:
    - The same rows give correlated errors
    - Test the paired difference
    - Resample users when rows cluster
  difficulty: 2
  asked: rarely
  section: aucp-delong
  follow_ups: [aucp-q-few-positives]

- id: aucp-q-auc-query
  question: How would you compute AUC in SQL, with ties?
  answer: >-
    Group by score, counting positives and negatives, so each tie is one row. Take a running sum of the
    negatives in order of score. Each positive wins that running sum, less half the negatives at its own
    score. Add those up, and divide by total positives times total negatives. There is no self-join,
    just one sort.
  key_points:
    - Group by score
    - A running sum of negatives
    - Ties count half
  difficulty: 2
  asked: often
  section: aucp-from-counts
  follow_ups: [aucp-q-sql-traps, aucp-q-gauc-query, aucp-q-billions]

- id: aucp-q-gauc-query
  question: How do you turn the AUC query into GAUC?
  answer: >-
    Group by user and score, and partition the running sum by user. Then aggregate each user's pairs
    won, pairs and rows, keeping only users with both classes. Finally take the mean of pairs won over
    pairs, weighted by rows. The partition also lets the work spread across machines.
  key_points:
    - Partition the window by user
    - Filter out one-class users before dividing
  difficulty: 2
  asked: sometimes
  section: aucp-sql
  follow_ups: [aucp-q-sql-traps]

- id: aucp-q-sql-traps
  question: Your SQL AUC disagrees with Python's. Where do you look?
  answer: >-
    Ties first: row numbers break them arbitrarily, and plain ranks give them all the lowest rank. Then
    types: integer division drops the halves, decimals round, and positives times negatives can
    overflow, so I cast to double before multiplying. Then NULLs in the table, and groups with only one
    class.
  key_points:
    - Ties
    - Integer division, decimals and overflow
    - Groups with one class
  difficulty: 3
  asked: rarely
  section: aucp-sql
  follow_ups: []

- id: aucp-q-billions
  question: How do you compute AUC over billions of rows on many machines?
  answer: >-
    Fix the same bin edges everywhere. Each machine counts positives and negatives in each bin, and the
    histograms merge by addition. A running sum over the bins gives AUC, with pairs in one bin counted
    as ties. It takes one pass, and the memory depends only on the number of bins.
  key_points:
    - Shared edges, two histograms
    - Merge by adding, then one running sum
  difficulty: 2
  asked: sometimes
  section: aucp-histograms
  follow_ups: [aucp-q-bin-error, aucp-q-average-shards]

- id: aucp-q-bin-error
  question: How wrong can a histogram AUC be?
  answer: >-
    Only pairs that share a bin can be miscounted, each by at most one half. So the error is at most
    half the share of pairs that share a bin, which the histograms themselves tell you. With $B$ bins
    holding equal shares of the negatives, that is $1/(2B)$. Equal widths do badly when scores crowd
    near zero.
  key_points:
    - Half the share of same-bin pairs
    - Put the edges at quantiles
  difficulty: 3
  asked: rarely
  section: aucp-bin-bound
  follow_ups: []

- id: aucp-q-average-shards
  question: Can you compute AUC on each shard and average?
  answer: >-
    Not in general. That counts only pairs within a shard, and most pairs cross shards. Two shards can
    each be perfect while one's negatives outscore the other's positives. It is a fair estimate if rows
    were dealt at random, but real shards follow days or users. I would merge histograms instead.
  key_points:
    - Pairs across shards are lost
    - Merge counts, not AUCs
  difficulty: 1
  asked: sometimes
  section: aucp-myth-shards
  follow_ups: [aucp-q-billions]

- id: aucp-q-many-classes
  question: How do you extend AUC to ten classes?
  answer: >-
    Reduce it to two-class problems and average. One against the rest gives ten AUCs, averaged equally
    or by class size, and each depends on the mix of the other classes. One against one averages over
    all ordered pairs of classes, and does not depend on class sizes. I would say which I used, and look
    at the worst class too.
  key_points:
    - One against the rest, or one against one
    - Only the second ignores class sizes
  difficulty: 2
  asked: sometimes
  section: aucp-multi-class
  follow_ups: []

- id: aucp-q-perfect-auc
  question: Your click model has a test AUC of 1. What do you do?
  answer: >-
    I suspect leakage, because clicks are partly luck and even the true rates cannot rank them
    perfectly. I would compute each feature's AUC alone, and ask whether the best ones were known at
    prediction time. The usual culprits are a feature recorded after the click, a target encoding that
    includes the row's own label, and rows shared by training and test. Then I would split by time
    and measure again.
  key_points:
    - Suspect leakage first
    - Check each feature alone, and when it was known
    - Split by time, with no shared rows
  difficulty: 1
  asked: often
  section: aucp-perfect
  follow_ups: []
