- id: proj-signed-length
  section: proj-myth-length
  asked: sometimes
  question: How long is the projection of $x = (2, 1)$ on the line through $w = (3, 4)$?
  right:
    number: np.dot([2, 1], [3, 4]) / np.hypot(3, 4)
    why: The inner product is 10, and $w$ has length 5.
  wrong:
  - number: np.dot([2, 1], [3, 4])
    why: An inner product is a projected length only when the direction has length 1.
  - number: np.dot([2, 1], [3, 4]) / np.dot([3, 4], [3, 4])
    why: That is the multiple of $w$ that reaches the projection. Multiply by the length of $w$.
  - number: np.dot([2, 1], [3, 4]) / np.hypot(3, 4) / np.hypot(2, 1)
    why: That is the cosine of the angle. Multiply by the length of $x$.

- id: proj-trace-of-projection
  section: proj-matrix
  asked: rarely
  question: A $10 \times 10$ matrix projects orthogonally on a subspace of 3 dimensions. What is its trace?
  right:
    number: np.trace(np.diag([1] * 3 + [0] * 7))
    why: Its eigenvalues are 1 inside the subspace and 0 across it, and the trace is their sum.
  wrong:
  - number: '10'
    why: That is the trace of the identity, which keeps every direction.
  - number: 10 - 3
    why: That is the trace of $I - P$, which gives the residual.
  - number: '0'
    why: That is its determinant, the *product* of the eigenvalues.

- id: proj-gradient-general
  section: proj-gradient
  asked: often
  question: $A$ is square, and need not be symmetric. What is the gradient of $w^\top A w$ with respect to $w$?
  right:
    text: $(A + A^\top)w$
    why: $w$ appears twice, and the product rule gives a term for each.
  wrong:
  - text: $2Aw$
    why: That holds only when $A$ is symmetric.
  - text: $A^\top w$
    why: That differentiates the second $w$ and forgets the first.
  - text: $\tfrac12(A + A^\top)w$
    why: That is the gradient of $\tfrac12 w^\top A w$.

- id: proj-same-ranking
  section: proj-similarity
  asked: often
  question: When do inner product, cosine and Euclidean distance rank a set of embeddings alike for every query?
  right:
    text: When all embeddings have equal length
    why: $\lVert q - x \rVert^2 = \lVert q \rVert^2 - 2q^\top x + \lVert x \rVert^2$, and then only the middle term
      varies.
  wrong:
  - text: When the query has been scaled to length 1
    why: Scaling the query changes no ranking by inner product. A long embedding still wins there.
  - text: When the embeddings have been centred on their mean
    why: Centring leaves their lengths unequal, and length is what the three treat differently.
  - text: When no embedding has a negative entry
    why: For the query $(1, 0)$, the embedding $(5, 5)$ beats $(1, 0)$ by inner product, and loses by the other
      two.
