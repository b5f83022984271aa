"""Panels, marks and shapes that the figures of several chapters share."""
