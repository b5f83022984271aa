"""Markdown, formulas, code and links as HTML."""
