"""The text that web/search/ searches."""
