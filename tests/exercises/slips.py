"""Typical slips: a piece of the model solution, what replaces it, and words of the hint due."""

SLIPS = {
    "covariance_matrix": [("(len(X) - 1)", "len(X)", "divide by n."), ("axis=0", "", "one mean")],
    "welford": [
        ("(n - 1)", "n", "divide by n."),
        ("+= step * (", "+= (value - mean) * (", "new mean"),
    ],
    "merge_variances": [
        (" + between", "", "is missing"),
        ("(means - mean) ** 2", "means**2 - n * mean**2", "cancel"),
    ],
    "binomial_pmf": [("log_ways + ", "", "one order"), ("p in (0, 1)", "p == 1", "With p = 0")],
    "log_loss": [
        ("np.mean", "np.sum", "the sum"),
        ("np.logaddexp(0, logits)", "np.log(1 + np.exp(logits))", "large logit"),
    ],
    "fair_coin_p_value": [
        (">= distance", "> distance", "left out"),
        ("abs(2 * k - flips)", "2 * k - flips", "one tail"),
    ],
    "project": [
        ("A @ coordinates", "coordinates", "the coordinates"),
        ("A @ coordinates", "A @ A.T @ x", "orthonormal"),
    ],
    "gram_schmidt": [
        (":j]", "max(j - 1, 0):j]", "previous direction"),
        (":j]", ":0]", "not perpendicular"),
    ],
    "low_rank": [(" * s[:k]", "", "missing"), (" @ Vt[:k]", "", "coordinates")],
    "pseudo_inverse": [
        ("/ s[keep]", "* s[keep]", "Divide by them"),
        ("1e-10 * s[0]", "0", "full rank"),
    ],
    "svd_by_eigh": [
        ("return U,", "return -U,", "pair up"),
        ("U, s, V", "U, s**2, V", "square roots"),
    ],
    "precision_recall_f1": [(">=", ">", "Use >="), (" if alarms.any() else 0.0", "", "0/0")],
    "roc_points": [
        ("[last_of_tie]", "", "Tied scores"),
        ("argsort(-scores)", "argsort(scores)", "lowest score"),
    ],
    "best_threshold": [
        ("-cost_fn, cost_fp", "-cost_fp, cost_fn", "swapped"),
        ("[last_of_tie]", "", "tied scores"),
        ("max() + 1", "max()", "no alarm"),
    ],
    "pairwise_auc": [("0.5", "0", "as a loss"), ("p > q", "p < q", "1 − AUC")],
    "midranks": [("(first + last) / 2", "first", "lowest rank"), ("/ 2", "/ 2 - 1", "start at 0")],
    "fast_auc": [('"right"', '"left"', "as a loss"), ('"left"', '"right"', "as a win")],
    "gauc": [
        ("len(y)", "1", "count equally"),
        ("total / impressions", "total / len(users)", "denominator"),
    ],
    "recalibrate": [
        ("rate * q", "q / rate", "wrong direction"),
        ("(rate * q + 1 - q)", "1", "the odds"),
    ],
    "average_precision": [
        ("np.mean(hits / alarms)", "sum(hits / alarms) / len(labels)", "number of samples"),
        ("np.sort(scores", "np.sort(-scores", "lowest score"),
    ],
    "decompose": [
        ("(average - truth)", "(predictions - truth)", "whole error"),
        ("- average)", "- average.mean())", "all predictions"),
    ],
    "ridge": [
        (" - X.mean(axis=0) @ w", "", "centred X"),
        ("penalty *", "penalty * len(y) *", "n times"),
    ],
    "variance_along": [
        (", ddof=1", "", "divide by n."),
        (" / np.linalg.norm(w)", "", "unit vector"),
    ],
    "first_component": [("[:, -1]", "[:, 0]", "least variance"), ("[:, -1]", "[-1]", "a row")],
    "power_iteration": [
        ("np.random.default_rng(0).normal(size=len(C))", "np.ones(len(C))", "all ones"),
        ("w @ C @ w", "w @ w", "always 1"),
    ],
    "reconstruct": [("mean + ", "", "mean back"), ("X.mean(axis=0)", "0", "the origin")],
    "least_error": [("[d:]", "[:d]", "are kept"), ("Xc.T @ Xc", "np.cov(X.T)", "n − 1")],
    "nearest_line": [
        (", -1]", ", 0]", "perpendicular to"),
        ("vectors[1, -1] / vectors[0, -1]", "np.cov(x, y)[0, 1] / x.var(ddof=1)", "regression"),
    ],
    "pca": [("[:, ::-1]", "", "smallest"), ("Xc @ W", "X @ W", "raw data")],
    "whiten": [
        ("np.sqrt(variances)", "variances", "square roots"),
        ("(len(X) - 1)", "len(X)", "divide by n."),
    ],
    "choose_d": [(" + 1", "", "an index"), (">=", ">", "exactly")],
    "standardise": [("(train, axis", "(test, axis", "own statistics"), ("np.inf", "1", "constant")],
    "transform_new": [
        ("(new - mean)", "new", "not centred"),
        ("new - mean", "new - new.mean(0)", "own mean"),
    ],
    "scatter_matrices": [
        ("len(rows) * ", "", "each class once"),
        ("deviations.T @ deviations", "np.cov(rows.T)", "covariances"),
    ],
    "fisher_direction": [
        ("np.linalg.solve", "np.dot", "its inverse"),
        ("deviations.T @ deviations", "np.cov(A.T) + np.cov(B.T)", "equally"),
    ],
    "discriminants": [
        ("[:, ::-1]", "", "smallest"),
        ("cholesky(S_w)", "cholesky(np.eye(len(S_w)))", "S_b alone"),
    ],
    "between_share": [
        ("np.sum(y == k) * ", "", "each class once"),
        ("float(", "1 - float(", "within"),
    ],
    "separations": [
        ("[:, -1]", "[:, 0]", "least variance"),
        (
            "gap @ np.linalg.solve(S_w, gap)",
            "(gap @ gap) ** 2 / (gap @ S_w @ gap)",
            "joins the means",
        ),
    ],
}
