- id: aucp-gauc-three-users
  section: aucp-gauc
  asked: often
  question: One user has 10 impressions and an AUC of 0.9. Another has 30 and an AUC of 0.5. A third has 60 and
    never clicks. What is their group AUC (GAUC), weighted by impressions?
  right:
    number: (10 * 0.9 + 30 * 0.5) / (10 + 30)
    why: The third user has no pairs, and so no AUC. Leave out that user, weight and all.
  wrong:
  - number: (0.9 + 0.5) / 2
    why: That weights the users equally, not by impressions.
  - number: (10 * 0.9 + 30 * 0.5) / 100
    why: The third user's impressions must leave the denominator too.
  - number: (10 * 0.9 + 30 * 0.5 + 60 * 0.5) / 100
    why: A user with one class has no AUC. Filling in one half drags the mean towards chance.

- id: aucp-undo-sampling
  section: aucp-sampling
  asked: often
  question: You keep every positive and one negative in four. A model that is calibrated on that sample says 0.5.
    What is the true probability?
  right:
    number: 1 / (1 + 4)
    why: Sampling multiplied the odds by 4. Odds of 1 to 1 were really 1 to 4.
  wrong:
  - number: 0.5 / 4
    why: Divide the *odds* by 4, not the probability.
  - number: 4 / (1 + 4)
    why: That corrects the wrong way. Dropping negatives made positives look commoner than they are.
  - number: '0.5'
    why: The ranking survives sampling, but the probabilities do not.

- id: aucp-more-negatives
  section: aucp-imbalance
  asked: often
  question: You replace each negative in a test set with ten copies. What happens to the AUC and the average precision of
    an imperfect model?
  right:
    text: AUC stays, and average precision falls
    why: FPR is a share of the negatives, so it doesn't move. Precision counts each false alarm ten times.
  wrong:
  - text: AUC falls, and average precision stays
    why: It is precision that mixes the two classes. TPR and FPR each stay within one.
  - text: Both stay, since the ranking is the same
    why: Average precision depends on the class balance as well as the ranking.
  - text: AUC rises, and average precision falls
    why: There are ten times as many won pairs, but also ten times as many pairs.

- id: aucp-pooled-up-online-flat
  section: aucp-gauc
  asked: often
  question: A feed ranker's AUC over all impressions rises, yet no user's list changes its order. What can explain
    it?
  right:
    text: It now gives higher scores to the users who click often
    why: Most pairs join two different users. Ordering those better raises AUC and helps nobody's list.
  wrong:
  - text: All of its scores went through a sigmoid
    why: One increasing function applied to every score leaves AUC as it was.
  - text: Its threshold for showing an item was tuned
    why: AUC does not depend on a threshold.
  - text: It now ranks each user's own clicked items higher
    why: That would change the order of their lists, and raise GAUC.
