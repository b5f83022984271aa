"""Draws what the mathematics returns. Each chapter has a module here, named after it.

What several chapters draw is in `parts/`: no chapter's module imports another's.
"""
