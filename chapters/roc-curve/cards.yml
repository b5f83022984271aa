- id: roc-what-is-it
  question: Walk me through how you would draw an ROC curve from labels and scores.
  answer: >-
    Sort by score, highest first, and start at the origin with nobody flagged. Lower the threshold one
    score at a time. A positive moves the point up by one over the number of positives, and a negative
    moves it right by one over the number of negatives. Tied scores move together, in one straight
    piece. You end at $(1, 1)$, with everyone flagged.
  key_points:
    - Sort once, then sweep the threshold
    - A positive steps up and a negative steps right
    - Ties move together
  difficulty: 1
  asked: often
  section: roc-sweep
  follow_ups: [roc-why-diagonal, roc-tied-scores, roc-area-by-hand]

- id: roc-why-not-accuracy
  question: Your fraud model is 99% accurate. Why am I not impressed?
  answer: >-
    If 1% of transactions are fraud, a model that approves everything is also 99% accurate and catches
    nothing. Accuracy mixes the two classes in proportion to their sizes, and judges just one threshold.
    I would report the share of fraud caught and the share of good transactions blocked, separately, and
    look at both across thresholds.
  key_points:
    - Compare with always predicting the majority
    - Accuracy depends on the class balance and on one threshold
  difficulty: 1
  asked: often
  section: roc-threshold
  follow_ups: [roc-why-these-rates, roc-fpr-vs-false-alarms]

- id: roc-why-these-rates
  question: Why does the ROC curve not change when you duplicate every negative?
  answer: >-
    Each axis stays inside one class. TPR is true positives over all positives, so it never looks at the
    negatives. FPR is false positives over all negatives, and duplicating doubles both. So every point
    stays where it was. Precision and accuracy do change, because they mix the classes.
  key_points:
    - TPR uses only positives, FPR only negatives
    - Numerator and denominator double together
  difficulty: 1
  asked: often
  section: roc-threshold
  follow_ups: [roc-precision-imbalance]

- id: roc-why-diagonal
  question: Why is a random scorer's ROC curve the diagonal?
  answer: >-
    A random score does not depend on the label, so any threshold flags the same share of both classes,
    on average. That makes TPR equal to FPR at every threshold, which is the diagonal, with area one
    half. It holds whatever the class balance. On a finite sample the curve wanders around that line.
  key_points:
    - The same share of each class passes any threshold
    - True for any class balance, in expectation
  difficulty: 1
  asked: sometimes
  section: roc-area
  follow_ups: [roc-under-half]

- id: roc-tied-scores
  question: What does the curve do when a positive and a negative have the same score?
  answer: >-
    No threshold can part them, so they are flagged together and the point moves up and right at once.
    We draw one diagonal piece, and the area under it gives that pair half credit. Stepping through
    them one at a time would make the curve depend on the order of the rows.
  key_points:
    - One corner for each distinct score
    - A diagonal piece, worth half
  difficulty: 2
  asked: sometimes
  section: roc-sweep
  follow_ups: [mw-why-half]

- id: roc-area-by-hand
  question: In falling order of score, the labels are 1, 1, 0, 1, 0, 0, 1, 0, 0. What is the AUC?
  answer: >-
    There are four positives and five negatives. Each negative is a vertical strip of width one fifth,
    whose height is the share of positives above it. Those counts are 2, 3, 3, 4 and 4, which add up to 16.
    Divide by four times five, and AUC is 0.8.
  key_points:
    - Count the positives above each negative
    - Divide by the number of pairs, 20
  difficulty: 1
  asked: often
  section: roc-trapezoids
  follow_ups: [roc-which-strips, mw-meaning]

- id: roc-which-strips
  question: As you sweep the threshold, does the area grow when TPR rises or when FPR rises?
  answer: >-
    Either, depending on how you cut it. With vertical strips, each negative adds its step in FPR times
    the current TPR, and a positive adds nothing. With horizontal strips, each positive adds its step in
    TPR times one minus the current FPR. It is the same region, so the totals agree.
  key_points:
    - Vertical strips belong to negatives, horizontal strips to positives
    - The total is the same
  difficulty: 2
  asked: rarely
  section: roc-myth-strips
  follow_ups: [mw-derive-ranks]

- id: roc-raise-threshold
  question: You raise the decision threshold. What happens to TPR, FPR and AUC?
  answer: >-
    Fewer samples are flagged, so TPR and FPR each fall or stay the same. The operating point slides down
    the curve towards the origin. AUC does not change, because it belongs to the whole curve, and the
    threshold only picks a point on it.
  key_points:
    - Neither rate can rise
    - AUC has no threshold in it
  difficulty: 1
  asked: often
  section: roc-explore
  follow_ups: [roc-pick-threshold]

- id: roc-pick-threshold
  question: How do you use the ROC curve to pick a threshold?
  answer: >-
    Price the mistakes: $a$ for a miss and $b$ for a false alarm. Points of equal total cost lie on a line
    of slope $be'/(ae)$, where $e$ and $e'$ count the positives and negatives. Lower that line from the top
    left corner until it touches the curve, and take the threshold of that point. Do it on validation data.
  key_points:
    - It needs the costs and the class balance
    - The point where the line of equal cost touches the curve
    - Not on the test set
  difficulty: 2
  asked: often
  section: roc-costs
  follow_ups: [roc-when-half]

- id: roc-when-half
  question: When is 0.5 the right threshold?
  answer: >-
    When the score is a calibrated probability and both mistakes cost the same. If a miss costs $a$ and a
    false alarm $b$, clearing a sample costs $ap$ on average and flagging it costs $b(1-p)$. So flag when
    $p$ is at least $b/(a+b)$. If a miss is nine times worse, the threshold is 0.1.
  key_points:
    - Calibrated probabilities and equal costs
    - In general, $b/(a+b)$, from comparing expected costs
  difficulty: 2
  asked: sometimes
  section: roc-costs
  follow_ups: [mw-transform]

- id: roc-under-half
  question: A colleague's model has an AUC of 0.2. What do you tell them?
  answer: >-
    The model has signal, but ranks backwards. Negating the scores reverses the order and gives 0.8. I
    would look for the bug before flipping anything: swapped labels, or the probability of the wrong
    class. If the AUC were only a little under one half, on a small test set, I would suspect noise.
  key_points:
    - Negating the scores gives $1 - \mathrm{AUC}$
    - Look for swapped labels or the wrong column
  difficulty: 1
  asked: sometimes
  section: roc-below-half
  follow_ups: [mw-is-it-luck]

- id: roc-fpr-vs-false-alarms
  question: A test has a false positive rate of 1%. Are 99% of its alarms real?
  answer: >-
    No. FPR is the share of negatives that raise an alarm, not the share of alarms that are false. With
    10 ill people and 10,000 well, a 1% FPR makes 100 false alarms against at most 10 real ones. So over
    90% of the alarms are false. The share of real alarms is precision, and it depends on the base rate.
  key_points:
    - FPR divides by the negatives, precision by the alarms
    - The base rate decides
  difficulty: 1
  asked: sometimes
  section: roc-myth-fpr
  follow_ups: [roc-precision-imbalance]

- id: roc-precision-imbalance
  question: The ROC curve is unchanged in production, yet precision has collapsed. How?
  answer: >-
    Positives became rarer. Precision is TPR divided by TPR plus FPR times the ratio of negatives to
    positives. The two rates are computed inside their classes, so they stay put. But the ratio multiplies
    FPR, so the same rate now produces far more false alarms for each real one.
  key_points:
    - Precision is $\mathrm{TPR}/(\mathrm{TPR} + (e'/e)\,\mathrm{FPR})$
    - The class ratio changed, not the model
  difficulty: 2
  asked: often
  section: roc-precision-rates
  follow_ups: [roc-why-harmonic]

- id: roc-why-harmonic
  question: Why is F1 a harmonic mean, and what does it leave out?
  answer: >-
    A harmonic mean stays near the smaller number. Flagging everyone gives recall 1, so an ordinary mean
    would be at least one half, while F1 stays near zero if positives are rare. In counts, F1 is twice TP
    over twice TP plus FP plus FN. It leaves out the true negatives, and it judges one threshold.
  key_points:
    - Both precision and recall have to be good
    - True negatives do not appear
    - It depends on the threshold
  difficulty: 2
  asked: often
  section: roc-f1
  follow_ups: [roc-equal-auc]

- id: roc-equal-auc
  question: Two models have the same AUC. How could one still be much better for us?
  answer: >-
    Their curves can cross. AUC averages TPR over every false positive rate, but we run at one. A model
    that is strong at low FPR suits a short review queue. One that reaches full recall sooner suits
    screening. I would compare TPR at the FPR that we can afford.
  key_points:
    - Curves can cross
    - Compare at the operating point
  difficulty: 2
  asked: sometimes
  section: roc-crossing
  follow_ups: [roc-pick-threshold]

- id: roc-complexity
  question: What does it cost to compute an ROC curve, and how do you avoid the quadratic way?
  answer: >-
    Recounting the confusion matrix at each of $n$ thresholds is quadratic. Instead sort once, by falling
    score. Running sums of the positives and the negatives are then TP and FP at every threshold. Keep
    only the last entry of each run of tied scores. The sort dominates, at $O(n \log n)$.
  key_points:
    - One sort and two running sums
    - One point for each distinct score
  difficulty: 2
  asked: sometimes
  section: roc-code
  follow_ups: [mw-code-it]
