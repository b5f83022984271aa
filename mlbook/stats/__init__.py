"""Means, variances and distributions."""
