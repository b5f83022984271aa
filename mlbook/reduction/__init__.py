"""Dimensionality reduction: PCA and LDA."""
