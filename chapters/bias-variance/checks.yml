- id: bv-add-up
  section: bv-decomposition
  asked: often
  question: At one input, the truth is 5. Over training sets, a model's prediction has mean 8 and standard deviation
    2. The noise in a new label has variance 1. What is the expected squared error?
  right:
    number: (8 - 5) ** 2 + 2**2 + 1
    why: Squared bias, plus variance, plus noise.
  wrong:
  - number: (8 - 5) + 2**2 + 1
    why: The bias is squared.
  - number: (8 - 5) ** 2 + 2**2
    why: That is the error against the truth. A new label brings its own noise.
  - number: (8 - 5) ** 2 + 2 + 1
    why: 2 is the standard deviation. The variance is its square.

- id: bv-bagged-variance
  section: bv-ensembles
  asked: often
  question: You average 10 models. Each has variance 1, and any two have correlation 0.5. What is the variance of
    the average?
  right:
    number: 0.5 + (1 - 0.5) / 10
    why: The shared half stays. Only the other half is divided by 10.
  wrong:
  - number: 1 / 10
    why: That holds for uncorrelated models. Averaging cannot remove the error that they share.
  - number: '0.5'
    why: That is the floor, for infinitely many models. Ten still leave a tenth of the rest.
  - number: 0.5 + 1 / 10
    why: Only the part that is not shared, $1 - 0.5$, is divided by 10.

- id: bv-read-the-curves
  section: bv-learning-curves
  asked: often
  question: Training and validation error are close, have levelled off, and are both far above the error that noise alone would cause. What is
    most likely to help?
  right:
    text: A more flexible model
    why: A small gap means little variance. What is left is bias.
  wrong:
  - text: More rows of the same data
    why: More rows close the gap between the curves, and it is already closed.
  - text: Stronger regularisation
    why: That trades variance for bias, and bias is the trouble.
  - text: Bagging the same model
    why: Averaging cuts variance, and leaves the bias about where it was.

- id: bv-variance-over-what
  section: bv-myth-iterations
  asked: sometimes
  question: In the bias–variance decomposition, the variance is the spread of what?
  right:
    text: The prediction at one input, over training sets
    why: Fix the input, draw the training set again, refit, and see how far the prediction moves.
  wrong:
  - text: The predictions of one fitted model, over inputs
    why: A perfect model varies over inputs too, because the truth does.
  - text: The training loss, over iterations
    why: That is the optimiser's noise. A model fitted in closed form has variance too.
  - text: The label at one input, over repeated measurements
    why: That is the noise, which no model can remove.
