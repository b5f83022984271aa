- id: pcap-standardised-share
  section: pcap-standardise
  asked: sometimes
  question: Two features have correlation 0.6. After standardising, what share of the variance does the first component
    keep?
  right:
    number: np.linalg.eigvalsh([[1, 0.6], [0.6, 1]]).max() / 2
    why: The eigenvalues are $1 + r$ and $1 - r$, out of a total of 2.
  wrong:
  - number: '0.6'
    why: That is the correlation. Even at correlation 0, one component of two keeps half.
  - number: 0.6**2
    why: That is the share of one feature that a regression on the other explains.
  - number: 1 + 0.6
    why: That is the eigenvalue. Divide by the total variance.

- id: pcap-reach-ninety
  section: pcap-choosing-d
  asked: often
  question: A covariance matrix has eigenvalues 10, 5, 2, 1.5, 1 and 0.5. How many components do you need to keep
    at least 90% of the variance?
  right:
    number: np.argmax(np.cumsum([10, 5, 2, 1.5, 1, 0.5]) >= 0.9 * 20) + 1
    why: The running shares are 50%, 75%, 85% and 92.5%.
  wrong:
  - number: np.argmax(np.cumsum([10, 5, 2, 1.5, 1, 0.5]) >= 0.9 * 20)
    why: Three keep 85%. Include the component that crosses the line.
  - number: np.argmax(np.cumsum(np.square([10, 5, 2, 1.5, 1, 0.5])) >= 0.9 * 132.5) + 1
    why: 'Don''t square the eigenvalues: they are variances already.'

- id: pcap-where-to-fit
  section: pcap-myth-leak
  asked: often
  question: You cross-validate PCA followed by a classifier. Where should PCA be fitted?
  right:
    text: On each fold's training rows
    why: The held-out rows then meet a transform that has never seen them, as new data will.
  wrong:
  - text: On all the rows, as it uses no labels
    why: The held-out rows still shape the directions. The leak is often small, but it is one.
  - text: On training and held-out rows separately
    why: Two fits give two sets of axes, and the classifier knows only the first.
  - text: On each class's training rows
    why: You would need a new row's label to know which transform to apply.

- id: pcap-mixed-units
  section: pcap-standardise
  asked: often
  question: You run PCA on raw income in dollars and age in years. What is the first component?
  right:
    text: Almost exactly income
    why: Its variance is larger by a factor of millions, only because of its units.
  wrong:
  - text: An equal mix of the two
    why: That is what you get after standardising.
  - text: Whichever predicts the label better
    why: PCA never sees a label.
  - text: Almost exactly age
    why: PCA seeks the largest variance, not the smallest.
