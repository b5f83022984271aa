"""Finds the English that has no translation yet."""
