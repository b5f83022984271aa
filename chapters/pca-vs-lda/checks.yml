- id: versus-ratio-from-total
  section: versus-total
  asked: rarely
  question: Along one direction, the total scatter is 10 and the within-class scatter is 2. What is the ratio of
    between-class to within-class scatter?
  right:
    number: (10 - 2) / 2
    why: $S_t = S_w + S_b$, so the between-class scatter is 8.
  wrong:
  - number: 10 / 2
    why: That is total over within, which is always larger by 1.
  - number: (10 - 2) / 10
    why: That is between over total. It picks the same direction, on another scale.
  - number: 2 / (10 - 2)
    why: That is upside down.

- id: versus-fisherfaces-size
  section: versus-fisherfaces
  asked: rarely
  question: You have 100 images of 10 people, each of 4,096 pixels. At most how many principal components can you
    keep, if LDA's within-class scatter $S_w$ is to be invertible afterwards?
  right:
    number: 100 - 10
    why: Each class is centred on its own mean, so $S_w$ has rank $n - K$ at most.
  wrong:
  - number: 100 - 1
    why: That is the rank of the *total* scatter. $S_w$ loses one dimension for every class.
  - number: 10 - 1
    why: 'That is the rank of the between-class scatter: how many directions LDA then gives.'

- id: versus-rescale-one
  section: versus-rescale
  asked: sometimes
  question: You multiply one feature by 1,000 and refit PCA and LDA, with plenty of rows and no shrinkage. Whose projections
    change, apart from scale and sign?
  right:
    text: PCA's, but not LDA's
    why: PCA chases the inflated variance. In LDA the factor enters both scatters, and cancels.
  wrong:
  - text: LDA's, but not PCA's
    why: LDA maximises a ratio, which has no units. PCA maximises a variance, which does.
  - text: Those of both methods
    why: LDA's weight for that feature shrinks by the same factor, so its projections stay.
  - text: Those of neither method
    why: That would be so if you standardised before PCA.

- id: versus-separate-in-training
  section: versus-leak
  asked: sometimes
  question: With 60 samples and 500 features, LDA without shrinkage plots the training rows as perfectly separate classes.
    What does that tell you?
  right:
    text: Next to nothing
    why: With more features than rows, some direction fits any labelling, even a random one. Plot held-out rows.
  wrong:
  - text: A linear rule will classify new rows well
    why: A linear rule separates any 60 rows in general position here, whatever their labels. That says nothing of new rows.
  - text: Some feature must be leaking the label
    why: It could be, but pure noise gives the same picture.
  - text: The classes are close to Gaussian
    why: Separation says nothing about the shape of a class.
