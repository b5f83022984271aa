- id: bv-define-both
  question: What are the bias and the variance of a model?
  answer: >-
    Imagine retraining it on many fresh training sets, and looking at its predictions for one input.
    Bias is the average of those predictions minus the truth: the error they all share. Variance is how
    much they scatter around their own average. Both describe the way of learning, and not any one
    fitted model.
  key_points:
    - Both are taken across training sets
    - Bias is the average's miss, and variance the scatter
  difficulty: 1
  asked: often
  section: bv-example
  follow_ups: [bv-derive-split, bv-degree-up, bv-train-error-bias]

- id: bv-derive-split
  question: Derive the bias–variance decomposition.
  answer: >-
    Write the label as truth plus noise, and expand the squared error. The test noise has mean zero and
    is independent of the prediction, so its cross term vanishes, leaving its variance. Then add and
    subtract the average prediction, and expand again. That cross term vanishes too, since predictions
    average to their average. What remains is bias squared, variance and noise.
  key_points:
    - Split off the noise
    - Add and subtract the average prediction
    - Say why each cross term is zero
  difficulty: 2
  asked: often
  section: bv-three-parts
  follow_ups: [bv-cross-terms, bv-noise-floor]

- id: bv-cross-terms
  question: Does the decomposition hold for the training error? For accuracy?
  answer: >-
    Neither. One cross term vanishes only because the test label's noise is independent of the
    prediction. On a training sample the model has seen that noise and leaned towards it, so the term
    survives and makes the error look smaller. And the proof expands a square, so it is about squared
    error. Accuracy does not split into that sum.
  key_points:
    - The noise must be independent of the prediction
    - It is a fact about squared error
  difficulty: 3
  asked: rarely
  section: bv-decomposition
  follow_ups: [bv-train-error-bias]

- id: bv-noise-floor
  question: With unlimited data and a perfect model, does the test error reach zero?
  answer: >-
    Not if the labels are noisy. Unlimited data can remove the variance, and a rich enough model the
    bias, but the noise term stays. It is the part of the label that the inputs do not determine, so
    even the true function makes that error.
  key_points:
    - Noise is the floor
    - Even the true function pays it
  difficulty: 1
  asked: sometimes
  section: bv-decomposition
  follow_ups: [bv-measure-real]

- id: bv-degree-up
  question: What happens to bias and variance as a model gets more complex?
  answer: >-
    Usually bias falls and variance rises. A stiff model gives nearly the same fit on every training
    set, but that fit misses the truth. A flexible model is right on average, but each fit follows its
    own set's noise. So test error tends to fall and then rise, from underfitting to overfitting.
  key_points:
    - Bias falls and variance rises
    - Test error is usually U-shaped
  difficulty: 1
  asked: often
  section: bv-complexity
  follow_ups: [bv-useless-feature, bv-train-longer, bv-huge-networks]

- id: bv-useless-feature
  question: What does adding a useless feature to a linear regression cost?
  answer: >-
    It adds variance, and removes no bias. Averaged over the training inputs, the variance of least squares is
    $\sigma^2 p/n$, for $p$ parameters and $n$ samples. So each parameter costs $\sigma^2/n$ whether it
    helps or not, because it fits one more direction of the noise. Away from the training inputs, the
    cost can be higher.
  key_points:
    - The variance is $\sigma^2 p/n$
    - Every parameter fits some noise
  difficulty: 3
  asked: rarely
  section: bv-p-over-n
  follow_ups: [bv-more-data]

- id: bv-train-longer
  question: Why does early stopping act as regularisation?
  answer: >-
    Starting from zero weights, every run predicts the same thing: high bias and no variance. Gradient
    descent tends to learn the broad shape first, which all training sets share, so bias falls quickly. Later it
    fits fine detail, which is mostly each set's own noise, so variance grows. Stopping early accepts a
    little bias to avoid that variance.
  key_points:
    - Bias falls and variance rises with training time
    - Broad shape first, noise later
  difficulty: 2
  asked: sometimes
  section: bv-training-time
  follow_ups: [bv-jumpy-loss, bv-why-ridge]

- id: bv-jumpy-loss
  question: My predictions have stopped changing between epochs. So the variance is low?
  answer: >-
    No, that only says that this run has settled. Variance is how much the predictions would change with
    a different training set. A fully converged model can sit perfectly still on a fit to its own noise.
    To measure variance, train on several different sets and compare the predictions at the same step.
  key_points:
    - Variance is across training sets
    - A converged model can have high variance
  difficulty: 2
  asked: rarely
  section: bv-myth-iterations
  follow_ups: [bv-measure-real]

- id: bv-train-error-bias
  question: Is bias just the training error?
  answer: >-
    No. Bias compares the average prediction with the true function, while training error compares one
    fit with its own noisy labels. An unbiased model still has training error from the noise that it
    leaves alone. A lookup table has zero training error, and a huge bias on new inputs. Training error
    far above the noise is only a symptom of bias.
  key_points:
    - Truth against noisy labels
    - A counterexample in either direction
  difficulty: 2
  asked: sometimes
  section: bv-myth-training-error
  follow_ups: [bv-diagnose]

- id: bv-measure-real
  question: Can you measure bias and variance on a real data set?
  answer: >-
    Variance, roughly. I retrain on random subsets, and measure how the predictions scatter on held-out
    inputs. The subsets overlap, so that runs a little low. Bias I cannot get alone, because I do not
    know the true function. The error of the average prediction is bias squared and noise together.
  key_points:
    - Retrain on subsets for the variance
    - Bias and noise come out together
  difficulty: 3
  asked: rarely
  section: bv-real-data
  follow_ups: []

- id: bv-diagnose
  question: Your training error is 1% and your validation error is 15%. What do you do?
  answer: >-
    That gap suggests variance. First I would check that both sets come from the same distribution. Then
    I would try more data, a stronger penalty, early stopping or bagging. If both errors were high and
    close together, compared with the noise, I would suspect bias and try a richer model instead.
  key_points:
    - A gap suggests variance
    - Both high and close suggests bias
    - Match the remedy to the cause
  difficulty: 1
  asked: often
  section: bv-learning-curves
  follow_ups: [bv-more-data, bv-why-ridge, bv-bag-or-boost]

- id: bv-more-data
  question: How do you know whether collecting more data will help?
  answer: >-
    I plot training and validation error against the size of the training set. If there is still a gap,
    and the validation error is still falling, more data should help, because it shrinks variance. If
    the curves have met and flattened, what is left is bias and noise. More data cannot make a straight
    line bend.
  key_points:
    - Plot a learning curve
    - Data cures variance, not a model that is too stiff
  difficulty: 2
  asked: often
  section: bv-learning-curves
  follow_ups: []

- id: bv-why-ridge
  question: If the truth is linear, least squares is unbiased. Why would you ever prefer ridge?
  answer: >-
    Because I care about total error, and bias is only one part. A small penalty shrinks the weights.
    The variance falls in proportion to the penalty, while the squared bias grows only with its square,
    so with noisy labels some penalty always beats none. For one weight, the best is the noise variance
    over the squared true weight. In practice I tune it.
  key_points:
    - It trades a little bias for less variance
    - Some positive penalty always helps
  difficulty: 2
  asked: often
  section: bv-ridge
  follow_ups: [bv-choose-k]

- id: bv-choose-k
  question: In k-nearest neighbours, does a larger $k$ raise bias or variance?
  answer: >-
    Bias. The prediction is the mean of $k$ noisy labels, so with the inputs fixed its variance is
    $\sigma^2/k$, which falls as $k$ grows. But the extra neighbours are further away, where the truth
    is different, so the bias tends to grow. A small $k$ is the flexible model, and $k = n$ predicts one
    constant.
  key_points:
    - The variance is $\sigma^2/k$
    - Distant neighbours bring bias
  difficulty: 1
  asked: often
  section: bv-knn
  follow_ups: [bv-bag-or-boost]

- id: bv-bag-or-boost
  question: Why do random forests use deep trees, and boosting shallow ones?
  answer: >-
    They fix different parts of the error. Bagging averages copies of a model, which lowers variance and
    leaves their bias, so it wants members with low bias: deep trees. Boosting adds models that fit the
    remaining errors, which lowers bias and tends to add variance, so it wants stiff, stable members:
    shallow trees.
  key_points:
    - Bagging lowers variance
    - Boosting mainly lowers bias
  difficulty: 2
  asked: often
  section: bv-ensembles
  follow_ups: [bv-forest-features]

- id: bv-forest-features
  question: With infinitely many trees, does a forest's variance go to zero?
  answer: >-
    No. If each tree has variance $v$ and each pair has correlation $\rho$, the average of $m$ has
    variance $\rho v + (1-\rho)v/m$. More trees remove only the second term. The first stays, because
    they all learn from the same training set. That is why each split sees only some features: it lowers
    the correlation.
  key_points:
    - The floor is $\rho v$
    - Sampling features lowers the correlation
  difficulty: 3
  asked: sometimes
  section: bv-average-models
  follow_ups: []

- id: bv-huge-networks
  question: What is double descent, and does it contradict the decomposition?
  answer: >-
    Test error can peak where a model has just enough parameters to fit every label, and then fall
    again. At the peak, the only exact fit tends to have huge weights and huge variance. Beyond it there are many
    exact fits, and training picks a small one. The decomposition still holds, since it is an identity.
    What fails is the idea that more parameters always mean more variance.
  key_points:
    - The peak is where the model can only just fit
    - Training picks the smallest of many fits
    - The identity still holds
  difficulty: 3
  asked: sometimes
  section: bv-double-descent
  follow_ups: []
