"""Files, caches, Node and the look-up of translations. It knows nothing of chapters."""
