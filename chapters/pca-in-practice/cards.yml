- id: pcap-how-many
  question: How do you choose the number of components?
  answer: >-
    It depends on what they are for. To compress, I keep the least $d$ whose eigenvalues add up to 90 or
    95% of the total, since the rest is the relative squared error. If a model follows, I cross-validate
    a cheap one over several values of $d$, with PCA fitted inside each fold, and take the smallest that
    scores about as well as the best.
  key_points:
    - A threshold on the cumulative share of variance
    - Or the cross-validated score of a downstream model
  difficulty: 1
  asked: often
  section: pcap-choosing-d
  follow_ups: [pcap-share-by-hand, pcap-inside-folds, pcap-small-component]

- id: pcap-share-by-hand
  question: The covariance eigenvalues are 6, 3 and 1. How much does one component keep, and how many do you need for 85%?
  answer: >-
    The eigenvalues are variances, and they add up to 10. One component keeps 6 of that, or 60%. Two
    keep 9, or 90%, so two is the least number that passes 85%. The 10% that I drop is the squared
    reconstruction error, as a share of the total.
  key_points:
    - Add the eigenvalues as they are
    - 60%, and two components
  difficulty: 1
  asked: sometimes
  section: pcap-secom
  follow_ups: [pcap-square-or-not]

- id: pcap-square-or-not
  question: Do you square the values when you compute the explained variance ratio?
  answer: >-
    Only if they are singular values of the centred data. An eigenvalue of the covariance matrix is
    already a variance: it is a squared singular value over $n-1$. Squaring it again favours the top
    component. On SECOM, the root of the ratio of squared eigenvalues claims about 92% for a component
    that keeps 59%.
  key_points:
    - Eigenvalues are variances already
    - Singular values need squaring
    - Squaring eigenvalues overstates what is kept
  difficulty: 2
  asked: rarely
  section: pcap-myth-ratio
  follow_ups: []

- id: pcap-too-good
  question: Three components explain over 90% of 590 sensors. What do you check?
  answer: >-
    The scales. A few columns with huge numbers can hold nearly all the variance, and then PCA just
    finds those columns. I would look at the column variances, and run it again on standardised data. On
    SECOM, six sensors alone hold about 95% of the raw variance, and after standardising, 90% takes 134
    components instead of three.
  key_points:
    - Variance depends on the units
    - Look at the column variances
    - Compare with standardised PCA
  difficulty: 2
  asked: rarely
  section: pcap-standardise
  follow_ups: [pcap-when-to-scale, pcap-metres-to-millimetres]

- id: pcap-metres-to-millimetres
  question: You change one feature from metres to millimetres. What happens to PCA?
  answer: >-
    That feature's variance grows a millionfold, and its covariances a thousandfold. The first direction
    swings towards its axis, and the first share goes towards 100%, with no new information. If I
    standardise first, nothing changes, because the standard deviation grows by the same factor as the
    feature.
  key_points:
    - PCA is not invariant to rescaling a feature
    - Standardising cancels the unit
  difficulty: 1
  asked: sometimes
  section: pcap-standardise
  follow_ups: [pcap-covariance-or-correlation]

- id: pcap-covariance-or-correlation
  question: What is the difference between PCA on the covariance matrix and on the correlation matrix?
  answer: >-
    The correlation matrix is the covariance matrix of the standardised features. So it gives every
    feature variance 1 and the same say, and the answer does not depend on the units. Its eigenvalues
    add up to the number of features that vary. With the covariance matrix, features count in proportion
    to their variance. In general the two give different directions.
  key_points:
    - Correlation PCA is PCA of standardised data
    - It is free of units
    - The directions differ
  difficulty: 2
  asked: sometimes
  section: pcap-correlation-matrix
  follow_ups: [pcap-when-to-scale]

- id: pcap-when-to-scale
  question: Should you always standardise before PCA?
  answer: >-
    No. I standardise when the units differ or the scales are arbitrary. When the features share a unit
    and their spread means something, as pixels do, I only centre. Standardising would blow up nearly
    constant features, which are often mostly noise. A constant column has to be dropped or left at
    zero. If in doubt, I cross-validate both.
  key_points:
    - Yes when the units differ
    - Not when a shared scale is meaningful
    - It amplifies nearly constant features
  difficulty: 2
  asked: often
  section: pcap-when
  follow_ups: [pcap-inside-folds]

- id: pcap-inside-folds
  question: PCA uses no labels. Why not fit it once, before cross-validation?
  answer: >-
    Because it still learns from rows. Its mean and directions would be fitted to the test rows, which
    will not be true of future data. With many rows the effect on accuracy is often tiny. With few rows
    and many features, held-out samples look far better reconstructed than they should. So I put
    filling, scaling and PCA in one pipeline, fitted inside each fold.
  key_points:
    - Unsupervised steps can leak too
    - Worst with few rows and many features
    - Use a pipeline
  difficulty: 2
  asked: often
  section: pcap-myth-leak
  follow_ups: [pcap-gaps]

- id: pcap-gaps
  question: Your data has missing values. How do you run PCA?
  answer: >-
    The simple way is to fill each gap with its column's training mean. That shrinks the variances. If
    the gaps fall independently, it shrinks the covariances more, so the features look less correlated
    and I need more components. It is fine for a few gaps. With many, I drop the worst columns, or
    alternate between fitting PCA and refilling the gaps from the reconstruction.
  key_points:
    - Fill with training means
    - That weakens the correlations, if gaps fall independently
    - Refill from the reconstruction when there are many gaps
  difficulty: 2
  asked: rarely
  section: pcap-missing
  follow_ups: []

- id: pcap-why-reduce
  question: Dropping components loses information. Why would a model get better?
  answer: >-
    Because it has a limited number of samples. In fewer dimensions they lie closer together, and there
    is less to estimate. And if the signal is in a few directions while the noise is spread over all,
    the dropped directions were mostly noise. I trade a little bias for less variance. It fails if the
    target depends on what I dropped.
  key_points:
    - Denser sampling
    - Less noise
    - No guarantee, as PCA ignores the target
  difficulty: 2
  asked: sometimes
  section: pcap-benefits
  follow_ups: [pcap-why-denoises, pcap-curse, pcap-small-component]

- id: pcap-curse
  question: What is the curse of dimensionality, in one example?
  answer: >-
    Spread a thousand points evenly in a unit cube, and ask how wide a box must be to hold ten. In two
    dimensions its side is a tenth. In 64 it is 93% of the whole range. So no neighbourhood is local any
    more. To keep the same density, the number of samples must grow exponentially with the dimension.
  key_points:
    - Volume is the side to the power $d$
    - Neighbours stop being near
  difficulty: 1
  asked: often
  section: pcap-denser
  follow_ups: []

- id: pcap-why-denoises
  question: How does PCA remove noise?
  answer: >-
    Noise that is uncorrelated and equally large in every feature has the same variance in every
    direction. The signal is concentrated in a few. Projecting on $d$ of $p$ directions and rebuilding
    keeps only $d/p$ of the noise, and most of the signal. The error is the lost signal plus
    $d\sigma^2$, so it falls and then rises with $d$.
  key_points:
    - Noise spreads evenly, and signal does not
    - The error is lost signal plus $d\sigma^2$
  difficulty: 2
  asked: sometimes
  section: pcap-denoise
  follow_ups: [pcap-noise-cutoff]

- id: pcap-noise-cutoff
  question: You know that the noise has variance $\sigma^2$ in every direction. Which components do you keep to denoise?
  answer: >-
    Keeping a component costs $\sigma^2$ of noise. Dropping it costs its signal variance. So I keep it
    when the signal variance exceeds $\sigma^2$. An eigenvalue of the noisy data is signal plus noise,
    which puts the cut at twice $\sigma^2$. That assumes enough samples to estimate the directions well.
    More noise means fewer components.
  key_points:
    - Compare signal lost with noise let in
    - Keep noisy eigenvalues above $2\sigma^2$
  difficulty: 3
  asked: rarely
  section: pcap-denoise
  follow_ups: []

- id: pcap-pros-and-cons
  question: What are the strengths and weaknesses of PCA?
  answer: >-
    It needs no labels and no model of the distribution, only covariances. Its scores are uncorrelated,
    and it is one eigendecomposition with no local optimum. But it is linear and lossy. It is blind to
    the labels, so a small component that matters can be dropped. It depends on the units. And each
    component mixes the features, so it is hard to explain.
  key_points:
    - Simple, unsupervised, uncorrelated scores
    - Linear, lossy, blind to labels
    - Components are hard to interpret
  difficulty: 1
  asked: often
  section: pcap-limits
  follow_ups: [pcap-small-component, pcap-needs-gaussian, pcap-kernel-trick, pcap-select-or-extract]

- id: pcap-small-component
  question: Give an example in which the last component is the one that matters.
  answer: >-
    Take standardised height and weight, with correlation $r$. The first component is overall size. The
    last is weight against height, with only $(1 - r)/2$ of the variance, so a 95% rule drops it once $r$
    passes 0.9, or sooner among more columns. But being heavy for your height may be exactly what predicts
    a health outcome. Variance measures spread, and says nothing about the target.
  key_points:
    - A contrast between correlated features has little variance
    - Check $d$ against the downstream score
  difficulty: 2
  asked: sometimes
  section: pcap-limits
  follow_ups: []

- id: pcap-needs-gaussian
  question: Does PCA assume that the data is Gaussian?
  answer: >-
    No. For any data it gives the projection with the most variance and the least squared error, and its
    scores are uncorrelated. If the data is Gaussian, the scores are also independent, and the
    covariance tells the whole story. Otherwise PCA can miss structure: on a parabola, the second score
    is uncorrelated with the first, yet a function of it.
  key_points:
    - The derivations use no distribution
    - Gaussian data turns uncorrelated into independent
  difficulty: 2
  asked: sometimes
  section: pcap-myth-gaussian
  follow_ups: [pcap-against-ica, pcap-kernel-trick]

- id: pcap-kernel-trick
  question: How does kernel PCA work, and what does it cost?
  answer: >-
    PCA can be done from the inner products between samples alone. I replace those with a kernel, centre
    the $n \times n$ matrix, and take its top eigenvectors. Scaled by the roots of their eigenvalues,
    they are the scores. That is PCA in a nonlinear feature space. It needs memory quadratic in $n$, a
    kernel width to tune, and has no exact inverse.
  key_points:
    - Replace the Gram matrix with a kernel matrix
    - Centre it, then eigendecompose
    - Quadratic memory, and no exact way back
  difficulty: 3
  asked: sometimes
  section: pcap-kernel
  follow_ups: [pcap-against-tsne, pcap-against-autoencoder]

- id: pcap-against-tsne
  question: When would you use t-SNE or UMAP instead of PCA?
  answer: >-
    For a picture of local structure, such as clusters. They keep each point's near neighbours, where
    PCA keeps variance and large distances. But they depend on their settings and starting point, and
    the sizes of clusters and the gaps between them are unreliable. Plain t-SNE cannot place a new
    sample. For features that feed a model, I start with PCA.
  key_points:
    - Neighbours against variance
    - Do not trust cluster sizes or gaps
    - PCA gives a fixed map for new data
  difficulty: 2
  asked: often
  section: pcap-alternatives
  follow_ups: []

- id: pcap-against-autoencoder
  question: When is an autoencoder worth it over PCA?
  answer: >-
    When the data lies near a curved surface, and I have enough of it to train a network. A linear
    autoencoder with squared error only finds PCA's subspace, so any gain comes from the nonlinearity.
    The price is tuning, and a result that depends on the starting point. I would run PCA first, as the
    baseline.
  key_points:
    - A linear one finds the same subspace
    - Nonlinearity needs data and tuning
  difficulty: 2
  asked: sometimes
  section: pcap-alternatives
  follow_ups: []

- id: pcap-against-ica
  question: How does ICA differ from PCA?
  answer: >-
    PCA finds uncorrelated directions, ordered by variance. ICA looks for independent sources, such as
    voices mixed on several microphones. It usually whitens with PCA first. Every rotation of white data
    is still uncorrelated, so ICA picks the one whose scores are least Gaussian. That cannot work if two
    or more sources are Gaussian.
  key_points:
    - Independent is more than uncorrelated
    - Whiten, then rotate to be least Gaussian
    - At most one Gaussian source
  difficulty: 3
  asked: rarely
  section: pcap-ica
  follow_ups: []

- id: pcap-select-or-extract
  question: You want to stop paying for most of your sensors. Does PCA help?
  answer: >-
    Not directly. Each component is a mixture of the sensors, so I would still need to read them. That
    is feature extraction. Here I want feature selection, for example by an L1 penalty, which keeps some
    original columns and their meaning. The trade is that $d$ columns never keep more variance than $d$
    components.
  key_points:
    - Components mix the original features
    - Selection keeps meaning and saves measurements
  difficulty: 2
  asked: sometimes
  section: pcap-selection
  follow_ups: []
