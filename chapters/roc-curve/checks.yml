- id: roc-fpr-from-counts
  section: roc-threshold
  asked: often
  question: A classifier has 30 true positives, 10 false positives, 20 false negatives and 40 true negatives. What
    is its false positive rate?
  right:
    number: 10 / (10 + 40)
    why: It is the share of the 50 negatives that are flagged.
  wrong:
  - number: 10 / (10 + 30)
    why: 'That is the share of alarms that are false: 1 − precision. FPR divides by all the negatives.'
  - number: 10 / 100
    why: That divides by every sample. FPR divides by the negatives alone.
  - number: 20 / (20 + 30)
    why: That is the false *negative* rate.
  - number: 40 / (10 + 40)
    why: That is the specificity, which is 1 − FPR.

- id: roc-cost-threshold
  section: roc-probability-threshold
  asked: sometimes
  question: A miss costs 4 times as much as a false alarm. Above what calibrated probability should you flag a case?
  right:
    number: 1 / (1 + 4)
    why: Flag when the expected cost of a miss, $4p$, exceeds that of a false alarm, $1 - p$.
  wrong:
  - number: 4 / (1 + 4)
    why: The costs are swapped. Dear misses call for a *low* threshold.
  - number: 1 / 4
    why: That is the threshold on the odds, $p/(1-p)$. Turn it into a probability.
  - number: 1 / 2
    why: One half is right only when the two errors cost the same.

- id: roc-lower-threshold
  section: roc-sweep
  asked: often
  question: You lower a classifier's threshold. What is certain?
  right:
    text: Neither TPR nor FPR falls
    why: Whatever was flagged stays flagged, and the two denominators are fixed.
  wrong:
  - text: Precision falls or stays level
    why: It usually falls, but can rise if the newly flagged samples are positives.
  - text: TPR rises and FPR falls
    why: Flagging more cannot clear a false alarm.
  - text: The AUC rises
    why: AUC belongs to the whole curve. A threshold only picks a point on it.

- id: roc-auc-point-two
  section: roc-below-half
  asked: sometimes
  question: A model has an AUC of 0.2 on a large test set. What do you conclude?
  right:
    text: It ranks well, but backwards
    why: Negating the scores gives 0.8. Look for swapped labels, or the wrong column of probabilities.
  wrong:
  - text: It has learned nothing
    why: A score with no information gets one half.
  - text: Its threshold is too high
    why: AUC does not depend on a threshold.
  - text: The positives are too rare
    why: TPR and FPR are each taken within a class, so chance is one half at any class balance.
