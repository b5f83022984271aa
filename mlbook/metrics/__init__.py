"""How well a model scores or ranks, and how sure we can be of it."""
