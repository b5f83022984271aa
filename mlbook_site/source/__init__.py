"""Reads the book's source files. Everything else learns about chapters from here."""
