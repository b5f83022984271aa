"""Turns the book's source into a static site."""
