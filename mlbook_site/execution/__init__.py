"""Runs a page's cells, and keeps what they show."""
