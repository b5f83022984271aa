- id: svd-rank-one-error
  section: svd-eckart-young
  asked: sometimes
  question: A matrix has singular values 12, 4 and 3. How far is it, in Frobenius norm, from the closest matrix
    of rank 1?
  right:
    number: np.hypot(4, 3)
    why: The error is the root of the sum of the dropped singular values' squares.
  wrong:
  - number: 4 + 3
    why: The dropped pieces are orthogonal, so it is their squares that add.
  - number: '4'
    why: 'That is the error in the spectral norm: the largest dropped singular value.'
  - number: 4**2 + 3**2
    why: That is the squared error. Take the root.

- id: svd-condition-squared
  section: svd-condition
  asked: sometimes
  question: $A$ has singular values 20, 10 and 4. What is the condition number of $A^\top A$?
  right:
    number: np.linalg.cond(np.diag([20, 10, 4]) ** 2)
    why: The eigenvalues of $A^\top A$ are the squares of the singular values, so the ratio is squared too.
  wrong:
  - number: 20 / 4
    why: That is the condition number of $A$. Forming $A^\top A$ squares it.
  - number: 20**2
    why: That is the largest eigenvalue. Divide by the smallest.

- id: svd-right-vectors
  section: svd-existence
  asked: often
  question: In $A = U \Sigma V^\top$, what are the columns of $V$?
  right:
    text: Eigenvectors of $A^\top A$, with eigenvalues $\sigma_j^2$
    why: $A^\top A = V \Sigma^\top \Sigma V^\top$, because $U^\top U = I$.
  wrong:
  - text: Eigenvectors of $A A^\top$, with eigenvalues $\sigma_j^2$
    why: 'Those are the columns of $U$. Check the sizes: $V$ acts on the inputs of $A$.'
  - text: Eigenvectors of $A^\top A$, with eigenvalues $\sigma_j$
    why: $\Sigma$ appears twice in $A^\top A$, so the eigenvalues are squares.
  - text: Eigenvectors of $A$ itself, with eigenvalues $\sigma_j$
    why: That holds when $A$ is symmetric and positive semi-definite. In general $A$ need not even be square.

- id: svd-missing-ratings
  section: svd-myth-zeros
  asked: sometimes
  question: Why not fill a rating matrix's gaps with 0 and take its truncated SVD?
  right:
    text: It fits the zeros as real ratings
    why: Most entries are gaps, so the predictions sink towards 0. Fit the observed entries alone.
  wrong:
  - text: A matrix of mostly zeros has no SVD
    why: Every matrix has an SVD.
  - text: Truncation would no longer give the closest matrix of its rank
    why: 'It still gives the closest one, but to the wrong target: the matrix with the zeros in it.'
  - text: The SVD needs as many users as items
    why: That is a limit of the eigendecomposition. The SVD takes any shape.
