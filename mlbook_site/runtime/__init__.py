"""Builds the Python that the page downloads: Pyodide, its packages and the book's own code."""
