"""The Python that runs cells in the page, inside a worker. `session.Session` is its entrance."""
