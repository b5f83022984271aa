"""Draws what the mathematics returns. Each chapter has a module here, named after it."""
